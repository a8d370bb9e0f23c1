"""Locating the header row of a table, and mapping column names to indexes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from jawab.core.errors import JawabError
from jawab.core.languages import LANGUAGES
from jawab.core.translation import Translatable, compose_text
from jawab.ingestion.restrictions import CONTENT_MARKERS, has_restricted_name
from jawab.nlp.normalization import fold_text

HEADER_SEARCH_ROW_COUNT = 30
"""The header must be among this many first rows. Titles and notes may precede it."""
MAX_HEADING_WORD_COUNT = 4

_COLUMN_HEADINGS = {
    column: {fold_text(word) for language in LANGUAGES.values() for word in language.column_headers[column]}
    for column in LANGUAGES["en"].column_headers
}
_FALLBACK_COLUMNS = {"text": "question", "question": "text", "sender": "role"}
"""Maps a column to another one whose headings are accepted if none of its own is present."""


class ColumnResolutionError(JawabError):
    """A required column is missing from `header` or ambiguous. The user resolves it in the sidecar file."""

    def __init__(self, message: Translatable, header: Sequence[str], required_columns: Sequence[str]) -> None:
        super().__init__(message)
        self.header = [cell.strip() for cell in header]
        self.required_columns = required_columns


class ColumnGroup(NamedTuple):
    """The columns of one record. A row of a multilingual sheet has one record per language."""

    indexes: dict[str, list[int]]
    """A column may span several cells: a question's phrasings, or the parts of an answer."""
    language: str | None = None


@dataclass(frozen=True)
class ColumnSchema:
    """The columns that a table must or may have, and how their cells are interpreted."""

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    configured_headings: dict[str, str | int] = field(default_factory=dict)
    """Maps a column to the heading or the 1-based column number given in the sidecar file."""
    sidecar_name: str = ""
    """The name of the table's sidecar file, for error messages."""
    nullable: tuple[str, ...] = ()
    """Required columns whose cells may be empty."""
    filled_down: tuple[str, ...] = ()
    """Columns in which an empty cell takes the last non-empty value above it."""
    markers: tuple[str, ...] = CONTENT_MARKERS
    """The kinds of marker that withhold a row."""

    def find_header_index(self, rows: Sequence[Sequence[str]]) -> int | None:
        """Return the index of the first of `rows` that names every required column, each in a separate cell."""
        for row_index, row in enumerate(rows[:HEADER_SEARCH_ROW_COUNT]):
            column_indexes = self.find_column_indexes(row)
            required_indexes = [column_indexes[column] for column in self.required]
            if all(required_indexes) and len(set().union(*required_indexes)) >= len(required_indexes):
                return row_index
        return None

    def find_column_indexes(self, header: Sequence[str]) -> dict[str, list[int]]:
        """Return the candidate indexes in `header` of each column.

        A required column also matches a short phrase that contains its name, such as "Customer question".
        """
        headings = [fold_text(cell) for cell in header]
        column_indexes = {
            column: [
                index
                for index, heading in enumerate(headings)
                if heading and (index + 1 == configured or heading == fold_text(str(configured)))
            ]
            for column, configured in self.configured_headings.items()
        }
        configured_indexes = set[int]().union(*column_indexes.values())
        headings = ["" if index in configured_indexes else heading for index, heading in enumerate(headings)]
        for column in self.required + self.optional:
            if column in self.configured_headings:
                continue
            indexes = _find_headings(headings, _COLUMN_HEADINGS.get(column, {fold_text(column)}))
            if not indexes and column in self.required:
                indexes = [index for index, heading in enumerate(headings) if _is_column_phrase(heading, column)]
            if not indexes and column in _FALLBACK_COLUMNS:
                indexes = _find_headings(headings, _COLUMN_HEADINGS[_FALLBACK_COLUMNS[column]])
            column_indexes[column] = indexes
        return column_indexes

    def find_groups(
        self, header: Sequence[str], row_above: Sequence[str], location: str | Translatable
    ) -> list[ColumnGroup]:
        """Resolve the columns of `header`. Raise ColumnResolutionError if a required one is missing or ambiguous."""
        column_indexes = self.find_column_indexes(header)
        for column in self.required:
            if len(column_indexes[column]) > 1:
                message = compose_text(
                    "{location}: {headings} could each be the {column} column. "
                    "Specify which in {sidecar}, with a line such as `{column}: {number}` (its number or heading).",
                    location=location,
                    headings=", ".join(f'"{header[index].strip()}"' for index in column_indexes[column]),
                    column=column,
                    sidecar=self.sidecar_name,
                    number=column_indexes[column][0] + 1,
                )
                raise ColumnResolutionError(message, header, self.required)
            if not column_indexes[column] or any(
                column_indexes[column] == column_indexes[other] for other in self.required if other != column
            ):
                message = compose_text(
                    "{location}: no {column} column among {headings}. {fix}",
                    location=location,
                    column=column,
                    headings=", ".join(f'"{cell.strip()[:40]}"' for cell in header if cell.strip()),
                    fix=self._describe_fix(column),
                )
                raise ColumnResolutionError(message, header, self.required)
        return [ColumnGroup({column: indexes[:1] for column, indexes in column_indexes.items() if indexes})]

    def _describe_fix(self, column: str) -> Translatable:
        if column in self.configured_headings:
            return compose_text(
                '{sidecar} sets this column to "{heading}".',
                sidecar=self.sidecar_name,
                heading=self.configured_headings[column],
            )
        return compose_text(
            "Rename a column to one of {headings}, or write `{column}: ` and its heading in {sidecar}.",
            headings=", ".join(f'"{language.column_headers[column][0]}"' for language in LANGUAGES.values()),
            column=column,
            sidecar=self.sidecar_name,
        )


def _find_headings(headings: list[str], accepted_headings: set[str]) -> list[int]:
    return [index for index, heading in enumerate(headings) if heading in accepted_headings]


def _is_column_phrase(heading: str, column: str) -> bool:
    """Return whether the folded `heading` is a short phrase that names `column`, and not metadata about it."""
    words = set(heading.split())
    return (
        any(len(word) > 1 for word in words & _COLUMN_HEADINGS[column])
        and not has_restricted_name(" ".join(words))
        and len(words) <= MAX_HEADING_WORD_COUNT
        and not words & _COLUMN_HEADINGS["bookkeeping"]
    )
