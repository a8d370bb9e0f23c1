"""The FAQ entries of the content files, merged with the console edits.

Files are never rewritten. An edit stores the file entry that it was based on, so a later change to the file is applied
by a three-way merge per field. Only an answer that both sides changed, or a removed file entry, is a merge conflict.
"""

from collections import defaultdict
from collections.abc import Set
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Literal, Self, cast

from jawab.answering.rewordings import RewordingIndex, list_stems
from jawab.core.edit import Edit
from jawab.core.entry import Entry, collapse_whitespace, compute_content_hash, is_generic_answer, merge_entries
from jawab.core.files import read_json, write_json
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import build_exact_match_key, fold_text
from jawab.nlp.pii import find_pii_spans

MIN_SAME_ROW_SIMILARITY = 0.7
"""The similarity that a rewording in a disabled entry's own row needs, if `Edit.similar_entries` was not recorded."""
MAX_LISTED_CONFLICTS = 10

type MergeConflict = Literal["changed", "removed"]


@dataclass(frozen=True)
class MergedEntry:
    id: str
    entry: Entry
    """The result of the merge."""
    file_entry: Entry | None
    """The entry as the file has it now."""
    edit: Edit | None = None
    conflict: MergeConflict | None = None
    """The file's conflicting change since the edit. The edited answer is served until the conflict is resolved."""

    @property
    def is_served(self) -> bool:
        """False if the entry is disabled, or was removed from its file and the edit did not change its answer."""
        if self.edit is None:
            return True
        is_withdrawn = self.conflict == "removed" and self.edit.base and self.edit.base.answer == self.edit.mine.answer
        return not (self.edit.disabled or is_withdrawn)

    @cached_property
    def question_keys(self) -> list[str]:
        """The exact match key of each question."""
        return list(map(build_exact_match_key, self.entry.questions))

    @cached_property
    def search_text(self) -> str:
        """The folded text that the console's search matches against."""
        return fold_text(" ".join([*self.entry.phrasings, self.entry.answer, self.entry.domain or ""]))

    @property
    def fingerprints(self) -> set[str]:
        return {compute_content_hash(self.entry.title, self.entry.answer), compute_content_hash(self.entry.answer)}

    @cached_property
    def contact_details(self) -> list[str]:
        """The phone numbers, e-mail addresses and other PII values in the answer."""
        return [span.value for span in find_pii_spans(self.entry.answer)]


@dataclass(frozen=True)
class EntryCatalog:
    file_entries: list[Entry] = field(default_factory=list)
    """The entries of each file, not merged across files."""
    past_questions: dict[str, list[str]] = field(default_factory=dict)
    """The questions from the chat logs, by answer."""

    def save(self, directory: Path) -> None:
        stored = {"sheets": list(map(asdict, self.file_entries)), "past_questions": self.past_questions}
        write_json(directory / "catalogue.json", stored)

    @classmethod
    def load(cls, directory: Path) -> Self:
        stored = read_json(directory / "catalogue.json")
        return cls([Entry(**entry) for entry in stored["sheets"]], stored["past_questions"])

    def exclude_files(self, paths: Set[str]) -> Self:
        if not paths:
            return self
        return type(self)(
            [entry for entry in self.file_entries if entry.source["file"] not in paths], self.past_questions
        )

    def list_similar_entries(self, merged: MergedEntry) -> list[str]:
        """Return the value of `Edit.similar_entries` for disabling `merged`."""
        if not merged.file_entry:
            return []
        row_ids = [*self._rewording_index.find_rewordings(merged.file_entry)]
        row_ids += [
            row_id for match_key in merged.question_keys for row_id in self._row_ids_by_question.get(match_key, ())
        ]
        other_rows = (self._rows[row_id] for row_id in row_ids if self._rows[row_id].file_entry != merged.file_entry)
        return sorted({fingerprint for row in other_rows for fingerprint in row.fingerprints})

    def merge_edits(self, edits: dict[str, Edit]) -> dict[str, MergedEntry]:
        """Return the merged entries by id: those of the files in file order, then those created in the console."""
        return self._split_bare_entries(edits)._apply_edits(edits)

    def _split_bare_entries(self, edits: dict[str, Edit]) -> EntryCatalog:
        """Separate an unrelated new row with a generic answer, such as "Yes.", from the overridden entry with it."""
        overridden_by_answer = {
            collapse_whitespace(edit.base.answer): edit.base
            for edit in edits.values()
            if edit.base
            and _is_generic_answer(edit.base.answer)
            and (edit.disabled or edit.mine.answer != edit.base.answer)
        }
        if not overridden_by_answer:
            return self
        entries = []
        for row in self._rows.values():
            row_entry = row.file_entry or row.entry
            if (base := overridden_by_answer.get(collapse_whitespace(row_entry.answer))) is None:
                entries.append(row_entry)
                continue
            stems = list_stems(" ".join(base.questions))
            related = [text for text in row_entry.questions if text in base.questions or stems & list_stems(text)]
            unrelated = [text for text in row_entry.questions if text not in related]
            entries += [replace(row_entry, questions=questions) for questions in (unrelated, related) if questions]
        return _SplitCatalog(entries, self.past_questions)

    def _apply_edits(self, edits: dict[str, Edit]) -> dict[str, MergedEntry]:
        row_id_by_edit_id = self._match_edits_to_rows(edits) if edits else {}
        edit_id_by_row_id = {row_id: edit_id for edit_id, row_id in row_id_by_edit_id.items()}
        edited = {
            edit_id: self._merge_edit(edit_id, edit, row_id_by_edit_id.get(edit_id)) for edit_id, edit in edits.items()
        }
        for edit_id, edit in edits.items():  # absorb the rows of an export of this entry that was uploaded again
            entry = edited[edit_id].entry
            match_keys = set(edited[edit_id].question_keys)
            for answer in (entry.answer, *edit.earlier):
                row_id = self._row_id_by_answer.get(collapse_whitespace(answer))
                if not row_id or row_id in edit_id_by_row_id or match_keys.isdisjoint(self._rows[row_id].question_keys):
                    continue
                edit_id_by_row_id[row_id] = edit_id
                entry = replace(
                    entry, questions=concatenate_unique(entry.questions, self._rows[row_id].entry.questions)
                )
            edited[edit_id] = replace(edited[edit_id], entry=entry)
            for split_row_id in self._find_split_rows(edited[edit_id]):
                edit_id_by_row_id.setdefault(split_row_id, edit_id)
        rows_in_file_order = {edit_id_by_row_id.get(row_id, row_id): row for row_id, row in self._rows.items()}
        return rows_in_file_order | edited

    @cached_property
    def _rows(self) -> dict[str, MergedEntry]:
        """The file entries without edits, by content hash."""
        entries = {compute_content_hash(entry.title, entry.answer): entry for entry in self._list_entries()}
        return {
            row_id: MergedEntry(row_id, self._add_past_questions(entry, entry), entry)
            for row_id, entry in entries.items()
        }

    def _list_entries(self) -> list[Entry]:
        return merge_entries(self.file_entries)

    @cached_property
    def _rewording_index(self) -> RewordingIndex:
        return RewordingIndex({row.id: row.entry for row in self._rows.values()})

    @cached_property
    def _row_id_by_answer(self) -> dict[str, str]:
        return {collapse_whitespace(row.entry.answer): row_id for row_id, row in self._rows.items()}

    @cached_property
    def _row_ids_by_question(self) -> dict[str, list[str]]:
        row_ids = defaultdict(list)
        for row_id, row in self._rows.items():
            for match_key in row.question_keys:
                row_ids[match_key].append(row_id)
        return row_ids

    def _list_rows_with_questions(self, questions: list[str]) -> list[str]:
        return [
            row_id
            for question in questions
            for row_id in self._row_ids_by_question.get(build_exact_match_key(question), ())
        ]

    def _match_edits_to_rows(self, edits: dict[str, Edit]) -> dict[str, str]:
        """Return, by edit id, the id of the file entry that it applies to.

        That entry's row number, answer or questions may have changed since the edit.
        """
        row_id_by_edit_id = {edit_id: edit_id for edit_id in edits if edit_id in self._rows}
        matched_row_ids = set(row_id_by_edit_id)
        for find_rows in (self._find_rows_by_answer, self._find_rows_by_question, self._find_reworded_rows):
            for edit_id, edit in edits.items():
                if edit_id in row_id_by_edit_id:
                    continue
                if unmatched_row_ids := [row_id for row_id in find_rows(edit) if row_id not in matched_row_ids]:
                    row_id_by_edit_id[edit_id] = unmatched_row_ids[0]
                    matched_row_ids.add(unmatched_row_ids[0])
        return row_id_by_edit_id

    def _find_rows_by_answer(self, edit: Edit) -> list[str]:
        """A generic answer such as "Yes." matches only a row with one of the entry's questions, or a rewording."""
        row_ids = []
        for entry in filter(None, (edit.base, edit.mine)):
            if row_id := self._row_id_by_answer.get(collapse_whitespace(entry.answer)):
                row = self._rows[row_id]
                is_related = not set(map(build_exact_match_key, entry.questions)).isdisjoint(row.question_keys) or (
                    entry is edit.base
                    and list_stems(" ".join(entry.questions)) & list_stems(" ".join(row.question_keys))
                )
                if is_related or not _is_generic_answer(entry.answer):
                    row_ids.append(row_id)
        return row_ids

    def _find_rows_by_question(self, edit: Edit) -> list[str]:
        """Unrelated entries may share a question such as "How much is it?", so a file entry's title must match too."""
        original = edit.base or edit.mine

        def is_same_entry(row: MergedEntry) -> bool:
            titles_match = build_exact_match_key(original.title) in row.question_keys and row.question_keys[0] in map(
                build_exact_match_key, original.questions
            )
            return row.entry.language == original.language and (titles_match or not edit.base)

        row_ids = self._list_rows_with_questions(original.questions)
        return [row_id for row_id in row_ids if is_same_entry(self._rows[row_id])]

    def _find_reworded_rows(self, edit: Edit) -> list[str]:
        """Return the rows that may be a disabled entry with both its question and its answer reworded."""
        if not (edit.disabled and edit.base):
            return []
        similarities = self._rewording_index.find_rewordings(edit.base)
        if edit.similar_entries is None:
            same_row_ids = (row_id for row_id in similarities if self._rows[row_id].entry.source == edit.base.source)
            return [row_id for row_id in same_row_ids if similarities[row_id] >= MIN_SAME_ROW_SIMILARITY]
        row_ids = [*similarities, *self._list_rows_with_questions(edit.base.questions)]
        return [row_id for row_id in row_ids if self._rows[row_id].fingerprints.isdisjoint(edit.similar_entries)]

    def _find_split_rows(self, merged: MergedEntry) -> list[str]:
        """Return the rows that split from the disabled entry `merged`, because only some rows got a new answer."""
        edit = merged.edit
        if not (edit and edit.disabled and edit.base and merged.file_entry and edit.similar_entries is not None):
            return []
        missing_keys = set(map(build_exact_match_key, edit.base.questions)).difference(
            map(build_exact_match_key, merged.file_entry.questions)
        )
        return [
            row_id
            for match_key in missing_keys
            for row_id in self._row_ids_by_question.get(match_key, ())
            if self._rows[row_id].fingerprints.isdisjoint(edit.similar_entries)
        ]

    def _merge_edit(self, edit_id: str, edit: Edit, row_id: str | None) -> MergedEntry:
        """Merge `edit.mine` with the file entry `row_id`, with `edit.base` as their common ancestor."""
        entry = edit.mine
        row_entry = self._rows[row_id].file_entry if row_id else None
        merge_conflict: MergeConflict | None = "removed" if edit.base and not row_entry else None
        if row_entry:
            for field_name in ("answer", "domain", "language"):
                base_value, edited_value, file_value = (
                    getattr(revision, field_name, "") for revision in (edit.base, edit.mine, row_entry)
                )
                if edited_value == base_value:
                    entry = replace(entry, **cast(Any, {field_name: file_value}))
                elif field_name == "answer" and collapse_whitespace(file_value) not in (
                    collapse_whitespace(base_value),
                    collapse_whitespace(edited_value),
                ):
                    merge_conflict = "changed"
            base_questions = edit.base.questions if edit.base else []
            questions = _merge_questions(base_questions, entry.questions, row_entry.questions)
            entry = replace(entry, questions=questions, source=row_entry.source)
        entry = self._add_past_questions(entry, row_entry or entry)
        entry = replace(entry, past_questions=[text for text in entry.past_questions if text not in edit.forgotten])
        return MergedEntry(edit_id, entry, row_entry, edit, merge_conflict)

    def _add_past_questions(self, entry: Entry, row_entry: Entry) -> Entry:
        """Add the chat log questions that have the answer of `entry` or of its file version `row_entry`."""
        answers = (row_entry.answer, entry.answer)
        questions = [
            question for answer in answers for question in self.past_questions.get(collapse_whitespace(answer), ())
        ]
        return (
            replace(entry, past_questions=concatenate_unique(entry.past_questions, questions)) if questions else entry
        )


class _SplitCatalog(EntryCatalog):
    """A catalog whose `file_entries` are not merged by answer, because two of them may share a generic answer."""

    def _list_entries(self) -> list[Entry]:
        return self.file_entries


def list_served_entries(merged_entries: dict[str, MergedEntry]) -> list[Entry]:
    return [merged.entry for merged in merged_entries.values() if merged.is_served]


def group_served_by_answer(merged_entries: dict[str, MergedEntry]) -> dict[str, list[MergedEntry]]:
    """Group the served entries by answer. Only a bare answer can have several entries."""
    entries_by_answer = defaultdict(list)
    for merged in merged_entries.values():
        if merged.is_served:
            entries_by_answer[collapse_whitespace(merged.entry.answer)].append(merged)
    return entries_by_answer


def find_merged_entry(
    entries_by_answer: dict[str, list[MergedEntry]], answer: str, question: str
) -> MergedEntry | None:
    """Return the entry with `answer`; of several, the one whose questions share most words with `question`."""
    question_words = set(fold_text(question).split())

    def count_shared_words(merged: MergedEntry) -> int:
        return max(len(question_words.intersection(match_key.split())) for match_key in merged.question_keys)

    return max(entries_by_answer.get(collapse_whitespace(answer), ()), key=count_shared_words, default=None)


def find_conflicts(merged_entries: dict[str, MergedEntry]) -> dict[str, list[tuple[str, MergedEntry]]]:
    """Return, by id, each question of a served entry that another served entry answers differently, with that entry."""
    entries_by_question: dict[str, dict[str, tuple[str, MergedEntry]]] = defaultdict(dict)
    for merged in (merged for merged in merged_entries.values() if merged.is_served):
        for question, match_key in zip(merged.entry.questions, merged.question_keys, strict=True):
            entries_by_question[match_key][merged.id] = question, merged
    conflicts = defaultdict(list)
    for matches in (list(matches.values()) for matches in entries_by_question.values() if len(matches) > 1):
        for question, merged in matches:
            others = (other for _, other in matches if _is_contradicting(merged.entry, other.entry))
            for other in islice(others, MAX_LISTED_CONFLICTS):
                conflicts[merged.id].append((question, other))
    return dict(conflicts)


def concatenate_unique(first: list[str], second: list[str]) -> list[str]:
    return list(dict.fromkeys([*first, *second]))


def _merge_questions(base_questions: list[str], edited_questions: list[str], file_questions: list[str]) -> list[str]:
    """Apply the file's additions and removals to `edited_questions`. The result is never empty."""
    if edited_questions == base_questions:
        return file_questions
    retained = [text for text in edited_questions if text in file_questions or text not in base_questions]
    added = [text for text in file_questions if text not in base_questions]
    return concatenate_unique(retained, added) or file_questions


def _is_generic_answer(answer: str) -> bool:
    """Return whether `answer` is too common to identify its entry, as "Yes." is and "It is 5." is not."""
    return is_generic_answer(answer) and not any(map(str.isdigit, answer))


def _is_contradicting(first: Entry, second: Entry) -> bool:
    """Return False for equal answers, and for answers in two languages, which are assumed to be translations."""
    if collapse_whitespace(first.answer) == collapse_whitespace(second.answer):
        return False
    return first.language == second.language or detect_language(first.answer) == detect_language(second.answer)
