"""Code shared by the workbook formats: styled text, merged ranges and the cell limit."""

from collections.abc import Iterable
from typing import NamedTuple

from jawab.core.translation import compose_text
from jawab.ingestion.inline import Color, append_url, is_invisible, mark_superscript
from jawab.ingestion.tables.grid import Grid, UnusableCell

MAX_CELLS = 20_000_000
HIDDEN_ROW_REASON = compose_text("The row is hidden or filtered out.")
STRUCK_TEXT_REASON = compose_text("Its text is struck through or invisible.")
FORMULA_ERROR_REASON = compose_text("A formula in it has no usable result.")
UNRESOLVED_LINK_REASON = compose_text("The URL in its HYPERLINK formula is computed. Enter the URL as a literal.")


class TooManyCellsError(Exception):
    """A workbook spans more than `MAX_CELLS`."""


class Font(NamedTuple):
    is_struck: bool = False
    is_superscript: bool = False
    color: Color | None = None


class GridBuilder:
    """Collects a workbook's sheets, and enforces `MAX_CELLS` over all of them."""

    def __init__(self) -> None:
        self.grids: list[Grid] = []
        self._finished_cell_count = 0
        self._width = 0

    def start_sheet(self, title: str, *, is_hidden: bool) -> Grid:
        self._finished_cell_count += len(self.grids[-1].rows) * self._width if self.grids else 0
        self._width = 0
        self.grids.append(Grid(sheet=title, is_hidden=is_hidden))
        return self.grids[-1]

    def get_cell(self, row_index: int, column_index: int) -> str:
        rows = self.grids[-1].rows
        return rows[row_index][column_index] if row_index < len(rows) and column_index < len(rows[row_index]) else ""

    def set_cell(self, row_index: int, column_index: int, cell: str) -> None:
        if not cell:
            return
        rows = self.grids[-1].rows
        self._width = max(self._width, column_index + 1)
        if self._finished_cell_count + max(len(rows), row_index + 1) * self._width > MAX_CELLS:
            raise TooManyCellsError
        rows += ([] for _ in range(len(rows), row_index + 1))
        rows[row_index] += [""] * (column_index + 1 - len(rows[row_index]))
        rows[row_index][column_index] = cell

    def add_link(self, row_index: int, column_index: int, url: str | None) -> None:
        cell = self.get_cell(row_index, column_index)
        if not isinstance(cell, UnusableCell) and (linked_text := append_url(cell, url)) != cell:
            self.set_cell(row_index, column_index, linked_text)

    def merge_down(self, top_index: int, bottom_index: int, column_index: int) -> None:
        """Copy a merged cell into each of its rows, for an answer that spans several questions."""
        cell = self.get_cell(top_index, column_index)
        for row_index in range(top_index + 1, min(bottom_index + 1, len(self.grids[-1].rows))):
            self.set_cell(row_index, column_index, cell)


def is_struck_or_invisible(font: Font, background: Color | None) -> bool:
    return font.is_struck or is_invisible(font.color, background)


def join_runs(runs: Iterable[tuple[str, Font]], background: Color | None) -> str:
    """Join the visible `runs` of a cell. Return an UnusableCell if all its text is struck or invisible."""
    all_text = ""
    visible_text = ""
    for text, font in runs:
        all_text += text
        if not is_struck_or_invisible(font, background):
            visible_text += mark_superscript(text) if font.is_superscript else text
    if all_text.strip() and not visible_text.strip():
        return UnusableCell(all_text, STRUCK_TEXT_REASON)
    return visible_text.replace("\r\n", "\n")
