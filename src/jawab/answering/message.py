"""A message that is normalized and encoded once, for the router and all answerers."""

from dataclasses import dataclass
from typing import Self

from jawab.nlp.encoders import Encoders, Encoding
from jawab.nlp.normalization import fold_text


@dataclass(frozen=True)
class Message:
    normalized_text: str
    """The result of `normalize_text`, which is the encoders' input."""
    folded_text: str
    """The result of `fold_text`, for lexical matching."""
    encoding: Encoding

    @classmethod
    def encode_text(cls, normalized_text: str, encoders: Encoders) -> Self:
        return cls(normalized_text, fold_text(normalized_text), encoders.encode_text(normalized_text))
