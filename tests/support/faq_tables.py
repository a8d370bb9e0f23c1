"""Helpers for the tests of the table readers."""

from jawab.core.progress import capture_report_lines
from jawab.core.workspace import Workspace
from jawab.ingestion.tables.entries import read_entries

PUBLIC_ANSWERS = {"Is there a pool?": "The pool is on the roof."}


def read_workspace_entries(workspace):
    return read_entries(Workspace.open(workspace.root))


def read_faq(workspace, file_name=None, content=None):
    """Write `content` to `file_name`, if given. Return the answers of `workspace` by question, and the report."""
    if file_name:
        workspace.write_file(f"data/faq/{file_name}", content)
    with capture_report_lines() as report_lines:
        entries = read_workspace_entries(workspace)
    answers = {question: entry.answer for entry in entries for question in entry.questions}
    return answers, "\n".join(map(str, report_lines))
