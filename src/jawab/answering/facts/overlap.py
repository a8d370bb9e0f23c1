"""How far a question and a predicate's labels are made of the same words."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from jawab.answering.facts.patterns import BLANK
from jawab.core.languages import LANGUAGES
from jawab.nlp.stemming import stem_text

MAX_WORDS = 8
ALIKE = 0.75

FRAME = frozenset(
    word
    for x in LANGUAGES.values()
    for text in (
        *(ask for asks in x.question_templates.values() for ask in asks),
        *x.question_prefixes,
        *x.question_words,
        *x.filler_words,
        *x.follow_up_function_words,
        BLANK,
    )
    for word in stem_text(text)
) - {word for x in LANGUAGES.values() for word in stem_text(x.when_why_how[1])[-1:] if len(word) > 3}
"""The words that any question may be made of."""


def content(text: str) -> list[str]:
    return [word for word in stem_text(text) if word not in FRAME]


def alike(words: Sequence[str], others: Sequence[str]) -> np.ndarray:
    """For each pair of stems, from 0 to 1."""
    scores = cdist(words, others, scorer=Indel.normalized_similarity, score_cutoff=ALIKE, dtype=np.float32)
    return scores.reshape(len(words), len(others))


class Overlap:
    def __init__(self, predicates: Sequence[Sequence[str]], contexts: Sequence[str | None] = ()) -> None:
        """Each predicate is its labels. Its context may explain a question's words, but need not be in it."""
        numbers: dict[str, int] = {}

        def numbered(texts: list[str]) -> np.ndarray:
            rows = [[numbers.setdefault(word, len(numbers)) for word in content(text)[:MAX_WORDS]] for text in texts]
            return np.array([row + [-1] * (MAX_WORDS - len(row)) for row in rows], int)

        self._labels = numbered([label for labels in predicates for label in labels])
        self._contexts = numbered([c or "" for c, labels in zip(contexts, predicates, strict=False) for _ in labels])
        self._starts = np.cumsum([0, *map(len, predicates)])[:-1]
        self._words = list(numbers)

    def shares(self, question: str) -> np.ndarray:
        """Of the best label's words, the share in the question; and of the question's, the share explained."""
        asked = content(question)
        if not asked:
            return np.zeros((len(self._starts), 2), np.float32)
        scores = np.pad(alike(asked, self._words), [(0, 0), (0, 1)])  # -1 is no word
        matches = scores[:, self._labels]  # (asked, labels, words)
        said = matches.max(axis=0).sum(axis=1) / np.maximum(1, (self._labels >= 0).sum(axis=1))
        explained = matches.max(axis=2)
        if len(self._contexts):
            explained = np.maximum(explained, scores[:, self._contexts].max(axis=2))
        return np.maximum.reduceat(np.stack([said, explained.mean(axis=0)], axis=1), self._starts).astype(np.float32)
