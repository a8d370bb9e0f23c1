"""The server's readiness, as /health and the `jawab_healthy` metric report it."""

import asyncio
import logging
import tempfile
from pathlib import Path

from sqlalchemy import Engine, select

from jawab.core.progress import console
from jawab.services.dialogue.concurrency_limiter import STOPPING_MESSAGE, ConcurrencyLimiter
from jawab.services.dialogue.rasa_engine import RESTARTING_MESSAGE, RasaProcessEngine
from jawab.storage.coordinator import Coordinator
from jawab.storage.outages import Outage, detect_outage

STARTING_MESSAGE = "Jawab is still starting."
STALLED_MESSAGE = "All turns in progress are stalled."
HEALTH_CHECK_INTERVAL_SECONDS = 1
DISK_PROBE_BYTES = 256 * 1024
"""With SQLite, the server is unhealthy unless a file of this size can be written beside the database."""


class HealthMonitor:
    def __init__(
        self, engine: RasaProcessEngine, limiter: ConcurrencyLimiter, database: Engine, coordinator: Coordinator
    ) -> None:
        self._engine = engine
        self._limiter = limiter
        self._database = database
        self._coordinator = coordinator
        self._outage: Outage | None = None

    @property
    def has_started(self) -> bool:
        """Whether the first models are loaded."""
        return self._engine.has_started

    def describe_problem(self) -> str | None:
        """Return why the server cannot answer, or None if it can."""
        if not self.has_started:
            return STARTING_MESSAGE
        if self._limiter.is_closed:
            return STOPPING_MESSAGE
        if not self._engine.is_ready:
            return RESTARTING_MESSAGE
        if self._limiter.is_stalled:
            return STALLED_MESSAGE
        return self._outage.public_message if self._outage else None

    async def check_dependencies(self) -> None:
        """Ping the database and Redis until cancelled."""
        while True:
            try:
                await asyncio.to_thread(self._ping_database)
                await self._coordinator.ping()
            except Exception as error:
                if not self._outage:
                    logging.exception("The health check failed.")
                service = "The database's disk" if isinstance(error, OSError) else "The database"
                self._outage = detect_outage(error) or Outage(service, type(error).__name__)
            else:
                if self._outage:
                    console.print("The health check passes again.")
                self._outage = None
            await asyncio.sleep(HEALTH_CHECK_INTERVAL_SECONDS)

    def _ping_database(self) -> None:
        with self._database.execution_options(reading=True).connect() as connection:
            connection.execute(select(1))
        if self._database.dialect.name == "sqlite":
            with tempfile.TemporaryFile(dir=Path(str(self._database.url.database)).parent) as probe_file:
                probe_file.write(bytes(DISK_PROBE_BYTES))
