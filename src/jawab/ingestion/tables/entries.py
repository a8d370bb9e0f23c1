"""Building FAQ entries from the tables in data/faq/."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import groupby

from jawab.core.entry import LINE_BREAK_TAG_PATTERN, Entry, collapse_whitespace, merge_entries
from jawab.core.errors import JawabError
from jawab.core.languages import LANGUAGES
from jawab.core.progress import report_line
from jawab.core.translation import Translatable, compose_text
from jawab.core.workspace import Workspace
from jawab.ingestion.html_text import convert_html_cell
from jawab.ingestion.restrictions import remove_labeled_notes
from jawab.ingestion.tables.faq_columns import EXPORT_ID_COLUMN, LANGUAGE_CODES, FaqColumnSchema
from jawab.ingestion.tables.grid import ListCell, SourceLocation, report_skipped_rows
from jawab.ingestion.tables.reader import read_table_directory
from jawab.ingestion.tables.rows import TableRow
from jawab.ingestion.tables.workbooks.numbers import NumberCell
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import fold_text, normalize_text

FAQ_COLUMNS = FaqColumnSchema()

_PHRASING_SEPARATOR = re.compile(r"\s*(?:\n|\|+|(?<=[?؟]) ?[;/])\s*")
_STRUCK_MARKDOWN = re.compile(r"~~[^~\n]+~~ ?")
_LIST_MARKER = re.compile(r"^(?:[-•*]|\d{1,2}[.)])\s+")


def read_entries(workspace: Workspace) -> list[Entry]:
    return merge_entries(read_file_entries(workspace))


def read_file_entries(workspace: Workspace) -> list[Entry]:
    """Return the entries of each file, not yet merged across files."""
    rows_by_file = groupby(read_table_directory(workspace, "data/faq", FAQ_COLUMNS), key=lambda row: row.location.file)
    return [entry for _, rows in rows_by_file for entry in build_entries(rows)]


def build_entries(rows: Iterable[TableRow]) -> list[Entry]:
    """Build one entry from each group of `rows` with the same answer."""
    groups: dict[str, list[TableRow]] = defaultdict(list)
    for row in normalize_rows(rows):
        groups[collapse_whitespace(row.get_text("answer"))].append(row)
    return [_build_entry(group) for group in groups.values()]


def normalize_rows(rows: Iterable[TableRow]) -> Iterator[TableRow]:
    """Yield `rows` with one phrasing in each question cell, a plain-text answer and a language code."""
    skipped_rows: list[tuple[SourceLocation, Translatable]] = []
    for row in rows:
        try:
            yield _normalize_row(row)
        except JawabError as error:
            skipped_rows.append((row.location, error.args[0]))
    report_skipped_rows(skipped_rows)


def split_phrasings(cell: str) -> list[str]:
    """Split the question `cell` at line breaks and vertical bars, unless its parts form a single question."""
    parts = [_LIST_MARKER.sub("", part) for part in _PHRASING_SEPARATOR.split(cell.strip()) if normalize_text(part)]
    if len(parts) < 2:
        return [cell.strip()]
    are_keywords = (
        not any(re.search(r"[.,:;!?؟،]$", part) for part in parts) and len({part[0].islower() for part in parts}) == 1
    )
    return parts if isinstance(cell, ListCell) or parts[0].endswith(("?", "؟")) or are_keywords else [cell.strip()]


def _normalize_row(row: TableRow) -> TableRow:
    """Return `row` normalized. Raise JawabError with the reason if it cannot be served."""
    language = LANGUAGE_CODES.get(
        fold_text(row.get_text("language")).partition(" ")[0]
    )  # "pt-BR" and "English (UK)" too
    if row.get_optional_text("language") and not language:
        raise JawabError(
            compose_text(
                '"{language}" is not a supported language. Use {codes}.',
                language=row.get_text("language")[:40],
                codes=", ".join(LANGUAGES),
            )
        )
    questions = [text for cell in row.cells["question"] for text in split_phrasings(convert_html_cell(cell)) if text]
    questions = (
        row.cells["question"] if row.get_optional_text(EXPORT_ID_COLUMN) else questions
    )  # an export has one phrasing per row
    answers = [
        cell.localize_text(language or detect_language(" ".join(questions)))
        if isinstance(cell, NumberCell)
        else _convert_answer(cell)
        for cell in row.cells["answer"]
    ]
    public_answers = [remove_labeled_notes(_STRUCK_MARKDOWN.sub("", answer)) for answer in answers]
    if public_answers != [answer.strip() for answer in answers]:
        report_line(
            compose_text("{location}: omitted a note or struck text in the answer.", location=row.location.text)
        )
    answers = public_answers
    if not questions or not any(answers):
        raise JawabError(compose_text("The {column} is empty.", column="answer" if questions else "question"))
    cells = {"question": questions, "answer": list(filter(None, answers)), "language": [language] if language else []}
    return TableRow(row.location, row.cells | cells)


def _convert_answer(cell: str) -> str:
    """Convert the HTML in `cell` to text. If its only markup is `<br>`, keep it for `Entry.reply_text`."""
    plain_text = LINE_BREAK_TAG_PATTERN.sub("\n", cell)
    return cell if convert_html_cell(plain_text) == plain_text else convert_html_cell(cell)


def _build_entry(rows: list[TableRow]) -> Entry:
    questions = list(dict.fromkeys(question for row in rows for question in row.cells["question"]))
    answer = rows[0].get_text("answer")
    return Entry(
        answer=answer,
        questions=questions,
        domain=next(filter(None, (row.get_optional_text("domain") for row in rows)), None),
        language=next(filter(None, (row.get_optional_text("language") for row in rows)), None)
        or detect_language(f"{questions[0]} {answer}"),
        source={key: value for key, value in asdict(rows[0].location).items() if value},
    )
