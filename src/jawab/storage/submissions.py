"""The outcome of each recent console form, so that a repeated submission is answered without being run again."""

import time
from typing import NamedTuple

from sqlalchemy import select

from jawab.storage.database import Repository
from jawab.storage.schema import submissions

RETENTION_SECONDS = 600


class SubmissionOutcome(NamedTuple):
    """The redirect target and the flash message of a submitted form."""

    location: str
    flash: str | None


class SubmissionRepository(Repository):
    def find_outcome(self, digest: str) -> SubmissionOutcome | None:
        query = select(submissions.c.location, submissions.c.flash).where(submissions.c.digest == digest)
        with self._reader.connect() as connection:
            row = connection.execute(query.where(submissions.c.at > time.time() - RETENTION_SECONDS)).first()
        return SubmissionOutcome(*row) if row else None

    def store_outcome(self, digest: str, outcome: SubmissionOutcome) -> None:
        self.delete_outcomes()
        with self._engine.begin() as connection:
            connection.execute(submissions.insert(), {"digest": digest, "at": time.time(), **outcome._asdict()})

    def delete_outcomes(self, *, older_than: float = RETENTION_SECONDS) -> None:
        with self._engine.begin() as connection:
            connection.execute(submissions.delete().where(submissions.c.at <= time.time() - older_than))
