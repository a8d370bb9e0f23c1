"""Coordination of replicas through Redis. All of its state is transient, so Redis needs no persistence."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

from redis import Redis, RedisError
from redis import asyncio as aioredis
from redis.asyncio.lock import Lock
from redis.exceptions import LockError

from jawab.core.errors import JawabError
from jawab.storage.coordinator import RATE_LIMIT_WINDOW_SECONDS, Coordinator

LEASE_SECONDS = 10
"""The locks and leader roles of a dead replica expire after this time."""
RENEWAL_INTERVAL_SECONDS = 2
SOCKET_TIMEOUT_SECONDS = 3
RECONNECT_DELAY_SECONDS = 1
_CONNECTION_OPTIONS: dict[str, Any] = {
    "socket_timeout": SOCKET_TIMEOUT_SECONDS,
    "socket_connect_timeout": SOCKET_TIMEOUT_SECONDS,
    # RESP3 needs Redis 6, and enables maintenance notifications, with which a server can extend these timeouts.
    "protocol": 2,
    # The default pool raises an error beyond 100 connections. `max_turns` already bounds the concurrency.
    "max_connections": 2**31,
}
"""Unlike `Redis(...)`, a client from `from_url` does not retry, so an outage is reported after one timeout."""


class RedisCoordinator(Coordinator):
    def __init__(self, url: str) -> None:
        try:
            with Redis.from_url(url, **_CONNECTION_OPTIONS) as client:
                client.ping()
        except ValueError:
            raise JawabError("JAWAB_REDIS_URL should look like redis://:password@host:6379/0.") from None
        except RedisError as error:
            raise JawabError(f"Redis at JAWAB_REDIS_URL cannot be reached ({str(error).rstrip('.')}).") from None
        super().__init__()
        self._redis = aioredis.from_url(url, decode_responses=True, health_check_interval=5, **_CONNECTION_OPTIONS)
        # Unlike keys, pub/sub channels are shared by all databases of a Redis server.
        self._channel = f"jawab:pushes:{self._redis.connection_pool.connection_kwargs.get('db', 0)}"
        self._replica_id = secrets.token_hex(8)

    async def run_listener(self) -> None:
        """Forward other replicas' updates to this process's subscribers, and reconnect after an error."""
        while True:
            with contextlib.suppress(RedisError):
                async with self._redis.pubsub(ignore_subscribe_messages=True) as pubsub:
                    await pubsub.subscribe(self._channel)
                    for topic in list(self._subscriber_queues):  # updates may have been missed while disconnected
                        await super().publish_update(topic)
                    while True:
                        if message := await pubsub.get_message(timeout=1):
                            replica_id, _, conversation_id = message["data"].partition(" ")
                            if replica_id != self._replica_id:
                                await super().publish_update(conversation_id)
            await asyncio.sleep(RECONNECT_DELAY_SECONDS)

    async def ping(self) -> None:
        await self._redis.ping()

    @asynccontextmanager
    async def acquire_lock(self, key: str) -> AsyncIterator[None]:
        async with super().acquire_lock(key), self._hold_lease(f"lock:{key}", poll_interval_seconds=0.02):
            yield

    async def run_as_leader(self, role: str, task: Callable[[], Awaitable[object]]) -> None:
        while True:
            with contextlib.suppress(RedisError):
                async with self._hold_lease(f"role:{role}", poll_interval_seconds=0.5):
                    await task()
                    return
            await asyncio.sleep(RECONNECT_DELAY_SECONDS)

    async def check_rate_limit(self, key: str, *, per_minute: int) -> bool:
        key = f"jawab:uses:{key}"
        pipeline = self._redis.pipeline()
        pipeline.set(key, 0, ex=RATE_LIMIT_WINDOW_SECONDS, nx=True)
        pipeline.incr(key)
        _, request_count = await pipeline.execute()
        return request_count <= per_minute

    async def publish_update(self, conversation_id: str) -> None:
        await super().publish_update(conversation_id)
        # The events are stored, and the other replicas reload them when they reconnect.
        with contextlib.suppress(RedisError):
            await self._redis.publish(self._channel, f"{self._replica_id} {conversation_id}")

    @asynccontextmanager
    async def _hold_lease(self, name: str, *, poll_interval_seconds: float) -> AsyncIterator[None]:
        """Hold the Redis lock `name`. If the lease is lost, the block is cancelled and `LockError` is raised."""
        lock = self._redis.lock(f"jawab:{name}", timeout=LEASE_SECONDS, sleep=poll_interval_seconds, thread_local=False)
        await lock.acquire()
        holder_task = asyncio.current_task()
        assert holder_task
        cancel_count = holder_task.cancelling()
        renewal_task = asyncio.create_task(_renew_lease(lock))

        async def cancel_holder_on_loss() -> None:
            await asyncio.wait([renewal_task])
            holder_task.cancel()

        watchdog_task = asyncio.create_task(cancel_holder_on_loss())
        try:
            yield
        except asyncio.CancelledError:
            if (
                watchdog_task.done() and holder_task.uncancel() <= cancel_count
            ):  # otherwise the caller has cancelled it too
                raise LockError("a lock was lost: its lease could not be renewed") from None
            raise
        finally:
            watchdog_task.cancel()
            renewal_task.cancel()
            with contextlib.suppress(RedisError):
                await lock.release()


async def _renew_lease(lock: Lock) -> None:
    """Renew `lock` periodically. Return when another holder has it, or shortly before it expires."""
    loop = asyncio.get_running_loop()
    valid_seconds = LEASE_SECONDS - RENEWAL_INTERVAL_SECONDS / 2
    with contextlib.suppress(TimeoutError, LockError):
        async with asyncio.timeout(valid_seconds) as expiry:
            while True:
                await asyncio.sleep(RENEWAL_INTERVAL_SECONDS)
                requested_at = loop.time()
                try:
                    await lock.reacquire()
                except LockError:
                    raise
                except RedisError:  # the lease is still valid
                    continue
                expiry.reschedule(requested_at + valid_seconds)
