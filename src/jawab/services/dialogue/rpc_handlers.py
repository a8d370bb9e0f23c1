"""The requests that a Rasa process makes to Jawab."""

import asyncio
from typing import Any

from rasa_sdk import ActionExecutionRejection

from jawab.answering.provider import AssistantProvider
from jawab.bot.log_format import customer_text
from jawab.bot.rpc import Handlers, RpcError
from jawab.core.errors import JawabError
from jawab.services.dialogue.action_executor import WorkspaceActionExecutor
from jawab.services.dialogue.classification import Classification, classify_message
from jawab.services.dialogue.engine import TurnMessage
from jawab.services.dialogue.errors import ServiceUnavailableError
from jawab.services.dialogue.turn_service import TurnService
from jawab.storage.conversation_ids import BUILT_IN_CHANNELS, get_channel_name
from jawab.storage.conversations import ConversationRepository, Snapshot
from jawab.storage.events import EventData


class HostHandlers:
    """The router and the tracker store, which every Rasa process needs. Each public method is an RPC method."""

    def __init__(self, provider: AssistantProvider, conversations: ConversationRepository) -> None:
        self._provider = provider
        self._conversations = conversations

    async def classify_message(
        self, text: str, metadata: dict[str, Any] | None, previous_language: str | None
    ) -> Classification:
        customer_text.set(text)
        assistant = self._provider.get_assistant()
        return await asyncio.to_thread(classify_message, assistant, text, metadata, previous_language)

    async def get_tail_turns(self) -> int:
        return self._provider.workspace.settings.tail_turns

    async def load_window(self, conversation_id: str) -> dict[str, Any]:
        return (await asyncio.to_thread(self._conversations.load_window, conversation_id)).as_dict()

    async def list_events(self, conversation_id: str) -> list[tuple[int, EventData]]:
        events = await asyncio.to_thread(self._conversations.list_events, conversation_id)
        return [(event.position, event.data) for event in events]

    async def list_conversation_ids(self) -> list[str]:
        return await asyncio.to_thread(self._conversations.list_conversation_ids)

    async def append_events(
        self, conversation_id: str, events: list[EventData], snapshot: dict[str, Any] | None
    ) -> int:
        decoded_snapshot = Snapshot(**snapshot) if snapshot else None
        return await asyncio.to_thread(
            self._conversations.append_events, conversation_id, events, snapshot=decoded_snapshot
        )


class WorkerHandlers(HostHandlers):
    """Adds the actions, and the turns that the worker of `jawab serve` and `jawab shell` requests."""

    def __init__(self, provider: AssistantProvider, turns: TurnService, executor: WorkspaceActionExecutor) -> None:
        super().__init__(provider, turns.conversations)
        self._turns = turns
        self._executor = executor
        self._domains: dict[str, dict[str, Any]] = {}  # a pending reminder still uses the model that scheduled it

    async def register_domain(self, model_path: str, domain: dict[str, Any]) -> None:
        self._domains[model_path] = domain

    async def run_action(self, action_call: dict[str, Any], model_path: str) -> dict[str, Any]:
        try:
            result = await self._executor.run(action_call | {"domain": self._domains[model_path]})
        except ActionExecutionRejection as rejection:
            return {"action_name": rejection.action_name, "error": rejection.message}
        assert result
        return vars(result)

    async def report_action_failure(self, action_call: dict[str, Any]) -> dict[str, Any]:
        return vars(self._executor.build_failure_result(action_call))

    async def request_turn(
        self,
        conversation_id: str,
        continuation_id: str,
        message: dict[str, Any] | None = None,
        is_admitted: bool = True,
    ) -> None:
        """Run a turn for a `message` of one of the worker's channels or, without one, for a reminder or a trigger."""
        try:
            if message is None:
                await self._turns.process_external_event(conversation_id, continuation_id)
            elif get_channel_name(conversation_id) in BUILT_IN_CHANNELS:
                raise RpcError("That conversation belongs to another channel.")
            else:
                turn_message = TurnMessage(conversation_id=conversation_id, **message)
                await self._turns.process_engine_message(turn_message, continuation_id, is_admitted=is_admitted)
        except (ServiceUnavailableError, JawabError) as error:
            raise RpcError(str(error)) from None


def collect_handlers(handlers: HostHandlers) -> Handlers:
    return {name: getattr(handlers, name) for name in dir(handlers) if not name.startswith("_")}
