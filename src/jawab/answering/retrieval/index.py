"""Similarity search over the segments of an index."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csc_matrix

from jawab.answering.message import Message
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.items import compute_checksum
from jawab.answering.retrieval.segment import Segment
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.quantization import compute_dot_products, dequantize_vectors
from jawab.nlp.terms import hash_terms


class Similarities(NamedTuple):
    """A message's similarity to everything in an index. The dense ones are rescaled cosines."""

    dense_phrasings: np.ndarray
    lexical_phrasings: np.ndarray
    dense_summaries: np.ndarray
    dense_passages: np.ndarray
    lexical_passages: np.ndarray
    """BM25, as a fraction of the score of a passage with every term of the message."""


class SearchIndex:
    """The trained segment, and then any segment of edited entries. Indexes run through the segments in order."""

    def __init__(self, segments: list[Segment], ngrams: NgramVectorizer, background: Background) -> None:
        self.segments = segments
        self.ngrams = ngrams
        self.background = background
        parts = [segment.items for segment in segments]
        self.past_counts = np.concatenate([part.past_counts for part in parts])
        self.languages = np.concatenate([part.languages for part in parts])
        self.is_prose = np.concatenate([part.is_prose for part in parts])
        # Each array of starts ends with the total count.
        self.phrasing_starts = _compute_starts([part.phrasing_counts for part in parts])
        self.passage_starts = _compute_starts([part.passage_counts for part in parts])
        self.passage_items = np.repeat(np.arange(len(self.languages)), np.diff(self.passage_starts))
        self._token_starts = _compute_starts([part.token_counts for part in parts])
        self._row_starts = _compute_starts([np.diff(segment.postings.row_starts) for segment in segments])
        self._checksums = np.concatenate([part.checksums for part in parts])
        self._ngram_matrices = [
            csc_matrix(
                (postings.ngram_weights, postings.ngram_phrasings, postings.ngram_starts),
                (len(postings.row_starts) - 1, len(postings.ngram_starts) - 1),
            )
            for _, postings in segments
        ]

    @classmethod
    def load(cls, directory: Path, background: Background) -> Self:
        return cls([Segment.load(directory)], NgramVectorizer.load(directory), background)

    def compute_similarities(self, message: Message) -> Similarities:
        columns, values = self.ngrams.vectorize_text(message.folded_text)
        lexical_phrasings = [
            matrix[:, columns[is_known := columns < matrix.shape[1]]] @ values[is_known]
            for matrix in self._ngram_matrices
        ]
        return Similarities(
            self._compute_cosines("phrasing_vectors", message, -1),
            np.concatenate(lexical_phrasings),
            self._compute_cosines("summary_vectors", message, -1),
            *self.score_passages(message),
        )

    def score_passages(self, message: Message) -> tuple[np.ndarray, np.ndarray]:
        """Return `dense_passages` and `lexical_passages`. They need only the first encoder's vector."""
        terms = np.unique(hash_terms(message.normalized_text))
        bounds = [
            np.stack([postings.term_hashes.searchsorted(terms), postings.term_hashes.searchsorted(terms, "right")])
            for _, postings in self.segments
        ]
        frequencies = np.sum([ends - starts for starts, ends in bounds], axis=0)
        idf = np.log1p((len(self.passage_items) - frequencies + 0.5) / (frequencies + 0.5))
        scores = []
        for (items, postings), (starts, ends) in zip(self.segments, bounds, strict=True):
            rows = expand_ranges(starts, ends)
            weights = postings.term_weights[rows] * np.repeat(idf, ends - starts)
            scores.append(np.bincount(postings.term_passages[rows], weights, len(items.term_counts)))
        return self._compute_cosines("passage_vectors", message, 0), np.concatenate(scores) / (idf.sum() + 1e-9)

    def find_checksum_matches(self, folded_text: str) -> list[int]:
        """Return the indexes of the items that have a phrasing with the checksum of `folded_text`."""
        phrasings = np.flatnonzero(self._checksums == compute_checksum(folded_text))
        return np.unique(np.searchsorted(self.phrasing_starts, phrasings, side="right") - 1).tolist()

    def get_phrasing_vectors(self, phrasings: np.ndarray) -> np.ndarray:
        return dequantize_vectors(_gather_rows([items.phrasing_vectors for items, _ in self.segments], phrasings))

    def get_summary_vectors(self, item_indexes: np.ndarray) -> np.ndarray:
        return dequantize_vectors(_gather_rows([items.summary_vectors for items, _ in self.segments], item_indexes))

    def get_verifier_tokens(self, phrasings: np.ndarray) -> list[np.ndarray]:
        starts, ends = self._token_starts[phrasings], self._token_starts[phrasings + 1]
        tokens = _gather_rows([items.tokens for items, _ in self.segments], expand_ranges(starts, ends))
        return np.split(tokens, np.cumsum(ends - starts)[:-1])

    def get_ngram_vectors(self, phrasings: np.ndarray) -> np.ndarray:
        """Return dense TF-IDF vectors, with a column for each n-gram that occurs in `phrasings`."""
        starts, ends = self._row_starts[phrasings], self._row_starts[phrasings + 1]
        rows = expand_ranges(starts, ends)
        ngrams = _gather_rows([postings.row_ngrams for _, postings in self.segments], rows)
        distinct_ngrams, columns = np.unique(ngrams, return_inverse=True)
        vectors = np.zeros((len(phrasings), len(distinct_ngrams)), np.float32)
        weights = _gather_rows([postings.row_weights for _, postings in self.segments], rows)
        vectors[np.repeat(np.arange(len(phrasings)), ends - starts), columns] = weights
        return vectors

    def compare_items(self, item_indexes: np.ndarray) -> np.ndarray:
        """Return the rescaled cosine of each pair of the items' summaries."""
        vectors = self.get_summary_vectors(item_indexes)
        return self.background.rescale_cosines(vectors @ vectors.T)

    def _compute_cosines(self, field_name: str, message: Message, encoder_index: int) -> np.ndarray:
        vector = message.encoding.vectors[encoder_index]
        cosines = [compute_dot_products(getattr(items, field_name), vector) for items, _ in self.segments]
        return self.background.rescale_cosines(np.concatenate(cosines), encoder_index)


def expand_ranges(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Return the concatenation of `range(start, end)` for each start and end."""
    counts = ends - starts
    return np.arange(counts.sum()) + np.repeat(ends - np.cumsum(counts), counts)


def select_highest(values: np.ndarray, count: int) -> np.ndarray:
    """Return the indexes of the `count` highest finite `values`, highest first."""
    indexes = np.argpartition(-values, min(count, len(values)) - 1)[:count]
    indexes = indexes[np.argsort(-values[indexes], kind="stable")]
    return indexes[np.isfinite(values[indexes])]


def _compute_starts(counts_by_segment: list[np.ndarray]) -> np.ndarray:
    return np.cumsum(np.concatenate([[0], *counts_by_segment]))


def _gather_rows(arrays: Sequence[np.ndarray], rows: np.ndarray) -> np.ndarray:
    """Return `np.concatenate(arrays)[rows]` without copying the arrays."""
    if len(arrays) == 1:
        return arrays[0][rows]
    values = np.empty(len(rows), arrays[0].dtype)
    for array in arrays:
        is_inside = (rows >= 0) & (rows < len(array))
        values[is_inside] = array[rows[is_inside]]
        rows = rows - len(array)
    return values
