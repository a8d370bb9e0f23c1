"""The base class of the chat apps' channels, with their durable inbound queue and ordered delivery.

A message is stored before it is acknowledged, and a reply is marked once it is sent, so a restart loses neither and
repeats neither. A reply is sent again only if the app's confirmation of it is lost, to a crash or to the network.
"""

import asyncio
import logging
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from typing import Any

import tenacity

from jawab.server.channels.channel import Channel
from jawab.services.dialogue.errors import ServiceUnavailableError, TurnAbortedError
from jawab.services.dialogue.markup import parse_markdown
from jawab.services.dialogue.outgoing import OutgoingMessage
from jawab.services.dialogue.turn_service import IncomingMessage, TurnService
from jawab.services.periodic import run_periodically
from jawab.storage.delivery_queue import DeliveryQueue, Outbox
from jawab.storage.events import BotMessageEvent
from jawab.storage.outages import detect_outage

type Address = dict[str, Any]
"""The destination of a conversation's replies, as parameters of the app's API."""
MAX_BACKOFF_SECONDS = 60
OUTAGE_RETRY_SECONDS = 2
MAX_TURN_ATTEMPTS = 6
"""A message whose turn fails this many times gets `utter_failure`, so that it does not block its conversation."""
SHUTDOWN_TIMEOUT_SECONDS = 5
QUEUE_SCAN_INTERVAL_SECONDS = 10
MAX_CONCURRENT_TURNS = 16
"""A backlog waits in the database, and leaves capacity for the other channels."""

_EXPONENTIAL_BACKOFF = tenacity.wait_exponential(max=MAX_BACKOFF_SECONDS)


class TransientApiError(Exception):
    """The app may accept the same call later."""

    def __init__(self, cause: object, *, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class PermanentApiError(Exception):
    """The app will never accept this call."""


class ChatAppChannel(Channel):
    max_message_length: int
    """In UTF-16 code units."""

    def __init__(self, turns: TurnService, queue: DeliveryQueue, *, account: str) -> None:
        self.id_prefix = f"{self.name}:{account}"
        self._turns = turns
        self._queue = queue
        self._workers: dict[str, asyncio.Task[None]] = {}
        self._pending_conversations: set[str] = set()
        self._turn_semaphore = asyncio.Semaphore(MAX_CONCURRENT_TURNS)
        # One dedicated thread keeps deliveries in order, and acknowledges them while the other threads are busy.
        self._queue_thread = ThreadPoolExecutor(1)

    @abstractmethod
    async def receive_messages(self) -> None:
        """Connect, and call `enqueue_message` for each message until cancelled."""

    @abstractmethod
    async def send_message(self, address: Address, message: OutgoingMessage) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    async def run_listener(self) -> None:
        scan_queue = run_periodically(f"{self.name} queue scan", QUEUE_SCAN_INTERVAL_SECONDS, self._scan_queue)
        try:
            await asyncio.gather(self._consume_updates(), scan_queue, self.receive_messages())
        finally:
            if self._workers:
                await asyncio.wait(self._workers.values(), timeout=SHUTDOWN_TIMEOUT_SECONDS)
            for worker in self._workers.values():
                worker.cancel()
            await self.close()

    async def enqueue_message(self, incoming: IncomingMessage, address: Address) -> None:
        """Store `incoming`, unless it is a duplicate. Once this returns, the delivery may be acknowledged."""
        stored_message = {"incoming": asdict(incoming), "address": address}
        if await self._call_queue(self._queue.enqueue_message, incoming.id, incoming.conversation, stored_message):
            self._schedule_conversation(incoming.conversation)

    async def record_deduplication_key(self, key: str) -> None:
        """Make a later delivery with `key` count as a duplicate."""
        await self._call_queue(self._queue.enqueue_message, key, None, None)

    async def retry_with_backoff[T](self, call: Callable[[], Awaitable[T]]) -> T:
        """Repeat `call` for as long as it raises TransientApiError."""

        def compute_delay(state: tenacity.RetryCallState) -> float:
            error = state.outcome and state.outcome.exception()
            assert isinstance(error, TransientApiError)
            delay = error.retry_after or _EXPONENTIAL_BACKOFF(state)
            if error.retry_after is None:
                logging.error("%s is unavailable (%s). Trying again in %d s.", self.name.title(), error, delay)
            return delay

        @tenacity.retry(retry=tenacity.retry_if_exception_type(TransientApiError), wait=compute_delay)
        async def attempt_call() -> T:
            return await call()

        return await attempt_call()

    async def _call_queue[T](self, method: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._queue_thread, method, *arguments)

    async def _consume_updates(self) -> None:
        """Deliver the messages that reminders and pushes add."""
        async with self._turns.coordinator.subscribe_to_updates(self.name) as updates:
            while True:
                self._schedule_conversation(await updates.get())

    async def _scan_queue(self) -> None:
        """Resume the work that the previous run, or a replica that died, left unfinished."""
        for conversation_id in await self._call_queue(self._queue.list_pending_conversations):
            self._schedule_conversation(conversation_id)

    def _schedule_conversation(self, conversation_id: str) -> None:
        if conversation_id.startswith(self.id_prefix):
            self._pending_conversations.add(conversation_id)
            if conversation_id not in self._workers:
                self._workers[conversation_id] = asyncio.create_task(self._run_worker(conversation_id))

    async def _run_worker(self, conversation_id: str) -> None:
        failure_count = 0
        while conversation_id in self._pending_conversations:
            self._pending_conversations.remove(conversation_id)
            try:
                async with self._turns.coordinator.acquire_lock(f"mailbox {conversation_id}"):
                    await self._process_next_message(conversation_id, failure_count)
                failure_count = 0
            except Exception as error:
                self._pending_conversations.add(conversation_id)
                is_rejected = isinstance(error, ServiceUnavailableError) and not isinstance(error, TurnAbortedError)
                if not is_rejected:
                    logging.exception("A %s message could not be answered.", self.name.title())
                if is_rejected or detect_outage(error):  # not caused by this message, so it is not counted
                    await asyncio.sleep(OUTAGE_RETRY_SECONDS)
                else:
                    await asyncio.sleep(min(2**failure_count, MAX_BACKOFF_SECONDS))
                    failure_count += 1
        del self._workers[conversation_id]

    async def _process_next_message(self, conversation_id: str, failure_count: int) -> None:
        await self._send_stored_replies(conversation_id)
        if delivery := await self._call_queue(self._queue.find_oldest_message, conversation_id):
            key, stored_message = delivery
            if failure_count <= MAX_TURN_ATTEMPTS:
                incoming = IncomingMessage(**stored_message["incoming"])
                if failure_count == MAX_TURN_ATTEMPTS:
                    incoming = replace(incoming, response="failure")
                await self._answer_message(incoming, stored_message["address"])
            await self._call_queue(self._queue.mark_processed, key)
            self._pending_conversations.add(conversation_id)

    async def _answer_message(self, incoming: IncomingMessage, address: Address) -> None:
        outbox = await self._call_queue(self._queue.find_outbox, incoming.conversation) or Outbox({}, 0, 0)
        if outbox.address != address:
            await self._call_queue(self._queue.save_outbox, incoming.conversation, outbox._replace(address=address))
        async with self._turn_semaphore:
            response = await self._turns.process_message(incoming)
        if not response:
            return
        # A sender over the rate limit is told so once a minute, and not once per message.
        if response.name != "too_fast" or await self._turns.coordinator.check_rate_limit(
            f"refused {incoming.sender}", per_minute=1
        ):
            for part in OutgoingMessage(parse_markdown(response.text)).split_into_parts(self.max_message_length):
                await self._deliver_message(address, part)

    async def _send_stored_replies(self, conversation_id: str) -> None:
        if not (outbox := await self._call_queue(self._queue.find_outbox, conversation_id)):
            return
        list_events = self._turns.conversations.list_events
        events = await asyncio.to_thread(list_events, conversation_id, start_position=outbox.position)
        for event in events:
            if not isinstance(event, BotMessageEvent):
                continue
            parts = OutgoingMessage.from_event(conversation_id, event).split_into_parts(self.max_message_length)
            for index in range(outbox.part if event.position == outbox.position else 0, len(parts)):
                await self._deliver_message(outbox.address, parts[index])
                progress = Outbox(outbox.address, event.position, index + 1)
                await self._call_queue(self._queue.save_outbox, conversation_id, progress)
        if events:
            progress = Outbox(outbox.address, events[-1].position + 1, 0)
            await self._call_queue(self._queue.save_outbox, conversation_id, progress)

    async def _deliver_message(self, address: Address, message: OutgoingMessage) -> None:
        try:
            await self.retry_with_backoff(lambda: self.send_message(address, message))
        except PermanentApiError as error:
            logging.error("%s rejected a reply (%s).", self.name.title(), error)
        except Exception:  # retrying it would block the conversation indefinitely
            logging.exception("A %s reply could not be sent.", self.name.title())
