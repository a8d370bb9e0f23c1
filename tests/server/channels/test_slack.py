"""The Slack channel of a real server, against a fake Slack API. Each test uses a separate Slack channel."""

import itertools
import json

import pytest
import requests
from aiohttp import web

from support import BIN_DIRECTORY, get_count, run_process, wait_until
from support.console import read_database_bytes

_channel_numbers = itertools.count(1)
DELIVERY_REPLY = "Delivery costs 5 euros.\n\nSource: FAQ, “How much is delivery?”"


@pytest.fixture
def direct(shop_server, slack):
    yield f"D{next(_channel_numbers)}"
    assert slack.rejected_calls == []


@pytest.fixture
def channel(direct):
    return direct.replace("D", "C")


def test_a_direct_message_is_answered_in_its_channel_and_a_mention_in_a_thread(slack, direct, channel):
    reply = slack.exchange_message(direct, "How much is delivery?")
    assert (reply["text"], reply.get("thread_ts")) == (DELIVERY_REPLY, None)
    assert slack.exchange_message(direct, "hello", thread_ts="1.50")["thread_ts"] == "1.50"
    reply = slack.exchange_message(channel, f"<@{slack.BOT_USER_ID}> count sheep", ts="1700000000.000100")
    assert (get_count(reply), reply["thread_ts"]) == (1, "1700000000.000100")
    assert (
        get_count(slack.exchange_message(channel, f"count sheep <@{slack.BOT_USER_ID}>", thread_ts="1700000000.000100"))
        == 2
    )
    assert get_count(slack.exchange_message(channel, f"<@{slack.BOT_USER_ID}> count sheep")) == 1
    assert slack.exchange_message(channel, f"<@{slack.BOT_USER_ID}>")["text"].startswith("Hello")


def test_bot_messages_edits_and_channel_messages_without_a_mention_are_ignored(slack, direct):
    slack.deliver_payload(slack.build_event(direct, "hello", bot_id="B1"))
    slack.deliver_payload(slack.build_event(direct, "hello", user=slack.BOT_USER_ID))
    slack.deliver_payload(slack.build_event(direct, None, subtype="message_changed", user=None))
    slack.deliver_payload(slack.build_event(direct, "hello", channel_type="channel"))
    assert "only read text" in slack.exchange_message(direct, "", subtype="file_share", files=[{}])["text"]


def test_a_redelivered_event_is_answered_once_across_both_transports(slack, direct, shop_server):
    event = slack.build_event(direct, "count sheep")
    slack.deliver_payload(event)
    slack.deliver_payload(event)
    assert slack.post_payload(shop_server, event | {"event_id": "EvAnother"}).status_code == 200
    assert get_count(slack.wait_for_reply(direct)) == 1
    assert slack.exchange_message(direct, "How much is delivery?")["text"] == DELIVERY_REPLY


def test_a_button_is_valid_only_for_its_recipient_on_either_transport(slack, channel, shop_server):
    reply = slack.exchange_message(channel, "show me the menu")
    title, button_token = next(iter(reply["buttons"].items()))
    thread = reply["thread_ts"]
    assert title.endswith("…")
    slack.deliver_payload(slack.build_button_press(channel, button_token, thread=thread, user="UOTHER"))
    assert "expired" in slack.wait_for_reply(channel)["text"]
    assert (
        slack.post_payload(shop_server, slack.build_button_press(channel, button_token, thread=thread)).status_code
        == 200
    )
    assert json.loads(slack.wait_for_reply(channel)["text"])["plan"] == "семейный"


def test_mentions_in_a_reply_are_escaped_and_long_text_is_split(slack, direct, shop_server):
    slack.exchange_message(direct, "paint the wall")
    reply = slack.exchange_message(direct, "&lt;!channel&gt; &amp;lt; <https://a.example|a.example>")
    assert reply["elements"] == [{"type": "text", "text": "Painted <!channel> &lt; a.example."}]
    assert reply["text"] == "Painted &lt;!channel&gt; &amp;lt; a.example."
    shop_server.push_message(f"slack:{direct}::U{direct}", "See [the terms](https://shop.example/t). " + "word " * 1000)
    first_part = slack.wait_for_reply(direct)
    second_part = slack.wait_for_reply(direct)
    assert first_part["elements"][1] == {"type": "link", "text": "the terms", "url": "https://shop.example/t"}
    assert (first_part["text"] + second_part["text"]).count("word") == 1000


def test_a_long_message_is_rejected_with_the_length_limit(slack, direct):
    assert "4096 characters" in slack.exchange_message(direct, "why is it " * 500)["text"]


def test_the_events_api_verifies_signatures(slack, direct, shop_server):
    challenge = {"type": "url_verification", "challenge": "abc"}
    assert slack.post_payload(shop_server, challenge).json() == {"challenge": "abc"}
    assert slack.post_payload(shop_server, challenge, secret="guess").status_code == 403
    assert slack.post_payload(shop_server, challenge, age_seconds=400).status_code == 403
    for headers in ({}, {"X-Slack-Request-Timestamp": "soon", "X-Slack-Signature": "v0=é"}):
        assert requests.post(f"{shop_server.url}/webhooks/slack/webhook", b"\xff", headers=headers).status_code == 403


def test_delivery_continues_after_api_errors_and_a_reconnection(slack, direct, shop_server):
    slack.injected_faults[direct] += [
        web.json_response({"ok": False, "error": "not_in_channel"}),
        web.Response(status=503),
    ]
    slack.deliver_payload(slack.build_event(direct, "hello"))
    assert slack.exchange_message(direct, "How much is delivery?")["text"] == DELIVERY_REPLY
    assert "Slack rejected a reply (not_in_channel)" in shop_server.log

    connection_count = len(slack.sockets)
    slack.run_coroutine(slack.sockets[-1].send_json({"type": "disconnect", "reason": "refresh_requested"}))
    wait_until(lambda: len(slack.sockets) > connection_count, 30)
    assert slack.exchange_message(direct, "How much is delivery?")["text"] == DELIVERY_REPLY


def test_an_invalid_token_is_reported_by_its_variable_name(shop_copy, slack):
    environment = slack.environment | {"JAWAB_SLACK_APP_TOKEN": "xapp-mistyped"}
    error_message = shop_copy.run_expecting_error("serve", "--port", "0", **environment)
    assert error_message == "Slack rejected JAWAB_SLACK_APP_TOKEN (invalid_auth)."


def test_the_manifest_enables_socket_mode_unless_a_url_is_given():
    assert json.loads(run_process(BIN_DIRECTORY / "jawab", "slack-manifest").stdout)["settings"]["socket_mode_enabled"]
    settings = json.loads(
        run_process(BIN_DIRECTORY / "jawab", "slack-manifest", "--url", "https://bot.example/").stdout
    )["settings"]
    assert not settings["socket_mode_enabled"]
    assert settings["interactivity"]["request_url"] == "https://bot.example/webhooks/slack/webhook"


def test_emoji_names_do_not_change_the_language(slack, direct):
    slack.exchange_message(direct, "Olá, bom dia")
    reply = slack.exchange_message(direct, "obrigado :slightly_smiling_face: :thanks-for-your-help:")
    assert reply["text"] == slack.exchange_message(direct, "obrigado")["text"]
    assert "nada" in reply["text"]


def test_erasing_a_customer_removes_their_direct_messages_and_threads(slack, direct, channel, shop_server):
    assert get_count(slack.exchange_message(direct, "count sheep, Ozymandias", user="UERASED")) == 1
    slack.exchange_message(channel, f"<@{slack.BOT_USER_ID}> count sheep, Ozymandias", user="UERASED")
    shop_server.workspace.run_command("erase", f"slack:{direct}::UERASED")
    assert b"Ozymandias" not in read_database_bytes(shop_server)
    assert b"UERASED" not in read_database_bytes(shop_server)
    assert get_count(slack.exchange_message(direct, "count sheep", user="UERASED")) == 1
