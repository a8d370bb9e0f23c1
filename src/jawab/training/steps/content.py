"""The build step for the entry catalog, the drafts mined from chat logs, and the report on the files read."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.answering.catalog import EntryCatalog
from jawab.core.entry import Entry
from jawab.core.files import write_json
from jawab.core.progress import capture_report_lines
from jawab.core.translation import Translatable
from jawab.ingestion.chat_logs.drafts import build_phrasings_and_drafts
from jawab.ingestion.chat_logs.mining import MinedLog
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_language_data, digest_values


@dataclass(frozen=True)
class ContentStep:
    kind: ClassVar[str] = "content"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 2

    file_entries: list[Entry]
    edited_entries: list[Entry]
    """`file_entries` with the console's edits applied. They affect the artifact only if there are chat logs."""
    report_lines: list[str | Translatable]
    """The report on the workspace's tables, to which the report on the chat logs is appended."""
    log_step_names: list[str]

    def compute_cache_key(self, context: BuildContext) -> str:
        return digest_values(
            self.file_entries,
            self.edited_entries if self.log_step_names else [],
            self.report_lines,
            [context.artifact_directories[name].name for name in self.log_step_names],
            digest_language_data(include_chat_examples=True),
        )

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        mined_logs = [MinedLog.load(context.artifact_directories[name]) for name in self.log_step_names]
        with capture_report_lines() as summary_lines:
            history = build_phrasings_and_drafts(mined_logs, self.edited_entries + self.file_entries)
        EntryCatalog(self.file_entries, history.past_questions).save(output_directory)
        write_json(output_directory / "drafts.json", history.drafts)
        log_report_lines = [line for mined_log in mined_logs for line in mined_log.report]
        write_json(output_directory / "report.json", [*self.report_lines, *log_report_lines, *summary_lines])
