"""The workspace files that were removed or replaced in the console."""

import time
from typing import NamedTuple

from sqlalchemy import select

from jawab.storage.database import Repository, insert_numbered_row
from jawab.storage.schema import removed_files


class RemovedFile(NamedTuple):
    number: int
    path: str
    stored_name: str
    """The name of its copy in state/replaced/."""
    replacement: str | None
    """The path of the file that replaced it."""
    at: float
    author: str


class RemovedFileRepository(Repository):
    def add_removal(self, path: str, stored_name: str, *, replacement: str | None, author: str) -> int:
        """Return the removal's number."""
        values = {"path": path, "stored_name": stored_name, "replacement": replacement, "author": author}
        with self._engine.begin() as connection:
            return insert_numbered_row(connection, removed_files.insert().values(at=time.time(), **values))

    def delete_removal(self, number: int) -> None:
        with self._engine.begin() as connection:
            connection.execute(removed_files.delete().where(removed_files.c.number == number))

    def list_removals(self, *, after: float = 0.0) -> list[RemovedFile]:
        """Return the removals since the timestamp `after`, newest first."""
        query = select(removed_files).where(removed_files.c.at > after).order_by(removed_files.c.at.desc())
        with self._reader.connect() as connection:
            return [RemovedFile(*row) for row in connection.execute(query)]
