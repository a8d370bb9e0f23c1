"""Recognizing the errors that end once the database, its disk or Redis is available again."""

from typing import NamedTuple

from redis import RedisError
from sqlalchemy import exc


class Outage(NamedTuple):
    service: str
    cause: str
    """It may contain the service's address, so it is for the log only."""

    def __str__(self) -> str:
        return f"{self.service} is unavailable ({self.cause})."

    @property
    def public_message(self) -> str:
        return f"{self.service} is unavailable. The server's log says why."


def detect_outage(error: BaseException | None) -> Outage | None:
    if isinstance(error, RedisError):
        return Outage("Redis", str(error).rstrip("."))
    if isinstance(error, exc.TimeoutError):
        return Outage("The database", "all connections are busy")
    if isinstance(error, exc.OperationalError | exc.InterfaceError) or getattr(error, "connection_invalidated", False):
        cause = str(getattr(error, "orig", "")).strip().partition("\n")[0]
        return Outage("The database", f"{cause}; is the disk full?" if "disk I/O" in cause else cause)
    return None
