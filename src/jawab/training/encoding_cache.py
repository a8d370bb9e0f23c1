"""A per-user cache of the encoder outputs for the built-in examples, which are the same in every workspace.

The layout is `<JAWAB_CACHE>/encodings/<export name>/<corpus name>-<key>/*.npy`. All of a user's workspaces share it, so
it must never contain workspace text. Deleting it, or making it read-only, changes no result.
"""

import platform
from contextlib import suppress
from pathlib import Path

import numpy as np
import onnxruntime

from jawab.core.checksums import CHECKSUM_FILE_NAME, find_corrupt_file, write_checksums
from jawab.core.file_lock import acquire_file_lock
from jawab.core.files import read_json, remove_path, remove_temporary_paths, write_atomically
from jawab.core.languages import LANGUAGES, load_language_file
from jawab.core.settings import get_cache_directory
from jawab.nlp.encoders import Encoders, Encoding
from jawab.nlp.inference import load_arrays, save_arrays
from jawab.nlp.normalization import normalize_text
from jawab.nlp.pretrained import MAX_TOKENS, get_export_directory
from jawab.training.cache_keys import digest_values, digest_verifier

CACHE_FORMAT = 2
"""Increment it when the arrays, or the way that `Encoders` computes them, change."""


def list_message_examples() -> list[str]:
    """Return the normalized examples of languages/*/messages.yml."""
    return _list_examples("messages")


def list_chat_examples() -> list[str]:
    """Return the normalized examples of languages/*/turns.yml."""
    return _list_examples("turns")


def preload_encodings(encoders: Encoders, corpus_name: str, texts: list[str]) -> None:
    """Give `encoders` the cached encodings of the built-in `texts`, after computing and caching any missing ones.

    If the cache can be neither read nor written, `encoders` computes each text on demand.
    """
    for export_name in encoders.export_names:
        if encoders.has_precomputed(export_name, texts):
            continue
        with suppress(OSError):
            cache_key = _compute_cache_key(export_name, texts)
            directory = get_cache_directory() / "encodings" / export_name / f"{corpus_name}-{cache_key}"
            if find_corrupt_file(directory):
                directory.parent.mkdir(parents=True, exist_ok=True)
                with acquire_file_lock(directory.parent / ".lock"):
                    if find_corrupt_file(directory):  # unless another process wrote it meanwhile
                        encodings = Encoders([export_name]).encode_texts(
                            texts, progress_description="Built-in examples: encoding"
                        )
                        encoders.add_precomputed(export_name, texts, encodings)  # kept even if the write fails
                        _save_encodings(encodings, directory, corpus_name)
                        continue
            encoders.add_precomputed(export_name, texts, _load_encodings(directory))


def _list_examples(file_name: str) -> list[str]:
    groups = (group for code in LANGUAGES for group in load_language_file(code, file_name).values())
    return list(dict.fromkeys(normalize_text(text) for group in groups for text in group))


def _compute_cache_key(export_name: str, texts: list[str]) -> str:
    """The output's last bits depend on the exported files, on ONNX Runtime's version and on the CPU architecture."""
    export_checksums = read_json(get_export_directory(export_name) / CHECKSUM_FILE_NAME)
    runtime = onnxruntime.__version__, platform.machine()
    return digest_values(CACHE_FORMAT, export_checksums, digest_verifier(), runtime, MAX_TOKENS, texts)


def _save_encodings(encodings: list[Encoding], directory: Path, corpus_name: str) -> None:
    """Replace every earlier version of the corpus with `encodings`. The caller must hold the lock."""
    remove_temporary_paths(directory.parent)
    for stale_path in list(directory.parent.glob(f"{corpus_name}-*")):
        remove_path(stale_path)
    arrays = {
        "states": np.concatenate([encoding.states for encoding in encodings]),
        "offsets": np.cumsum([0, *(len(encoding.states) for encoding in encodings)]),
        "vectors": np.stack([encoding.vectors[0] for encoding in encodings]),
        "tokens": np.concatenate([encoding.verifier_tokens for encoding in encodings]),
        "token_offsets": np.cumsum([0, *(len(encoding.verifier_tokens) for encoding in encodings)]),
    }
    with write_atomically(directory) as temporary_directory:
        temporary_directory.mkdir()
        save_arrays(temporary_directory, arrays)
        write_checksums(temporary_directory)


def _load_encodings(directory: Path) -> list[Encoding]:
    # The memory maps are copied, since torch needs writable arrays and another process may remove the files.
    names = ["states", "offsets", "vectors", "tokens", "token_offsets"]
    states, offsets, vectors, tokens, token_offsets = map(np.array, load_arrays(directory, names))
    rows = zip(np.split(states, offsets[1:-1]), vectors, np.split(tokens, token_offsets[1:-1]), strict=True)
    return [Encoding(text_states, (vector,), text_tokens) for text_states, vector, text_tokens in rows]
