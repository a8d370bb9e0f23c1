"""Finding contradictions, near duplicates and intents with too few examples in the workspace's files."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from jawab.core.entry import Entry
from jawab.core.workspace import Workspace
from jawab.ingestion.tables.entries import read_entries
from jawab.ingestion.tables.grid import SourceLocation
from jawab.ingestion.tables.intents import IntentExample, read_intent_examples
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import build_exact_match_key, fold_text

MIN_INTENT_EXAMPLES = 10
MIN_DUPLICATE_SIMILARITY = 0.85
"""The minimum n-gram cosine similarity of the answers of two near-duplicate entries."""
MIN_TITLE_SIMILARITY = MIN_DUPLICATE_SIMILARITY / 2
"""Entries whose titles are less similar than this are not compared."""
COMPARISON_BATCH_SIZE = 256
"""Entries per similarity matrix. It bounds the memory use."""


class ContentIssue(NamedTuple):
    is_contradiction: bool
    """A contradiction is reported as an error, and any other issue as advice."""
    text: str


def check_content(workspace: Workspace) -> list[ContentIssue]:
    entries = read_entries(workspace)
    examples = read_intent_examples(workspace)
    return [
        *_find_contradictions(entries, examples),
        *_find_near_duplicates(entries),
        *_find_underrepresented_intents(examples),
    ]


def _find_contradictions(entries: list[Entry], examples: list[IntentExample]) -> Iterator[ContentIssue]:
    questions_by_key: dict[object, dict[str, str]] = defaultdict(dict)
    for entry in entries:
        for question in entry.questions:
            questions_by_key[build_exact_match_key(question), entry.language][_format_location(entry)] = question
    for locations in (locations for locations in questions_by_key.values() if len(locations) > 1):
        yield ContentIssue(True, f'"{max(locations.values())}" has different answers: see {" and ".join(locations)}.')

    examples_by_text: dict[str, dict[str, str]] = defaultdict(dict)
    for example in examples:
        examples_by_text[fold_text(example.text) or example.text][example.intent] = example.text
    for texts_by_intent in (
        texts_by_intent for texts_by_intent in examples_by_text.values() if len(texts_by_intent) > 1
    ):
        yield ContentIssue(
            True,
            f'data/intents: "{max(texts_by_intent.values())}" is an example of {" and of ".join(texts_by_intent)}.',
        )


def _find_near_duplicates(entries: list[Entry]) -> Iterator[ContentIssue]:
    if len(entries) < 2:
        return
    titles = [fold_text(entry.title) for entry in entries]
    answers = [fold_text(entry.answer) for entry in entries]
    title_vectors, answer_vectors = (NgramVectorizer.fit(texts).vectorize_texts(texts) for texts in (titles, answers))
    for batch_indexes in np.array_split(np.arange(len(entries)), 1 + len(entries) // COMPARISON_BATCH_SIZE):
        for batch_offset, other_index in zip(
            *((title_vectors[batch_indexes] @ title_vectors.T) >= MIN_TITLE_SIMILARITY).nonzero(), strict=True
        ):
            first_index, second_index = int(batch_indexes[batch_offset]), int(other_index)
            if (
                first_index < second_index
                and titles[first_index] != titles[second_index]
                and answer_vectors[first_index].multiply(answer_vectors[second_index]).sum() >= MIN_DUPLICATE_SIMILARITY
            ):
                locations = f"{_format_location(entries[first_index])} and {_format_location(entries[second_index])}"
                yield ContentIssue(
                    False, f"The entries at {locations} are nearly the same. If they are one, give them one answer."
                )


def _find_underrepresented_intents(examples: list[IntentExample]) -> Iterator[ContentIssue]:
    for intent, example_count in Counter(
        intent for intent, _ in {(example.intent, example.text): None for example in examples}
    ).items():
        if example_count < MIN_INTENT_EXAMPLES:
            yield ContentIssue(
                False,
                f"data/intents: {intent} has {example_count} of the {MIN_INTENT_EXAMPLES} or more examples it needs.",
            )


def _format_location(entry: Entry) -> str:
    return str(SourceLocation(**entry.source))
