"""The features of the shortlisted items for one message."""

import numpy as np

from jawab.answering.message import Message
from jawab.answering.retrieval.index import SearchIndex, Similarities, expand_ranges, select_highest
from jawab.answering.retrieval.scoring import Features
from jawab.nlp.quantization import compute_dot_products

MAX_DENSE_VOTER_COUNT = 96
MAX_LEXICAL_VOTER_COUNT = 40
DENSE_RIDGE_PENALTY = 0.15
LEXICAL_RIDGE_PENALTY = 0.5
MAX_COUNTED_PHRASINGS = 20
CROSS_LANGUAGE_LEXICAL_FACTOR = 0.45
"""An item in another language shares no words with the message, so its dense similarity, scaled, replaces them."""


def compute_item_features(
    index: SearchIndex, message: Message, similarities: Similarities, item_indexes: np.ndarray
) -> Features:
    """Return the features that are the same for all passages of an item."""
    item_count = len(item_indexes)
    starts, ends = index.phrasing_starts[item_indexes], index.phrasing_starts[item_indexes + 1]
    past_counts = index.past_counts[item_indexes]
    phrasings = expand_ranges(starts, ends)
    owners = np.repeat(np.arange(item_count), ends - starts)
    is_written = phrasings < (ends - past_counts)[owners]
    dense, lexical = similarities.dense_phrasings[phrasings], similarities.lexical_phrasings[phrasings]

    def find_maxima(values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, np.cumsum(ends - starts) - (ends - starts))

    # Kernel ridge regression on the nearest phrasings and the summaries. They vote for their items, and share the
    # weight of what they have in common, so what distinguishes an item from its neighbors counts most.
    dense_summaries = similarities.dense_summaries[item_indexes]
    voters = select_highest(dense, MAX_DENSE_VOTER_COUNT)
    vectors = np.concatenate([index.get_phrasing_vectors(phrasings[voters]), index.get_summary_vectors(item_indexes)])
    kernel = np.exp(index.background.rescale_cosines(vectors @ vectors.T) - 1)
    votes = _solve_ridge(kernel, np.exp(np.append(dense[voters], dense_summaries) - 1), DENSE_RIDGE_PENALTY)
    dense_votes = np.bincount(np.append(owners[voters], np.arange(item_count)), votes)

    voters = select_highest(lexical, MAX_LEXICAL_VOTER_COUNT)
    vectors = index.get_ngram_vectors(phrasings[voters])
    votes = _solve_ridge(vectors @ vectors.T, lexical[voters], LEXICAL_RIDGE_PENALTY)

    off_topic_cosine = compute_dot_products(index.background.off_topic_vectors, message.encoding.vectors[-1]).max()
    return {
        "dense_question": find_maxima(dense),
        "dense_mean": np.bincount(owners, dense) / (ends - starts),
        "dense_summary": dense_summaries,
        "dense_vote": dense_votes,
        "lexical_question": find_maxima(lexical),
        "lexical_vote": np.bincount(owners[voters], votes, item_count),
        "phrasings": np.log((ends - starts - past_counts).clip(max=MAX_COUNTED_PHRASINGS)),
        "history": np.log1p(past_counts.clip(max=MAX_COUNTED_PHRASINGS)),
        # The part of the similarity that is due to a past question. Customers' messages are alike on any subject.
        "dense_past": find_maxima(dense) - find_maxima(np.where(is_written, dense, -1)),
        "lexical_past": find_maxima(lexical) - find_maxima(np.where(is_written, lexical, 0)),
        "prose": index.is_prose[item_indexes].astype(float),
        "length": np.full(item_count, np.log(np.clip(len(message.encoding.states), 4, 64) / 16)),
        "off_topic": np.full(item_count, index.background.rescale_cosines(off_topic_cosine)),
    }


def replace_lexical_features(features: Features, is_foreign: np.ndarray) -> Features:
    """Give the rows of `is_foreign` the lexical similarities that their dense ones predict."""
    estimates = {
        "lexical_question": features["dense_question"].clip(0) ** 2,
        "lexical_passage": features["dense_summary"].clip(0) ** 2,
        "lexical_vote": features["dense_vote"],
    }
    return features | {
        name: np.where(is_foreign, np.maximum(features[name], CROSS_LANGUAGE_LEXICAL_FACTOR * values), features[name])
        for name, values in estimates.items()
    }


def _solve_ridge(kernel: np.ndarray, targets: np.ndarray, penalty: float) -> np.ndarray:
    return np.linalg.solve(kernel + penalty * np.eye(len(targets), dtype=np.float32), targets)
