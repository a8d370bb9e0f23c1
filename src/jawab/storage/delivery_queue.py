"""The durable queue of the chat apps: accepted messages, and each conversation's reply delivery progress."""

import time
from typing import Any, NamedTuple

from sqlalchemy import null, select
from sqlalchemy.exc import IntegrityError

from jawab.storage.database import Repository, compute_digest
from jawab.storage.schema import conversations, deliveries, outboxes

DEDUPLICATION_RETENTION_SECONDS = 3 * 24 * 3600
"""Longer than Telegram or Slack retries a delivery, and shorter than the idle week after which Telegram reuses ids."""


class Outbox(NamedTuple):
    address: dict[str, Any]
    position: int
    """The position of the first event that is not completely sent."""
    part: int
    """The number of that event's message parts that are sent."""


class DeliveryQueue(Repository):
    def enqueue_message(self, key: str, conversation_id: str | None, message: dict[str, Any] | None) -> bool:
        """Enqueue `message`. Return False if `key` is a duplicate. With no `message`, only `key` is recorded."""
        now = time.time()
        key = compute_digest(self._engine, f"delivery {key}")  # it names the customer, and outlasts their erasure
        try:
            with self._engine.begin() as connection:
                connection.execute(deliveries.delete().where(deliveries.c.at < now - DEDUPLICATION_RETENTION_SECONDS))
                connection.execute(
                    deliveries.insert(), {"key": key, "conversation": conversation_id, "at": now, "message": message}
                )
        except IntegrityError:
            return False
        return True

    def find_oldest_message(self, conversation_id: str) -> tuple[str, dict[str, Any]] | None:
        """Return the stored key and the message of the conversation's oldest unprocessed delivery."""
        query = select(deliveries.c.key, deliveries.c.message).where(deliveries.c.conversation == conversation_id)
        with self._reader.connect() as connection:
            row = connection.execute(query.order_by(deliveries.c.number).limit(1)).first()
        return (row.key, row.message) if row else None

    def mark_processed(self, key: str) -> None:
        """Delete the message of the delivery with the stored `key`. The key remains, for deduplication."""
        with self._engine.begin() as connection:
            connection.execute(
                deliveries.update().where(deliveries.c.key == key).values(conversation=None, message=null())
            )

    def find_outbox(self, conversation_id: str) -> Outbox | None:
        query = select(outboxes.c.address, outboxes.c.position, outboxes.c.part)
        with self._reader.connect() as connection:
            row = connection.execute(query.where(outboxes.c.conversation == conversation_id)).first()
        return Outbox(*row) if row else None

    def save_outbox(self, conversation_id: str, outbox: Outbox) -> None:
        with self._engine.begin() as connection:
            result = connection.execute(
                outboxes.update().where(outboxes.c.conversation == conversation_id), outbox._asdict()
            )
            if not result.rowcount:
                connection.execute(outboxes.insert(), {"conversation": conversation_id, **outbox._asdict()})

    def list_pending_conversations(self) -> set[str]:
        """Return the ids of the conversations that have an unprocessed message or an unsent event."""
        with_pending_message = select(deliveries.c.conversation).where(deliveries.c.conversation.is_not(None))
        with_unsent_events = select(outboxes.c.conversation).where(
            outboxes.c.conversation == conversations.c.id, outboxes.c.position < conversations.c.length
        )
        with self._reader.connect() as connection:
            return set(connection.scalars(with_pending_message.union(with_unsent_events)))
