"""Fit the weights of every scorer and of the value-question classifier, and write them into the package.

The first pass fits the retrieval stage. The second computes all stages' shortlists with those weights, and fits them.
"""

import json
import os
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from jawab.answering.documents.reader import CROSS_ENCODER
from jawab.answering.documents.value_questions import VALUE_WEIGHTS_FILE
from jawab.answering.retrieval.scoring import WEIGHTS_FILE, Scorer, add_gate_features, compute_terms, load_scorers
from jawab.core.settings import Settings
from jawab.training.export.fetch import ensure_model_exported
from jawab.training.faq.tuning import Trial, fit_ranking
from model_training.command_line import create_parser
from model_training.confidence_samples import Sample, create_sampler
from model_training.corpora import CONTRAST_GROUP, generate_model_written_corpora
from model_training.metrics import format_calibration
from model_training.public_corpora import UNANSWERABLE_GROUP, generate_public_corpora

RANK_PENALTY = 5.0
GATE_PENALTY = 0.5
VALUE_PENALTY = 3.0
PUBLIC_FAQ_WEIGHT = 5
"""People's messages are fewer than the model-written ones, and are more like those of real customers."""
CONTRAST_WEIGHT = 0.5
"""The contrast sets have far more unanswerable messages than real traffic."""
UNANSWERABLE_CORPUS_WEIGHT = 0.3
NEAR_MISS_WEIGHT = 3
NEAR_MISS_MIN_LEXICAL_SIMILARITY = 0.4
"""A confident answer to a message that almost repeats a question is the worst error, so those have more weight."""

SIMILARITIES = [
    *("dense_question", "dense_mean", "dense_summary", "dense_vote", "dense_passage"),
    *("lexical_question", "lexical_vote", "lexical_passage"),
]
HISTORY = ["history", "dense_past", "lexical_past"]
PROSE = [
    f"{name}*prose" for name in ("dense_question", "dense_summary", "dense_vote", "dense_passage", "lexical_passage")
]
RANK_TERMS = [
    *(*SIMILARITIES, *HISTORY, *PROSE, "prose", "phrasings", "dense_vote*phrasings", "dense_summary*length"),
    *("lexical_question*length", "verifier", "verifier*prose", "verifier*phrasings"),
]
ON_TOPIC_TERMS = ["bias", *SIMILARITIES, *PROSE, "prose", "phrasings", "length", "off_topic"]
ANSWERABLE_TERMS = [*ON_TOPIC_TERMS, *HISTORY, "lead"]
VERIFIED_TERMS = ["bias", "prose", "verifier", "lexical_question", "verifier*lexical_question", "verifier*phrasings"]
RELEVANCE_TERMS = ["relevance", "relevance*prose", "relevance*phrasings"]
SPAN_TERMS = ["dense_summary", "dense_passage", "lexical_passage", "relevance", "answer", "span"]
FOLLOW_UP_TERMS = ["alone", "together", "previous", "related", "unrelated_pronoun"]
TERMS_BY_STAGE = {
    "retrieved": (RANK_TERMS, ON_TOPIC_TERMS, ANSWERABLE_TERMS, VERIFIED_TERMS),
    "reranked": (RANK_TERMS + RELEVANCE_TERMS, [], [*ANSWERABLE_TERMS, *RELEVANCE_TERMS, "on_topic"], VERIFIED_TERMS),
    "span": ([*SPAN_TERMS, "dense_question", "dense_vote"], [], ["bias", "lead", "on_topic", *SPAN_TERMS], []),
    "followed": (FOLLOW_UP_TERMS, [], ["bias", "lead", *FOLLOW_UP_TERMS], []),
}
"""The terms of each field of `Scorer`."""


def get_sample_weight(sample: Sample) -> float:
    if sample.group == CONTRAST_GROUP:
        is_similar = sample.features["lexical_question"].max() > NEAR_MISS_MIN_LEXICAL_SIMILARITY
        return NEAR_MISS_WEIGHT if is_similar and not sample.credits.any() else CONTRAST_WEIGHT
    if sample.group == UNANSWERABLE_GROUP:
        return UNANSWERABLE_CORPUS_WEIGHT
    return PUBLIC_FAQ_WEIGHT if sample.group.startswith(("public intents", "public pairs")) else 1


def fit_scorer(samples: list[Sample], terms: tuple[list[str], ...]) -> Scorer:
    """Fit the ranking. Then fit the other models to the leading row, on the resulting shares."""
    rank_terms, on_topic_terms, answerable_terms, verified_terms = terms
    trials = [Trial(sample.features, sample.is_correct, get_sample_weight(sample)) for sample in samples]
    scorer = Scorer(fit_ranking(trials, dict.fromkeys(rank_terms, 0.0), penalty=RANK_PENALTY), {}, {}, {})
    rows = []
    for sample in samples:
        row_shares, shares, *_ = scorer.compute_probabilities(sample.features, sample.row_groups)
        features = add_gate_features(sample.features, shares)
        leader = np.lexsort([-row_shares, -shares])[0]
        rows.append(
            (
                row_shares @ compute_terms(features, on_topic_terms or ["bias"]),
                row_shares @ compute_terms(features, answerable_terms),
                compute_terms(features, verified_terms or ["bias"])[leader],
                shares[leader],
                sample.credits[leader],
            )
        )
    on_topic_inputs, answerable_inputs, verified_inputs, leads, credits = map(np.array, zip(*rows, strict=True))
    sample_weights = np.array(list(map(get_sample_weight, samples)))
    gates = {"answerable": (answerable_terms, answerable_inputs), "verified": (verified_terms, verified_inputs)}
    scorer = scorer._replace(**_fit_gates(gates, leads, credits, sample_weights))
    # The contrast sets determine the verifier's gate. They would make the other one too pessimistic for real traffic.
    verified = expit(verified_inputs @ list(scorer.verified.values())) if verified_terms else 1
    traffic_weights = sample_weights * [sample.group != CONTRAST_GROUP for sample in samples]
    gates = {"answerable": gates["answerable"]}
    scorer = scorer._replace(**_fit_gates(gates, leads * verified, credits, traffic_weights))
    is_on_topic = np.array([not sample.message.is_off_topic for sample in samples], float)
    return scorer._replace(
        **_fit_gates({"on_topic": (on_topic_terms, on_topic_inputs)}, np.ones(len(leads)), is_on_topic, sample_weights)
    )


def _fit_gates(
    gates: dict[str, tuple[list[str], np.ndarray]], factors: np.ndarray, targets: np.ndarray, sample_weights: np.ndarray
) -> dict[str, dict[str, float]]:
    """Fit logistic models, each given as its terms and inputs, whose product with `factors` predicts `targets`."""
    gates = {name: (terms, inputs) for name, (terms, inputs) in gates.items() if terms}
    if not gates:
        return {}
    boundaries = np.cumsum([len(terms) for terms, _ in gates.values()])

    def compute_loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        parts = list(zip((inputs for _, inputs in gates.values()), np.split(weights, boundaries[:-1]), strict=True))
        outputs = [expit(inputs @ part) for inputs, part in parts]
        predictions = (factors * np.prod(outputs, axis=0)).clip(1e-9, 1 - 1e-9)
        loss = -sample_weights @ (targets * np.log(predictions) + (1 - targets) * np.log1p(-predictions))
        errors = sample_weights * (predictions - targets) / (1 - predictions)
        gradients = [errors * (1 - output) @ inputs for output, (inputs, _) in zip(outputs, parts, strict=True)]
        return loss + GATE_PENALTY * weights @ weights, np.concatenate(gradients) + 2 * GATE_PENALTY * weights

    weights = minimize(compute_loss, np.zeros(boundaries[-1]), jac=True).x.round(2)
    return {
        name: dict(zip(terms, part.tolist(), strict=True))
        for (name, (terms, _)), part in zip(gates.items(), np.split(weights, boundaries[:-1]), strict=True)
    }


def fit_value_weights(samples: list[Sample]) -> np.ndarray:
    labelled = [
        (sample.value_inputs, sample.message.asks_for_value)
        for sample in samples
        if sample.value_inputs is not None and sample.message.asks_for_value is not None
    ]
    inputs, labels = map(np.array, zip(*labelled, strict=True))
    model = LogisticRegression(alpha=VALUE_PENALTY, fit_intercept=False, max_iter=2000).fit(inputs, labels)
    return model.coef_[0].astype(np.float32)


def print_calibration(samples: list[Sample], scorers: dict[str, Scorer]) -> None:
    """Print the fit on its own samples. Each scorer has a few dozen weights for hundreds or thousands of them."""
    results = defaultdict(list)
    for sample in samples:
        confidences = scorers[sample.stage].compute_probabilities(sample.features, sample.row_groups).confidences
        results[sample.stage, sample.group].append((confidences.max(), sample.credits[confidences.argmax()]))
    for (stage, group), rows in sorted(results.items()):
        print(f"{stage}, {group}: {format_calibration(*map(np.array, zip(*rows, strict=True)))}")


def fit_scorers(samples: list[Sample]) -> dict[str, Scorer]:
    """Fit the scorer of each stage that has `samples`. A question for a value gets a span, and no reranked section."""
    samples_by_stage = defaultdict(list)
    for sample in samples:
        if not (sample.stage == "reranked" and sample.message.asks_for_value):
            samples_by_stage[sample.stage].append(sample)
    return {
        stage: fit_scorer(stage_samples, TERMS_BY_STAGE[stage]) for stage, stage_samples in samples_by_stage.items()
    }


def collect_samples(cases_directory: Path, data_directory: Path) -> list[Sample]:
    corpora = [*generate_model_written_corpora(), *generate_public_corpora(cases_directory, data_directory)]
    with tempfile.TemporaryDirectory() as temporary_directory, ThreadPoolExecutor(os.cpu_count()) as executor:
        directories = [Path(temporary_directory, str(index)) for index in range(len(corpora))]
        samplers = list(executor.map(create_sampler, corpora, directories))

        def run_samplers(scorers: dict[str, Scorer], *, all_stages: bool) -> list[Sample]:
            batches = executor.map(
                lambda sampler: list(sampler.generate_samples(scorers, all_stages=all_stages)), samplers
            )
            return [sample for batch in batches for sample in batch]

        retrieval_scorers = fit_scorers(run_samplers(load_scorers(), all_stages=False))
        return run_samplers(load_scorers() | retrieval_scorers, all_stages=True)


def write_weights(samples: list[Sample]) -> None:
    scorers = fit_scorers(samples)
    print_calibration(samples, scorers)
    WEIGHTS_FILE.write_text(json.dumps({stage: scorers[stage]._asdict() for stage in TERMS_BY_STAGE}, indent=2) + "\n")
    np.save(VALUE_WEIGHTS_FILE, fit_value_weights(samples))


def main() -> None:
    arguments = create_parser(
        __doc__, cases="A directory with the intent cases", data="A directory with pairs/, relevance/ and reading/"
    ).parse_args()
    threadpool_limits(1, "blas")
    for model in (CROSS_ENCODER, str(Settings().reranker)):
        ensure_model_exported(model, is_cross_encoder=True)
    write_weights(collect_samples(arguments.cases, arguments.data))


if __name__ == "__main__":
    main()
