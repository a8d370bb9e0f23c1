"""Listing the workspace's content files, and removing or replacing one so that it can be restored."""

import secrets
import shutil
import time
from pathlib import Path

from sqlalchemy import Engine

from jawab.core.errors import JawabError
from jawab.core.files import remove_path, write_atomically
from jawab.core.translation import compose_text
from jawab.core.workspace import CONTENT_DIRECTORIES, Workspace
from jawab.ingestion.sidecar import exclude_sidecar_files, get_sidecar_path
from jawab.storage.database import acquire_database_lock
from jawab.storage.removed_files import RemovedFile, RemovedFileRepository

FILE_NOT_FOUND_MESSAGE = compose_text("That file is no longer there.")


def list_content_files(workspace: Workspace, directories: tuple[str, ...] = CONTENT_DIRECTORIES) -> list[Path]:
    return [path for directory in directories for path in exclude_sidecar_files(workspace.list_files(directory))]


def get_content_directory(name: str) -> str | None:
    """Return which of `CONTENT_DIRECTORIES` holds the workspace path `name`."""
    return next((directory for directory in CONTENT_DIRECTORIES if name.startswith(f"{directory}/")), None)


def find_content_file(workspace: Workspace, name: str) -> Path:
    """Return the listed file with the workspace path `name`. Raise JawabError for any other path."""
    directory = get_content_directory(name)
    for path in list_content_files(workspace, (directory,) if directory else ()):
        if workspace.get_relative_path(path) == name:
            return path
    raise JawabError(FILE_NOT_FOUND_MESSAGE)


class FileStore:
    def __init__(self, workspace: Workspace, engine: Engine, *, author: str) -> None:
        self._workspace = workspace
        self._engine = engine
        self._author = author
        self._removals = RemovedFileRepository(engine)
        self._directory = workspace.state_directory / "replaced"

    def list_removals(self) -> list[RemovedFile]:
        return [
            removal for removal in self._removals.list_removals() if (self._directory / removal.stored_name).exists()
        ]

    def remove_file(self, name: str) -> int:
        """Move the file `name` and its sidecar to state/replaced/. Return the removal's number."""
        with acquire_database_lock(self._engine, "files"):
            return self._archive_file(find_content_file(self._workspace, name), replacement=None)

    def store_file(self, source: Path, target: Path, *, replaced: Path | None) -> int | None:
        """Copy `source` and its sidecar to `target`. Return the number of the removal of `replaced`, if any."""
        with acquire_database_lock(self._engine, "files"):
            if target.exists() and target != replaced:
                raise JawabError(
                    compose_text(
                        "{file} already exists. Rename the new file, or replace that one.",
                        file=self._workspace.get_relative_path(target),
                    )
                )
            with write_atomically(
                target
            ) as temporary_path:  # copied first, so that a full disk leaves the old file in use
                shutil.copyfile(source, temporary_path)
                removal_number = self._archive_file(replaced, replacement=target) if replaced else None
                if get_sidecar_path(source).exists():
                    shutil.copyfile(get_sidecar_path(source), get_sidecar_path(target))
            return removal_number

    def restore_file(self, removal_number: int) -> str:
        """Undo the removal `removal_number`, and remove the file that replaced it. Return the restored path."""
        with acquire_database_lock(self._engine, "files"):
            removal = self._get_removal(removal_number)
            target = self._workspace.root / removal.path
            name = removal.replacement
            for later_removal in reversed(
                self._removals.list_removals(after=removal.at)
            ):  # follow a chain of replacements
                name = later_removal.replacement if later_removal.path == name else name
            replacement = self._workspace.root / name if name else None
            for current_path in dict.fromkeys(path for path in (replacement, target) if path and path.exists()):
                self._archive_file(current_path, replacement=target)
            _move_with_sidecar(self._directory / removal.stored_name, target)
            self._removals.delete_removal(removal_number)
            return removal.path

    def delete_removed_file(self, removal_number: int) -> None:
        """Delete the stored copy. The removal stays recorded, since the trained models may still contain the file."""
        with acquire_database_lock(self._engine, "files"):
            stored_path = self._directory / self._get_removal(removal_number).stored_name
            remove_path(stored_path)
            remove_path(get_sidecar_path(stored_path))

    def _get_removal(self, removal_number: int) -> RemovedFile:
        if removal := next((removal for removal in self.list_removals() if removal.number == removal_number), None):
            return removal
        raise JawabError(FILE_NOT_FOUND_MESSAGE)

    def _archive_file(self, path: Path, *, replacement: Path | None) -> int:
        stored_name = f"{time.time():.0f}-{secrets.token_hex(2)} {path.name[-100:]}"
        _move_with_sidecar(path, self._directory / stored_name)
        get_relative_path = self._workspace.get_relative_path
        try:
            return self._removals.add_removal(
                get_relative_path(path),
                stored_name,
                replacement=get_relative_path(replacement) if replacement else None,
                author=self._author,
            )
        except BaseException:
            _move_with_sidecar(self._directory / stored_name, path)
            raise


def _move_with_sidecar(source: Path, target: Path) -> None:
    """A symbolic link is replaced by a copy of its file, since a relative one would break."""
    for old_path, new_path in ((get_sidecar_path(source), get_sidecar_path(target)), (source, target)):
        if old_path.exists():
            with write_atomically(new_path) as temporary_path:
                shutil.copy2(old_path, temporary_path)
            old_path.unlink()
