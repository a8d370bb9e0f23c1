"""Exporting the entries, and computing the changes in an edited export."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from jawab.answering.catalog import MergedEntry, concatenate_unique
from jawab.core.entry import Entry, collapse_whitespace, compute_content_hash, is_generic_answer
from jawab.ingestion.tables.entries import build_entries
from jawab.ingestion.tables.faq_columns import EXPORT_ID_COLUMN
from jawab.ingestion.tables.rows import TableRow
from jawab.nlp.normalization import build_exact_match_key

IMPORT_ACTION = "imported"
_EXPORT_ID_PATTERN = re.compile(r"([0-9a-f]{16})-(\d{13})")
"""The entry's id, and the time of the export in milliseconds."""


class EntryChange(NamedTuple):
    kind: Literal["added", "changed", "removed"]
    merged_entry: MergedEntry | None
    """The current entry. None for a new one."""
    entry: Entry | None
    """The entry in the uploaded file. None for a removed one."""
    is_stale: bool = False
    """Whether the entry has changed since the export, so that applying the file would revert that change."""

    @property
    def id(self) -> str:
        """A hash of the old and the new content, so that a confirmation applies only the previewed changes."""
        versions = (self.merged_entry and self.merged_entry.entry, self.entry)
        return compute_content_hash(
            self.kind,
            *(
                repr(version and (version.questions, version.answer, version.domain, version.language))
                for version in versions
            ),
        )


def list_export_rows(merged_entries: dict[str, MergedEntry], *, exported_at: float) -> Iterator[Sequence[str]]:
    """Yield a header and the served entries, in the format of data/faq/. Customer phrasings are excluded."""
    yield "question", "answer", "domain", "language", EXPORT_ID_COLUMN
    for merged_entry in (merged_entry for merged_entry in merged_entries.values() if merged_entry.is_served):
        entry = merged_entry.entry
        export_id = f"{merged_entry.id}-{int(exported_at * 1000):013}"
        for question in entry.questions:
            yield question, entry.answer, entry.domain or "", entry.language, export_id


def has_export_ids(rows: list[TableRow]) -> bool:
    return any(_EXPORT_ID_PATTERN.fullmatch(row.get_text(EXPORT_ID_COLUMN)) for row in rows)


def plan_changes(
    rows: list[TableRow],
    merged_entries: dict[str, MergedEntry],
    get_change_time: Callable[[MergedEntry], float],
    *,
    is_complete: bool,
) -> list[EntryChange]:
    """Compare the normalized `rows` with `merged_entries`. If `is_complete`, entries without rows are to be removed.

    `get_change_time` returns when an entry last changed, ignoring this user's own uploads.
    """
    rows_by_id, new_rows = _assign_rows(rows, merged_entries)
    export_ids = (match for row in rows if (match := _EXPORT_ID_PATTERN.fullmatch(row.get_text(EXPORT_ID_COLUMN))))
    exported_at = min((int(match[2]) / 1000 for match in export_ids), default=math.inf)

    def is_stale(merged_entry: MergedEntry) -> bool:
        return get_change_time(merged_entry) > exported_at

    changes = []
    for merged_entry in merged_entries.values():
        if entry_rows := rows_by_id.get(merged_entry.id):
            entry, other_rows = _merge_rows(merged_entry.entry, entry_rows, is_complete=is_complete)
            new_rows += other_rows
            if entry != merged_entry.entry or not merged_entry.is_served:
                changes.append(
                    EntryChange(
                        "changed" if merged_entry.is_served else "added", merged_entry, entry, is_stale(merged_entry)
                    )
                )
        elif is_complete and merged_entry.is_served:
            changes.append(EntryChange("removed", merged_entry, None, is_stale(merged_entry)))
    # Unrelated questions that are both answered "Yes." are not one entry.
    groups = [[row] for row in new_rows if is_generic_answer(row.get_text("answer"))]
    groups.append([row for row in new_rows if not is_generic_answer(row.get_text("answer"))])
    return changes + [EntryChange("added", None, entry) for group in groups for entry in build_entries(group)]


def _assign_rows(
    rows: list[TableRow], merged_entries: dict[str, MergedEntry]
) -> tuple[dict[str, list[TableRow]], list[TableRow]]:
    """Match each row to an entry by export id, question or answer. Return the rows by entry id, and the others."""
    by_question: dict[str, list[MergedEntry]] = defaultdict(list)
    by_answer = {}
    for merged_entry in (merged_entry for merged_entry in merged_entries.values() if merged_entry.is_served):
        for text in merged_entry.question_keys:
            by_question[text].append(merged_entry)
        by_answer[collapse_whitespace(merged_entry.entry.answer)] = merged_entry.id
    rows_by_id, unassigned_rows = defaultdict(list), []
    for row in rows:
        answer = collapse_whitespace(row.get_text("answer"))
        export_id = _EXPORT_ID_PATTERN.fullmatch(row.get_text(EXPORT_ID_COLUMN))
        matches = [
            merged_entry
            for question in row.cells["question"]
            for merged_entry in by_question.get(build_exact_match_key(question), ())
            if row.get_optional_text("language") in (None, merged_entry.entry.language)
        ]
        if export_id and export_id[1] in merged_entries:
            rows_by_id[export_id[1]].append(row)
        elif matches:
            rows_by_id[
                max(matches, key=lambda merged_entry: collapse_whitespace(merged_entry.entry.answer) == answer).id
            ].append(row)
        else:
            unassigned_rows.append(row)
    by_answer |= {
        collapse_whitespace(row.get_text("answer")): entry_id
        for entry_id, entry_rows in rows_by_id.items()
        for row in entry_rows
    }
    new_rows: list[TableRow] = []
    for row in unassigned_rows:
        answer = collapse_whitespace(row.get_text("answer"))
        (rows_by_id[by_answer[answer]] if answer in by_answer and not is_generic_answer(answer) else new_rows).append(
            row
        )
    return rows_by_id, new_rows


def _merge_rows(entry: Entry, rows: list[TableRow], *, is_complete: bool) -> tuple[Entry, list[TableRow]]:
    """Return `entry` updated from `rows`, and the rows that belong to another entry.

    An answer that is changed in one of an entry's rows is changed for all its phrasings, unless it is a generic answer.
    """
    question_keys = set(map(build_exact_match_key, entry.questions))
    entry_rows = [
        row for row in rows if not question_keys.isdisjoint(map(build_exact_match_key, row.cells["question"]))
    ] or rows
    old_answer = collapse_whitespace(entry.answer)
    changed_answers = [
        row.get_text("answer") for row in entry_rows if collapse_whitespace(row.get_text("answer")) != old_answer
    ]
    keeps_answer = not changed_answers or (is_generic_answer(old_answer) and len(changed_answers) < len(entry_rows))
    answer = entry.answer if keeps_answer else changed_answers[0]
    matching_rows = [
        row for row in rows if collapse_whitespace(row.get_text("answer")) in (old_answer, collapse_whitespace(answer))
    ]
    other_rows = [
        row
        for row in rows
        if collapse_whitespace(row.get_text("answer")) not in (old_answer, collapse_whitespace(answer))
    ]
    spellings = {collapse_whitespace(question): question for question in entry.questions}
    questions = [
        spellings.get(collapse_whitespace(text), text) for row in matching_rows for text in row.cells["question"]
    ]
    if not is_complete:
        moved_keys = {build_exact_match_key(question) for row in other_rows for question in row.cells["question"]}
        questions = [text for text in entry.questions if build_exact_match_key(text) not in moved_keys] + [
            question for question in questions if build_exact_match_key(question) not in question_keys
        ]
    elif set(questions) == set(entry.questions):  # sorting the sheet does not change a title
        questions = entry.questions
    domains = [
        row.get_optional_text("domain")
        for row in matching_rows
        if row.get_optional_text("domain") or (is_complete and "domain" in row.cells)
    ]
    domain = next((name for name in domains if name != entry.domain), entry.domain)
    language = next(
        (code for row in matching_rows if (code := row.get_optional_text("language")) and code != entry.language),
        entry.language,
    )
    updated_entry = replace(
        entry, answer=answer, questions=concatenate_unique(questions, []), domain=domain, language=language
    )
    return updated_entry, other_rows
