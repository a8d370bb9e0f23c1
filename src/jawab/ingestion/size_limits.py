"""Rejecting oversized files before they are parsed."""

import zipfile
from pathlib import Path

from jawab.core.errors import JawabError
from jawab.core.translation import compose_text


def check_file_size(path: Path, name: str, *, max_megabytes: int) -> None:
    """Raise JawabError if `path` exceeds `max_megabytes`, uncompressed if it is a zip archive such as an XLSX."""
    size = path.stat().st_size
    if zipfile.is_zipfile(path):
        try:
            with zipfile.ZipFile(path) as archive:
                size = max(size, sum(member.file_size for member in archive.infolist()))
        except zipfile.BadZipFile:
            pass  # the format's reader reports the corrupt archive
    if size > max_megabytes << 20:
        raise JawabError(
            compose_text("{file}: its uncompressed size is over {limit} MB. Split it.", file=name, limit=max_megabytes)
        )
