"""The interface of a build step, and the state that the steps of one training run share."""

from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Protocol

from jawab.core.workspace import Workspace
from jawab.nlp.encoders import Encoders
from jawab.nlp.pretrained import compute_export_name
from jawab.training.export.fetch import ensure_model_exported
from jawab.training.vector_store import VectorStore


class BuildContext:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._encoder_models = [workspace.resolve_model(model) for model in workspace.settings.encoders]
        self.encoder_names = [compute_export_name(model) for model in self._encoder_models]
        self.artifact_directories: dict[str, Path] = {}
        """The artifact of each finished step, by step name. The directory's name contains its cache key."""

    def ensure_encoders_exported(self) -> None:
        for model in self._encoder_models:
            ensure_model_exported(model)

    @cached_property
    def encoders(self) -> Encoders:
        """Loaded on first use, so that a run with no changes loads no model."""
        self.ensure_encoders_exported()
        return Encoders(self.encoder_names)

    def reuse_vectors(self, output_directory: Path) -> AbstractContextManager[None]:
        """In this context, `encoders` encode only the texts that no artifact has stored."""
        return self._vector_store.attach_encoders(self.encoders, output_directory)

    @cached_property
    def _vector_store(self) -> VectorStore:
        return VectorStore(self.workspace.models_directory / "parts")


class BuildStep(Protocol):
    """Builds one artifact: an immutable directory under models/parts/."""

    kind: ClassVar[str]
    """The prefix of the artifact directory's name."""
    version: ClassVar[int]
    """Increment it when a code change alters the artifact. `ArtifactCache` adds it to the cache key."""

    @property
    def name(self) -> str:
        """The artifact's key in the manifest, which is also printed. Unique within a training run."""

    def compute_cache_key(self, context: BuildContext) -> str:
        """Return a digest of every input of `build_artifact`. It must not import torch."""

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        """Write the artifact into `output_directory`, which exists and is empty."""
