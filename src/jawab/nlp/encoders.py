"""Encoding normalized text with the exported sentence encoders."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from jawab.core.progress import track_progress
from jawab.core.resources import get_cpu_count
from jawab.nlp.pretrained import MAX_TOKENS, load_pretrained_model
from jawab.nlp.verifier.network import TOKEN_DTYPE, compute_word_hashes, project_tokens

ENCODING_CACHE_SIZE = 16_384
LAST_ENCODER_SCALE = 2
"""The last encoder is the most accurate, so its cosine has four times the weight of each other's."""


@dataclass(frozen=True)
class Encoding:
    states: np.ndarray
    """The first encoder's state for each token, scaled to a mean square of one: (tokens, width)."""
    vectors: tuple[np.ndarray, ...]
    """Each encoder's sentence vector, with a norm of one."""
    verifier_tokens: np.ndarray
    """The verifier's token records. Empty if its encoder is not among the encoders."""

    @cached_property
    def vector(self) -> np.ndarray:
        """The concatenated `vectors`. The dot product of two is a weighted mean of the encoders' cosines."""
        vector = np.concatenate([*self.vectors[:-1], LAST_ENCODER_SCALE * self.vectors[-1]])
        return vector / np.linalg.norm(vector)

    def build_network_inputs(self) -> dict[str, np.ndarray]:
        """Return the `states` and `mask` inputs of a trained network, with a batch size of one."""
        return {"states": self.states[None].astype(np.float32), "mask": np.ones((1, len(self.states)), np.float32)}


class EncodingRequest(NamedTuple):
    export_name: str
    text: str
    role: Literal["query", "document"] = "query"
    max_tokens: int = MAX_TOKENS

    def run_encoder(self) -> Encoding:
        return run_encoder(*self)


class Encoders:
    """An ensemble of exported encoders, the fastest first. `export_names` are results of `compute_export_name`."""

    def __init__(self, export_names: Sequence[str]) -> None:
        self.export_names = export_names
        self.get_stateless_encoding: Callable[[EncodingRequest], Encoding] = EncodingRequest.run_encoder
        """Called in bulk encoding if the token states are not needed. Training replaces it with a lookup."""
        self._precomputed: dict[str, dict[str, Encoding]] = {name: {} for name in export_names}
        # The steps of one training run encode many of the same texts.
        self._get_float16_encoding = lru_cache(maxsize=ENCODING_CACHE_SIZE)(self._compute_float16_encoding)

    def load_models(self) -> None:
        """Load the models now. Otherwise each is loaded at its first use."""
        for name in self.export_names:
            load_pretrained_model(name)

    @cached_property
    def first_encoder(self) -> Encoders:
        """An ensemble of the first encoder only, for the facts and for bulk work such as mining chats."""
        return Encoders(self.export_names[:1])

    def encode_text(self, text: str) -> Encoding:
        """Encode `text` with float32 states, without caching."""
        return _combine_encodings([run_encoder(name, text) for name in self.export_names], np.float32)

    def encode_texts(self, texts: Sequence[str], *, progress_description: str | None = None) -> list[Encoding]:
        """Encode `texts` with float16 states, and show a progress bar if `progress_description` is given.

        Each core encodes one text at a time: in a batch, dynamic int8 scaling would make an encoding depend on the
        other texts.
        """
        distinct_texts = list(dict.fromkeys(texts))
        executor = ThreadPoolExecutor(get_cpu_count())
        try:
            encodings = executor.map(self._get_float16_encoding, distinct_texts)
            if progress_description:
                encodings = track_progress(encodings, progress_description, total=len(distinct_texts))
            encodings_by_text = dict(zip(distinct_texts, encodings, strict=True))
        finally:
            executor.shutdown(cancel_futures=True)
        return [encodings_by_text[text] for text in texts]

    def encode_phrasings(self, texts: Sequence[str]) -> list[Encoding]:
        """Encode `texts` for an index, which needs no token states."""

        def encode_phrasing(text: str) -> Encoding:
            encodings = [self.get_stateless_encoding(EncodingRequest(name, text)) for name in self.export_names]
            return _combine_encodings(encodings, np.float16)

        with ThreadPoolExecutor(get_cpu_count()) as executor:
            return list(executor.map(encode_phrasing, texts))

    def compute_vectors(self, texts: Sequence[str]) -> np.ndarray:
        """Return the sentence vectors of `texts`. The token states, which need far more memory, are discarded."""
        with ThreadPoolExecutor(get_cpu_count()) as executor:
            return np.stack(list(executor.map(lambda text: self._get_float16_encoding(text).vector, texts)))

    def compute_document_vectors(self, texts: Sequence[str], *, encoder_index: int, max_tokens: int) -> np.ndarray:
        """Return one encoder's sentence vectors of `texts`, which are answers or passages and not questions."""

        def compute_vector(text: str) -> np.ndarray:
            request = EncodingRequest(self.export_names[encoder_index], text, "document", max_tokens)
            return self.get_stateless_encoding(request).vectors[0]

        with ThreadPoolExecutor(get_cpu_count()) as executor:
            return np.stack(list(executor.map(compute_vector, texts)))

    def add_precomputed(self, export_name: str, texts: Sequence[str], encodings: Sequence[Encoding]) -> None:
        """Use `encodings`, which the encoder `export_name` alone computed for `texts`, instead of running it."""
        self._precomputed[export_name].update(zip(texts, encodings, strict=True))

    def has_precomputed(self, export_name: str, texts: Sequence[str]) -> bool:
        return all(text in self._precomputed[export_name] for text in texts)

    def _compute_float16_encoding(self, text: str) -> Encoding:
        first_name, *other_names = self.export_names
        encodings = [self._precomputed[first_name].get(text) or run_encoder(first_name, text)] + [
            self._precomputed[name].get(text) or self.get_stateless_encoding(EncodingRequest(name, text))
            for name in other_names
        ]
        return _combine_encodings(encodings, np.float16)


def run_encoder(
    export_name: str, text: str, role: Literal["query", "document"] = "query", max_tokens: int = MAX_TOKENS
) -> Encoding:
    """Encode `text` with one encoder, after that encoder's prompt for `role`."""
    model = load_pretrained_model(export_name)
    text = model.prompts[role] + text
    tokens = model.get_tokenizer(max_tokens).encode(text)
    states, vector, *verifier_states = model.run_inference(tokens)
    verifier_tokens = np.empty(0, TOKEN_DTYPE)
    if verifier_states and role == "query":
        verifier_tokens = project_tokens(verifier_states[0][0], compute_word_hashes(text, tokens.offsets))
    return Encoding(states[0], (vector[0],), verifier_tokens)


def _combine_encodings(encodings: list[Encoding], states_dtype: type) -> Encoding:
    return Encoding(
        encodings[0].states.astype(states_dtype),
        tuple(encoding.vectors[0] for encoding in encodings),
        max((encoding.verifier_tokens for encoding in encodings), key=len),
    )
