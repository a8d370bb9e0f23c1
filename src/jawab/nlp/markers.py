"""Lookup of the phrases in languages/*/markers.yml."""

import re
from functools import cache

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.nlp.normalization import fold_text


@cache
def get_markers(*kinds: str) -> frozenset[str]:
    """Return the folded phrases of `kinds`, in all languages."""
    marker_files = [load_language_file(code, "markers") for code in LANGUAGES]
    return frozenset(
        fold_text(phrase) for marker_file in marker_files for kind in kinds for phrase in marker_file[kind]
    )


@cache
def compile_markers(*kinds: str) -> re.Pattern[str]:
    """Return a pattern that matches a phrase of `kinds` as whole words of a folded text, the longest first."""
    phrases = sorted(get_markers(*kinds), key=lambda phrase: (-len(phrase), phrase))
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")
