"""JSON, JSON Lines and YAML records, including Rasa NLU files. The texts are model-written."""

import json

import pytest

from jawab.core.workspace import Workspace
from jawab.ingestion.tables.intents import read_intent_examples
from support.faq_tables import read_faq


@pytest.mark.parametrize(
    ("file_name", "content"),
    [
        ("a.json", '[{"question": ["A?", "b"], "answer": 19.90}, {"question": "C?", "answer": "x", "draft": true}]'),
        ("a.json", '{"version": 1, "faqs": [{"Questions": ["A?", "b"], "Answer": "19.90"}]}'),
        ("a.jsonl", 'oops\n{"question": "A?", "answer": 19.90}\n{"answer": "19.90", "question": "b"}'),
        ("a.yaml", "- question: [A?, b]\n  answer: 19.90\n".replace("A?", '"A?"')),
        (
            "a.yml",
            "nlu:\n- intent: faq/a\n  examples: |\n    - A?\n    - [b](x)\nresponses:\n  utter_faq/a:\n  - text: 19.90",
        ),
    ],
)
def test_record_formats_are_read_with_numbers_unchanged(blank, file_name, content):
    assert read_faq(blank, file_name, content)[0] == {"A?": "19.90", "b": "19.90"}


def test_invalid_faq_files_are_reported_and_rasa_examples_are_read_as_intents(blank):
    content = "nlu:\n- intent: book\n  examples: |\n    - book a class\n"
    assert "move it to data/intents/" in read_faq(blank, "nlu.yml", content)[1]
    assert "It must contain one list" in read_faq(blank, "package.json", json.dumps({"name": "x"}))[1]
    assert "not valid JSON (Expecting value: line 2" in read_faq(blank, "broken.json", "[\n,]")[1]
    blank.write_file("data/intents/nlu.yml", content)
    assert read_intent_examples(Workspace.open(blank.root)) == [("book a class", "book", None)]
