"""`jawab train`: incremental builds, interruption and errors."""

import re
import shutil
import subprocess
import sys

import pytest

from jawab import Assistant
from support import Workspace, run_process, wait_until


def list_trained_steps(workspace, **environment):
    """Run `jawab train`, and return the set of step names in its summary line."""
    summary = workspace.run_command("train", **environment).stderr.splitlines()[-1]
    return set(match[1].split(", ")) if (match := re.match(r"Trained (.*?)\.", summary)) else set()


def test_an_empty_workspace_trains_and_answers_small_talk(tmp_path):
    workspace = Workspace.create(tmp_path / "empty")
    assert f"Run `jawab -C {workspace.root} train`" in workspace.run_expecting_error("ask", "hi")
    result = workspace.run_command("train")
    assert f"Put an FAQ sheet in {workspace.root}/data/faq" in result.stderr
    assert result.stdout == ""
    assert "Warning" not in result.stderr
    reply = workspace.ask_question("Привет")
    assert (reply["kind"], reply["language"], reply["intent"], reply["candidates"]) == ("smalltalk", "ru", None, [])


def test_only_the_steps_that_a_change_affects_are_rebuilt(shop_copy):
    faq_path = shop_copy.root / "data/faq/shop.csv"
    assert list_trained_steps(shop_copy) == set()
    faq_path.write_text(faq_path.read_text().replace("5 euros", "6 euros"))
    assert list_trained_steps(shop_copy) == {'domain "delivery"', "faq"}
    assert shop_copy.ask_question("How much is delivery?")["text"] == "Delivery costs 6 euros."
    faq_path.write_text(faq_path.read_text().replace("domain\n", "domain\n\n"))  # moves every row
    assert list_trained_steps(shop_copy) == {"faq"}
    faq_path.unlink()
    assert list_trained_steps(shop_copy) == {"router"}
    assert shop_copy.ask_question("How much is delivery?")["candidates"] == []


def test_router_words_shrinks_a_router_that_still_routes(shop_copy):
    def get_weights_size():
        directory = Assistant(shop_copy.root).manifest.get_artifact_directories(shop_copy.root / "models")["router"]
        return (directory / "weights.npy").stat().st_size

    full_size = get_weights_size()
    assert list_trained_steps(shop_copy, JAWAB_ROUTER_WORDS="100") == {"router"}
    assert get_weights_size() < full_size / 3
    assert shop_copy.ask_question("please count the sheep")["intent"] == "count_sheep"


def test_a_killed_training_run_leaves_the_previous_models_in_use(shop_copy):
    slow_rows = "".join(f"What is rule {number}?,{f'Clause {number} applies. ' * 30}\n" for number in range(12))
    shop_copy.write_file("data/faq/new.csv", f"question,answer\nDo you sell gift cards?,We do.\n{slow_rows}")
    parts_directory = shop_copy.root / "models/parts"
    with subprocess.Popen([*shop_copy.command, "train"]) as process:
        wait_until(lambda: len(list(parts_directory.glob("router-*"))) == 2)  # the router is built, the FAQ is not
        process.kill()
    assert shop_copy.ask_question("How much is delivery?")["kind"] == "faq"
    assert shop_copy.ask_question("Do you sell gift cards?")["text"] != "We do."
    assert list_trained_steps(shop_copy) == {"domain (none)", "faq"}
    assert shop_copy.ask_question("Do you sell gift cards?")["text"] == "We do."
    assert not list(parts_directory.glob(".*"))


def test_an_encoder_in_a_directory_is_exported_once_per_user(shop_copy, tmp_path):
    from sentence_transformers import SentenceTransformer
    from transformers import BertConfig, BertModel, BertTokenizer

    letter_tokens = [prefix + letter for letter in "abcdefghijklmnopqrstuvwxyz" for prefix in ("", "##")]
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *letter_tokens]
    BertTokenizer({token: index for index, token in enumerate(tokens)}).save_pretrained(tmp_path / "bert")
    dimensions = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(tokens), **dimensions)).save_pretrained(tmp_path / "bert")
    SentenceTransformer(str(tmp_path / "bert")).save(str(tmp_path / "tiny"))
    environment = {
        "JAWAB_CACHE": str(tmp_path / "cache"),
        "JAWAB_ENCODERS": str(tmp_path / "tiny"),
        "JAWAB_RERANKER": "none",
    }

    assert list_trained_steps(shop_copy, **environment) == {"router", 'domain "shop"', 'domain "delivery"', "faq"}
    assert "5 euros" in shop_copy.run_command("ask", "How much is delivery?", **environment).stdout
    other_workspace = shop_copy.copy_to(tmp_path / "other")
    assert "exporting" not in other_workspace.run_command("train", **environment).stderr
    shutil.rmtree(tmp_path / "cache")
    expected_advice = f"Run `jawab -C {other_workspace.root} train`"
    assert expected_advice in other_workspace.run_expecting_error("ask", "hi", **environment)


@pytest.mark.parametrize(
    ("relative_path", "content", "expected_message"),
    [
        ("jawab.yml", "answer_abov: 0.9", 'jawab.yml: "answer_abov" is not a setting'),
        ("jawab.yml", "answer_above: 90", 'jawab.yml: answer_above is "90"'),
        ("jawab.yml", "language: [\n", "jawab.yml, line 2: not valid YAML"),
        ("jawab.yml", "title: 2026-02-30", "jawab.yml: a date or number in it is impossible"),
        ("data/intents/a.csv", "text,notes\nhi,\n", "data/intents/a.csv, row 1: no intent column"),
        ("bot/more.yml", "rules:\n- rule: x\n  steps: [{intent: paint}, {action: action_nope}]", "action_nope"),
    ],
)
def test_a_user_error_is_reported_in_one_line(shop_copy, relative_path, content, expected_message):
    shop_copy.write_file(relative_path, content)
    assert expected_message in shop_copy.run_expecting_error("train")


def test_an_unchanged_workspace_at_another_path_builds_nothing_and_imports_no_torch(demo, tmp_path):
    workspace = demo.copy_to(tmp_path / "moved")
    result = run_process(sys.executable, "-X", "importtime", "-m", "jawab", "-C", workspace.root, "train")
    assert "The models are up to date" in result.stderr
    imported_modules = set(re.findall(r"^import time:.*\| +(\S+)$", result.stderr, re.MULTILINE))
    assert "jawab.training.steps.router" in imported_modules
    assert not {"torch", "sklearn", "transformers"} & imported_modules
