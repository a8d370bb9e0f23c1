"""A segment of a search index: encoded items with their inverted lists, stored as memory-mapped arrays."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from jawab.answering.retrieval.background import list_off_topic_messages
from jawab.answering.retrieval.items import EncodedItems
from jawab.nlp.inference import load_arrays, save_arrays
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import fold_text

BM25_K1 = 1.0
BM25_B = 0.5


class Postings(NamedTuple):
    # The phrasings of each n-gram, as a CSC matrix.
    ngram_starts: np.ndarray
    ngram_phrasings: np.ndarray
    ngram_weights: np.ndarray
    # The same matrix as CSR.
    row_starts: np.ndarray
    row_ngrams: np.ndarray
    row_weights: np.ndarray
    # One element for each distinct term of each passage, sorted by term.
    term_hashes: np.ndarray
    term_passages: np.ndarray
    term_weights: np.ndarray
    """BM25 without the IDF, which depends on the other segments."""


class Segment(NamedTuple):
    items: EncodedItems
    postings: Postings

    @classmethod
    def from_items(cls, items: EncodedItems, phrasings: Sequence[str], ngrams: NgramVectorizer) -> Self:
        """`phrasings` are those of all `items`, in order."""
        rows = ngrams.vectorize_texts([fold_text(text) for text in phrasings])
        columns = rows.tocsc()
        passage_indexes = np.repeat(np.arange(len(items.term_counts)), items.term_counts).astype(np.uint64)
        keys, frequencies = np.unique(items.terms.astype(np.uint64) << 32 | passage_indexes, return_counts=True)
        term_passages = keys.astype(np.uint32)
        damping = BM25_K1 * (1 - BM25_B + BM25_B * items.term_counts / max(1, items.term_counts.mean()))
        term_weights = (BM25_K1 + 1) * frequencies / (frequencies + damping[term_passages])
        postings = Postings(
            *(columns.indptr, columns.indices, columns.data),
            *(rows.indptr, rows.indices, rows.data),
            *((keys >> 32).astype(np.uint32), term_passages, term_weights.astype(np.float32)),
        )
        return cls(items._replace(terms=items.terms[:0]), postings)

    @classmethod
    def load(cls, directory: Path) -> Self:
        return cls(load_encoded_items(directory), Postings(*load_arrays(directory, Postings._fields)))


def fit_ngrams(phrasings: Sequence[str]) -> NgramVectorizer:
    """The off-topic messages give a small index useful document frequencies."""
    return NgramVectorizer.fit([fold_text(text) for text in [*phrasings, *list_off_topic_messages()[::2]]])


def write_index(items: EncodedItems, phrasings: Sequence[str], output_directory: Path) -> None:
    """Write the files that `SearchIndex.load` reads."""
    ngrams = fit_ngrams(phrasings)
    ngrams.save(output_directory)
    for arrays in Segment.from_items(items, phrasings, ngrams):
        save_arrays(output_directory, arrays._asdict())


def load_encoded_items(directory: Path) -> EncodedItems:
    return EncodedItems(*load_arrays(directory, EncodedItems._fields))
