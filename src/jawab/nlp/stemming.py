"""A regex stemmer that removes articles and case suffixes, and lookup of the built-in relations by stemmed label."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.nlp.normalization import split_folded_words

_ARTICLES = [language.definite_article for language in LANGUAGES.values() if language.definite_article]
_CASE_SUFFIXES = [suffix for language in LANGUAGES.values() for suffix in language.case_suffixes]
_ARTICLE_PATTERN = re.compile(f"^(?:{'|'.join(_ARTICLES)})(?=..)")
_CASE_SUFFIX_PATTERN = re.compile(f"(?<=..)(?:{'|'.join(_CASE_SUFFIXES)}){{1,3}}$")


@lru_cache(maxsize=100_000)
def stem_word(folded_word: str) -> str:
    return _CASE_SUFFIX_PATTERN.sub("", _ARTICLE_PATTERN.sub("", folded_word))


@lru_cache(maxsize=100_000)
def stem_text(text: str) -> tuple[str, ...]:
    """Return the stem of each folded word of `text`."""
    return tuple(map(stem_word, split_folded_words(text)))


def find_relations_for_label(label: str) -> list[str]:
    """Return the relations whose questions a predicate with `label` answers: those listing it in `labels` or `kin`."""
    return _build_relation_index("labels", "kin").get(stem_text(label), [])


def find_unambiguous_relation(label: str) -> str | None:
    """Return the relation that lists `label` in `labels`, or None if there is none or another relation lists it too."""
    relation_names = _build_relation_index("labels").get(stem_text(label), [])
    return relation_names[0] if len(relation_names) == 1 and relation_names == find_relations_for_label(label) else None


@cache
def _build_relation_index(*label_keys: str) -> dict[tuple[str, ...], list[str]]:
    """Map each stemmed label under `label_keys`, in any language's relations.yml, to the sorted relation names."""
    names_by_label = defaultdict(set)
    for code in LANGUAGES:
        for name, relation in load_language_file(code, "relations").items():
            for label in (label for key in label_keys for label in relation.get(key, ())):
                names_by_label[stem_text(label)].add(name)
    return {label_stems: sorted(names) for label_stems, names in names_by_label.items()}
