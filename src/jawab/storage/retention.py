"""Data retention: a conversation is masked when it closes, and deleted when it expires or its customer requests it."""

import re
import time
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache, partial
from itertools import batched, pairwise
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from jawab.nlp import credentials
from jawab.nlp.normalization import fold_text
from jawab.nlp.pii import find_pii_spans, mask_pii, mask_reply
from jawab.storage.backlog import Change, apply_changes
from jawab.storage.conversation_ids import get_channel_name, get_chat_user_id
from jawab.storage.database import DatabaseRow, Repository, truncate_write_ahead_log
from jawab.storage.edits import EditRepository
from jawab.storage.events import BotMessageEvent, MessageEvent, SlotEvent, StoredEvent, UserMessageEvent, decode_event
from jawab.storage.pseudonyms import compute_pseudonym, rename_conversation
from jawab.storage.schema import contacts, conversations, deliveries, events, handoffs, outboxes, ratings, turns
from jawab.storage.search import compute_contact_changes

EXPIRY_BATCH_SIZE = 500
EXPIRY_RECHECK_SECONDS = 3600
"""An active conversation whose old events were deleted is checked again after this time."""
_UNMASKED_FIELDS = ("message_id", "model_id", "assistant_id")


class RetentionRepository(Repository):
    def list_idle_conversations(self, *, idle_seconds: float) -> list[str]:
        """Return the ids of the open conversations with no event in the last `idle_seconds`.

        A conversation with a handoff stays open, since it may hold a phone number that an agent needs.
        """
        with self._reader.connect() as connection:
            return list(connection.scalars(select(conversations.c.id).where(*_build_closing_conditions(idle_seconds))))

    def close_conversations(
        self, conversation_ids: list[str], *, idle_seconds: float, allowlist: Container[str]
    ) -> None:
        """Mask the PII, except `allowlist`, in the `conversation_ids` that are still idle, and pseudonymize the ids."""
        for conversation_id in conversation_ids:
            query = select(conversations).where(
                conversations.c.id == conversation_id, *_build_closing_conditions(idle_seconds)
            )
            with self._reader.connect() as connection:
                if not (conversation := connection.execute(query).first()):
                    continue
                changes = [
                    *compute_contact_changes(connection, conversation),
                    *_compute_masking_changes(connection, conversation, allowlist),
                ]
            with self._engine.begin() as connection:
                if connection.execute(query.with_for_update()).first() != conversation:
                    continue  # it changed while it was masked, so the next call repeats that
                apply_changes(connection, changes)
                if pseudonym := compute_pseudonym(self._engine, conversation_id):
                    rename_conversation(connection, conversation_id, pseudonym)
        truncate_write_ahead_log(self._engine)

    def delete_expired_data(self, *, max_age_seconds: float) -> None:
        """Delete the conversations and events that are older than `max_age_seconds`."""
        cutoff = time.time() - max_age_seconds
        expired_query = select(conversations.c.id).where(
            conversations.c.started_at < cutoff, conversations.c.spared_at < cutoff
        )
        with self._reader.connect() as connection:
            conversation_ids = list(connection.scalars(expired_query))
        for batch in batched(conversation_ids, EXPIRY_BATCH_SIZE, strict=False):
            with self._engine.begin() as connection:
                is_in_batch = conversations.c.id.in_(batch)
                _delete_conversations(
                    connection,
                    list(connection.scalars(expired_query.where(is_in_batch, conversations.c.updated_at < cutoff))),
                )
                for table in (events, ratings, turns, contacts):  # old rows of active conversations
                    connection.execute(table.delete().where(table.c.conversation.in_(batch), table.c.at < cutoff))
                connection.execute(
                    conversations.update().where(is_in_batch).values(started_at=cutoff + EXPIRY_RECHECK_SECONDS)
                )
        if conversation_ids:
            truncate_write_ahead_log(self._engine)

    def list_customer_conversations(self, conversation_id: str) -> list[str]:
        """Return the ids of all conversations of the customer of `conversation_id`.

        In a chat app, these are the ids that end in the same user id.
        """
        channel = get_channel_name(conversation_id)
        user_id = get_chat_user_id(conversation_id)
        is_same_customer: ColumnElement[bool] = conversations.c.id.in_(
            [conversation_id, compute_pseudonym(self._engine, conversation_id) or conversation_id]
        )
        if user_id:
            is_same_customer = conversations.c.id.startswith(f"{channel}:") & conversations.c.id.endswith(
                f":{user_id}", autoescape=True
            )
        with self._reader.connect() as connection:
            return list(connection.scalars(select(conversations.c.id).where(is_same_customer)))

    def erase_customer(self, conversation_id: str, *, author: str) -> int:
        """Delete all conversations of the customer, and the linked phrasings that no other customer sent.

        Return the number of deleted conversations.
        """
        conversation_ids = self.list_customer_conversations(conversation_id)
        is_own_turn = turns.c.conversation.in_(conversation_ids)
        with self._reader.connect() as connection:
            texts = set(
                connection.scalars(
                    select(turns.c.text).where(is_own_turn).except_(select(turns.c.text).where(~is_own_turn))
                )
            )
        EditRepository(self._engine).erase_phrasings(texts, author=author)
        with self._engine.begin() as connection:
            _delete_conversations(connection, conversation_ids)
        truncate_write_ahead_log(self._engine)
        return len(conversation_ids)


def build_event_masker(
    conversation_events: Sequence[StoredEvent], allowlist: Container[str]
) -> Callable[[StoredEvent], StoredEvent]:
    """Return a function that masks the PII, except `allowlist`, in one of `conversation_events`.

    A value that its context identifies as PII in one message is also masked where it appears without context.
    """
    texts = [event.text for event in conversation_events if isinstance(event, UserMessageEvent)]
    pii_spans = [
        (text[span.start : span.end], span)
        for text in texts
        for span in find_pii_spans(text)
        if span.value not in allowlist
    ]
    pii_masks = {
        spelling: f"[{span.kind}]"
        for span_text, span in pii_spans
        if span.kind not in credentials.CREDENTIAL_KINDS
        for spelling in (span_text, re.sub(r"[\s().-]", "", span_text))
    }
    pii_pattern = re.compile("|".join(map(re.escape, sorted(pii_masks, key=len, reverse=True))) or "(?!)")
    # A credential may be a common word or a short number, so it is replaced only as a whole word of a text or a value.
    credential_masks = {
        span_text: f"[{span.kind}]" for span_text, span in pii_spans if span.kind in credentials.CREDENTIAL_KINDS
    }
    for request, reply in pairwise(event for event in conversation_events if isinstance(event, MessageEvent)):
        text = reply.text.strip()
        if request.kind != reply.kind and (masked_text := mask_reply(request.text, text)) != mask_pii(text):
            credential_masks[text] = masked_text
    alternation = "|".join(map(re.escape, sorted(credential_masks, key=len, reverse=True))) or "(?!)"
    credential_pattern = re.compile(rf"(?<![\w\[])(?:{alternation})(?![\w\]])")
    mask_text = cache(partial(mask_pii, allowlist=allowlist))  # an event has its text in several fields

    def mask_value(value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return {name: item if name in _UNMASKED_FIELDS else mask_value(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [mask_value(item, field) for item in value]
        if not isinstance(value, str | int):
            return value
        masked_text = pii_pattern.sub(lambda match: pii_masks[match[0]], mask_text(str(value)))
        if field in ("text", "value"):
            masked_text = credential_pattern.sub(lambda match: credential_masks[match[0]], masked_text)
        return value if masked_text == str(value) else masked_text

    def mask_event(event: StoredEvent) -> StoredEvent:
        """Skip the assistant's replies, which are company content. Clear a masked slot, so that a form asks again."""
        if isinstance(event, BotMessageEvent) and event.reply:
            return event
        masked_event = decode_event(mask_value(event.data), event.position)
        if isinstance(event, SlotEvent) and isinstance(masked_event, SlotEvent) and masked_event.value != event.value:
            return masked_event.clear_value()
        return masked_event

    return mask_event


def _compute_masking_changes(
    connection: Connection, conversation: DatabaseRow, allowlist: Container[str]
) -> Iterator[Change]:
    """Yield the changes that mask the new events, the snapshot and the summaries of the `conversation` row."""
    is_own_event = events.c.conversation == conversation.id
    event_query = select(events.c.position, events.c.data).where(is_own_event, events.c.position >= conversation.masked)
    stored_events = [decode_event(data, position) for position, data in connection.execute(event_query)]
    mask_event = build_event_masker(stored_events, allowlist)
    for event in stored_events:
        if (masked_event := mask_event(event)) != event:
            is_this_event = events.c.position == event.position
            yield Change(events.update().where(is_own_event, is_this_event), {"data": masked_event.data})
    snapshot_events = [mask_event(decode_event(data)).data for data in conversation.summary]
    yield Change(
        conversations.update().where(conversations.c.id == conversation.id),
        {"masked": conversation.length, "indexed": conversation.length, "summary": snapshot_events},
    )
    turn_query = select(turns.c.key, turns.c.text).where(turns.c.conversation == conversation.id)
    for turn in connection.execute(turn_query).all():
        message = mask_event(UserMessageEvent.from_text(turn.text))
        if isinstance(message, MessageEvent) and (text := message.text) != turn.text:
            yield Change(turns.update().where(turns.c.key == turn.key), {"text": text, "folded_text": fold_text(text)})


def _build_closing_conditions(idle_seconds: float) -> tuple[ColumnElement[bool], ...]:
    return (
        conversations.c.masked < conversations.c.length,
        conversations.c.updated_at < time.time() - idle_seconds,
        conversations.c.id.not_in(select(handoffs.c.conversation)),
    )


def _delete_conversations(connection: Connection, conversation_ids: list[str]) -> None:
    for column in (conversations.c.id, outboxes.c.conversation, deliveries.c.conversation):
        connection.execute(column.table.delete().where(column.in_(conversation_ids)))
