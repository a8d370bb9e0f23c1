"""Fake Telegram and Slack API servers, which enforce the documented limits and return the documented errors."""

import asyncio
import hashlib
import hmac
import itertools
import json
import re
import threading
import time
from collections import defaultdict

import requests
from aiohttp import web

from support import find_free_port, wait_until

RATE_LIMIT_CALLS_PER_SECOND = 4
"""The call that reaches this count in one chat is rejected."""
SLACK_ACKNOWLEDGEMENT_TIMEOUT_SECONDS = 3

_id_sequence = itertools.count(1000)


class FakeServer:
    """An HTTP server on a background thread.

    `sent_messages` holds each chat's accepted messages, and `injected_faults` the error responses to its next calls.
    """

    def __init__(self):
        self.sent_messages = defaultdict(list)
        self.injected_faults = defaultdict(list)
        self.rejected_calls = []
        self._read_counts = defaultdict(int)
        self._recent_call_times = defaultdict(list)
        self.port = find_free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        app = web.Application()
        app.add_routes(self.get_routes())
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        self.run_coroutine(self._runner.setup())
        self.run_coroutine(web.TCPSite(self._runner, "127.0.0.1", self.port).start())
        return self

    def __exit__(self, *_):
        self.run_coroutine(self._runner.cleanup())
        self.loop.call_soon_threadsafe(self.loop.stop)

    def get_routes(self):
        raise NotImplementedError

    def run_coroutine(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(10)

    def wait_for_reply(self, chat_id):
        """Return the next unread message that the bot posts in `chat_id`."""
        wait_until(lambda: len(self.sent_messages[chat_id]) > self._read_counts[chat_id], 30)
        self._read_counts[chat_id] += 1
        return self.sent_messages[chat_id][self._read_counts[chat_id] - 1]

    def _exceeds_rate_limit(self, chat_id):
        """Record a call. Telegram and Slack allow a short burst, and then about one message per second in a chat."""
        now = time.monotonic()
        call_times = [call_time for call_time in self._recent_call_times[chat_id] if call_time > now - 1]
        if len(call_times) < RATE_LIMIT_CALLS_PER_SECOND:
            call_times.append(now)
        self._recent_call_times[chat_id] = call_times
        return len(call_times) == RATE_LIMIT_CALLS_PER_SECOND


class FakeTelegram(FakeServer):
    TOKEN = "4242:secret-telegram-token"
    BOT_USER = {"id": 4242, "is_bot": True, "username": "JawabBot"}  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.updates = []
        self.answered_query_ids = []
        self.webhook = None
        self.poll_source_ports = []
        self.environment = {"JAWAB_TELEGRAM_TOKEN": self.TOKEN, "JAWAB_TELEGRAM_URL": self.url}

    def get_routes(self):
        return [web.post("/bot{token}/{method}", self._handle_api_call)]

    def deliver_update(self, **content):
        update = {"update_id": next(_id_sequence), **content}
        self.updates.append(update)
        return update

    @staticmethod
    def build_message(chat_id, *, user=None, language="en", **content):
        """A negative `chat_id` denotes a group."""
        sender = {"id": user or chat_id, "is_bot": False, "language_code": language}
        chat_object = {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}
        return {
            "message_id": next(_id_sequence),
            "date": int(time.time()),
            "chat": chat_object,
            "from": sender,
            **content,
        }

    def exchange_message(self, chat_id, text, **options):
        self.deliver_update(message=self.build_message(chat_id, text=text, **options))
        return self.wait_for_reply(chat_id)

    def press_button(self, chat_id, data, *, user=None):
        inaccessible_message = {"message_id": 1, "date": 0, "chat": self.build_message(chat_id)["chat"]}
        self.deliver_update(
            callback_query={
                "id": str(next(_id_sequence)),
                "from": {"id": user or chat_id},
                "message": inaccessible_message,
                "data": data,
            }
        )
        return self.wait_for_reply(chat_id)

    async def _handle_api_call(self, request):
        if request.match_info["token"] != self.TOKEN:
            return self.build_error(401, "Unauthorized")
        if (method := request.match_info["method"]) == "getUpdates":
            self.poll_source_ports.append(request.transport.get_extra_info("peername")[1])
        result = await getattr(self, "_" + re.sub("[A-Z]", r"_\g<0>", method).lower())(**await request.json())
        return result if isinstance(result, web.Response) else web.json_response({"ok": True, "result": result})

    @staticmethod
    def build_error(code, description, **parameters):
        body = {"ok": False, "error_code": code, "description": description, "parameters": parameters}
        return web.json_response(body, status=code)

    async def _get_me(self):
        return self.BOT_USER

    async def _delete_webhook(self):
        self.webhook = None
        return True

    async def _set_webhook(self, url, secret_token, allowed_updates):
        if not url.startswith("https://") or not re.fullmatch(r"[\w-]{1,256}", secret_token):
            return self.build_error(400, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")
        self.webhook = url, secret_token
        return True

    async def _get_updates(self, timeout, allowed_updates, offset=0):
        if self.webhook:
            return self.build_error(409, "Conflict: can't use getUpdates method while webhook is active")
        if self.injected_faults["poll"]:
            return self.injected_faults["poll"].pop(0)
        for update in [update for update in self.updates if update["update_id"] < offset]:
            self.updates.remove(update)
        for _ in range(50):
            if not self.updates:
                await asyncio.sleep(0.01)
        return self.updates[:100]

    async def _answer_callback_query(self, callback_query_id):
        self.answered_query_ids.append(callback_query_id)
        return True

    async def _send_message(self, **parameters):
        chat_id = parameters["chat_id"]
        text_length = len(parameters["text"].encode("utf-16-le")) // 2
        buttons = [button for row in parameters.get("reply_markup", {}).get("inline_keyboard", []) for button in row]
        entities = parameters.get("entities", [])
        if self.injected_faults[chat_id]:
            return self.injected_faults[chat_id].pop(0)
        if self._exceeds_rate_limit(chat_id):
            return self.build_error(429, "Too Many Requests: retry after 1", retry_after=1)
        if any(not re.match(r"https?://\w+\.", entity["url"]) for entity in entities if "url" in entity):
            return self.build_error(400, "Bad Request: entity URL is invalid: Wrong HTTP URL")
        if not (
            parameters["text"].strip()
            and text_length <= 4096
            and all(1 <= len(button["callback_data"].encode()) <= 64 for button in buttons)
            and all(0 < entity["length"] <= text_length - entity["offset"] for entity in entities)
        ):
            self.rejected_calls.append(parameters)
            return self.build_error(400, "Bad Request")
        self.sent_messages[chat_id].append(
            parameters | {"buttons": {button["text"]: button["callback_data"] for button in buttons}}
        )
        return {"message_id": next(_id_sequence)}


class FakeSlack(FakeServer):
    TOKEN = "xoxb-secret-bot"
    APP_TOKEN = "xapp-secret-app"
    SIGNING_SECRET = "secret-for-signing"
    BOT_USER_ID = "UJAWAB"

    def __init__(self):
        super().__init__()
        self.sockets = []
        self.acknowledged_envelope_ids = set()
        self.environment = {
            "JAWAB_SLACK_BOT_TOKEN": self.TOKEN,
            "JAWAB_SLACK_APP_TOKEN": self.APP_TOKEN,
            "JAWAB_SLACK_SIGNING_SECRET": self.SIGNING_SECRET,
            "JAWAB_SLACK_URL": f"{self.url}/api",
        }

    def get_routes(self):
        return [web.post("/api/{method}", self._handle_api_call), web.get("/socket", self._handle_socket)]

    @staticmethod
    def build_event(channel_id, text, **fields):
        """Return a direct message event if `channel_id` starts with D, and otherwise a mention event."""
        type_fields = {"type": "message", "channel_type": "im"} if channel_id[0] == "D" else {"type": "app_mention"}
        event = type_fields | {
            "channel": channel_id,
            "user": f"U{channel_id}",
            "text": text,
            "ts": f"1700000000.{next(_id_sequence)}00",
        }
        return {"type": "event_callback", "event_id": f"Ev{next(_id_sequence)}", "event": event | fields}

    @staticmethod
    def build_button_press(channel_id, value, *, user=None, thread=None):
        return {
            "type": "block_actions",
            "channel": {"id": channel_id},
            "user": {"id": user or f"U{channel_id}"},
            "message": {"ts": "1.2"} | ({"thread_ts": thread} if thread else {}),
            "actions": [{"value": value, "action_ts": f"1700000001.{next(_id_sequence)}"}],
        }

    def deliver_payload(self, payload):
        """Send `payload` in Socket Mode, and wait for its acknowledgement as long as Slack does."""
        envelope = {"envelope_id": str(next(_id_sequence)), "payload": payload}
        envelope["type"] = "interactive" if payload["type"] == "block_actions" else "events_api"
        self.run_coroutine(wait_until(lambda: self.sockets)[-1].send_json(envelope))
        wait_until(
            lambda: envelope["envelope_id"] in self.acknowledged_envelope_ids, SLACK_ACKNOWLEDGEMENT_TIMEOUT_SECONDS
        )

    def exchange_message(self, channel_id, text, **fields):
        self.deliver_payload(self.build_event(channel_id, text, **fields))
        return self.wait_for_reply(channel_id)

    def post_payload(self, server, payload, *, secret=SIGNING_SECRET, age_seconds=0):
        """Send `payload` to `server` through the Events API, signed `age_seconds` ago."""
        is_button_press = payload["type"] == "block_actions"
        content = {"data": {"payload": json.dumps(payload)}} if is_button_press else {"json": payload}
        request = requests.Request("POST", f"{server.url}/webhooks/slack/webhook", **content).prepare()
        timestamp = str(int(time.time()) - age_seconds)
        body = request.body.encode() if is_button_press else request.body
        signature = hmac.new(secret.encode(), f"v0:{timestamp}:".encode() + body, hashlib.sha256).hexdigest()
        request.headers.update({"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={signature}"})
        with requests.Session() as session:
            return session.send(request, timeout=SLACK_ACKNOWLEDGEMENT_TIMEOUT_SECONDS)

    async def _handle_socket(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"type": "hello"})
        self.sockets.append(socket)
        async for message in socket:
            self.acknowledged_envelope_ids.add(message.json()["envelope_id"])
        return socket

    async def _handle_api_call(self, request):
        method = request.match_info["method"]
        token = self.APP_TOKEN if method == "apps.connections.open" else self.TOKEN
        if request.headers["Authorization"] != f"Bearer {token}":
            return web.json_response({"ok": False, "error": "invalid_auth"})
        if method != "chat.postMessage":
            return web.json_response(
                {"ok": True, "user_id": self.BOT_USER_ID, "url": f"ws://127.0.0.1:{self.port}/socket"}
            )
        parameters = await request.json()
        channel_id = parameters["channel"]
        blocks = parameters["blocks"]
        buttons = [button for block in blocks if block["type"] == "actions" for button in block["elements"]]
        elements = blocks[0]["elements"][0]["elements"]
        if self.injected_faults[channel_id]:
            return self.injected_faults[channel_id].pop(0)
        if self._exceeds_rate_limit(channel_id):
            return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers={"Retry-After": "1"})
        if not (
            len(blocks) <= 50
            and all(len(block["elements"]) <= 25 for block in blocks)
            and all(0 < len(button["text"]["text"]) <= 75 and len(button["value"]) <= 2000 for button in buttons)
            and len({button["action_id"] for button in buttons}) == len(buttons)
            and all(element["text"] and element["type"] in ("text", "link") for element in elements)
            and sum(len(element["text"]) for element in elements) <= 3000
            and not re.search("[<>]", parameters["text"])  # Slack would parse it as a mention or a link
        ):
            self.rejected_calls.append(parameters)
            return web.json_response({"ok": False, "error": "invalid_blocks"})
        value_by_title = {button["text"]["text"]: button["value"] for button in buttons}
        self.sent_messages[channel_id].append(parameters | {"elements": elements, "buttons": value_by_title})
        return web.json_response({"ok": True, "ts": f"1700000002.{next(_id_sequence)}"})
