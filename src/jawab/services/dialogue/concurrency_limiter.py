"""Limiting the turns in progress, and letting them finish before the server stops."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from jawab.services.dialogue.errors import ServiceUnavailableError

MAX_PENDING_TURNS_PER_CONVERSATION = 16
STALL_SECONDS = 5
SHUTDOWN_TIMEOUT_SECONDS = 25
STOPPING_MESSAGE = "Jawab is stopping."


class ConcurrencyLimiter:
    """Admits `limit` conversations. Each runs one turn at a time, so its pending turns share one slot."""

    def __init__(self, limit: int) -> None:
        self.is_closed = False
        self._limit = limit
        self._tasks_by_conversation: dict[str, set[asyncio.Future[Any]]] = {}
        self._changed_at = time.monotonic()

    @property
    def active_count(self) -> int:
        return sum(map(len, self._tasks_by_conversation.values()))

    @property
    def is_stalled(self) -> bool:
        """Whether every slot is taken, and none has been taken or released for `STALL_SECONDS`."""
        return len(self._tasks_by_conversation) >= self._limit and time.monotonic() - self._changed_at > STALL_SECONDS

    def check_capacity(self, conversation_id: str | None = None) -> None:
        """Raise ServiceUnavailableError unless there is room for a turn of `conversation_id`, or of a new one."""
        if self.is_closed:
            raise ServiceUnavailableError(STOPPING_MESSAGE)
        if conversation_id in self._tasks_by_conversation:
            max_pending_count = min(self._limit, MAX_PENDING_TURNS_PER_CONVERSATION)
            if len(self._tasks_by_conversation[conversation_id]) >= max_pending_count:
                raise ServiceUnavailableError("This conversation is busy with earlier messages. Try again in a moment.")
        elif len(self._tasks_by_conversation) >= self._limit:
            raise ServiceUnavailableError("Jawab is too busy. Try again in a moment.")

    async def run_if_admitted[T](self, conversation_id: str, function: Callable[[], Awaitable[T]]) -> T:
        self.check_capacity(conversation_id)
        return await self.run_shielded(conversation_id, function)

    async def run_shielded[T](self, conversation_id: str, function: Callable[[], Awaitable[T]]) -> T:
        """Run `function` to its end even if the caller is cancelled, as Sanic does when a client disconnects."""
        if conversation_id not in self._tasks_by_conversation:
            self._changed_at = time.monotonic()
        tasks = self._tasks_by_conversation.setdefault(conversation_id, set())

        def release_slot(finished_task: asyncio.Future[Any]) -> None:
            self._changed_at = time.monotonic()
            tasks.remove(finished_task)
            if not tasks:
                del self._tasks_by_conversation[conversation_id]

        tasks.add(task := asyncio.ensure_future(function()))
        task.add_done_callback(release_slot)
        await asyncio.wait([task])
        return task.result()

    async def close(self, timeout_seconds: float = SHUTDOWN_TIMEOUT_SECONDS) -> None:
        """Admit nothing more, and wait up to `timeout_seconds` for the tasks in progress."""
        self.is_closed = True
        if tasks := set().union(*self._tasks_by_conversation.values()):
            await asyncio.wait(tasks, timeout=timeout_seconds)
