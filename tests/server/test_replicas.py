"""Two replicas on real PostgreSQL and Redis. The tests run in order, and the last one kills a replica."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice
from types import SimpleNamespace

import psutil
import pytest
import requests
from redis import RedisError, from_url

from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.database import open_sqlite_file
from jawab.storage.edits import EditChange, EditRepository
from jawab.storage.events import decode_event
from jawab.storage.redis_coordinator import RedisCoordinator
from support import REST_WEBHOOK_PATH, Server, Workspace, get_count, run_process, wait_until
from support.fake_servers import FakeTelegram
from support.servers import PostgresServer, RedisServer

PASSWORD = "correct horse battery"
MOVED_EVENT = {"event": "user", "timestamp": time.time(), "text": "أين طلبي؟ \0"}


@pytest.fixture(scope="module")
def bot(shop, tmp_path_factory):
    """Two replicas of a workspace whose database was moved from SQLite to PostgreSQL."""
    workspace = shop.copy_to(tmp_path_factory.mktemp("replicas") / "shop")
    workspace.run_command("accounts", "add", "ana", stdin=PASSWORD)
    database = open_sqlite_file(workspace.root / "state/jawab.sqlite")
    SqlConversationRepository(database).append_events("web:old", [MOVED_EVENT])
    EditRepository(database).add_revisions([EditChange("gone", "reverted", None)], author="ana")
    database.dispose()
    with PostgresServer() as postgres, RedisServer() as redis, FakeTelegram() as telegram, ExitStack() as stack:
        storage_environment = {"JAWAB_DATABASE_URL": postgres.get_url(), "JAWAB_REDIS_URL": redis.get_url()}
        assert "Moved 4 rows" in workspace.run_command("move-database", **storage_environment).stderr
        environment = storage_environment | telegram.environment | {"JAWAB_MESSAGES_PER_MINUTE": "6"}
        first_server, second_server = (stack.enter_context(Server(workspace, **environment)) for _ in range(2))
        yield SimpleNamespace(
            workspace=workspace,
            postgres=postgres,
            redis=redis,
            telegram=telegram,
            storage_environment=storage_environment,
            first_server=first_server,
            second_server=second_server,
        )


def submit_console_form(bot, path, **fields):
    """Sign in at the first replica, and post `fields` to `path` at the second with a CSRF token from the first."""
    with requests.Session() as session:

        def post_form(replica, form_path, action_path, form_fields):
            html = session.get(f"{bot.first_server.url}/console/{form_path}").text
            token = re.search(r'name="token" value="(\w+)"', html)[1]
            session.post(f"{replica.url}/console/{action_path}", form_fields | {"token": token}).raise_for_status()

        post_form(bot.first_server, "sign-in", "sign-in", {"name": "ana", "password": PASSWORD})
        post_form(bot.second_server, "new", path, fields)


def test_turns_of_one_conversation_are_serialized_across_replicas(bot):
    send_functions = [server.start_conversation("both") for server in (bot.first_server, bot.second_server)]
    assert [get_count(send_functions[index % 2]("count sheep")) for index in range(4)] == [1, 2, 3, 4]
    with ThreadPoolExecutor(8) as pool:
        counts = pool.map(lambda index: get_count(send_functions[index % 2]("count sheep")), range(16))
        assert sorted(counts) == list(range(5, 21))


def test_replicas_share_widget_tokens_pushes_and_rate_limits(bot):
    token = bot.first_server.post_request("/webhooks/web/conversations").json()["token"]
    servers = islice(cycle([bot.first_server, bot.second_server]), 7)
    responses = [server.post_request("/webhooks/web/messages", token, json={"text": "hi"}) for server in servers]
    assert [response.status_code for response in responses] == [200] * 6 + [429]
    next_position = responses[5].json()["messages"][-1]["position"] + 1
    url = f"{bot.first_server.url}/webhooks/web/messages?wait=1&start={next_position}"
    with ThreadPoolExecutor(1) as pool:
        long_poll = pool.submit(requests.get, url, headers={"Authorization": f"Bearer {token}"}, timeout=10)
        time.sleep(0.5)
        bot.second_server.push_message(f"web:{token.rpartition('.')[0]}", "Your parcel is here.")
        assert long_poll.result().json()["messages"][0]["text"] == [{"text": "Your parcel is here."}]


def test_a_server_without_redis_cannot_use_the_replicas_database(bot):
    assert "Another server" in bot.workspace.run_expecting_error(
        "serve", "--port", "0", JAWAB_DATABASE_URL=bot.postgres.get_url()
    )


def test_losing_a_lock_cancels_its_holder(bot):
    async def hold_lock():
        async with RedisCoordinator(bot.redis.get_url()).acquire_lock("lost"):
            assert from_url(bot.redis.get_url()).delete("jawab:lock:lost")
            await asyncio.sleep(10)

    with ThreadPoolExecutor(1) as pool, pytest.raises(RedisError, match="lost"):
        pool.submit(asyncio.run, hold_lock()).result()


def test_an_edit_on_one_replica_is_served_by_the_other(bot):
    submit_console_form(bot, "new", questions="Do you wrap presents?", answer="Wrapping is free.")
    wait_until(
        lambda: bot.first_server.start_conversation()("Do you wrap presents?")["text"].startswith("Wrapping is free"), 5
    )


def test_any_replica_can_request_training_and_only_the_leader_runs_it(bot):
    def count_training_runs():
        return [server.log.count("Entries:") for server in (bot.first_server, bot.second_server)]

    wait_until(lambda: not list((bot.workspace.root / "models").glob(".[wr]*")))
    initial_counts = count_training_runs()
    bot.workspace.write_file("data/docs/gifts.txt", "Gift cards are valid for two years.")
    submit_console_form(bot, "files/train")
    for server in (bot.first_server, bot.second_server):
        wait_until(
            lambda server=server: "two years" in server.start_conversation()("How long are gift cards valid?")["text"],
            timeout_seconds=300,  # training has low priority, and the other test worker competes for the cores
        )
    assert count_training_runs() == [initial_counts[0] + 1, 0]


@pytest.mark.parametrize(
    ("service_name", "expected_error"), [("postgres", "The database is unavailable"), ("redis", "Redis is unavail")]
)
def test_an_outage_returns_503_with_its_cause_and_recovery_loses_no_turn(bot, service_name, expected_error):
    service = getattr(bot, service_name)
    chat_id = len(service_name)
    assert get_count(bot.first_server.start_conversation(service_name)("count sheep")) == 1
    service.stop_process()
    try:
        bot.telegram.deliver_update(message=bot.telegram.build_message(chat_id, text="count sheep"))
        response = bot.second_server.post_request(
            REST_WEBHOOK_PATH, json={"sender": service_name, "message": "count sheep"}
        )
        assert (response.status_code, response.json()["error"][: len(expected_error)]) == (503, expected_error)
        wait_until(lambda: requests.get(f"{bot.first_server.url}/health").status_code == 503, 10)
    finally:
        service.start_process()
    wait_until(
        lambda: all(requests.get(f"{server.url}/health").ok for server in (bot.first_server, bot.second_server)), 20
    )
    assert get_count(bot.second_server.start_conversation(service_name)("count sheep")) == 2
    assert get_count(bot.telegram.wait_for_reply(chat_id)) == 1
    assert "Traceback" not in bot.first_server.log + bot.second_server.log


def test_a_postgresql_backup_restores_to_sqlite_and_overwrites_no_database(bot, tmp_path):
    bot.workspace.run_command("backup", tmp_path / "all.zip", **bot.storage_environment)
    assert "JAWAB_DATABASE_URL is not set" in bot.workspace.run_expecting_error("backup", tmp_path / "all.zip")
    assert "is not empty" in bot.workspace.run_expecting_error(
        "restore", tmp_path / "all.zip", tmp_path / "a", **bot.storage_environment
    )
    run_process(*bot.workspace.command, "restore", tmp_path / "all.zip", tmp_path / "a")
    assert Workspace(tmp_path / "a").run_command("accounts", "list").stdout == "ana\tlead\n"
    assert SqlConversationRepository(open_sqlite_file(tmp_path / "a/state/jawab.sqlite")).list_events("web:old") == [
        decode_event(MOVED_EVENT, 0)
    ]


def test_only_one_replica_polls_telegram_and_killing_it_loses_no_message(bot):
    def count_polls(server):
        ports = {connection.laddr.port for connection in psutil.Process(server.process.pid).net_connections()}
        return sum(port in ports for port in bot.telegram.poll_source_ports)

    bot.telegram.poll_source_ports.clear()
    assert [get_count(bot.telegram.exchange_message(7, "count sheep")) for _ in range(2)] == [1, 2]
    wait_until(lambda: len(bot.telegram.poll_source_ports) > 3)
    standby_server, polling_server = sorted([bot.first_server, bot.second_server], key=count_polls)
    assert count_polls(standby_server) == 0 < count_polls(polling_server)
    assert get_count(polling_server.start_conversation("kept")("count sheep")) == 1
    bot.telegram.deliver_update(message=bot.telegram.build_message(7, text="another sheep"))  # its action takes 0.5 s
    wait_until(lambda: not bot.telegram.updates)
    polling_server.process.kill()
    assert get_count(standby_server.start_conversation("kept")("count sheep")) == 2
    assert get_count(bot.telegram.wait_for_reply(7)) == 3
    assert get_count(bot.telegram.exchange_message(7, "count sheep")) == 4
    assert len(bot.telegram.sent_messages[7]) == 4
