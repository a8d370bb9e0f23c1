import asyncio
import signal
import time

import pytest
from redis import RedisError, from_url

from jawab.storage.coordinator import Coordinator
from jawab.storage.redis_coordinator import (
    LEASE_SECONDS,
    RENEWAL_INTERVAL_SECONDS,
    SOCKET_TIMEOUT_SECONDS,
    RedisCoordinator,
)
from support.servers import RedisServer


@pytest.fixture
def redis_server():
    with RedisServer() as server:
        yield server


def test_updates_reach_only_subscribers_of_the_topic():
    async def collect_updates():
        coordinator = Coordinator()
        async with (
            coordinator.subscribe_to_updates("web:a") as conversation_queue,
            coordinator.subscribe_to_updates("web") as channel_queue,
        ):
            await coordinator.publish_update("slack:a")
            await coordinator.publish_update("web:a")
            return await conversation_queue.get(), await channel_queue.get()

    assert asyncio.run(collect_updates()) == ("web:a", "web:a")


def test_redis_shares_updates_locks_and_rate_limits_between_replicas(redis_server):
    async def run_replicas():
        publisher, subscriber = (RedisCoordinator(redis_server.get_url()) for _ in range(2))
        async with subscriber.subscribe_to_updates("web") as queue:
            listener_task = asyncio.create_task(subscriber.run_listener())
            assert await queue.get() == "web"  # each connection starts with one update per topic
            await asyncio.sleep(0.2)
            await publisher.publish_update("web:a")
            assert await queue.get() == "web:a"
            listener_task.cancel()

        async with publisher.acquire_lock("key"):
            with pytest.raises(TimeoutError):
                async with asyncio.timeout(0.2), subscriber.acquire_lock("key"):
                    pass
        async with subscriber.acquire_lock("key"):
            assert await publisher.check_rate_limit("sender", per_minute=1)
            assert not await subscriber.check_rate_limit("sender", per_minute=1)

    asyncio.run(asyncio.wait_for(run_replicas(), 30))


def test_redis_accepts_more_concurrent_commands_than_the_default_pool_size(redis_server):
    async def count_allowed():
        coordinator = RedisCoordinator(redis_server.get_url())
        return sum(await asyncio.gather(*(coordinator.check_rate_limit("sender", per_minute=20) for _ in range(150))))

    assert asyncio.run(count_allowed()) == 20


def test_unresponsive_redis_is_reported_after_one_timeout(redis_server):
    async def measure_failure_seconds():
        coordinator = RedisCoordinator(redis_server.get_url())
        await coordinator.ping()
        redis_server.process.send_signal(signal.SIGSTOP)
        start_time = time.monotonic()
        try:
            with pytest.raises(RedisError):
                await coordinator.ping()
            return time.monotonic() - start_time
        finally:
            redis_server.process.send_signal(signal.SIGCONT)

    assert asyncio.run(measure_failure_seconds()) < 2 * SOCKET_TIMEOUT_SECONDS


def test_lost_lease_raises_and_leaves_the_task_uncancelled(redis_server):
    async def lose_lease():
        with pytest.raises(RedisError, match="lost"):
            async with RedisCoordinator(redis_server.get_url()).acquire_lock("key"):
                with from_url(redis_server.get_url()) as client:
                    assert client.delete("jawab:lock:key")
                await asyncio.sleep(10)
        return asyncio.current_task().cancelling()

    assert asyncio.run(lose_lease()) == 0


def test_a_valid_lease_survives_a_failed_renewal(redis_server):
    async def hold_lease():
        async with RedisCoordinator(redis_server.get_url()).acquire_lock("key"):
            with from_url(redis_server.get_url()) as client:
                client.execute_command("ACL SETUSER default -evalsha")
                await asyncio.sleep(1.5 * RENEWAL_INTERVAL_SECONDS)
                assert client.execute_command("ACL", "LOG")
                client.execute_command("ACL SETUSER default +evalsha")
                await asyncio.sleep(RENEWAL_INTERVAL_SECONDS)
                return client.ttl("jawab:lock:key")

    assert asyncio.run(hold_lease()) > LEASE_SECONDS - 2 * RENEWAL_INTERVAL_SECONDS
