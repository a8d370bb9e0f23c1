from jawab.core.workspace import Workspace
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.database import open_database
from jawab.storage.search import ConversationSearch
from jawab.storage.turn_summaries import TurnSummaryRepository


def test_long_message_is_masked_before_truncation(blank):
    engine = open_database(Workspace.open(blank.root))
    text = "so " * 329 + "4111 1111 1111 1111"
    SqlConversationRepository(engine).append_events("web:long", [{"event": "user", "timestamp": 1.0, "text": text}])
    TurnSummaryRepository(engine).summarize_new_events()
    (row,) = ConversationSearch(engine).find_conversations("", offset=0, limit=1)
    assert row.text.startswith("so so")
    assert "4111" not in row.text
