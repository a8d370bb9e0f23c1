"""Processing, in batches, the conversations that have events beyond a stored offset.

Masking a long message is slow, so the changes are computed from a snapshot, and only applied under the write lock.
"""

import time
from collections.abc import Callable, Iterable
from itertools import batched
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Executable, bindparam, select

from jawab.storage.database import DatabaseRow, Repository
from jawab.storage.schema import conversations

BATCH_SIZE = 50
"""Conversations per transaction. A transaction blocks the server's writes while it is open."""


class Change(NamedTuple):
    statement: Executable
    parameters: dict[str, Any] | list[dict[str, Any]] | None = None


class BacklogRepository(Repository):
    def _process_backlog(
        self,
        offset_column: Column[int],
        compute_changes: Callable[[Connection, DatabaseRow], Iterable[Change]],
        *,
        pause_seconds: float = 0.0,
    ) -> None:
        """Apply `compute_changes` to each conversation row whose `offset_column` is below its length, and advance that.

        The changes are discarded if the offset has moved meanwhile. `pause_seconds` between batches lets another
        process write to SQLite.
        """
        is_behind = offset_column < conversations.c.length
        advance_offset = (
            conversations.update()
            .where(conversations.c.id == bindparam("conversation_id"), offset_column == bindparam("old_offset"))
            .where(conversations.c.started_at == bindparam("old_start"))  # or it was erased, and has started again
            .values({offset_column: bindparam("new_offset")})
        )
        with self._reader.connect() as connection:
            conversation_ids = list(connection.scalars(select(conversations.c.id).where(is_behind)))
        for batch_index, batch in enumerate(batched(conversation_ids, BATCH_SIZE, strict=False)):
            if batch_index:
                time.sleep(pause_seconds)
            with self._reader.connect() as connection:
                query = select(conversations).where(conversations.c.id.in_(batch), is_behind)
                rows = connection.execute(query.order_by(conversations.c.id)).all()  # one lock order, so no deadlock
                changes_by_row = [list(compute_changes(connection, row)) for row in rows]
            with self._engine.begin() as connection:
                for row, changes in zip(rows, changes_by_row, strict=True):
                    offsets = {"old_offset": getattr(row, offset_column.name), "new_offset": row.length}
                    if connection.execute(
                        advance_offset, offsets | {"conversation_id": row.id, "old_start": row.started_at}
                    ).rowcount:
                        apply_changes(connection, changes)


def apply_changes(connection: Connection, changes: Iterable[Change]) -> None:
    for statement, parameters in changes:
        connection.execute(statement, parameters)
