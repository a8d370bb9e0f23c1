"""The widget's channel. The widget renders the stored conversation, so a reload or a push needs no other state."""

import asyncio
import contextlib
import hashlib
import secrets
from dataclasses import asdict
from typing import Any

from itsdangerous import BadSignature, Signer
from sanic import Blueprint, HTTPResponse, Request, response
from sanic.exceptions import BadRequest, NotFound, Unauthorized

from jawab.answering.provider import AssistantProvider
from jawab.core.languages import parse_language_tag
from jawab.core.reply import ANSWER_KINDS
from jawab.server.channels.channel import Channel
from jawab.server.channels.origins import restrict_origins
from jawab.server.client_address import get_client_address
from jawab.server.request_parsing import get_bearer_token, get_identifier_field, get_text_field, parse_json_object
from jawab.services.dialogue.concurrency_limiter import STOPPING_MESSAGE
from jawab.services.dialogue.errors import ServiceUnavailableError
from jawab.services.dialogue.markup import Span, mark_numbers_left_to_right, parse_markdown
from jawab.services.dialogue.outgoing import OutgoingMessage
from jawab.services.dialogue.turn_service import IncomingMessage, TurnService
from jawab.storage.events import BotMessageEvent, MessageEvent, UserMessageEvent
from jawab.storage.ratings import RatingRepository
from jawab.storage.signing_keys import load_workspace_signing_key

LONG_POLL_TIMEOUT_SECONDS = 25
MAX_HISTORY_MESSAGES = 200
STATUS_BY_RESPONSE_NAME = {"too_fast": 429, "too_long": 413, "stale": 410}


class WebChannel(Channel):
    name = "web"

    def __init__(self, provider: AssistantProvider, turns: TurnService, ratings: RatingRepository) -> None:
        self._provider = provider
        self._turns = turns
        self._ratings = ratings
        self._settings = provider.workspace.settings
        self._signer = Signer(
            load_workspace_signing_key(provider.workspace), salt="web conversation", digest_method=hashlib.sha256
        )
        self._long_polls: set[asyncio.Queue[str]] = set()
        self._is_stopping = False

    def register_routes(self, blueprint: Blueprint) -> None:
        blueprint.add_route(self._get_appearance, "/look")
        blueprint.add_route(self._create_conversation, "/conversations", ["POST"])
        blueprint.add_route(self._receive_message, "/messages", ["POST"])
        blueprint.add_route(self._get_messages, "/messages")
        blueprint.add_route(self._store_rating, "/ratings", ["POST"])
        blueprint.before_server_stop(self._end_long_polls)
        restrict_origins(blueprint, ["/conversations", "/messages", "/ratings"], self._settings.allowed_origins)

    async def run_listener(self) -> None:
        """This channel has no background work."""

    async def _get_appearance(self, request: Request) -> HTTPResponse:
        """Return what the widget starts with, in the first of the requested languages that Jawab supports."""
        assistant = self._provider.get_assistant()
        settings = self._settings
        requested_languages = request.args.get("languages", "").split(",")
        language = next(filter(None, map(parse_language_tag, requested_languages)), None) or assistant.detect_language(
            ""
        )
        if settings.starters is None:
            starters = assistant.common_questions.get(language, [])
        else:
            starters = [
                text for text in settings.starters if assistant.detect_language(text) == language
            ] or settings.starters
        appearance = {
            "language": language,
            "title": settings.title,
            "colour": settings.colour,
            "greeting": _serialize_spans(parse_markdown(assistant.responses.render_response("greet", language))),
            "starters": starters,
        }
        return response.json(appearance)

    async def _create_conversation(self, _: Request) -> HTTPResponse:
        return response.json({"token": self._signer.sign(secrets.token_urlsafe(16)).decode()}, status=201)

    async def _receive_message(self, request: Request) -> HTTPResponse:
        conversation_id = self._get_conversation_id(request)
        start_position = _parse_start_position(request)
        body = parse_json_object(request)
        incoming = IncomingMessage(
            conversation=conversation_id,
            sender=conversation_id,
            id=get_identifier_field(body, "id") if "id" in body else None,
            text="" if "button" in body else get_text_field(body, "text"),
            button=get_identifier_field(body, "button") if "button" in body else None,
            person=body.get("person") is True,
            locale=parse_language_tag(str(body.get("language"))),
            client_address=get_client_address(request, self._settings.trusted_proxies),
        )
        if rejection := await self._turns.process_message(incoming):
            return response.json({"error": rejection.text}, STATUS_BY_RESPONSE_NAME[rejection.name])
        messages = await asyncio.to_thread(self._list_messages, conversation_id, start_position)
        return response.json({"messages": messages})

    async def _get_messages(self, request: Request) -> HTTPResponse:
        conversation_id = self._get_conversation_id(request)
        start_position = _parse_start_position(request)
        async with self._turns.coordinator.subscribe_to_updates(conversation_id) as updates:
            messages = await asyncio.to_thread(self._list_messages, conversation_id, start_position)
            if "wait" in request.args and not messages:
                await self._wait_for_update(updates)
                messages = await asyncio.to_thread(self._list_messages, conversation_id, start_position)
        return response.json({"messages": messages})

    async def _store_rating(self, request: Request) -> HTTPResponse:
        conversation_id = self._get_conversation_id(request)
        body = parse_json_object(request)
        position, helpful = body.get("position"), body.get("helpful")
        if type(position) is not int or not isinstance(helpful, bool | None):
            raise BadRequest('"position" must be a number, and "helpful" true, false or null.')
        messages = await asyncio.to_thread(self._list_messages, conversation_id, 0)
        if not any(message["position"] == position and "helpful" in message for message in messages):
            raise NotFound("This conversation has no answer at that position.")
        await asyncio.to_thread(self._ratings.set_rating, conversation_id, position, helpful=helpful)
        return response.json({})

    async def _end_long_polls(self, _: object) -> None:
        self._is_stopping = True
        for updates in self._long_polls:
            updates.put_nowait("stopping")

    def _get_conversation_id(self, request: Request) -> str:
        try:
            return f"web:{self._signer.unsign(get_bearer_token(request)).decode()}"
        except BadSignature:
            raise Unauthorized("This server did not issue that conversation's token.", scheme="Bearer") from None

    async def _wait_for_update(self, updates: asyncio.Queue[str]) -> None:
        if self._is_stopping:  # otherwise the widget's next poll would delay the shutdown
            raise ServiceUnavailableError(STOPPING_MESSAGE)
        self._long_polls.add(updates)
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(updates.get(), LONG_POLL_TIMEOUT_SECONDS)
        finally:
            self._long_polls.remove(updates)

    def _list_messages(self, conversation_id: str, start_position: int) -> list[dict[str, Any]]:
        events = self._turns.conversations.list_messages(
            conversation_id, start_position=start_position, limit=MAX_HISTORY_MESSAGES
        )
        ratings = self._ratings.get_ratings(conversation_id) if events else {}
        return [
            {"position": event.position} | message
            for event in events
            if (message := _serialize_message(conversation_id, event, ratings))
        ]


def _parse_start_position(request: Request) -> int:
    start = request.args.get("start", "0")
    if not (start.isascii() and start.isdigit() and len(start) < 10):
        raise BadRequest('"start" must be a position in the conversation.')
    return int(start)


def _serialize_message(conversation_id: str, event: MessageEvent, ratings: dict[int, bool]) -> dict[str, Any] | None:
    """Return None if the widget shows nothing for `event`."""
    if isinstance(event, UserMessageEvent) and (text := event.display_text) is not None:
        return {
            "from": "user",
            "id": event.message_id,
            "text": _serialize_spans(mark_numbers_left_to_right([Span(text)])),
        }
    if not isinstance(event, BotMessageEvent):
        return None
    outgoing = OutgoingMessage.from_event(conversation_id, event)
    message = {
        "from": "agent" if event.agent else "bot",
        "text": _serialize_spans(outgoing.text),
        "source": _serialize_spans(outgoing.source),
        "buttons": [
            {"title": button.title, "token": button.token, "lasting": button.is_reusable} for button in outgoing.buttons
        ],
    }
    is_answer = event.reply and event.reply.kind in ANSWER_KINDS
    rating = {"helpful": ratings.get(event.position)} if is_answer else {}
    return message | rating if outgoing.text or outgoing.buttons else None


def _serialize_spans(spans: list[Span]) -> list[dict[str, Any]]:
    return [{name: value for name, value in asdict(span).items() if value} for span in spans]
