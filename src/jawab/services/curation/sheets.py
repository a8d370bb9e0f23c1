"""Encoding rows as CSV or XLSX so that a spreadsheet program treats every cell as text, never as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

import xlsxwriter

from jawab.core.errors import JawabError
from jawab.ingestion.tables.delimited import FORMULA_PREFIX_PATTERN

type TextRows = Iterable[Sequence[str]]


def encode_csv(rows: TextRows) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer, quoting=csv.QUOTE_ALL).writerows(
        [f"'{cell}" if re.match(FORMULA_PREFIX_PATTERN, cell) else cell for cell in row] for row in rows
    )
    return buffer.getvalue().encode("utf-8-sig")  # without a BOM, Excel decodes it with the local code page


def encode_xlsx(rows: TextRows) -> bytes:
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        text_format = workbook.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        sheet.set_column(0, 1, 70)
        sheet.freeze_panes(1, 0)
        for row_index, cells in enumerate(rows):
            if any(
                sheet.write_string(row_index, column_index, cell, text_format)
                for column_index, cell in enumerate(cells)
            ):
                raise JawabError("An entry is too long for a workbook's cell. Export as CSV.")
    return content.getvalue()


EXPORT_FORMATS = {
    "csv": (encode_csv, "text/csv; charset=utf-8"),
    "xlsx": (encode_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
