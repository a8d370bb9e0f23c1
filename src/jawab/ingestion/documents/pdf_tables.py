"""Recognizing the tables of a PDF page, which has only positioned text."""

from collections.abc import Iterator
from itertools import groupby

from jawab.ingestion.documents.pdf_lines import Segment
from jawab.ingestion.table_text import TableCell, render_table

MAX_ROW_GAP_EM = 4.0
"""The maximum distance between the baselines of two rows of a table, in font sizes."""
MAX_LINE_GAP_EM = 1.7
"""The maximum distance between the baselines of two lines of a cell, in font sizes."""
MAX_CELL_LINES = 10

type SegmentRow = list[Segment]


def merge_wrapped_cells(segments: list[Segment]) -> list[Segment]:
    """Join the lines of each cell of a table that is stored cell by cell, and put a row's cells on one baseline."""
    rows: list[list[list[Segment]]] = []  # each row's cells, each cell's lines
    for segment in segments:
        row = rows[-1] if rows else []
        if row and _continues_cell(row, segment):
            row[-1].append(segment)
        elif row and (line_count := _count_lines_beside(row, segment)):
            if line_count < len(row[-1]):  # the lines above belong to the text before the table
                rows[-1:] = [[row[-1][:-line_count]], [row[-1][-line_count:]]]
            rows[-1].append([segment])
        else:
            rows.append([[segment]])
    merged = []
    for is_tabular, run in groupby(rows, lambda row: len(row) > 1 and max(map(len, row)) <= MAX_CELL_LINES):
        table = list(run)
        for row in table:  # a single row of multi-line cells is a multi-column page layout
            merged += _merge_row(row) if is_tabular and len(table) > 1 else [line for cell in row for line in cell]
    return merged


def group_tables(rows: list[SegmentRow]) -> list[list[SegmentRow]]:
    """Group consecutive `rows` that form a table. Any other row is a group by itself."""
    tables: list[list[SegmentRow]] = []
    for row in rows:
        previous = tables[-1][-1] if tables else []
        gap = previous[0].baseline - previous[0].height - row[0].baseline if previous else 0
        if len(row) > 1 and len(previous) > 1 and 0 < gap < MAX_ROW_GAP_EM * row[0].size:
            tables[-1].append(row)
        else:
            tables.append([row])
    return tables


def render_rows(table: list[SegmentRow], *, is_right_to_left: bool) -> Iterator[tuple[str, SegmentRow]]:
    """Yield the text of each body row of `table`, with that row. Its rows are sorted from left to right."""
    columns = max(table[::-1], key=len)
    has_spanning_header = len(table) > 2 and len(table[0]) < len(columns) and not _has_digits(table[1])
    has_spanning_header = has_spanning_header and len(table[1]) > len(table[0])
    grid = [_align_cells(row, columns) for row in table]
    if has_spanning_header:
        grid[0] = [TableCell(_find_nearest(table[0], column).text) for column in columns]
        if len(table[1]) < len(columns):
            grid[0][-1 if is_right_to_left else 0] = _align_cells(table[0], columns)[-1 if is_right_to_left else 0]
        headers = zip(grid[0], grid[1], strict=True)
        grid[:2] = [[TableCell(", ".join(filter(None, [upper.text, lower.text]))) for upper, lower in headers]]
    texts = list(render_table([row[::-1] if is_right_to_left else row for row in grid]))
    return zip(texts, table[len(table) - len(texts) :], strict=True)


def _continues_cell(row: list[list[Segment]], segment: Segment) -> bool:
    previous_line = row[-1][-1]
    is_below = 0.6 * segment.size < previous_line.baseline - segment.baseline < MAX_LINE_GAP_EM * segment.size
    return (
        is_below
        and _has_overlap(previous_line, segment)
        and not any(_has_overlap(cell[0], segment) for cell in row[:-1])
    )


def _count_lines_beside(row: list[list[Segment]], segment: Segment) -> int:
    """Return how many lines of the last cell of `row` are level with `segment`, or 0 if it starts a new row."""
    lines = row[-1]
    if segment.baseline < lines[-1].baseline - 0.6 * segment.size or any(
        _has_overlap(cell[0], segment) for cell in row[:-1]
    ):
        return 0
    line_count = next((index for index, line in enumerate(reversed(lines)) if _has_overlap(line, segment)), len(lines))
    if len(row) > 1:
        return line_count if line_count == len(lines) else 0
    # A cell that is centered vertically starts as far above `segment` as it ends below it.
    top = 2 * segment.baseline - lines[-1].baseline + 0.6 * segment.size
    return sum(line.baseline <= top for line in lines[len(lines) - line_count :])


def _merge_row(row: list[list[Segment]]) -> SegmentRow:
    top, bottom = max(cell[0].baseline for cell in row), min(cell[-1].baseline for cell in row)
    return [
        Segment(
            " ".join(line.text for line in cell),
            cell[0].size,
            top,
            min(line.left for line in cell),
            max(line.right for line in cell),
            top - bottom,
        )
        for cell in row
    ]


def _align_cells(row: SegmentRow, columns: SegmentRow) -> list[TableCell]:
    """Return a cell for each of `columns`. A row with empty cells puts each segment under the nearest column."""
    if len(row) == len(columns):
        return [TableCell(segment.text) for segment in row]
    nearest_columns = [_find_nearest(columns, segment) for segment in row]
    return [
        TableCell(
            " ".join(segment.text for segment, nearest in zip(row, nearest_columns, strict=True) if nearest is column)
        )
        for column in columns
    ]


def _find_nearest(row: SegmentRow, target: Segment) -> Segment:
    return min(
        row, key=lambda cell: (not _has_overlap(cell, target), abs(cell.left + cell.right - target.left - target.right))
    )


def _has_overlap(first: Segment, second: Segment) -> bool:
    return min(first.right, second.right) > max(first.left, second.left)


def _has_digits(row: SegmentRow) -> bool:
    return any(character.isdigit() for segment in row for character in segment.text)
