"""`jawab serve`: acquiring the port, the database and the server lock, and starting the training."""

import os
import socket
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from jawab.core.errors import JawabError
from jawab.core.settings import get_environment_variable
from jawab.core.workspace import Workspace
from jawab.services.logging_setup import configure_logging
from jawab.services.training_process import Trainer
from jawab.storage.coordinator import Coordinator
from jawab.storage.database import acquire_database_lock, open_database
from jawab.storage.redis_coordinator import RedisCoordinator

DATABASE_IN_USE_MESSAGE = (
    "Another server is using this bot's database. Stop it, or give both PostgreSQL and one JAWAB_REDIS_URL."
)


def launch_server(workspace: Workspace, host: str, port: int) -> None:
    configure_logging(workspace.settings)
    with _bind_socket(host, port) as listener, ExitStack() as stack:
        database = open_database(workspace)
        redis_url = get_environment_variable("REDIS_URL")
        coordinator = RedisCoordinator(redis_url) if redis_url else Coordinator()
        stack.enter_context(
            acquire_database_lock(database, "server", busy_message=DATABASE_IN_USE_MESSAGE, shared=bool(redis_url))
        )
        trainer = Trainer(workspace)
        stack.callback(trainer.stop_training_process)
        with suppress(OSError):  # models/ may be read-only
            trainer.request_training()
            if not redis_url:
                trainer.poll_training_process()
        from jawab.server.runner import ServerRunner  # imported while the training starts

        # Its mode is 0700, so only this user can connect to the socket in it.
        socket_directory = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="jawab-")))
        ServerRunner(workspace, database, coordinator, trainer, socket_directory / "channels").run(listener)


def _bind_socket(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise JawabError(f"Cannot listen on {host}:{port} ({cause}). Choose another --host or --port.") from None
