"""Processing a turn: admission, ordering, deduplication, limits, the dialogue engine and the commit."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace

from jawab.answering.provider import AssistantProvider
from jawab.answering.stages import is_long_message, long_message_executor
from jawab.bot.log_format import customer_text
from jawab.bot.names import LANGUAGE_SLOT
from jawab.core.progress import logger
from jawab.services import metrics
from jawab.services.dialogue.classification import classify_message
from jawab.services.dialogue.concurrency_limiter import ConcurrencyLimiter
from jawab.services.dialogue.engine import DialogueEngine, TurnMessage, TurnRequest
from jawab.services.dialogue.errors import TurnAbortedError
from jawab.services.dialogue.outgoing import Button, find_pressed_button
from jawab.storage.conversation_ids import get_channel_name
from jawab.storage.conversations import ConversationRepository, PositionConflictError
from jawab.storage.coordinator import Coordinator
from jawab.storage.events import (
    BotMessageEvent,
    EventData,
    MessageMetadata,
    UserMessageEvent,
    decode_event,
    encode_pushed_message,
    encode_user_message,
)
from jawab.storage.handoffs import HandoffRepository

DEDUPLICATION_WINDOW_SIZE = 200
"""A message id is searched for in this many of its conversation's last messages."""
CUSTOMERS_PER_ADDRESS = 5
"""One network address may send this multiple of `messages_per_minute`."""


@dataclass(frozen=True, kw_only=True)
class IncomingMessage:
    """A message from the widget or a chat app. Its field names are stored in the delivery queue."""

    conversation: str
    sender: str
    """The key of its rate limit."""
    id: str | None = None
    """The same in every delivery of one message."""
    text: str = ""
    button: str | None = None
    """The token of a pressed button."""
    person: bool = False
    """Whether it requests an agent, regardless of `text`."""
    response: str | None = None
    """For a message that needs no turn, the name of the built-in response that answers it."""
    locale: str | None = None
    """The language of the customer's app."""
    client_address: str | None = None
    """The network address of an anonymous customer, who can start any number of conversations."""


@dataclass(frozen=True)
class DirectResponse:
    """A built-in response that replaces a turn. It is not stored."""

    name: str
    text: str


class TurnService:
    """Two locks guard a conversation. `lock_conversation` orders its messages and handoff changes. The inner lock,
    named by the id alone, covers loading the window and appending events, which reminders and pushes do too.
    """

    def __init__(
        self,
        provider: AssistantProvider,
        engine: DialogueEngine,
        conversations: ConversationRepository,
        handoffs: HandoffRepository,
        coordinator: Coordinator,
    ) -> None:
        self.conversations = conversations
        self.coordinator = coordinator
        self.limiter = ConcurrencyLimiter(provider.workspace.settings.max_turns)
        self._settings = provider.workspace.settings
        self._provider = provider
        self._engine = engine
        self._handoffs = handoffs
        self._router_thread = ThreadPoolExecutor(1)  # more threads would contend for the GIL with the event loop

    def lock_conversation(self, conversation_id: str) -> AbstractAsyncContextManager[None]:
        return self.coordinator.acquire_lock(f"turn {conversation_id}")

    async def process_message(self, incoming: IncomingMessage) -> DirectResponse | None:
        """Apply the limits, and run the turn once. If None is returned, the replies are in the stored conversation."""

        async def process_under_lock() -> DirectResponse | None:
            async with self.lock_conversation(incoming.conversation):
                return await self._process_incoming(incoming)

        return await self.limiter.run_if_admitted(incoming.conversation, process_under_lock)

    async def process_trusted_message(self, message: TurnMessage, *, deduplicate: bool) -> list[BotMessageEvent]:
        """Run the turn with no rate or length limit, and return its replies, or those of an earlier delivery."""

        async def process_under_lock() -> list[BotMessageEvent]:
            async with self.lock_conversation(message.conversation_id):
                replies = await self._find_replies(message.conversation_id, message.message_id) if deduplicate else None
                return await self._run_turn(message) if replies is None else replies

        return await self.limiter.run_if_admitted(message.conversation_id, process_under_lock)

    async def process_engine_message(self, message: TurnMessage, continuation_id: str, *, is_admitted: bool) -> None:
        """Run a turn for one of the engine's own channels. `is_admitted` means that a free slot was found already."""
        if not is_admitted:
            self.limiter.check_capacity(message.conversation_id)
        await self.limiter.run_shielded(message.conversation_id, lambda: self._run_turn(message, continuation_id))

    async def process_external_event(self, conversation_id: str, continuation_id: str) -> None:
        """Run a turn that has no customer message, as for a reminder."""
        await self.limiter.run_shielded(
            conversation_id, lambda: self._run_engine(conversation_id, None, continuation_id)
        )

    async def push_message(self, conversation_id: str, text: str, *, agent: str | None = None) -> bool:
        """Store a message that the customer's channel then delivers. Return False if there is no such conversation."""
        return await self._append_event(conversation_id, encode_pushed_message(text, agent=agent))

    async def run_query[**P, T](self, query: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        """Run a small database read. Where reads never wait, a thread would cost more than the query."""
        if self.conversations.has_nonblocking_reads:
            return query(*arguments, **options)
        return await asyncio.to_thread(query, *arguments, **options)

    async def _process_incoming(self, incoming: IncomingMessage) -> DirectResponse | None:
        if incoming.id and await self._find_replies(incoming.conversation, incoming.id) is not None:
            return None
        self._engine.require_ready()  # first, or a queued message's retries would exhaust the rate limit
        if not await self._check_rate_limits(incoming):
            return await self._render_response("too_fast", incoming)
        if len(incoming.text) > self._settings.max_message_length:
            return await self._render_response("too_long", incoming)
        if incoming.response:
            return await self._render_response(incoming.response, incoming)
        button: Button | None = None
        if incoming.button is not None:
            window = await self.run_query(self.conversations.load_window, incoming.conversation)
            if not (button := find_pressed_button(incoming.conversation, window, incoming.button)):
                return await self._render_response("stale", incoming)
        channel = get_channel_name(incoming.conversation)
        metadata = MessageMetadata(locale=incoming.locale, person=incoming.person, title=button and button.title)
        message = TurnMessage(
            conversation_id=incoming.conversation,
            text=button.payload if button else incoming.text,
            input_channel=channel,
            output_channel=channel,
            metadata=metadata.merge_into({}),
        )
        await self._run_turn(replace(message, message_id=incoming.id) if incoming.id else message)
        return None

    async def _check_rate_limits(self, incoming: IncomingMessage) -> bool:
        settings, address = self._settings, incoming.client_address
        limits = {incoming.sender: settings.messages_per_minute}
        if address:
            limits[f"messages from {address}"] = CUSTOMERS_PER_ADDRESS * settings.messages_per_minute
            if not await self.run_query(self.conversations.list_events, incoming.conversation, limit=1):
                limits[f"conversations from {address}"] = settings.conversations_per_minute
        for key, limit in limits.items():
            if not await self.coordinator.check_rate_limit(key, per_minute=limit):
                return False
        return True

    async def _run_turn(self, message: TurnMessage, continuation_id: str | None = None) -> list[BotMessageEvent]:
        """Pass `message` to the engine, or only store it if an agent holds the conversation. Return the replies."""
        received_at = time.time()
        metadata = MessageMetadata(received=received_at).merge_into(message.metadata)
        message = replace(message, text=message.text.strip(), metadata=metadata)
        customer_text.set(message.text)
        handoff = await self.run_query(self._handoffs.find_handoff, message.conversation_id)
        if handoff and handoff.state == "claimed":
            replies = []
            event = encode_user_message(
                message.text,
                input_channel=message.input_channel,
                message_id=message.message_id,
                metadata=MessageMetadata(held=True).merge_into(metadata),
            )
            await self._append_event(message.conversation_id, event)
        else:
            replies = await self._run_engine(message.conversation_id, message, continuation_id)
        channel = message.input_channel or message.output_channel
        metrics.TURN_SECONDS.labels(channel).observe(seconds := time.time() - received_at)
        logger.info("turn", extra={"fields": {"channel": channel, "seconds": round(seconds, 3)}})
        return replies

    async def _run_engine(
        self, conversation_id: str, message: TurnMessage | None, continuation_id: str | None
    ) -> list[BotMessageEvent]:
        async with self.coordinator.acquire_lock(conversation_id):
            window = await self.run_query(self.conversations.load_window, conversation_id)
            classification = None
            if message:
                classification = await asyncio.get_running_loop().run_in_executor(
                    long_message_executor if is_long_message(message.text) else self._router_thread,
                    classify_message,
                    self._provider.get_assistant(),
                    message.text,
                    message.metadata,
                    window.get_slot(LANGUAGE_SLOT),
                )
            result = await self._engine.handle_turn(TurnRequest(window, message, classification, continuation_id))
            if not result.events:  # an outdated reminder
                return []
            try:
                await asyncio.to_thread(
                    self.conversations.append_events,
                    conversation_id,
                    result.events,
                    expected_position=window.next_position,
                    snapshot=result.snapshot,
                )
            except PositionConflictError:
                raise TurnAbortedError("The conversation changed during the turn. Send the message again.") from None
        await self.coordinator.publish_update(conversation_id)
        return [event for event in map(decode_event, result.events) if isinstance(event, BotMessageEvent)]

    async def _append_event(self, conversation_id: str, event: EventData) -> bool:
        """Store `event` outside a turn, if the conversation exists."""
        async with self.coordinator.acquire_lock(conversation_id):
            if not await asyncio.to_thread(self.conversations.list_events, conversation_id, limit=1):
                return False
            await asyncio.to_thread(self.conversations.append_events, conversation_id, [event])
        await self.coordinator.publish_update(conversation_id)
        return True

    async def _find_replies(self, conversation_id: str, message_id: str) -> list[BotMessageEvent] | None:
        """Return the replies to the message with `message_id`, or None if it has had no turn."""
        messages = await self.run_query(
            self.conversations.list_messages, conversation_id, limit=DEDUPLICATION_WINDOW_SIZE
        )
        replies: list[BotMessageEvent] = []
        for event in reversed(messages):
            if isinstance(event, UserMessageEvent):
                if event.message_id == message_id:
                    return replies
                replies = []
            elif isinstance(event, BotMessageEvent) and not event.is_pushed:
                replies.insert(0, event)
        return None

    async def _render_response(self, name: str, incoming: IncomingMessage) -> DirectResponse:
        assistant = self._provider.get_assistant()
        window = await self.run_query(self.conversations.load_window, incoming.conversation)
        language = assistant.detect_language(incoming.text, previous=window.get_slot(LANGUAGE_SLOT) or incoming.locale)
        return DirectResponse(
            name, assistant.responses.render_response(name, language, limit=self._settings.max_message_length)
        )
