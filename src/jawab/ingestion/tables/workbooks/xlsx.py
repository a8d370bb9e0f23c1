"""Streaming an XLSX workbook. Libraries expose fonts, links and hidden rows only after loading every cell."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

import dateutil.parser
from xlrd.formatting import excel_default_palette_b8
from xlsxwriter.utility import xl_cell_to_rowcol

from jawab.ingestion.inline import BLACK, WHITE, Color, append_url, parse_hex_color
from jawab.ingestion.tables.grid import Grid, UnusableCell
from jawab.ingestion.tables.workbooks.cells import (
    FORMULA_ERROR_REASON,
    HIDDEN_ROW_REASON,
    STRUCK_TEXT_REASON,
    UNRESOLVED_LINK_REASON,
    Font,
    GridBuilder,
    is_struck_or_invisible,
    join_runs,
)
from jawab.ingestion.tables.workbooks.numbers import BUILT_IN_FORMATS, format_cell
from jawab.ingestion.tables.workbooks.xml import get_attribute, get_local_name, iterate_elements, parse_member

MAX_COLUMNS = 16_384
type Runs = list[tuple[str, Font | None]]
"""The text runs of a cell. A run whose font is None uses the font of the cell."""

_OPERAND = r'"(?:[^"]|"")*"|\$?[A-Z]{1,3}\$?\d+'
_EXPRESSION = rf"(?:{_OPERAND})(?:\s*&\s*(?:{_OPERAND}))*"
_HYPERLINK = re.compile(
    rf"=?\s*HYPERLINK\(\s*({_EXPRESSION})\s*(?:[,;]\s*(?:({_EXPRESSION})|.+?)\s*)?\)\s*", re.I | re.S
)


class _CellStyle(NamedTuple):
    font: Font
    background: Color | None
    number_format: str


def read_xlsx(archive: zipfile.ZipFile) -> list[Grid]:
    workbook_path = _find_target(_read_relationships(archive, ""), "officeDocument") or "xl/workbook.xml"
    workbook = parse_member(archive, workbook_path)
    relationships = _read_relationships(archive, workbook_path)
    strings_path, styles_path = (_find_target(relationships, kind) for kind in ("sharedStrings", "styles"))
    reader = _SheetReader(
        archive,
        strings=[_parse_runs(item) for item in iterate_elements(archive, strings_path, "si")] if strings_path else [],
        styles=_parse_styles(parse_member(archive, styles_path)) if styles_path else [],
        date1904=any(_is_true(properties.get("date1904")) for properties in workbook.iter("{*}workbookPr")),
    )
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        grid = reader.builder.start_sheet(sheet.get("name"), is_hidden=sheet.get("state", "visible") != "visible")
        reader.read_sheet(relationships[get_attribute(sheet, "id")][1], grid)
    return reader.builder.grids


class _SheetReader:
    def __init__(
        self, archive: zipfile.ZipFile, *, strings: list[Runs], styles: list[_CellStyle], date1904: bool
    ) -> None:
        self.builder = GridBuilder()
        self._archive = archive
        self._strings = strings
        self._date1904 = date1904
        self._styles = dict(enumerate(styles))

    def read_sheet(self, path: str, grid: Grid) -> None:
        relationships = _read_relationships(self._archive, path)
        row_index = -1
        link_formulas: list[tuple[int, int, str]] = []
        merged_ranges = []
        for element in iterate_elements(self._archive, path, "col", "row", "mergeCell", "hyperlink"):
            tag = get_local_name(element)
            if tag == "col" and (_is_true(element.get("hidden")) or element.get("width") == "0"):
                grid.hidden_columns.update(
                    range(int(element.get("min")) - 1, min(int(element.get("max")), MAX_COLUMNS))
                )
            elif tag == "row":
                row_index = int(element.get("r", row_index + 2)) - 1
                if _is_true(element.get("hidden")) or element.get("ht") == "0":
                    grid.skipped_rows[row_index] = HIDDEN_ROW_REASON
                link_formulas += self._read_row(element, row_index)
            elif tag == "mergeCell":
                merged_ranges.append(_parse_range(element.get("ref")))
            elif tag == "hyperlink" and (relationship := relationships.get(get_attribute(element, "id"))):
                top_index, bottom_index, column_index = _parse_range(element.get("ref"))
                fragment = f"#{element.get('location')}" if element.get("location") else ""
                for index in range(top_index, min(bottom_index + 1, len(grid.rows))):
                    self.builder.add_link(index, column_index, relationship[1] + fragment)
        for row_index, column_index, formula in link_formulas:
            self.builder.set_cell(row_index, column_index, self._evaluate_link(formula, row_index, column_index))
        for merged_range in merged_ranges:
            self.builder.merge_down(*merged_range)

    def _read_row(self, row: Any, row_index: int) -> Iterator[tuple[int, int, str]]:
        """Store the cells of `row`, and yield the visible ones that hold a HYPERLINK formula."""
        column_index = -1
        for cell in row.iterchildren("{*}c"):
            column_index = xl_cell_to_rowcol(cell.get("r"))[1] if cell.get("r") else column_index + 1
            if not (children := {get_local_name(child): child for child in cell}):
                continue
            style = self._styles.get(int(cell.get("s", 0)), _CellStyle(Font(), WHITE, "General"))
            self.builder.set_cell(row_index, column_index, self._read_cell(cell.get("t", "n"), children, style))
            formula = (children["f"].text or "") if "f" in children else ""
            if "HYPERLINK(" in formula.upper() and not is_struck_or_invisible(style.font, style.background):
                yield row_index, column_index, formula

    def _read_cell(self, cell_type: str, children: dict[str, Any], style: _CellStyle) -> str:
        stored_value = (children["v"].text or "") if "v" in children else ""
        value: Any = stored_value
        if cell_type == "e" or ("f" in children and not stored_value and cell_type != "str"):
            return UnusableCell(stored_value or "=", FORMULA_ERROR_REASON)
        if "is" in children or (cell_type == "s" and stored_value):
            runs = _parse_runs(children["is"]) if "is" in children else self._strings[int(stored_value)]
            value = join_runs(((text, font or style.font) for text, font in runs), style.background)
        elif is_struck_or_invisible(style.font, style.background):
            return UnusableCell(stored_value, STRUCK_TEXT_REASON)
        elif cell_type == "b":
            return "TRUE" if _is_true(stored_value) else "FALSE"
        elif stored_value and cell_type in ("n", "d"):
            value = float(stored_value) if cell_type == "n" else dateutil.parser.parse(stored_value)
        return format_cell(value, style.number_format, date1904=self._date1904)

    def _evaluate_link(self, formula: str, row_index: int, column_index: int) -> str:
        """Evaluate HYPERLINK with arguments that concatenate string literals and cells of this sheet."""

        def evaluate_expression(expression: str) -> str:
            return "".join(
                operand[1:-1].replace('""', '"')
                if operand[0] == '"'
                else self.builder.get_cell(*xl_cell_to_rowcol(operand.upper()))
                for operand in re.findall(_OPERAND, expression, re.IGNORECASE)
            )

        if not (match := _HYPERLINK.fullmatch(formula)):
            return UnusableCell(formula, UNRESOLVED_LINK_REASON)
        url = evaluate_expression(match[1])
        saved_label = self.builder.get_cell(row_index, column_index)
        if match[2]:
            return append_url(evaluate_expression(match[2]), url)
        return (
            url if isinstance(saved_label, UnusableCell) or saved_label in ("", "0") else append_url(saved_label, url)
        )


def _read_relationships(archive: zipfile.ZipFile, part_path: str) -> dict[str | None, tuple[str, str]]:
    """Return the type and the target of each relationship of `part_path`, by id."""
    directory, file_name = posixpath.split(part_path)
    if (path := posixpath.join(directory, "_rels", f"{file_name}.rels")) not in archive.namelist():
        return {}
    relationships = {}
    for element in parse_member(archive, path).iterchildren("{*}Relationship"):
        target = element.get("Target")
        if element.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join(directory, target)).lstrip("/")
        relationships[element.get("Id")] = element.get("Type").rpartition("/")[2], target
    return relationships


def _find_target(relationships: dict[str | None, tuple[str, str]], relationship_type: str) -> str | None:
    return next((target for kind, target in relationships.values() if kind == relationship_type), None)


def _parse_runs(item: Any) -> Runs:
    runs: Runs = []
    for child in item.iterchildren("{*}t", "{*}r"):
        text = (child.findtext("{*}t") if len(child) else child.text) or ""
        properties = child.find("{*}rPr") if len(child) else None
        text = re.sub("_x(00[0-9A-F]{2})_", lambda escape: chr(int(escape[1], 16)), text) if "_x" in text else text
        runs.append((text, None if properties is None else _parse_font(properties)))
    return runs


def _parse_styles(stylesheet: Any) -> list[_CellStyle]:
    fonts = dict(enumerate(map(_parse_font, stylesheet.iterfind("{*}fonts/{*}font"))))
    backgrounds = dict(enumerate(map(_parse_fill, stylesheet.iterfind("{*}fills/{*}fill"))))
    formats = BUILT_IN_FORMATS | {
        int(element.get("numFmtId")): element.get("formatCode")
        for element in stylesheet.iterfind("{*}numFmts/{*}numFmt")
    }
    return [
        _CellStyle(
            fonts.get(int(style.get("fontId", 0)), Font()),
            backgrounds.get(int(style.get("fillId", 0)), WHITE),
            formats.get(int(style.get("numFmtId", 0)), "General"),
        )
        for style in stylesheet.iterfind("{*}cellXfs/{*}xf")
    ]


def _parse_font(font: Any) -> Font:
    strike, alignment, color = (font.find(f"{{*}}{tag}") for tag in ("strike", "vertAlign", "color"))
    return Font(
        is_struck=strike is not None and _is_true(strike.get("val", "1")),
        is_superscript=alignment is not None and alignment.get("val") == "superscript",
        color=BLACK if color is None else _parse_color(color),
    )


def _parse_fill(fill: Any) -> Color | None:
    if (pattern := fill.find("{*}patternFill")) is None:
        return None
    if pattern.get("patternType", "none") == "none":
        return WHITE
    color = pattern.find("{*}fgColor")
    return _parse_color(color) if color is not None and pattern.get("patternType") == "solid" else None


def _parse_color(color: Any) -> Color | None:
    """Of a theme's colors, only the background (0) and the text color (1) are resolved."""
    if abs(float(color.get("tint", 0))) > 0.06:
        return None
    if color.get("theme") is not None:
        return {"0": WHITE, "1": BLACK}.get(color.get("theme"))
    if (index := int(color.get("indexed", -1)) - 8) in range(len(excel_default_palette_b8)):
        return parse_hex_color(bytes(excel_default_palette_b8[index]).hex())
    return parse_hex_color(color.get("rgb"))


def _parse_range(reference: str) -> tuple[int, int, int]:
    """Return the indexes of the top row, the bottom row and the left column of a range such as A1:B2."""
    corners = [xl_cell_to_rowcol(corner) for corner in reference.split(":")]
    return corners[0][0], corners[-1][0], corners[0][1]


def _is_true(value: str | None) -> bool:
    return value in ("1", "true")
