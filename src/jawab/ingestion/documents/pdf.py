"""Reading a PDF. It stores positioned characters, so running heads, paragraphs and headings are inferred."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import pypdfium2

from jawab.core.errors import JawabError
from jawab.core.progress import report_line
from jawab.core.translation import compose_text
from jawab.ingestion.blocks import LIST_ITEM_PATTERN, Block, Document, contains_sentence
from jawab.ingestion.documents.pdf_layout import PdfLine, arrange_lines
from jawab.ingestion.documents.pdf_lines import read_segments
from jawab.ingestion.restrictions import find_document_marking
from jawab.ingestion.tables.grid import describe_skip, format_ranges

MIN_HEADING_SIZE_RATIO = 1.15
"""The minimum font size of a heading, relative to that of the body text."""
MAX_HEADING_LENGTH = 149
MIN_RUNNING_HEAD_GAP_EM = 1.7
"""The minimum distance between a running head (a page header or footer) and the body, in font sizes."""
MARGIN_FRACTION = 0.13
"""The fraction of the page height, at the top and at the bottom, in which running heads may occur."""

_PDFIUM_LOCK = threading.Lock()  # PDFium is not thread-safe


def read_pdf(path: Path, name: str) -> Document:
    try:
        with _PDFIUM_LOCK, pypdfium2.PdfDocument(path) as pdf:
            page_contents = [read_segments(page) for page in pdf]
            body_ranges = [_get_body_range(page) for page in pdf]
    except pypdfium2.PdfiumError as error:
        if "password" in str(error):
            reason = compose_text("It is locked. Save a copy with no password.")
        else:
            reason = compose_text("It is damaged, or not a PDF.")
        raise JawabError(describe_skip(name, reason)) from None
    hidden_word_count = sum(hidden_count for _, hidden_count in page_contents)
    if not any(segments or hidden_count for segments, hidden_count in page_contents):
        raise JawabError(describe_skip(name, compose_text("It is a scan with no text layer. Run OCR on it.")))
    if scanned_page_numbers := [
        page_number for page_number, (segments, _) in enumerate(page_contents, 1) if not segments
    ]:
        report_line(
            compose_text(
                "{file}: these pages are scans or images, with no text: {pages}.",
                file=name,
                pages=format_ranges(scanned_page_numbers),
            )
        )
    pages = [arrange_lines(segments) for segments, _ in page_contents]
    running_heads = _find_running_heads(pages, body_ranges)
    pages = [[line for line in lines if line not in heads] for lines, heads in zip(pages, running_heads, strict=True)]
    character_counts_by_size = Counter[float]()
    for line in (line for lines in pages for line in lines):
        character_counts_by_size[line.size] += len(line.text)
    body_size = max(character_counts_by_size, key=character_counts_by_size.__getitem__, default=1.0)
    heading_sizes = sorted(
        (size for size in character_counts_by_size if size >= MIN_HEADING_SIZE_RATIO * body_size), reverse=True
    )
    blocks = []
    for page_number, lines in enumerate(pages, 1):
        # A table row is never a heading.
        lines = [line._replace(size=min(line.size, body_size)) if line.is_row else line for line in lines]
        for text, size in _join_paragraphs(_mark_footnotes(lines, body_size)):
            is_heading = size in heading_sizes and len(text) <= MAX_HEADING_LENGTH
            blocks.append(Block(text, 1 + heading_sizes.index(size) if is_heading else 0, page_number))
    # A running head, the last line of the first page, or a watermark.
    marking_candidates = [*running_heads[0], *pages[0][-1:], *(line for line in pages[0] if line.size > 3 * body_size)]
    marking = next(
        filter(None, (find_document_marking(line.text.replace(": ", "; ")) for line in marking_candidates)), None
    )
    return Document(None, blocks, marking, hidden_word_count)


def _get_body_range(page: pypdfium2.PdfPage) -> tuple[float, float]:
    """Return the y range of `page` that excludes running heads. The range is empty for a rotated page."""
    _, bottom, _, top = page.get_bbox()
    margin = MARGIN_FRACTION * (top - bottom)
    return (0.0, 0.0) if page.get_rotation() else (bottom + margin, top - margin)


def _find_running_heads(pages: list[list[PdfLine]], body_ranges: list[tuple[float, float]]) -> list[set[PdfLine]]:
    """Return, for each page, the isolated top and bottom lines that recur across pages. Sentences are excluded."""

    def compute_keys(line: PdfLine, page_index: int) -> set[tuple[str, int]]:
        """Return keys that match across pages, treating each number in `line` as a possible page number."""
        texts = [
            f"{line.text[: number.start()]}#{int(number[0]) - page_index}{line.text[number.end() :]}"
            for number in re.finditer(r"\b\d{1,4}\b", line.text)
        ]
        return {(text, round(line.baseline / 5)) for text in (line.text, *texts)}

    candidates = [
        {line: compute_keys(line, index) for line in _find_margin_lines(lines) if not bottom < line.baseline < top}
        for index, (lines, (bottom, top)) in enumerate(zip(pages, body_ranges, strict=True))
    ]
    page_counts = Counter(key for lines in candidates for key in set().union(*lines.values()))
    min_page_count = max(3, len(pages) / 2)
    return [
        {line for line, keys in lines.items() if max(map(page_counts.__getitem__, keys)) >= min_page_count}
        for lines in candidates
    ]


def _find_margin_lines(lines: list[PdfLine]) -> Iterator[PdfLine]:
    sorted_lines = sorted(lines, key=lambda line: line.baseline)
    for edge_lines in (sorted_lines[:3], sorted_lines[:-4:-1]):
        gaps = [
            abs(line.baseline - inner_line.baseline) > MIN_RUNNING_HEAD_GAP_EM * inner_line.size
            for line, inner_line in pairwise(edge_lines)
        ]
        for line in edge_lines[: max((count for count, is_gap in enumerate(gaps, 1) if is_gap), default=0)]:
            if not contains_sentence(line.text):
                yield line


def _mark_footnotes(lines: list[PdfLine], body_size: float) -> list[PdfLine]:
    """Prefix a caret to each line smaller than `body_size` that starts with a referenced footnote number."""
    references = {reference for line in lines for reference in re.findall(r"\^(\d+)", line.text[1:])}
    return [
        line._replace(text=f"^{line.text}")
        if line.size < body_size and next(iter(re.findall(r"^\d+", line.text)), None) in references
        else line
        for line in lines
    ]


def _join_paragraphs(lines: list[PdfLine]) -> Iterator[tuple[str, float]]:
    """Yield the text and the font size of each paragraph in `lines`, with end-of-line hyphenation removed."""
    if not lines:
        return
    gaps = [upper.baseline - lower.baseline for upper, lower in pairwise(lines) if upper.baseline > lower.baseline]
    line_spacing = sorted(gaps)[len(gaps) // 4] if gaps else 0
    max_width = max(line.width for line in lines)
    text = lines[0].text
    for previous, line in pairwise(lines):
        starts_paragraph = (
            not 0 < previous.baseline - line.baseline < 1.25 * line_spacing
            or abs(line.size - previous.size) > 0.12 * line.size
            or (previous.text[-1] in ".:!?؟" and previous.width < 0.8 * max_width)
            or previous.is_row
            or line.is_row
            or LIST_ITEM_PATTERN.match(line.text)
            or line.text[0] in "^*†‡¹²³⁴⁵⁶⁷⁸⁹"
        )
        if starts_paragraph:
            yield text, previous.size
            text = line.text
        else:
            last_word = text.rpartition(" ")[2]
            if not re.search(r"[^\W\d]-$", last_word) or not line.text[0].islower():
                text = f"{text} {line.text}"
            else:  # the hyphen is kept in a URL or an e-mail address
                text = (text if re.search("[@/]", last_word + line.text.partition(" ")[0]) else text[:-1]) + line.text
    yield text, lines[-1].size
