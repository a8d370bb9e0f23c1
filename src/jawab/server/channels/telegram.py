"""The Telegram channel. It receives Bot API updates by long polling or through a webhook."""

import asyncio
import contextlib
import hashlib
import hmac
import json
import logging
import re
import time
import zlib
from functools import cached_property, partial
from typing import Any

import aiohttp
from sanic import Blueprint, HTTPResponse, Request, response
from sanic.exceptions import Forbidden, ServiceUnavailable

from jawab.core.errors import JawabError
from jawab.core.languages import parse_language_tag
from jawab.core.progress import console
from jawab.ingestion.chat_logs.app_text import extract_rich_message_text
from jawab.server.channels.chat_app import Address, ChatAppChannel, PermanentApiError, TransientApiError
from jawab.server.request_parsing import parse_json_object
from jawab.services.dialogue.markup import Span
from jawab.services.dialogue.outgoing import OutgoingMessage
from jawab.services.dialogue.turn_service import IncomingMessage, TurnService
from jawab.storage.delivery_queue import DeliveryQueue
from jawab.storage.outages import detect_outage

LONG_POLL_TIMEOUT_SECONDS = 30
REQUEST_TIMEOUT_SECONDS = LONG_POLL_TIMEOUT_SECONDS + 15
POLL_RETRY_SECONDS = 10
EMPTY_POLL_DELAY_SECONDS = 0.05
"""Prevents a busy loop behind a proxy that ends long polls early."""
MIN_BACKLOG_AGE_SECONDS = 60
UPDATE_TYPES = ["message", "edited_message", "callback_query"]
RESPONSE_NAME_BY_COMMAND = {"start": "greet", "help": "about", "ask": "greet"}
"""The built-in response to each command when no question follows it."""
MEDIA_FIELDS = {"sticker", "photo", "voice", "video", "video_note", "audio", "animation", "document", "contact",
                "location", "poll", "dice", "story", "rich_message"}  # fmt: skip


class _BotApiError(PermanentApiError):
    def __init__(self, body: dict[str, Any]) -> None:
        super().__init__(body.get("description"))
        self.code = body.get("error_code")
        self.parameters = body.get("parameters") or {}


class TelegramChannel(ChatAppChannel):
    name = "telegram"
    max_message_length = 4096

    def __init__(
        self, turns: TurnService, queue: DeliveryQueue, *, token: str, api_url: str, webhook_base_url: str | None
    ) -> None:
        """`webhook_base_url` is this server's public URL. If it is None, updates are received by long polling."""
        if not re.fullmatch(r"[\w:-]+", token, re.ASCII):
            raise JawabError("JAWAB_TELEGRAM_TOKEN must be a token from @BotFather, in the format 123456:ABC-def.")
        bot_id = token.partition(":")[0] if ":" in token else ""
        super().__init__(turns, queue, account=f"{bot_id}:")
        self._bot_api_url = f"{api_url}/bot{token}"
        self._webhook_base_url = webhook_base_url
        self._webhook_secret = hashlib.sha256(f"webhook {token}".encode()).hexdigest()
        self._bot_user: dict[str, Any] = {}
        self._callback_tasks: set[asyncio.Task[None]] = set()

    def register_routes(self, blueprint: Blueprint) -> None:
        blueprint.add_route(self._receive_webhook_request, "/webhook", ["POST"])

    async def receive_messages(self) -> None:
        try:
            self._bot_user = await self.retry_with_backoff(partial(self._call_api, "getMe"))
            await self.retry_with_backoff(self._configure_webhook)
        except _BotApiError as error:
            variable_name = "JAWAB_TELEGRAM_WEBHOOK" if self._bot_user else "JAWAB_TELEGRAM_TOKEN"
            raise JawabError(f"Telegram rejected {variable_name} ({error}).") from None
        console.print(f"Telegram is ready. Chat at https://t.me/{self._bot_user.get('username')}")
        if self._webhook_base_url:
            await asyncio.Event().wait()
        else:
            await self._turns.coordinator.run_as_leader(self.id_prefix, self._poll_updates)

    async def send_message(self, address: Address, message: OutgoingMessage) -> None:
        parameters = address | _serialize_spans(message.text) | {"link_preview_options": {"is_disabled": True}}
        if message.buttons:
            rows = [[{"text": button.title, "callback_data": button.token}] for button in message.buttons]
            parameters["reply_markup"] = {"inline_keyboard": rows}
        try:
            await self._call_api("sendMessage", **parameters)
        except _BotApiError as error:
            if (new_chat_id := error.parameters.get("migrate_to_chat_id")) and new_chat_id != address["chat_id"]:
                await self.send_message({"chat_id": new_chat_id}, message)
            elif error.code == 400 and "entities" in parameters:  # one invalid link rejects the whole message
                plain_message = OutgoingMessage(
                    [Span(span.text_with_url) for span in message.text], [], message.buttons
                )
                for part in plain_message.split_into_parts(self.max_message_length):
                    await self.send_message(address, part)
            elif error.code != 403:  # 403 means that the customer has blocked the bot, which is not a fault
                raise

    async def close(self) -> None:
        await self._session.close()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=REQUEST_TIMEOUT_SECONDS), trust_env=True)

    async def _call_api(self, method: str, **parameters: Any) -> Any:
        try:
            async with self._session.post(f"{self._bot_api_url}/{method}", json=parameters) as http_response:
                body = json.loads(await http_response.read())
        except (TimeoutError, aiohttp.ClientError, ValueError) as error:
            raise TransientApiError(str(error) or "the request timed out") from None
        if body.get("ok"):
            return body.get("result")
        api_error = _BotApiError(body)
        is_token_revoked = api_error.code == 401 and self._bot_user  # replies stay queued until a restart replaces it
        if api_error.code in (409, 429) or http_response.status >= 500 or is_token_revoked:
            raise TransientApiError(api_error, retry_after=api_error.parameters.get("retry_after"))
        raise api_error

    async def _configure_webhook(self) -> None:
        if self._webhook_base_url:
            url = f"{self._webhook_base_url}{self.url_prefix}/webhook"
            await self._call_api("setWebhook", url=url, secret_token=self._webhook_secret, allowed_updates=UPDATE_TYPES)
        else:
            await self._call_api("deleteWebhook")

    async def _receive_webhook_request(self, request: Request) -> HTTPResponse:
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (self._webhook_base_url and secret.isascii() and hmac.compare_digest(secret, self._webhook_secret)):
            raise Forbidden("The X-Telegram-Bot-Api-Secret-Token header is missing or invalid.")
        if not self._bot_user:
            raise ServiceUnavailable("Jawab is still starting.")
        await asyncio.shield(self._receive_update(parse_json_object(request)))
        return response.json({})

    async def _poll_updates(self) -> None:
        get_updates = partial(
            self._call_api, "getUpdates", timeout=LONG_POLL_TIMEOUT_SECONDS, allowed_updates=UPDATE_TYPES
        )
        offset_parameter: dict[str, int] = {}
        while True:
            try:
                updates = await self.retry_with_backoff(partial(get_updates, **offset_parameter))
                for update in updates:
                    await self._receive_update(update)
            except Exception as error:  # Telegram redelivers the updates until an offset acknowledges them
                cause = error if isinstance(error, _BotApiError) else detect_outage(error) or type(error).__name__
                logging.error("Receiving Telegram updates failed; retrying in %d s. %s", POLL_RETRY_SECONDS, cause)
                await asyncio.sleep(POLL_RETRY_SECONDS)
                continue
            # An offset is sent only to acknowledge updates, because `update_id` may decrease after an idle week.
            offset_parameter = {"offset": updates[-1]["update_id"] + 1} if updates else {}
            await asyncio.sleep(0 if updates else EMPTY_POLL_DELAY_SECONDS)

    async def _receive_update(self, update: dict[str, Any]) -> None:
        try:
            await self._dispatch_update(update)
        except KeyError, TypeError, AttributeError:  # an unacknowledged update would block all later ones
            logging.exception("Skipped a Telegram update with an unknown structure.")

    async def _dispatch_update(self, update: dict[str, Any]) -> None:
        update_key = f"{self.id_prefix}{update.get('update_id')}"
        if query := update.get("callback_query"):
            if message := query.get("message"):
                await self._enqueue_content(message, query.get("from"), id=update_key, button=str(query.get("data")))
            self._callback_tasks.add(task := asyncio.create_task(self._answer_callback_query(query.get("id"))))
            task.add_done_callback(self._callback_tasks.discard)
        elif message := update.get("message") or update.get("edited_message"):
            await self._receive_message(message, update_key=update_key, is_edit="edited_message" in update)

    async def _receive_message(self, message: dict[str, Any], *, update_key: str, is_edit: bool) -> None:
        """Enqueue `message` under the deduplication key that suits it.

        Telegram may report an edit although the text is unchanged, and it sends each item of an album as a message.
        """
        if not (content := self._extract_content(message)):
            return
        text = content.get("text")
        text_checksum = zlib.crc32(str(text).encode())
        text_key = f"{self.id_prefix}{message['chat']['id']} {message.get('message_id')} {text_checksum}"
        album_id = message.get("media_group_id")
        album_key = album_id and f"{self.id_prefix}album {album_id}"
        if is_edit:
            message_key = text_key
        elif album_key and not text:
            message_key = album_key
        else:
            message_key = update_key
        if text or not is_edit:
            author = message.get("sender_chat") or message.get("from")
            await self._enqueue_content(message, author, id=message_key, **content)
        for other_key in filter(None, {text_key, album_key} - {message_key}):
            await self.record_deduplication_key(other_key)

    def _extract_content(self, message: dict[str, Any]) -> dict[str, Any]:
        """Return the `text` or `response` field of IncomingMessage, or nothing unless a person addresses the bot."""
        is_from_bot = message.get("from", {}).get("is_bot") and "sender_chat" not in message
        if message.get("is_automatic_forward") or is_from_bot:
            return {}
        username = self._bot_user.get("username", "")
        text = message.get("text") or message.get("caption") or extract_rich_message_text(message.get("rich_message"))
        quoted_message = message.get("reply_to_message") or {}
        is_addressed_to_bot = message.get("chat", {}).get("type") == "private" or (
            "from" in quoted_message and quoted_message["from"].get("id") == self._bot_user.get("id")
        )
        if command_match := re.match(r"/(?P<name>[a-z0-9_]+)(?:@(?P<bot>\w+))?(?:\s+|$)", text, re.IGNORECASE):
            if command_match["bot"] and command_match["bot"].lower() != username.lower():
                return {}
            if (command_name := command_match["name"].lower()) in RESPONSE_NAME_BY_COMMAND:
                question = text[command_match.end() :]
                if question and command_name != "start":  # the argument of /start comes from a deep link
                    return {"text": question}
                return {"response": RESPONSE_NAME_BY_COMMAND[command_name]}
        mention_count = 0
        if username:
            text, mention_count = re.subn(rf"(?<![\w/])@{re.escape(username)}\b[,:]?", "", text, flags=re.IGNORECASE)
        if not (is_addressed_to_bot or mention_count):
            return {}
        if text.strip():
            return {"text": text.strip()}
        if MEDIA_FIELDS & message.keys():
            return {"response": "media"}
        return {"response": "greet"} if mention_count else {}

    async def _enqueue_content(self, message: dict[str, Any], user: dict[str, Any] | None, **content: Any) -> None:
        """Enqueue the IncomingMessage with the fields in `content`, from `user` in the chat of `message`."""
        chat = message["chat"]
        user = user or {}
        address: Address = {"chat_id": chat["id"]}
        if message.get("is_topic_message"):
            address["message_thread_id"] = message["message_thread_id"]
        conversation_id = f"{self.id_prefix}{chat['id']}:{address.get('message_thread_id', '')}:{user.get('id', '')}"
        if chat.get("type") != "private" and "message_id" in message:
            address["reply_parameters"] = {"message_id": message["message_id"], "allow_sending_without_reply": True}
        rate_limit_key = f"{self.id_prefix}{user.get('id', chat['id'])}"
        sent_at = message.get("date", time.time())
        if "button" not in content and time.time() - sent_at > MIN_BACKLOG_AGE_SECONDS:
            rate_limit_key += f" at {sent_at // 60}"  # a backlog is rate limited by the minute in which it was sent
        locale = parse_language_tag(user.get("language_code"))
        incoming = IncomingMessage(conversation=conversation_id, sender=rate_limit_key, locale=locale, **content)
        await self.enqueue_message(incoming, address)

    async def _answer_callback_query(self, query_id: str) -> None:
        """Stop the pressed button's progress indicator. Errors are ignored, since it also stops on a timeout."""
        with contextlib.suppress(TransientApiError, PermanentApiError):
            await self._call_api("answerCallbackQuery", callback_query_id=query_id)


def _serialize_spans(spans: list[Span]) -> dict[str, Any]:
    """Return sendMessage's `text` and `entities`. Styles are sent as entities, so the text needs no escaping."""
    entities: list[dict[str, Any]] = []
    offset = 0
    for span in spans:
        length = len(span.text.encode("utf-16-le")) // 2
        text_range = {"offset": offset, "length": length}
        styles = ["code"] if span.code else [style for style in ("bold", "italic") if getattr(span, style)]
        entities += [text_range | {"type": style} for style in styles]
        if span.url and span.url != span.text:  # Telegram links a literal URL automatically
            entities.append(text_range | {"type": "text_link", "url": span.url})
        offset += length
    return {"text": "".join(span.text for span in spans)} | ({"entities": entities} if entities else {})
