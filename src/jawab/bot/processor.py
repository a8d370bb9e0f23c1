"""Rasa's message processor, adapted to turns that Jawab's process locks and commits."""

from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.core.processor import MessageProcessor
from rasa.shared.core.events import ReminderScheduled
from rasa.shared.core.trackers import DialogueStateTracker

from jawab.bot.action_endpoint import RpcActionEndpoint
from jawab.bot.component import get_language
from jawab.bot.patches import OrderedGraphRunner
from jawab.bot.rpc import RpcPeer
from jawab.bot.tracker_store import ConversationStore
from jawab.bot.turn_requests import BufferedOutput, TurnRequester
from jawab.bot.turn_state import current_classification, current_turn


class WorkerProcessor(MessageProcessor):
    def __init__(self, model_path: str, peer: RpcPeer, requester: TurnRequester, *, tail_turns: int) -> None:
        store = ConversationStore(call=peer.call, tail_turns=tail_turns)
        generator = TemplatedNaturalLanguageGenerator({})
        super().__init__(model_path, store, InMemoryLockStore(), generator, RpcActionEndpoint(peer, model_path))
        store.domain = self.domain
        generator.responses = self.domain.responses
        self.graph_runner: Any = OrderedGraphRunner(self.graph_runner)
        self._peer = peer
        self._requester = requester

    async def parse_message(
        self, message: UserMessage, tracker: DialogueStateTracker | None = None, **options: Any
    ) -> Any:
        """Use the turn's classification, unless it assumed another `language` slot, as after a new session."""
        turn = current_turn.get()
        classification = turn.classification if turn else None
        language = get_language(tracker) if tracker else None
        if not classification or classification["previous_language"] != language:
            classification = await self._peer.call(
                "classify_message", text=message.text or "", metadata=message.metadata, previous_language=language
            )
        current_classification.set(classification)
        return await super().parse_message(message, tracker, **options)

    async def handle_reminder(self, reminder: ReminderScheduled, sender_id: str, output: BufferedOutput) -> None:
        """Called by Rasa's scheduler, with the `output` of the turn that scheduled `reminder`."""
        handle_reminder = super().handle_reminder
        reminder_output = BufferedOutput(output.name(), output.target)
        await self._requester.request_turn(
            sender_id, lambda _: handle_reminder(reminder, sender_id, reminder_output), reminder_output
        )
