"""Selecting the rows of a grid that may be served, and reporting the others."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from jawab.core.progress import report_line
from jawab.core.translation import Translatable, compose_text
from jawab.ingestion.decoding import REPLACEMENT_CHARACTER
from jawab.ingestion.restrictions import (
    FlagKind,
    find_marking_label,
    get_flag_kind,
    is_marking,
    is_restricted_value,
    parse_boolean,
)
from jawab.ingestion.tables.columns import HEADER_SEARCH_ROW_COUNT, ColumnGroup, ColumnSchema
from jawab.ingestion.tables.faq_columns import EXPORT_ID_COLUMN
from jawab.ingestion.tables.grid import Grid, SourceLocation, UnusableCell, report_skipped_rows
from jawab.nlp.normalization import normalize_text

TEXT_COLUMNS = ("question", "answer", "text")
FLAG_COLUMNS: tuple[FlagKind, ...] = ("public", "private")
WRONG_ENCODING_REASON = compose_text(
    "It is not in UTF-8 like the other rows. Type it again, and save the file as UTF-8."
)


@dataclass(frozen=True)
class TableRow:
    location: SourceLocation
    cells: dict[str, list[str]]
    """The non-empty cells of each column."""

    def get_optional_text(self, column: str) -> str | None:
        """Return the text of `column`, or None if it is empty or absent."""
        return self.get_text(column) or None

    def get_text(self, column: str) -> str:
        return " ".join(cell.strip() for cell in self.cells.get(column, ()))


class _FlagColumn(NamedTuple):
    column_index: int
    heading: str
    kind: FlagKind
    is_blank_false: bool
    """True for a `public` column that has true and blank cells, but no false ones."""


def find_title_marking(grid: Grid, columns: ColumnSchema) -> str | None:
    """Return the marking, such as "Internal use only", in the metadata or above the header of `grid`."""
    if grid.marking:
        return grid.marking
    cells = (cell for row in grid.rows[: columns.find_header_index(grid.rows) or 0] for cell in row)
    return next(filter(None, (cell.strip() if is_marking(cell) else find_marking_label(cell) for cell in cells)), None)


def has_visible_header(grid: Grid, columns: ColumnSchema) -> bool:
    return (
        columns.find_header_index([_clear_hidden_headings(row, grid) for row in grid.rows[:HEADER_SEARCH_ROW_COUNT]])
        is not None
    )


def extract_rows(grid: Grid, location: SourceLocation, columns: ColumnSchema) -> list[TableRow]:
    """Return the rows of `grid` that may be served, and report skipped rows and ignored columns."""
    header_index = _find_or_guess_header_index(grid, columns)
    header = grid.rows[header_index]
    body = grid.rows[header_index + 1 :]
    visible_header = _clear_hidden_headings(header, grid)
    row_above = grid.rows[header_index - 1] if header_index else []
    header_location = replace(location, row=header_index + grid.first_row_number)
    groups = columns.find_groups(visible_header, row_above, header_location.text)
    flags = _find_flag_columns(header, body, groups[0])
    used_indexes = {index for group in groups for indexes in group.indexes.values() for index in indexes}
    _report_ignored_columns(grid, header_index, used_indexes | {flag.column_index for flag in flags}, location)

    rows = []
    skipped_rows = []
    filled_down: dict[str, list[str]] = {}
    section_reason = None
    for row_index, cells in enumerate(body, header_index + 1):
        if cells == header or not (non_empty_cells := [cell for cell in cells if cell.strip()]):
            continue
        if len(non_empty_cells) == 1 and "answer" in columns.required and row_index not in grid.skipped_rows:
            is_heading = not non_empty_cells[0].rstrip().endswith(("?", "؟", "."))
            if is_marking(non_empty_cells[0]):
                section_reason = compose_text(
                    'It is under the heading "{heading}".', heading=non_empty_cells[0].strip()
                )
            elif is_heading:
                section_reason = None
        row_location = replace(location, row=row_index + grid.first_row_number)
        row_reason = grid.skipped_rows.get(row_index) or section_reason or _find_flag_reason(cells, flags, columns)
        records = [(group, _select_cells(cells, group)) for group in groups]
        for group, record in [pair for pair in records if _has_group_content(*pair, groups)] or records[:1]:
            filled_down |= {column: record[column] for column in columns.filled_down if record.get(column)}
            if reason := row_reason or _find_record_reason(record, columns):
                skipped_rows.append((row_location, reason))
                continue
            usable_cells = {
                column: [cell for cell in texts if not isinstance(cell, UnusableCell)]
                for column, texts in record.items()
            }
            rows.append(
                TableRow(
                    row_location,
                    usable_cells | filled_down | ({"language": [group.language]} if group.language else {}),
                )
            )
    report_skipped_rows(skipped_rows)
    return rows


def _clear_hidden_headings(header: list[str], grid: Grid) -> list[str]:
    """Return `header` with the headings of hidden columns cleared. Flag columns apply even if hidden."""
    return [
        "" if index in grid.hidden_columns and not get_flag_kind(cell) else cell for index, cell in enumerate(header)
    ]


def _find_or_guess_header_index(grid: Grid, columns: ColumnSchema) -> int:
    """Return the header index, or else the index of the widest early row, for use in the error message."""
    if (header_index := columns.find_header_index(grid.rows) if grid.first_row_number else 0) is not None:
        return header_index
    widths = [sum(bool(cell.strip()) for cell in row) for row in grid.rows]
    first_index = next(index for index, width in enumerate(widths) if width)
    return max(range(first_index, min(len(widths), first_index + HEADER_SEARCH_ROW_COUNT)), key=widths.__getitem__)


def _find_flag_columns(header: list[str], body: list[list[str]], group: ColumnGroup) -> list[_FlagColumn]:
    configured_kinds = {index: kind for kind in FLAG_COLUMNS for index in group.indexes.get(kind, ())}
    text_indexes = {index for column in TEXT_COLUMNS for index in group.indexes.get(column, ())}
    flags = []
    if EXPORT_ID_COLUMN in group.indexes:  # an export's domains are those of entries in use
        text_indexes.update(group.indexes.get("domain", ()))
    for index, heading in enumerate(header):
        if index in text_indexes or not (kind := configured_kinds.get(index) or get_flag_kind(heading)):
            continue
        values = {cells[index] for cells in body if index < len(cells)}
        truth_values = set(map(parse_boolean, values)) if kind == "public" else set()
        if kind != "note" or any(parse_boolean(value) is not None or is_marking(value) for value in values):
            flags.append(_FlagColumn(index, heading.strip(), kind, True in truth_values and False not in truth_values))
    return flags


def _report_ignored_columns(grid: Grid, header_index: int, used_indexes: set[int], location: SourceLocation) -> None:
    header = grid.rows[header_index]
    body = (row for index, row in enumerate(grid.rows) if index > header_index and index not in grid.skipped_rows)
    indexes = sorted({index for row in body for index, cell in enumerate(row) if cell.strip()} - used_indexes)
    names = {
        index: f'"{header[index].strip()[:60]}"' if index < len(header) and header[index].strip() else f"#{index + 1}"
        for index in indexes
    }
    if hidden_names := [name for index, name in names.items() if index in grid.hidden_columns]:
        report_line(
            compose_text(
                "{table}: ignored hidden columns: {columns}.", table=location.text, columns=", ".join(hidden_names)
            )
        )
    if visible_names := [name for index, name in names.items() if index not in grid.hidden_columns]:
        report_line(
            compose_text("{table}: ignored columns: {columns}.", table=location.text, columns=", ".join(visible_names))
        )


def _select_cells(cells: list[str], group: ColumnGroup) -> dict[str, list[str]]:
    return {
        column: [cells[index] for index in indexes if index < len(cells) and cells[index].strip()]
        for column, indexes in group.indexes.items()
    }


def _has_group_content(group: ColumnGroup, record: dict[str, list[str]], groups: list[ColumnGroup]) -> bool:
    """Return False for a language that a row of a multilingual sheet leaves empty."""
    is_question_shared = sum(other.indexes.get("question") == group.indexes.get("question") for other in groups) > 1
    return bool(record.get("answer") or (record.get("question") and not is_question_shared))


def _find_flag_reason(cells: list[str], flags: list[_FlagColumn], columns: ColumnSchema) -> Translatable | None:
    for flag in flags:
        value = cells[flag.column_index].strip() if flag.column_index < len(cells) else ""
        if is_restricted_value(flag.kind, value, columns.markers) or (flag.is_blank_false and not value):
            return compose_text('Its "{column}" column has the value "{value}".', column=flag.heading, value=value[:40])
    return None


def _find_record_reason(record: dict[str, list[str]], columns: ColumnSchema) -> Translatable | None:
    for column in columns.required:
        cells = record.get(column, [])
        usable_cells = [cell for cell in cells if not isinstance(cell, UnusableCell)]
        # A question needs any usable phrasing. An answer needs its first part to be usable.
        if cells and isinstance(cells[0], UnusableCell) and (column != "question" or not usable_cells):
            return cells[0].reason
        if column not in columns.nullable and not any(
            cell[0].isalnum() or normalize_text(cell) for cell in usable_cells
        ):
            return compose_text("The {column} is empty.", column=column)
        if any(REPLACEMENT_CHARACTER in cell for cell in usable_cells):
            return WRONG_ENCODING_REASON
        if column in TEXT_COLUMNS and (label := next(filter(None, map(find_marking_label, usable_cells)), None)):
            return compose_text('It is marked "{marking}".', marking=label)
    return None
