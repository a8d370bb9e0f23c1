"""Message routing by an ensemble of a CNN, an n-gram model and a kernel model, whose weighted scores are summed."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np

from jawab.answering.message import Message
from jawab.core.files import read_json
from jawab.nlp.inference import OnnxModel, compute_gaussian_kernel, load_arrays, softmax
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.quantization import compute_dot_products

SMALL_TALK_THRESHOLD = 0.5
HANDOFF_THRESHOLD = 0.7
DOMAIN_THRESHOLD = 0.5


class RouterLabel(NamedTuple):
    """One output class of the router. The `talk` classes are built in: small talk, and the handoff request."""

    kind: Literal["talk", "intent", "faq", "fact", "other"]
    name: str | None = None
    domain: str | None = None


class Prediction(NamedTuple):
    name: str | None
    confidence: float


@dataclass(frozen=True)
class Route:
    talk: Prediction
    """The most probable built-in class."""
    intent: Prediction
    """The most probable of the workspace's intents, however low its probability."""
    kind_probabilities: dict[str, float]
    """The total probability of each label kind."""
    domain_probabilities: dict[str, float]
    """The total probability of each domain."""
    faq_domain_probabilities: dict[str | None, float]
    """The probability of each FAQ domain, given that the message is an FAQ question."""

    @property
    def is_talk(self) -> bool:
        return self.talk.confidence > (HANDOFF_THRESHOLD if self.talk.name == "handoff" else SMALL_TALK_THRESHOLD)

    @property
    def domain(self) -> str | None:
        return next(
            (domain for domain, probability in self.domain_probabilities.items() if probability > DOMAIN_THRESHOLD),
            None,
        )


@dataclass(frozen=True)
class Router:
    labels: list[RouterLabel]
    ensemble_weights: dict[str, float]
    """The weight of each model, fitted for this workspace."""
    cnn: OnnxModel
    ngrams: NgramVectorizer
    ngram_weights: np.ndarray
    """Shape (n-grams + 1, labels). The last row is the bias."""
    example_vectors: np.ndarray
    """The quantized embedding of each training example of the kernel model."""
    kernel_coefficients: np.ndarray
    """Shape (examples, labels)."""

    @classmethod
    def load(cls, directory: Path) -> Self:
        return cls(
            [RouterLabel(*label) for label in read_json(directory / "labels.json")],
            read_json(directory / "mix.json"),
            OnnxModel(directory / "cnn.onnx"),
            NgramVectorizer.load(directory),
            *load_arrays(directory, ["weights", "examples", "votes"]),
        )

    def compute_scores(self, message: Message) -> dict[str, np.ndarray]:
        """Return the weighted label scores of each model, by model name."""
        columns, values = self.ngrams.vectorize_text(message.folded_text)
        (cnn_scores,) = self.cnn(**message.encoding.build_network_inputs(), sentence=message.encoding.vector[None])
        scores = {
            "cnn": cnn_scores[0],
            "ngrams": values @ self.ngram_weights[columns].astype(np.float32) + self.ngram_weights[-1],
            "kernel": compute_gaussian_kernel(compute_dot_products(self.example_vectors, message.encoding.vector))
            @ self.kernel_coefficients,
        }
        return {model: self.ensemble_weights[model] * score for model, score in scores.items()}

    def predict_route(self, message: Message) -> Route:
        probabilities = softmax(np.sum(list(self.compute_scores(message).values()), axis=0, dtype=float)).tolist()
        label_probabilities = list(zip(self.labels, probabilities, strict=True))
        best_by_kind = {"talk": Prediction(None, -1.0), "intent": Prediction(None, -1.0)}
        kind_totals: dict[str, float] = defaultdict(float)
        domain_totals: dict[str, float] = defaultdict(float)
        for label, probability in label_probabilities:
            kind_totals[label.kind] += probability
            if label.domain:
                domain_totals[label.domain] += probability
            if label.kind in best_by_kind and probability > best_by_kind[label.kind].confidence:
                best_by_kind[label.kind] = Prediction(label.name, probability)
        faq_fractions = {
            label.domain: probability / (kind_totals["faq"] + 1e-30)
            for label, probability in label_probabilities
            if label.kind == "faq"
        }
        return Route(
            best_by_kind["talk"], best_by_kind["intent"], dict(kind_totals), dict(domain_totals), faq_fractions
        )
