"""Rasa's REST format, for a trusted program that has the API token."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from sanic import Blueprint, HTTPResponse, Request, response
from sanic.exceptions import BadRequest, NotFound

from jawab.server.channels.channel import Channel
from jawab.server.request_parsing import get_identifier_field, get_text_field, parse_json_object, require_token
from jawab.services.dialogue.engine import TurnMessage
from jawab.services.dialogue.turn_service import DEDUPLICATION_WINDOW_SIZE, TurnService
from jawab.storage.conversation_ids import CHAT_APP_CHANNELS, get_channel_name
from jawab.storage.events import MessageEvent, UserMessageEvent


class RestChannel(Channel):
    name = "rest"

    def __init__(self, turns: TurnService) -> None:
        self._turns = turns

    def register_routes(self, blueprint: Blueprint) -> None:
        blueprint.add_route(self._receive_message, "/webhook", ["POST"])
        blueprint.add_route(self._get_pushed_messages, "/messages")
        blueprint.add_route(self._push_message, "/push", ["POST"])

    async def run_listener(self) -> None:
        """This channel has no background work."""

    async def _receive_message(self, request: Request) -> HTTPResponse:
        body = _parse_authorized_body(request)
        sender = get_identifier_field(body, "sender")
        if not isinstance(metadata := body.get("metadata"), dict | None):
            raise BadRequest('"metadata" must be an object.')
        message_id = None if body.get("message_id") is None else get_identifier_field(body, "message_id")
        message = TurnMessage(
            conversation_id=f"rest:{sender}",
            text=get_text_field(body, "message"),
            input_channel=self.name,
            output_channel="collector",  # the name of stock Rasa's REST output channel
            metadata=metadata or {},
        )
        pushed_messages = await self._list_pushed_messages(sender, message_id)
        replies = await self._turns.process_trusted_message(
            replace(message, message_id=message_id) if message_id else message, deduplicate=bool(message_id)
        )
        parts = [{"recipient_id": sender} | part for reply in replies for part in reply.iterate_rest_messages()]
        return response.json(pushed_messages + parts)

    async def _get_pushed_messages(self, request: Request) -> HTTPResponse:
        require_token(request, "API_TOKEN")
        sender = get_identifier_field({"sender": request.args.get("sender")}, "sender")
        return response.json(await self._list_pushed_messages(sender))

    async def _push_message(self, request: Request) -> HTTPResponse:
        body = _parse_authorized_body(request)
        conversation_id = get_identifier_field(body, "conversation")
        if not (text := get_text_field(body, "text")).strip():
            raise BadRequest('"text" must not be blank.')
        if get_channel_name(conversation_id) not in ("web", *CHAT_APP_CHANNELS):
            raise BadRequest('"conversation" must be the id of one in the widget, Telegram or Slack.')
        if not await self._turns.push_message(conversation_id, text):
            raise NotFound("There is no such conversation.")
        return response.json({}, 202)

    async def _list_pushed_messages(self, sender: str, message_id: str | None = None) -> list[dict[str, Any]]:
        """Return the messages pushed since the customer's last one, or just before the one with `message_id`."""

        def is_before_message(event: MessageEvent) -> bool:
            return not (message_id and isinstance(event, UserMessageEvent) and event.message_id == message_id)

        list_messages = self._turns.conversations.list_messages
        events = await self._turns.run_query(list_messages, f"rest:{sender}", limit=1)
        if events and (message_id or events[0].is_pushed):
            events = await self._turns.run_query(list_messages, f"rest:{sender}", limit=DEDUPLICATION_WINDOW_SIZE)
        pushed = takewhile(lambda event: event.is_pushed, reversed(list(takewhile(is_before_message, events))))
        return [{"recipient_id": sender, "text": event.text, "position": event.position} for event in pushed][::-1]


def _parse_authorized_body(request: Request) -> dict[str, Any]:
    require_token(request, "API_TOKEN")
    return parse_json_object(request)
