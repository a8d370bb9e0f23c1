"""Reading a document in any supported format. To add a format, add one function to `DOCUMENT_READERS`."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path

from jawab.core.errors import JawabError
from jawab.core.progress import report_line
from jawab.core.translation import compose_text
from jawab.ingestion.blocks import LIST_ITEM_PATTERN, Block, Document
from jawab.ingestion.decoding import REPLACEMENT_CHARACTER, read_text
from jawab.ingestion.documents.markup import read_html, read_markdown, read_mdx
from jawab.ingestion.documents.pdf import read_pdf
from jawab.ingestion.documents.word import read_docx
from jawab.ingestion.footnotes import inline_text_footnotes
from jawab.ingestion.headings import (
    QUESTION_HEADING_LEVEL,
    find_title_heading,
    is_question_heading,
    nest_question_headings,
)
from jawab.ingestion.restrictions import find_document_marking, find_marking_label, remove_labeled_notes
from jawab.ingestion.sidecar import SidecarConfig
from jawab.ingestion.size_limits import check_file_size
from jawab.ingestion.tables.grid import describe_skip

MAX_DOCUMENT_MEGABYTES = 300
MARKING_SEARCH_BLOCK_COUNT = 3
"""A marking such as "CONFIDENTIAL" applies to the whole document if it is in this many first blocks."""
MIN_WORD_COUNT = 5
MAX_BYTES_PER_WORD = 5000
"""Low text yield is reported below `MIN_WORD_COUNT` words, or below 50 words at this many file bytes per word."""
MAX_PLAIN_TEXT_HEADING_LENGTH = 79
WRAPPED_LINE_LENGTHS = range(51, 130)
"""A plain-text line with such a character count is assumed to be hard-wrapped."""


def read_document(path: Path, name: str) -> Document:
    """Return the visible content of `path`, and report what was omitted. Raise JawabError if it has no text."""
    if not (reader := DOCUMENT_READERS.get(path.suffix.lower())):
        raise JawabError(
            describe_skip(name, compose_text("Documents end in {suffixes}.", suffixes=", ".join(DOCUMENT_READERS)))
        )
    check_file_size(path, name, max_megabytes=MAX_DOCUMENT_MEGABYTES)
    try:
        document = reader(path, name)
    except JawabError, OSError:
        raise
    except Exception:  # zip, XML and PDF libraries share no base class
        reason = compose_text("It is damaged or locked. Save it again, with no password.")
        raise JawabError(describe_skip(name, reason)) from None
    marking = document.marking or _find_opening_marking(document)
    document = document if marking else _remove_notes(document)
    if document.hidden_word_count:
        report_line(
            compose_text(
                "{file}: omitted hidden, covered or struck text. Words: {count}.",
                file=name,
                count=document.hidden_word_count,
            )
        )
    blocks = nest_question_headings(inline_text_footnotes(document.blocks))
    if undecodable_text := next((block.text for block in blocks if REPLACEMENT_CHARACTER in block.text), None):
        offset = max(0, undecodable_text.index(REPLACEMENT_CHARACTER) - 30)
        report_line(
            compose_text(
                '{file}: some characters cannot be decoded, as in "{text}". Save it as UTF-8.',
                file=name,
                text=undecodable_text[offset:][:60],
            )
        )
    if not (word_count := _count_words(block for block in blocks if not block.level)):
        raise JawabError(describe_skip(name, compose_text("It has no text.")))
    if word_count < MIN_WORD_COUNT or word_count < min(50, path.stat().st_size // MAX_BYTES_PER_WORD - 10):
        report_line(
            compose_text(
                "{file}: little text was extracted. Words: {count}. Images and script-generated text are not read.",
                file=name,
                count=word_count,
            )
        )
    url = SidecarConfig.load(path, name).url or document.url
    return document._replace(title=_select_title(document.title, blocks), blocks=blocks, marking=marking, url=url)


def _select_title(declared_title: str | None, blocks: list[Block]) -> str | None:
    title = " ".join((declared_title or "").split())
    return title or (heading.text if (heading := find_title_heading(blocks)) else None)


def _find_opening_marking(document: Document) -> str | None:
    blocks = document.blocks[:MARKING_SEARCH_BLOCK_COUNT]
    titles = [document.title or "", *(block.text for block in blocks[:1])]
    markings = (find_document_marking(block.text, is_heading=bool(block.level)) for block in blocks)
    return next(filter(None, (*markings, *map(find_marking_label, titles))), None)


def _remove_notes(document: Document) -> Document:
    """Remove the paragraphs and bracketed text of `document` that are labeled as internal notes."""
    blocks = [
        block._replace(
            text="" if not block.level and find_marking_label(block.text) else remove_labeled_notes(block.text)
        )
        for block in document.blocks
    ]
    removed_word_count = _count_words(document.blocks) - _count_words(blocks)
    description = document.description or ""
    return document._replace(
        title=remove_labeled_notes(document.title or "") or None,
        blocks=blocks,
        hidden_word_count=document.hidden_word_count + removed_word_count,
        description=None if find_marking_label(description) else remove_labeled_notes(description) or None,
    )


def _count_words(blocks: Iterable[Block]) -> int:
    return sum(len(block.text.split()) for block in blocks)


def _read_plain_text(path: Path, name: str) -> Document:
    """Read `path`, joining hard-wrapped lines.

    A one-line paragraph is a heading if it is a question, or is short and has no final punctuation.
    """
    blocks: list[Block] = []
    paragraphs = re.split(r"\n\s*\n", "\n".join(line.strip() for line in read_text(path, name).splitlines()).strip())
    for index, paragraph in enumerate(paragraphs):
        lines = [line for line in paragraph.split("\n") if line.strip(" =-_*")]
        if len(lines) == 1 and index + 1 < len(paragraphs):
            if is_question_heading(lines[0]):
                blocks.append(Block(lines[0], QUESTION_HEADING_LEVEL))
                continue
            if _is_plain_text_heading(lines[0]):
                blocks.append(Block(lines[0], 2 if blocks else 1))
                continue
        text = ""
        for previous_line, line in pairwise(["", *lines]):
            is_continuation = len(previous_line) in WRAPPED_LINE_LENGTHS and not LIST_ITEM_PATTERN.match(line)
            text += (" " if is_continuation else "\n") + line
        blocks += map(Block, text.split("\n"))
    return Document(None, blocks)


def _is_plain_text_heading(line: str) -> bool:
    return len(line) <= MAX_PLAIN_TEXT_HEADING_LENGTH and line[-1].isalnum() and not LIST_ITEM_PATTERN.match(line)


DOCUMENT_READERS: dict[str, Callable[[Path, str], Document]] = {
    ".txt": _read_plain_text,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".mdx": read_mdx,
    ".html": read_html,
    ".htm": read_html,
    ".pdf": read_pdf,
    ".docx": read_docx,
}
