"""The Rasa NLU component that applies the router's result. The router itself runs in Jawab's process."""

from __future__ import annotations

import re
from typing import Any, List  # noqa: UP035  Rasa validates a graph by comparing these exact types

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.core.events import BotUttered, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from jawab.bot.host_client import call_host
from jawab.bot.names import LANGUAGE_SLOT
from jawab.bot.turn_state import current_classification


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class JawabRouter(GraphComponent, IntentClassifier):
    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> JawabRouter:
        return cls()

    def process(self, messages: List[Message], tracker: DialogueStateTracker) -> List[Message]:  # noqa: UP006
        for message in messages:
            text = message.get("text") or ""
            previous_language = get_language(tracker)
            classification = current_classification.get() or call_host(
                "classify_message", text=text, metadata=message.get("metadata"), previous_language=previous_language
            )
            # After this component, Rasa executes any text of the form /intent{"slot": "value"}.
            # Only the payload of a button that the bot offered in this conversation keeps its slash.
            if not _is_offered_payload(text, tracker):
                message.set("text", re.sub(r"^[\s/]+", "", text))
            # The slot is set here so that the workspace's own responses and actions can rely on it.
            if LANGUAGE_SLOT in tracker.slots and classification["language"] != previous_language:
                tracker.update(SlotSet(LANGUAGE_SLOT, classification["language"]))
            message.set("language", get_language(tracker), add_to_output=True)
            message.set("intent", classification["intent"], add_to_output=True)
        return messages


def get_language(tracker: DialogueStateTracker) -> str | None:
    return tracker.slots[LANGUAGE_SLOT].value if LANGUAGE_SLOT in tracker.slots else None


def _is_offered_payload(text: str, tracker: DialogueStateTracker) -> bool:
    return text.startswith("/") and any(
        button.get("payload") == text
        for event in tracker.events
        if isinstance(event, BotUttered)
        for field in ("buttons", "quick_replies")
        for button in event.data.get(field) or ()
    )
