"""Driving Rasa's terminal prompt and its action server."""

import os
import subprocess
from contextlib import contextmanager
from typing import NamedTuple

import pexpect
import psutil

from support import find_free_port, wait_until


class ShellSession(NamedTuple):
    output: str
    listening_hosts: set[str]


def run_shell_conversation(command, directory, turns):
    """Send each message of `turns`, wait for the expected reply that it is paired with, and exit."""
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    shell = pexpect.spawn(str(command[0]), command[1:], cwd=directory, env=environment, encoding="utf-8", timeout=120)
    output = ""
    try:
        for message, expected_reply in [*turns, ("/stop", pexpect.EOF)]:
            shell.expect("Your input")
            output += shell.before
            connections = psutil.Process(shell.pid).net_connections()
            shell.send(message + "\r")
            shell.expect(expected_reply)
            output += shell.before
    finally:
        shell.close(force=True)
    return ShellSession(output, {socket.laddr.ip for socket in connections if socket.status == psutil.CONN_LISTEN})


@contextmanager
def run_action_server(bin_directory, workspace):
    """Run `rasa run actions` on a free port, which cannot be a developer's own server. Yield the path of its log."""
    port = find_free_port()
    endpoints = workspace.root / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace("5055", str(port)))
    log_path = workspace.root / "actions.log"
    with log_path.open("w") as log:
        command = [bin_directory / "rasa", "run", "actions", "-p", str(port)]
        process = subprocess.Popen(command, cwd=workspace.root, stderr=log)
    try:
        wait_until(lambda: f"running on http://127.0.0.1:{port}" in log_path.read_text() or process.poll() is not None)
        assert process.poll() is None, log_path.read_text()
        yield log_path
    finally:
        process.terminate()
        process.wait()
