"""Build the index of names and predicates for a local or remote store, using SPARQL queries."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from jawab.answering.facts.kb import vocabulary as terms
from jawab.answering.facts.kb.index import INDEX_FILE_NAME, INDEX_SCHEMA_SQL
from jawab.answering.facts.kb.names import MAX_PARTIAL_NAME_COVERAGE, build_lookup_keys, generate_name_variants
from jawab.answering.facts.kb.schema import PredicateClass, PredicateLabels, StoreSchema, derive_name_from_iri
from jawab.answering.facts.kb.triples import TripleStore
from jawab.core.languages import LANGUAGES, SCRIPT_PATTERNS
from jawab.core.progress import console, format_counts, track_stage
from jawab.ingestion.wiki.values import is_date_label
from jawab.nlp.stemming import find_relations_for_label
from jawab.training.kb.label_merging import build_label_key

MAX_MATCHES_PER_KEY = 25
MAX_LABELS_PER_PREDICATE = 12
MAX_PREDICATE_CLASSES = 5000
COMMON_PREDICATE_CLASS_COUNT = 200
"""This many of the most frequent classes are trained on, in addition to those labeled as a built-in relation."""
ALIAS_COVERAGE_FACTOR = 0.97
VALUE_TYPE_SAMPLE_SIZE = 20


class ResourceName(NamedTuple):
    is_alias: bool
    text: str
    language: str | None


def build_index(triples: TripleStore, output_directory: Path, *, endpoint: str | None) -> None:
    with (
        track_stage("Facts: indexing"),
        closing(sqlite3.connect(output_directory / INDEX_FILE_NAME)) as connection,
        connection,
    ):
        connection.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000; {INDEX_SCHEMA_SQL}")
        triple_counts = _count_triples_by(triples, "p", "?s ?p ?o")
        names = _load_names(triples)
        fact_counts = Counter(
            {iri: count for iri, count in triple_counts.items() if iri not in terms.METADATA_PREDICATES}
        )
        predicate_classes = _write_predicates(connection, triples, fact_counts, names)

        link_counts = _count_triples_by(triples, "s", "?s ?p ?o")
        for predicate in triple_counts.keys() & terms.METADATA_PREDICATES:
            link_counts.subtract(_count_triples_by(triples, "s", f"?s <{predicate}> ?o"))
        subject_count = sum(count > 0 for count in link_counts.values())
        link_counts.update(
            _count_triples_by(
                triples, "o", f"?s ?p ?o FILTER(isIRI(?o) && ?p != <{terms.PAGE}> && ?p != <{terms.SOURCE}>)"
            )
        )
        scripts = _write_names(
            connection, {iri: count for iri, count in link_counts.items() if iri not in fact_counts}, names
        )

    languages = [code for code, language in LANGUAGES.items() if language.script_letters in scripts]
    counts = {"facts": fact_counts.total(), "subjects": subject_count, "predicates": len(fact_counts)}
    StoreSchema(predicate_classes, languages, counts, endpoint).save(output_directory)
    if fact_counts:
        console.print(format_counts(counts))


def _count_triples_by(triples: TripleStore, variable: str, pattern: str) -> Counter[str]:
    query = f"SELECT ?{variable} (COUNT(*) AS ?n) {{ {pattern} }} GROUP BY ?{variable} HAVING(isIRI(?{variable}))"
    return Counter({iri: int(count) for iri, count in triples.scan_rows([variable, "n"], query)})


def _load_names(triples: TripleStore) -> dict[str, list[ResourceName]]:
    names: dict[str, list[ResourceName]] = defaultdict(list)
    for predicate in (*terms.NAME_PREDICATES, *terms.ALIAS_PREDICATES):
        query = f"SELECT ?s ?o (LANG(?o) AS ?tag) {{ ?s <{predicate}> ?o FILTER(isIRI(?s) && isLiteral(?o)) }}"
        for iri, text, tag in triples.scan_rows(["s", "o", "tag"], query):
            language = tag.partition("-")[0] or None
            if language is None or language in LANGUAGES:
                names[iri].append(ResourceName(predicate in terms.ALIAS_PREDICATES, text, language))
    return names


def _get_names(iri: str, names: dict[str, list[ResourceName]]) -> list[ResourceName]:
    derived_names = (ResourceName(False, text, None) for text in map(derive_name_from_iri, [iri]) if text)
    return sorted(names.get(iri, ()), key=lambda name: name[:2]) or list(derived_names)


def _write_predicates(
    connection: sqlite3.Connection,
    triples: TripleStore,
    fact_counts: Counter[str],
    names: dict[str, list[ResourceName]],
) -> list[PredicateClass]:
    contexts, sources = (
        {row[0]: row[1] for row in triples.scan_rows(["s", "o"], f"SELECT ?s ?o {{ ?s <{predicate}> ?o }}")}
        for predicate in (terms.CONTEXT, terms.SOURCE)
    )
    labels: dict[str, PredicateLabels] = {}
    for iri in sorted(fact_counts, key=lambda iri: (iri in contexts, -fact_counts[iri], iri)):
        # Wikidata's dumps label a property's entity, not the predicate that states it.
        if predicate_names := _get_names(iri, names) or _get_names(iri.replace("/prop/direct/", "/entity/"), names):
            labels[iri] = [(text, language) for _, text, language in predicate_names[:MAX_LABELS_PER_PREDICATE]]

    # A predicate class is identified by the first predicate with its label key.
    first_iri_by_key: dict[str, str] = {}
    class_iris: dict[str, str] = {}
    class_fact_counts: Counter[str] = Counter()
    for iri, predicate_labels in labels.items():
        first_iri, *_ = [first_iri_by_key.setdefault(build_label_key(text), iri) for text, _ in predicate_labels]
        class_iris[iri] = first_iri if iri in contexts else iri
        class_fact_counts[class_iris[iri]] += fact_counts[iri]
    ranks = {iri: rank for rank, (iri, _) in enumerate(class_fact_counts.most_common(MAX_PREDICATE_CLASSES))}
    # The indices do not depend on fact counts, so that one added fact does not retrain the network.
    class_indices = {iri: index for index, iri in enumerate(sorted(ranks))}
    rows = (
        (
            iri,
            json.dumps(predicate_labels),
            class_indices.get(class_iris[iri]),
            contexts.get(iri),
            sources.get(iri),
            fact_counts[iri],
        )
        for iri, predicate_labels in labels.items()
    )
    connection.executemany("INSERT INTO predicates VALUES (?, ?, ?, ?, ?, ?)", rows)
    return [
        PredicateClass(
            labels[iri],
            "date" if is_date_label(labels[iri][0][0]) else _infer_value_type(triples, iri),
            common=ranks[iri] < COMMON_PREDICATE_CLASS_COUNT
            or any(find_relations_for_label(text) for text, _ in labels[iri]),
        )
        for iri in class_indices
    ]


def _infer_value_type(triples: TripleStore, predicate: str) -> str:
    datatype = 'IF(isLiteral(?o), COALESCE(STR(DATATYPE(?o)), ""), "")'
    query = f"SELECT ?o ({datatype} AS ?type) {{ ?s <{predicate}> ?o }} LIMIT {VALUE_TYPE_SAMPLE_SIZE}"
    type_counts = Counter(
        "date" if datatype in terms.DATE_DATATYPES else "number" if datatype and re.match(r"[-+−]?\d", text) else "any"
        for text, datatype in triples.scan_rows(["o", "type"], query)
    )
    return max(sorted(type_counts), key=type_counts.__getitem__, default="any")


def _write_names(
    connection: sqlite3.Connection, link_counts: dict[str, int], names: dict[str, list[ResourceName]]
) -> set[str]:
    """Fill the `entities` and `names` tables, and return the scripts that occur in the names."""
    scripts: set[str] = set()
    entities = sorted(link_counts)

    def generate_rows() -> Iterator[tuple[str, int, str, float, str, int]]:
        for entity_id, iri in enumerate(entities):
            best_variants: dict[tuple[str, ...], tuple[float, str]] = {}
            for name in _get_names(iri, names):
                scripts.update(
                    script
                    for script in SCRIPT_PATTERNS.keys() - scripts
                    if SCRIPT_PATTERNS[script].search(name.text.lower())
                )
                for variant, coverage, full_name in generate_name_variants(
                    name.text, include_partial=link_counts[iri] > 0
                ):
                    best_variants[variant] = max(
                        best_variants.get(variant, (0.0, "")),
                        (coverage * (ALIAS_COVERAGE_FACTOR if name.is_alias else 1), full_name),
                    )
            for variant, (coverage, full_name) in best_variants.items():
                yield from (
                    (key, entity_id, " ".join(variant), coverage, full_name, link_counts[iri])
                    for key in build_lookup_keys(variant)
                )

    connection.executemany("INSERT INTO entities VALUES (?, ?)", enumerate(entities))
    connection.execute("CREATE INDEX by_iri ON entities (iri)")
    connection.execute("CREATE TEMP TABLE all_names (key, entity, spelling, share, name, links)")
    connection.executemany("INSERT INTO all_names VALUES (?, ?, ?, ?, ?, ?)", generate_rows())
    connection.execute(
        f"""INSERT INTO names SELECT * FROM (
                SELECT key, row_number() OVER (
                    PARTITION BY key ORDER BY share > {MAX_PARTIAL_NAME_COVERAGE} DESC, links DESC
                ) AS rank,
                       entity, spelling, share, name, links FROM all_names
            ) WHERE rank <= {MAX_MATCHES_PER_KEY}"""
    )
    return scripts
