"""Running `jawab` and `rasa` commands, and sending simulated users to a server that has Rasa's REST channel."""

import asyncio
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import aiohttp
import psutil
import requests

from benchmarks.measurement import GIGABYTE, MEGABYTE, list_descendants, measure_memory_bytes

JAWAB = Path(sys.executable).with_name("jawab")
RASA = Path(sys.executable).with_name("rasa")
"""Jawab's launcher, which runs stock Rasa in its own Python environment."""
API_TOKEN = "benchmark"
AUTHORIZATION_HEADERS = {"Authorization": f"Bearer {API_TOKEN}"}
ENVIRONMENT = {"JAWAB_API_TOKEN": API_TOKEN, "RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
MEMORY_POLL_INTERVAL_SECONDS = 0.5
TRAINING_START_DELAY_SECONDS = 1
"""A server with outdated models starts its training process within this time of its first reply."""
TURNS_PER_CONVERSATION = 10

type Command = Sequence[str | Path]


class Server(NamedTuple):
    base_url: str
    pid: int
    startup_seconds: float
    """From the start of the process to its first reply."""

    @property
    def webhook_url(self) -> str:
        return f"{self.base_url}/webhooks/rest/webhook"

    def measure_memory_megabytes(self) -> int:
        """Return the resident memory of the server and its child processes together."""
        return measure_memory_bytes(self.pid) // MEGABYTE


class TimedReply(NamedTuple):
    text: str
    seconds: float


class LoadResult(NamedTuple):
    replies: list[TimedReply]
    """In the order of the messages."""
    messages_per_second: float

    @property
    def latencies_seconds(self) -> list[float]:
        return [reply.seconds for reply in self.replies]


class TrainingCost(NamedTuple):
    seconds: float
    peak_memory_bytes: int
    """The largest sampled sum over the training process and its descendants."""

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s, peak memory {self.peak_memory_bytes / GIGABYTE:.1f} GB"


def create_workspace(workspace: Path, *options: str) -> None:
    subprocess.run([JAWAB, "init", workspace, *options], check=True)


def time_ask_command(workspace: Path, text: str) -> float:
    """Return the wall time of one `jawab ask` process, in seconds."""
    start_time = time.perf_counter()
    subprocess.run([JAWAB, "-C", workspace, "ask", text], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start_time


def train_workspace(workspace: Path, command: Command = (JAWAB,)) -> TrainingCost:
    """Run `command train` in `workspace`, and exit if it fails."""
    start_time = time.perf_counter()
    peak_memory_bytes = 0
    with run_process([*command, "train"], workspace) as process:
        while process.poll() is None:
            peak_memory_bytes = max(peak_memory_bytes, measure_memory_bytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(MEMORY_POLL_INTERVAL_SECONDS)
    if process.returncode:
        sys.exit(f"Training exited with status {process.returncode}. See {get_log_path(workspace)}.")
    return TrainingCost(time.perf_counter() - start_time, peak_memory_bytes)


def find_free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def get_log_path(working_directory: Path) -> Path:
    return working_directory.with_name(f"{working_directory.name}.log")


@contextmanager
def run_process(command: Command, working_directory: Path) -> Iterator[subprocess.Popen[bytes]]:
    """Run `command` with its output appended to the directory's log. On exit, end it and its descendants."""
    with (
        get_log_path(working_directory).open("a") as log,
        subprocess.Popen(
            command, cwd=working_directory, env=os.environ | ENVIRONMENT, stdout=log, stderr=log
        ) as process,
    ):
        try:
            yield process
        finally:
            descendants = list_descendants(process.pid) if process.poll() is None else []
            process.terminate()
            process.wait()
            for descendant in descendants:  # an orphan would take CPU time from the next measurement
                with suppress(psutil.NoSuchProcess):
                    descendant.kill()


@contextmanager
def run_server(
    workspace: Path, command: Command = (JAWAB, "serve"), *, wait_for_training: bool = True
) -> Iterator[Server]:
    """Run `command --port PORT` in `workspace`, and yield once it replies.

    With `wait_for_training`, also wait until any training process that the server starts has exited.
    """
    port = find_free_port()
    start_time = time.perf_counter()
    with run_process([*command, "--port", str(port)], workspace) as process:
        server = Server(f"http://127.0.0.1:{port}", process.pid, startup_seconds=0)
        while not _is_replying(server):
            if process.poll() is not None:
                sys.exit(f"The server exited with status {process.returncode}. See {get_log_path(workspace)}.")
            time.sleep(0.1)
        server = server._replace(startup_seconds=time.perf_counter() - start_time)
        if wait_for_training:
            time.sleep(TRAINING_START_DELAY_SECONDS)
            while _is_training(server):
                time.sleep(0.5)
        yield server


def _is_replying(server: Server) -> bool:
    message = {"sender": "readiness", "message": "hello"}
    try:
        response = requests.post(server.webhook_url, json=message, headers=AUTHORIZATION_HEADERS)
        return response.ok and bool(response.json())
    except requests.RequestException:
        return False


def _is_training(server: Server) -> bool:
    for process in list_descendants(server.pid):
        with suppress(psutil.NoSuchProcess):
            if "train" in process.cmdline():
                return True
    return False


def send_messages(
    server: Server, messages: Sequence[str], *, user_count: int, turns_per_conversation: int = TURNS_PER_CONVERSATION
) -> LoadResult:
    """Send `messages` from `user_count` concurrent users.

    Each user waits for a reply before its next message, and takes a new sender id every `turns_per_conversation`.
    """
    replies: dict[int, TimedReply] = {}
    pending_messages = enumerate(messages)

    async def simulate_user(session: aiohttp.ClientSession) -> None:
        for turn_index, (message_index, text) in enumerate(pending_messages):
            if turn_index % turns_per_conversation == 0:
                sender = secrets.token_hex(8)
            request_time = time.perf_counter()
            async with session.post(server.webhook_url, json={"sender": sender, "message": text}) as response:
                reply_text = " ".join(message.get("text", "") for message in await response.json())
            replies[message_index] = TimedReply(reply_text, time.perf_counter() - request_time)

    async def simulate_users() -> None:
        async with aiohttp.ClientSession(headers=AUTHORIZATION_HEADERS, raise_for_status=True) as session:
            await asyncio.gather(*(simulate_user(session) for _ in range(user_count)))

    start_time = time.perf_counter()
    asyncio.run(simulate_users())
    elapsed_seconds = time.perf_counter() - start_time
    return LoadResult([replies[index] for index in range(len(messages))], len(messages) / elapsed_seconds)
