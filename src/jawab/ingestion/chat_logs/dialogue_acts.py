"""Classify the sentences of a support chat by dialogue act, using the examples in `languages/*/turns.yml`."""

from collections.abc import Sequence
from itertools import batched

import numpy as np

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.core.progress import track_progress
from jawab.nlp.encoders import Encoders
from jawab.nlp.inference import compute_gaussian_kernel, softmax
from jawab.nlp.ngrams import NgramVectorizer
from jawab.nlp.normalization import fold_text, normalize_text

DIALOGUE_ACTS = ("request", "detail", "answer", "probe", "courtesy")
"""A customer sends a request or a detail.

Staff send an answer, or a probe, which asks for information or repeats the request.
"""
RIDGE_PENALTY = 0.3
SOFTMAX_SCALE = 5
"""The factor on the regression scores that makes their softmax an approximate probability."""
BATCH_SIZE = 500


class DialogueActClassifier:
    """Kernel ridge regression on sentence embeddings and n-grams."""

    def __init__(self, encoders: Encoders) -> None:
        self._encoders = encoders
        examples = [
            (text, act)
            for code in LANGUAGES
            for act in DIALOGUE_ACTS
            for text in load_language_file(code, "turns")[act]
        ]
        normalized_texts = [normalize_text(text) for text, _ in examples]
        self._ngrams = NgramVectorizer.fit([fold_text(text) for text in normalized_texts])
        self._vectors = encoders.compute_vectors(normalized_texts)
        self._term_matrix = self._ngrams.vectorize_texts([fold_text(text) for text in normalized_texts]).T.tocsr()
        targets = np.eye(len(DIALOGUE_ACTS))[[DIALOGUE_ACTS.index(act) for _, act in examples]]
        self._weights = np.linalg.solve(
            self._compute_kernel_matrix(normalized_texts) + RIDGE_PENALTY * np.eye(len(normalized_texts)), targets
        )

    def predict_probabilities(self, texts: Sequence[str], *, progress_description: str) -> dict[str, dict[str, float]]:
        """Return the probability of each dialogue act for each of `texts`."""
        unique_texts = list(dict.fromkeys(map(normalize_text, texts)))
        batches = [list(batch) for batch in batched(unique_texts, BATCH_SIZE, strict=False)]
        probabilities = {}
        for batch in track_progress(batches, progress_description, total=len(batches)):
            for text, row in zip(
                batch, softmax(SOFTMAX_SCALE * self._compute_kernel_matrix(batch) @ self._weights), strict=True
            ):
                probabilities[text] = _adjust_for_roles(*row.tolist())
        return {text: probabilities[normalize_text(text)] for text in texts}

    def _compute_kernel_matrix(self, normalized_texts: list[str]) -> np.ndarray:
        ngram_similarities = (
            self._ngrams.vectorize_texts([fold_text(text) for text in normalized_texts]) @ self._term_matrix
        )
        return (
            compute_gaussian_kernel(self._encoders.compute_vectors(normalized_texts) @ self._vectors.T)
            + 0.5 * ngram_similarities.toarray()
        )


def _adjust_for_roles(request: float, _: float, answer: float, probe: float, courtesy: float) -> dict[str, float]:
    """Redistribute probability between request and answer.

    The same words state a problem in a customer's message and explain one in a staff message.
    """
    staff_total = answer + probe + courtesy + request / 2
    return {
        "request": request + answer / 2,
        "answer": answer / staff_total,
        "probe": probe / staff_total,
        "courtesy": courtesy,
    }
