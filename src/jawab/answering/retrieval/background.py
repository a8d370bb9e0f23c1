"""The built-in off-topic messages, as the reference against which a workspace's similarities are measured."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.nlp.encoders import Encoders
from jawab.nlp.inference import load_arrays, save_arrays
from jawab.nlp.normalization import normalize_text
from jawab.nlp.quantization import quantize_vectors


class Background(NamedTuple):
    off_topic_vectors: np.ndarray
    """By the last encoder."""
    unrelated_cosines: np.ndarray
    """Each encoder's median cosine of two unrelated texts."""

    @classmethod
    def encode_messages(cls, encoders: Encoders) -> Self:
        encodings = encoders.encode_texts([normalize_text(text) for text in list_off_topic_messages()])
        matrices = list(map(np.stack, zip(*(encoding.vectors for encoding in encodings), strict=True)))
        return cls(quantize_vectors(matrices[-1]), np.array([np.median(matrix @ matrix.T) for matrix in matrices]))

    @classmethod
    def load(cls, directory: Path) -> Self:
        return cls(*load_arrays(directory, cls._fields))

    def save(self, directory: Path) -> None:
        save_arrays(directory, self._asdict())

    def rescale_cosines(self, cosines: np.ndarray, encoder_index: int = -1) -> np.ndarray:
        """Map unrelated texts to about 0 and equal ones to 1, so that one set of weights serves any encoder."""
        unrelated_cosine = self.unrelated_cosines[encoder_index]
        return (cosines - unrelated_cosine) / (1 - unrelated_cosine)


def list_off_topic_messages() -> list[str]:
    return [text for code in LANGUAGES for text in load_language_file(code, "messages")["other"]]
