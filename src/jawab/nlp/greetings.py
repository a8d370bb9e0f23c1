"""Removal of greetings and closings, which add no information and move a question's vector away from its entry."""

import re
from functools import lru_cache

from jawab.core.languages import LANGUAGES
from jawab.nlp.normalization import fold_text

_GREETINGS = {fold_text(text) for language in LANGUAGES.values() for text in language.greetings}
CLOSING_PHRASES = {fold_text(text) for language in LANGUAGES.values() for text in language.closings}
_ADDRESSEE_WORDS = {fold_text(text) for language in LANGUAGES.values() for text in language.addressee_words}
_MAX_PHRASE_WORDS = max(len(text.split()) for text in _GREETINGS | CLOSING_PHRASES)
_WORD_WITH_SEPARATOR_PATTERN = re.compile(r"[^\s,.!?;:،؛؟]+[\s,.!?;:،؛؟]*")


def strip_greeting_and_closing(normalized_text: str) -> str:
    """Remove leading greetings and trailing closings. Return `normalized_text` unchanged if it has no other content."""
    spans = [match.span() for match in _WORD_WITH_SEPARATOR_PATTERN.finditer(normalized_text)]
    words = [fold_text(normalized_text[start:end]) for start, end in spans]
    start_index, end_index = 0, len(words)
    while word_count := _count_phrase_words(words[start_index : start_index + _MAX_PHRASE_WORDS], _GREETINGS):
        start_index += word_count
    while word_count := _count_phrase_words(
        words[max(start_index, end_index - _MAX_PHRASE_WORDS) : end_index], CLOSING_PHRASES, at_end=True
    ):
        end_index -= word_count
    remaining_words = words[start_index:end_index]
    if len(remaining_words) == len(words) or not any(remaining_words) or " ".join(remaining_words) in _ADDRESSEE_WORDS:
        return normalized_text
    return normalized_text[spans[start_index][0] : spans[end_index - 1][1]].rstrip(" ,،")


@lru_cache(maxsize=8192)
def build_message_key(text: str) -> str:
    """Return a key that is equal for messages that differ only in greetings, closings and what `fold_text` removes."""
    return fold_text(strip_greeting_and_closing(text))


def _count_phrase_words(words: list[str], phrases: set[str], *, at_end: bool = False) -> int:
    """Return the length of the longest prefix of `words` that is in `phrases`, or 0. With `at_end`, test suffixes."""
    for word_count in range(len(words), 0, -1):
        if " ".join(words[-word_count:] if at_end else words[:word_count]) in phrases:
            return word_count
    return 0
