"""From the features of a shortlist to the probability that each row is the answer."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from jawab.core.files import read_json
from jawab.nlp.inference import sigmoid, softmax

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
"""Fitted by model_training/fit_confidence.py."""

type Features = dict[str, np.ndarray]
"""One value for each row of a shortlist, by name."""
type Weights = dict[str, float]
"""By term. A term is a feature's name, or the product of two: "a*b"."""


class Probabilities(NamedTuple):
    row_shares: np.ndarray
    """That each row is the best of the shortlist."""
    shares: np.ndarray
    """The sum of `row_shares` over each row's group, such as the passages of one article."""
    on_topic: float
    """That the message is about the subject of the index."""
    answerable: float
    """That some row answers the message. It cannot exceed `on_topic`."""
    verified: np.ndarray
    """That the message does not contradict or narrow each row."""

    @property
    def confidences(self) -> np.ndarray:
        return self.shares * self.answerable * self.verified


class Scorer(NamedTuple):
    """The weights of one stage: a softmax over the rows, and a logistic model for each other probability."""

    rank: Weights
    on_topic: Weights
    answerable: Weights
    verified: Weights

    def compute_probabilities(self, features: Features, groups: np.ndarray) -> Probabilities:
        """`groups` has an id for each row. A logistic model without weights gives a probability of 1."""
        row_shares = softmax(compute_scores(features, self.rank) + features["prior"])
        shares = (groups[:, None] == groups) @ row_shares
        features = add_gate_features(features, shares)

        def apply_gate(weights: Weights) -> float:
            return float(sigmoid(row_shares @ compute_scores(features, weights))) if weights else 1.0

        verified = sigmoid(compute_scores(features, self.verified)) if self.verified else np.ones(len(groups))
        on_topic = float(features["on_topic"][0]) if "on_topic" in features else apply_gate(self.on_topic)
        return Probabilities(row_shares, shares, on_topic, min(on_topic, apply_gate(self.answerable)), verified)


def load_scorers(tuning_directory: Path | None = None) -> dict[str, Scorer]:
    """Return the scorers by stage: those in `tuning_directory`, or else the built-in ones."""
    stored = read_json(tuning_directory / WEIGHTS_FILE.name if tuning_directory else WEIGHTS_FILE)
    return {stage: Scorer(**weights) for stage, weights in stored.items()}


def add_gate_features(features: Features, shares: np.ndarray) -> Features:
    return features | {"bias": np.ones(len(shares)), "lead": shares}


def compute_scores(features: Features, weights: Weights) -> np.ndarray:
    return compute_terms(features, list(weights)) @ list(weights.values())


def compute_terms(features: Features, terms: list[str]) -> np.ndarray:
    """Return a matrix with one column for each of `terms`."""
    factors = (term.partition("*") for term in terms)
    return np.array(
        [features[first] * features[second] if second else features[first] for first, _, second in factors]
    ).T
