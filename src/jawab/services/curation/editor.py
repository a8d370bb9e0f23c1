"""Creating and changing entries. Each change is stored as a revision, and is served when the call returns."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, NamedTuple

from sqlalchemy import Engine

from jawab.answering.assistant import Assistant
from jawab.answering.catalog import MergedEntry, concatenate_unique
from jawab.core.edit import Edit
from jawab.core.entry import Entry, collapse_whitespace, compute_content_hash, is_generic_answer
from jawab.core.errors import JawabError
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import build_exact_match_key, normalize_text
from jawab.nlp.pii import MASK_PATTERN
from jawab.services.curation.round_trip import IMPORT_ACTION, EntryChange
from jawab.storage.edits import EditChange, EditRepository

MAX_ANSWER_LENGTH = 20_000
MAX_DERIVED_TITLE_LENGTH = 90
FILE_REMOVAL_ACTION = "file removed"
CONSOLE_SOURCE = {"file": "console", "row": 0}


class EntryInput(NamedTuple):
    """An entry as it was submitted in a form or approved from a draft."""

    questions: list[str]
    """Public questions that a team member typed or confirmed. If empty, the title is derived from the answer."""
    answer: str
    domain: str | None = None
    language: str | None = None
    linked: Sequence[str] = ()
    """Customer phrasings that match the entry exactly. They are never shown to other customers."""
    past_questions: Sequence[str] = ()
    resolved_keys: Sequence[str] = ()
    """The keys of the turns and mined pairs that saving removes from the inbox."""
    removed_phrasings: Sequence[str] = ()
    """Customer phrasings to remove from the entry."""


def compute_entry_version(merged_entry: MergedEntry) -> str:
    """Return the entry's optimistic concurrency token. A form submits it, so that no unseen change is lost."""
    entry = merged_entry.entry
    return compute_content_hash(repr((entry.questions, entry.answer, entry.domain, merged_entry.conflict)))


def _store_changes(plan_changes: Callable[..., list[EditChange]]) -> Callable[..., range]:
    """Decorate a method that returns changes: store them under the write lock, and return their revision numbers."""

    @wraps(plan_changes)
    def store_changes(editor: Editor, *arguments: Any, **options: Any) -> range:
        with editor.edits.acquire_write_lock():
            revision_numbers = editor.edits.add_revisions(
                plan_changes(editor, *arguments, **options), author=editor.author
            )
        editor.assistant.edit_overlay.reload_state()
        return revision_numbers

    return store_changes


class Editor:
    def __init__(self, assistant: Assistant, engine: Engine, *, author: str) -> None:
        self.assistant = assistant
        self.edits = EditRepository(engine)
        self.author = author

    def get_entry(self, entry_id: str) -> MergedEntry:
        if merged_entry := self.assistant.edit_overlay.get_merged_entries().get(entry_id):
            return merged_entry
        raise JawabError("That entry is no longer there.")

    @_store_changes
    def create_entries(
        self, entry_inputs: list[EntryInput], *, on_rejected: Callable[[EntryInput, JawabError], None] | None = None
    ) -> list[EditChange]:
        """Create an entry for each of `entry_inputs`, or merge it into the entry with the same non-generic answer.

        An invalid input raises JawabError. If `on_rejected` is given, it gets the error, and the other inputs are
        stored.
        """
        served_entries = _ServedEntryIndex(self.assistant.edit_overlay.get_merged_entries())
        changes = []
        for entry_input in entry_inputs:
            try:
                entry = _build_validated_entry(entry_input)
                existing_entry = served_entries.find_by_answer(entry)
                if (
                    not existing_entry
                    and entry.questions == [derive_title(entry.answer)]
                    and served_entries.has_question(entry)
                ):
                    entry = replace(entry, questions=[derive_title(entry.answer, max_length=MAX_ANSWER_LENGTH)])
                served_entries.check_questions(entry, ignored_entry_id=existing_entry.id if existing_entry else None)
            except JawabError as error:
                if not on_rejected:
                    raise
                on_rejected(entry_input, error)
                continue
            if existing_entry:
                edit = _add_phrasings(_get_or_create_edit(existing_entry), entry.linked, entry.past_questions)
                added_questions = [
                    text
                    for text in entry.questions
                    if build_exact_match_key(text) not in existing_entry.question_keys
                    and text != derive_title(entry.answer)
                ]
                edit = replace(
                    edit, mine=replace(edit.mine, questions=concatenate_unique(edit.mine.questions, added_questions))
                )
                merged_entry = replace(existing_entry, edit=edit)
            else:
                merged_entry = MergedEntry(secrets.token_hex(8), entry, None, Edit(None, entry))
            served_entries.add_entry(merged_entry)
            action = "linked" if existing_entry else "created"
            changes.append(EditChange(merged_entry.id, action, merged_entry.edit, entry_input.resolved_keys))
        return self._plan_unlinking(changes) + changes

    @_store_changes
    def update_entry(
        self, entry_id: str, entry_input: EntryInput, *, expected_version: str, disabled: bool | None = None
    ) -> list[EditChange]:
        """Replace the entry's content. Raise JawabError unless `expected_version` is its current version.

        This also resolves a conflict with the file, since the form displays the conflict.
        """
        merged_entry = self.get_entry(entry_id)
        entry = _build_validated_entry(
            entry_input._replace(linked=merged_entry.entry.linked), previous_entry=merged_entry.entry
        )
        if compute_entry_version(merged_entry) != expected_version:
            raise JawabError("Someone changed this entry meanwhile. Compare it with yours, and save again.")
        served_entries = _ServedEntryIndex(self.assistant.edit_overlay.get_merged_entries())
        if (existing_entry := served_entries.find_by_answer(entry)) and existing_entry.id != entry_id:
            raise JawabError("Another entry has the same answer. Add the questions to that entry.")
        added_questions = [question for question in entry.questions if question not in merged_entry.entry.questions]
        served_entries.check_questions(replace(entry, questions=added_questions), ignored_entry_id=entry_id)
        edit = self._revise_entry(merged_entry, entry, dropped=entry_input.removed_phrasings)
        if disabled is not None:
            edit = self._apply_disabled_flag(merged_entry, edit, disabled=disabled)
        changes = [EditChange(entry_id, "edited", edit)]
        return self._plan_unlinking(changes, added_questions) + changes

    @_store_changes
    def link_phrasings(self, entry_id: str, texts: list[str], *, resolved_keys: Sequence[str]) -> list[EditChange]:
        """Link the customer phrasings `texts` to the entry, and remove `resolved_keys` from the inbox."""
        if not (merged_entry := self.get_entry(entry_id)).is_served:
            raise JawabError("That entry is not in use.")
        changes = [
            EditChange(entry_id, "linked", _add_phrasings(_get_or_create_edit(merged_entry), texts, []), resolved_keys)
        ]
        return self._plan_unlinking(changes, texts) + changes

    @_store_changes
    def set_disabled(self, entry_id: str, *, disabled: bool) -> list[EditChange]:
        merged_entry = self.get_entry(entry_id)
        edit = (
            _get_or_create_edit(merged_entry)
            if merged_entry.conflict == "changed"
            else self._revise_entry(merged_entry, merged_entry.entry)
        )
        edit = self._apply_disabled_flag(merged_entry, edit, disabled=disabled)
        return [EditChange(entry_id, "disabled" if disabled else "enabled", edit)]

    @_store_changes
    def disable_file_entries(self, path: str) -> list[EditChange]:
        """Disable the entries of the removed file `path` that would still be served because their answer was edited."""
        return [
            EditChange(merged_entry.id, FILE_REMOVAL_ACTION, replace(merged_entry.edit, disabled=True))
            for merged_entry in self.assistant.edit_overlay.get_merged_entries().values()
            if merged_entry.is_served and merged_entry.edit and merged_entry.edit.base and not merged_entry.file_entry
            if merged_entry.edit.base.source["file"] == path
        ]

    @_store_changes
    def enable_file_entries(self, path: str) -> list[EditChange]:
        """Undo `disable_file_entries` for the restored file `path`."""
        revisions = self.edits.list_last_revisions()
        return [
            EditChange(entry_id, "enabled", replace(edit, disabled=False))
            for entry_id, edit in self.edits.load_current_edits().items()
            if revisions[entry_id].action == FILE_REMOVAL_ACTION and edit.base and edit.base.source["file"] == path
        ]

    @_store_changes
    def apply_import(self, changes: list[EntryChange]) -> list[EditChange]:
        """Store the confirmed `changes` of an uploaded sheet. A removed entry is disabled."""
        revisions = []
        for _, merged_entry, entry, _ in changes:
            if merged_entry is None:
                assert entry is not None
                revisions.append(
                    EditChange(secrets.token_hex(8), IMPORT_ACTION, Edit(None, replace(entry, source=CONSOLE_SOURCE)))
                )
            else:
                edit = self._revise_entry(merged_entry, entry or merged_entry.entry)
                edit = self._apply_disabled_flag(merged_entry, edit, disabled=entry is None)
                revisions.append(EditChange(merged_entry.id, IMPORT_ACTION, edit))
        return revisions

    @_store_changes
    def accept_file_version(self, entry_id: str) -> list[EditChange]:
        """Resolve a conflict by accepting the file's answer or removal. Added phrasings stay on a remaining entry."""
        merged_entry = self.get_entry(entry_id)
        if not merged_entry.file_entry:
            return [EditChange(entry_id, "reverted", None)]
        edit = _get_or_create_edit(merged_entry)
        edited_entry = replace(
            merged_entry.entry, answer=merged_entry.file_entry.answer, past_questions=edit.mine.past_questions
        )
        return [EditChange(entry_id, "reverted", replace(edit, base=merged_entry.file_entry, mine=edited_entry))]

    def undo_revisions(self, revision_numbers: range) -> None:
        if not self.edits.undo_revisions(revision_numbers, author=self.author):
            raise JawabError("That cannot be undone, because the entry has changed since.")
        self.assistant.edit_overlay.reload_state()

    def _revise_entry(self, merged_entry: MergedEntry, entry: Entry, *, dropped: Sequence[str] = ()) -> Edit:
        """Return the edit that changes `merged_entry` into `entry`, based on the file's current version."""
        edit = _get_or_create_edit(merged_entry)
        questions = entry.questions
        # A title that was derived from the old answer could show outdated content, such as a price.
        if questions[0] in (derive_title(merged_entry.entry.answer), collapse_whitespace(merged_entry.entry.answer)):
            questions = [derive_title(entry.answer), *questions[1:]]
        is_answer_replaced = merged_entry.edit is not None and edit.mine.answer != entry.answer
        return replace(
            edit,
            base=merged_entry.file_entry,
            mine=replace(
                entry,
                questions=questions,
                source=merged_entry.file_entry.source if merged_entry.file_entry else CONSOLE_SOURCE,
                linked=[text for text in entry.linked if text not in dropped],
                past_questions=[text for text in edit.mine.past_questions if text not in dropped],
            ),
            forgotten=edit.forgotten + [text for text in merged_entry.entry.past_questions if text in dropped],
            earlier=[*edit.earlier, edit.mine.answer] if is_answer_replaced else edit.earlier,
        )

    def _apply_disabled_flag(self, merged_entry: MergedEntry, edit: Edit, *, disabled: bool) -> Edit:
        similar_entries = self.assistant.edit_overlay.catalog.list_similar_entries(merged_entry) if disabled else None
        return replace(edit, disabled=disabled, similar_entries=similar_entries)

    def _plan_unlinking(self, changes: list[EditChange], texts: Sequence[str] | None = None) -> list[EditChange]:
        """Return the changes that unlink `texts` from all other entries, so that a phrasing is linked to at most one.

        `texts` defaults to the questions and linked phrasings in `changes`.
        """
        if texts is None:
            texts = [
                text
                for change in changes
                if change.edit
                for text in change.edit.mine.questions + change.edit.mine.linked
            ]
        moved_keys = set(map(build_exact_match_key, texts))
        target_ids = {change.entry_id for change in changes}
        unlink_changes = []
        for entry_id, edit in self.edits.load_current_edits().items():
            remaining_phrasings = [text for text in edit.mine.linked if build_exact_match_key(text) not in moved_keys]
            if entry_id not in target_ids and remaining_phrasings != edit.mine.linked:
                unlink_changes.append(
                    EditChange(entry_id, "edited", replace(edit, mine=replace(edit.mine, linked=remaining_phrasings)))
                )
        return unlink_changes


class _ServedEntryIndex:
    """The served entries by answer and by question, for detecting duplicates of a new or changed entry."""

    def __init__(self, merged_entries: dict[str, MergedEntry]) -> None:
        self._entries_by_answer: dict[str, MergedEntry] = {}
        self._ids_by_question: dict[tuple[str, str], str] = {}
        for merged_entry in merged_entries.values():
            if merged_entry.is_served:
                self.add_entry(merged_entry)

    def add_entry(self, merged_entry: MergedEntry) -> None:
        self._entries_by_answer[collapse_whitespace(merged_entry.entry.answer)] = merged_entry
        self._ids_by_question |= {
            (text, merged_entry.entry.language): merged_entry.id for text in merged_entry.question_keys
        }

    def find_by_answer(self, entry: Entry) -> MergedEntry | None:
        return (
            None if is_generic_answer(entry.answer) else self._entries_by_answer.get(collapse_whitespace(entry.answer))
        )

    def has_question(self, entry: Entry) -> bool:
        return (build_exact_match_key(entry.title), entry.language) in self._ids_by_question

    def check_questions(self, entry: Entry, *, ignored_entry_id: str | None) -> None:
        if any(
            self._ids_by_question.get((build_exact_match_key(text), entry.language), ignored_entry_id)
            != ignored_entry_id
            for text in entry.questions
        ):
            raise JawabError("Another entry already has this question. Edit that one, or word this one differently.")


def derive_title(answer: str, *, max_length: int = MAX_DERIVED_TITLE_LENGTH) -> str:
    """Return the start of `answer` as plain text: the title of an entry that has no confirmed question."""
    plain_text = " ".join(re.sub(r"\[([^\[\]]+)\]\([^()\s]*\)|\*\*", r"\1", answer).split())
    return plain_text if len(plain_text) <= max_length else f"{plain_text[:max_length].rsplit(' ', 1)[0]}…"


def _build_validated_entry(entry_input: EntryInput, *, previous_entry: Entry | None = None) -> Entry:
    questions = list(dict.fromkeys(" ".join(text.split()) for text in entry_input.questions if normalize_text(text)))
    answer = entry_input.answer.strip()
    if not questions and not is_generic_answer(answer):
        questions = [derive_title(answer)]
    if not questions or not normalize_text(answer):
        raise JawabError("An entry needs a question and an answer.")
    if len(answer) > MAX_ANSWER_LENGTH:
        raise JawabError("An answer has at most 20,000 characters.")
    previous_text = " ".join([*previous_entry.questions, previous_entry.answer]) if previous_entry else ""
    if any(mask_match[0] not in previous_text for mask_match in MASK_PATTERN.finditer(" ".join([*questions, answer]))):
        raise JawabError("Text in square brackets was masked as personal data. Replace it, or delete it.")
    question_keys = set(map(build_exact_match_key, questions))
    linked = [text for text in dict.fromkeys(entry_input.linked) if build_exact_match_key(text) not in question_keys]
    past_questions = [
        text for text in dict.fromkeys(entry_input.past_questions) if build_exact_match_key(text) not in question_keys
    ]
    language = entry_input.language or detect_language(f"{questions[0]} {answer}")
    return Entry(answer, questions, entry_input.domain or None, language, CONSOLE_SOURCE, past_questions, linked)


def _get_or_create_edit(merged_entry: MergedEntry) -> Edit:
    return merged_entry.edit or Edit(merged_entry.file_entry, merged_entry.file_entry or merged_entry.entry)


def _add_phrasings(edit: Edit, linked: list[str], past_questions: list[str]) -> Edit:
    linked = concatenate_unique(edit.mine.linked, linked)
    past_questions = concatenate_unique(edit.mine.past_questions, past_questions)
    return replace(edit, mine=replace(edit.mine, linked=linked, past_questions=past_questions))
