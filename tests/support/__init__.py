"""Helpers that run Jawab through its command line and its HTTP API."""

import csv
import io
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

import pytest
import requests

REPOSITORY_ROOT = Path(__file__).parents[2]
BIN_DIRECTORY = Path(sys.executable).parent
API_TOKEN = "test-token"
REST_WEBHOOK_PATH = "/webhooks/rest/webhook"
SERVER_START_TIMEOUT_SECONDS = 400
DEFAULT_SERVER_ENVIRONMENT = {"JAWAB_API_TOKEN": API_TOKEN, "JAWAB_CONVERSATIONS_PER_MINUTE": "1000"}


def run_process(*command, stdin="", check=True, cwd=None, **environment):
    result = subprocess.run(
        list(map(str, command)), input=stdin, capture_output=True, text=True, cwd=cwd, env=os.environ | environment
    )
    assert not check or result.returncode == 0, result.stdout + result.stderr
    return result


def format_delimited_rows(rows, delimiter=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


def wait_until(condition, timeout_seconds=120):
    """Poll `condition`, and return its first truthy result."""
    deadline = time.monotonic() + timeout_seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"The condition was not met within {timeout_seconds} s."
        time.sleep(0.1)
    return result


def require_program(path, name):
    """Return `path`. If it is None, fail the test in CI, and skip it elsewhere."""
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe_socket:
        return probe_socket.getsockname()[1]


def flip_one_bit(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)


def get_count(reply):
    """Return the counter in a `reply` from the shop workspace's `action_count`."""
    return json.loads(reply["text"])["count"]


class Workspace:
    def __init__(self, root, command=BIN_DIRECTORY / "jawab"):
        self.root = root
        self.command = [str(command), "-C", str(root)]

    @classmethod
    def create(cls, root, *options, command=BIN_DIRECTORY / "jawab"):
        run_process(command, "init", root, *options)
        return cls(root, command)

    def copy_to(self, root):
        return Workspace(shutil.copytree(self.root, root, ignore=shutil.ignore_patterns("state")))

    def write_file(self, relative_path, content):
        path = self.root / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_command(self, *arguments, **options):
        return run_process(*self.command, *arguments, **options)

    def ask_question(self, question):
        return json.loads(self.run_command("ask", "--json", question).stdout)

    def run_expecting_error(self, *arguments, **options):
        """Assert that the command fails without a traceback, and return the last line of its stderr."""
        result = self.run_command(*arguments, check=False, **options)
        assert result.returncode != 0
        assert "Traceback" not in result.stderr
        return result.stderr.splitlines()[-1]


class Server:
    """A context manager that runs `jawab serve` on a free port."""

    def __init__(self, workspace, **environment):
        self.workspace = workspace
        self.environment = os.environ | DEFAULT_SERVER_ENVIRONMENT | environment

    def __enter__(self):
        self._log_file = tempfile.NamedTemporaryFile()
        command = [*self.workspace.command, "serve", "--port", "0"]
        self.process = subprocess.Popen(command, stdout=self._log_file, stderr=self._log_file, env=self.environment)
        try:
            wait_until(lambda: "Chat at" in self.log or self.process.poll() is not None, SERVER_START_TIMEOUT_SECONDS)
            assert self.process.poll() is None, self.log
        except BaseException:
            self.process.kill()
            raise
        self.url = re.search(r"Chat at (\S+)/", self.log)[1]
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)
        self._log_file.close()

    @property
    def log(self):
        return Path(self._log_file.name).read_text()

    def post_request(self, path, token=API_TOKEN, timeout=30, **options):
        return requests.post(self.url + path, headers={"Authorization": f"Bearer {token}"}, timeout=timeout, **options)

    def push_message(self, conversation_id, text):
        self.post_request(
            "/webhooks/rest/push", json={"conversation": conversation_id, "text": text}
        ).raise_for_status()

    def start_conversation(self, sender=None):
        """Return a function that sends a message from `sender` over REST, and returns its only reply."""
        sender = sender or uuid.uuid4().hex

        def send_message(text):
            (reply,) = self.post_request(REST_WEBHOOK_PATH, json={"sender": sender, "message": text}).json()
            assert reply["recipient_id"] == sender
            return reply

        return send_message
