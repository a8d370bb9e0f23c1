"""Conversations through `jawab serve`, with the real Rasa agent, actions and database."""

import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import requests

from support import REST_WEBHOOK_PATH, Server, get_count, wait_until

DEEPLY_NESTED_BODY = '{"sender": "a", "message": "hi", "metadata": {"a": ' + "[" * 500 + "]" * 500 + "}}"


@pytest.mark.parametrize(
    ("message", "expected_answer", "expected_source"),
    [
        ("Olá, como eu mudo a senha do wifi?", "Minha rede > Wi-Fi", "Fonte: perguntas frequentes"),
        ("Здравствуйте! Как оплатить интернет картой?", "через СБП", "Источник: частые вопросы"),
        ("ما هي عاصمة المغرب؟", "الرباط", "المصدر: صفحة نموذجية"),
        ("how can I pay the bill", "by card or bank transfer", "Source: FAQ"),
    ],
)
def test_an_answer_includes_its_source_in_each_language(demo_server, message, expected_answer, expected_source):
    text = demo_server.start_conversation()(message)["text"]
    assert expected_answer in text
    assert text.splitlines()[-1].startswith(expected_source)
    assert ".csv" not in text


def test_a_short_message_keeps_the_language_and_a_sentence_changes_it(demo_server):
    send_message = demo_server.start_conversation()
    assert send_message("Добрый день")["text"].startswith("Здравствуйте")
    assert send_message("ok")["text"].startswith("Хорошо")
    assert send_message("I would like to talk to a human please")["text"].startswith("I have noted")
    assert send_message("ok")["text"].startswith("All right")


def test_the_example_intent_runs_its_action_and_accepts_its_buttons(demo_server):
    send_message = demo_server.start_conversation()
    assert "Северный» сейчас авария" in send_message("Есть ли сейчас авария в Северном районе?")["text"]
    buttons = send_message("Tem alguma queda de internet no meu bairro agora?")["buttons"]
    south_payload = next(button["payload"] for button in buttons if button["title"] == "Sul")
    assert send_message(south_payload)["text"] == "Não há interrupções na região Sul."


def test_a_suggestion_payload_is_valid_only_in_its_conversation(shop_server):
    send_message = shop_server.start_conversation()
    buttons = {button["title"]: button["payload"] for button in send_message("delivery")["buttons"]}
    assert send_message(buttons["How long does delivery take?"])["text"].startswith(
        "Delivery takes three days.\nSource"
    )
    assert "expired" in shop_server.start_conversation()(buttons["How much is delivery?"])["text"]


def test_a_follow_up_uses_only_its_own_conversations_context(shop_server):
    send_message = shop_server.start_conversation()
    send_message("How long does delivery take?")
    send_message("ok")
    assert send_message("is it expensive?")["text"].startswith("Delivery costs")
    assert not shop_server.start_conversation()("is it expensive?")["text"].startswith("Delivery")


def test_an_answer_is_neither_split_nor_interpolated(shop_server):
    send_message = shop_server.start_conversation()
    assert send_message("What are your opening hours?")["text"].startswith("We open at 9.\n\nWe close at 17.\nSource")
    assert "{colour} <b>bold</b>" in send_message("What does the sign say?")["text"]


@pytest.mark.parametrize("prefix", ["/", "  /", "//", "/ /", "\n/"])
def test_typed_text_cannot_forge_an_intent_or_a_slot(shop_server, prefix):
    send_message = shop_server.start_conversation()
    send_message("count sheep")
    assert "Delivery" not in send_message(prefix + 'ask_question{"plan": "gold"}')["text"]
    send_message(prefix + "session_start")
    action_state = json.loads(send_message("count sheep")["text"])
    assert (action_state["plan"], action_state["count"]) == (None, 2)


def test_a_custom_intent_named_restart_does_not_reset_the_conversation(shop_server):
    send_message = shop_server.start_conversation()
    send_message("count sheep")
    send_message("restart the spaceship")
    assert get_count(send_message("count sheep")) == 2


def test_a_failing_action_sends_the_apology_and_skips_the_rest_of_its_rule(shop_server):
    send_message = shop_server.start_conversation()
    assert send_message("сломай машину")["text"].startswith("Извините")
    assert "broken on purpose" in shop_server.log
    assert send_message("How much is delivery?")["text"].startswith("Delivery costs")


def test_a_form_requests_and_fills_its_slot(shop_server):
    send_message = shop_server.start_conversation()
    for _ in range(4):
        send_message("hello")
    assert send_message("paint the wall")["text"] == "Which colour?"
    assert send_message("teal")["text"] == "Painted teal."


def test_actions_get_a_bounded_event_window_with_earlier_slots_and_all_events_are_stored(shop, shop_server):
    send_message = shop_server.start_conversation("long")
    send_message("count sheep")
    for number in range(12):
        send_message(f"hello {number}")
    assert json.loads(send_message("count sheep")["text"]) == {"count": 2, "turns": 4, "plan": None, "torch": False}
    with closing(sqlite3.connect(shop.root / "state" / "jawab.sqlite")) as database:
        rows = database.execute("SELECT data FROM events WHERE conversation = 'rest:long' AND kind = 'user'").fetchall()
    assert [json.loads(data)["text"] for (data,) in rows][1:-1] == [f"hello {number}" for number in range(12)]


def test_a_turn_is_stored_after_the_client_disconnects(shop_server):
    with pytest.raises(requests.Timeout):
        shop_server.post_request(
            REST_WEBHOOK_PATH, json={"sender": "disconnecting", "message": "another sheep"}, timeout=0.25
        )
    assert get_count(shop_server.start_conversation("disconnecting")("count sheep")) == 2


def test_a_repeated_message_id_returns_the_stored_reply_without_a_new_turn(shop_server):
    body = {"sender": "retrying", "message": "count sheep"}
    replies = [
        shop_server.post_request(REST_WEBHOOK_PATH, json=body | {"message_id": message_id}).json()
        for message_id in (7, 8, 7)
    ]
    assert [get_count(reply) for (reply,) in replies] == [1, 2, 1]


def test_the_unauthenticated_stock_rest_channel_is_rejected(shop_copy):
    shop_copy.write_file("bot/credentials.yml", "rest:\n")
    assert "have no authentication" in shop_copy.run_expecting_error("serve", "--port", "0")


def test_concurrent_messages_of_one_sender_are_serialized(shop_server):
    send_message = shop_server.start_conversation()
    with ThreadPoolExecutor(8) as pool:
        counts = [get_count(reply) for reply in pool.map(send_message, ["count sheep"] * 16)]
    assert sorted(counts) == list(range(1, 17))


@pytest.mark.parametrize("token", ["", "wrong", "test-toke", "tést"])
def test_rest_requires_the_api_token(demo_server, token):
    assert demo_server.post_request(REST_WEBHOOK_PATH, token, json={"sender": "a", "message": "hi"}).status_code == 401


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[]",
        "{",
        '{"sender": "a"}',
        '{"message": "hi"}',
        '{"sender": "a", "message": "\\ud800"}',
        "[" * 9999,
        DEEPLY_NESTED_BODY,
    ],
)
def test_an_invalid_body_returns_400_with_the_reason(demo_server, body):
    response = demo_server.post_request(REST_WEBHOOK_PATH, data=body)
    assert response.status_code == 400
    assert "must" in response.json()["error"]


def test_an_oversized_message_or_body_is_rejected(demo_server):
    assert "4096" in demo_server.start_conversation()("why is it slow " * 400)["text"]
    assert demo_server.post_request(REST_WEBHOOK_PATH, data="x" * 300_000).status_code == 413


@pytest.mark.parametrize(
    "path", ["/model/train", "/status", "/domain", "/conversations/a/tracker", "/static/../web.py"]
)
def test_rasas_http_api_is_not_served(demo_server, path):
    assert requests.get(demo_server.url + path).status_code == 404


def test_the_server_listens_on_loopback_and_logs_no_library_output(demo_server):
    assert demo_server.url.startswith("http://127.0.0.1:")
    assert requests.get(f"{demo_server.url}/health").status_code == 200
    expected_prefixes = ("data/", "Pages: ", "The models are up to date", "Jawab is ready", "The console is at")
    assert [line for line in demo_server.log.splitlines() if not line.startswith(expected_prefixes)] == []


def test_a_port_in_use_is_named_in_the_error(shop):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        assert f"127.0.0.1:{port} (Address already in use)" in shop.run_expecting_error("serve", "--port", port)


def test_a_restart_keeps_conversations_and_serves_the_previous_models_until_training_succeeds(shop_copy):
    with Server(shop_copy, JAWAB_API_TOKEN="") as server:
        assert server.post_request(REST_WEBHOOK_PATH, json={"sender": "a", "message": "hi"}).status_code == 404
        token = server.post_request("/webhooks/web/conversations").json()["token"]
        server.post_request("/webhooks/web/messages", token, json={"text": "count sheep"})
        server.process.kill()

    shop_copy.write_file("data/faq/new.csv", "question,notes\nDo you sell gift cards?\n")
    with Server(shop_copy) as server:
        wait_until(lambda: "data/faq/new.csv, row 1: no answer column" in server.log)
        messages = server.post_request("/webhooks/web/messages", token, json={"text": "count sheep"}).json()["messages"]
        assert get_count(messages[-1]["text"][0]) == 2

        send_message = server.start_conversation()
        shop_copy.write_file(
            "data/faq/new.csv", "question,answer\nDo you sell gift cards?,Gift cards start at 10 euros.\n"
        )
        shop_copy.run_command("train")
        wait_until(lambda: send_message("Do you sell gift cards?")["text"].startswith("Gift cards start"), 20)
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert "ERROR" not in server.log
