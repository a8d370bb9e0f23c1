"""Encoding detection for text files."""

from pathlib import Path

import charset_normalizer

from jawab.core.errors import JawabError
from jawab.core.progress import report_line
from jawab.core.translation import compose_text

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "cp1256"]
REPLACEMENT_CHARACTER = "\ufffd"


def read_text(path: Path, name: str) -> str:
    """Decode `path`. In a UTF-8 file, bytes of another encoding become U+FFFD, which the caller reports."""
    content = path.read_bytes()
    matches = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, threshold=100)
    match = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if match is None:
        raise JawabError(compose_text("{file}: this is not text in a known encoding. Save it as UTF-8.", file=name))
    text = str(match)
    if match.encoding.startswith("cp"):
        utf8_text = content.decode("utf-8-sig", "replace")
        if any(not line.isascii() and REPLACEMENT_CHARACTER not in line for line in utf8_text.split("\n")):
            text = utf8_text
        else:
            report_line(
                compose_text(
                    "{file}: not UTF-8, so read as {encoding}. If characters are garbled, save it as UTF-8.",
                    file=name,
                    encoding=match.encoding,
                )
            )
    return text.replace("\0", "")
