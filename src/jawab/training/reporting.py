"""The lines that a training run prints about the workspace's content."""

from pathlib import Path

from jawab.answering.catalog import MergedEntry, find_conflicts
from jawab.core.files import read_json
from jawab.core.progress import console
from jawab.core.translation import translate_text
from jawab.ingestion.tables.grid import SourceLocation

MAX_PRINTED_CONFLICTS = 10
MAX_PRINTED_QUESTION_LENGTH = 100


def print_artifact_report(artifact_directory: Path, *, start_index: int = 0) -> None:
    """Print the lines of the artifact's report.json from `start_index` on, whether it was built or cached."""
    for line in read_json(artifact_directory / "report.json")[start_index:]:
        console.print(translate_text(line, "en"))


def print_conflicts(records: dict[str, MergedEntry]) -> None:
    conflicts = [
        (question, records[record_id].entry, other_record.entry)
        for record_id, record_conflicts in find_conflicts(records).items()
        for question, other_record in record_conflicts[:1]
        if record_id < other_record.id
    ]
    for question, *entries in conflicts[:MAX_PRINTED_CONFLICTS]:
        excerpt = " ".join(question.split())[:MAX_PRINTED_QUESTION_LENGTH]
        locations = " and ".join(str(SourceLocation(**entry.source)) for entry in entries)
        console.print(f'Conflict: "{excerpt}" has different answers in {locations}.')
    if len(conflicts) > MAX_PRINTED_CONFLICTS:
        console.print(f"Conflicts: {len(conflicts)}. The console's Entries page lists all of them.")
