"""Fitting the FAQ's ranking weights to the past questions in a workspace's chat logs."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from jawab.answering.faq.answerer import FaqAnswerer
from jawab.answering.faq.incremental_index import IncrementalIndexer
from jawab.answering.message import Message
from jawab.answering.retrieval.matcher import Query, Shortlist
from jawab.answering.retrieval.scoring import WEIGHTS_FILE, Features, Weights, compute_terms
from jawab.core.files import write_json
from jawab.core.progress import track_progress
from jawab.nlp.encoders import Encoders
from jawab.nlp.inference import softmax
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import fold_text, normalize_text

MAX_PAST_QUESTIONS = 300
FOLD_COUNT = 15
WEIGHT_PRIOR_STANDARD_DEVIATION = 2.0
"""Of the Gaussian prior on each weight, which is centered on the built-in value."""


class Trial(NamedTuple):
    """A labelled shortlist."""

    features: Features
    is_correct: np.ndarray
    """For each row."""
    weight: float = 1.0


def tune_weights(faq: FaqAnswerer, encoders: Encoders, output_directory: Path, *, reranker: str | None) -> None:
    """Fit the ranking weights. The other weights stay fixed, since logs do not label unanswerable questions."""
    past = [(text, entry.answer) for entry in faq.entries for text in entry.past_questions]
    questions = random.Random(0).sample(past, min(len(past), MAX_PAST_QUESTIONS))
    trials = _run_trials(faq, questions, encoders, reranker)
    trials_by_question = list(track_progress(trials, "FAQ: scoring past questions", total=len(questions)))
    scorers = dict(faq.matcher.scorers)
    for stage in trials_by_question[0]:
        stage_trials = [trials_by_stage[stage] for trials_by_stage in trials_by_question]
        rank = fit_ranking(stage_trials, scorers[stage].rank, penalty=1 / (2 * WEIGHT_PRIOR_STANDARD_DEVIATION**2))
        scorers[stage] = scorers[stage]._replace(rank=rank)
    write_json(output_directory / WEIGHTS_FILE.name, {stage: scorer._asdict() for stage, scorer in scorers.items()})


def fit_ranking(trials: Sequence[Trial], prior_weights: Weights, *, penalty: float) -> Weights:
    """Maximize the softmax probability of the correct rows, with an L2 `penalty` on changes to `prior_weights`."""
    trials = [trial for trial in trials if trial.is_correct.any()]
    prior = np.array(list(prior_weights.values()))
    row_count = max((len(trial.is_correct) for trial in trials), default=1)
    terms = np.zeros((len(trials), row_count, len(prior)))
    offsets = np.full((2, len(trials), row_count), -np.inf)  # for all rows, and for the correct ones
    for index, (features, is_correct, _) in enumerate(trials):
        terms[index, : len(is_correct)] = compute_terms(features, list(prior_weights))
        offsets[:, index, : len(is_correct)] = features["prior"], np.where(is_correct, features["prior"], -np.inf)
    trial_weights = np.array([trial.weight for trial in trials])

    def compute_loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = terms @ weights + offsets
        loss = trial_weights @ np.subtract(*np.logaddexp.reduce(scores, axis=-1))
        gradient = np.tensordot(trial_weights[:, None] * np.subtract(*softmax(scores)), terms)
        change = weights - prior
        return loss + penalty * change @ change, gradient + 2 * penalty * change

    return dict(zip(prior_weights, minimize(compute_loss, prior, jac=True).x.round(2).tolist(), strict=True))


def _run_trials(
    faq: FaqAnswerer, questions: list[tuple[str, str]], encoders: Encoders, reranker: str | None
) -> Iterator[dict[str, Trial]]:
    """Yield each question's trials by stage. A question is matched against an index that excludes its fold."""
    indexer = IncrementalIndexer(faq, encoders, faq.matcher.index.background, reranker=reranker)
    for fold in (questions[first::FOLD_COUNT] for first in range(FOLD_COUNT)):
        held_out_texts = {text for text, _ in fold}
        entries = [
            replace(entry, past_questions=[text for text in entry.past_questions if text not in held_out_texts])
            for entry in faq.entries
        ]
        answerer = indexer.build_answerer(entries)
        assert answerer
        for text, answer in fold:
            (encoding,) = encoders.encode_texts([normalize_text(text)])
            query = Query(Message(normalize_text(text), fold_text(text), encoding), detect_language(text), {})
            retrieved = answerer.match_query(query).shortlist
            yield {
                shortlist.stage: _label_shortlist(shortlist, answerer, answer)
                for shortlist in (retrieved, answerer.rerank_shortlist(query, retrieved))
            }


def _label_shortlist(shortlist: Shortlist, answerer: FaqAnswerer, expected_answer: str) -> Trial:
    return Trial(
        shortlist.features, np.array([answerer.entries[item].answer == expected_answer for item in shortlist.items])
    )
