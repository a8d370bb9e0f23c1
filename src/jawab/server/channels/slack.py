"""The Slack channel, on slack_sdk. It receives events in Socket Mode or through the Events API."""

import asyncio
import json
import re
from collections.abc import Awaitable
from functools import cached_property
from itertools import batched
from typing import Any

import aiohttp
from sanic import Blueprint, HTTPResponse, Request, response
from sanic.exceptions import Forbidden
from slack_sdk.errors import SlackApiError
from slack_sdk.signature import SignatureVerifier
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.async_client import AsyncBaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.socket_mode.response import SocketModeResponse
from slack_sdk.web.async_client import AsyncWebClient

from jawab.core.errors import JawabError
from jawab.core.progress import console
from jawab.ingestion.chat_logs.app_text import replace_emoji_names
from jawab.server.channels.chat_app import Address, ChatAppChannel, PermanentApiError, TransientApiError
from jawab.server.request_parsing import parse_json_object
from jawab.services.dialogue.markup import Span, split_spans
from jawab.services.dialogue.outgoing import OutgoingMessage
from jawab.services.dialogue.turn_service import IncomingMessage, TurnService
from jawab.storage.delivery_queue import DeliveryQueue

MAX_BUTTON_TITLE_LENGTH = 75
MAX_BUTTONS_PER_BLOCK = 25
REQUEST_TIMEOUT_SECONDS = 30
SOCKET_CHECK_INTERVAL_SECONDS = 3
TRANSIENT_ERROR_CODES = (
    "ratelimited",
    "rate_limited",
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
)
REVOKED_TOKEN_ERROR_CODES = ("invalid_auth", "token_revoked", "token_expired", "account_inactive")
"""A reply that fails with one of these stays queued until a restart replaces the token."""
ESCAPE_BY_CHARACTER = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


class SlackChannel(ChatAppChannel):
    name = "slack"
    max_message_length = 3000

    def __init__(
        self,
        turns: TurnService,
        queue: DeliveryQueue,
        *,
        token: str,
        api_url: str,
        app_token: str | None,
        signing_secret: str | None,
    ) -> None:
        """`app_token` enables Socket Mode, and `signing_secret` enables the Events API."""
        super().__init__(turns, queue, account="")
        self._bot_token = token
        self._app_token = app_token
        self._api_url = f"{api_url}/"
        self._signature_verifier = SignatureVerifier(signing_secret) if signing_secret else None
        self._socket_client: SocketModeClient | None = None
        self._bot_user_id = ""

    def register_routes(self, blueprint: Blueprint) -> None:
        blueprint.add_route(self._receive_webhook_request, "/webhook", ["POST"])

    async def receive_messages(self) -> None:
        try:
            identity = await self.retry_with_backoff(lambda: _translate_errors(self._web_client.auth_test()))
            self._bot_user_id = identity["user_id"]
            if self._app_token:
                self._socket_client = await self._create_socket_client(self._app_token)
        except PermanentApiError as error:
            variable_name = "JAWAB_SLACK_APP_TOKEN" if self._bot_user_id else "JAWAB_SLACK_BOT_TOKEN"
            raise JawabError(f"Slack rejected {variable_name} ({error}).") from None
        await asyncio.gather(self._connect_socket(), self._discard_failed_socket_urls())

    async def send_message(self, address: Address, message: OutgoingMessage) -> None:
        # Slack parses no mentions or markup in a rich text block. `text` is shown only in notifications.
        section = {"type": "rich_text_section", "elements": [_serialize_span(span) for span in message.text]}
        blocks: list[dict[str, Any]] = [{"type": "rich_text", "elements": [section]}]
        buttons = [
            {"type": "button", "text": _build_label(button.title), "value": button.token, "action_id": button.token}
            for button in message.buttons
        ]
        for batch in batched(buttons, MAX_BUTTONS_PER_BLOCK, strict=False):
            blocks.append({"type": "actions", "elements": list(batch)})
        text = "".join(span.text for span in message.text).translate(str.maketrans(ESCAPE_BY_CHARACTER))
        api_call = self._web_client.chat_postMessage(
            text=text, blocks=blocks, mrkdwn=False, unfurl_links=False, unfurl_media=False, **address
        )
        await _translate_errors(api_call, transient_codes=TRANSIENT_ERROR_CODES + REVOKED_TOKEN_ERROR_CODES)

    async def close(self) -> None:
        if self._socket_client:
            await self._socket_client.close()
        await self._session.close()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=REQUEST_TIMEOUT_SECONDS))

    @cached_property
    def _web_client(self) -> AsyncWebClient:
        return AsyncWebClient(self._bot_token, base_url=self._api_url, session=self._session)

    async def _create_socket_client(self, app_token: str) -> SocketModeClient:
        # SocketModeClient would request the URL itself, but it retries indefinitely even if `app_token` is invalid.
        connection = await self.retry_with_backoff(
            lambda: _translate_errors(self._web_client.apps_connections_open(app_token=app_token))
        )
        socket_client = SocketModeClient(app_token, web_client=self._web_client)
        socket_client.wss_uri = connection["url"]
        socket_client.socket_mode_request_listeners.append(self._receive_socket_request)
        return socket_client

    async def _connect_socket(self) -> None:
        if self._socket_client:
            await self._socket_client.connect()
        console.print("Slack is ready.")

    async def _discard_failed_socket_urls(self) -> None:
        """Make SocketModeClient request a new URL while disconnected. It would retry an expired one indefinitely."""
        while True:
            await asyncio.sleep(SOCKET_CHECK_INTERVAL_SECONDS)
            if self._socket_client and not await self._socket_client.is_connected():
                self._socket_client.wss_uri = None

    async def _receive_webhook_request(self, request: Request) -> HTTPResponse:
        if not self._has_valid_signature(request):
            raise Forbidden("The X-Slack-Signature header is missing, invalid or expired.")
        if request.content_type.startswith("application/x-www-form-urlencoded"):  # a button press
            payload = json.loads((request.form and request.form.get("payload")) or "{}")
        else:
            payload = parse_json_object(request)
        if payload.get("type") == "url_verification":
            return response.json({"challenge": payload.get("challenge")})
        await asyncio.shield(self._receive_payload(payload))
        return response.text("")

    def _has_valid_signature(self, request: Request) -> bool:
        verifier = self._signature_verifier
        try:
            return bool(verifier and verifier.is_valid_request(request.body, request.headers))
        except ValueError, TypeError, OverflowError:  # a malformed timestamp, or a body that is not UTF-8
            return False

    async def _receive_socket_request(self, client: AsyncBaseSocketModeClient, request: SocketModeRequest) -> None:
        await self._receive_payload(request.payload)
        await client.send_socket_mode_response(SocketModeResponse(request.envelope_id))

    async def _receive_payload(self, payload: dict[str, Any]) -> None:
        if payload.get("type") == "block_actions" and payload.get("channel"):
            await self._receive_button_presses(payload)
        else:
            await self._receive_event(payload.get("event") or {})

    async def _receive_button_presses(self, payload: dict[str, Any]) -> None:
        thread_id = payload.get("message", {}).get("thread_ts")
        for action in payload["actions"]:
            await self._enqueue_content(
                payload["channel"]["id"],
                thread_id,
                payload["user"]["id"],
                timestamp=action["action_ts"],
                button=str(action.get("value")),
            )

    async def _receive_event(self, event: dict[str, Any]) -> None:
        is_direct_message = event.get("type") == "message" and event.get("channel_type") == "im"
        is_from_person = event.get("user") not in (None, self._bot_user_id, "USLACKBOT") and not event.get("bot_id")
        is_new_message = event.get("subtype") in (None, "file_share", "thread_broadcast")
        if not ((is_direct_message or event.get("type") == "app_mention") and is_from_person and is_new_message):
            return
        text = _decode_message_text(event.get("text") or "")
        thread_id = event.get("thread_ts") or (None if is_direct_message else event["ts"])
        response_name = None if text else "media" if event.get("files") else "greet"
        await self._enqueue_content(
            event["channel"], thread_id, event["user"], timestamp=event["ts"], text=text, response=response_name
        )

    async def _enqueue_content(
        self, channel_id: str, thread_id: str | None, user_id: str, *, timestamp: str, **content: Any
    ) -> None:
        """Enqueue the IncomingMessage with the fields in `content`.

        Its id consists of `channel_id`, `user_id` and `timestamp`, since two events with different ids may report it.
        """
        conversation_thread_id = "" if channel_id.startswith("D") else thread_id or ""  # D: a direct message channel
        incoming = IncomingMessage(
            conversation=f"{self.id_prefix}{channel_id}:{conversation_thread_id}:{user_id}",
            sender=f"{self.id_prefix}{user_id}",
            id=f"{self.id_prefix}{channel_id} {user_id} {timestamp}",
            **content,
        )
        await self.enqueue_message(incoming, {"channel": channel_id, "thread_ts": thread_id})


async def _translate_errors(
    api_call: Awaitable[Any], *, transient_codes: tuple[str, ...] = TRANSIENT_ERROR_CODES
) -> Any:
    """Await `api_call`, and raise its failure as TransientApiError or PermanentApiError.

    slack_sdk does not distinguish the two, and does not retry after status 429.
    """
    try:
        return await api_call
    except (TimeoutError, aiohttp.ClientError) as error:
        raise TransientApiError(type(error).__name__) from None
    except SlackApiError as error:
        api_response = error.response  # an aiohttp ClientResponse if the body was not JSON
        status = getattr(api_response, "status_code", 500)
        body = getattr(api_response, "data", None)
        cause = body.get("error", status) if isinstance(body, dict) else status
        if status == 429 or status >= 500 or cause in transient_codes:
            retry_after = api_response.headers.get("Retry-After", "")
            raise TransientApiError(cause, retry_after=int(retry_after) if retry_after.isdigit() else None) from None
        raise PermanentApiError(cause) from None


def _decode_message_text(text: str) -> str:
    """Remove mentions from `text`, replace links and channel references with their labels, and unescape it."""
    text = re.sub(r"<[@!][^<>]*>[,:]?", "", replace_emoji_names(text))
    text = re.sub(r"<(?:[^<>|]*\|)?([^<>]*)>", r"\1", text)
    for character, escape in reversed(ESCAPE_BY_CHARACTER.items()):
        text = text.replace(escape, character)
    return text.strip()


def _serialize_span(span: Span) -> dict[str, Any]:
    style = {name: True for name in ("bold", "italic", "code") if getattr(span, name)}
    element = {"type": "link", "url": span.url} if span.url else {"type": "text"}
    return element | {"text": span.text} | ({"style": style} if style else {})


def _build_label(title: str) -> dict[str, Any]:
    """Return a button's text object, with `title` truncated to MAX_BUTTON_TITLE_LENGTH."""
    prefix = split_spans([Span(title)], MAX_BUTTON_TITLE_LENGTH - 1)[0][0].text
    return {"type": "plain_text", "text": title if prefix == title else f"{prefix.rstrip()}…", "emoji": False}
