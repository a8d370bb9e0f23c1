"""Measuring time and memory."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
import psutil

MEGABYTE = 2**20
GIGABYTE = 2**30
ZERO_WIDTH_SPACE = "\u200b"
"""Makes a repeated message miss any cache that is keyed by its text. Normalization removes it."""


def time_call[**P, R](function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> tuple[R, float]:
    """Return the result of `function` and its wall time in seconds."""
    start_time = time.perf_counter()
    result = function(*args, **kwargs)
    return result, time.perf_counter() - start_time


def format_latencies(latencies_seconds: Sequence[float]) -> str:
    if not latencies_seconds:
        return "no samples"
    median_ms, p95_ms = np.percentile(latencies_seconds, [50, 95]) * 1000
    return f"median {median_ms:.0f} ms, p95 {p95_ms:.0f} ms, {len(latencies_seconds)} samples"


def list_descendants(pid: int) -> list[psutil.Process]:
    """Return all descendants of process `pid`, or none if it has exited."""
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.NoSuchProcess:
        return []


def measure_memory_bytes(pid: int) -> int:
    """Return the sum of the resident set sizes of process `pid` and all its descendants."""
    total_bytes = 0
    for process_id in [pid, *(process.pid for process in list_descendants(pid))]:
        with suppress(psutil.NoSuchProcess):
            total_bytes += psutil.Process(process_id).memory_info().rss
    return total_bytes
