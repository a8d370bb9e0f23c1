"""Opening a workspace, a database, a backup and a queued Telegram message that release 0.5.1 wrote.

release_0_5_1/README.md describes the fixtures. The module trains once and starts one server.
"""

import json
import re
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import requests

from support import BIN_DIRECTORY, Server, Workspace, run_process
from support.fake_servers import FakeTelegram

FIXTURE_DIRECTORY = Path(__file__).with_name("release_0_5_1")
CLIENT_STATE = json.loads((FIXTURE_DIRECTORY / "client_state.json").read_text(encoding="utf-8"))
DATABASE_PATH = "state/jawab.sqlite"
WIDGET_MESSAGES_PATH = "/webhooks/web/messages"
TELEGRAM_CHAT_ID = 1
ROW_COUNTS = {
    "accounts": 1,
    "conversations": 6,
    "deliveries": 6,
    "edits": 3,
    "events": 100,
    "handoffs": 1,
    "notices": 1,
    "outboxes": 1,
    "ratings": 1,
    "sessions": 1,
    "settled": 0,
    "turns": 12,
}
# Each statement adds :offset seconds to a timestamp that an expiry check reads. Rasa expires a session by its last
# user event. Bot events keep their timestamps, from which the button tokens are derived.
TIMESTAMP_UPDATES = [
    "UPDATE conversations SET updated_at = updated_at + :offset",
    "UPDATE deliveries SET at = at + :offset",
    "UPDATE handoffs SET asked_at = asked_at + :offset, changed_at = changed_at + :offset",
    "UPDATE notices SET until = until + :offset",
    "UPDATE sessions SET until = until + :offset",
    "UPDATE events SET data = json_set(data, '$.timestamp', at + :offset) WHERE kind = 'user'",
]


def extract_workspace(directory):
    shutil.unpack_archive(FIXTURE_DIRECTORY / "workspace.zip", directory)
    return Workspace(directory)


def restore_backup(directory):
    run_process(BIN_DIRECTORY / "jawab", "restore", FIXTURE_DIRECTORY / "backup.zip", directory)
    return Workspace(directory)


def query_database(workspace, statement, parameters=()):
    with closing(sqlite3.connect(workspace.root / DATABASE_PATH, timeout=30)) as connection, connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(statement, parameters)]


def read_tables(workspace):
    """Return the rows by table name. JSON null is read as None, since a backup stores SQL NULL that way."""
    return {
        table: [
            {column: None if value == "null" else value for column, value in row.items()}
            for row in query_database(workspace, f"SELECT * FROM {table} ORDER BY 1, 2")
        ]
        for table in ROW_COUNTS
    }


def assert_files_unchanged(workspace, *, ignored_names=()):
    """Compare the files of `workspace` with workspace.zip, except the database and its lock files."""
    with zipfile.ZipFile(FIXTURE_DIRECTORY / "workspace.zip") as archive:
        for name in archive.namelist():
            if not name.endswith(("/", ".lock")) and name not in (DATABASE_PATH, *ignored_names):
                assert (workspace.root / name).read_bytes() == archive.read(name), name


def read_widget_messages(server, token):
    response = requests.get(server.url + WIDGET_MESSAGES_PATH, headers={"Authorization": f"Bearer {token}"}, timeout=30)
    response.raise_for_status()
    return response.json()["messages"]


def join_text_spans(widget_message):
    return "".join(span["text"] for span in widget_message["text"])


def submit_console_form(session, server, *, page_path, action_path, **fields):
    """Post `fields` to `action_path` with the CSRF token from `page_path`, and return the final response."""
    token = re.search(r'name="token" value="(\w+)"', session.get(server.url + page_path, timeout=30).text)[1]
    response = session.post(server.url + action_path, data=fields | {"token": token}, timeout=30)
    response.raise_for_status()
    return response


@pytest.fixture(scope="module")
def trained_workspace(tmp_path_factory):
    workspace = extract_workspace(tmp_path_factory.mktemp("upgrade") / "workspace")
    workspace.run_command("train")
    return workspace


@pytest.fixture(scope="module")
def fake_telegram():
    with FakeTelegram() as fake_server:
        yield fake_server


@pytest.fixture(scope="module")
def server(trained_workspace, fake_telegram):
    """Serve the workspace as if release 0.5.1 had just stopped, whatever the age of the fixtures."""
    offset_seconds = time.time() - CLIENT_STATE["stopped_at"]
    for statement in TIMESTAMP_UPDATES:
        query_database(trained_workspace, statement, {"offset": offset_seconds})
    settings = {"JAWAB_RETENTION_DAYS": "none", "JAWAB_HANDOFF_MINUTES": "60"}
    with Server(trained_workspace, **settings, **fake_telegram.environment) as running_server:
        yield running_server


@pytest.fixture
def console_session(server):
    """An HTTP session with the console cookie that release 0.5.1 issued."""
    with requests.Session() as session:
        session.cookies["jawab_session"] = CLIENT_STATE["console_session"]
        yield session


@pytest.mark.parametrize("create_workspace", [extract_workspace, restore_backup])
def test_migration_preserves_every_row(create_workspace, tmp_path):
    original_tables = read_tables(extract_workspace(tmp_path / "original"))
    assert {table: len(rows) for table, rows in original_tables.items()} == ROW_COUNTS

    workspace = create_workspace(tmp_path / "migrated")
    assert workspace.run_command("accounts", "list").stdout == "ana\tlead\n"
    assert query_database(workspace, "SELECT version_num FROM alembic_version") != [{"version_num": "3"}]
    for table, migrated_rows in read_tables(workspace).items():
        for original_row, migrated_row in zip(original_tables[table], migrated_rows, strict=True):
            assert {column: migrated_row[column] for column in original_row} == original_row, table


def test_restored_backup_has_the_files_and_serves_the_edits(trained_workspace, tmp_path):
    workspace = restore_backup(tmp_path / "restored")
    assert_files_unchanged(workspace, ignored_names=[".gitignore"])  # a backup omits hidden files
    shutil.copytree(trained_workspace.root / "models", workspace.root / "models", dirs_exist_ok=True)
    assert workspace.ask_question("How much is delivery?")["text"] == "Delivery costs 7 euros."


def test_server_answers_without_changes_to_the_workspace_files(server):
    assert "Delivery takes three days." in server.start_conversation()("How long does delivery take?")["text"]
    assert_files_unchanged(server.workspace)


def test_changed_added_and_disabled_entries_apply(server):
    assert "Delivery costs 7 euros." in server.start_conversation()("How much is delivery?")["text"]
    assert "Gift cards start at 10 euros." in server.start_conversation()("Do you sell gift cards?")["text"]
    disabled_entry_reply = json.dumps(server.start_conversation()("Can I return a product?"))
    assert "Returns are free" not in disabled_entry_reply
    assert "Can I return a product?" not in disabled_entry_reply


def test_notice_precedes_the_answers_of_its_domain(server):
    assert server.start_conversation()("Do you sell gift cards?")["text"].startswith(
        "The shop is closed for inventory."
    )
    assert server.start_conversation()("How much is delivery?")["text"].startswith("Delivery costs")


def test_rest_conversation_continues_with_its_slots(server):
    assert server.start_conversation("customer")("add to cart")["text"] == "Items in your cart: 3."


def test_widget_token_shows_its_transcript_and_rating(server):
    expected_messages = CLIENT_STATE["widget_transcript"]
    assert read_widget_messages(server, CLIENT_STATE["widget_token"])[: len(expected_messages)] == expected_messages


@pytest.mark.parametrize(
    ("title", "expected_text"),
    [
        ("How long does delivery take?", "Delivery takes three days."),
        ("How much is delivery?", "expired"),  # the entry was edited after the suggestion was stored
    ],
)
def test_stored_suggestion_button_is_resolved(server, title, expected_text):
    button_tokens = {button["title"]: button["token"] for button in CLIENT_STATE["widget_transcript"][-1]["buttons"]}
    response = server.post_request(
        WIDGET_MESSAGES_PATH, CLIENT_STATE["widget_token"], json={"button": button_tokens[title]}
    )
    assert response.status_code == 200, response.text
    assert expected_text in join_text_spans(response.json()["messages"][-1])


def test_account_signs_in_with_its_password(server):
    with requests.Session() as session:
        response = submit_console_form(
            session,
            server,
            page_path="/console/sign-in",
            action_path="/console/sign-in",
            name="ana",
            password="correct horse battery",
        )
        assert response.url == f"{server.url}/console"


def test_console_search_finds_a_stored_conversation(server, console_session):
    page = console_session.get(f"{server.url}/console/conversations", params={"q": "SPEAK to a person"}, timeout=30)
    assert "I want to speak to a person" in page.text


def test_waiting_handoff_can_be_claimed_and_answered(server, console_session):
    assert "I want to speak to a person" in console_session.get(f"{server.url}/console/handoffs", timeout=30).text
    widget_token = CLIENT_STATE["handoff_token"]
    conversation_id = f"web:{widget_token.partition('.')[0]}"
    for fields in ({"action": "claim"}, {"text": "This is Ana."}):
        submit_console_form(
            console_session,
            server,
            page_path="/console/handoffs",
            action_path="/console/conversation",
            id=conversation_id,
            **fields,
        )
    last_message = read_widget_messages(server, widget_token)[-1]
    assert (last_message["from"], join_text_spans(last_message)) == ("agent", "This is Ana.")


def test_queued_telegram_message_is_answered_exactly_once(server, fake_telegram):
    # Reply 1 was sent, reply 2 was stored but not sent, and message 3 was only queued.
    assert fake_telegram.wait_for_reply(TELEGRAM_CHAT_ID)["text"] == "Items in your cart: 2."
    assert fake_telegram.wait_for_reply(TELEGRAM_CHAT_ID)["text"] == "Items in your cart: 3."

    # A chat's messages are answered in order, so a second answer to the repeated update would arrive first.
    # The next update has explicit IDs, because the fake server's counter could repeat those in the fixture.
    next_message = fake_telegram.build_message(TELEGRAM_CHAT_ID, text="How much is delivery?", message_id=2000)
    fake_telegram.updates.extend([CLIENT_STATE["queued_telegram_update"], {"update_id": 2001, "message": next_message}])
    assert fake_telegram.wait_for_reply(TELEGRAM_CHAT_ID)["text"].startswith("Delivery costs 7 euros.")
    assert len(fake_telegram.sent_messages[TELEGRAM_CHAT_ID]) == 3
