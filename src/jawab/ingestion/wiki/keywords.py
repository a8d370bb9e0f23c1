"""Keyword lists from languages/*/pages.yml. All languages apply to every page, since editors copy between wikis."""

from functools import cache, lru_cache

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.nlp import normalization

MAX_GENDER_SCAN_WORDS = 30

fold_cached = lru_cache(maxsize=50_000)(normalization.fold_text)
"""Cached because labels and template names recur across pages."""


@cache
def get_keywords(list_name: str) -> frozenset[str]:
    return frozenset(fold_cached(text) for code in LANGUAGES for text in load_language_file(code, "pages")[list_name])


def is_article_title(title: str) -> bool:
    """Return False if `title` refers to a file, a category, a section or another wiki."""
    prefix, colon, _ = title.partition(":")
    is_interwiki = prefix.isascii() and prefix.islower()
    return (
        bool(title.strip())
        and "#" not in title
        and not (colon and (is_interwiki or fold_cached(prefix) in get_keywords("namespaces")))
    )


def detect_gender(lead_text: str) -> str | None:
    """Return "m" or "f" for the first gendered keyword at the start of `lead_text`, or None."""
    for word in normalization.split_folded_words(lead_text[: 10 * MAX_GENDER_SCAN_WORDS])[:MAX_GENDER_SCAN_WORDS]:
        for name in ("masculine", "feminine"):
            if word in get_keywords(name):
                return name[0]
    return None
