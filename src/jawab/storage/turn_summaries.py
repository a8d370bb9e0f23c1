"""One masked summary row for each customer message and its outcome. The inbox and the dashboard read only these.

The rows are derived from the events later, so they add no latency to a turn.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, and_, or_, select

from jawab.core.entry import compute_content_hash
from jawab.core.reply import ANSWER_KINDS
from jawab.nlp.normalization import fold_text
from jawab.nlp.pii import mask_reply
from jawab.storage.backlog import BacklogRepository, Change
from jawab.storage.conversation_ids import get_channel_name
from jawab.storage.database import DatabaseRow
from jawab.storage.events import MESSAGE_KINDS, BotMessageEvent, StoredEvent, UserMessageEvent, decode_event
from jawab.storage.schema import conversations, events, ratings, settled, turns

MAX_INBOX_TURNS = 5000
"""The inbox shows at most this many unresolved turns, the newest ones."""
MAX_SUMMARY_TEXT_LENGTH = 1000
MAX_OFFER_LOOKBACK_MESSAGES = 200

_INSERT_TURN = turns.insert()
_TURNS_WITH_RATINGS = turns.outerjoin(
    ratings, and_(ratings.c.conversation == turns.c.conversation, ratings.c.position == turns.c.position)
)


class InboxTurn(NamedTuple):
    key: str
    conversation: str
    text: str
    language: str
    kind: str
    """The reply's kind, `picked` if the customer selected a suggestion, or `held` if an agent held the conversation."""
    answer: str | None
    helpful: bool | None


class TurnMeasurement(NamedTuple):
    at: float
    channel: str
    language: str
    kind: str
    seconds: float | None
    """The reply latency. None if there was no reply."""
    helpful: bool | None


class TurnSummaryRepository(BacklogRepository):
    def summarize_new_events(self) -> None:
        """Write the summary rows for all events that have none yet."""
        self._process_backlog(conversations.c.digested, _summarize_conversation, pause_seconds=0.02)

    def list_unresolved_turns(self) -> list[InboxTurn]:
        """Return the unresolved turns that got no confident answer or a negative rating, newest first."""
        query = select(*(turns.c[name] for name in InboxTurn._fields[:-1]), ratings.c.helpful).select_from(
            _TURNS_WITH_RATINGS
        )
        needs_review = or_(turns.c.kind.in_(["none", "suggestions", "picked"]), ratings.c.helpful.is_(False))
        query = query.where(
            needs_review, turns.c.text != "", ~select(settled).where(settled.c.key == turns.c.key).exists()
        )
        with self._reader.connect() as connection:
            return [
                InboxTurn._make(row)
                for row in connection.execute(query.order_by(turns.c.at.desc()).limit(MAX_INBOX_TURNS))
            ]

    def list_measurements(self, since: float) -> list[TurnMeasurement]:
        """Return the measurements of all turns from the timestamp `since` on."""
        query = select(*(turns.c[name] for name in TurnMeasurement._fields[:-1]), ratings.c.helpful).select_from(
            _TURNS_WITH_RATINGS
        )
        with self._reader.connect() as connection:
            return [TurnMeasurement._make(row) for row in connection.execute(query.where(turns.c.at >= since))]


def _summarize_conversation(connection: Connection, conversation: DatabaseRow) -> Iterator[Change]:
    def select_events(query: Select[Any, Any]) -> list[StoredEvent]:
        return [decode_event(data, position) for position, data in connection.execute(query)]

    own_events = select(events.c.position, events.c.data).where(events.c.conversation == conversation.id)
    messages = own_events.where(events.c.kind.in_(MESSAGE_KINDS), events.c.position < conversation.length)
    new_messages = select_events(messages.where(events.c.position >= conversation.digested).order_by(events.c.position))
    is_own_turn = turns.c.conversation == conversation.id
    language = connection.scalar(select(turns.c.language).where(is_own_turn).order_by(turns.c.at.desc()).limit(1))
    last_reply = own_events.where(events.c.kind == "bot", events.c.position < conversation.digested)
    previous_replies = select_events(last_reply.order_by(events.c.position.desc()).limit(1))
    previous_reply_text = next((event.text for event in previous_replies if isinstance(event, BotMessageEvent)), "")
    for message, response in _pair_messages(new_messages):
        masked_text = mask_reply(previous_reply_text, (message.display_text or "").replace("\0", "").strip())[
            :MAX_SUMMARY_TEXT_LENGTH
        ]
        previous_reply_text = response.text if response else ""
        position = (response or message).position
        reply = response.reply if response else None
        language = (reply and reply.language) or message.language or language
        answer = reply.candidates[0]["answer"] if reply and reply.kind in ANSWER_KINDS else None
        if message.text.startswith("/") and answer is not None:
            recent_messages = select_events(
                messages.order_by(events.c.position.desc()).limit(MAX_OFFER_LOOKBACK_MESSAGES)
            )
            offers = (
                event
                for event in recent_messages
                if isinstance(event, BotMessageEvent) and event.get_offer(message.text)
            )
            if offer := next(offers, None):
                selection = {"kind": "picked", "position": position, "answer": answer}
                yield Change(turns.update().where(is_own_turn, turns.c.position == offer.position), selection)
                continue
        # An intent reaches the assistant only if no rule handles it, so the customer got the fallback response.
        kind = "intent" if not reply else "none" if reply.kind == "intent" else reply.kind
        received_at = message.own_metadata.received or message.timestamp
        row = {
            "key": compute_content_hash(conversation.id, str(position), str(message.timestamp)),
            "conversation": conversation.id,
            "position": position,
            "at": message.timestamp,
            "channel": message.input_channel or get_channel_name(conversation.id),
            "language": language or "",
            "kind": "held" if message.own_metadata.held else kind,
            "seconds": response.timestamp - received_at if response else None,
            "text": masked_text,
            "folded_text": fold_text(masked_text),
            "answer": answer,
        }
        yield Change(_INSERT_TURN, row)


def _pair_messages(messages: list[StoredEvent]) -> Iterator[tuple[UserMessageEvent, BotMessageEvent | None]]:
    """Yield each message of the customer with the first reply to it, if there is one."""
    for event, next_event in pairwise([*messages, None]):
        if isinstance(event, UserMessageEvent) and event.display_text is not None:
            yield event, next_event if isinstance(next_event, BotMessageEvent) and not next_event.is_pushed else None
