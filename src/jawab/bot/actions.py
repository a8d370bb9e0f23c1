"""The built-in custom action, which a workspace's actions/ package imports. It runs on Jawab's own Python."""

import asyncio
import json
import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from jawab.answering.assistant import Assistant
from jawab.answering.provider import AssistantProvider
from jawab.bot.names import LANGUAGE_SLOT, SUGGESTION_PAYLOAD_PREFIX
from jawab.core.reply import Reply
from jawab.services import metrics
from jawab.storage.events import (
    UNSTORED_POSITION,
    BotMessageEvent,
    SessionStartEvent,
    StoredEvent,
    StoredReply,
    UserMessageEvent,
    decode_event,
    encode_reply,
    encode_suggestions,
)

HandoffRequester = Callable[[str, str | None, str], str]
"""`HandoffService.request_agent`."""


class AnswerAction:
    """`action_answer`, which runs for every message that no rule of the workspace handles.

    It is not an `Action`, because rasa-sdk constructs every subclass of that with no arguments.
    """

    def __init__(self, provider: AssistantProvider, request_agent: HandoffRequester | None) -> None:
        """`request_agent` is None where no console is served."""
        self._provider = provider
        self._request_agent = request_agent

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[Any]:
        assistant = self._provider.get_assistant()
        events = [decode_event(data) for data in tracker.events]
        message = UserMessageEvent(UNSTORED_POSITION, tracker.get_last_event_for("user") or {})
        language = tracker.get_slot(LANGUAGE_SLOT)
        if message.own_metadata.person:
            reply = Reply(kind="handoff", text="", language=language)
        elif message.text.startswith(SUGGESTION_PAYLOAD_PREFIX):
            language = assistant.detect_language("", previous=language)
            if offer := await asyncio.to_thread(_find_offer, assistant, events, message.text, language):
                _utter_reply(dispatcher, offer)
            else:
                dispatcher.utter_message(assistant.responses.render_response("stale", language))
            return []
        else:
            reply = await assistant.ask_async(message.text, previous_language=language, topic=_find_topic(events))
        if reply.kind == "handoff":
            response_name = await self._request_handoff(tracker, reply.language)
            reply = replace(reply, text=assistant.responses.render_response(response_name, reply.language))
        # Each button's reply is stored with the message that offers it, so a press gives exactly what was offered.
        offers = {
            f"{SUGGESTION_PAYLOAD_PREFIX}: {json.dumps(secrets.token_hex(4))}}}": (
                candidate.title,
                StoredReply.from_reply(assistant.build_reply_from_candidate(candidate, reply)),
            )
            for candidate in reply.suggestions
        }
        _utter_reply(dispatcher, StoredReply.from_reply(reply), offers)
        return []

    async def _request_handoff(self, tracker: Tracker, language: str) -> str:
        """Return the name of the response that tells the customer what happens next."""
        if self._request_agent is None:
            return "handoff"
        channel = tracker.get_latest_input_channel()
        return await asyncio.to_thread(self._request_agent, tracker.sender_id, channel, language)


def _utter_reply(
    dispatcher: CollectingDispatcher, reply: StoredReply, offers: dict[str, tuple[str, StoredReply]] | None = None
) -> None:
    dispatcher.utter_message(**(encode_suggestions(reply, offers) if offers else encode_reply(reply)))
    metrics.REPLIES.labels(reply.kind, reply.language).inc()


def _find_offer(assistant: Assistant, events: list[StoredEvent], payload: str, language: str) -> StoredReply | None:
    """Return the reply that was offered under `payload`, unless the team has since changed or disabled it."""
    offers = (event.get_offer(payload) for event in events if isinstance(event, BotMessageEvent))
    offer = next(filter(None, offers), None)
    if not offer or not assistant.is_served(offer.candidates[0]):
        return None
    return offer._replace(text=assistant.edit_overlay.render_notices(offer.domain, language) + offer.text)


def _find_topic(events: list[StoredEvent]) -> str | None:
    """Return the topic of the bot's last message in this session."""
    for event in reversed(events):
        if isinstance(event, SessionStartEvent):
            break
        if isinstance(event, BotMessageEvent):
            return event.reply.topic if event.reply else None
    return None
