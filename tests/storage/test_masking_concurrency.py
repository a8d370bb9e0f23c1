"""Masking and indexing hold no write lock while they compute, and lose no event that is stored meanwhile."""

import pytest

from jawab.nlp import credentials
from jawab.nlp.pii import mask_pii
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.database import open_sqlite_file
from jawab.storage.events import encode_user_message
from jawab.storage.retention import RetentionRepository
from jawab.storage.search import ConversationSearch
from jawab.storage.turn_summaries import TurnSummaryRepository

CONVERSATION_ID = "web:a"


def append_message(engine, text):
    event = encode_user_message(text, input_channel="web", message_id=None, metadata={})
    SqlConversationRepository(engine).append_events(CONVERSATION_ID, [event])


@pytest.fixture
def engine(tmp_path, monkeypatch):
    """A database with one message. A second one is stored while the first is searched for personal data."""
    engine = open_sqlite_file(tmp_path / "jawab.sqlite")
    append_message(engine, "I am ana@example.com")

    def store_second_message(text):
        monkeypatch.undo()
        assert not engine.get_execution_options()["write_lock"].locked()
        append_message(engine, "or rui@example.com")
        return credentials.find_credentials(text)

    monkeypatch.setattr(credentials, "find_credentials", store_second_message)
    return engine


def test_closing_masks_a_message_that_arrives_meanwhile(engine):
    for _ in range(2):
        RetentionRepository(engine).close_conversations([CONVERSATION_ID], idle_seconds=0, allowlist=())
    messages = SqlConversationRepository(engine).list_messages(CONVERSATION_ID)
    assert [message.text for message in messages] == ["I am [e-mail]", "or [e-mail]"]


def test_each_message_is_summarized_once(engine):
    for _ in range(3):
        TurnSummaryRepository(engine).summarize_new_events()
    assert len(TurnSummaryRepository(engine).list_measurements(0)) == 2


def test_a_contact_that_arrives_meanwhile_is_indexed(engine):
    search = ConversationSearch(engine)
    for _ in range(2):
        search.index_new_events()
    for address in ("ana@example.com", "rui@example.com"):
        assert [row.id for row in search.find_conversations(address, offset=0, limit=5)] == [CONVERSATION_ID]


def test_a_long_list_of_numbers_is_masked_whole():
    assert mask_pii(f"Ping: {' '.join(map(str, range(5, 900)))} ms") == "Ping: [number] ms"
