import alembic.command
import alembic.config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from jawab.core.workspace import Workspace
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.database import open_database
from jawab.storage.events import decode_event
from jawab.storage.ratings import RatingRepository
from jawab.storage.retention import RetentionRepository
from jawab.storage.schema import REVISION, metadata
from jawab.storage.search import ConversationSearch


def test_migrations_produce_the_current_schema(blank):
    with open_database(Workspace.open(blank.root)).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert MigrationContext.configure(connection).get_current_revision() == REVISION


def test_revision_1_database_is_upgraded_without_data_loss(blank):
    workspace = Workspace.open(blank.root)
    engine = create_engine(f"sqlite:///{workspace.state_directory / 'jawab.sqlite'}")
    config = alembic.config.Config()
    config.set_main_option("script_location", "jawab.storage:migrations")
    with engine.begin() as config.attributes["connection"]:
        alembic.command.upgrade(config, "1")
    event = {"event": "user", "timestamp": 1.0, "text": "أين طلبي؟"}
    SqlConversationRepository(engine).append_events("web:old", [event])
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE conversations SET started_at = 1, updated_at = 1")

    upgraded_engine = open_database(workspace)
    assert RetentionRepository(upgraded_engine).list_idle_conversations(idle_seconds=60) == []
    RetentionRepository(upgraded_engine).delete_expired_data(max_age_seconds=60)
    assert SqlConversationRepository(upgraded_engine).list_events("web:old") == [decode_event(event, 0)]
    assert RatingRepository(upgraded_engine).get_ratings("web:old") == {}


def test_revision_3_database_is_indexed_and_masked_again(blank):
    workspace = Workspace.open(blank.root)
    engine = create_engine(f"sqlite:///{workspace.state_directory / 'jawab.sqlite'}")
    config = alembic.config.Config()
    config.set_main_option("script_location", "jawab.storage:migrations")
    with engine.begin() as config.attributes["connection"]:
        alembic.command.upgrade(config, "3")
    conversation_id = "rest:ana@mail.example"
    text = "Мой ПАРОЛЬ Kx81mq"
    SqlConversationRepository(engine).append_events("old", [{"event": "user", "timestamp": 1.0, "text": text}])
    with engine.begin() as connection:
        connection.exec_driver_sql(
            "UPDATE conversations SET id = ?, updated_at = 1, digested = 1, masked = 1", (conversation_id,)
        )
        connection.exec_driver_sql("UPDATE events SET conversation = ?", (conversation_id,))
        connection.exec_driver_sql(
            "INSERT INTO turns VALUES ('k', ?, 0, 1, 'rest', 'ru', 'none', 0, ?, NULL)", (conversation_id, text)
        )

    upgraded_engine = open_database(workspace)
    assert [row.id for row in ConversationSearch(upgraded_engine).find_conversations("пароль", offset=0, limit=9)] == [
        conversation_id
    ]
    RetentionRepository(upgraded_engine).close_conversations(
        RetentionRepository(upgraded_engine).list_idle_conversations(idle_seconds=60), idle_seconds=60, allowlist=()
    )
    (row,) = ConversationSearch(upgraded_engine).find_conversations("ANA@mail.example", offset=0, limit=9)
    assert (row.id[:6], row.text) == ("rest:#", "Мой ПАРОЛЬ [password]")
    assert SqlConversationRepository(upgraded_engine).list_events(conversation_id)[0].text == row.text
