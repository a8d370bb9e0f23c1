"""The terms of BM25 search: word stems and stem prefixes."""

import re
import threading
import zlib
from functools import lru_cache

import numpy as np
import Stemmer

from jawab.core.languages import LANGUAGES, SCRIPT_PATTERNS
from jawab.nlp.normalization import fold_text, normalize_text, split_unfolded_words

PREFIX_LENGTH = 4

_stemmers = {code: Stemmer.Stemmer(code) for code in LANGUAGES}
_stemmer_lock = threading.Lock()


def list_terms(text: str) -> list[str]:
    return [term for word in split_unfolded_words(normalize_text(text)) for term in _list_word_terms(word)]


def hash_terms(text: str) -> np.ndarray:
    """Return a 32-bit hash of each term of `text`, so that an index needs no vocabulary."""
    return np.array([zlib.crc32(term.encode()) for term in list_terms(text)], np.uint32)


@lru_cache(maxsize=1 << 17)
def _list_word_terms(word: str) -> tuple[str, ...]:
    """Stem `word` in each language of its script, so that a misdetected language is harmless, and add a prefix."""
    codes = [
        code for code, language in LANGUAGES.items() if SCRIPT_PATTERNS[language.script_letters].match(fold_text(word))
    ]
    with _stemmer_lock:
        stems = sorted({fold_text(_stemmers[code].stemWord(word)) for code in codes} or {fold_text(word)})
    return (*stems, *([f"{stems[0][:PREFIX_LENGTH]}*"] if not re.search(r"\d", word) else stems))
