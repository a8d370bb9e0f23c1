"""Extract fact rows from a data table."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from jawab.ingestion.wiki import marked_text, values
from jawab.ingestion.wiki.keywords import fold_cached, get_keywords
from jawab.ingestion.wiki.page import CellValue, FactRow
from jawab.nlp.stemming import stem_text

MAX_COLUMNS = 60
MAX_CONTEXT_CHARACTERS = 120


class TableCell(NamedTuple):
    marked: str
    is_header: bool
    column_span: int = 1
    row_span: int = 1
    wikidata_property: str | None = None

    @property
    def text(self) -> str:
        return marked_text.strip_markers(self.marked)


def parse_span(attribute: object) -> int:
    digits = re.match(r"\s*(\d{1,4})", str(attribute))
    return max(1, int(digits[1])) if digits else 1


def format_section_context(title: str, section: str) -> str:
    return " – ".join(filter(None, [marked_text.strip_disambiguation(title), section]))[:MAX_CONTEXT_CHARACTERS]


def extract_table_rows(table: list[list[TableCell]], *, title: str, caption: str, section: str) -> Iterator[FactRow]:
    """The subject of a fact is the entity in its row's key column, unless a column header names the page's subject."""
    grid = [row for row in _expand_spans(table) if any(cell.text for cell in row)]
    title_rows = list(takewhile(_is_full_width_row, grid))
    header_rows = list(takewhile(_is_header_row, grid[len(title_rows) :]))
    body = grid[len(title_rows) + len(header_rows) :]
    caption = caption or " ".join(row[0].text for row in title_rows)
    context = caption[:MAX_CONTEXT_CHARACTERS] or format_section_context(title, section)
    labels = [
        " ".join(dict.fromkeys(filter(None, (cell.text for cell in column))))
        for column in zip(*header_rows, strict=True)
    ]
    # A long table may be laid out as several column groups with repeated headers.
    if width := next(
        (index for index in range(2, len(labels)) if labels == labels[:index] * (len(labels) // index)), None
    ):
        body = [
            row[index : index + width]
            for index in range(0, len(labels), width)
            for row in body
            if row not in header_rows
        ]
        labels = labels[:width]
    data_rows = [row for row in body if not _is_full_width_row(row) and row not in header_rows]
    if not data_rows:
        return

    page_subject_columns = [
        index
        for index, label in enumerate(labels)
        if index and stem_text(label) == stem_text(marked_text.strip_disambiguation(title))
    ]
    if page_subject_columns or (not labels and len(data_rows[0]) == 2):
        header_subjects = {
            index: _parse_entity(cell) for row in header_rows[-1:] for index, cell in enumerate(row) if index
        }
        subjects = {index: subject for index, subject in header_subjects.items() if subject} | dict.fromkeys(
            page_subject_columns or [1]
        )
        for row in data_rows:
            for index, subject in subjects.items():
                yield from _extract_cell_rows(subject, row[0].text, row[index], context)
    elif labels and len(data_rows) == 1 and re.match(r"\W*\d", data_rows[0][0].text):
        for label, cell in zip(labels, data_rows[0], strict=True):
            yield from _extract_cell_rows(None, label, cell, context)
    elif labels and (key_column := _find_key_column(data_rows)) is not None:
        group_suffix = ""
        for row in body:
            if _is_full_width_row(row):
                group_suffix = f" – {row[0].text[:MAX_CONTEXT_CHARACTERS]}" if row[0].is_header else group_suffix
            elif row not in header_rows and (subject := _parse_entity(row[key_column])):
                for label, cell in zip(labels, row, strict=True):
                    if cell is not row[key_column]:
                        yield from _extract_cell_rows(subject, label, cell, context + group_suffix)


def _parse_entity(cell: TableCell) -> CellValue | None:
    is_name = 0 < len(cell.text) <= MAX_CONTEXT_CHARACTERS and marked_text.UNRENDERED not in cell.marked
    return marked_text.parse_leading_link(cell.marked) or (CellValue(cell.text) if is_name else None)


def _is_header_row(row: list[TableCell]) -> bool:
    return all(cell.is_header or not cell.text for cell in row) and not _is_full_width_row(row)


def _expand_spans(table: list[list[TableCell]]) -> list[list[TableCell]]:
    """Return rows of equal width, with each merged cell repeated at every position that it spans."""
    grid: list[list[TableCell]] = []
    spanning_cells: dict[int, tuple[TableCell, int]] = {}
    for row_index, source_row in enumerate(table):
        row = {index: cell for index, (cell, end_row_index) in spanning_cells.items() if row_index < end_row_index}
        free_columns = (index for index in range(MAX_COLUMNS) if index not in row)
        for cell in source_row:
            for _, index in zip(range(cell.column_span), free_columns, strict=False):
                row[index] = cell
                spanning_cells[index] = cell, row_index + cell.row_span
        grid.append([row.get(index, TableCell("", False)) for index in range(max(row, default=-1) + 1)])
    width = max((len(row) for row in grid if not _is_full_width_row(row)), default=0)
    return [
        (row + [row[0] if _is_full_width_row(row) else TableCell("", False)] * width)[:width] for row in grid if row
    ]


def _is_full_width_row(row: list[TableCell]) -> bool:
    return all(cell is row[0] for cell in row)


def _find_key_column(data_rows: list[list[TableCell]]) -> int | None:
    """Return the index of the first column of entity names, skipping ranks and values that many rows share."""
    columns = list(zip(*data_rows, strict=True))
    unique_columns = [
        index for index, column in enumerate(columns) if len({cell.text for cell in column}) >= 0.7 * len(data_rows)
    ]
    text_columns = [
        index
        for index in unique_columns
        if sum(bool(re.search(r"[^\W\d]", cell.text)) for cell in columns[index]) >= 0.7 * len(data_rows)
    ]
    link_columns = [
        index
        for index in text_columns
        if sum(bool(marked_text.parse_leading_link(cell.marked)) for cell in columns[index]) >= 0.5 * len(data_rows)
    ]
    header_columns = [index for index in text_columns if all(cell.is_header for cell in columns[index])]
    year_columns = [
        index for index in unique_columns[:1] if all(re.fullmatch(r"\d{4}", cell.text) for cell in columns[index])
    ]
    return next(
        iter(
            header_columns
            + [index for index in link_columns if index in text_columns[:2]]
            + year_columns
            + text_columns
        ),
        None,
    )


def _extract_cell_rows(subject: CellValue | None, label: str, cell: TableCell, context: str) -> Iterator[FactRow]:
    name, unit = _split_unit(label.rstrip(": "))
    if fold_cached(name) and len(name) <= MAX_CONTEXT_CHARACTERS and marked_text.UNRENDERED not in label + context:
        for row in values.parse_fact_rows(name, cell.marked):
            row_values = [
                CellValue(f"{value.text} {unit}") if unit and _lacks_unit(value) else value for value in row.values
            ]
            yield FactRow(row.label, row_values, subject, context)


def _split_unit(label: str) -> tuple[str, str]:
    """Split a `label` such as "Area (km²)" into name and unit. The unit is empty for "Population (2020)"."""
    if match := re.fullmatch(r"(.+?)\s*(?:\(([^()]+)\)|, ([^,]+)|(%))", label):
        unit = match[2] or match[3] or match[4]
        symbol = fold_cached(re.sub(r"[\d⁰¹²³⁴-⁹]", "", unit))
        if symbol in get_keywords("units") or unit in ("%", "$", "€"):
            return match[1], unit
    return label, ""


def _lacks_unit(value: CellValue) -> bool:
    return value.kind == "text" and not re.search(r"[^\W\d⁰¹²³⁴-⁹x]|[%$€°]", value.text)
