"""Alshubaily's WordRank: PageRank over words, with edges weighted by the distance between their vectors."""

from collections import Counter

import numpy as np
from sklearn.decomposition import PCA
from sklearn.neighbors import kneighbors_graph
from sklearn.preprocessing import normalize

from jawab.nlp.encoders import Encoders

WORD_VECTOR_WIDTH = 100
NEIGHBORS_PER_WORD = 20
"""The paper uses a complete graph, which limits it to small vocabularies."""
DAMPING_FACTOR = 0.85


def select_top_words(folded_texts: list[str], word_count: int, encoders: Encoders) -> set[str]:
    document_frequencies = Counter(word for text in folded_texts for word in dict.fromkeys(text.split()))
    if len(words := list(document_frequencies)) <= word_count:
        return set(words)
    ranks = compute_word_ranks(
        reduce_dimensions(encoders.first_encoder.compute_vectors(words), WORD_VECTOR_WIDTH),
        np.array(list(document_frequencies.values())),
    )
    return {words[index] for index in np.argsort(-ranks)[:word_count]}


def reduce_dimensions(vectors: np.ndarray, width: int) -> np.ndarray:
    return normalize(PCA(min(width, *vectors.shape), random_state=0).fit_transform(vectors))


def compute_word_ranks(vectors: np.ndarray, teleport_weights: np.ndarray) -> np.ndarray:
    """Return each word's PageRank. `teleport_weights` is the restart distribution, which the paper keeps uniform."""
    links = kneighbors_graph(vectors, min(NEIGHBORS_PER_WORD, len(vectors) - 1), mode="distance")
    links.data = 1 / (1 + links.data)  # between single words, the word mover's distance is the Euclidean one
    links = normalize(links, "l1").T
    ranks = teleport_weights / teleport_weights.sum()
    for _ in range(50):
        ranks = DAMPING_FACTOR * links @ ranks + (1 - DAMPING_FACTOR) * teleport_weights / teleport_weights.sum()
    return ranks
