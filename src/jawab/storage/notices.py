"""Temporary announcements, such as outage notices, that are prepended to answers."""

import time
from typing import NamedTuple

from sqlalchemy import select

from jawab.storage.database import Repository
from jawab.storage.schema import notices


class ServiceNotice(NamedTuple):
    number: int
    texts: dict[str, str]
    """The text by language. The first is the fallback for other languages."""
    domains: list[str]
    """The domains whose answers get the notice. Empty means all domains."""
    until: float
    """The expiry timestamp."""
    author: str


class NoticeRepository(Repository):
    def add_notice(self, texts: dict[str, str], domains: list[str], *, until: float, author: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(notices.insert(), {"texts": texts, "domains": domains, "until": until, "author": author})

    def expire_notice(self, number: int) -> None:
        with self._engine.begin() as connection:
            connection.execute(notices.update().where(notices.c.number == number).values(until=time.time()))

    def list_active_notices(self) -> list[ServiceNotice]:
        """Return the unexpired notices, oldest first."""
        with self._reader.connect() as connection:
            query = select(notices).where(notices.c.until > time.time()).order_by(notices.c.number)
            return [ServiceNotice(*row) for row in connection.execute(query)]
