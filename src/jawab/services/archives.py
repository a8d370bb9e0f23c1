"""A workspace in one zip file: a backup, with its database, or a bundle, with its models and Rasa's environment."""

import glob
import json
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from sqlalchemy import Engine, Table

from jawab.answering.manifest import MANIFEST_FILE_NAME, RASA_MODEL_FILE_NAME, ModelManifest
from jawab.core.checksums import find_corrupt_file
from jawab.core.errors import JawabError
from jawab.core.files import CORRUPT_FILE_ERRORS, remove_path, write_atomically
from jawab.core.progress import track_stage
from jawab.core.rasa_runtime import RasaRuntime
from jawab.core.settings import Settings, get_cache_directory, get_environment_variable
from jawab.core.workspace import DATABASE_FILE_NAME, MOVED_DATABASE_FILE_NAME, Workspace
from jawab.storage.copying import copy_database
from jawab.storage.database import acquire_database_lock, open_database, open_sqlite_file
from jawab.storage.schema import edits, metadata

ARCHIVE_FORMAT = 1
HEADER_MEMBER_NAME = "jawab-archive.json"
GENERATED_DIRECTORIES = ("models", "state", "results")
INCOMPRESSIBLE_SUFFIXES = (".npy", ".onnx", ".gz", ".zst")
RUNTIME_ARCHIVE_SUFFIX = ".tar.zst"
"""Rasa's environment is a nested tar file, which preserves file modes, links and the times that validate bytecode."""

type Members = dict[str, Path]
"""The source file of each archive member, by member name."""


def write_backup(workspace: Workspace, target: Path) -> None:
    if not workspace.has_database:
        raise JawabError(
            f"There is no state/{DATABASE_FILE_NAME} to back up. If the bot's database is elsewhere, "
            "set JAWAB_DATABASE_URL. If it has never run, a copy of its directory is enough."
        )
    _check_target(target)
    state_files = [
        path for path in _list_files(workspace.state_directory) if not path.name.startswith(DATABASE_FILE_NAME)
    ]
    members = _name_members(workspace, [*_iterate_user_files(workspace), *state_files])
    _write_archive(target, workspace, members, metadata.sorted_tables)


def write_bundle(workspace: Workspace, target: Path) -> None:
    """Of the database, a bundle has only the team's edits."""
    _check_target(target)
    manifest = ModelManifest.load_required(workspace.models_directory)
    manifest.verify_files(workspace.models_directory)
    model_files = [
        path
        for directory in manifest.get_artifact_directories(workspace.models_directory).values()
        for path in _list_files(directory)
    ]
    model_files += [workspace.models_directory / MANIFEST_FILE_NAME, workspace.models_directory / RASA_MODEL_FILE_NAME]
    members = _name_members(workspace, [*_iterate_user_files(workspace), *model_files])
    pretrained_files = [path for directory in manifest.list_pretrained_directories() for path in _list_files(directory)]
    pretrained_files += (get_cache_directory() / "models").glob("vocabulary-*.json")
    members |= {_name_cache_member(path): path for path in pretrained_files}
    runtime = RasaRuntime(workspace.root)
    runtime.ensure_installed()
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as temporary_directory:
        for directory in runtime.list_portable_directories():
            tar_path = Path(temporary_directory, directory.name)
            with track_stage("Compressing Rasa's environment"), tarfile.TarFile.zstopen(tar_path, "w", level=1) as tar:
                tar.add(directory, ".")
            members[_name_cache_member(directory) + RUNTIME_ARCHIVE_SUFFIX] = tar_path
        _write_archive(target, workspace, members, [edits] if workspace.has_database else [])


def restore_archive(source: Path, root: Path) -> None:
    """Create a workspace in the new or empty directory `root`, and add a bundle's shared files to the cache."""
    if root.exists() and any(root.iterdir()):
        raise JawabError(f"{root} is not empty, and no file is ever overwritten. Choose a new directory.")
    root.mkdir(parents=True, exist_ok=True)  # it may be a volume's mount point, which cannot be replaced
    with tempfile.TemporaryDirectory(dir=root, prefix=".") as temporary_directory:
        _extract_archive(source, Path(temporary_directory))
        _restore_cache(Path(temporary_directory, "cache"))
        extracted = Workspace(Path(temporary_directory, "workspace"), Settings())
        extracted.state_directory.chmod(0o700)
        if (extracted.state_directory / DATABASE_FILE_NAME).exists() and get_environment_variable("DATABASE_URL"):
            _copy_sqlite_database(extracted, open_database(extracted))
            remove_path(extracted.state_directory / DATABASE_FILE_NAME)
        for path in extracted.root.iterdir():
            path.rename(root / path.name)


def move_database(workspace: Workspace) -> int:
    """Copy the database in state/ to JAWAB_DATABASE_URL, and return the number of rows."""
    sqlite_path = workspace.state_directory / DATABASE_FILE_NAME
    if not get_environment_variable("DATABASE_URL"):
        raise JawabError("Set JAWAB_DATABASE_URL to the database to move to.")
    if not sqlite_path.exists():
        raise JawabError(f"There is no {workspace.get_relative_path(sqlite_path)} to move.")
    row_count = _copy_sqlite_database(workspace, open_database(workspace))
    sqlite_path.rename(sqlite_path.with_name(MOVED_DATABASE_FILE_NAME))
    return row_count


def _copy_sqlite_database(workspace: Workspace, target: Engine) -> int:
    source = open_sqlite_file(workspace.state_directory / DATABASE_FILE_NAME)
    try:
        with acquire_database_lock(source, "server", busy_message="A server is using this workspace. Stop it first."):
            return copy_database(source, target, metadata.sorted_tables)
    finally:
        source.dispose()


def _restore_cache(extracted_cache: Path) -> None:
    """Add the pretrained models and Rasa's environment to the user's cache, unless they are there and intact."""
    for path in extracted_cache.glob("models/*"):
        destination = get_cache_directory() / path.relative_to(extracted_cache)
        if path.is_file() or find_corrupt_file(destination):
            with write_atomically(destination) as temporary_path:
                shutil.move(path, temporary_path)
                remove_path(destination)
    for path in extracted_cache.rglob(f"*{RUNTIME_ARCHIVE_SUFFIX}"):
        destination = get_cache_directory() / str(path.relative_to(extracted_cache)).removesuffix(
            RUNTIME_ARCHIVE_SUFFIX
        )
        if not destination.exists():
            with (
                track_stage("Extracting Rasa's environment"),
                write_atomically(destination) as temporary_path,
                tarfile.open(path) as tar,
            ):
                tar.extractall(temporary_path, filter="data")


def _extract_archive(source: Path, directory: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            with archive.open(HEADER_MEMBER_NAME) as header:
                if json.loads(header.read(1000))["format"] > ARCHIVE_FORMAT:
                    raise JawabError(f"{source} was written by a newer Jawab. Upgrade this one.")
            required_bytes = sum(member.file_size for member in archive.infolist())
            if required_bytes > (free_bytes := shutil.disk_usage(directory).free):
                raise JawabError(
                    f"{source} unpacks to {required_bytes >> 20} MB, and the disk has {free_bytes >> 20} MB free."
                )
            archive.extractall(directory)
    except (*CORRUPT_FILE_ERRORS, KeyError, TypeError):
        raise JawabError(f"{source} is not a backup or a bundle, or is corrupt.") from None
    (directory / "workspace").mkdir(exist_ok=True)


def _check_target(target: Path) -> None:
    if target.exists() and not _is_own_archive(target):
        raise JawabError(f"{target} exists, and is not a backup or a bundle. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)


def _write_archive(target: Path, workspace: Workspace, members: Members, tables: list[Table]) -> None:
    """`tables` are stored as SQLite, whatever their source, so that any later release can migrate them."""
    with (
        write_atomically(target) as temporary_path,
        tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as directory,
    ):
        if tables:
            database_path = members[f"workspace/state/{DATABASE_FILE_NAME}"] = Path(directory, DATABASE_FILE_NAME)
            copy_database(open_database(workspace), database_copy := open_sqlite_file(database_path), tables)
            database_copy.dispose()
        temporary_path.touch(mode=0o600)
        with zipfile.ZipFile(
            temporary_path, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.writestr(HEADER_MEMBER_NAME, json.dumps({"format": ARCHIVE_FORMAT}))
            for name, path in members.items():
                archive.write(path, name, zipfile.ZIP_STORED if name.endswith(INCOMPRESSIBLE_SUFFIXES) else None)


def _is_own_archive(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return HEADER_MEMBER_NAME in archive.namelist()
    except zipfile.BadZipFile:
        return False


def _iterate_user_files(workspace: Workspace) -> Iterator[Path]:
    for path in workspace.root.iterdir():
        is_virtual_environment = (path / "pyvenv.cfg").exists()
        if not (path.name in GENERATED_DIRECTORIES or path.name.startswith(".") or is_virtual_environment):
            yield from [path] if path.is_file() else _list_files(path)


def _list_files(directory: Path) -> list[Path]:
    """Unlike `Path.rglob`, it follows links to directories and omits hidden files."""
    paths = sorted(directory / name for name in glob.iglob("**", root_dir=directory, recursive=True))  # noqa: PTH207
    return [path for path in paths if path.is_file() and "__pycache__" not in path.parts]


def _name_members(workspace: Workspace, paths: Iterable[Path]) -> Members:
    """Earlier archives are omitted, or each one that is kept in the workspace would contain all those before it."""
    return {f"workspace/{workspace.get_relative_path(path)}": path for path in paths if not _is_own_archive(path)}


def _name_cache_member(path: Path) -> str:
    return f"cache/{path.relative_to(get_cache_directory()).as_posix()}"
