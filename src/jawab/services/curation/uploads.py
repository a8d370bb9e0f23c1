"""Staging an uploaded file in state/uploads/ until it is validated and its destination is chosen."""

import re
import secrets
import shutil
import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

import yaml

from jawab.core.errors import JawabError
from jawab.core.files import read_json, remove_path, write_json
from jawab.core.progress import capture_report_lines
from jawab.core.translation import Translatable, compose_text
from jawab.core.workspace import Workspace
from jawab.ingestion.blocks import Document
from jawab.ingestion.chat_logs.exports import PAIR_COLUMNS, read_export
from jawab.ingestion.documents.formats import read_document
from jawab.ingestion.restrictions import describe_restricted_name, has_restricted_name
from jawab.ingestion.sidecar import SidecarConfig, get_sidecar_path
from jawab.ingestion.tables.entries import FAQ_COLUMNS, normalize_rows
from jawab.ingestion.tables.intents import INTENT_COLUMNS
from jawab.ingestion.tables.reader import read_table
from jawab.ingestion.tables.rows import TableRow
from jawab.services.curation.file_store import find_content_file, get_content_directory, list_content_files

UPLOAD_DIRECTORY_NAMES = ("faq", "logs", "docs")
MAX_UPLOAD_BYTES = 200 << 20
UPLOAD_EXPIRY_SECONDS = 3600
"""A staged file that awaits a column mapping or a review is deleted after this time."""

_TABLE_COLUMNS = {"data/faq": FAQ_COLUMNS, "data/intents": INTENT_COLUMNS, "data/qa": PAIR_COLUMNS}


class UploadContent(NamedTuple):
    rows: list[TableRow]
    """The normalized rows of an FAQ sheet."""
    document: Document | None
    report: list[str | Translatable]


@dataclass(frozen=True)
class Upload:
    workspace: Workspace
    path: Path
    """The staged file, in state/uploads/<token>/file/."""
    directory: str
    """One of `CONTENT_DIRECTORIES`."""
    replaces: str | None
    """The workspace path of the file whose Replace button was used."""

    @classmethod
    def from_content(
        cls, workspace: Workspace, name: str, content: bytes, *, directory_name: str, replaces: str | None
    ) -> Self:
        """Stage `content` under a sanitized `name`, with a copy of the sidecar of the file that it may replace."""
        name = re.sub(r"[^\w .()+-]", "_", re.split(r"[/\\]", name)[-1]).strip(" .")[-100:].lstrip(".")
        replaced = find_content_file(workspace, replaces) if replaces else None
        if not (replaced or directory_name in UPLOAD_DIRECTORY_NAMES) or not name or not content:
            raise JawabError(compose_text("Choose a file that is not empty."))
        if Path(name).stem.lower() == "readme":  # training skips files with this name
            name = f"_{name}"
        directory = get_content_directory(replaces or "") or f"data/{directory_name}"
        upload = cls(
            workspace, workspace.state_directory / "uploads" / secrets.token_hex(8) / "file" / name, directory, replaces
        )
        upload.path.parent.mkdir(parents=True)
        upload.path.write_bytes(content)
        write_json(upload.path.parent.with_name("upload.json"), [name, directory, replaces])
        earlier_path = replaced or next(iter(upload.list_same_name_files()), None)
        if earlier_path and get_sidecar_path(earlier_path).is_file():
            shutil.copyfile(get_sidecar_path(earlier_path), get_sidecar_path(upload.path))
        return upload

    @classmethod
    def load_staged(cls, workspace: Workspace, token: str) -> Self:
        """Load the staged upload `token`. Raise JawabError if it has expired."""
        if (
            token.isalnum()
            and (manifest := workspace.state_directory / "uploads" / token[:16] / "upload.json").exists()
        ):
            name, directory, replaces = read_json(manifest)
            return cls(workspace, manifest.parent / "file" / name, directory, replaces)
        raise JawabError(compose_text("That upload has expired. Choose the file again."))

    @property
    def token(self) -> str:
        return self.path.parent.parent.name

    def save_column_mapping(self, columns: dict[str, str | int]) -> None:
        """Write the mapping from column roles to headers or column numbers to the upload's sidecar."""
        get_sidecar_path(self.path).write_text(yaml.safe_dump(columns, allow_unicode=True), "utf-8")

    def list_same_name_files(self) -> list[Path]:
        """Return the files with this one's name, in any letter case and any subdirectory."""
        paths = list_content_files(self.workspace, (self.directory,))
        return [path for path in paths if path.name.casefold() == self.path.name.casefold()]

    def choose_target(self, replaced: Path | None) -> Path:
        """Return the destination path: next to `replaced`, or else under an unused name."""
        if replaced and has_restricted_name(replaced.name) and not has_restricted_name(self.path.name):
            return replaced.with_suffix(self.path.suffix)  # a new edition stays restricted to staff
        if replaced:
            return replaced.with_name(self.path.name)
        target = self.workspace.root / self.directory / self.path.name
        numbered_paths = (target.with_stem(f"{target.stem} ({number})") for number in count(2))
        return next(path for path in numbered_paths if not path.exists()) if target.exists() else target

    def read_content(self) -> UploadContent:
        """Parse the file as training will. Raise JawabError if it has no usable content."""
        name = f"{self.directory}/{self.path.name}"
        rows: list[TableRow] = []
        document = None
        with capture_report_lines() as report_lines:
            if self.directory == "data/logs":
                read_export(self.path, name)
            elif self.directory == "data/docs":
                document = read_document(self.path, name)
            elif self.directory in _TABLE_COLUMNS:
                if has_restricted_name(self.path.name) and not SidecarConfig.load(self.path, name).publish:
                    raise JawabError(describe_restricted_name(name))
                rows = read_table(self.path, name, _TABLE_COLUMNS[self.directory])
                if not (rows := list(normalize_rows(rows)) if self.directory == "data/faq" else rows):
                    raise JawabError(
                        compose_text(
                            "{file}: it has no usable rows. {cause}", file=name, cause=next(iter(report_lines), "")
                        )
                    )
        return UploadContent(rows, document, report_lines)

    def delete_staged_files(self) -> None:
        remove_path(self.path.parent.parent)


def delete_abandoned_uploads(workspace: Workspace) -> None:
    for directory in (workspace.state_directory / "uploads").glob("*"):
        if directory.stat().st_mtime < time.time() - UPLOAD_EXPIRY_SECONDS:
            remove_path(directory)
