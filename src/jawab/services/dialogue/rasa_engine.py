"""The DialogueEngine that runs Rasa as a supervised child process."""

import asyncio
import logging
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

from jawab.bot.names import TURN_TIMEOUT_SECONDS
from jawab.bot.rpc import ConnectionClosedError, Handlers, RpcError, RpcPeer
from jawab.core.errors import JawabError
from jawab.core.progress import console
from jawab.core.rasa_runtime import RasaRuntime, build_rasa_environment
from jawab.core.workspace import Workspace
from jawab.services.dialogue.engine import TurnRequest, TurnResult
from jawab.services.dialogue.errors import ServiceUnavailableError, TurnAbortedError
from jawab.storage.conversations import Snapshot

RESTARTING_MESSAGE = "Rasa's process is restarting."
START_TIMEOUT_SECONDS = 300
"""For importing Rasa and creating the channels."""
PING_INTERVAL_SECONDS = 1
PING_TIMEOUT_SECONDS = 60
"""A process whose event loop is blocked for this long is killed."""
EXIT_TIMEOUT_SECONDS = 5
"""The process may still be sending the replies of committed turns."""
MAX_RESTART_DELAY_SECONDS = 30
STABLE_UPTIME_SECONDS = 60
"""After this uptime, the restart delay is reset."""


class RasaProcessEngine:
    def __init__(
        self, workspace: Workspace, *, channel_socket_path: Path | None = None, is_interactive: bool = False
    ) -> None:
        """The channels in bot/credentials.yml listen at `channel_socket_path`, if it is given.

        If `is_interactive`, the process inherits standard input.
        """
        self.channels: dict[str, bool] = {}
        self.model_path: Path | None = None
        """None until the running process has loaded a model. ModelLoader loads one again after a restart."""
        self.has_started = False
        """Whether any process has loaded a model."""
        self._workspace = workspace
        self._runtime = RasaRuntime(workspace.root)
        self._channel_socket_path = channel_socket_path
        self._stdin = None if is_interactive else subprocess.DEVNULL
        self._peer: RpcPeer | None = None
        self._initialized = asyncio.Event()

    @property
    def is_ready(self) -> bool:
        return self.model_path is not None

    def require_ready(self) -> None:
        if not self.is_ready:
            raise ServiceUnavailableError(RESTARTING_MESSAGE)

    async def supervise_process(self, handlers: Handlers) -> None:
        """Run the process until cancelled, with `handlers` for its requests. Restart it whenever it exits.

        A failure before the first model is loaded raises JawabError instead, since it is a configuration error.
        """
        delay = 0
        while True:
            started_at = time.monotonic()
            cause = await self._run_process(handlers)
            if not self.has_started:
                raise JawabError(cause)
            is_stable = time.monotonic() - started_at > STABLE_UPTIME_SECONDS
            delay = 1 if is_stable else min(max(1, 2 * delay), MAX_RESTART_DELAY_SECONDS)
            logging.error("%s Restarting it in %d s.", cause, delay)
            await asyncio.sleep(delay)

    async def load_model(self, model_path: Path) -> None:
        await self._initialized.wait()
        try:
            await self._call_worker("load_model", model_path=str(model_path))
        except RpcError as error:
            raise JawabError(f"Rasa cannot load {model_path}: {error}") from None
        if self.has_started and not self.is_ready:
            console.print("Rasa's process is running again.")
        self.model_path = model_path
        self.has_started = True

    async def handle_turn(self, request: TurnRequest) -> TurnResult:
        self.require_ready()
        try:
            async with asyncio.timeout(TURN_TIMEOUT_SECONDS):
                result = await self._call_worker(
                    "handle_turn",
                    window=request.window.as_dict(),
                    message=request.message and vars(request.message),
                    classification=request.classification,
                    continuation_id=request.continuation_id,
                )
        except TimeoutError:
            raise TurnAbortedError(f"The turn took over {TURN_TIMEOUT_SECONDS} s.") from None
        return TurnResult(result["events"], result["snapshot"] and Snapshot(**result["snapshot"]))

    async def send_message(self, channel: str, conversation_id: str, text: str) -> None:
        await self._call_worker("send_message", channel=channel, conversation_id=conversation_id, text=text)

    async def run_shell(self) -> None:
        """Run Rasa's prompt on the terminal, until the user exits it."""
        await self._call_worker("run_shell")

    async def _call_worker(self, method: str, **params: Any) -> Any:
        if self._peer is None:
            raise ServiceUnavailableError(RESTARTING_MESSAGE)
        try:
            return await self._peer.call(method, **params)
        except ConnectionClosedError:
            raise TurnAbortedError(RESTARTING_MESSAGE) from None

    async def _run_process(self, handlers: Handlers) -> str:
        """Run one process, and return a sentence on why it ended."""
        try:
            process, connection = await self._start_process()
        except (JawabError, OSError) as error:
            return f"Rasa's process cannot start. {error}"
        try:
            peer = await RpcPeer.open(connection)
            tasks = [asyncio.create_task(peer.serve_requests(handlers)), asyncio.create_task(self._monitor_peer(peer))]
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                self._peer = self.model_path = None
                self._initialized.clear()
                for task in tasks:
                    task.cancel()  # `serve_requests` closes the socket, at which the process exits
                _, cause = await asyncio.gather(*tasks, return_exceptions=True)
        finally:
            exit_status = await asyncio.to_thread(_wait_for_exit, process)
        return cause if isinstance(cause, str) else f"Rasa's process exited with status {exit_status}."

    async def _start_process(self) -> tuple[subprocess.Popen[bytes], socket.socket]:
        command = await asyncio.to_thread(self._runtime.build_command, "worker")
        connection, child_connection = socket.socketpair()
        with child_connection:
            process = subprocess.Popen(
                [*command, str(child_connection.fileno())],
                stdin=self._stdin,
                cwd=self._workspace.root,
                env=build_rasa_environment(self._workspace),
                pass_fds=[child_connection.fileno()],
            )
        return process, connection

    async def _monitor_peer(self, peer: RpcPeer) -> str:
        """Initialize the process, and then ping it. Return why it must be stopped."""
        settings = self._workspace.settings
        timeout_seconds = START_TIMEOUT_SECONDS
        try:
            configuration = peer.call(
                "configure_worker",
                log_format=settings.log_format,
                debug_log=settings.debug_log,
                tail_turns=settings.tail_turns,
                channel_socket_path=self._channel_socket_path and str(self._channel_socket_path),
            )
            self.channels = await asyncio.wait_for(configuration, timeout_seconds)
            timeout_seconds = PING_TIMEOUT_SECONDS
            self._peer = peer
            self._initialized.set()
            while True:
                await asyncio.sleep(PING_INTERVAL_SECONDS)
                await asyncio.wait_for(peer.call("ping"), timeout_seconds)
        except RpcError as error:
            return str(error)
        except TimeoutError:
            return f"Rasa's process did not respond for {timeout_seconds} s."


def _wait_for_exit(process: subprocess.Popen[bytes]) -> int:
    try:
        return process.wait(EXIT_TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        return process.wait()
