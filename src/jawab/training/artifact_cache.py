"""The content-addressed store of artifacts in models/parts/."""

from pathlib import Path

from jawab.answering.manifest import MANIFEST_FORMAT, get_artifact_directory
from jawab.core.checksums import find_corrupt_file, write_checksums
from jawab.core.files import remove_path, write_atomically
from jawab.core.progress import console
from jawab.training.build_step import BuildContext, BuildStep
from jawab.training.cache_keys import digest_values


class ArtifactCache:
    """Artifact directories are named by cache key and renamed into position, so an existing one is complete."""

    def __init__(self, context: BuildContext) -> None:
        self._context = context
        self.built_steps: list[BuildStep] = []
        """The steps that missed the cache, in order of completion."""

    def get_or_build_artifact(self, step: BuildStep) -> Path:
        """Return the artifact directory of `step`, after building it if it is missing or fails its checksums."""
        cache_key = digest_values(MANIFEST_FORMAT, step.kind, step.version, step.compute_cache_key(self._context))
        directory = get_artifact_directory(self._context.workspace.models_directory, f"{step.kind}-{cache_key}")
        if directory.exists() and (corrupt_path := find_corrupt_file(directory)):
            console.print(f"{corrupt_path}: corrupt, so that artifact is rebuilt.")
            remove_path(directory)
        if not directory.exists():
            with write_atomically(directory) as temporary_directory:
                temporary_directory.mkdir()
                step.build_artifact(self._context, temporary_directory)
                write_checksums(temporary_directory)
            self.built_steps.append(step)
        self._context.artifact_directories[step.name] = directory
        return directory
