"""An inter-process file lock that serializes training runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from jawab.core.progress import console


@contextmanager
def acquire_file_lock(lock_path: Path) -> Iterator[None]:
    """Hold an exclusive lock on `lock_path`. If another process holds it, print a message and wait indefinitely."""
    lock = FileLock(lock_path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        console.print("Waiting for another training to end.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
