"""The build step for the local triple store."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.core.files import write_json
from jawab.core.progress import capture_report_lines
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_files, digest_language_data, digest_values
from jawab.training.kb.build import build_store


@dataclass(frozen=True)
class FactStoreStep:
    kind: ClassVar[str] = "store"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 1

    def compute_cache_key(self, context: BuildContext) -> str:
        return self._digest_sources(context, context.workspace.list_files("kb"))

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        with capture_report_lines() as report_lines:
            build_store(
                context.workspace, output_directory, compute_digest=lambda paths: self._digest_sources(context, paths)
            )
        write_json(output_directory / "report.json", report_lines)

    def _digest_sources(self, context: BuildContext, paths: list[Path]) -> str:
        """Return a key for `paths`. It contains `version`, since it also names the parsed pages in models/pages/."""
        return digest_values(self.version, digest_files(paths, context.workspace.root), digest_language_data())
