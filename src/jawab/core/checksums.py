"""Integrity checks for model directories, since a corrupt weight file gives wrong answers without raising an error."""

from collections.abc import Sequence
from pathlib import Path

import xxhash

from jawab.core.files import read_json, write_json

CHECKSUM_FILE_NAME = "seal.json"
MAX_CHECKSUM_FILE_BYTES = 100 << 20
"""Larger files are verified by size only, since hashing them would delay every startup."""


def write_checksums(directory: Path, *, shared_file_names: Sequence[str] = ()) -> None:
    """Record the checksum of each file under `directory`, and of the `shared_file_names` in its parent directory."""
    relative_paths = [path.relative_to(directory).as_posix() for path in sorted(directory.rglob("*")) if path.is_file()]
    relative_paths += [f"../{file_name}" for file_name in shared_file_names]
    checksums = {relative_path: _compute_checksum(directory / relative_path) for relative_path in relative_paths}
    write_json(directory / CHECKSUM_FILE_NAME, checksums)


def find_corrupt_file(directory: Path) -> Path | None:
    """Return the first missing or modified file of `directory`, which may be the checksum file, or None."""
    try:
        checksums = dict(read_json(directory / CHECKSUM_FILE_NAME))
    except FileNotFoundError, ValueError, TypeError:
        return directory / CHECKSUM_FILE_NAME
    for relative_path, expected_checksum in checksums.items():
        if _compute_checksum(directory / relative_path) != expected_checksum:
            return directory / relative_path
    return None


def _compute_checksum(path: Path) -> str | None:
    if not path.is_file():
        return None
    size_bytes = path.stat().st_size
    return str(size_bytes) if size_bytes > MAX_CHECKSUM_FILE_BYTES else xxhash.xxh3_64_hexdigest(path.read_bytes())
