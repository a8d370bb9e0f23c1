"""The build step for the passage index."""

from pathlib import Path
from typing import ClassVar

from jawab.ingestion.sidecar import SIDECAR_SUFFIX, get_sidecar_path
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_files, digest_language_data, digest_values, digest_verifier


class DocumentsStep:
    kind: ClassVar[str] = "documents"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 2

    def __init__(self, context: BuildContext, paths: list[Path]) -> None:
        # Each key contains `version`, since it also names the file's encoded passages in models/documents/.
        self._file_keys = {
            path: digest_values(
                self.version,
                context.encoder_names,
                digest_verifier(),
                digest_files(filter(Path.exists, (path, get_sidecar_path(path))), context.workspace.root),
                digest_language_data(),
            )
            for path in paths
        }

    def compute_cache_key(self, context: BuildContext) -> str:
        workspace = context.workspace
        sidecar_paths = [path for path in workspace.list_files("data/docs") if path.suffix == SIDECAR_SUFFIX]
        return digest_values(
            list(self._file_keys.values()), digest_files(sidecar_paths, workspace.root), workspace.settings.prose_pages
        )

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        from jawab.training.documents.build import build_documents

        build_documents(context.workspace, self._file_keys, context.encoders, output_directory)
