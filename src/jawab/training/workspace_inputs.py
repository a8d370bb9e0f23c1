"""Reading the tables and console edits that a training run starts from."""

from dataclasses import dataclass

from jawab.core.edit import Edit
from jawab.core.entry import Entry
from jawab.core.progress import capture_report_lines, report_line
from jawab.core.translation import Translatable, compose_text
from jawab.core.workspace import CONTENT_DIRECTORIES, Workspace
from jawab.ingestion.tables.entries import read_file_entries
from jawab.ingestion.tables.grid import describe_skip
from jawab.ingestion.tables.intents import IntentExample, read_intent_examples
from jawab.training.facts.pairs import QuestionAnswerRow, read_question_answer_rows


@dataclass(frozen=True, kw_only=True)
class WorkspaceInputs:
    file_entries: list[Entry]
    intent_examples: list[IntentExample]
    question_answer_rows: list[QuestionAnswerRow]
    report_lines: list[str | Translatable]
    edits: dict[str, Edit]
    edit_stamp: list[float]
    last_removal_at: float

    @property
    def intents(self) -> list[str]:
        return sorted({example.intent for example in self.intent_examples})


def read_workspace_inputs(workspace: Workspace) -> WorkspaceInputs:
    """Read every table before any slow step starts, so that an error in one is reported immediately."""
    # Read first: otherwise a file removed during this function would be recorded as excluded from the models.
    last_removal_at = _read_last_removal_time(workspace)
    with capture_report_lines() as report_lines:
        file_entries = read_file_entries(workspace)
        intent_examples = read_intent_examples(workspace)
        question_answer_rows = read_question_answer_rows(workspace)
        _report_unread_paths(workspace)
    edit_stamp, edits = _read_edits(workspace)
    return WorkspaceInputs(
        file_entries=file_entries,
        intent_examples=intent_examples,
        question_answer_rows=question_answer_rows,
        report_lines=report_lines,
        edits=edits,
        edit_stamp=edit_stamp,
        last_removal_at=last_removal_at,
    )


def _report_unread_paths(workspace: Workspace) -> None:
    for path in (path for directory in CONTENT_DIRECTORIES for path in workspace.list_unread_paths(directory)):
        if path.is_dir():
            reason = compose_text(
                "It is a symbolic link to a directory. Copy the directory, or link each of its files."
            )
        elif path.exists():
            reason = compose_text("A README is not read. To serve it, rename it.")
        else:
            reason = compose_text("It is a symbolic link whose target is missing.")
        report_line(describe_skip(workspace.get_relative_path(path), reason))


def _read_last_removal_time(workspace: Workspace) -> float:
    if not workspace.has_database:
        return 0.0
    from jawab.storage.database import open_database
    from jawab.storage.removed_files import RemovedFileRepository

    return max((removal.at for removal in RemovedFileRepository(open_database(workspace)).list_removals()), default=0.0)


def _read_edits(workspace: Workspace) -> tuple[list[float], dict[str, Edit]]:
    if not workspace.has_database:
        return [], {}
    from jawab.storage.database import open_database
    from jawab.storage.edits import EditRepository

    repository = EditRepository(open_database(workspace))
    return repository.get_edit_stamp(), repository.load_current_edits()
