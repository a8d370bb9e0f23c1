"""Matches that need no score: a message that is a stored question, and a bare keyword of several titles."""

from collections.abc import Collection
from dataclasses import replace

from jawab.answering.message import Message
from jawab.core.reply import Candidate
from jawab.nlp.terms import list_terms

EXACT_MATCH_CONFIDENCE = 0.99
MAX_KEYWORD_COUNT = 2
MIN_KEYWORD_CONFIDENCE = 0.3
KEYWORD_CONFIDENCE_RANGE = 0.3
"""The items that contain a keyword get confidences from `MIN_KEYWORD_CONFIDENCE` up to that plus this, in order."""


def apply_exact_matches(candidates: dict[int, Candidate], exact_items: Collection[int]) -> list[Candidate]:
    """Divide `EXACT_MATCH_CONFIDENCE` among `exact_items`, which are keys of `candidates`."""
    return [
        replace(
            candidate,
            confidence=(1 - EXACT_MATCH_CONFIDENCE) * candidate.confidence
            + EXACT_MATCH_CONFIDENCE * (item in exact_items) / len(exact_items),
            stage="exact" if item in exact_items else candidate.stage,
        )
        for item, candidate in candidates.items()
    ]


def is_keyword_message(message: Message) -> bool:
    return 0 < len(message.folded_text.split()) <= MAX_KEYWORD_COUNT


def apply_keyword_matches(candidates: list[Candidate], texts: list[str], message: Message) -> list[Candidate]:
    """Make suggestions of the `candidates` whose `texts` contain the words of `message`.

    If only one text does, its candidate keeps a higher confidence.
    """
    keyword_terms = [{term for term in list_terms(word) if "*" not in term} for word in message.normalized_text.split()]
    is_match = [not any(map(set(list_terms(text)).isdisjoint, filter(None, keyword_terms))) for text in texts]

    def apply_match(candidate: Candidate) -> Candidate:
        confidence = MIN_KEYWORD_CONFIDENCE + KEYWORD_CONFIDENCE_RANGE * candidate.confidence
        if sum(is_match) == 1 and candidate.confidence > confidence:
            return candidate
        return replace(candidate, confidence=confidence, stage="keyword")

    return [
        apply_match(candidate) if has_keyword else candidate
        for candidate, has_keyword in zip(candidates, is_match, strict=True)
    ]
