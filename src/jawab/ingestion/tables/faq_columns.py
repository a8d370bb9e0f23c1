"""The columns of an FAQ sheet, which may have extra phrasings, continued answers and one pair per language."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.core.translation import Translatable
from jawab.ingestion.restrictions import split_identifier
from jawab.ingestion.tables.columns import ColumnGroup, ColumnSchema
from jawab.nlp.markers import compile_markers, get_markers
from jawab.nlp.normalization import fold_text

EXPORT_ID_COLUMN = "jawab id"
LANGUAGE_CODES = {
    fold_text(name): code
    for code, language in LANGUAGES.items()
    for name in (code, *language.names, *load_language_file(code, "markers")["language_tag"])
}
MAX_HEADING_LENGTH = 60

_LANGUAGE_TAG_QUALIFIERS = ("us", "uk", "gb", "sa", "eg", "ae", "in", "em", "на")
_COLUMN_WORDS = {
    fold_text(word): (column, code)
    for code, language in LANGUAGES.items()
    for column in ("question", "answer")
    for word in language.column_headers[column]
}


class _Heading(NamedTuple):
    column: str
    word_language: str | None
    """The language in which the heading is written."""
    language_tag: str | None
    """The language that the heading names, as in "question_ru"."""
    number: int | None
    is_extension: bool
    """Whether it adds phrasings to a question column, or continues an answer column."""


@dataclass(frozen=True)
class FaqColumnSchema(ColumnSchema):
    required: tuple[str, ...] = ("question", "answer")
    optional: tuple[str, ...] = ("domain", "language", EXPORT_ID_COLUMN)

    def find_column_indexes(self, header: Sequence[str]) -> dict[str, list[int]]:
        column_indexes = super().find_column_indexes(header)
        for column in self.required:
            indexes = [index for index, heading in _parse_header(header).items() if heading.column == column]
            if column not in self.configured_headings and not column_indexes[column]:
                column_indexes[column] = indexes
        return column_indexes

    def find_groups(
        self, header: Sequence[str], row_above: Sequence[str], location: str | Translatable
    ) -> list[ColumnGroup]:
        headings = _parse_header(header)
        tags_above = list(accumulate(row_above, _fill_right))
        for index, heading in headings.items():  # a language name in a cell merged above its column pair
            if tags_above and not heading.language_tag:
                headings[index] = heading._replace(
                    language_tag=LANGUAGE_CODES.get(fold_text(tags_above[: index + 1][-1]))
                )
        answer_indexes = _select_answers(headings)
        question_indexes = [index for index, heading in headings.items() if heading.column == "question"]
        if self.configured_headings.keys() & self.required or not answer_indexes or not question_indexes:
            return super().find_groups(header, row_above, location)

        def find_answer_index(index: int) -> int:
            return max(
                answer_indexes,
                key=lambda answer_index: _rank_pairing(headings[index], headings[answer_index], index - answer_index),
            )

        optional_indexes = {
            column: indexes[:1] for column, indexes in self.find_column_indexes(header).items() if indexes
        }
        continuation_indexes = [
            index for index, heading in headings.items() if heading.column == "answer" and heading.is_extension
        ]
        question_indexes.sort(key=lambda index: headings[index].is_extension)
        groups = []
        for answer_index in answer_indexes:
            group_question_indexes = [
                index for index in question_indexes if find_answer_index(index) == answer_index
            ] or question_indexes[:1]
            group_answer_indexes = [
                answer_index,
                *(index for index in continuation_indexes if find_answer_index(index) == answer_index),
            ]
            indexes = optional_indexes | {"question": group_question_indexes, "answer": group_answer_indexes}
            groups.append(ColumnGroup(indexes, headings[answer_index].language_tag))
        return groups


def _fill_right(previous: str, cell: str) -> str:
    return cell if cell.strip() else previous


def _parse_header(header: Sequence[str]) -> dict[int, _Heading]:
    short_cells = ((index, cell) for index, cell in enumerate(header) if len(cell) <= MAX_HEADING_LENGTH)
    return {index: heading for index, cell in short_cells if (heading := _parse_heading(cell))}


@lru_cache(maxsize=1024)
def _parse_heading(cell: str) -> _Heading | None:
    """Parse `cell`. Return None if it has words other than a column name, language, number or extension marker."""
    name, phrasing_count = compile_markers("phrasing_column").subn("", split_identifier(cell))
    words = name.split()
    column, word_language = next((_COLUMN_WORDS[word] for word in words if word in _COLUMN_WORDS), ("question", None))
    if word_language is None and not phrasing_count:
        return None
    language_tag = next((LANGUAGE_CODES[word] for word in words if word in LANGUAGE_CODES), None)
    number = next((int(word) for word in words if word.isdecimal()), None)
    qualifiers = [
        word
        for word in words
        if not (
            word in _COLUMN_WORDS
            or word in LANGUAGE_CODES
            or word.isdecimal()
            or (language_tag and word in _LANGUAGE_TAG_QUALIFIERS)
        )
    ]
    allowed_qualifiers = get_markers("alternate" if column == "question" else "continued")
    if not allowed_qualifiers.issuperset(qualifiers) or (column == "answer" and phrasing_count):
        return None
    is_extension = bool(qualifiers or phrasing_count) and not (column == "answer" and number == 1)
    return _Heading(column, word_language, language_tag, number, is_extension)


def _select_answers(headings: dict[int, _Heading]) -> list[int]:
    """Return the indexes of the columns that start an answer, or an empty list if two are indistinguishable."""
    question_numbers = {heading.number for heading in headings.values() if heading.column == "question"}
    answers = {
        index: heading
        for index, heading in headings.items()
        if heading.column == "answer" and not heading.is_extension and heading.number in (None, *question_numbers)
    }
    return list(answers) if len(set(answers.values())) == len(answers) else []


def _rank_pairing(heading: _Heading, answer: _Heading, distance: int) -> tuple[bool, bool, bool, bool, int]:
    """Return the sort key for pairing `heading` with the column `answer`, `distance` columns to its left."""
    return (
        heading.language_tag == answer.language_tag,
        (heading.language_tag or heading.word_language) == (answer.language_tag or answer.word_language),
        heading.number == answer.number,
        answer.number is None,
        -abs(distance),
    )
