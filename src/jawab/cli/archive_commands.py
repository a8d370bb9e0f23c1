"""The commands that back up, bundle, restore and migrate a workspace."""

from pathlib import Path
from typing import Annotated

import typer

from jawab.core.progress import console
from jawab.core.workspace import Workspace

ArchivePath = Annotated[Path, typer.Argument(metavar="FILE")]


def create_backup(context: typer.Context, archive_path: ArchivePath) -> None:
    """Write the workspace's files and its database to one zip file. The server may keep running."""
    from jawab.services import archives

    archives.write_backup(Workspace.open(context.obj), archive_path)
    console.print(f"Wrote {archive_path}. It contains customers' messages: store it securely.")


def create_bundle(context: typer.Context, archive_path: ArchivePath) -> None:
    """Write the workspace's files, models and encoders to one zip file, for a machine without network access."""
    from jawab.services import archives

    archives.write_bundle(Workspace.open(context.obj), archive_path)
    console.print(
        f"Wrote {archive_path}. It contains any chat logs and internal documents. `jawab restore` unpacks it."
    )


def restore_archive(
    context: typer.Context, archive_path: ArchivePath, directory: Annotated[Path, typer.Argument(metavar="DIR")]
) -> None:
    """Create a workspace in DIR from a backup or a bundle."""
    from jawab.services import archives

    archives.restore_archive(archive_path, context.obj / directory)
    console.print(f"Restored {context.obj / directory}.")


def move_database(context: typer.Context) -> None:
    """Copy the workspace's SQLite database to the empty database at JAWAB_DATABASE_URL."""
    from jawab.services import archives

    row_count = archives.move_database(Workspace.open(context.obj))
    console.print(
        f"Moved {row_count} rows. Delete state/jawab.sqlite.moved once the server runs: it is never masked or expired."
    )
