"""Streaming an OpenDocument spreadsheet, which stores each cell's displayed text."""

import re
import zipfile
from collections.abc import Iterator
from itertools import product
from typing import Any

from jawab.ingestion.inline import WHITE, append_url, parse_hex_color
from jawab.ingestion.tables.grid import Grid, UnusableCell
from jawab.ingestion.tables.workbooks.cells import (
    FORMULA_ERROR_REASON,
    HIDDEN_ROW_REASON,
    UNRESOLVED_LINK_REASON,
    Font,
    GridBuilder,
    join_runs,
)
from jawab.ingestion.tables.workbooks.xml import get_attribute, get_local_name, iterate_elements

MAX_COLUMNS = 16_384
MAX_STYLE_DEPTH = 20
type Properties = dict[str, str]

_HYPERLINK = re.compile(r'[\w:]*=HYPERLINK\("([^"]*)"\s*[;)]')


def read_ods(archive: zipfile.ZipFile) -> list[Grid]:
    reader = _OdsReader()
    if "styles.xml" in archive.namelist():
        for style in iterate_elements(archive, "styles.xml", "style"):
            reader.add_style(style)
    for element in iterate_elements(archive, "content.xml", "style", "table-column", "table-row"):
        if get_local_name(element) == "style":
            reader.add_style(element)
        elif len(tables := list(element.iterancestors("{*}table"))) == 1:  # not a table inside a chart or a note
            reader.read_element(element, tables[0])
    reader.finish_sheet()
    return reader.builder.grids


class _OdsReader:
    def __init__(self) -> None:
        self.builder = GridBuilder()
        self._styles: dict[str | None, Properties] = {}
        self._table: Any = None
        self._column_styles: list[str | None] = []
        self._merged_ranges: list[tuple[int, int, int]] = []
        self._row_index = 0

    def add_style(self, style: Any) -> None:
        attributes = (item for element in (style, *style) for item in element.items())
        self._styles[get_attribute(style, "name")] = {name.rpartition("}")[2]: value for name, value in attributes}

    def read_element(self, element: Any, table: Any) -> None:
        """Read a column definition or a row of `table`."""
        if table is not self._table:
            self.finish_sheet()
            self._table = table
            self._column_styles = []
            self._row_index = 0
            is_hidden = self._resolve_style(get_attribute(table, "style-name")).get("display") == "false"
            self.builder.start_sheet(get_attribute(table, "name") or "", is_hidden=is_hidden)
        is_hidden = get_attribute(element, "visibility") in ("collapse", "filter")
        if get_local_name(element) == "table-row":
            self._read_row(element, is_hidden=is_hidden)
            return
        start_index = len(self._column_styles)
        column_count = min(_get_count_attribute(element, "number-columns-repeated"), MAX_COLUMNS - start_index)
        self._column_styles += [get_attribute(element, "default-cell-style-name")] * column_count
        if is_hidden:
            self.builder.grids[-1].hidden_columns.update(range(start_index, start_index + column_count))

    def finish_sheet(self) -> None:
        while self._merged_ranges:
            self.builder.merge_down(*self._merged_ranges.pop())

    def _read_row(self, row: Any, *, is_hidden: bool) -> None:
        row_indexes = range(self._row_index, self._row_index + _get_count_attribute(row, "number-rows-repeated"))
        self._row_index = row_indexes.stop
        column_index = 0
        for cell in row:
            column_indexes = range(column_index, column_index + _get_count_attribute(cell, "number-columns-repeated"))
            if get_local_name(cell) == "table-cell" and (text := self._read_cell(cell, row, column_index)):
                self.builder.set_cell(row_indexes[-1], column_indexes[-1], text)  # checks the size limit first
                for position in product(row_indexes, column_indexes):
                    self.builder.set_cell(*position, text)
                if is_hidden:
                    self.builder.grids[-1].skipped_rows.update(dict.fromkeys(row_indexes, HIDDEN_ROW_REASON))
                if (span := _get_count_attribute(cell, "number-rows-spanned")) > 1:
                    self._merged_ranges.append((row_indexes[0], row_indexes[0] + span - 1, column_index))
            column_index = column_indexes.stop

    def _read_cell(self, cell: Any, row: Any, column_index: int) -> str:
        if not (paragraphs := list(cell.iterchildren("{*}p"))):
            return ""
        if "error" in (value for name, value in cell.items() if name.endswith("}value-type")):
            return UnusableCell("=", FORMULA_ERROR_REASON)
        style_name = get_attribute(cell, "style-name") or get_attribute(row, "default-cell-style-name")
        style = self._resolve_style(style_name or next(iter(self._column_styles[column_index:][:1]), None))
        background = parse_hex_color(style.get("background-color")) or WHITE
        runs = [run for paragraph in paragraphs for run in (*self._read_runs(paragraph, style), ("\n", Font()))]
        text = join_runs(runs[:-1], background)
        formula = get_attribute(cell, "formula") or ""
        if "HYPERLINK(" in formula and not isinstance(text, UnusableCell):
            link = _HYPERLINK.match(formula)
            return append_url(text, link[1]) if link else UnusableCell(text, UNRESOLVED_LINK_REASON)
        return text

    def _read_runs(self, element: Any, style: Properties) -> Iterator[tuple[str, Font]]:
        font = _parse_font(style)
        yield element.text or "", font
        for child in element:
            tag = get_local_name(child)
            if tag in ("s", "tab", "line-break"):
                yield (
                    {"s": " " * min(_get_count_attribute(child, "c"), 100), "tab": "\t", "line-break": "\n"}[tag],
                    font,
                )
            elif tag != "annotation":
                runs = list(self._read_runs(child, style | self._resolve_style(get_attribute(child, "style-name"))))
                yield from runs
                label = "".join(text for text, _ in runs)
                yield append_url(label, get_attribute(child, "href"))[len(label) :], runs[0][1]
            yield child.tail or "", font

    def _resolve_style(self, name: str | None) -> Properties:
        properties: Properties = {}
        for _ in range(MAX_STYLE_DEPTH):
            if name is None or name not in self._styles:
                break
            properties = self._styles[name] | properties
            name = self._styles[name].get("parent-style-name")
        return properties


def _parse_font(style: Properties) -> Font:
    position = style.get("text-position", "0")
    return Font(
        is_struck=style.get("text-line-through-type", style.get("text-line-through-style", "none")) != "none",
        is_superscript=position.startswith("super") or position[0] in "123456789",
        color=None if style.get("use-window-font-color") == "true" else parse_hex_color(style.get("color")),
    )


def _get_count_attribute(element: Any, attribute: str) -> int:
    return max(1, int(get_attribute(element, attribute) or 1))
