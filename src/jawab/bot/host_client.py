"""Under a stock `rasa` command, the connection to `jawab dialogue-host`, which has the router and the database."""

import os
import socket
import subprocess
import threading
from functools import cache
from typing import Any

from rasa.shared.exceptions import RasaException

from jawab.bot.names import HOST_PYTHON_VARIABLE
from jawab.bot.rpc import BlockingRpcClient, ConnectionClosedError, RpcError

_start_lock = threading.Lock()


def call_host(method: str, /, **params: Any) -> Any:
    """Make a blocking call. The first one starts the host, which exits when this process does."""
    with _start_lock:
        client = _start_host()
    try:
        return client.call(method, **params)
    except RpcError as error:
        raise RasaException(str(error)) from None
    except (ConnectionClosedError, ConnectionError):
        _start_host.cache_clear()
        raise RasaException("`jawab dialogue-host` exited. Its error is printed above.") from None


@cache
def _start_host() -> BlockingRpcClient:
    connection, host_connection = socket.socketpair()
    with connection, host_connection:
        descriptor = host_connection.fileno()
        subprocess.Popen(
            [os.environ[HOST_PYTHON_VARIABLE], "-P", "-m", "jawab", "dialogue-host", str(descriptor)],
            stdin=subprocess.DEVNULL,
            pass_fds=[descriptor],
            start_new_session=True,  # Ctrl-C is for Rasa
        )
        return BlockingRpcClient(connection)
