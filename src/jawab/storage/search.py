"""Finding conversations by a customer's words, id, e-mail address or phone number.

Masking removes contacts from the stored text, so each one is indexed as a keyed digest, which cannot be read back.
"""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from sqlalchemy import BigInteger, Connection, literal, or_, select

from jawab.nlp.credentials import CREDENTIAL_KINDS
from jawab.nlp.normalization import fold_text, normalize_text
from jawab.nlp.pii import PHONE_SUFFIX_LENGTH, find_pii_spans
from jawab.storage.backlog import BacklogRepository, Change
from jawab.storage.database import DatabaseRow, compute_digest
from jawab.storage.events import UNSTORED_POSITION, UserMessageEvent
from jawab.storage.pseudonyms import GENERATED_ID_PREFIXES
from jawab.storage.schema import contacts, conversations, events, turns

LOCAL_NUMBER_LENGTH = 7
"""A shorter query is compared with this many last digits."""


class ConversationSearch(BacklogRepository):
    def index_new_events(self) -> None:
        """Index the contacts in all events that are not yet indexed. It must run before those events are masked."""
        self._process_backlog(conversations.c.indexed, compute_contact_changes)

    def find_conversations(self, query_text: str, *, offset: int, limit: int) -> list[DatabaseRow]:
        """Return the newest matches of `query_text`, each with its `id`, `updated_at` and first `text`."""
        own_texts = select(turns.c.text).where(turns.c.conversation == conversations.c.id)
        first_text = own_texts.where(turns.c.text != "").order_by(turns.c.kind == "smalltalk", turns.c.at).limit(1)
        query = select(conversations.c.id, conversations.c.updated_at, first_text.scalar_subquery().label("text"))
        if query_text:
            values = {span.value for span in find_pii_spans(query_text)}
            if re.fullmatch(r"[\d\s()+./-]{7,}", normalized_query := normalize_text(query_text)):
                digits = re.sub(r"\D", "", normalized_query)
                values |= {
                    digits,
                    digits[-PHONE_SUFFIX_LENGTH if len(digits) >= PHONE_SUFFIX_LENGTH else -LOCAL_NUMBER_LENGTH :],
                }
            digests = [compute_digest(self._engine, f"contact {value}") for value in values]
            folded_query = fold_text(query_text)
            has_text = (
                turns.c.folded_text.contains(folded_query)
                if folded_query
                else turns.c.text.contains(query_text, autoescape=True)
            )
            query = query.where(
                or_(
                    conversations.c.id.contains(query_text, autoescape=True),
                    conversations.c.id.in_(select(contacts.c.conversation).where(contacts.c.digest.in_(digests))),
                    own_texts.where(has_text).exists(),
                )
            )
        typed_offset = literal(offset, BigInteger)  # psycopg would cast a plain integer to 32 bits
        query = query.order_by(conversations.c.updated_at.desc()).offset(typed_offset).limit(limit)
        with self._reader.connect() as connection:
            return list(connection.execute(query))


def compute_contact_changes(connection: Connection, conversation: DatabaseRow) -> Iterator[Change]:
    """Yield the changes that index the id and the new customer messages of the `conversation` row."""
    query = select(events.c.data).where(events.c.conversation == conversation.id, events.c.kind == "user")
    new_events = connection.scalars(query.where(events.c.position >= conversation.indexed))
    messages = (UserMessageEvent(UNSTORED_POSITION, data) for data in new_events)
    texts = [text for message in messages for text in _list_strings([message.text, message.metadata])]
    if not conversation.id.startswith(GENERATED_ID_PREFIXES):
        texts.append(unquote(conversation.id))
    values = {
        span.value for text in texts for span in find_pii_spans(text) if span.kind not in (*CREDENTIAL_KINDS, "card")
    }
    values |= {
        value[-LOCAL_NUMBER_LENGTH:] for value in values if value.isdecimal() and len(value) <= PHONE_SUFFIX_LENGTH
    }
    if digests := {compute_digest(connection.engine, f"contact {value}") for value in values}:
        is_own = contacts.c.conversation == conversation.id
        yield Change(contacts.delete().where(is_own, contacts.c.digest.in_(digests)))
        rows = [
            {"conversation": conversation.id, "digest": digest, "at": conversation.updated_at} for digest in digests
        ]
        yield Change(contacts.insert(), rows)


def _list_strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _list_strings(item)
    elif isinstance(value, str | int):
        yield str(value)
