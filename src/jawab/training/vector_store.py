"""Reusing the encoders' outputs for the texts of an earlier training.

An artifact stores the outputs that it was built from, so those of a removed text disappear with the old artifact.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import xxhash

from jawab.core.checksums import find_corrupt_file
from jawab.nlp.encoders import Encoders, Encoding, EncodingRequest
from jawab.nlp.inference import load_arrays, save_arrays
from jawab.training.cache_keys import digest_verifier

ARRAY_NAMES = ("stored_keys", "stored_offsets", "stored_vectors", "stored_tokens")
_NO_STATES = np.empty((0, 0), np.float16)


class VectorStore:
    def __init__(self, parts_directory: Path) -> None:
        """Read the outputs that the intact artifacts in `parts_directory` store."""
        self._verifier_digest = digest_verifier()
        self._locations: dict[int, tuple[list[np.ndarray], int]] = {}
        self._used_encodings: dict[int, Encoding] = {}
        for path in parts_directory.glob(f"[!.]*/{ARRAY_NAMES[0]}.npy"):
            if not find_corrupt_file(path.parent):
                self._add_directory(path.parent)

    @contextmanager
    def attach_encoders(self, encoders: Encoders, output_directory: Path) -> Iterator[None]:
        """Make `encoders` reuse stored outputs, and then store all that they used in `output_directory`."""
        encoders.get_stateless_encoding = self._get_or_compute_encoding
        try:
            yield
        finally:
            encoders.get_stateless_encoding = EncodingRequest.run_encoder
            encodings, self._used_encodings = dict(sorted(self._used_encodings.items())), {}
        if encodings:
            vectors = [encoding.vectors[0] for encoding in encodings.values()]
            tokens = [encoding.verifier_tokens for encoding in encodings.values()]
            offsets = np.cumsum([(0, 0), *zip(map(len, vectors), map(len, tokens), strict=True)], axis=0)
            arrays = np.array(list(encodings), np.uint64), offsets, np.concatenate(vectors), np.concatenate(tokens)
            save_arrays(output_directory, dict(zip(ARRAY_NAMES, arrays, strict=True)))
            self._add_directory(output_directory)

    def _add_directory(self, directory: Path) -> None:
        keys, *arrays = load_arrays(directory, ARRAY_NAMES)
        self._locations |= {key: (arrays, row) for row, key in enumerate(keys.tolist())}

    def _get_or_compute_encoding(self, request: EncodingRequest) -> Encoding:
        key = xxhash.xxh3_64_intdigest(ascii((self._verifier_digest, *request)).encode())
        if key in self._locations:
            (offsets, vectors, tokens), row = self._locations[key]
            vector_range, token_range = map(slice, offsets[row], offsets[row + 1], strict=True)
            self._used_encodings[key] = Encoding(_NO_STATES, (vectors[vector_range],), tokens[token_range])
        elif key not in self._used_encodings:
            encoding = request.run_encoder()
            self._used_encodings[key] = Encoding(_NO_STATES, encoding.vectors, encoding.verifier_tokens)
        return self._used_encodings[key]
