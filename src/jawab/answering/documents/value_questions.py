"""The classifier that tells a question for one value, which a span answers, from one that a section answers."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from jawab.answering.documents.reader import Reading
from jawab.answering.retrieval.matcher import Query, Shortlist
from jawab.core.languages import LANGUAGES

VALUE_WEIGHTS_FILE = Path(__file__).with_name("value_weights.npy")
"""Logistic weights for `build_value_inputs`, fitted by model_training/fit_confidence.py."""
QUESTION_STATE_SCALE = 0.3
SPAN_PREFERENCE_LOGIT = 2.0
"""A wrong choice of a span is less harmful than one of a section, since the span's confidence is then low.

That does not hold for a procedure, whose first step the reader selects with confidence.
"""


def should_reply_with_span(query: Query, sections: Shortlist, spans: Shortlist, reading: Reading) -> bool:
    """Compare the two replies' confidences, each multiplied by the probability that the message asks for its kind.

    `reading` is that of the first row of `sections`.
    """
    preference = 0 if _asks_for_procedure(query) else SPAN_PREFERENCE_LOGIT
    value_odds = np.exp(build_value_inputs(query, sections, reading) @ _load_weights() + preference)
    span_confidence, section_confidence = (shortlist.probabilities.confidences.max() for shortlist in (spans, sections))
    return bool(reading.span and value_odds * span_confidence > section_confidence)


def build_value_inputs(query: Query, shortlist: Shortlist, reading: Reading) -> np.ndarray:
    features = {name: values[0] for name, values in shortlist.features.items()}
    language = LANGUAGES[query.language]
    scalars = [
        1.0,
        _asks_for_procedure(query),
        any(re.search(regex, query.message.folded_text) for regex in language.value_type_regexes.values()),
        features["dense_question"] * (1 - features["prose"]),  # the message repeats a question heading
        *(features[name] for name in ("answer", "span", "length")),
    ]
    return np.concatenate([scalars, QUESTION_STATE_SCALE * reading.question_state])


def _asks_for_procedure(query: Query) -> bool:
    return bool(re.search(LANGUAGES[query.language].how_to_regex, query.message.folded_text))


@cache
def _load_weights() -> np.ndarray:
    return np.load(VALUE_WEIGHTS_FILE)
