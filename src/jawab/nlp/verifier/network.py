"""Inference with the verifier's two ONNX models. README.md in this directory is their model card."""

import re
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from jawab.nlp.inference import OnnxModel
from jawab.nlp.normalization import fold_text

VERIFIER_ENCODER = "ibm-granite/granite-embedding-311m-multilingual-r2"
PROJECTION_PATH = Path(__file__).with_name("token_projection.onnx")
CNN_PATH = Path(__file__).with_name("duplicate_cnn.onnx")
TOKEN_WIDTH = 256
TOKEN_DTYPE = np.dtype([("codes", np.int8, TOKEN_WIDTH), ("word", np.int32)])
"""A token's projected states, multiplied by `TOKEN_SCALE`, and the hash of its word."""
TOKEN_SCALE = 32
MAX_TOKEN_COUNT = 48
HASHED_PREFIX_LENGTH = 5
"""A word without digits is hashed by this many first letters, so that its inflections have one hash."""


def project_tokens(states: np.ndarray, word_hashes: np.ndarray) -> np.ndarray:
    """Return the `TOKEN_DTYPE` records of one text, from the verifier states of `VERIFIER_ENCODER`."""
    (vectors,) = _load_model(PROJECTION_PATH)(states=states[:MAX_TOKEN_COUNT])
    tokens = np.empty(len(vectors), TOKEN_DTYPE)
    tokens["codes"] = np.rint(TOKEN_SCALE * vectors).clip(-127, 127)
    tokens["word"] = word_hashes[:MAX_TOKEN_COUNT]
    return tokens


def compute_word_hashes(text: str, token_offsets: Sequence[tuple[int, int]]) -> np.ndarray:
    """Return a positive hash of the word in which each token ends. It is 1 for punctuation and special tokens."""
    hash_by_end_offset = np.ones(len(text) + 1, np.int32)
    for match in re.finditer(r"\w+", text):
        word = fold_text(match[0])
        key = word if re.search(r"\d", word) else word[:HASHED_PREFIX_LENGTH]
        hash_by_end_offset[match.start() + 1 : match.end() + 1] = 2 + zlib.crc32(key.encode()) // 4
    return hash_by_end_offset[[end for _, end in token_offsets]]


def verify_questions(message: np.ndarray, questions: Sequence[np.ndarray]) -> np.ndarray:
    """Return the log-odds that `message` has the same answer as each of `questions`. All are token records."""
    padded_questions = np.zeros((len(questions), max(map(len, questions))), TOKEN_DTYPE)
    for row, tokens in zip(padded_questions, questions, strict=True):
        row[: len(tokens)] = tokens
    inputs = {}
    for name, batch in {"message": np.tile(message, (len(questions), 1)), "question": padded_questions}.items():
        inputs[name] = batch["codes"] / np.float32(TOKEN_SCALE)
        inputs[f"{name}_words"] = np.ascontiguousarray(batch["word"])
    return _load_model(CNN_PATH)(**inputs)[0]


@cache
def _load_model(path: Path) -> OnnxModel:
    return OnnxModel(path)
