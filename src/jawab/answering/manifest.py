"""The layout of models/: immutable artifact directories, and a manifest that names the ones in use."""

import shutil
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from jawab.answering.documents.reader import CROSS_ENCODER
from jawab.core.checksums import find_corrupt_file
from jawab.core.errors import JawabError
from jawab.core.files import read_json, remove_path, write_atomically, write_json
from jawab.core.settings import get_cache_directory
from jawab.core.workspace import format_command
from jawab.nlp.pretrained import compute_export_name, get_export_directory

MANIFEST_FORMAT = 6
"""Incremented whenever the code can no longer load the artifacts that the previous release wrote."""
MANIFEST_FILE_NAME = "current.json"
FAILURE_FILE_NAME = "failure.json"
"""The file with the last training's error message, which the console shows."""
RASA_MODEL_FILE_NAME = "rasa.tar.gz"


class CorruptManifestError(JawabError):
    """The manifest file is not valid JSON, or does not have the fields of its format."""


@dataclass(frozen=True)
class ModelManifest:
    """The content of models/current.json. The field names are its JSON keys."""

    encoders: list[str]
    reranker: str | None
    parts: dict[str, str]
    """The directory name under models/parts/ of each artifact that the workspace has content for."""
    language: str
    """The most common language of the content."""
    edits: list[float]
    """The stamp of the last console edit that the artifacts were trained with."""
    last_removal_at: float = 0.0
    """The time of the last file removal in the console that the artifacts reflect."""
    format: int = MANIFEST_FORMAT

    @classmethod
    def load_current(cls, models_directory: Path) -> Self | None:
        """Return None if the manifest is missing, has another format, or names a missing artifact directory.

        Raise `CorruptManifestError` if it cannot be parsed.
        """
        path = models_directory / MANIFEST_FILE_NAME
        try:
            stored = read_json(path)
            if isinstance(stored, dict) and stored.get("format", MANIFEST_FORMAT) != MANIFEST_FORMAT:
                return None
            manifest = cls(**stored)
            _MANIFEST_SCHEMA.validate_python(stored)
        except FileNotFoundError:
            return None
        except (ValueError, TypeError) as error:
            raise CorruptManifestError(
                f"{path} is corrupt: it is not a valid model manifest. "
                f"Run `{_format_train_command(models_directory)}` to replace it."
            ) from error
        return manifest if all(map(Path.is_dir, manifest.get_artifact_directories(models_directory).values())) else None

    @classmethod
    def load_required(cls, models_directory: Path) -> Self:
        """Return the result of `load_current`, or raise `JawabError` if that is None."""
        if manifest := cls.load_current(models_directory):
            return manifest
        raise JawabError(
            f"{models_directory.parent} has no trained models. Run `{_format_train_command(models_directory)}`."
        )

    def list_pretrained_directories(self) -> list[Path]:
        """Return the directories, in this user's cache, of the pretrained models that the artifacts need."""
        cross_encoder = compute_export_name(CROSS_ENCODER) if "documents" in self.parts else None
        return [
            get_export_directory(name) for name in dict.fromkeys([*self.encoders, self.reranker, cross_encoder]) if name
        ]

    def verify_files(self, models_directory: Path) -> None:
        """Raise `JawabError` if a pretrained model is missing, or if any model file fails its checksum."""
        train_command = _format_train_command(models_directory)
        if not all(
            map(Path.exists, self.list_pretrained_directories())
        ):  # as in a workspace that was copied from another machine
            raise JawabError(
                f"The pretrained models are not in {get_cache_directory()}. Run `{train_command}` to download them."
            )
        for directory in [
            *self.get_artifact_directories(models_directory).values(),
            *self.list_pretrained_directories(),
        ]:
            if corrupt_path := find_corrupt_file(directory):
                raise JawabError(f"{corrupt_path} is corrupt. Run `{train_command}` to rebuild it.")

    def get_artifact_directories(self, models_directory: Path) -> dict[str, Path]:
        return {artifact: get_artifact_directory(models_directory, name) for artifact, name in self.parts.items()}

    def publish_models(self, models_directory: Path) -> None:
        """Make this manifest the current one, and delete the unreferenced artifacts.

        The previous manifest's artifacts are retained, because a running server may still have them open.
        """
        try:
            previous = self.load_current(models_directory)
        except CorruptManifestError:
            previous = None
        with write_atomically(
            models_directory / RASA_MODEL_FILE_NAME
        ) as temporary_path:  # stock Rasa loads the newest archive in models/
            shutil.copyfile(
                self.get_artifact_directories(models_directory)["bot"] / RASA_MODEL_FILE_NAME, temporary_path
            )
        if previous == self:
            return
        with write_atomically(models_directory / MANIFEST_FILE_NAME) as temporary_path:
            write_json(temporary_path, asdict(self))
        retained_names = {*self.parts.values(), *(previous.parts.values() if previous else ())}
        for path in (models_directory / "parts").iterdir():
            if path.name not in retained_names:
                remove_path(path)


_MANIFEST_SCHEMA = TypeAdapter(ModelManifest)


def get_artifact_directory(models_directory: Path, directory_name: str) -> Path:
    return models_directory / "parts" / directory_name


def _format_train_command(models_directory: Path) -> str:
    return format_command(models_directory.parent, "train")
