"""Digests for cache keys. They depend on values only: never on class names, field names or absolute paths."""

import dataclasses
import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jawab.core import languages
from jawab.core.checksums import MAX_CHECKSUM_FILE_BYTES
from jawab.nlp.verifier.network import PROJECTION_PATH

LANGUAGES_DIRECTORY = Path(languages.__file__).parent
DIGEST_LENGTH = 16


def digest_values(*values: Any) -> str:
    """Return a digest of `values`: JSON types, sets, named tuples and dataclasses, nested to any depth.

    Named tuples and dataclasses are serialized as lists of their field values. Other types raise `TypeError`.
    """
    serialized = json.dumps(values, default=_convert_to_list, sort_keys=True)
    return hashlib.sha256(serialized.encode()).hexdigest()[:DIGEST_LENGTH]


def digest_files(paths: Iterable[Path], root: Path) -> str:
    """Return a digest of the contents of `paths`, and of their names relative to `root`."""
    return digest_values([(path.relative_to(root).as_posix(), _fingerprint_file(path)) for path in paths])


@cache
def digest_language_data(*, include_chat_examples: bool = False) -> str:
    """Return a digest of the language packs' YAML files.

    turns.yml affects only chat log mining, and is included with `include_chat_examples`.
    """
    paths = sorted(
        path for path in LANGUAGES_DIRECTORY.glob("*/*.yml") if include_chat_examples or path.name != "turns.yml"
    )
    return digest_files(paths, LANGUAGES_DIRECTORY)


def digest_verifier() -> str:
    """Return a digest of the verifier's token projection, whose outputs an index stores."""
    return digest_files([PROJECTION_PATH], PROJECTION_PATH.parent)


def _fingerprint_file(path: Path) -> str:
    """Return the content hash, or the size and modification time of a file over `MAX_CHECKSUM_FILE_BYTES`."""
    status = path.stat()
    if status.st_size > MAX_CHECKSUM_FILE_BYTES:
        return f"{status.st_size}:{status.st_mtime_ns}"
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _convert_to_list(value: Any) -> list[Any]:
    if isinstance(value, set | frozenset):
        return sorted(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    raise TypeError(f"A cache key cannot contain a value of type {type(value).__name__}.")
