"""Reading an Excel 97-2003 workbook."""

import io
import struct
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import xlrd
from xlrd.biffh import XL_BOUNDSHEET, XL_BOUNDSHEET_WORKSHEET, XL_EOF, XL_FORMULA
from xlrd.compdoc import CompDoc

from jawab.ingestion.inline import WHITE, Color, parse_hex_color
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

_FORMULA_TOKENS_OFFSET = 22
_STRING_TOKEN = 0x17
_HYPERLINK_CALL = struct.pack("<H", 359)
"""The last bytes of a formula whose outermost function is HYPERLINK."""


def read_xls(path: Path) -> list[Grid]:
    builder = GridBuilder()
    content = path.read_bytes()
    options = {"formatting_info": True, "ragged_rows": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=content, **options) as book:
        link_formulas = list(_find_link_formulas(content)) if book.biff_version >= 80 else []
        for sheet_index, sheet in enumerate(book.sheets()):
            grid = builder.start_sheet(sheet.name, is_hidden=sheet.visibility != 0)
            grid.hidden_columns = {index for index, column in sheet.colinfo_map.items() if column.hidden}
            grid.skipped_rows = {index: HIDDEN_ROW_REASON for index, row in sheet.rowinfo_map.items() if row.hidden}
            for row_index in range(sheet.nrows):
                for column_index in range(sheet.row_len(row_index)):
                    builder.set_cell(row_index, column_index, _read_cell(book, sheet, row_index, column_index))
            for (row_index, column_index), link in sheet.hyperlink_map.items():
                fragment = f"#{link.textmark}" if link.textmark else ""
                builder.add_link(row_index, column_index, link.url_or_path + fragment if link.type == "url" else None)
            for _, row_index, column_index, url in (formula for formula in link_formulas if formula[0] == sheet_index):
                if url is None:
                    builder.set_cell(row_index, column_index, UnusableCell("=", UNRESOLVED_LINK_REASON))
                builder.add_link(row_index, column_index, url)
            for top_index, end_index, column_index, _ in sheet.merged_cells:
                builder.merge_down(top_index, end_index - 1, column_index)
    return builder.grids


def _find_link_formulas(content: bytes) -> Iterator[tuple[int, int, int, str | None]]:
    """Yield the sheet, row and column indexes and the literal address of each HYPERLINK formula, which xlrd drops."""
    stream = CompDoc(content, logfile=io.StringIO()).get_named_stream("Workbook") or b""
    sheet_offsets = [
        int.from_bytes(record[:4], "little")
        for record in _iterate_records(stream, 0, XL_BOUNDSHEET)
        if record[5] == XL_BOUNDSHEET_WORKSHEET
    ]
    for sheet_index, offset in enumerate(sheet_offsets):
        for record in _iterate_records(stream, offset, XL_FORMULA):
            tokens = record[_FORMULA_TOKENS_OFFSET:]
            if not tokens.endswith(_HYPERLINK_CALL) or tokens[-4] & 0x1F != 2:  # 2 is the token of a function call
                continue
            row_index, column_index = struct.unpack_from("<HH", record)
            url, offset = _parse_string_token(tokens, 0)
            _, offset = _parse_string_token(tokens, offset)  # the label
            yield sheet_index, row_index, column_index, url if offset == len(tokens) - 4 else None


def _parse_string_token(tokens: bytes, offset: int) -> tuple[str | None, int]:
    """Return the string literal at `offset`, if there is one, and the offset after it."""
    if tokens[offset] != _STRING_TOKEN:
        return None, offset
    encoding, width = ("utf-16-le", 2) if tokens[offset + 2] & 1 else ("latin-1", 1)
    end = offset + 3 + width * tokens[offset + 1]
    return tokens[offset + 3 : end].decode(encoding, "replace"), end


def _iterate_records(stream: bytes, offset: int, record_type: int) -> Iterator[bytes]:
    """Yield the data of each BIFF record of `record_type` in the substream at `offset`."""
    while offset + 4 <= len(stream) and (header := struct.unpack_from("<HH", stream, offset))[0] != XL_EOF:
        if header[0] == record_type:
            yield stream[offset + 4 : offset + 4 + header[1]]
        offset += 4 + header[1]


def _read_cell(book: xlrd.Book, sheet: xlrd.sheet.Sheet, row_index: int, column_index: int) -> str:
    cell = sheet.cell(row_index, column_index)
    if cell.value == "":
        return ""
    style = book.xf_list[cell.xf_index]
    value = cell.value
    fill = style.background
    background = {0: WHITE, 1: _get_color(book, fill.pattern_colour_index)}.get(fill.fill_pattern)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return UnusableCell("=", FORMULA_ERROR_REASON)
    if cell.ctype == xlrd.XL_CELL_TEXT:
        run_starts = [(0, style.font_index), *sheet.rich_text_runlist_map.get((row_index, column_index), ())]
        encoded = value.encode("utf-16-le", "replace")  # a run's offset counts UTF-16 units
        runs = (
            (encoded[2 * start : 2 * end].decode("utf-16-le", "ignore"), _get_font(book, font_index))
            for (start, font_index), (end, _) in pairwise([*run_starts, (len(encoded), 0)])
        )
        value = join_runs(runs, background)
    elif is_struck_or_invisible(_get_font(book, style.font_index), background):
        return UnusableCell(str(value), STRUCK_TEXT_REASON)
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if value else "FALSE"
    is_system_date = style.format_key in (14, 22)
    number_format = (
        BUILT_IN_FORMATS[style.format_key] if is_system_date else book.format_map[style.format_key].format_str
    )
    return format_cell(value, number_format or "General", date1904=bool(book.datemode))


def _get_font(book: xlrd.Book, font_index: int) -> Font:
    font = book.font_list[font_index]
    return Font(bool(font.struck_out), font.escapement == 1, _get_color(book, font.colour_index))


def _get_color(book: xlrd.Book, color_index: int) -> Color | None:
    channels = book.colour_map.get(color_index)
    return parse_hex_color(bytes(channels).hex()) if channels else None
