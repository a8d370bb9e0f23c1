"""Rasa's agent, as the worker and its channels use it: each message and trigger is a turn that Jawab commits."""

from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import OutputChannel, UserMessage
from rasa.shared.core.trackers import DialogueStateTracker

from jawab.bot.log_format import customer_text
from jawab.bot.processor import WorkerProcessor
from jawab.bot.turn_requests import BufferedOutput, TurnRequester


class WorkerAgent(Agent):
    def __init__(self, requester: TurnRequester) -> None:
        super().__init__()
        self._requester = requester

    def set_processor(self, processor: WorkerProcessor) -> None:
        self.processor = processor
        self.domain = processor.domain
        self.tracker_store = processor.tracker_store

    async def handle_message(self, message: UserMessage, *, is_admitted: bool = True) -> Any:
        """Process a message from a channel of this process. `is_admitted` means that the proxy checked capacity."""
        customer_text.set(message.text or "")
        output = BufferedOutput(message.output_channel.name(), message.output_channel)
        await self._requester.request_turn(
            message.sender_id,
            lambda fields: self.process_message(fields, output, message.parse_data),
            output,
            is_admitted=is_admitted,
            message={
                "text": message.text or "",
                "input_channel": message.input_channel,
                "output_channel": output.name(),
                "message_id": message.message_id,
                "metadata": message.metadata or {},
            },
        )
        return getattr(message.output_channel, "messages", None)

    async def trigger_intent(
        self, intent_name: str, entities: Any, output_channel: OutputChannel, tracker: DialogueStateTracker
    ) -> None:
        output = BufferedOutput(output_channel.name(), output_channel)

        async def run_trigger(_: None) -> None:
            current_tracker = await self.processor.fetch_tracker_and_update_session(tracker.sender_id, output)
            await self.processor.trigger_external_user_uttered(intent_name, entities, current_tracker, output)

        await self._requester.request_turn(tracker.sender_id, run_trigger, output)

    async def process_message(self, fields: dict[str, Any], output: BufferedOutput, parse_data: Any = None) -> None:
        """Run Rasa on the message with these `fields` of TurnMessage, inside a turn."""
        message = UserMessage(
            text=fields["text"],
            output_channel=output,
            sender_id=fields["conversation_id"],
            parse_data=parse_data,
            input_channel=fields["input_channel"],
            message_id=fields["message_id"],
            metadata=fields["metadata"],
        )
        await self.processor.handle_message(message)
