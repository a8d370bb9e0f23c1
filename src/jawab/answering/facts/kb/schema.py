"""Predicate metadata, as stored in the index and in `schema.json`."""

import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from jawab.core.files import read_json, write_json

type PredicateLabels = list[tuple[str, str | None]]
"""Pairs of label text and language code, with the primary labels first."""


@dataclass(frozen=True)
class PredicateClass:
    """The class by which the fact network identifies a predicate. Table columns with the same header share a class."""

    labels: PredicateLabels
    value_type: str
    """"date", "number" or "any"."""
    common: bool
    """Whether the class is frequent enough to be included in training."""


@dataclass(frozen=True)
class Predicate:
    iri: str
    labels: PredicateLabels
    class_index: int | None
    """An index into `StoreSchema.predicate_classes`.

    None for the rarest predicates, which are matched by label only.
    """
    context: str | None = None
    source: str | None = None

    def get_label(self, language: str) -> str:
        label = min(self.labels, key=lambda label: rank_language_tag(label[1], language))[0]
        return f"{label} ({self.context})" if self.context else label


@dataclass(frozen=True)
class StoreSchema:
    predicate_classes: list[PredicateClass]
    languages: list[str]
    """The codes of the languages whose scripts occur in entity names."""
    counts: dict[str, int]
    endpoint: str | None

    def save(self, directory: Path) -> None:
        stored = {
            "senses": [asdict(predicate_class) for predicate_class in self.predicate_classes],
            "languages": self.languages,
        }
        write_json(directory / "schema.json", stored | {"counts": self.counts, "endpoint": self.endpoint})

    @classmethod
    def load(cls, directory: Path) -> Self:
        stored = read_json(directory / "schema.json")
        predicate_classes = [PredicateClass(**fields) for fields in stored["senses"]]
        return cls(predicate_classes, stored["languages"], stored["counts"], stored["endpoint"])


def rank_language_tag(tag: str | None, language: str) -> int:
    """Return the sort key of `tag`: `language` first, then no tag, then English, then all others."""
    order = [language, "", "en"]
    code = (tag or "").partition("-")[0]
    return order.index(code) if code in order else len(order)


def derive_name_from_iri(iri: str) -> str | None:
    """Return the words in the local name of `iri`, as in `.../birthPlace` or `.../New_York`.

    Return None for `.../Q42`.
    """
    local_name = unquote(re.split("[/#:]", iri.rstrip("/"))[-1])
    if re.fullmatch(r"\w?[\d_-]*", local_name):
        return None
    return (re.sub("(?<=[a-z])(?=[A-Z])", " ", local_name).lower() if local_name[0].islower() else local_name).replace(
        "_", " "
    )
