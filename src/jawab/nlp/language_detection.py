"""Detection of a message's language among the supported ones."""

import re
from functools import cache

import lingua

from jawab.core.languages import LANGUAGES, SCRIPT_PATTERNS
from jawab.nlp.normalization import normalize_text, split_folded_words

MAX_AMBIGUOUS_MESSAGE_WORDS = 2
"""Within a script, a message of at most this many words changes the language only if it has an indicator letter."""
MAX_PRODUCT_NAME_WORDS = 4
"""A message of at most this many words, with no indicator word or letter, is treated as a possible product name."""
MIN_DETECTOR_CONFIDENCE = 0.75
LATIN_WORD_COUNT_DIVISOR = 3
"""Latin-script words are down-weighted, since product names use that script in every language."""

_LATIN_LETTERS = "a-z"
_URL_OR_EMAIL_PATTERN = re.compile(r"://|@|www\.")


def detect_language(text: str, *, previous: str | None = None, default: str = "en") -> str:
    """Return the language code of `text`. If it is ambiguous, return the conversation's `previous`, or `default`."""
    prose = " ".join(token for token in normalize_text(text).split() if not _URL_OR_EMAIL_PATTERN.search(token))
    alphabetic_words = [word for word in split_folded_words(prose) if word.isalpha()]
    script_scores = {
        letters: sum(bool(pattern.match(word)) for word in alphabetic_words)
        / (LATIN_WORD_COUNT_DIVISOR if letters == _LATIN_LETTERS else 1)
        for letters, pattern in SCRIPT_PATTERNS.items()
    }
    script = max(script_scores, key=lambda letters: (script_scores[letters], letters != _LATIN_LETTERS))
    codes = tuple(code for code, language in LANGUAGES.items() if language.script_letters == script)
    if not script_scores[script]:
        return previous or default
    if len(codes) == 1:
        return codes[0]
    # Capitalized words are excluded, since a proper name keeps its accents in any language.
    lowercase_word_characters = set(normalize_text(" ".join(filter(str.islower, text.split()))))
    codes_by_letter = [
        code for code in codes if lowercase_word_characters.intersection(LANGUAGES[code].indicator_letters)
    ]
    if previous and not codes_by_letter and len(alphabetic_words) <= MAX_AMBIGUOUS_MESSAGE_WORDS:
        return previous
    indicated_codes = [
        code
        for code in codes
        if code in codes_by_letter or LANGUAGES[code].indicator_words.intersection(alphabetic_words)
    ]
    if len(indicated_codes) == 1:
        return indicated_codes[0]
    if previous and not indicated_codes and len(alphabetic_words) <= MAX_PRODUCT_NAME_WORDS:
        return previous
    prediction = _build_detector(codes).compute_language_confidence_values(prose)[0]
    if prediction.value < MIN_DETECTOR_CONFIDENCE and (previous or default in codes):
        return previous or default
    return prediction.language.iso_code_639_1.name.lower()


@cache
def _build_detector(codes: tuple[str, ...]) -> lingua.LanguageDetector:
    return lingua.LanguageDetectorBuilder.from_iso_codes_639_1(*map(lingua.IsoCode639_1.from_str, codes)).build()
