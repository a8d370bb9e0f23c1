"""The Telegram channel of a real server, against a fake Bot API. Each test uses a separate chat."""

import itertools
import json

import pytest
import requests
from aiohttp import web

from support import Server, get_count, wait_until
from support.console import execute_sql, read_database_bytes
from support.fake_servers import FakeTelegram

_chat_ids = itertools.count(1)
DELIVERY_REPLY = "Delivery costs 5 euros.\n\nSource: FAQ, “How much is delivery?”"


@pytest.fixture
def chat(shop_server, telegram):
    yield next(_chat_ids)
    assert telegram.rejected_calls == []


def test_a_question_is_answered_with_its_source(telegram, chat):
    reply = telegram.exchange_message(chat, "How much is delivery?")
    assert reply["text"] == DELIVERY_REPLY
    assert reply["entities"] == [{"type": "italic", "offset": 25, "length": 36}]
    assert "parse_mode" not in reply


@pytest.mark.parametrize(
    ("content", "language", "expected"),
    [
        ({"text": "/start"}, "ru", "Здравствуйте!"),
        ({"text": "/start campaign_7"}, "pt-br", "Olá!"),
        ({"text": "/help@jawabbot"}, "ar", "أنا مساعد آلي"),
        ({"text": "ok"}, "ru", "Хорошо"),
        ({"sticker": {"file_id": "a"}}, "de", "Sorry, I can only read text"),
        ({"voice": {"file_id": "a"}}, "ru", "Извините, я понимаю только текст"),
        ({"photo": [{"file_id": "a"}], "caption": "How much is delivery?"}, "ru", "Delivery costs"),
    ],
)
def test_commands_and_media_get_a_reply_in_the_customers_language(telegram, chat, content, language, expected):
    telegram.deliver_update(message=telegram.build_message(chat, language=language, **content))
    assert telegram.wait_for_reply(chat)["text"].startswith(expected)


def test_an_album_gets_one_reply_in_the_conversations_language(telegram, chat):
    telegram.exchange_message(chat, "Здравствуйте")
    for _ in range(3):
        telegram.deliver_update(message=telegram.build_message(chat, photo=[{}], media_group_id="77"))
    assert telegram.wait_for_reply(chat)["text"].startswith("Извините")
    for caption in ({"caption": "count sheep"}, {}):
        telegram.deliver_update(message=telegram.build_message(chat, photo=[{}], media_group_id="78", **caption))
    assert get_count(telegram.wait_for_reply(chat)) == 1
    assert telegram.exchange_message(chat, "How much is delivery?")["text"] == DELIVERY_REPLY


def test_updates_without_a_customer_message_are_ignored(telegram, chat, shop_server):
    message = telegram.build_message(chat)
    telegram.deliver_update(my_chat_member={"chat": message["chat"]})
    telegram.deliver_update(channel_post=message | {"text": "hi"})
    telegram.deliver_update(callback_query={"id": "1", "from": {"id": chat}, "inline_message_id": "x"})
    telegram.deliver_update(message=message | {"pinned_message": {}})
    telegram.deliver_update(message={"message_id": 1, "chat": message["chat"]})
    telegram.deliver_update(message=message | {"text": "hi", "from": {"id": 9, "is_bot": True}})
    telegram.deliver_update(edited_message=message | {"location": {}})
    telegram.deliver_update(message={"text": "/start"})
    assert telegram.exchange_message(chat, "How much is delivery?")["text"] == DELIVERY_REPLY
    assert "Receiving Telegram updates failed" not in shop_server.log


def test_an_edit_is_answered_only_if_it_changes_the_text(telegram, chat):
    message = telegram.build_message(chat, text="count sheep")
    telegram.deliver_update(message=message)
    for text in ("count sheep", "count the sheep", "count the sheep"):
        telegram.deliver_update(edited_message=message | {"text": text})
    assert [get_count(telegram.wait_for_reply(chat)) for _ in range(2)] == [1, 2]
    assert telegram.exchange_message(chat, "How much is delivery?")["text"] == DELIVERY_REPLY


def test_group_messages_must_address_the_bot_and_conversations_are_per_user_and_topic(telegram, chat):
    group_id = -chat
    first_user = next(_chat_ids)
    second_user = next(_chat_ids)
    for text in ("count sheep", "/help@OtherBot", "@JawabBotFan hello", "write to help@jawabbot.example"):
        telegram.deliver_update(message=telegram.build_message(group_id, user=first_user, text=text))
    reply = telegram.exchange_message(group_id, "@jawabbot, count sheep", user=first_user, message_thread_id=5)
    assert get_count(reply) == 1
    assert "reply_parameters" in reply
    assert "message_thread_id" not in reply
    assert (
        get_count(
            telegram.exchange_message(
                group_id, "count sheep", user=first_user, reply_to_message={"from": telegram.BOT_USER}
            )
        )
        == 2
    )
    assert get_count(telegram.exchange_message(group_id, "/ask@JawabBot count sheep", user=second_user)) == 1
    reply = telegram.exchange_message(
        group_id, "/ask count sheep", user=first_user, message_thread_id=7, is_topic_message=True
    )
    assert (get_count(reply), reply["message_thread_id"]) == (1, 7)


def test_a_button_is_valid_once_and_only_for_its_recipient(telegram, chat):
    group_id = -chat
    first_user = next(_chat_ids)
    second_user = next(_chat_ids)
    russian_token, arabic_token = telegram.exchange_message(group_id, "/ask show me the menu", user=first_user)[
        "buttons"
    ].values()
    telegram.exchange_message(group_id, "/ask show me the menu", user=second_user)
    assert "expired" in telegram.press_button(group_id, arabic_token, user=second_user)["text"]
    assert "expired" in telegram.press_button(group_id, '/count_sheep{"plan": "free"}', user=first_user)["text"]
    assert (
        json.loads(telegram.press_button(group_id, arabic_token, user=first_user)["text"])["plan"]
        == "الخطة الذهبية للعائلات والشركات"
    )
    assert "expired" in telegram.press_button(group_id, russian_token, user=first_user)["text"]
    wait_until(lambda: len(telegram.answered_query_ids) >= 4, 5)


def test_suggestion_buttons_stay_valid_after_a_press(telegram, chat):
    buttons = telegram.exchange_message(chat, "delivery")["buttons"]
    assert telegram.press_button(chat, buttons["How much is delivery?"])["text"] == DELIVERY_REPLY
    assert "three days" in telegram.press_button(chat, buttons["How long does delivery take?"])["text"]


def test_a_long_message_is_split_with_its_styles_and_rejected_links_are_sent_as_text(telegram, chat, shop_server):
    telegram.exchange_message(chat, "hello")
    long_text = "😀 **مرحبا** бесконечный текст. " * 400
    shop_server.push_message(f"telegram:4242:{chat}::{chat}", long_text)
    parts = [telegram.wait_for_reply(chat) for _ in range(3)]
    assert "".join(part["text"] for part in parts).split() == long_text.replace("**", "").split()
    encoded_text = parts[1]["text"].encode("utf-16-le")
    bold_texts = {
        encoded_text[2 * entity["offset"] :][: 2 * entity["length"]].decode("utf-16-le")
        for entity in parts[1]["entities"]
    }
    assert bold_texts == {"مرحبا"}
    shop_server.push_message(
        f"telegram:4242:{chat}::{chat}", "[Write](mailto:a@shop.example) or see [this](http://intranet/a)"
    )
    assert telegram.wait_for_reply(chat)["text"] == "Write (a@shop.example) or see this (http://intranet/a)"


def test_a_reminder_is_delivered_to_the_chat(telegram, chat):
    telegram.deliver_update(message=telegram.build_message(chat, text="remind me later"))
    assert telegram.wait_for_reply(chat)["text"] == "Here is your reminder."


def test_a_burst_is_answered_in_order_with_one_rate_limit_notice(telegram, chat):
    for _ in range(12):
        telegram.deliver_update(message=telegram.build_message(chat, text="count sheep"))
    assert [get_count(telegram.wait_for_reply(chat)) for _ in range(8)] == list(range(1, 9))
    assert "wait a minute" in telegram.wait_for_reply(chat)["text"]
    assert telegram.exchange_message(next(_chat_ids), "How much is delivery?")["text"] == DELIVERY_REPLY
    assert len(telegram.sent_messages[chat]) == 9


def test_a_backlog_does_not_exceed_the_rate_limit(telegram, chat):
    for minute in range(9):
        telegram.deliver_update(
            message=telegram.build_message(chat, text="count sheep", date=1_700_000_000 + 60 * minute)
        )
    assert [get_count(telegram.wait_for_reply(chat)) for _ in range(9)][-1] == 9


def test_delivery_continues_after_api_errors_and_the_token_is_not_logged(telegram, chat, shop_server):
    telegram.injected_faults["poll"] += [web.Response(status=502, text="<html>")]
    telegram.injected_faults[chat] += [
        telegram.build_error(429, "Slow down", retry_after=1),
        telegram.build_error(500, telegram.TOKEN),
    ]
    assert telegram.exchange_message(chat, "How much is delivery?")["text"] == DELIVERY_REPLY
    assert "Telegram is unavailable" in shop_server.log
    assert telegram.TOKEN not in shop_server.log

    telegram.injected_faults[chat] += [telegram.build_error(403, "Forbidden: bot was blocked by the user")]
    telegram.deliver_update(message=telegram.build_message(chat, text="hello"))
    assert telegram.exchange_message(chat, "How much is delivery?")["text"] == DELIVERY_REPLY

    telegram.injected_faults[-chat] += [telegram.build_error(400, "Group upgraded", migrate_to_chat_id=-100_500)]
    telegram.deliver_update(message=telegram.build_message(-chat, user=chat, text="/ask How much is delivery?"))
    assert telegram.wait_for_reply(-100_500)["text"] == DELIVERY_REPLY


def test_a_webhook_requires_its_secret_and_sigkill_neither_loses_nor_repeats_a_reply(shop_copy):
    def post_update(server, update, secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        return requests.post(f"{server.url}/webhooks/telegram/webhook", json=update, headers=headers).status_code

    with FakeTelegram() as telegram:
        updates = [telegram.deliver_update(message=telegram.build_message(1, text="count sheep")) for _ in range(4)]
        with Server(shop_copy, **telegram.environment, JAWAB_TELEGRAM_WEBHOOK="https://bot.example/") as server:
            url, secret = wait_until(lambda: telegram.webhook)
            assert url == "https://bot.example/webhooks/telegram/webhook"
            assert [
                post_update(server, updates[0], header_value) for header_value in ("", "wrong", secret, secret)
            ] == [403, 403, 200, 200]
            assert get_count(telegram.wait_for_reply(1)) == 1
            # The second reply stays in the outbox, and the third message stays in the queue.
            telegram.injected_faults[1] += [telegram.build_error(429, "Slow down", retry_after=600)]
            assert [post_update(server, update, secret) for update in updates[1:3]] == [200, 200]
            wait_until(lambda: not telegram.injected_faults[1])
            server.process.kill()

        with Server(shop_copy, **telegram.environment):  # polling redelivers all four updates
            assert [get_count(telegram.wait_for_reply(1)) for _ in range(3)] == [2, 3, 4]
            wait_until(lambda: not telegram.updates)
            assert len(telegram.sent_messages[1]) == 4


def test_an_invalid_token_is_reported_by_variable_name_and_not_printed(shop_copy, telegram):
    environment = telegram.environment | {"JAWAB_TELEGRAM_TOKEN": "1:mistyped"}
    error_message = shop_copy.run_expecting_error("serve", "--port", "0", **environment)
    assert error_message == "Telegram rejected JAWAB_TELEGRAM_TOKEN (Unauthorized)."


def test_a_rich_message_is_answered(telegram, chat):
    paragraph = {"type": "paragraph", "text": ["How much is ", {"type": "bold", "text": "delivery"}, "?"]}
    telegram.deliver_update(message=telegram.build_message(chat, rich_message={"blocks": [paragraph]}))
    assert telegram.wait_for_reply(chat)["text"] == DELIVERY_REPLY


def test_an_erased_customer_leaves_nothing_and_can_write_again(telegram, chat, shop_server):
    assert get_count(telegram.exchange_message(chat, "count sheep, Zebulon")) == 1
    query = "SELECT conversation FROM events WHERE data LIKE '%Zebulon%' AND conversation LIKE 'telegram:%'"
    conversation_id = execute_sql(shop_server, query)[0][0]
    shop_server.workspace.run_command("erase", conversation_id)
    assert b"count sheep, Zebulon" not in read_database_bytes(shop_server)
    assert conversation_id.encode() not in read_database_bytes(shop_server)
    assert get_count(telegram.exchange_message(chat, "count sheep")) == 1
