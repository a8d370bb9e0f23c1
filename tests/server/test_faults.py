"""A running server under overload, a full disk, retraining, a backup and termination signals."""

import contextlib
import json
import resource
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests

from support import REST_WEBHOOK_PATH, Server, find_free_port, flip_one_bit, get_count, wait_until

SERVER_ENVIRONMENT = {"JAWAB_MAX_TURNS": "4", "JAWAB_LOG_FORMAT": "json", "JAWAB_METRICS_TOKEN": "metrics-token"}
CUSTOM_CHANNEL_SOURCE = """
import contextlib
from rasa.core.channels.channel import CollectingOutputChannel, InputChannel, UserMessage
from sanic import Blueprint, response

class ErrorSuppressingChannel(InputChannel):
    def blueprint(self, on_new_message):
        blueprint = Blueprint("suppressing")

        @blueprint.post("/webhook")
        async def receive_message(request):
            output = CollectingOutputChannel()
            with contextlib.suppress(Exception):  # as Rasa's stock channels do
                await on_new_message(UserMessage(request.json["message"], output, request.json["sender"]))
            return response.json(output.messages)

        return blueprint
"""


@pytest.fixture(scope="module")
def no_hub(tmp_path_factory):
    return {"HF_ENDPOINT": f"http://127.0.0.1:{find_free_port()}", "HF_HOME": str(tmp_path_factory.mktemp("hub"))}


@pytest.fixture(scope="module")
def server(shop, no_hub, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("faults") / "shop")
    workspace.write_file("custom_channel.py", CUSTOM_CHANNEL_SOURCE)
    workspace.write_file("bot/credentials.yml", "custom_channel.ErrorSuppressingChannel:")
    with Server(workspace, **SERVER_ENVIRONMENT, **no_hub) as server:
        yield server


def send_message(server, sender, text):
    return server.post_request(REST_WEBHOOK_PATH, json={"sender": sender, "message": text})


def get_response_count(response):
    return get_count(response.json()[0])


def get_metrics(server, token="metrics-token"):
    return requests.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {token}"})


def test_overload_returns_503_and_queues_no_turn(server):
    with ThreadPoolExecutor(12) as pool:
        responses = list(pool.map(lambda _: send_message(server, "crowd", "another sheep"), range(12)))
    rejected_responses = [response for response in responses if not response.ok]
    assert {
        (response.status_code, response.headers["Retry-After"], "busy" in response.text)
        for response in rejected_responses
    } == {(503, "2", True)}
    assert get_response_count(send_message(server, "crowd", "count sheep")) == 13 - len(rejected_responses)


def test_a_rasa_channel_that_suppresses_errors_still_returns_503_on_overload(server):
    def post_to_channel(sender):
        return server.post_request(
            "/webhooks/ErrorSuppressingChannel/webhook", json={"sender": sender, "message": "another sheep"}
        )

    with ThreadPoolExecutor(10) as pool:
        outcomes = {
            get_response_count(response) if response.ok else response.status_code
            for response in pool.map(post_to_channel, "klmnopqrst")
        }
    assert outcomes == {1, 503}


def test_metrics_require_their_token_and_the_json_log_omits_message_text(server):
    send_message(server, "a", "How much is delivery?")
    send_message(server, "a", "break the machine, Zebulon")
    assert get_metrics(server, "test-token").status_code == 401
    metric_lines = get_metrics(server).text.splitlines()
    assert 'jawab_replies_total{kind="faq",language="en"} 1.0' in metric_lines
    assert 'jawab_failed_actions_total{action="action_break"} 1.0' in metric_lines
    log_records = [json.loads(line) for line in server.log.splitlines()]
    assert any(record["message"] == "turn" and record["channel"] == "rest" for record in log_records)
    assert any("own.py" in record.get("traceback", "") for record in log_records)
    assert "Zebulon" not in server.log


def test_a_second_server_without_redis_is_rejected(server):
    log_record = json.loads(server.workspace.run_expecting_error("serve", "--port", "0", JAWAB_LOG_FORMAT="json"))
    assert log_record["level"] == "error"
    assert "JAWAB_REDIS_URL" in log_record["message"]


def test_a_full_disk_is_logged_and_the_unstored_turn_returns_503(server):
    assert get_response_count(send_message(server, "full", "count sheep")) == 1
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (len(server.log) + 4000, resource.RLIM_INFINITY))
    rejected_response = send_message(server, "full", "count sheep")
    health_text = wait_until(lambda: (text := requests.get(f"{server.url}/health").text).count("error") and text, 10)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert rejected_response.status_code == 503
    assert "is the disk full" in server.log
    assert "disk is unavailable" in health_text
    wait_until(lambda: requests.get(f"{server.url}/health").ok, 10)
    assert get_response_count(send_message(server, "full", "count sheep")) == 2


def test_retrained_models_are_loaded_without_dropping_a_message(server):
    faq_path = server.workspace.root / "data/faq/shop.csv"
    faq_path.write_text(faq_path.read_text().replace("5 e", "6 e"))
    with subprocess.Popen([*server.workspace.command, "train"], env=server.environment):
        for expected_count in range(1, 2000):
            assert get_response_count(send_message(server, "swap", "count sheep")) == expected_count
            if "6 euros" in send_message(server, "swap", "How much is delivery?").text:
                return
            time.sleep(0.05)
    pytest.fail("The retrained models were not loaded.")


def test_a_backup_of_a_running_server_restores_its_files_and_database(server, tmp_path):
    workspace = server.workspace
    restored_root = tmp_path / "restored"
    send_message(server, "saved", "hello")
    workspace.run_command("backup", tmp_path / "backup.zip")
    workspace.run_command("restore", tmp_path / "backup.zip", restored_root)
    for name in ("data/faq/shop.csv", "actions/own.py", "state/signing.key"):
        assert (restored_root / name).read_bytes() == (workspace.root / name).read_bytes()
    with contextlib.closing(sqlite3.connect(restored_root / "state/jawab.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM events WHERE conversation = 'rest:saved'").fetchone() > (3,)


def test_sigkill_loses_no_answered_turn_or_rating_and_sigterm_completes_active_turns(server, no_hub):
    def send_until_disconnected(sender):
        with contextlib.suppress(requests.RequestException):
            while True:
                count_by_sender[sender] = get_response_count(send_message(server, sender, "count sheep"))

    token = server.post_request("/webhooks/web/conversations").json()["token"]
    messages = server.post_request("/webhooks/web/messages", token, json={"text": "Can I return a product?"}).json()[
        "messages"
    ]
    count_by_sender = dict.fromkeys("xyz", 0)
    with ThreadPoolExecutor(3) as pool:
        pool.map(send_until_disconnected, count_by_sender)
        wait_until(lambda: min(count_by_sender.values()) > 5)
        server.post_request(
            "/webhooks/web/ratings", token, json={"position": messages[-1]["position"], "helpful": False}
        )
        children = psutil.Process(server.process.pid).children()
        server.process.kill()
    assert children
    wait_until(lambda: all(not child.is_running() or child.status() == psutil.STATUS_ZOMBIE for child in children), 10)

    flip_one_bit(next(server.workspace.root.glob("models/parts/index-*/*.sqlite*")))
    with Server(server.workspace, **SERVER_ENVIRONMENT, **no_hub) as restarted_server, ThreadPoolExecutor(3) as pool:
        assert "corrupt, so that artifact is rebuilt" in restarted_server.log
        assert all(
            get_response_count(send_message(restarted_server, sender, "count sheep")) - last_count in (1, 2)
            for sender, last_count in count_by_sender.items()
        )
        history = requests.get(
            f"{restarted_server.url}/webhooks/web/messages", headers={"Authorization": f"Bearer {token}"}
        )
        assert history.json()["messages"][-1]["helpful"] is False

        active_turns = [pool.submit(send_message, restarted_server, "last", "another sheep") for _ in range(3)]
        wait_until(lambda: "jawab_turns_under_way 3" in get_metrics(restarted_server).text)
        restarted_server.process.terminate()
        assert sorted(get_response_count(turn.result()) for turn in active_turns) == [1, 2, 3]
        assert restarted_server.process.wait(30) == 0
