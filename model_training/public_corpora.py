"""Labelled corpora for the confidence fit, from the training parts of public data that people wrote."""

import csv
import gzip
import json
import random
from collections.abc import Iterator
from itertools import batched
from pathlib import Path
from typing import Any

from jawab.nlp.normalization import fold_text
from model_training.corpora import (
    INDEXED_FRACTION,
    Corpus,
    LabelledMessage,
    build_faq_corpus,
    build_history_corpus,
    draw_off_topic_messages,
    draw_sample,
)
from model_training.datasets import FaqRow, FaqSet
from model_training.squad import READER_TRAINING_FRACTION

UNANSWERABLE_GROUP = "public unanswerable"
INTENT_COUNT = 45
PHRASING_COUNTS = (1, 5, 14)
MESSAGES_PER_INTENT = 3
PAIR_COUNT = 150
READING_PASSAGE_COUNT = 50
READING_QUESTION_COUNT = 110
PASSAGES_PER_FILE = 4
UNANSWERABLE_QUESTION_COUNT = 30
PASSAGES_PER_UNANSWERABLE_QUESTION = 2
READER_TRAINING_FILES = {
    "train-en-squad-sample": "en",
    "train-en-newwiki": "en",
    "train-pt-squad-sample": "pt",
    "train-ar-arcd": "ar",
}
"""The language of each file. Only the part that the reader was not trained on is used."""


def generate_public_corpora(cases_directory: Path, data_directory: Path) -> Iterator[Corpus]:
    """The arguments are `CASES` and `DATA` of docs/benchmarks.md. No case's questions.jsonl is read."""
    for path in sorted(cases_directory.glob("intent-*/data/intents/examples.csv")):
        yield from _generate_intent_corpora(path, path.parents[2].name.removeprefix("intent-"))

    for name, file_name, first_key, second_key in [
        ("en-askubuntu", "pairs/askubuntu-en-train", "a", "b"),
        ("ru-paraphraser", "pairs/paraphraser-ru-train", "a", "b"),
        ("pt-pira", "relevance/pira-pt", "question", "paraphrase"),
    ]:
        rng = random.Random(name)
        pairs = [
            (row[first_key], row[second_key]) for row in _read_rows(data_directory, file_name) if row.get("same", 1)
        ]
        rows: list[FaqRow] = []
        used_texts = {""}
        for first, second in draw_sample(pairs, 3 * PAIR_COUNT, rng):
            if len(texts := {fold_text(first or ""), fold_text(second or "")}) == 2 and texts.isdisjoint(used_texts):
                used_texts |= texts
                rows.append({"question": first, "answer": "", "asked": [second]})
        faq_set = FaqSet(name, rows[:PAIR_COUNT], [])
        yield build_faq_corpus(faq_set, "public pairs", round(INDEXED_FRACTION * PAIR_COUNT), rng)

    for file_name, language in READER_TRAINING_FILES.items():
        examples = _read_rows(data_directory, f"reading/{file_name}")
        yield _build_reading_corpus(
            f"{language}-{file_name}", examples[int(READER_TRAINING_FRACTION * len(examples)) :]
        )
    examples = _read_rows(data_directory, "reading/train-tydi")
    for language in ("ru", "en"):
        yield _build_reading_corpus(f"{language}-tydi", [row for row in examples if row["lang"] == language])
    examples = _read_rows(data_directory, "relevance/nomiracl")
    for language in ("ar", "en", "ru"):
        unanswerable = [row for row in examples if row["lang"] == language and not row["answerable"]]
        yield _build_unanswerable_corpus(f"{language}-nomiracl", unanswerable)


def _generate_intent_corpora(path: Path, name: str) -> Iterator[Corpus]:
    """Make FAQs with each of `PHRASING_COUNTS`, whose answers are the intents' names."""
    rng = random.Random(name)
    texts_by_intent: dict[str, list[str]] = {}
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            texts_by_intent.setdefault(row["intent"], []).append(row["text"])
    text_count = max(PHRASING_COUNTS) + MESSAGES_PER_INTENT
    intents = [intent for intent, texts in texts_by_intent.items() if len(set(texts)) >= text_count]
    samples = {
        intent: rng.sample(sorted(set(texts_by_intent[intent])), text_count)
        for intent in draw_sample(intents, INTENT_COUNT, rng)
    }
    for phrasing_count in PHRASING_COUNTS:
        rows: list[FaqRow] = [
            {
                "question": texts[0],
                "answer": intent,
                "phrasings": texts[1:phrasing_count],
                "asked": texts[-MESSAGES_PER_INTENT:],
            }
            for intent, texts in samples.items()
        ]
        faq_set = FaqSet(name, rows, [])
        yield build_faq_corpus(faq_set, f"public intents, {phrasing_count}", round(INDEXED_FRACTION * len(rows)), rng)
    yield build_history_corpus(faq_set, "public intents with history", rng)


def _build_reading_corpus(name: str, examples: list[dict[str, Any]]) -> Corpus:
    rng = random.Random(name)
    examples = [row | {"passage": row.get("passage") or row["context"]} for row in examples if row["answers"]]
    passages = list(dict.fromkeys(row["passage"] for row in examples))[:READING_PASSAGE_COUNT]
    indexed_passages = [passage for passage in passages if rng.random() < INDEXED_FRACTION]
    files = {
        f"{index}.md": batch for index, batch in enumerate(batched(indexed_passages, PASSAGES_PER_FILE, strict=False))
    }
    file_by_passage = {passage: file for file, batch in files.items() for passage in batch}
    messages = [
        LabelledMessage(
            row["question"],
            file_by_passage.get(row["passage"]),
            [answer["text"] for answer in row["answers"]],
            asks_for_value=True,
        )
        for row in draw_sample([row for row in examples if row["passage"] in passages], READING_QUESTION_COUNT, rng)
    ]
    content = {file: "\n\n".join(batch) for file, batch in files.items()}
    return Corpus(name, "public reading", content, messages + draw_off_topic_messages(name[:2], rng))


def _build_unanswerable_corpus(name: str, examples: list[dict[str, Any]]) -> Corpus:
    """Index the passages that a search engine found for each question, none of which answers it."""
    examples = draw_sample(examples, UNANSWERABLE_QUESTION_COUNT, random.Random(name))
    passages = [passage for row in examples for passage in row["passages"][:PASSAGES_PER_UNANSWERABLE_QUESTION]]
    content = {f"{index}.md": "# " + passage.replace(": ", "\n\n", 1) for index, passage in enumerate(passages)}
    messages = [LabelledMessage(row["question"], asks_for_value=True) for row in examples]
    return Corpus(name, UNANSWERABLE_GROUP, content, messages)


def _read_rows(data_directory: Path, name: str) -> list[dict[str, Any]]:
    with gzip.open(data_directory / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
