"""Background tasks that repeat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from jawab.answering.provider import AssistantProvider

MODEL_POLL_INTERVAL_SECONDS = 1


async def run_periodically(task_name: str, interval_seconds: float, task: Callable[[], Awaitable[object]]) -> None:
    """Run `task` until cancelled, with `interval_seconds` between runs. An error is logged, and ends nothing."""
    while True:
        try:
            await task()
        except Exception:
            logging.exception("The periodic task '%s' failed. Retrying in %g s.", task_name, interval_seconds)
        await asyncio.sleep(interval_seconds)


async def reload_models_periodically(provider: AssistantProvider) -> None:
    await run_periodically(
        "model reload", MODEL_POLL_INTERVAL_SECONDS, lambda: asyncio.to_thread(provider.reload_if_changed)
    )
