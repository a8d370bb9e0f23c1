"""Mining chat logs into phrasings and drafts, through the CLI. The chats are model-written."""

import re

import pytest

from jawab import Assistant
from support import Workspace, format_delimited_rows

RESET_ANSWER = "To reset your password, open Settings, tap Account and choose Reset password."

INVOICE_ANSWER = "Invoices are under Orders in your account, or write to billing@shop.example for a copy."


def build_chat_rows(conversation_id, question, answer):
    turns = [
        ("customer", "Hi!"),
        ("agent", "Hello! My name is Sam. How can I help you today?"),
        ("customer", question),
        ("agent", "One moment, please."),
        ("agent", "Could you give me the e-mail of your account?"),
        ("customer", f"customer{conversation_id}@mail.example"),
        *(("agent", text) for text in answer),
        ("agent", "Is there anything else I can help you with?"),
        ("customer", "No, thanks"),
    ]
    return [[conversation_id, *turn] for turn in turns]


CHATS = [
    ("I forgot my password and can't log in", [RESET_ANSWER]),
    (
        "how do I change my password?",
        ["To reset your password, open Settings,", "tap Account and choose Reset password."],
    ),
    ("I need to reset my password", [RESET_ANSWER]),
    ("where can I get my invoice?", [INVOICE_ANSWER]),
    ("I need an invoice for my last order", [INVOICE_ANSWER]),
    ("how do I download an invoice", [INVOICE_ANSWER]),
    (
        "I want a refund for my broken lamp",
        ["I have issued a full refund for the lamp to the PayPal account maria@mail.example."],
    ),
    ("is it possible to return a jacket that does not fit?", ["Yes, returns are free for 30 days."]),
]


@pytest.fixture(scope="module")
def mined_workspace(shop, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("history") / "shop")
    rows = [row for index, (question, answer) in enumerate(CHATS) for row in build_chat_rows(index, question, answer)]
    workspace.write_file(
        "data/logs/chats.csv", format_delimited_rows([["Conversation ID", "Sender", "Text"], *rows, [9, "agent", ""]])
    )
    workspace.write_file("data/logs/notes.pdf", "?")
    workspace.report = workspace.run_command("train").stderr
    return workspace


def list_drafts(workspace):
    matches = re.findall(r"(\w+)  ×(\d+).*\n  Q: (.*)\n  A: (.*)", workspace.run_command("drafts", "list").stdout)
    return [(name, int(count), question, answer) for name, count, question, answer in matches]


def test_import_reports_read_and_skipped_counts(mined_workspace):
    assert "chats.csv: read. Conversations: 8. Messages: 73. Question-answer pairs: 8." in mined_workspace.report
    assert "Skipped rows with no sender or no text: 1." in mined_workspace.report
    assert "notes.pdf: this is not a known kind of history" in mined_workspace.report
    assert "New phrasings of entries: 1. Drafts: 3" in mined_workspace.report


def test_past_question_is_added_to_its_entry_and_drafts_are_not_served(mined_workspace):
    assistant = Assistant(mined_workspace.root)
    assert [entry.past_questions for entry in assistant.entries if entry.past_questions] == [[CHATS[-1][0]]]
    replies = [assistant.ask(question) for question, _ in CHATS]
    assert replies[-1].credit == "Source: FAQ, “Can I return a product?”"
    assert {candidate.answer for reply in replies for candidate in reply.candidates} <= {
        entry.answer for entry in assistant.entries
    }
    assert not any(b"@mail.example" in path.read_bytes() for path in (mined_workspace.root / "models").rglob("*.json"))


def test_drafts_are_grouped_masked_and_approved_in_bulk(mined_workspace, tmp_path):
    workspace = mined_workspace.copy_to(tmp_path / "shop")
    listed = list_drafts(workspace)
    assert [(count, " ".join(answer.split())) for _, count, _, answer in listed] == [
        (3, RESET_ANSWER),
        (3, INVOICE_ANSWER),
        (1, "I have issued a full refund for the lamp to the PayPal account [e-mail]."),
    ]
    assistant = Assistant(workspace.root)
    assert "Approved: 2. Left as drafts: 1." in workspace.run_command("drafts", "approve", "--all").stderr
    assert assistant.ask("I can't remember my password, how do I reset it?").text == RESET_ANSWER
    assert assistant.ask("how can I get a copy of my invoice?").text == INVOICE_ANSWER
    credit = assistant.ask("how can I get a copy of my invoice?").credit
    assert (
        credit
        == "Source: FAQ, “Invoices are under Orders in your account, or write to billing@shop.example for a copy.”"
    )
    assert "no draft" in workspace.run_expecting_error("drafts", "dismiss", listed[0][0])
    workspace.run_command("drafts", "dismiss", listed[2][0])
    assert list_drafts(workspace) == []
    workspace.run_command("drafts", "restore", listed[2][0])
    assert list_drafts(workspace) == listed[2:]


def test_duplicate_log_does_not_change_drafts(mined_workspace, tmp_path):
    workspace = mined_workspace.copy_to(tmp_path / "shop")
    workspace.write_file("data/logs/copy.csv", (workspace.root / "data/logs/chats.csv").read_bytes())
    assert "Trained log data/logs/copy.csv." in workspace.run_command("train").stderr
    assert list_drafts(workspace) == list_drafts(mined_workspace)


def test_workspace_with_only_logs_answers_from_approved_drafts(mined_workspace, tmp_path):
    workspace = Workspace(mined_workspace.copy_to(tmp_path / "shop").root)
    (workspace.root / "data/faq/shop.csv").unlink()
    workspace.run_command("train")
    workspace.run_command("drafts", "approve", "--all", "--min-count", "2")
    assert workspace.ask_question("I can't remember my password, how do I reset it?")["text"] == RESET_ANSWER
    assert workspace.ask_question("do you sell bicycles?")["kind"] != "faq"
