"""Recovering a message that was typed in the wrong keyboard layout, such as "ghbdtn" for "привет".

An encoder's tokenizer serves as the language model: it splits real words into few tokens, and mistyped ones into many.
"""

import re
from collections.abc import Iterator

from tokenizers import Tokenizer

from jawab.core.languages import LANGUAGES, SCRIPT_PATTERNS

SAMPLE_LENGTH = 100
MIN_TOKEN_COUNT = 5
"""A shorter message may be an abbreviation or a code."""
MAX_TOKEN_COUNT_RATIO = 0.67
"""The converted text must have at most this fraction of the typed text's tokens."""
MAX_TOKENS_PER_CHARACTER = 0.45


def correct_keyboard_layout(text: str, tokenizer: Tokenizer) -> str:
    """Return what the keys of `text` type in another layout, if that is far more like words. Otherwise return it."""

    def count_tokens(candidate: str) -> float:
        tokens = tokenizer.encode(candidate[:SAMPLE_LENGTH].lower(), add_special_tokens=False).tokens
        return float("inf") if "[UNK]" in tokens else len(tokens)

    typed_count = count_tokens(text)
    max_count = min(MAX_TOKEN_COUNT_RATIO * typed_count, MAX_TOKENS_PER_CHARACTER * len(text[:SAMPLE_LENGTH]))
    if not MIN_TOKEN_COUNT <= typed_count <= SAMPLE_LENGTH or re.search(r"://|\w@\w", text):
        return text
    count, converted_text = min(((count_tokens(other), other) for other in _convert_text(text)), default=(0, text))
    return converted_text if count <= max_count else text


def _convert_text(text: str) -> Iterator[str]:
    """Yield `text` in each layout that it may have been meant for. A text in two scripts was typed deliberately."""
    scripts = {letters for letters, pattern in SCRIPT_PATTERNS.items() if pattern.search(text.lower())}
    for language in LANGUAGES.values():
        layout = language.keyboard_layout
        if layout and scripts == {language.script_letters}:
            keys = {characters: key.lower() for key, characters in layout.items()}
            # One key types a ligature, but so may the keys of its two letters.
            ligatures = "".join(f"{re.escape(characters)}|" for characters in keys if len(characters) > 1)
            for pattern in {".", f"{ligatures}."}:
                yield "".join(keys.get(part, part) for part in re.findall(pattern, text.lower(), re.S))
        elif layout and scripts and text.isascii():
            yield "".join(layout.get(key) or layout.get(key.lower(), key) for key in text)
