"""Lookup keys for entity names and partial names."""

import re
from collections.abc import Iterator
from functools import lru_cache

from jawab.core.languages import LANGUAGES
from jawab.ingestion.wiki.marked_text import strip_disambiguation
from jawab.nlp.normalization import split_folded_words
from jawab.nlp.stemming import stem_word

MAX_NAME_WORDS = 10
MAX_PARTIAL_NAME_COVERAGE = 0.9
"""The maximum coverage of a partial name. The coverage of a full name is greater."""

_HOMOPHONE_TABLE = str.maketrans(
    {old: new for language in LANGUAGES.values() for old, new in language.phonetic_equivalents.items()}
)
_WEAK_LETTER_TABLE = str.maketrans(
    "", "", "".join(language.phonetic_ignored_letters for language in LANGUAGES.values())
)
_COMPOUND_ARTICLE = re.compile(
    "|".join(
        f"(?<=^{word}){language.definite_article}"
        for language in LANGUAGES.values()
        for word in language.compound_name_prefixes
    )
)
_REPEATED_LETTER = re.compile(r"(\D)(?=\1)")


def build_lookup_keys(name: tuple[str, ...]) -> tuple[str, str]:
    """Return a strict key, and a loose key that most transliterations of `name` share. Both ignore spaces."""
    letters, _, consonants = compute_phonetic_forms(name)
    return letters, f"~{consonants}"


@lru_cache(maxsize=20_000)
def compute_phonetic_forms(name: tuple[str, ...]) -> tuple[str, str, str]:
    """Return the letters of the stems of `name`, those with homophones merged, and the consonants of the latter."""
    letters, phonetic_letters, consonants = map("".join, zip(*map(_compute_word_phonetic_forms, name), strict=True))
    return letters, phonetic_letters, _REPEATED_LETTER.sub("", consonants)


@lru_cache(maxsize=100_000)
def _compute_word_phonetic_forms(word: str) -> tuple[str, str, str]:
    letters = _COMPOUND_ARTICLE.sub("", stem_word(word))
    return (
        letters,
        letters.translate(_HOMOPHONE_TABLE),
        letters.translate(_HOMOPHONE_TABLE).translate(_WEAK_LETTER_TABLE),
    )


def generate_name_variants(name: str, *, include_partial: bool) -> Iterator[tuple[tuple[str, ...], float, str]]:
    """Yield the words, the coverage and, for a partial name, the full name of each variant of `name`.

    The partial names are the prefixes and suffixes (such as a surname), the first and last words, the middle words, and
    the name with its first word moved to the end.
    """
    full_name = tuple(split_folded_words(name))
    base_name = tuple(split_folded_words(strip_disambiguation(name))) if "(" in name else full_name
    if include_partial and 1 < len(base_name) <= MAX_NAME_WORDS:
        parts = [base_name[split_index:] for split_index in range(1, len(base_name))] + [
            base_name[:split_index] for split_index in range(1, len(base_name))
        ]
        for part in dict.fromkeys(
            [*parts, (base_name[0], base_name[-1]), base_name[1:] + base_name[:1], base_name[1:-1]]
        ):
            if len("".join(part)) > 2 and part != base_name:
                yield part, MAX_PARTIAL_NAME_COVERAGE * len(part) / len(base_name), " ".join(base_name)
    yield from ((part, coverage, "") for part, coverage in {base_name: 0.97, full_name: 1.0}.items() if part)
