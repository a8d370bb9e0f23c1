"""Training the router's three models, and fitting their ensemble weights on held-out examples."""

from pathlib import Path

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC
from torch.nn import functional as F

from jawab.answering.router.router import RouterLabel
from jawab.core.files import write_json
from jawab.nlp.encoders import Encoders, Encoding
from jawab.nlp.inference import compute_gaussian_kernel, save_arrays, softmax
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import fold_text, normalize_text
from jawab.nlp.quantization import dequantize_vectors, quantize_vectors
from jawab.training.export.onnx_file import export_onnx
from jawab.training.networks.fit import (
    create_seeded_rng,
    generate_length_bucketed_batches,
    pad_sequences,
    train_network,
)
from jawab.training.networks.router_cnn import RouterCNN, RouterConfig
from jawab.training.router.wordrank import select_top_words

EPOCH_COUNT = 10
BATCH_SIZE = 64
MIN_STEPS = 300
SENTENCE_STANDARD_DEVIATION = 0.8
RIDGE = 0.05
MAX_SHARD_SIZE = 12_500
"""Kernel ridge regression is cubic in the example count, so larger sets are solved in shards and averaged."""
MAX_SHARDS = 2
HOLDOUT_DIVISOR = 6
"""One in this many examples of each label is excluded from training until the ensemble weights are fitted."""
PRIOR_ENSEMBLE_WEIGHTS = {"cnn": 0.4, "ngrams": 3.0, "kernel": 5.0}
ENSEMBLE_PRIOR_STRENGTH = 5.0
"""The L2 penalty on the log-ratio between the fitted and the prior ensemble weights."""


def train_router(
    examples: list[tuple[str, RouterLabel]], encoders: Encoders, output_directory: Path, *, max_word_count: int | None
) -> None:
    texts = [text for text, _ in examples]
    labels = {label: index for index, label in enumerate(dict.fromkeys(label for _, label in examples))}
    targets = np.array([labels[label] for _, label in examples])
    write_json(output_directory / "labels.json", list(labels))
    encodings = encoders.encode_texts([normalize_text(text) for text in texts], progress_description="Router: encoding")
    vectors = dequantize_vectors(
        quantize_vectors(np.stack([encoding.vector for encoding in encodings]))
    )  # as they will be stored
    folded = [fold_text(text) for text in texts]
    ngrams = NgramVectorizer.fit(folded)
    ngrams = (
        ngrams.restrict_vocabulary(select_top_words(folded, max_word_count, encoders)) if max_word_count else ngrams
    )
    ngrams.save(output_directory)
    counts = ngrams.vectorize_texts(folded)

    # The holdout is the end of each label's examples, not a random sample: adjacent rows are often near-duplicates.
    indices_by_label = (np.flatnonzero(targets == label) for label in labels.values())
    holdout_indices = np.concatenate([rows[len(rows) - len(rows) // HOLDOUT_DIVISOR :] for rows in indices_by_label])
    train_indices = np.setdiff1d(np.arange(len(texts)), holdout_indices)
    chosen, votes = _fit_kernel_ridge(vectors[train_indices], targets[train_indices])
    weights = _fit_ngram_svm(counts[train_indices], targets[train_indices])
    scores = {
        "cnn": _train_cnn(
            encodings, torch.from_numpy(vectors), targets, train_indices, holdout_indices, output_directory
        ),
        "ngrams": counts[holdout_indices] @ weights[:-1] + weights[-1],
        "kernel": compute_gaussian_kernel(vectors[holdout_indices] @ chosen.T) @ votes,
    }
    write_json(output_directory / "mix.json", _fit_ensemble_weights(scores, targets[holdout_indices]))

    chosen, votes = _fit_kernel_ridge(vectors, targets)
    weights = np.ascontiguousarray(_fit_ngram_svm(counts, targets), np.float16)
    save_arrays(output_directory, {"examples": quantize_vectors(chosen), "votes": votes, "weights": weights})


def _fit_ensemble_weights(scores: dict[str, np.ndarray], targets: np.ndarray) -> dict[str, float]:
    """Return the weights that maximize the likelihood of `targets`. This also calibrates the router's confidence."""
    stacked = np.stack([scores[model] for model in PRIOR_ENSEMBLE_WEIGHTS], axis=-1).astype(float)
    prior_weights = np.array(list(PRIOR_ENSEMBLE_WEIGHTS.values()))

    def compute_loss(shift: np.ndarray) -> float:
        probabilities = softmax(stacked @ (prior_weights * np.exp(shift)))[np.arange(len(targets)), targets]
        return (
            -np.log(probabilities + 1e-3).sum() + ENSEMBLE_PRIOR_STRENGTH * shift @ shift
        )  # the floor allows for mislabelled examples

    return dict(
        zip(
            PRIOR_ENSEMBLE_WEIGHTS,
            (prior_weights * np.exp(minimize(compute_loss, np.zeros(3)).x)).round(3).tolist(),
            strict=True,
        )
    )


def _train_cnn(
    encodings: list[Encoding],
    sentences: torch.Tensor,
    targets: np.ndarray,
    train_indices: np.ndarray,
    holdout_indices: np.ndarray,
    output_directory: Path,
) -> np.ndarray:
    """Train and export the CNN. Return its holdout logits from before the final phase, which uses all examples."""
    rng = create_seeded_rng()
    network = RouterCNN(
        RouterConfig(width=encodings[0].states.shape[1], sentence_width=sentences.shape[1], classes=targets.max() + 1)
    )
    network.sentence_mean.copy_(sentences.mean(dim=0))
    network.sentence_scale.copy_(SENTENCE_STANDARD_DEVIATION / (sentences - network.sentence_mean).std())

    def compute_logits(batch: np.ndarray) -> torch.Tensor:
        return network(*pad_sequences([encodings[index].states for index in batch]), sentences[batch])

    def compute_loss(batch: np.ndarray) -> torch.Tensor:
        return F.cross_entropy(compute_logits(batch), torch.from_numpy(targets[batch]), label_smoothing=0.05)

    def train_phase(rows: np.ndarray, step_fraction: float, rate: float, title: str) -> None:
        batches = (
            rows[batch]
            for batch in generate_length_bucketed_batches([len(encodings[n].states) for n in rows], BATCH_SIZE, rng)
        )
        steps = int(step_fraction * max(MIN_STEPS, EPOCH_COUNT * len(rows) // BATCH_SIZE))
        train_network(network, batches, compute_loss, step_count=steps, learning_rate=rate, progress_description=title)

    train_phase(train_indices, 0.75, 2e-3, "Router: training")
    with torch.no_grad():
        scores = torch.cat(
            [compute_logits(batch) for batch in np.array_split(holdout_indices, 1 + len(holdout_indices) // BATCH_SIZE)]
        ).numpy()
    train_phase(np.arange(len(encodings)), 0.25, 1e-3, "Router: training on all examples")

    states, mask = pad_sequences([encodings[0].states])
    export_onnx(
        network,
        output_directory / "cnn.onnx",
        example_inputs={"states": states, "mask": mask, "sentence": sentences[:1]},
        output_names=["logits"],
        dynamic_axes={"states": [1], "mask": [1]},
    )
    return scores


def _fit_kernel_ridge(vectors: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Regress one-hot `targets` on `vectors`. Return the retained vectors and their dual coefficients."""
    chosen = create_seeded_rng().permutation(len(vectors))[: MAX_SHARD_SIZE * MAX_SHARDS]
    shards = np.array_split(chosen, -(-len(chosen) // MAX_SHARD_SIZE))
    votes = []
    for shard in shards:
        gram = compute_gaussian_kernel(vectors[shard] @ vectors[shard].T)
        gram[np.diag_indices(len(shard))] += RIDGE
        one_hot_targets = F.one_hot(torch.from_numpy(targets[shard]), targets.max() + 1).float()
        votes.append(torch.cholesky_solve(one_hot_targets, torch.linalg.cholesky(torch.from_numpy(gram))) / len(shards))
    return vectors[chosen], torch.cat(votes).numpy()


def _fit_ngram_svm(counts: csr_matrix, targets: np.ndarray) -> np.ndarray:
    model = LinearSVC(C=1.0, tol=0.01, random_state=0).fit(counts, targets)
    return np.vstack([model.coef_.T, model.intercept_])
