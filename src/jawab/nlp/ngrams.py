"""TF-IDF over character and word n-grams, stored as plain JSON so that serving needs no pickle."""

from collections import Counter
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_matrix

from jawab.core.files import read_json, write_json

CHARACTER_NGRAM_SIZES = (2, 3, 4, 5)
MAX_VOCABULARY_SIZE = 150_000


class SparseVector(NamedTuple):
    columns: np.ndarray
    values: np.ndarray


class NgramVectorizer:
    """Converts folded text to a sparse vector. Unknown n-grams count toward its L2 norm, and so lower every cosine."""

    def __init__(self, terms: list[str], idf: list[float]) -> None:
        self.vocabulary = {term: column for column, term in enumerate(terms)}
        self.idf = np.array([*idf, max(idf, default=1.0)], np.float32)  # the last element is the IDF of unknown terms

    @classmethod
    def fit(cls, texts: Sequence[str]) -> Self:
        frequencies = Counter(term for text in texts for term in _count_terms(text)).most_common(MAX_VOCABULARY_SIZE)
        idf = 1 + np.log((1 + len(texts)) / (1 + np.array([frequency for _, frequency in frequencies])))
        return cls([term for term, _ in frequencies], idf.round(3).tolist())

    def extend_vocabulary(self, texts: Sequence[str]) -> NgramVectorizer:
        """Return a copy with the unknown terms of `texts` appended at the maximum IDF. Existing columns do not move."""
        new_terms = list({term: None for text in texts for term in _count_terms(text) if term not in self.vocabulary})
        return NgramVectorizer(
            [*self.vocabulary, *new_terms], self.idf[:-1].tolist() + [float(self.idf[-1])] * len(new_terms)
        )

    def restrict_vocabulary(self, words: Set[str]) -> NgramVectorizer:
        """Return a copy with only the terms that can occur in a text that consists of `words`."""
        word_terms = {term for word in words for term in _count_terms(word)}
        terms = [
            term for term in self.vocabulary if term in word_terms or ("_" in term and set(term.split("_")) <= words)
        ]
        return NgramVectorizer(terms, [float(self.idf[self.vocabulary[term]]) for term in terms])

    def vectorize_text(self, text: str) -> SparseVector:
        counts = _count_terms(text)
        columns = np.fromiter((self.vocabulary.get(term, -1) for term in counts), np.int32, len(counts))
        values = (1 + np.log(np.fromiter(counts.values(), np.float32, len(counts)))) * self.idf[columns]
        is_known = columns >= 0
        return SparseVector(columns[is_known], values[is_known] / np.linalg.norm(values))

    def get_relative_idf(self, word: str) -> float:
        """Return the IDF of `word` as a fraction of the IDF of an unknown word."""
        return float(self.idf[self.vocabulary.get(f"_{word}", -1)] / self.idf[-1])

    def vectorize_texts(self, texts: Sequence[str]) -> csr_matrix:
        """Return a matrix with one row for each of `texts`."""
        columns, values = zip(*map(self.vectorize_text, texts), strict=True)
        row_offsets = np.cumsum([0, *map(len, columns)])
        shape = (len(texts), len(self.vocabulary))
        return csr_matrix((np.concatenate(values), np.concatenate(columns), row_offsets), shape)

    def save(self, directory: Path) -> None:
        serialized = {"terms": list(self.vocabulary), "idf": self.idf[:-1].astype(float).round(3).tolist()}
        write_json(directory / "ngrams.json", serialized)

    @classmethod
    def load(cls, directory: Path) -> Self:
        return cls(**read_json(directory / "ngrams.json"))


@lru_cache(maxsize=256)  # the router and the FAQ index vectorize the same message
def _count_terms(text: str) -> Counter[str]:
    """Count the character n-grams, the words ("_word") and the word bigrams ("first_second") of `text`."""
    words = text.split()
    terms = Counter(
        padded_word[start : start + size]
        for padded_word in [f" {word} " for word in words]
        for size in CHARACTER_NGRAM_SIZES
        for start in range(len(padded_word) - size + 1)
    )
    terms.update(f"_{word}" for word in words)
    terms.update(f"{first}_{second}" for first, second in pairwise(words))
    return terms
