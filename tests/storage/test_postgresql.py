import pytest
from sqlalchemy import exc

from jawab import JawabError
from jawab.core.workspace import Workspace
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.copying import copy_database
from jawab.storage.database import acquire_database_lock, open_database, open_sqlite_file
from jawab.storage.edits import EditChange, EditRepository
from jawab.storage.events import decode_event
from jawab.storage.outages import detect_outage
from jawab.storage.retention import RetentionRepository
from jawab.storage.schema import metadata
from jawab.storage.search import ConversationSearch
from jawab.storage.turn_summaries import TurnSummaryRepository
from support.servers import PostgresServer


@pytest.fixture(scope="module")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture
def engine(postgres, blank, monkeypatch):
    monkeypatch.setenv("JAWAB_DATABASE_URL", postgres.get_url())
    engine = open_database(Workspace.open(blank.root))
    with engine.begin() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
    yield engine
    engine.dispose()


def test_pseudonymized_conversation_is_found_and_reopened(engine):
    conversation_id = "rest:+5511987654321"
    event = {"event": "user", "timestamp": 1.0, "text": "Где ЗАКАЗ?"}
    SqlConversationRepository(engine).append_events(conversation_id, [event])
    TurnSummaryRepository(engine).summarize_new_events()
    RetentionRepository(engine).close_conversations([conversation_id], idle_seconds=0, allowlist=())
    for query in ("заказ", "(11) 98765-4321"):
        (row,) = ConversationSearch(engine).find_conversations(query, offset=0, limit=9)
        assert row.id.startswith("rest:#")
    assert SqlConversationRepository(engine).append_events(conversation_id, [event]) == 1
    assert SqlConversationRepository(engine).list_conversation_ids() == [conversation_id]


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2", "postgresql+psycopg"])
def test_every_url_scheme_uses_psycopg_3(postgres, blank, monkeypatch, scheme):
    monkeypatch.setenv("JAWAB_DATABASE_URL", postgres.get_url().replace("postgresql", scheme, 1))
    engine = open_database(Workspace.open(blank.root))
    assert engine.dialect.driver == "psycopg"
    engine.dispose()


def test_repeated_statement_is_not_prepared(engine):
    with engine.connect() as connection:
        for _ in range(10):
            assert connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar() == 0


def test_copy_preserves_json_with_nul_characters_and_continues_sequences(engine, tmp_path):
    event = {"event": "user", "timestamp": 1700000000.123456, "text": "أين طلبي؟ \0", "metadata": {"a": "\ud800"}}
    source, target = open_sqlite_file(tmp_path / "source.sqlite"), open_sqlite_file(tmp_path / "target.sqlite")
    SqlConversationRepository(source).append_events("web:a", [event])
    EditRepository(source).add_revisions([EditChange("entry", "reverted", None)], author="ana")
    assert copy_database(source, engine, metadata.sorted_tables) == 3
    assert EditRepository(engine).get_edit_stamp() == EditRepository(source).get_edit_stamp()
    assert EditRepository(engine).add_revisions([EditChange("entry", "reverted", None)], author="ana") == range(2, 3)
    TurnSummaryRepository(engine).summarize_new_events()
    assert [row.text for row in ConversationSearch(engine).find_conversations("", offset=0, limit=9)] == ["أين طلبي؟"]
    copy_database(engine, target, metadata.sorted_tables)
    assert SqlConversationRepository(target).list_events("web:a") == [decode_event(event, 0)]


def test_search_offset_may_exceed_32_bits(engine):
    assert ConversationSearch(engine).find_conversations("", offset=2**35, limit=9) == []


def test_shared_lock_excludes_only_exclusive_holders(engine):
    with (
        acquire_database_lock(engine, "server", shared=True),
        acquire_database_lock(engine, "server", busy_message="busy", shared=True),
        pytest.raises(JawabError, match="busy"),
        acquire_database_lock(engine, "server", busy_message="busy"),
    ):
        pass
    with (
        acquire_database_lock(engine, "server"),
        pytest.raises(JawabError, match="busy"),
        acquire_database_lock(engine, "server", busy_message="busy", shared=True),
    ):
        pass


def test_outage_is_detected_and_the_pool_recovers(postgres, engine):
    repository = SqlConversationRepository(engine)
    postgres.stop_process()
    try:
        with pytest.raises(exc.OperationalError) as error_info:
            repository.list_conversation_ids()
    finally:
        postgres.start_process()
    assert detect_outage(error_info.value).service == "The database"
    assert repository.list_conversation_ids() == []
