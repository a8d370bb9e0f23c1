"""`jawab init`, `jawab ask`, the settings and the Python interface."""

import json
import re
import select
import subprocess
import sys

import pytest

from jawab import Assistant
from jawab.core.settings import Settings
from support import REPOSITORY_ROOT, Workspace, run_process


def test_the_json_reply_has_the_documented_format(shop):
    reply = shop.ask_question("how much do you charge for delivery")
    top_candidate = reply["candidates"][0]
    assert list(reply) == ["kind", "text", "language", "intent", "domain", "candidates"]
    assert (reply["kind"], reply["text"], reply["language"]) == ("faq", "Delivery costs 5 euros.", "en")
    assert reply["domain"] == "delivery"
    assert top_candidate | {"confidence": 0} == {
        "kind": "faq",
        "answer": "Delivery costs 5 euros.",
        "confidence": 0,
        "source": {"file": "data/faq/shop.csv", "row": 3},
    }
    confidences = [candidate["confidence"] for candidate in reply["candidates"]]
    assert len(confidences) == 3
    assert 1 >= confidences[0] > confidences[1] >= confidences[2] >= 0


@pytest.mark.parametrize(
    ("message", "expected_kind"),
    [
        ("good morning", "smalltalk"),
        ("привет", "smalltalk"),  # despite its similarity to the entry "Thanks"
        ("до свидания", "smalltalk"),
        ("Thanks!", "faq"),  # an FAQ entry takes precedence over small talk
        ("Hello! Can I return a product I bought?", "faq"),
        ("quero falar com um atendente humano", "handoff"),
        ("please count the sheep", "intent"),
        ("What are your opening hours?", "faq"),  # that intent has no rule
        ("who won the world cup in 1998", "none"),
        ("xjqz vvkp", "none"),
        ("   ", "none"),
    ],
)
def test_a_message_gets_the_expected_reply_kind(shop, message, expected_kind):
    assert Assistant(shop.root).ask(message).kind == expected_kind


def test_the_intent_is_spelled_as_in_the_file(shop):
    assert Assistant(shop.root).ask("at what time does the shop open").intent == "Opening Hours"


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_each_input_line_gets_one_unbuffered_output_line(shop, options):
    command = [*shop.command, "ask", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        for line, expected in [
            (b"What are your opening hours?\r\n", b"close at 17"),
            (b"\n", b"don't know"),
            (b"\xff\n", b""),
        ]:
            process.stdin.write(line)
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 60)[0]
            assert expected in process.stdout.readline()
        assert process.communicate() == (b"", b"")


def test_the_assistant_imports_neither_rasa_nor_torch(demo):
    program = (
        "import sys; from jawab import Assistant; print(Assistant(sys.argv[1]).ask('ما عاصمة مصر').text, *sys.modules)"
    )
    output_words = run_process(sys.executable, "-c", program, demo.root).stdout.split()
    assert "القاهرة." in output_words
    assert not {"rasa", "rasa_sdk", "tensorflow", "torch"} & set(output_words)


def test_init_overwrites_no_file_and_other_commands_require_a_workspace(blank, tmp_path):
    rules_path = blank.write_file("bot/rules.yml", "mine")
    assert "would be overwritten" in blank.run_expecting_error("init", blank.root)
    assert rules_path.read_text() == "mine"
    assert "is not a workspace" in Workspace(tmp_path).run_expecting_error("train")


def test_the_environment_overrides_the_settings_file(shop_copy):
    shop_copy.write_file("jawab.yml", "language: ru")
    assert shop_copy.ask_question("123")["language"] == "ru"
    assert json.loads(shop_copy.run_command("ask", "--json", "123", JAWAB_LANGUAGE="ar").stdout)["language"] == "ar"


@pytest.mark.parametrize("name", Settings.model_fields)
def test_each_setting_is_documented_with_its_description(name):
    settings_page = (REPOSITORY_ROOT / "docs/settings.md").read_text()
    assert re.search(rf"`{name}` \|.*\| {re.escape(Settings.model_fields[name].description)} \|", settings_page)
