"""The router's result for a message, in the terms of Rasa's NLU pipeline."""

import re
from typing import Any, TypedDict

from jawab.answering.assistant import Assistant
from jawab.bot.names import QUESTION_INTENT, SMALL_TALK_PREFIX, get_rasa_intent_name
from jawab.storage.events import MessageMetadata

_BUTTON_PAYLOAD = re.compile(r"/[^{]*\{.*\}", re.DOTALL)


class Classification(TypedDict):
    intent: dict[str, Any]
    language: str
    previous_language: str | None
    """The value of the `language` slot that `language` was computed from."""


def classify_message(
    assistant: Assistant, text: str, metadata: dict[str, Any] | None, previous_language: str | None
) -> Classification:
    text = "" if _BUTTON_PAYLOAD.fullmatch(text) else text  # a payload is in no language
    own_metadata = MessageMetadata.decode(metadata)
    name, confidence = (f"{SMALL_TALK_PREFIX}handoff", 1.0) if own_metadata.person else _predict_intent(assistant, text)
    return Classification(
        intent={"name": name, "confidence": confidence},
        language=assistant.detect_language(text, previous=previous_language or own_metadata.locale),
        previous_language=previous_language,
    )


def _predict_intent(assistant: Assistant, text: str) -> tuple[str, float]:
    route = assistant.route_message(text)
    if route is None:
        return QUESTION_INTENT, 1.0
    if route.intent.name and route.intent.confidence >= assistant.workspace.settings.answer_above:
        return get_rasa_intent_name(route.intent.name), route.intent.confidence
    if route.is_talk:
        return f"{SMALL_TALK_PREFIX}{route.talk.name}", route.talk.confidence
    return QUESTION_INTENT, 1 - max(route.talk.confidence, route.intent.confidence)
