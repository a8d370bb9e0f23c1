"""The turns that the worker requests from Jawab: for its own channels' messages, reminders and triggered intents.

Jawab locks the conversation, and calls `handle_turn` with the request's continuation id.
"""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakValueDictionary

from rasa.core.channels.channel import OutputChannel

from jawab.bot.rpc import RpcPeer


class BufferedOutput(OutputChannel):
    """Holds a turn's replies until the turn is committed. Its `name` selects channel-specific responses.

    A built-in channel has no `target`, since it delivers from the stored conversation.
    """

    def __init__(self, channel_name: str, target: OutputChannel | None = None) -> None:
        self.target = target
        self._channel_name = channel_name
        self._replies: list[tuple[str, dict[str, Any]]] = []

    def name(self) -> str:
        return self._channel_name

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        if self.target:
            self._replies.append((recipient_id, message))

    async def flush_replies(self) -> None:
        if self.target:
            for recipient_id, message in self._replies:
                await self.target.send_response(recipient_id, message)


Continuation = Callable[[Any], Awaitable[Any]]
"""Runs a requested turn. It takes the message as Jawab returned it, or None if the turn has no message."""


class TurnRequester:
    def __init__(self, peer: RpcPeer) -> None:
        self.continuations: dict[str, Continuation] = {}
        self._peer = peer
        self._tasks: set[asyncio.Task[None]] = set()
        self._delivery_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def request_turn(
        self, conversation_id: str, continuation: Continuation, output: BufferedOutput, **message_params: Any
    ) -> None:
        """Have Jawab run `continuation` in a turn, and then send the replies in `output`.

        Both finish even if the caller is cancelled, as Sanic does at a disconnect or at its response timeout.
        """
        task = asyncio.create_task(self._complete_turn(conversation_id, continuation, output, message_params))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.wait([task])
        task.result()

    async def wait_for_deliveries(self) -> None:
        for result in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(result, Exception):
                logging.error("A turn failed during the shutdown.", exc_info=result)

    async def _complete_turn(
        self, conversation_id: str, continuation: Continuation, output: BufferedOutput, message_params: dict[str, Any]
    ) -> None:
        continuation_id = uuid.uuid4().hex
        self.continuations[continuation_id] = continuation
        try:
            await self._peer.call(
                "request_turn", conversation_id=conversation_id, continuation_id=continuation_id, **message_params
            )
        finally:
            del self.continuations[continuation_id]
        # Turns return in order, and the lock is fair, so the replies of two turns do not interleave.
        async with self._delivery_locks.setdefault(conversation_id, asyncio.Lock()):
            await output.flush_replies()
