"""Customers' requests for an agent. A row exists until the conversation is released to the assistant."""

import time
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, select

from jawab.storage.database import Repository
from jawab.storage.schema import handoffs

type HandoffState = Literal["waiting", "missed", "claimed"]
"""In the state `missed`, the customer was told that no agent is available. An agent can still claim the conversation.
"""
_SELECT_HANDOFF = select(handoffs).where(handoffs.c.conversation == bindparam("conversation_id"))


class Handoff(NamedTuple):
    conversation: str
    state: HandoffState
    asked_at: float
    changed_at: float
    language: str
    agent: str | None
    notified: bool


class HandoffRepository(Repository):
    def list_handoffs(self) -> list[Handoff]:
        """Return all handoffs, oldest request first."""
        with self._reader.connect() as connection:
            return [Handoff(*row) for row in connection.execute(select(handoffs).order_by(handoffs.c.asked_at))]

    def find_handoff(self, conversation_id: str) -> Handoff | None:
        with self._reader.connect() as connection:
            row = connection.execute(_SELECT_HANDOFF, {"conversation_id": conversation_id}).first()
        return Handoff(*row) if row else None

    def create_handoff(self, conversation_id: str, state: HandoffState, *, language: str) -> None:
        """Create the conversation's handoff, replacing any existing one."""
        now = time.time()
        with self._engine.begin() as connection:
            connection.execute(handoffs.delete().where(handoffs.c.conversation == conversation_id))
            row = Handoff(conversation_id, state, now, now, language, agent=None, notified=False)
            connection.execute(handoffs.insert(), row._asdict())

    def update_handoff(self, conversation_id: str, **values: Any) -> None:
        """Set the columns in `values` on the conversation's handoff."""
        with self._engine.begin() as connection:
            connection.execute(handoffs.update().where(handoffs.c.conversation == conversation_id).values(**values))

    def delete_handoff(self, conversation_id: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(handoffs.delete().where(handoffs.c.conversation == conversation_id))
