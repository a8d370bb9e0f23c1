"""Running a workspace's action outside the server's event loop, so that blocking code in it stops no other turn.

All threads are daemons, since an action that has timed out cannot be interrupted and must not delay the exit.
"""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

LOOP_PROBE_TIMEOUT_SECONDS = 0.2
MAX_LOOP_COUNT = 8


class ActionThreads:
    """A plain function gets a thread of its own. Coroutines share one event loop, as in rasa-sdk's server.

    While a coroutine blocks that loop, later calls run on a spare one.
    """

    def __init__(self) -> None:
        self._loops: list[asyncio.AbstractEventLoop] = []

    async def run_function(self, function: Callable[..., Any], *arguments: Any) -> Any:
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()

        def call_function() -> None:
            try:
                with _convert_system_exit():
                    future.set_result(function(*arguments))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=call_function, daemon=True, context=contextvars.copy_context()).start()
        result = await asyncio.wrap_future(future)
        return await _run_on_loop(result, await self._find_responsive_loop()) if inspect.isawaitable(result) else result

    async def _find_responsive_loop(self) -> asyncio.AbstractEventLoop:
        for loop in self._loops:
            responded: Future[None] = Future()
            loop.call_soon_threadsafe(responded.set_result, None)
            if (await asyncio.wait([asyncio.wrap_future(responded)], timeout=LOOP_PROBE_TIMEOUT_SECONDS))[0]:
                return loop
        if len(self._loops) < MAX_LOOP_COUNT:
            self._loops.append(asyncio.new_event_loop())
            threading.Thread(target=self._loops[-1].run_forever, daemon=True).start()
        return self._loops[-1]


async def _run_on_loop(awaitable: Awaitable[Any], loop: asyncio.AbstractEventLoop) -> Any:
    async def await_result() -> Any:
        with _convert_system_exit():
            return await awaitable

    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(await_result(), loop))


@contextmanager
def _convert_system_exit() -> Iterator[None]:
    try:
        yield
    except SystemExit as error:  # it would end the thread, and give the turn no result
        raise RuntimeError("The action called sys.exit().") from error
