"""Atomic writes, which leave either the old or the new content after an interruption, and other file utilities."""

import gzip
import json
import shutil
import uuid
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jawab.core.errors import JawabError

TEMPORARY_NAME_PREFIX = ".unfinished-"
CORRUPT_FILE_ERRORS = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, ValueError)
"""The exceptions that reading a corrupt compressed file can raise."""


@contextmanager
def write_atomically(target_path: Path) -> Iterator[Path]:
    """Yield a temporary path for a new file or directory, and rename it to `target_path` if the block succeeds."""
    target_path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = target_path.with_name(f"{TEMPORARY_NAME_PREFIX}{uuid.uuid4().hex}")
    try:
        yield temporary_path
        temporary_path.replace(target_path)
    finally:
        remove_path(temporary_path)


@contextmanager
def evict_if_corrupt(path: Path, *marker_paths: Path) -> Iterator[None]:
    """Wrap a read of `path`, a compressed cache file that training can rebuild.

    If the file is corrupt, delete it and `marker_paths`, and raise JawabError.
    """
    try:
        yield
    except CORRUPT_FILE_ERRORS:
        for stale_path in (*marker_paths, path):
            remove_path(stale_path)
        raise JawabError(f"{path} was corrupt, and has been deleted. Train again.") from None


def remove_path(path: Path) -> None:
    """Delete the file or directory tree at `path`, if it exists."""
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def remove_temporary_paths(directory: Path) -> None:
    """Remove what a killed `write_atomically` left in `directory`. The caller must hold the writers' lock."""
    for path in list(directory.glob(f"{TEMPORARY_NAME_PREFIX}*")):
        remove_path(path)


def write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False), "utf-8")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())
