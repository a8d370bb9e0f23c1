"""The append-only revision log of console edits. A revision is undone by appending another."""

import secrets
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, null, select

from jawab.core.edit import Edit
from jawab.nlp.greetings import build_message_key
from jawab.storage.database import DatabaseRow, Repository, acquire_database_lock, insert_numbered_row
from jawab.storage.schema import edits, settled

_write_lock = threading.Lock()


class EditChange(NamedTuple):
    """A revision to be stored. With no `edit`, the entry reverts to its file's version."""

    entry_id: str
    action: str
    edit: Edit | None
    resolved_keys: Sequence[str] = ()
    """The keys of the turns and mined pairs that this change removes from the inbox."""


class Revision(NamedTuple):
    number: int
    entry: str
    at: float
    author: str
    action: str
    undoable: bool


class EditRepository(Repository):
    @contextmanager
    def acquire_write_lock(self) -> Iterator[None]:
        """Serialize writers, also across replicas, so that each reads its predecessor's revision and numbers ascend."""
        with _write_lock, acquire_database_lock(self._engine, "edits"):
            yield

    def get_edit_stamp(self) -> list[float]:
        """Return the last revision's `[number, timestamp]`, or `[]` if there is none.

        It changes with every edit, and differs between databases. It is a list because it is compared with the JSON
        array in the model manifest.
        """
        with self._reader.connect() as connection:
            last_row = connection.execute(
                select(edits.c.number, edits.c.at).order_by(edits.c.number.desc()).limit(1)
            ).first()
        return list(last_row) if last_row else []

    def load_current_edits(self) -> dict[str, Edit]:
        """Return the latest edit of each entry that has one, by entry id."""
        last_numbers = select(func.max(edits.c.number)).group_by(edits.c.entry)
        query = select(edits.c.entry, edits.c.edit).where(edits.c.number.in_(last_numbers)).order_by(edits.c.entry)
        with self._reader.connect() as connection:
            return {entry_id: Edit.from_dict(edit) for entry_id, edit in connection.execute(query) if edit}

    def list_revisions(self, entry_id: str) -> list[Revision]:
        """Return the revisions of `entry_id`, newest first."""
        query = select(*(edits.c[name] for name in Revision._fields)).where(edits.c.entry == entry_id)
        with self._reader.connect() as connection:
            return [Revision(*row) for row in connection.execute(query.order_by(edits.c.number.desc()))]

    def add_revisions(self, changes: Iterable[EditChange], *, author: str) -> range:
        """Store `changes` in one transaction, and return their revision numbers."""
        revision_numbers = []
        with self._engine.begin() as connection:
            for entry_id, action, edit, resolved_keys in changes:
                last_revision = _select_last_revision(connection, entry_id)
                values = {
                    "edit": asdict(edit) if edit else null(),
                    "before": last_revision and last_revision.number,
                    "undoable": True,
                }
                revision_numbers.append(_insert_revision(connection, entry_id, author, action, values))
                _mark_resolved(connection, resolved_keys, revision_number=revision_numbers[-1])
        return range(revision_numbers[0], revision_numbers[-1] + 1) if revision_numbers else range(0)

    def undo_revisions(self, revision_numbers: range, *, author: str) -> bool:
        """Revert `revision_numbers`, and put the keys that they resolved back into the inbox.

        Return False, and change nothing, if one of their entries has a later revision.
        """
        with self.acquire_write_lock(), self._engine.begin() as connection:
            query = select(edits.c.entry).where(
                edits.c.number >= revision_numbers.start, edits.c.number < revision_numbers.stop
            )
            last_revisions = [
                row
                for entry_id in set(connection.scalars(query))
                if (row := _select_last_revision(connection, entry_id))
            ]
            if not last_revisions or not all(
                last_revision.number in revision_numbers and last_revision.undoable for last_revision in last_revisions
            ):
                return False
            for last_revision in last_revisions:
                previous_revision: DatabaseRow | None = last_revision
                while previous_revision and previous_revision.number in revision_numbers:
                    connection.execute(settled.delete().where(settled.c.edit == previous_revision.number))
                    previous_revision = connection.execute(
                        select(edits).where(edits.c.number == previous_revision.before)
                    ).first()
                _insert_revision_copy(connection, last_revision.entry, author, "undone", previous_revision)
        return True

    def dismiss_keys(self, keys: Sequence[str]) -> str:
        """Remove `keys` from the inbox. Return the id that `undo_dismissal` takes."""
        dismissal = secrets.token_hex(8)
        with self._engine.begin() as connection:
            _mark_resolved(connection, keys, dismissal=dismissal)
        return dismissal

    def undo_dismissal(self, dismissal: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(settled.delete().where(settled.c.dismissal == dismissal))

    def restore_dismissed(self, keys: Sequence[str]) -> bool:
        """Put `keys` back into the inbox. Return False if none of them was dismissed."""
        with self._engine.begin() as connection:
            deletion = settled.delete().where(settled.c.edit.is_(None))
            return sum(connection.execute(deletion.where(settled.c.key == key)).rowcount for key in keys) > 0

    def list_last_revisions(self) -> dict[str, Revision]:
        """Return the newest revision of each entry."""
        last_numbers = select(func.max(edits.c.number)).group_by(edits.c.entry)
        query = select(*(edits.c[name] for name in Revision._fields)).where(edits.c.number.in_(last_numbers))
        with self._reader.connect() as connection:
            return {row.entry: Revision(*row) for row in connection.execute(query)}

    def list_resolved_keys(self) -> set[str]:
        """Return the keys that an edit or a dismissal has removed from the inbox."""
        with self._reader.connect() as connection:
            return set(connection.scalars(select(settled.c.key)))

    def erase_phrasings(self, texts: set[str], *, author: str) -> None:
        """Delete the customer messages `texts` from the linked phrasings of every revision."""
        with self.acquire_write_lock(), self._engine.begin() as connection:
            changed_entry_ids = set()
            message_keys = set(map(build_message_key, texts))
            for number, entry_id, edit in connection.execute(select(edits.c.number, edits.c.entry, edits.c.edit)).all():
                if edit and not message_keys.isdisjoint(map(build_message_key, edit["mine"]["linked"])):
                    edit["mine"]["linked"] = [
                        text for text in edit["mine"]["linked"] if build_message_key(text) not in message_keys
                    ]
                    connection.execute(edits.update().where(edits.c.number == number).values(edit=edit))
                    changed_entry_ids.add(entry_id)
            for entry_id in changed_entry_ids:
                _insert_revision_copy(
                    connection, entry_id, author, "erased", _select_last_revision(connection, entry_id)
                )


def _insert_revision_copy(
    connection: Connection, entry_id: str, author: str, action: str, source_revision: DatabaseRow | None
) -> None:
    """Append a revision that supersedes `source_revision` with the same edit. With None, the entry has no edit."""
    values = {
        "edit": (source_revision and source_revision.edit) or null(),
        "before": source_revision and source_revision.before,
    }
    number = _insert_revision(
        connection, entry_id, author, action, values | {"undoable": bool(source_revision and source_revision.undoable)}
    )
    if source_revision:
        connection.execute(settled.update().where(settled.c.edit == source_revision.number).values(edit=number))


def _select_last_revision(connection: Connection, entry_id: str) -> DatabaseRow | None:
    return connection.execute(
        select(edits).where(edits.c.entry == entry_id).order_by(edits.c.number.desc()).limit(1)
    ).first()


def _insert_revision(connection: Connection, entry_id: str, author: str, action: str, values: dict[str, Any]) -> int:
    statement = edits.insert().values(entry=entry_id, at=time.time(), author=author, action=action, **values)
    return insert_numbered_row(connection, statement)


def _mark_resolved(
    connection: Connection, keys: Sequence[str], *, revision_number: int | None = None, dismissal: str | None = None
) -> None:
    for key in set(keys):
        connection.execute(settled.delete().where(settled.c.key == key))
        connection.execute(settled.insert(), {"key": key, "edit": revision_number, "dismissal": dismissal})
