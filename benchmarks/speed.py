"""Time the demo's start-up, and its replies through each interface. Run it on an otherwise idle machine.

It starts with downloaded models and an empty export cache, as a first `make run` does after its downloads.
"""

import os
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

import requests

from benchmarks.measurement import ZERO_WIDTH_SPACE, time_call
from benchmarks.servers import AUTHORIZATION_HEADERS, Server, create_workspace, run_server, time_ask_command
from jawab import Assistant
from model_training.command_line import create_parser

MESSAGES = {
    "confident FAQ match": "Como eu faço para mudar a senha do meu Wi-Fi",
    "reranked FAQ match": "ontem à noite a conexão ficou horrível e não consegui ver filme",
    "fact": "متى ولد نجيب محفوظ",
}
MESSAGE_REPETITIONS = 20
COMMAND_REPETITIONS = 5


def print_latencies(interface: str, send_message: Callable[[str], object]) -> None:
    for description, text in MESSAGES.items():
        variants = [text + ZERO_WIDTH_SPACE * count for count in range(1, MESSAGE_REPETITIONS + 1)]
        median_seconds = statistics.median(time_call(send_message, variant)[1] for variant in variants)
        print(f"{interface}, {description}: {1000 * median_seconds:.0f} ms")


def print_http_latencies(server: Server) -> None:
    session = requests.Session()
    widget_url = f"{server.base_url}/webhooks/web"
    widget_token = session.post(f"{widget_url}/conversations").json()["token"]
    next_position = 0

    def send_rest_message(text: str) -> None:
        message = {"sender": "one", "message": text}
        session.post(server.webhook_url, json=message, headers=AUTHORIZATION_HEADERS).raise_for_status()

    def send_widget_message(text: str) -> None:
        nonlocal next_position
        response = session.post(
            f"{widget_url}/messages?start={next_position}",
            json={"text": ZERO_WIDTH_SPACE + text, "id": str(next_position)},
            headers={"Authorization": f"Bearer {widget_token}"},
        )
        next_position = response.json()["messages"][-1]["position"] + 1

    print_latencies("REST", send_rest_message)
    print_latencies("widget", send_widget_message)


def print_ask_command_times(workspace: Path) -> None:
    for description, text in MESSAGES.items():
        median_seconds = statistics.median(time_ask_command(workspace, text) for _ in range(COMMAND_REPETITIONS))
        print(f"jawab ask, {description}: {median_seconds:.2f} s")


def main() -> None:
    create_parser(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        workspace = Path(temporary_directory, "demo")
        os.environ["JAWAB_CACHE"] = str(Path(temporary_directory, "cache"))
        create_workspace(workspace, "--demo")
        with run_server(workspace) as server:
            print(f"first serve, to the first reply: {server.startup_seconds:.1f} s")
        with run_server(workspace) as server:
            memory_megabytes = server.measure_memory_megabytes()
            print(f"later serve, to the first reply: {server.startup_seconds:.1f} s, {memory_megabytes} MB")
            print_http_latencies(server)
        print_ask_command_times(workspace)
        print_latencies("Python", Assistant(workspace).ask)


if __name__ == "__main__":
    main()
