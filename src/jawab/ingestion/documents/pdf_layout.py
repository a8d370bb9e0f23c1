"""Sorting the segments of a PDF page into reading order: column by column, and tables row by row."""

import re
from collections import Counter
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from jawab.ingestion.documents.pdf_lines import RIGHT_TO_LEFT_CHARACTER, Segment
from jawab.ingestion.documents.pdf_tables import group_tables, merge_wrapped_cells, render_rows

MAX_GUTTERS = 6
MIN_PROSE_LINE_WORD_COUNT = 3
"""The minimum median word count of a line of prose. Table cells have fewer words."""
MIN_WRAPPED_FRACTION = 0.25


class PdfLine(NamedTuple):
    text: str
    size: float
    baseline: float
    width: float
    is_row: bool = False
    """Whether the line is a table row, which is never joined with another line."""


def arrange_lines(segments: list[Segment]) -> list[PdfLine]:
    for gutter in _find_gutters(segments):
        runs = groupby(segments, key=lambda segment: segment.left < gutter < segment.right)
        segments = [
            segment
            for crosses_gutter, run in runs
            for segment in (run if crosses_gutter else _order_columns(list(run), gutter))
        ]
    rows: list[list[Segment]] = []
    for segment in merge_wrapped_cells(segments):
        if rows and abs(segment.baseline - rows[-1][-1].baseline) <= 0.6 * segment.size:
            rows[-1].append(segment)
        else:
            rows.append([segment])
    tables = group_tables([sorted(row, key=lambda segment: segment.left) for row in rows])
    return [
        PdfLine(text, row[0].size, row[0].baseline, row[-1].right - row[0].left, is_row=len(row) > 1)
        for table in tables
        for text, row in render_rows(table, is_right_to_left=_is_right_to_left([cell for row in table for cell in row]))
    ]


def _find_gutters(segments: list[Segment]) -> list[float]:
    """Return the x coordinates that most often lie between two consecutive `segments`."""
    gutter_counts = Counter[float]()
    for pair in pairwise(segments):
        first, second = sorted(pair, key=lambda segment: segment.left)
        if first.right + first.size < second.left:
            gutter_counts.update([round(first.right + first.size / 2), round(second.left - second.size / 2)])
    return [gutter for gutter, _ in gutter_counts.most_common(MAX_GUTTERS)]


def _order_columns(run: list[Segment], gutter: float) -> list[Segment]:
    """Sort `run` by side of `gutter`, if both sides contain prose and overlap vertically."""
    is_left = [segment.right <= gutter for segment in run]
    side_change_indexes = [index for index, (first, second) in enumerate(pairwise(is_left)) if first != second]
    if not side_change_indexes:
        return run
    upward_jump_count = sum(
        run[index + 1].baseline > run[index].baseline + 0.6 * run[index].size for index in side_change_indexes
    )
    if len(side_change_indexes) > 1 and upward_jump_count > 0.2 * len(
        side_change_indexes
    ):  # a table with wrapped cells, stored cell by cell
        return run
    left, right = (
        [segment for segment, side in zip(run, is_left, strict=True) if side == expected] for expected in (True, False)
    )
    top = min(max(segment.baseline for segment in side) for side in (left, right))
    bottom = max(min(segment.baseline for segment in side) for side in (left, right))
    if top <= bottom or not (_is_prose(left) and _is_prose(right)):
        return run
    header_segments = [
        segment for segment in run[: side_change_indexes[0] + 1] if segment.baseline > top + segment.size
    ]
    if len(side_change_indexes) == 1:
        header_segments = []
    columns = right + left if _is_right_to_left(run) else left + right
    return header_segments + [segment for segment in columns if segment not in header_segments]


def _is_prose(segments: list[Segment]) -> bool:
    """Return whether `segments` have enough words per line, and sentences that wrap across lines."""
    lines = [
        " ".join(segment.text for segment in line)
        for _, line in groupby(segments, lambda segment: round(segment.baseline))
    ]
    if len(lines) < 2 or median(len(segment.text.split()) for segment in segments) < MIN_PROSE_LINE_WORD_COUNT:
        return False
    has_sentences = any(re.search(r"[.!?؟](\s|$)", line) for line in lines)
    has_case_wrap = lines[0][0].isupper() and any(line[0].islower() for line in lines)
    wrapped_count = sum(
        line[-1] not in ".!?؟" and (has_sentences or not next_line[0].isupper()) for line, next_line in pairwise(lines)
    )
    return (has_sentences or has_case_wrap) and wrapped_count >= MIN_WRAPPED_FRACTION * (len(lines) - 1)


def _is_right_to_left(segments: list[Segment]) -> bool:
    text = "".join(segment.text for segment in segments)
    return 2 * len(RIGHT_TO_LEFT_CHARACTER.findall(text)) > sum(map(str.isalpha, text))
