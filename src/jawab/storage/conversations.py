"""The event log of every conversation, and its window: the recent events that Rasa replays in a turn."""

import time
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

from sqlalchemy import Connection, Select, bindparam, or_, select

from jawab.storage.database import Repository
from jawab.storage.events import MESSAGE_KINDS, EventData, MessageEvent, SlotEvent, StoredEvent, decode_event
from jawab.storage.pseudonyms import compute_pseudonym, rename_conversation
from jawab.storage.schema import conversations, events

# Every turn runs these, and building a statement takes longer than running it.
_HAS_ID = conversations.c.id == bindparam("conversation_id")
_LOCK_LENGTH = select(conversations.c.length).where(_HAS_ID).with_for_update()
_SELECT_WINDOW = select(conversations.c.tail_start, conversations.c.summary, conversations.c.length).where(_HAS_ID)
_INSERT_CONVERSATION = conversations.insert()
_UPDATE_CONVERSATION = conversations.update().where(_HAS_ID)
_INSERT_EVENT = events.insert()


class Snapshot(NamedTuple):
    start_position: int
    """The position of the window's first event."""
    state_events: list[EventData]
    """They restore the slots, the active form and the pause that the events before `start_position` led to."""


class EventWindow(NamedTuple):
    events: list[StoredEvent]
    """The snapshot's events, at UNSTORED_POSITION, and then the stored ones."""
    next_position: int

    def as_dict(self) -> dict[str, Any]:
        return {"events": [(event.position, event.data) for event in self.events], "next_position": self.next_position}

    def get_slot(self, name: str) -> Any:
        slot_events = (event for event in reversed(self.events) if isinstance(event, SlotEvent))
        return next((event.value for event in slot_events if event.name == name), None)


class PositionConflictError(Exception):
    """A conversation's length changed between loading its window and committing the turn."""


class ConversationRepository(Protocol):
    @property
    def has_nonblocking_reads(self) -> bool:
        """Whether a small read never waits, so that it may run on the event loop."""

    def load_window(self, conversation_id: str) -> EventWindow:
        """Return an empty window if the conversation does not exist."""

    def append_events(
        self,
        conversation_id: str,
        new_events: Sequence[EventData],
        *,
        expected_position: int | None = None,
        snapshot: Snapshot | None = None,
    ) -> int:
        """Store `new_events` and `snapshot` atomically, and return the first event's position.

        The conversation is created if necessary. If `expected_position` is given and differs, nothing is stored and
        PositionConflictError is raised.
        """

    def list_events(
        self, conversation_id: str, *, start_position: int = 0, kinds: Sequence[str] = (), limit: int | None = None
    ) -> list[StoredEvent]:
        """Return the last `limit` events of these `kinds` from `start_position` on, oldest first."""

    def list_messages(
        self, conversation_id: str, *, start_position: int = 0, limit: int | None = None
    ) -> list[MessageEvent]:
        """As `list_events`, for the messages from and to the customer."""

    def list_conversation_ids(self) -> list[str]: ...


class SqlConversationRepository(Repository):
    """Implements ConversationRepository. A closed conversation is also found under its pseudonym."""

    @property
    def has_nonblocking_reads(self) -> bool:
        return self._engine.dialect.name == "sqlite"

    def load_window(self, conversation_id: str) -> EventWindow:
        with self._reader.connect() as connection:
            if row := connection.execute(_SELECT_WINDOW, {"conversation_id": conversation_id}).first():
                stored_events = _select_events(connection, conversation_id, row.tail_start, (), None)
                return EventWindow([*map(decode_event, row.summary), *stored_events], row.length)
        pseudonym = compute_pseudonym(self._engine, conversation_id)
        return self.load_window(pseudonym) if pseudonym else EventWindow([], 0)

    def append_events(
        self,
        conversation_id: str,
        new_events: Sequence[EventData],
        *,
        expected_position: int | None = None,
        snapshot: Snapshot | None = None,
    ) -> int:
        now = time.time()
        key = {"conversation_id": conversation_id}
        with self._engine.begin() as connection:
            length = connection.scalar(_LOCK_LENGTH, key)
            pseudonym = compute_pseudonym(self._engine, conversation_id) if length is None else None
            if pseudonym and rename_conversation(connection, pseudonym, conversation_id):  # it reopens
                length = connection.scalar(_LOCK_LENGTH, key)
            first_position = length or 0
            if expected_position not in (None, first_position):
                raise PositionConflictError(f"expected_position is {expected_position}, not {first_position}")
            values: dict[str, Any] = {"updated_at": now, "length": first_position + len(new_events)}
            if snapshot:
                values |= {"tail_start": snapshot.start_position, "summary": snapshot.state_events}
            if length is None:
                defaults = {"id": conversation_id, "started_at": now, "tail_start": 0, "summary": []}
                connection.execute(_INSERT_CONVERSATION, defaults | values)
            else:
                connection.execute(_UPDATE_CONVERSATION, values | key)
            rows = [
                {
                    "conversation": conversation_id,
                    "position": position,
                    "kind": event.kind,
                    "at": event.timestamp,
                    "data": event.data,
                }
                for position, event in enumerate(map(decode_event, new_events), first_position)
            ]
            if rows:
                connection.execute(_INSERT_EVENT, rows)
        return first_position

    def list_events(
        self, conversation_id: str, *, start_position: int = 0, kinds: Sequence[str] = (), limit: int | None = None
    ) -> list[StoredEvent]:
        with self._reader.connect() as connection:
            found = _select_events(connection, conversation_id, start_position, tuple(kinds), limit)
            if not found and (pseudonym := compute_pseudonym(self._engine, conversation_id)):
                found = _select_events(connection, pseudonym, start_position, tuple(kinds), limit)
        return found

    def list_messages(
        self, conversation_id: str, *, start_position: int = 0, limit: int | None = None
    ) -> list[MessageEvent]:
        found = self.list_events(conversation_id, start_position=start_position, kinds=MESSAGE_KINDS, limit=limit)
        return [event for event in found if isinstance(event, MessageEvent)]

    def list_conversation_ids(self) -> list[str]:
        with self._reader.connect() as connection:
            return list(connection.scalars(select(conversations.c.id)))


def _select_events(
    connection: Connection, conversation_id: str, start_position: int, kinds: tuple[str, ...], limit: int | None
) -> list[StoredEvent]:
    parameters = {"conversation_id": conversation_id, "start_position": start_position}
    rows = connection.execute(_build_event_query(kinds, limit), parameters).all()
    return [decode_event(data, position) for position, data in reversed(rows)]


@cache
def _build_event_query(kinds: tuple[str, ...], limit: int | None) -> Select[int, EventData]:
    query = select(events.c.position, events.c.data).where(
        events.c.conversation == bindparam("conversation_id"), events.c.position >= bindparam("start_position")
    )
    if kinds:
        query = query.where(or_(*(events.c.kind == kind for kind in kinds)))
    return query.order_by(events.c.position.desc()).limit(limit)
