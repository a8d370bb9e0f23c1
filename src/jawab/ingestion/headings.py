"""Question headings and title headings, in any document format."""

import re

from jawab.ingestion.blocks import Block
from jawab.ingestion.restrictions import find_document_marking, find_marking_label

MAX_QUESTION_LENGTH = 300
QUESTION_HEADING_LEVEL = 100
"""The provisional level of a heading that has none in its source. `nest_question_headings` replaces it."""
TOP_SECTION_LEVEL = 2
"""The level directly below the title."""

_QUESTION_END = re.compile(r"[?؟][\s\u200b-\u200f]*$")


def is_question_heading(text: str) -> bool:
    """Return whether `text`, a paragraph that is set apart, is the question of the text that follows it."""
    return len(text) <= MAX_QUESTION_LENGTH and bool(_QUESTION_END.search(text)) and not has_marking(text)


def has_marking(text: str) -> bool:
    """Return whether `text` is marked as internal. It must then remain body text, where the marking takes effect."""
    return bool(find_marking_label(text) or find_document_marking(text))


def nest_question_headings(blocks: list[Block]) -> list[Block]:
    """Set each heading of `QUESTION_HEADING_LEVEL` one level below the heading that encloses it."""
    question_level = TOP_SECTION_LEVEL
    nested_blocks = []
    for block in blocks:
        if 0 < block.level < QUESTION_HEADING_LEVEL:
            question_level = block.level + 1
        nested_blocks.append(block._replace(level=question_level) if block.level == QUESTION_HEADING_LEVEL else block)
    return nested_blocks


def find_title_heading(blocks: list[Block]) -> Block | None:
    """Return the first of `blocks` if it is a heading that outranks all others."""
    if blocks and blocks[0].level and not any(0 < block.level <= blocks[0].level for block in blocks[1:]):
        return blocks[0]
    return None
