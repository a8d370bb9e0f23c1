"""Splitting a document into passages that fit in one input of the reader model."""

import math
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from jawab.ingestion.blocks import Block, Document
from jawab.ingestion.headings import find_title_heading
from jawab.nlp.sentences import split_sentences

MAX_PASSAGE_LENGTH = 650
"""In characters."""
SECTION_SEPARATOR = "\n\n"


class Passage(NamedTuple):
    text: str
    title: str
    """The document title, or an empty string if it has none."""
    heading: str
    page: int | None
    level: int
    """The level of its section's heading, or 0 before the first heading."""
    outer_level: int
    """The level of the outermost heading that its section opens. It is lower if that heading has no text of its own."""
    anchor: str | None
    separator: str
    """The text between the previous passage and this one. At the start of a section, it contains the new headings."""

    @property
    def starts_section(self) -> bool:
        return self.separator.startswith(SECTION_SEPARATOR)

    @property
    def context(self) -> str:
        """The title and heading, which are prepended to `text` for indexing and span extraction."""
        return "".join(f"{name[:100]}. " for name in dict.fromkeys([self.title, self.heading]) if name)


class Section(NamedTuple):
    headings: list[Block]
    """The enclosing headings below the title, the outermost first."""
    passages: list[Passage]


def split_into_passages(document: Document) -> list[Passage]:
    return [passage for section in split_into_sections(document) for passage in section.passages]


def split_into_sections(document: Document) -> list[Section]:
    """Split `document` at its headings. Short blocks share a passage, but never across a page break."""
    blocks = [block for block in document.blocks if block.text.strip()]
    title_heading = find_title_heading(blocks)
    starts_with_title = title_heading and (title_heading.level == 1 or document.title in (None, title_heading.text))
    title = blocks.pop(0).text if starts_with_title else " ".join((document.title or "").split())
    sections: list[Section] = []
    for headings, body in _split_at_headings(blocks):
        previous_ids = set(map(id, sections[-1].headings)) if sections else set()
        new_headings = [heading for heading in headings if id(heading) not in previous_ids]
        sections.append(Section(headings, _build_passages(body, title, headings, new_headings)))
    return sections


def _build_passages(body: list[Block], title: str, headings: list[Block], new_headings: list[Block]) -> list[Passage]:
    heading = headings[-1] if headings else Block("")
    levels = heading.level, new_headings[0].level if new_headings else 0
    heading_path = ": ".join(block.text for block in headings[-2:])
    passages: list[Passage] = []
    for block in body:
        previous = passages[-1] if passages else None
        if previous and previous.page == block.page and len(previous.text) + len(block.text) < MAX_PASSAGE_LENGTH:
            passages[-1] = previous._replace(text=f"{previous.text}\n{block.text}")
            continue
        for start, end in compute_passage_spans(block.text):
            text, separator = block.text[start:end].strip(), " " if start else "\n"
            passages.append(Passage(text, title, heading_path, block.page, *levels, heading.anchor, separator))
    passages[0] = passages[0]._replace(separator=SECTION_SEPARATOR + "".join(f"{new.text}\n" for new in new_headings))
    return passages


def _split_at_headings(blocks: list[Block]) -> Iterator[tuple[list[Block], list[Block]]]:
    """Yield the enclosing headings of each section, and its body.

    A heading with no content, such as a warning in a large font, is treated as body text.
    """
    headings: list[Block] = []
    section: list[Block] = []
    for block, next_block in pairwise([*blocks, Block("", 1)]):
        if not block.level or 0 < next_block.level <= block.level:
            section.append(block)
            continue
        if section:
            yield headings, section
        headings = [*(heading for heading in headings if heading.level < block.level), block]
        section = []
    if section:
        yield headings, section


def compute_passage_spans(text: str) -> list[tuple[int, int]]:
    """Return (start, end) offsets that split `text` at sentence ends into spans of similar length.

    No span is longer than `MAX_PASSAGE_LENGTH`.
    """
    split_offsets = list(_iterate_split_offsets(text))
    span_count = math.ceil(len(text) / MAX_PASSAGE_LENGTH)
    start_offsets = [0]
    while len(text) - (start := start_offsets[-1]) > MAX_PASSAGE_LENGTH:
        target_offset = start + (len(text) - start) / max(2, span_count - len(start_offsets) + 1)
        candidate_offsets = split_offsets[
            bisect(split_offsets, start) : bisect(split_offsets, start + MAX_PASSAGE_LENGTH)
        ]
        start_offsets.append(
            min(candidate_offsets, key=lambda offset: abs(offset - target_offset), default=start + MAX_PASSAGE_LENGTH)
        )
    return list(pairwise([*start_offsets, len(text)]))


def _iterate_split_offsets(text: str) -> Iterator[int]:
    """Yield the end offset of each sentence in `text`, and word boundaries within those that exceed a passage."""
    start = 0
    for sentence in split_sentences(text):
        end = text.index(sentence, start) + len(sentence)
        while end - start > MAX_PASSAGE_LENGTH:
            start = max(
                text.rfind(" ", start + MAX_PASSAGE_LENGTH // 2, start + MAX_PASSAGE_LENGTH) + 1,
                start + MAX_PASSAGE_LENGTH // 2,
            )
            yield start
        yield (start := end)
