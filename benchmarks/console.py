"""Time the console's pages and an entry edit, with 10,000 and with 100,000 stored messages."""

import random
import re
import secrets
import shutil
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

import requests

from benchmarks.measurement import time_call
from benchmarks.servers import Server, run_server, send_messages, train_workspace
from jawab.core.workspace import Workspace
from jawab.storage.accounts import AccountRepository
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.database import open_database
from jawab.storage.turn_summaries import TurnSummaryRepository
from model_training.command_line import create_parser
from model_training.datasets import load_faq_sets

MESSAGE_COUNTS = (10_000, 100_000)
PAGE_PATHS = ("", "", "/drafts", "/entries?q=router", "/conversations?q=price", "/dashboard")
"""The inbox is requested twice, because the first request after start-up encodes its questions."""
REPLY_KINDS = ("faq", "faq", "faq", "faq", "none")
"""The kind of each reply in a generated conversation."""
HISTORY_SECONDS = 30 * 24 * 3600
ACCOUNT_NAME = "bench"


def store_conversations(conversations: SqlConversationRepository, message_count: int, texts: list[str]) -> None:
    """Store `message_count` messages drawn from `texts`, each with a reply, spread over the last 30 days."""
    for _ in range(message_count // len(REPLY_KINDS)):
        timestamp = time.time() - random.uniform(60, HISTORY_SECONDS)
        events: list[dict[str, Any]] = []
        for text, kind in zip(random.sample(texts, len(REPLY_KINDS)), REPLY_KINDS, strict=True):
            reply = {"kind": kind, "language": "en", "candidates": [{"answer": "Yes."}]}
            events.append({"event": "user", "timestamp": timestamp, "text": text})
            events.append({"event": "bot", "timestamp": timestamp + 0.02, "text": "Yes.", "metadata": {"reply": reply}})
        conversations.append_events(f"web:{secrets.token_hex(8)}", events)


def print_console_times(server: Server, password: str) -> None:
    session = requests.Session()
    console_url = f"{server.base_url}/console"

    def submit_form(path: str, **fields: str) -> None:
        csrf_token = re.findall(r'name="token" value="(\w+)"', session.get(f"{console_url}/sign-in").text)[0]
        session.post(console_url + path, fields | {"token": csrf_token}, allow_redirects=False).raise_for_status()

    submit_form("/sign-in", name=ACCOUNT_NAME, password=password)
    for path in PAGE_PATHS:
        print(f"  /console{path}: {session.get(console_url + path).elapsed.total_seconds():.2f} s")

    word = secrets.token_hex(4)
    start_time = time.perf_counter()
    submit_form("/new", questions=f"What is {word}?", answer=f"It is {word}.")
    [reply] = send_messages(server, [f"What is {word}?"], user_count=1).replies
    print(f"  from saving an entry to the reply {reply.text[:15]!r}: {time.perf_counter() - start_time:.2f} s")


def main() -> None:
    arguments = create_parser(__doc__, workspace="trained workspace, of which a copy is used").parse_args()
    texts = [text for faq_set in load_faq_sets() for row in faq_set.rows for text in row["asked"]]
    password = secrets.token_hex()
    with tempfile.TemporaryDirectory() as temporary_directory:
        workspace = Path(temporary_directory, "workspace")
        shutil.copytree(arguments.workspace, workspace, ignore=shutil.ignore_patterns("state"))
        database = open_database(Workspace.open(workspace))
        AccountRepository(database).add_account(ACCOUNT_NAME, password, is_lead=True)
        for stored_count, message_count in pairwise((0, *MESSAGE_COUNTS)):
            train_workspace(workspace)
            store_conversations(SqlConversationRepository(database), message_count - stored_count, texts)
            _, seconds = time_call(TurnSummaryRepository(database).summarize_new_events)
            print(f"{message_count} messages; summarizing the new turns took {seconds:.0f} s", flush=True)
            with run_server(workspace, wait_for_training=False) as server:
                print_console_times(server, password)


if __name__ == "__main__":
    main()
