"""Selection and execution of the stages that turn a message into a reply."""

import asyncio
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from jawab.answering.analysis import MessageAnalysis
from jawab.answering.answerer import Answerer, CandidatePool

LONG_MESSAGE_LENGTH = 400
long_message_executor = ThreadPoolExecutor(1)
"""A server routes and answers long messages here, one at a time, so that they use at most one core."""


@dataclass(frozen=True)
class Stage[T]:
    name: str
    run: Callable[[], T]
    is_blocking: bool
    """Whether `run` does I/O or model inference that is too slow for an event loop."""


type Pipeline[T] = Generator[Stage[Any], Any, T]
"""A generator that yields stages, is sent the result of each, and returns its own result."""


def is_long_message(text: str) -> bool:
    return len(text) > LONG_MESSAGE_LENGTH


def select_next_stage(
    answerers: Sequence[Answerer], analysis: MessageAnalysis, pool: CandidatePool, *, after: str | None = None
) -> Stage[CandidatePool] | None:
    """Return the stage of the first needed answerer after the stage named `after`, or None if `pool` is final."""
    kinds: list[str] = [answerer.kind for answerer in answerers]
    start_index = 0 if after is None else kinds.index(after) + 1
    for answerer in answerers[start_index:]:
        if answerer.is_needed(analysis, pool):
            run = partial(answerer.find_candidates, analysis, pool)
            return Stage(answerer.kind, run, is_blocking=answerer.is_blocking(analysis, pool))
    return None


def run_pipeline[T](pipeline: Pipeline[T]) -> T:
    """Run every stage of `pipeline` in the calling thread."""
    stage_result = None
    while True:
        try:
            stage = pipeline.send(stage_result)
        except StopIteration as stop:
            return stop.value
        stage_result = stage.run()


async def run_pipeline_async[T](pipeline: Pipeline[T]) -> T:
    """Run the blocking stages of `pipeline` in worker threads, and the others on the event loop.

    An inexpensive stage consists of many small NumPy calls. In a thread, it would wait for the GIL after each.
    """
    stage_result = None
    while True:
        try:
            stage = pipeline.send(stage_result)
        except StopIteration as stop:
            return stop.value
        stage_result = await asyncio.to_thread(stage.run) if stage.is_blocking else stage.run()
