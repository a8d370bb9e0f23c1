"""Merge the spellings of a label into one predicate."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

from jawab.ingestion.wiki.page import FactRow
from jawab.nlp.normalization import fold_text
from jawab.nlp.stemming import find_unambiguous_relation, stem_text

MAX_COOCCURRENCE_FRACTION = 0.1
"""Labels that share a page more often than this remain separate predicates, even with the same Wikidata property."""


@lru_cache(maxsize=100_000)
def build_label_key(label: str) -> str:
    """Return a key that ignores articles, accents and case, and is equal for all names of a built-in relation."""
    return find_unambiguous_relation(label) or " ".join(stem_text(label))


class LabelMerger:
    """Counts the labels of all pages, then groups them into named predicates."""

    def __init__(self) -> None:
        self._label_counts: Counter[tuple[str, str | None]] = Counter()
        self._property_counts: dict[str, Counter[str | None]] = defaultdict(Counter)

    def add_rows(self, rows: Sequence[FactRow], language: str | None) -> None:
        self._label_counts.update((row.label, language) for row in rows)
        declared_properties = {
            (build_label_key(row.label), row.wikidata_property) for row in rows if row.wikidata_property
        }
        label_counts = Counter(property_id for _, property_id in declared_properties)
        for key, property_id in declared_properties:
            self._property_counts[key][property_id if label_counts[property_id] == 1 else None] += 1

    def group_labels(self) -> dict[str, list[tuple[str, str | None]]]:
        """Map each predicate name to its (label, language) pairs, most frequent first."""
        groups: dict[str, list[tuple[str, str | None]]] = defaultdict(list)
        for (label, language), _ in self._label_counts.most_common():
            groups[self._get_wikidata_property(build_label_key(label)) or build_label_key(label)].append(
                (label, language)
            )
        labels_by_predicate: dict[str, list[tuple[str, str | None]]] = defaultdict(list)
        for labels in groups.values():
            relation = next(filter(None, (find_unambiguous_relation(label) for label, _ in labels)), None)
            for label, language in labels:
                labels_by_predicate[
                    find_unambiguous_relation(label) or relation or fold_text(labels[0][0]).replace(" ", "_")
                ].append((label, language))
        return labels_by_predicate

    def _get_wikidata_property(self, key: str) -> str | None:
        votes = self._property_counts.get(key, Counter())
        return next(
            (name for name, count in votes.most_common(1) if count >= (1 - MAX_COOCCURRENCE_FRACTION) * votes.total()),
            None,
        )
