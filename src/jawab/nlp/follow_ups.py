"""Heuristics that detect a follow-up, a message such as "and on Android?" that depends on the previous one."""

import re
from functools import cache

from jawab.core.languages import LANGUAGES
from jawab.nlp.normalization import fold_text

MAX_FOLLOW_UP_WORDS = 8
MAX_ELLIPTICAL_QUESTION_WORDS = 4
"""A question of at most this many words, such as "how much is delivery?", may have omitted its subject."""


def is_possible_follow_up(folded_text: str, language_code: str) -> bool:
    """Return whether `folded_text` is short and starts with a connective, is elliptical or has an anaphoric pronoun."""
    word_count = len(folded_text.split())
    language = LANGUAGES[language_code]
    starts_with_connective = word_count <= MAX_FOLLOW_UP_WORDS and _compile_phrases(language.connectives).match(
        folded_text
    )
    is_elliptical = word_count <= MAX_ELLIPTICAL_QUESTION_WORDS and _compile_phrases(language.question_words).search(
        folded_text
    )
    return bool(starts_with_connective or is_elliptical or has_anaphoric_pronoun(folded_text, language_code))


def has_anaphoric_pronoun(folded_text: str, language_code: str) -> bool:
    """Return whether `folded_text` is short and has a pronoun, so that its topic is unknown whatever it matches."""
    pronoun_pattern = _compile_phrases(LANGUAGES[language_code].pronouns)
    return len(folded_text.split()) <= MAX_FOLLOW_UP_WORDS and bool(pronoun_pattern.search(folded_text))


def lacks_subject(folded_text: str, language_code: str) -> bool:
    """Return whether `folded_text` is so short that its pronoun must refer to an earlier message."""
    is_short = len(folded_text.split()) <= MAX_ELLIPTICAL_QUESTION_WORDS
    return is_short and has_anaphoric_pronoun(folded_text, language_code)


@cache
def _compile_phrases(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Match any of `phrases` as whole words of a folded text. A hyphen matches one or more word characters."""
    alternatives = "|".join(r"\w+".join(map(fold_text, phrase.split("-"))) for phrase in phrases)
    return re.compile(rf"\b({alternatives})\b")
