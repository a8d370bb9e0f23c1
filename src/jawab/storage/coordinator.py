"""Locks, rate limits and update notifications that concurrent turns share."""

import asyncio
import time
from collections import OrderedDict, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from jawab.storage.conversation_ids import get_channel_name

RATE_LIMIT_WINDOW_SECONDS = 60


class Coordinator:
    """Coordinates the tasks of one process. It holds no state for an idle key."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._rate_limit_windows: OrderedDict[str, tuple[float, int]] = OrderedDict()
        self._subscriber_queues: dict[str, set[asyncio.Queue[str]]] = defaultdict(set)

    async def run_listener(self) -> None:
        """Run the background task of a subclass until cancelled. This class needs none."""

    async def ping(self) -> None:
        """Raise an exception if the coordination backend is unreachable."""

    @asynccontextmanager
    async def acquire_lock(self, key: str) -> AsyncIterator[None]:
        """Hold the lock `key`. Callers in this process acquire it in FIFO order."""
        async with self._locks.setdefault(key, asyncio.Lock()):
            yield

    async def run_as_leader(self, role: str, task: Callable[[], Awaitable[object]]) -> None:
        """Run `task` while this replica is the leader for `role`. At most one replica leads a role at a time."""
        await task()

    async def check_rate_limit(self, key: str, *, per_minute: int) -> bool:
        """Count one request for `key`, and return whether its fixed window holds at most `per_minute` requests."""
        now = time.monotonic()
        while self._rate_limit_windows and next(iter(self._rate_limit_windows.values()))[0] <= now:
            self._rate_limit_windows.popitem(last=False)
        window_end, request_count = self._rate_limit_windows.get(key, (now + RATE_LIMIT_WINDOW_SECONDS, 0))
        self._rate_limit_windows[key] = window_end, request_count + 1
        return request_count < per_minute

    async def publish_update(self, conversation_id: str) -> None:
        """Notify the subscribers of `conversation_id`, and of its channel's name, that it has new events."""
        for topic in {conversation_id, get_channel_name(conversation_id)}:
            for queue in self._subscriber_queues.get(topic, ()):
                queue.put_nowait(conversation_id)

    @asynccontextmanager
    async def subscribe_to_updates(self, topic: str) -> AsyncIterator[asyncio.Queue[str]]:
        """Yield a queue of the ids of updated conversations. `topic` is a conversation id or a channel name."""
        queue: asyncio.Queue[str] = asyncio.Queue()
        self._subscriber_queues[topic].add(queue)
        try:
            yield queue
        finally:
            self._subscriber_queues[topic].remove(queue)
            if not self._subscriber_queues[topic]:
                del self._subscriber_queues[topic]
