"""`jawab backup` and `jawab restore` without a server. tests/server/test_faults.py backs up a live database."""

import pytest

from jawab.storage.database import open_sqlite_file
from support import Workspace
from support.console import PASSWORD


@pytest.fixture
def workspace(blank):
    """An untrained workspace with an empty database."""
    (blank.root / "state").mkdir(exist_ok=True)
    open_sqlite_file(blank.root / "state/jawab.sqlite").dispose()
    return blank


def test_a_backup_follows_symlinks_and_excludes_hidden_files_and_itself(workspace, tmp_path):
    linked_directory = tmp_path / "linked"
    linked_directory.mkdir()
    for name in ("notes.txt", ".env"):
        (linked_directory / name).write_text(name)
    (workspace.root / "data/linked").symlink_to(linked_directory)
    for _ in range(2):
        workspace.run_command("backup", workspace.root / "backup.zip")
    restored_root = tmp_path / "restored"
    workspace.run_command("restore", workspace.root / "backup.zip", restored_root)
    assert not (restored_root / "backup.zip").exists()
    assert [path.name for path in (restored_root / "data/linked").iterdir()] == ["notes.txt"]


def test_backup_does_not_overwrite_a_file_that_is_not_a_backup(workspace):
    assert "exists, and is not a backup" in workspace.run_expecting_error("backup", workspace.root / "jawab.yml")


def test_restore_rejects_a_non_empty_directory_and_an_invalid_archive(workspace, tmp_path):
    assert "is ever overwritten" in workspace.run_expecting_error("restore", "backup.zip", workspace.root)
    assert "or is corrupt" in workspace.run_expecting_error(
        "restore", workspace.root / "jawab.yml", tmp_path / "restored"
    )


@pytest.mark.parametrize("is_moved", [True, False])
def test_no_command_replaces_an_external_database_with_an_empty_one(blank, tmp_path, is_moved):
    environment = {"JAWAB_DATABASE_URL": f"sqlite:///{tmp_path}/external.sqlite"}
    blank.run_command("accounts", "add", "ana", stdin=PASSWORD, **{} if is_moved else environment)
    if is_moved:
        blank.run_command("move-database", **environment)
    sqlite_path = blank.root / "state/jawab.sqlite"
    assert "JAWAB_DATABASE_URL is not set" in blank.run_expecting_error("accounts", "list")
    assert not sqlite_path.exists()
    open_sqlite_file(sqlite_path).dispose()  # as earlier releases did
    assert "JAWAB_DATABASE_URL is not set" in blank.run_expecting_error("backup", tmp_path / "backup.zip")
    assert not (tmp_path / "backup.zip").exists()
    blank.run_command("backup", tmp_path / "backup.zip", **environment)
    blank.run_command("restore", tmp_path / "backup.zip", tmp_path / "restored")
    assert "ana" in Workspace(tmp_path / "restored").run_command("accounts", "list").stdout
