"""Rasa's child process: its isolation, its restart, and the stock channels that it serves behind the proxy."""

import asyncio
import hashlib
import hmac
import json
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import psutil
import pytest
import requests

from support import REST_WEBHOOK_PATH, Server, wait_until

CREDENTIALS = """
facebook:
  verify: a b&c
  secret: ${JAWAB_FACEBOOK_SECRET}
  page-access-token: unused
socketio: {user_message_evt: user_uttered, bot_message_evt: bot_uttered, session_persistence: true}
twilio_voice: {initial_prompt: hello}
slow_channel.SlowChannel:
"""
SLOW_CHANNEL = """
import asyncio
from pathlib import Path
from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from sanic import Blueprint, response

class SlowOutput(OutputChannel):
    async def send_text_message(self, recipient_id, text, **options):
        Path(f"{recipient_id}.sending").touch()
        await asyncio.sleep(1)
        Path(f"{recipient_id}.sent").write_text(text)

class SlowChannel(InputChannel):
    def blueprint(self, on_new_message):
        asyncio.run(asyncio.sleep(0))  # as Rasa's Telegram channel does
        blueprint = Blueprint("slow")

        @blueprint.post("/webhook")
        async def receive_message(request):
            await request.app.ctx.agent.handle_message(UserMessage(request.json["text"], SlowOutput(), "slow"))
            return response.text("delivered")

        @blueprint.post("/trigger")
        async def trigger_intent(request):
            agent = request.app.ctx.agent
            await agent.trigger_intent("reminded", [], SlowOutput(), await agent.processor.get_tracker("triggered"))
            return response.text("triggered")

        @blueprint.websocket("/parse")
        async def parse_message(request, connection):
            parse_data = await request.app.ctx.agent.parse_message(await connection.recv())
            await connection.send(parse_data["intent"]["name"])

        return blueprint
"""
FAULTY_ACTIONS = """
from pathlib import Path
from rasa_sdk import Action
import asyncio

class FaultyBreak(Action):
    def name(self):
        return "action_break"

    async def run(self, dispatcher, tracker, domain):
        if "smash" in tracker.latest_message["text"]:
            return [{"event": "no_such_event"}]
        if "picture" in tracker.latest_message["text"]:
            dispatcher.utter_message("Look", image="https://shop.example/a.png", json_message={"a": 1})
            return [{"event": "followup", "name": "action_listen"}]
        if "now" in tracker.latest_message["text"]:
            return [{"event": "slot", "name": "plan", "value": object()}]
        Path("action-started").touch()
        await asyncio.sleep(5)
"""


@pytest.fixture(scope="module")
def server(shop, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("rasa-process") / "shop")
    workspace.write_file("bot/credentials.yml", CREDENTIALS)
    workspace.write_file("actions/replacements.py", FAULTY_ACTIONS)
    workspace.write_file("slow_channel.py", SLOW_CHANNEL)
    with Server(workspace, JAWAB_FACEBOOK_SECRET="app-secret") as server:
        yield server


def find_worker(server):
    (worker,) = (
        child for child in psutil.Process(server.process.pid).children() if "jawab.bot.worker" in child.cmdline()
    )
    return worker


def get_health(server):
    return requests.get(f"{server.url}/health")


def call_twilio_voice(server, caller, **fields):
    return requests.post(f"{server.url}/webhooks/twilio_voice/webhook", data={"From": caller, **fields})


def test_the_worker_has_no_port_no_database_and_only_the_secrets_that_its_channels_name(server):
    worker = find_worker(server)
    assert worker.net_connections("inet") == []
    assert not [file for file in worker.open_files() if "jawab.sqlite" in file.path]
    assert [name for name in worker.environ() if name.startswith("JAWAB_")] == ["JAWAB_FACEBOOK_SECRET"]
    assert not [region for region in psutil.Process(server.process.pid).memory_maps() if "tensorflow" in region.path]


def test_a_stock_channel_answers_and_reads_the_stored_conversation(server):
    assert "Delivery costs 5 euros" in call_twilio_voice(server, "+15550100", SpeechResult="How much is delivery?").text
    repeated = call_twilio_voice(server, "+15550100", CallStatus="in-progress")
    assert "Delivery costs 5 euros" in repeated.text
    assert repeated.headers["Content-Type"] == "text/xml"


def test_a_stock_channel_cannot_enter_a_built_in_channels_conversation(server):
    say = server.start_conversation("private")
    say("count sheep")
    assert not call_twilio_voice(server, "rest:private", SpeechResult="count sheep").ok
    assert json.loads(say("count sheep")["text"])["count"] == 2


def test_the_proxy_preserves_the_query_and_the_signed_body(server):
    url = f"{server.url}/webhooks/facebook/webhook"
    assert requests.get(url, {"hub.verify_token": "a b&c", "hub.challenge": "ü%41"}).text == "ü%41"
    body = '{ "entry" : [],\r\n "note": "é"}'.encode()
    signature = hmac.new(b"app-secret", body, hashlib.sha1).hexdigest()
    assert requests.post(url, body, headers={"X-Hub-Signature": f"sha1={signature}"}).text == "success"
    assert requests.post(url, body + b" ", headers={"X-Hub-Signature": f"sha1={signature}"}).text == "not validated"
    assert requests.post(url, b"x" * 300_000).status_code == 413
    assert requests.get(f"{server.url}/webhooks/unknown/webhook").status_code == 404


def test_socket_io_relays_replies_and_reminders(server):
    async def run_conversation():
        async with (
            asyncio.timeout(30),
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{server.url}/socket.io/?EIO=4&transport=websocket") as connection,
        ):

            async def exchange_frame(frame=None):
                if frame:
                    await connection.send_str(frame)
                return await connection.receive_str()

            await exchange_frame()
            await exchange_frame("40")
            await exchange_frame('42["session_request", {"session_id": "visitor"}]')
            return [
                await exchange_frame("42" + json.dumps(["user_uttered", {"message": text, "session_id": "visitor"}]))
                for text in ("How much is delivery?", "remind me later")
            ]

    answer, reminder = asyncio.run(run_conversation())
    assert "Delivery costs 5 euros" in answer
    assert "Here is your reminder." in reminder
    assert '"sid"' in requests.get(f"{server.url}/socket.io/?EIO=4&transport=polling").text


def test_a_custom_channel_can_use_websockets_and_rasas_agent(server):
    async def parse_over_websocket():
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}/parse") as connection:
            await connection.send_str("count sheep")
            return await connection.receive_str(timeout=30)

    url = f"{server.url}/webhooks/SlowChannel"
    assert asyncio.run(parse_over_websocket()) == "count_sheep"
    assert requests.post(f"{url}/trigger").text == "triggered"
    assert (server.workspace.root / "triggered.sent").read_text() == "Here is your reminder."


def test_rest_returns_each_part_of_a_response_once(server):
    body = {"sender": "parts", "message": "break the machine picture"}
    assert server.post_request(REST_WEBHOOK_PATH, json=body).json() == [
        {"recipient_id": "parts", "text": "Look"},
        {"recipient_id": "parts", "custom": {"a": 1}},
        {"recipient_id": "parts", "image": "https://shop.example/a.png"},
    ]


@pytest.mark.parametrize("message", ["smash the machine", "break it now"])
def test_an_invalid_action_result_gets_the_apology_and_ends_the_rule(server, message):
    assert "something went wrong" in server.start_conversation()(message)["text"]


def test_a_killed_worker_is_reported_and_restarted_and_no_answered_turn_is_lost(server):
    say = server.start_conversation("crash")
    assert json.loads(say("count sheep")["text"])["count"] == 1
    with ThreadPoolExecutor(1) as pool:
        interrupted = pool.submit(
            server.post_request, REST_WEBHOOK_PATH, json={"sender": "crash", "message": "break the machine"}
        )
        wait_until((server.workspace.root / "action-started").exists)
        find_worker(server).kill()
    assert interrupted.result().status_code == 503
    health = get_health(server)
    assert (health.status_code, health.json()) == (503, {"error": "Rasa's process is restarting."})
    assert server.post_request(REST_WEBHOOK_PATH, json={"sender": "crash", "message": "count sheep"}).status_code == 503
    assert call_twilio_voice(server, "+15550101", SpeechResult="hello").status_code == 503

    wait_until(lambda: get_health(server).ok)
    assert json.loads(say("count sheep")["text"]) == {"count": 2, "turns": 2, "plan": None, "torch": False}
    assert "Hello" in call_twilio_voice(server, "+15550101", SpeechResult="hello").text
    assert "Rasa's process exited with status -9" in server.log


def test_sigterm_lets_a_channel_finish_sending_and_stops_the_worker(server):
    worker = find_worker(server)
    with ThreadPoolExecutor(1) as pool:
        url = f"{server.url}/webhooks/SlowChannel/webhook"
        pending = pool.submit(requests.post, url, json={"text": "How much is delivery?"})
        wait_until((server.workspace.root / "slow.sending").exists)
        for process in (worker, server.process):  # as a service manager does
            process.terminate()
    assert pending.result().text == "delivered"
    assert (server.workspace.root / "slow.sent").read_text().startswith("Delivery costs")
    assert server.process.wait(30) == 0
    assert not worker.is_running()
