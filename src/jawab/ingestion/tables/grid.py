"""The grid of cells that every table reader returns, and the source locations used in reports."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Self

from jawab.core.progress import report_line
from jawab.core.translation import Translatable, compose_text

MAX_INDIVIDUAL_ROW_REPORTS = 20
MAX_REPORTED_RANGES = 1000


@dataclass(frozen=True)
class SourceLocation:
    """A file, sheet or row. `row` is 1-based and counts the header, as in a spreadsheet program."""

    file: str
    sheet: str | None = None
    row: int | None = None

    @property
    def text(self) -> str | Translatable:
        text = compose_text('{file}, sheet "{sheet}"', file=self.file, sheet=self.sheet) if self.sheet else self.file
        return compose_text("{table}, row {row}", table=text, row=self.row) if self.row else text

    def __str__(self) -> str:
        return str(self.text)


class UnusableCell(str):
    """A cell whose text is valid as a column heading but must not be served, for the given `reason`."""

    reason: Translatable

    def __new__(cls, text: str, reason: Translatable) -> Self:
        cell = super().__new__(cls, text)
        cell.reason = reason
        return cell


class ListCell(str):
    """A JSON or YAML list of strings, joined with newlines."""


@dataclass
class Grid:
    rows: list[list[str]] = field(default_factory=list)
    sheet: str | None = None
    is_hidden: bool = False
    hidden_columns: set[int] = field(default_factory=set)
    skipped_rows: dict[int, Translatable] = field(default_factory=dict)
    """Maps an index in `rows` to the reason why that row is skipped."""
    marking: str | None = None
    """The metadata field that withholds all rows."""
    first_row_number: int = 1
    """0 if the header is built from the keys of a record format, and is not a row of the file."""


def report_skipped_rows(skipped_rows: Iterable[tuple[SourceLocation, Translatable]]) -> None:
    """Report each row with its reason. After `MAX_INDIVIDUAL_ROW_REPORTS` rows for one reason, report ranges."""
    groups: dict[tuple[SourceLocation, str], dict[int, Translatable]] = defaultdict(dict)
    for location, reason in skipped_rows:
        groups[replace(location, row=None), str(reason)][location.row or 0] = reason
    for (table_location, _), reasons in groups.items():
        row_numbers = list(reasons)
        reason = next(iter(reasons.values()))
        for row_number in row_numbers[:MAX_INDIVIDUAL_ROW_REPORTS]:
            report_line(describe_skip(replace(table_location, row=row_number).text, reason))
        if remaining_numbers := row_numbers[MAX_INDIVIDUAL_ROW_REPORTS:]:
            rows = compose_text(
                "{table}, rows {rows}", table=table_location.text, rows=format_ranges(remaining_numbers)
            )
            report_line(describe_skip(rows, reason))


def describe_skip(location: str | Translatable, reason: Translatable) -> Translatable:
    return compose_text("{location}: skipped. {reason}", location=location, reason=reason)


def format_ranges(numbers: list[int]) -> str:
    """Format ascending `numbers` as "3, 7-9"."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    ranges = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(ranges[:MAX_REPORTED_RANGES]) + (", …" if len(ranges) > MAX_REPORTED_RANGES else "")
