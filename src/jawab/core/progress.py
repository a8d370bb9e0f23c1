"""Progress bars and status messages, written to standard error."""

import io
import logging
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import NoReturn

from rich.console import Console

from jawab.core.translation import Translatable

PROGRESS_INTERVAL_SECONDS = 15
MIN_REPORTED_DURATION_SECONDS = 1

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
logger = logging.getLogger("jawab")
_captured_lines: ContextVar[list[str | Translatable] | None] = ContextVar("captured_lines", default=None)


class LoggingStream(io.StringIO):
    """A text stream that logs each non-empty line at INFO level. Assign it to `console.file` to redirect the output."""

    def write(self, text: str) -> int:
        for line in filter(None, text.splitlines()):
            logger.info("%s", line)
        return len(text)


def exit_with_error(message: str) -> NoReturn:
    """Print `message`, or log it at ERROR level if `console` is redirected to the log, and exit with status 1."""
    if isinstance(console.file, LoggingStream):
        logger.error("%s", message)
    else:
        console.print(message)
    sys.exit(1)


def report_line(line: str | Translatable) -> None:
    """Print `line`, a processing result for one content file. Inside `capture_report_lines`, collect it instead."""
    if (lines := _captured_lines.get()) is None:
        console.print(str(line))
    else:
        lines.append(line)


def format_counts(counts: Mapping[str, int]) -> str:
    """Format `counts` as in "Pages: 3. Facts: 40."."""
    return " ".join(f"{label.capitalize()}: {value}." for label, value in counts.items())


@contextmanager
def capture_report_lines() -> Iterator[list[str | Translatable]]:
    """Yield a list that collects the lines passed to `report_line` in the current context."""
    lines: list[str | Translatable] = []
    token = _captured_lines.set(lines)
    try:
        yield lines
    finally:
        _captured_lines.reset(token)


def track_progress[T](items: Iterable[T], description: str, *, total: int) -> Iterator[T]:
    """Yield `items` with a progress bar. Without a terminal, print the elapsed time after the last item."""
    if console.is_terminal:
        import rich.progress
        from rich.markup import escape

        yield from rich.progress.track(items, escape(f"{description:<32}"), total=total, console=console)
    else:
        start_time = time.perf_counter()
        yield from items
        console.print(f"{description}: {time.perf_counter() - start_time:.0f} s")


def track_running_count(batch_sizes: Iterable[int], description: str) -> None:
    """Consume `batch_sizes` and periodically print their running sum, for work whose total is not known in advance."""
    start_time = last_report_time = time.perf_counter()
    completed_count = 0
    for batch_size in batch_sizes:
        completed_count += batch_size
        if time.perf_counter() - last_report_time > PROGRESS_INTERVAL_SECONDS:
            last_report_time = time.perf_counter()
            console.print(f"{description}: {completed_count:,} so far")
    if completed_count:
        console.print(f"{description}: {completed_count:,} in {time.perf_counter() - start_time:.0f} s")


@contextmanager
def track_stage(description: str) -> Iterator[None]:
    """Show a spinner on a terminal while the block runs. Print its duration if over `MIN_REPORTED_DURATION_SECONDS`."""
    start_time = time.perf_counter()
    with console.status(description) if console.is_terminal else nullcontext():
        yield
    if (elapsed_seconds := time.perf_counter() - start_time) > MIN_REPORTED_DURATION_SECONDS:
        console.print(f"{description}: {elapsed_seconds:.0f} s")
