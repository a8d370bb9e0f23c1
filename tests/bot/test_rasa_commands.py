"""The `rasa` launcher's commands, and `jawab shell`, in a workspace."""

import yaml

from jawab.core.workspace import Workspace
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.database import open_database
from support import BIN_DIRECTORY, find_free_port, run_process
from support.rasa_shell import run_action_server, run_shell_conversation


def test_jawab_shell_holds_a_conversation(demo):
    turns = [("Bom dia", "Como posso ajudar"), ("ما عملة اليابان؟", "الين الياباني")]
    output = run_shell_conversation([*demo.command, "shell"], demo.root.parent, turns).output
    assert "Warning" not in output
    assert "Traceback" not in output


def test_rasa_shell_listens_on_loopback_without_warnings_and_stores_its_turns(shop_copy):
    turns = [("How much is delivery?", "5 euros"), ("break the machine", "something went wrong"), ("hi", "Hello!")]
    with run_action_server(BIN_DIRECTORY, shop_copy) as log_path:
        session = run_shell_conversation(
            [BIN_DIRECTORY / "rasa", "shell", "-p", str(find_free_port())], shop_copy.root, turns
        )
    assert session.listening_hosts == {"127.0.0.1"}
    assert "Warning" not in session.output + log_path.read_text()
    conversations = SqlConversationRepository(open_database(Workspace.open(shop_copy.root)))
    (conversation_id,) = conversations.list_conversation_ids()
    texts = [event.text for event in conversations.list_messages(conversation_id)]
    assert texts[::2] == [message for message, _ in turns]
    assert all(expected in text for (_, expected), text in zip(turns, texts[1::2], strict=True))


def test_rasa_test_passes_the_demos_stories(demo):
    result = run_process(BIN_DIRECTORY / "rasa", "test", "--fail-on-prediction-errors", cwd=demo.root)
    story_count = len(yaml.safe_load((demo.root / "tests" / "test_stories.yml").read_bytes())["stories"])
    assert f"{story_count} / {story_count}" in result.stderr


def test_an_action_that_imports_rasa_gets_an_explanation(shop_copy):
    shop_copy.write_file("actions/legacy.py", "\nimport rasa.shared\n")
    error = run_process(BIN_DIRECTORY / "rasa", "run", "actions", cwd=shop_copy.root, check=False).stderr.splitlines()[
        -1
    ]
    assert error.startswith("actions/legacy.py, line 2: cannot be imported.")
    assert "rasa_sdk but not rasa" in error
