"""Rule-based sentence segmentation."""

import re
from itertools import pairwise

_SENTENCE_BOUNDARY_PATTERN = re.compile(
    r"""(?:(?<=\w{3}[.])|(?<=[)\]»”"%][.])|(?<=[.][)»”"]))\s+(?=[^\sa-zа-яà-ÿ])"""  # not after "Dr." or "2."
    r"|(?<=[!?؟])\s+|\n\s*"
)


def split_sentences(text: str) -> list[str]:
    """Split `text` into sentences. Each keeps its trailing whitespace, so that concatenating them restores `text`."""
    boundaries = [0, *(match.end() for match in _SENTENCE_BOUNDARY_PATTERN.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(boundaries) if text[start:end].strip()]
