"""The benchmarks' metrics, generators and load loop, on tiny inputs."""

import json
import re
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from benchmarks import load, near_misses, pages, peers, scale, servers, stock_rasa, variants
from benchmarks.cases import Case, write_csv
from jawab.answering.message import Message
from jawab.answering.retrieval.matcher import Matcher, Query
from jawab.core.reply import Candidate, Citation, Reply
from jawab.nlp.encoders import Encoding


def write_case(directory, task, expected_by_question):
    (directory / "data/intents").mkdir(parents=True)
    (directory / "case.json").write_text(json.dumps({"task": task}))
    rows = [{"question": question, "expect": expected} for question, expected in expected_by_question.items()]
    (directory / "questions.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return directory


def build_reply(kind, answer="Yes.", file="data/faq/faq.csv"):
    citation = Citation(kind="faq", title="Title")
    candidate = Candidate(
        kind="faq", answer=answer, confidence=0.9, source={"file": file}, text=answer, title="Title", citation=citation
    )
    return Reply(kind=kind, text=answer, language="en", candidates=[candidate])


def test_article_reply_is_correct_if_its_file_is_expected():
    case = Case("article", ["answered", "suggested", "unanswerable"], [["A.md"], ["A.md"], []])
    replies = [build_reply(kind, file="A.md") for kind in ("document", "suggestions", "document")]
    metrics = case.compute_reply_metrics(replies)
    assert (metrics["top1"], metrics["precision"], metrics["coverage"]) == (100, 50, 50)


def test_article_peer_ranks_each_file_by_its_best_passage():
    case = Case("article", ["reset the router", "reset the router"], [["router.md"], ["bill.md"]])
    passages = [(f"reset the router, step {step}", "router.md") for step in range(3)] + [("pay a bill", "bill.md")]
    metrics = peers.evaluate_peer(case, peers.TFIDF_PEER, passages)
    assert (metrics["top1"], metrics["top3"]) == (50, 100)


def test_only_the_variant_without_the_verifier_has_no_verifier_tokens(monkeypatch):
    monkeypatch.setattr(Matcher, "retrieve_shortlist", lambda _, query, __: len(query.message.encoding.verifier_tokens))
    query = Query(Message("text", "text", Encoding(np.ones((2, 4)), (np.ones(4),), np.ones(2))), "en", {})
    assistant = SimpleNamespace(ask=lambda _: Matcher(None, {}, []).retrieve_shortlist(query, None))
    token_counts = variants.ask_variants(assistant, ["first", "second"], variants.CONTEXT_BY_VARIANT)
    assert token_counts == {"all": [2, 2], "no verifier": [0, 0], "no reranker": [2, 2]}


def test_near_miss_report_counts_each_category(capsys):
    near_miss_pairs = [["negation", "d"], ["number", "e"]]
    entry = {"question": "Question?", "answer": "Yes.", "paraphrases": ["a", "b", "c"], "near_misses": near_miss_pairs}
    messages = near_misses.list_messages({"entries": [entry], "off_topic": ["f", "g"]})
    replies = [build_reply("faq"), build_reply("faq", "No.")]
    replies += map(build_reply, ["suggestions", "faq", "suggestions", "suggestions", "none"])
    outcomes = [near_misses.Outcome("en", *pair) for pair in zip(messages, replies, strict=True)]
    assert near_misses.format_metrics(outcomes) == [
        "paraphrases answered correctly: 1 of 3 (33.3%)",
        "paraphrases answered wrongly: 1 of 3 (33.3%)",
        "near misses answered: 1 of 2 (50.0%)",
        "  negation: 1 of 1 (100.0%)",
        "  number: 0 of 1 (0.0%)",
        "off-topic messages with a suggestion or an answer: 1 of 2 (50.0%)",
    ]
    near_misses.print_report("all", outcomes, include_errors=True)
    assert re.findall(r"'(\w)' ->", capsys.readouterr().out) == ["b", "c", "d", "f"]


def test_near_miss_files_contain_only_text_messages():
    paths = list(near_misses.DATA_DIRECTORY.glob("*.yml"))
    messages = [message for path in paths for message in near_misses.list_messages(yaml.safe_load(path.read_bytes()))]
    assert {type(message.text) for message in messages} == {str}
    assert {message.near_miss_kind for message in messages} == {None, "negation", "number", "object", "opposite"}


def test_ranking_metrics_count_only_answerable_questions(tmp_path):
    case = Case.load(write_case(tmp_path, "faq", {"first": ["Yes"], "second": ["No"], "unanswerable": []}))
    metrics = case.compute_ranking_metrics([["YES"], ["Yes", "No"], []], [0.9, 0.5, 0.0])
    assert metrics == {"top1": 50, "top3": 100, "reach90": 50}


def test_reach90_does_not_gain_from_tied_confidences():
    case = Case("intent", ["first", "second"], [["a"], ["b"]])
    assert case.compute_reach90(np.array([0.5, 0.5]), np.array([True, False])) == 0


def test_generated_dump_contains_the_expected_answers(tmp_path, monkeypatch):
    monkeypatch.setattr(scale, "NAME_WORD_COUNT", 200)
    dump_path = tmp_path / "dump.ndjson.gz"
    questions = scale.generate_dump(dump_path, entity_count=5)
    lines = list(pages.format_pages(dump_path))
    assert len(questions) == sum(line.startswith("# ") for line in lines) == 5
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    for question, expected_text in questions:
        assert any(subject in question and expected_text in values for subject, _, values in rows)


def test_stock_rasa_project_has_a_rule_and_a_response_for_each_intent(tmp_path):
    stock_rasa.write_project(tmp_path, "rules", {"First.": ["one\ntwo"], "Second.": ["three"]})
    domain, nlu, rules = (
        yaml.safe_load((tmp_path / name).read_bytes()) for name in ("domain.yml", "data/nlu.yml", "data/rules.yml")
    )
    assert nlu["nlu"] == [{"intent": "i0", "examples": "- one two\n"}, {"intent": "i1", "examples": "- three\n"}]
    assert [rule["steps"][1]["action"] for rule in rules["rules"]] == ["utter_i0", "utter_i1", "utter_nlu_fallback"]
    assert domain["responses"]["utter_i1"] == [{"text": "Second."}]


def test_failed_training_names_its_log(tmp_path):
    (workspace := tmp_path / "workspace").mkdir()
    with pytest.raises(SystemExit, match=r"status 3\. See .*workspace\.log"):
        servers.train_workspace(workspace, [sys.executable, "-c", "raise SystemExit(3)"])


def test_load_benchmark_alternates_between_commands(tmp_path, monkeypatch, capsys):
    case = write_case(tmp_path / "case", "intent", {"hi": ["greet"], "bye": ["greet"], "unknown": ["greet"]})
    write_csv(case / "data/intents/examples.csv", ("text", "intent"), [("hi", "greet"), ("bye", "leave")])
    fake_command = shlex.join([sys.executable, str(Path(__file__).with_name("fake_jawab.py"))])
    arguments = ["load", str(case), "--rounds", "2", "--work-directory", str(tmp_path / "work")]
    monkeypatch.setattr("sys.argv", [*arguments, "--jawab", f"{fake_command} old", "--jawab", f"{fake_command} new"])
    monkeypatch.setattr(load, "LONG_CONVERSATION_TURNS", 5)
    monkeypatch.setattr(servers, "TRAINING_START_DELAY_SECONDS", 0)
    load.main()

    pattern = r"Round (\d), .* (old|new): .* Of 3: 1 correct, 1 wrong\. .* (\d+) MB"
    measurements = re.findall(pattern, capsys.readouterr().out)
    assert [row[:2] for row in measurements] == [("1", "old"), ("1", "new"), ("2", "old"), ("2", "new")]
    assert all(int(megabytes) > 100 for _, _, megabytes in measurements)  # the fake server's child holds 100 MB
    assert len(list((tmp_path / "work").glob("*/data/faq/faq.csv"))) == 2
