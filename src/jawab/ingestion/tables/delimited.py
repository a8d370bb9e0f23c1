"""Reading CSV, TSV and other delimited text files."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from jawab.core.translation import compose_text
from jawab.ingestion.decoding import read_text
from jawab.ingestion.tables.columns import HEADER_SEARCH_ROW_COUNT, ColumnSchema
from jawab.ingestion.tables.grid import Grid

DELIMITERS = ",;\t|"
FORMULA_PREFIX_PATTERN = r"'*\s*[=+@-]"
"""Matches a cell that a spreadsheet program would evaluate. Exports escape it with a leading apostrophe."""
MAX_MALFORMED_ROW_LINES = 200
MALFORMED_QUOTES_REASON = compose_text('A cell that starts with " must end with one, and have any inside it doubled.')

_NUMBER = re.compile(r"\d+")


def read_delimited(path: Path, name: str, columns: ColumnSchema) -> list[Grid]:
    lines = list(io.StringIO(read_text(path, name), newline=None))
    dialect = _detect_dialect(lines, columns)
    grid = Grid()
    raw_rows = []
    for cells, raw_row in _parse_rows(lines, dialect):
        if cells is None:
            grid.skipped_rows[len(grid.rows)] = MALFORMED_QUOTES_REASON
            cells = ['"']
        grid.rows.append(
            [cell[1:] if cell[:1] == "'" and re.match(FORMULA_PREFIX_PATTERN, cell) else cell for cell in cells]
        )
        raw_rows.append(raw_row)
    if (header_index := columns.find_header_index(grid.rows)) is not None:
        reason = compose_text(
            "A value overflows into the next column. Enclose values that contain {delimiter} in double quotes.",
            delimiter=repr(dialect["delimiter"]),
        )
        for index in _find_overflowing_rows(grid.rows, raw_rows, header_index, columns, dialect["delimiter"]):
            grid.skipped_rows.setdefault(index, reason)
    return [grid]


def _detect_dialect(lines: list[str], columns: ColumnSchema) -> dict[str, Any]:
    """Return the CSV options for the delimiter that gives the earliest header, and then the widest."""
    candidates = []
    for delimiter in DELIMITERS:
        top_rows = [
            cells or [] for cells, _ in islice(_parse_rows(lines, {"delimiter": delimiter}), HEADER_SEARCH_ROW_COUNT)
        ]
        if (header_index := columns.find_header_index(top_rows)) is not None:
            header = top_rows[header_index]
            candidates.append((header_index, -len(header), delimiter, header[-1].startswith(" ")))
    most_frequent_delimiter = max(DELIMITERS, key="".join(lines[:HEADER_SEARCH_ROW_COUNT])[:200].count)
    *_, delimiter, has_spaces = min(candidates, default=(0, 0, most_frequent_delimiter, False))
    return {"delimiter": delimiter, "skipinitialspace": has_spaces}


def _parse_rows(lines: list[str], dialect: dict[str, Any]) -> Iterator[tuple[list[str] | None, str]]:
    """Yield the cells and the raw text of each row. A row with malformed quoting has None for its cells."""
    start_index = 0
    while start_index < len(lines):
        reader_offset = start_index
        reader = csv.reader(map(lines.__getitem__, range(start_index, len(lines))), strict=True, **dialect)
        try:
            for cells in reader:
                yield cells, "".join(lines[start_index : reader_offset + reader.line_num])
                start_index = reader_offset + reader.line_num
        except csv.Error:
            # The row ends where its quotes balance. If they never do, its closing quote is missing.
            following_lines = lines[start_index : start_index + MAX_MALFORMED_ROW_LINES]
            quote_counts = accumulate(line.count('"') for line in following_lines)
            line_count = next((count for count, quote_count in enumerate(quote_counts, 1) if quote_count % 2 == 0), 1)
            is_closed = following_lines[line_count - 1].rpartition('"')[2][:1] in ("", "\n", dialect["delimiter"])
            start_index += line_count if is_closed else 1
            yield None, ""


def _find_overflowing_rows(
    rows: list[list[str]], raw_rows: list[str], header_index: int, columns: ColumnSchema, delimiter: str
) -> Iterator[int]:
    """Yield the index of each row in which an unquoted text holds `delimiter`, as "49,90" or "By Pix, or by card"."""
    header = rows[header_index]
    body = rows[header_index + 1 :]
    column_indexes = columns.find_column_indexes(header)
    required_indexes = {index for column in columns.required for index in column_indexes[column]}
    text_indexes = [index for column in ("question", "answer", "text") for index in column_indexes.get(column, ())]
    numeric_indexes = {
        index + 1
        for index in text_indexes
        if any(_NUMBER.match(row[index + 1]) and not row[index][-1:].isdigit() for row in body if len(row) > index + 1)
    }

    def is_split_at_delimiter(row: list[str], index: int, raw_row: str) -> bool:
        if index + 1 >= len(row) or f"{row[index]}{delimiter}{row[index + 1]}" not in raw_row:
            return False
        text = row[index]
        remainder = row[index + 1]
        is_sentence_split = bool(re.match(r" \S", remainder)) and bool(re.fullmatch(r"\S.*(?<![.!?؟])", text))
        if index + 1 in required_indexes:  # only if later cells shifted, since "Why?, Because." is valid
            has_shifted = len(row) > index + 2 and bool(re.match(r"\S", row[index + 2]))
            return (
                is_sentence_split and has_shifted and text[-1].isalnum() and len(text.split()) < 3 and "?" in remainder
            )
        is_number_split = text[-1:].isdigit() and index + 1 not in numeric_indexes
        return is_sentence_split or (
            is_number_split and delimiter == "," and bool(re.match(r"\d{1,3}\b(?![-/:])", remainder))
        )

    for row_index, row in enumerate(body, header_index + 1):
        has_extra_cells = any(cell.strip() for cell in row[len(header) :])
        if has_extra_cells or (
            delimiter in ",;" and any(is_split_at_delimiter(row, index, raw_rows[row_index]) for index in text_indexes)
        ):
            yield row_index
