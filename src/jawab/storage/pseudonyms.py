"""The id under which a closed conversation is stored, if its own id holds an e-mail address or a phone number."""

from functools import lru_cache
from urllib.parse import unquote

from sqlalchemy import Connection, Engine, literal, select

from jawab.nlp.pii import find_pii_spans
from jawab.storage.database import compute_digest
from jawab.storage.schema import contacts, conversations, events, handoffs, ratings, turns

GENERATED_ID_PREFIXES = ("web:", "telegram:", "slack:", "shell:")
"""These ids are issued by Jawab or by the chat service, and never chosen by a caller."""


def compute_pseudonym(engine: Engine, conversation_id: str) -> str | None:
    """Return the pseudonym of `conversation_id`, or None if the id contains no personal data."""
    if not _is_identifying(conversation_id):
        return None
    prefix = "rest:" if conversation_id.startswith("rest:") else ""
    return f"{prefix}#{compute_digest(engine, f'conversation {conversation_id}')}"


def rename_conversation(connection: Connection, old_id: str, new_id: str) -> bool:
    """Move the conversation `old_id`, with all its rows, to `new_id`. Return False if there is none."""
    is_old = conversations.c.id == old_id
    if not connection.execute(select(conversations.c.id).where(is_old).with_for_update()).first():
        return False
    other_columns = [column for column in conversations.c if column is not conversations.c.id]
    row_copy = select(literal(new_id), *other_columns).where(is_old)
    connection.execute(conversations.insert().from_select([conversations.c.id, *other_columns], row_copy))
    for table in (events, ratings, turns, contacts, handoffs):
        connection.execute(table.update().where(table.c.conversation == old_id).values(conversation=new_id))
    connection.execute(conversations.delete().where(is_old))
    return True


@lru_cache(maxsize=4096)
def _is_identifying(conversation_id: str) -> bool:
    is_pseudonym = conversation_id.removeprefix("rest:").startswith("#")
    return not (is_pseudonym or conversation_id.startswith(GENERATED_ID_PREFIXES)) and bool(
        find_pii_spans(unquote(conversation_id))
    )
