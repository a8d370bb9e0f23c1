"""Two canonical forms of user input, normalized and folded. Both are for comparison only, never for display.

The rules of every language apply to every text. They affect different scripts, so a mixed-language message, or one
whose language was misdetected, still has the same form as the indexed text.
"""

import re
import unicodedata
from functools import cache

from jawab.core.languages import LANGUAGES

_IGNORED_CHARACTERS = frozenset("".join(language.ignored_characters for language in LANGUAGES.values()))
_LETTER_VARIANTS = {
    variant: letter for language in LANGUAGES.values() for variant, letter in language.letter_variants.items()
}


def normalize_text(text: str) -> str:
    """Lowercase `text`, convert digits and whitespace to ASCII, and remove invisible characters.

    Accents and punctuation are preserved, since the result is the encoders' input.
    """
    visible_text = "".join(map(_normalize_character, unicodedata.normalize("NFKC", text).lower()))
    return " ".join(unicodedata.normalize("NFC", visible_text).split())


def fold_text(text: str) -> str:
    """Normalize `text`, remove its accents and punctuation, and merge letter variants."""
    return " ".join(split_folded_words(text))


def build_exact_match_key(text: str) -> str:
    """Return the folded `text` with its significant symbols appended, so that "Plan S+" differs from "Plan S"."""
    if not (folded_text := fold_text(text)):
        return normalize_text(text)
    return folded_text + "".join(re.findall("[+#*%$€£₽<>=]", normalize_text(text)))


def contains_phrase(folded_text: str, phrase: str) -> bool:
    """Return whether `phrase` occurs in `folded_text` as whole words."""
    return f" {phrase} " in f" {folded_text} "


def split_folded_words(text: str) -> list[str]:
    return "".join(map(_fold_character, normalize_text(text))).split()


def split_unfolded_words(normalized_text: str) -> list[str]:
    """Return the words of `normalized_text` with their spelling intact, aligned with those of `split_folded_words`."""
    characters = (
        " " if _fold_character(character) == " " else character
        for character in normalized_text
        if _fold_character(character)
    )
    return re.findall(r"\S+", "".join(characters))


@cache
def _normalize_character(character: str) -> str:
    if character.isspace():
        return " "
    category = unicodedata.category(character)
    if character in _IGNORED_CHARACTERS or category in ("Cc", "Cf", "Cs") or "\ufe00" <= character <= "\ufe0f":
        return ""
    return str(unicodedata.digit(character)) if category == "Nd" else character


@cache
def _fold_character(character: str) -> str:
    if unicodedata.category(character).startswith("M"):
        return ""
    if not character.isalnum():
        return " "
    base_letter = "".join(component for component in unicodedata.normalize("NFD", character) if component.isalnum())
    return _LETTER_VARIANTS.get(base_letter, base_letter)
