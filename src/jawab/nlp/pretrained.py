"""Locating and running the ONNX exports of pretrained models in the user's cache."""

import hashlib
import json
import threading
from functools import cache
from pathlib import Path

import numpy as np
import xxhash
from tokenizers import Encoding, Tokenizer

from jawab.core.files import read_json
from jawab.core.settings import get_cache_directory
from jawab.nlp.inference import OnnxModel, load_arrays

EXPORT_FORMAT = 4
"""Increment it when existing exports are no longer equivalent to new ones. Every model is then exported again."""
MAX_TOKENS = 128
PINNED_REVISIONS = {
    "ibm-granite/granite-embedding-107m-multilingual": "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
    "ibm-granite/granite-embedding-311m-multilingual-r2": "44399559930365213510b1ee2eb15ded83374f0e",
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
}
"""The hub commits of the default models, on whose outputs the shipped weights were fitted."""

_load_lock = threading.Lock()


def compute_export_name(model: str) -> str:
    """Return the name of the export of `model`, which is a hub name or the absolute path of a model directory.

    A model directory is identified by its name and its files' contents, so moving it invalidates nothing.
    """
    path = Path(model)
    identity = (path.name, _checksum_files(path)) if path.is_absolute() else (model, PINNED_REVISIONS.get(model))
    fingerprint = (EXPORT_FORMAT, *identity)
    return f"{path.name}-{hashlib.sha256(repr(fingerprint).encode()).hexdigest()[:12]}"


def get_export_directory(export_name: str) -> Path:
    return get_cache_directory() / "models" / export_name


class PretrainedModel:
    """An exported encoder or cross-encoder: its tokenizer, memory-mapped token embeddings and ONNX graph."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._onnx_model = OnnxModel(directory / "model.onnx")
        (self._embeddings,) = load_arrays(directory, ["embeddings"])
        self._tokenizer_config = read_json(directory / "tokenizer.json")
        self.prompts: dict[str, str] = self._tokenizer_config["prompts"]
        """The prefixes that the model expects before a `query` and before a `document`."""
        self._tokenizers: dict[int, Tokenizer] = {}
        self.get_tokenizer(MAX_TOKENS)

    def score_pair(self, text: str, pair: str) -> float:
        """Return a cross-encoder's logit."""
        return float(self.run_inference(self.get_tokenizer(MAX_TOKENS).encode(text, pair))[0][0, 0])

    def run_inference(self, tokens: Encoding) -> list[np.ndarray]:
        """Return `[states, vector]` for an encoder, and `[score, states]` for a cross-encoder.

        The encoder that the verifier was trained on has a third output, the verifier's input states.
        """
        token_ids = np.array([tokens.ids], np.int64)
        type_ids = np.array([tokens.type_ids], np.int64)
        return self._onnx_model(ids=token_ids, types=type_ids, rows=self._embeddings[token_ids].astype(np.float32))

    def get_tokenizer(self, max_tokens: int) -> Tokenizer:
        """Return a tokenizer that truncates to `max_tokens`, or to the model's own limit if that is lower."""
        if max_tokens not in self._tokenizers:
            config = self._tokenizer_config
            tokenizer = Tokenizer.from_str(json.dumps(config["steps"]))
            tokenizer.model = _load_vocabulary(self._directory.parent / config["vocabulary"]).model
            tokenizer.add_tokens(config["added"])
            tokenizer.enable_truncation(min(max_tokens, config["max_tokens"]))
            self._tokenizers[max_tokens] = tokenizer
        return self._tokenizers[max_tokens]


def load_pretrained_model(export_name: str) -> PretrainedModel:
    """Load the export once per process. It stays loaded when the workspace's models are reloaded."""
    with _load_lock:
        return _load_export(export_name)


@cache
def _load_export(export_name: str) -> PretrainedModel:
    return PretrainedModel(get_export_directory(export_name))


@cache
def _load_vocabulary(path: Path) -> Tokenizer:
    """A multilingual vocabulary takes almost a second to load, so models with the same vocabulary share it."""
    return Tokenizer.from_file(str(path))


def _checksum_files(directory: Path) -> list[tuple[str, str]]:
    """Return the relative path and checksum of each file. Hidden files, such as a clone's .git, are skipped."""
    checksums = []
    for path in sorted(filter(Path.is_file, directory.rglob("*"))):
        relative_path = path.relative_to(directory)
        if not any(part.startswith(".") for part in relative_path.parts):
            checksum = xxhash.xxh3_64()
            with path.open("rb") as file:
                while chunk := file.read(1 << 20):
                    checksum.update(chunk)
            checksums.append((relative_path.as_posix(), checksum.hexdigest()))
    return checksums
