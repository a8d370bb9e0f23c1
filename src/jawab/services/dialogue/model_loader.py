"""Keeping the assistant and Rasa on the workspace's latest models."""

import asyncio
from collections.abc import Callable

from jawab.answering.assistant import Assistant
from jawab.answering.manifest import RASA_MODEL_FILE_NAME, ModelManifest
from jawab.answering.provider import AssistantProvider
from jawab.core.errors import JawabError
from jawab.services.dialogue.engine import DialogueEngine
from jawab.services.dialogue.errors import ServiceUnavailableError
from jawab.services.periodic import MODEL_POLL_INTERVAL_SECONDS, run_periodically

FIRST_MODEL_POLL_INTERVAL_SECONDS = 0.5


class ModelLoader:
    def __init__(self, provider: AssistantProvider, engine: DialogueEngine) -> None:
        self._provider = provider
        self._engine = engine

    async def load_first_models(self, *, is_training: Callable[[], bool]) -> None:
        """If the models are missing or damaged, wait for the training. Raise JawabError if it ends without any."""
        while True:
            has_training_ended = not is_training()
            try:
                if ModelManifest.load_current(self._provider.workspace.models_directory):
                    return await self._load_latest_models()
                if has_training_ended:
                    raise JawabError("There are no models to serve, because training failed.")
            except JawabError:
                if has_training_ended:
                    raise
            except ServiceUnavailableError:
                pass  # Rasa exited while loading, which its supervisor reports
            await asyncio.sleep(FIRST_MODEL_POLL_INTERVAL_SECONDS)

    async def reload_periodically(self) -> None:
        await run_periodically("model reload", MODEL_POLL_INTERVAL_SECONDS, self._load_latest_models)

    async def _load_latest_models(self) -> None:
        assistant = await asyncio.to_thread(self._refresh_assistant)
        model_path = (
            assistant.manifest.get_artifact_directories(assistant.workspace.models_directory)["bot"]
            / RASA_MODEL_FILE_NAME
        )
        if model_path != self._engine.model_path:
            await self._engine.load_model(model_path)

    def _refresh_assistant(self) -> Assistant:
        assistant = self._provider.reload_if_changed()
        assistant.edit_overlay.poll_if_due()
        return assistant
