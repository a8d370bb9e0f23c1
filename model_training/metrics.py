"""Metrics that both the fitting scripts and the benchmarks report."""

from collections import Counter

import numpy as np

from jawab.nlp.normalization import split_folded_words

CONFIDENCE_BIN_EDGES = (0.15, 0.5, 0.8, 0.9)
ENGLISH_ARTICLES = ("a", "an", "the")
ARABIC_ARTICLE = "ال"


def format_calibration(confidences: np.ndarray, is_correct: np.ndarray) -> str:
    """Return the mean confidence, the accuracy and the sample count of each non-empty confidence bin."""
    bin_indexes = np.digitize(confidences, CONFIDENCE_BIN_EDGES)
    masks = (bin_indexes == bin_index for bin_index in np.unique(bin_indexes))
    return ", ".join(
        f"at {confidences[mask].mean():.2f} {is_correct[mask].mean():.0%} of {mask.sum()} are correct" for mask in masks
    )


def compute_word_f1(predicted: str, expected: str) -> float:
    """Return the F1 of two texts' bags of words, ignoring English and Arabic articles."""
    predicted_counts = _count_words(predicted)
    expected_counts = _count_words(expected)
    return 2 * (predicted_counts & expected_counts).total() / max(1, predicted_counts.total() + expected_counts.total())


def _count_words(text: str) -> Counter[str]:
    return Counter(
        word.removeprefix(ARABIC_ARTICLE) or word for word in split_folded_words(text) if word not in ENGLISH_ARTICLES
    )
