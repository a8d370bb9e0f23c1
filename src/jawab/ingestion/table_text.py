"""Rendering a document's table as one line per row, with each value prefixed by its column headers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_COLUMNS = 200
MAX_HEADER_ROWS = 4


class TableCell(NamedTuple):
    text: str
    column_span: int = 1
    row_span: int = 1
    is_header: bool = False
    """Whether the cell is marked as a header or is bold."""


def render_table(rows: list[list[TableCell]], *, caption: str = "") -> Iterator[str]:
    """Yield a line such as "Zone: Islands; Standard, Price: 14 euros" for each body row."""
    grid = [row for row in _expand_spans(rows) if any(cell.text for cell in row)]
    width = max(map(len, grid), default=0)
    while len(grid) > 1 and _is_full_width(grid[0], width):  # a title row
        caption = " ".join(filter(None, [caption, grid.pop(0)[0].text]))
    header_count = _count_header_rows(grid, width)
    headers = [
        ", ".join(dict.fromkeys(row[index].text for row in grid[:header_count] if index < len(row) and row[index].text))
        for index in range(width)
    ]
    section = ""
    body = grid[header_count:]
    for row_index, row in enumerate(body):
        if _is_full_width(row, width):
            is_section = row_index + 1 < len(body) and not _is_full_width(body[row_index + 1], width)
            if is_section and not row[0].text.endswith("."):
                section = row[0].text
            else:
                yield row[0].text
            continue
        if header_count:
            values = (
                f"{header}: {cell.text}" if header else cell.text
                for header, cell in zip(headers, row, strict=False)
                if cell.text
            )
            line = "; ".join(dict.fromkeys(values))
        else:
            texts = [
                cell.text for index, cell in enumerate(row) if cell.text and not (index and cell is row[index - 1])
            ]
            line = f"{texts[0].removesuffix(':')}: {texts[1]}" if len(texts) == 2 else "; ".join(texts)
        yield "; ".join(filter(None, [caption.rstrip(".:"), section, line]))


def _expand_spans(rows: list[list[TableCell]]) -> list[list[TableCell]]:
    """Repeat each cell at every position that it spans."""
    positions: list[dict[int, TableCell]] = [{} for _ in rows]
    for row_index, row in enumerate(rows):
        column_index = 0
        for cell in row:
            cell = cell._replace(text=" ".join(cell.text.split()))
            while column_index in positions[row_index]:
                column_index += 1
            span = range(column_index, column_index + max(1, min(cell.column_span, MAX_COLUMNS - column_index)))
            for spanned_row in positions[row_index : row_index + (cell.row_span if column_index < MAX_COLUMNS else 1)]:
                spanned_row.update(dict.fromkeys(span, cell))
    return [[row.get(index, TableCell("")) for index in range(max(row, default=-1) + 1)] for row in positions]


def _is_full_width(row: list[TableCell], width: int) -> bool:
    return len(row) == width > 1 and all(cell is row[0] for cell in row)


def _count_header_rows(grid: list[list[TableCell]], width: int) -> int:
    if len(grid) < 2 or width < 2 or not (_is_marked_header(grid[0]) or _differs_from_body(grid, width)):
        return 0
    header_count = 1
    while header_count < min(MAX_HEADER_ROWS, len(grid) - 1) and not _is_full_width(grid[header_count], width):
        previous_row = grid[header_count - 1]
        row = grid[header_count]
        continues_span = any(upper is lower for upper, lower in zip(previous_row, row, strict=False))
        has_spans = any(cell.column_span > 1 for cell in previous_row)
        subdivides_span = has_spans and not (row[0].text and any(_has_digit(cell) for cell in row))
        if not (
            continues_span
            or (has_spans and _is_marked_header(row))
            or (subdivides_span and not _is_marked_header(previous_row))
        ):
            break
        header_count += 1
    return header_count


def _is_marked_header(row: list[TableCell]) -> bool:
    return len(row) > 1 and any(cell.text for cell in row[1:]) and all(cell.is_header for cell in row if cell.text)


def _differs_from_body(grid: list[list[TableCell]], width: int) -> bool:
    """Return whether an unmarked first row is a header: it has no digits, or other units than the body rows."""
    first_row = grid[0]
    body = [row for row in grid[1:] if len(row) == width]
    if len(first_row) < width or not body or (first_row[0].is_header and first_row[0].text):
        return False
    if not any(map(_has_digit, first_row)):
        return width > 2 or (len(body) > 1 and all(_has_digit(row[1]) for row in body))
    return width > 2 and all(
        any(_has_digit(row[index]) for row in body)
        and all(_get_unit(row[index]) != _get_unit(first_row[index]) for row in body)
        for index in range(1, width)
    )


def _has_digit(cell: TableCell) -> bool:
    return any(map(str.isdigit, cell.text))


def _get_unit(cell: TableCell) -> str:
    return re.sub(r"[\d\s.,]+", "", cell.text)
