"""The format-independent representation that every document reader returns."""

import re
from typing import NamedTuple

LIST_ITEM_PATTERN = re.compile(r"\s*(\d{1,2}(?:\.\d{1,2})*[.)]|[a-zа-я]\)|[-–•*▪●◦])\s")


class Block(NamedTuple):
    """A paragraph, a list item, a table row or a heading."""

    text: str
    level: int = 0
    """The heading level, starting at 1. It is 0 for body text."""
    page: int | None = None
    anchor: str | None = None
    """The fragment identifier that the source declares for a heading, without "#"."""


class Document(NamedTuple):
    title: str | None
    blocks: list[Block]
    marking: str | None = None
    """The metadata field, page header or footer that marks the document as draft, private or internal."""
    hidden_word_count: int = 0
    """The number of hidden or struck-through words that were omitted."""
    url: str | None = None
    """The public http(s) address of the article, if the file or its sidecar file declares one."""
    description: str | None = None
    """The summary in the front matter or in the description <meta> element."""


def contains_sentence(text: str) -> bool:
    """Return whether `text`, a page header or footer, contains a sentence and is not a copyright notice."""
    return "©" not in text and bool(re.search(r"\w+\s+\w+\s+[^.!]*\w[.!](\s|$)", text[:300]))
