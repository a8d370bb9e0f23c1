"""No action, conversation or client takes the server from the other customers, also behind a real reverse proxy."""

import os
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests
import yaml
from requests.adapters import HTTPAdapter

from support import REPOSITORY_ROOT, REST_WEBHOOK_PATH, Server, wait_until
from support.console import PASSWORD, execute_sql
from support.servers import CaddyServer

ACTION_TIMEOUT_SECONDS = 8
BLOCKING_ACTIONS = """
import os, time
from rasa_sdk import Action

def block_until_released(dispatcher, tracker):
    open(tracker.sender_id + ".started", "w").close()
    while tracker.sender_id.startswith("rest:blocked") and not os.path.exists(tracker.sender_id + ".released"):
        time.sleep(0.05)
    dispatcher.utter_message("done")

class PlainAction(Action):
    def name(self):
        return "action_remind"

    def run(self, dispatcher, tracker, domain):
        block_until_released(dispatcher, tracker)

class CoroutineAction(Action):
    def name(self):
        return "action_count"

    async def run(self, dispatcher, tracker, domain):
        block_until_released(dispatcher, tracker)
"""
QUESTION, ANSWER = "How much is delivery?", "Delivery costs 5 euros."


class SourceAddressAdapter(HTTPAdapter):
    def __init__(self, address):
        self.address = address
        super().__init__()

    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=(self.address, 0), **options)


class StartingReplicaHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(503)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def server(shop, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("isolation") / "shop")
    workspace.write_file("actions/own.py", BLOCKING_ACTIONS)
    workspace.run_command("accounts", "add", "ana", stdin=PASSWORD)
    settings = {"ACTION_SECONDS": ACTION_TIMEOUT_SECONDS, "MAX_TURNS": 24, "CONVERSATIONS_PER_MINUTE": 3}
    with Server(workspace, **{f"JAWAB_{name}": str(value) for name, value in settings.items()}) as server:
        yield server


@pytest.fixture(scope="module")
def proxy(server):
    """The proxy of compose.yml, in front of `server` and of a replica that is still starting."""
    site_block = yaml.safe_load((REPOSITORY_ROOT / "compose.yml").read_text())["configs"]["proxy"]["content"]
    with ThreadingHTTPServer(("127.0.0.1", 0), StartingReplicaHandler) as replica:
        threading.Thread(target=replica.serve_forever, daemon=True).start()
        site_block = site_block.replace("jawab:5005", server.url.removeprefix("http://"))
        with CaddyServer(site_block.replace("jawab-2:5005", f"127.0.0.1:{replica.server_port}")) as caddy:
            wait_until(lambda: all(caddy.is_ready() for _ in range(12)), 10)
            yield caddy
        replica.shutdown()


def create_client(proxy, address):
    """Return a session that connects from the loopback `address`."""
    session = requests.Session()
    session.trust_env = False
    session.verify = os.fspath(proxy.certificate_path)
    for scheme in ("https://", "http://"):
        session.mount(scheme, SourceAddressAdapter(address))
    return session


def send_message(server, sender, text):
    return server.post_request(REST_WEBHOOK_PATH, json={"sender": sender, "message": text}, timeout=120)


def get_reply_text(response):
    return response.json()[0]["text"]


def start_widget_conversation(client, url, text, **headers):
    """Return the response to the first message, and the conversation's headers."""
    token = client.post(f"{url}/webhooks/web/conversations").json()["token"]
    headers["Authorization"] = f"Bearer {token}"
    return client.post(f"{url}/webhooks/web/messages", json={"text": text}, headers=headers), headers


def sign_in(client, url, password):
    form_token = client.get(f"{url}/console/sign-in").text.partition('name="token" value="')[2].partition('"')[0]
    form = {"name": "ana", "password": password, "token": form_token}
    return client.post(f"{url}/console/sign-in", data=form, allow_redirects=False)


@pytest.mark.parametrize("text", ["remind me later", "count sheep"], ids=["function", "coroutine"])
def test_a_blocked_action_holds_up_only_its_own_conversation(server, text):
    sender = f"blocked-{uuid.uuid4().hex}"
    with ThreadPoolExecutor(40) as pool:
        blocked_turn = pool.submit(send_message, server, sender, text)
        wait_until((server.workspace.root / f"rest:{sender}.started").exists)
        later_turns = [pool.submit(send_message, server, sender, QUESTION) for _ in range(30)]
        assert "This conversation is busy" in next(as_completed(later_turns)).result().text
        assert get_reply_text(send_message(server, "other", QUESTION)).startswith(ANSWER)
        assert get_reply_text(send_message(server, "other", text)) == "done"
        assert requests.get(f"{server.url}/health").ok
        assert not blocked_turn.done()
        (server.workspace.root / f"rest:{sender}.released").touch()
    assert get_reply_text(blocked_turn.result()) == "done"


def test_actions_that_hold_every_slot_fail_the_health_check_and_then_time_out(server):
    with ThreadPoolExecutor(24) as pool:
        turns = [pool.submit(send_message, server, f"blocked-{index}", "remind me later") for index in range(24)]
        wait_until(lambda: "stalled" in requests.get(f"{server.url}/health").text, 3 * ACTION_TIMEOUT_SECONDS)
    assert all("went wrong" in get_reply_text(turn.result()) for turn in turns)
    assert "action_remind exceeded action_seconds (8)" in server.log
    assert requests.get(f"{server.url}/health").ok


def test_a_short_message_overtakes_long_ones(server):
    texts = [f"Parcel {index} has still not arrived, and nobody replies. " * 70 for index in range(12)]
    with ThreadPoolExecutor(12) as pool:
        long_turns = [pool.submit(send_message, server, f"long-{index}", text) for index, text in enumerate(texts)]
        next(as_completed(long_turns))
        finished_count = sum(turn.done() for turn in long_turns)
        assert get_reply_text(send_message(server, "short", "Can I return a product?")).startswith("Returns are free")
        assert sum(turn.done() for turn in long_turns) - finished_count < 5
    assert all(turn.result().ok for turn in long_turns)


def test_new_conversations_are_limited_by_the_address_that_the_proxy_saw(server, proxy):
    client = create_client(proxy, "127.0.0.2")
    attempts = [
        start_widget_conversation(client, proxy.url, "I need a human", **{"X-Forwarded-For": f"203.0.113.{index}"})
        for index in range(6)
    ]
    assert [response.status_code for response, _ in attempts] == [200] * 3 + [429] * 3
    assert execute_sql(server, "SELECT count(*) FROM handoffs") == [(3,)]
    assert client.post(f"{proxy.url}/webhooks/web/messages", json={"text": QUESTION}, headers=attempts[0][1]).ok
    assert start_widget_conversation(create_client(proxy, "127.0.0.3"), proxy.url, QUESTION)[0].ok


def test_the_forwarded_address_of_an_untrusted_peer_is_ignored(server, proxy):
    client = create_client(proxy, "127.0.0.4")
    attempts = [
        start_widget_conversation(client, server.url, QUESTION, **{"X-Forwarded-For": f"203.0.113.{index}"})
        for index in range(4)
    ]
    assert [response.status_code for response, _ in attempts] == [200] * 3 + [429]
    assert "127.0.0.4 sent X-Forwarded-For" in server.log


def test_wrong_passwords_lock_out_only_their_own_address_and_the_cookie_is_secure(proxy):
    other_client = create_client(proxy, "127.0.0.5")
    assert [sign_in(other_client, proxy.url, "wrong").status_code for _ in range(7)] == [401] * 5 + [429] * 2
    response = sign_in(create_client(proxy, "127.0.0.6"), proxy.url, PASSWORD)
    assert response.is_redirect
    assert {cookie.secure for cookie in response.cookies} == {True}


def test_a_long_poll_through_the_proxy_receives_a_pushed_message(server, proxy):
    client = create_client(proxy, "127.0.0.7")
    response, headers = start_widget_conversation(client, proxy.url, QUESTION)
    query = {"wait": 1, "start": response.json()["messages"][-1]["position"] + 1}
    conversation_id = "web:" + headers["Authorization"].removeprefix("Bearer ").partition(".")[0]
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(client.get, f"{proxy.url}/webhooks/web/messages", params=query, headers=headers)
        with pytest.raises(TimeoutError):
            poll.result(timeout=1)
        server.push_message(conversation_id, "Your parcel has arrived.")
    assert poll.result().json()["messages"][0]["text"] == [{"text": "Your parcel has arrived."}]
