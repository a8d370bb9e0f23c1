"""Statistics, queries and exports for the `jawab kb` commands."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from pyoxigraph import DefaultGraph, QueryBoolean, QueryResultsFormat, QueryTriples, RdfFormat, parse_query_results

from jawab.answering.facts.kb import vocabulary as terms
from jawab.answering.facts.kb.remote import RemoteTripleStore
from jawab.answering.facts.kb.store import FactStore
from jawab.answering.facts.kb.triples import LocalTripleStore
from jawab.core.errors import JawabError
from jawab.core.files import read_json, write_atomically
from jawab.ingestion.wiki.dumps import OPENER_BY_SUFFIX, get_format_suffix
from jawab.training.kb.build import RDF_FORMATS

MAX_LISTED_PREDICATES = 20


def format_statistics(directories: dict[str, Path]) -> Iterator[str]:
    store = FactStore.load(directories)
    source_statistics = (
        read_json(directories["store"] / "pages.json")
        if "store" in directories
        else {"endpoint": store.schema.endpoint}
    )
    yield from (f"{name}: {value}" for name, value in (store.schema.counts | source_statistics).items())
    for iri, fact_count in store.index.list_most_frequent_predicates(MAX_LISTED_PREDICATES):
        labels = (predicate := store.index.get_predicate(iri)) and dict.fromkeys(text for text, _ in predicate.labels)
        name = iri.replace(terms.PREDICATE_NAMESPACE, "p:") if iri.startswith(terms.PREDICATE_NAMESPACE) else f"<{iri}>"
        yield f"{fact_count:>10}  {name}  {' | '.join(list(labels or ())[:4])}"


def run_query(store: FactStore, sparql: str, output: IO[bytes], *, as_json: bool) -> None:
    if isinstance(store.triples, RemoteTripleStore):
        prefixes = "".join(
            f"PREFIX {name}: <{iri}>\n" for name, iri in terms.PREFIXES.items() if f" {name}: <" not in sparql
        )
        body = store.triples.query_with_retries(prefixes + sparql)
        if not body.lstrip().startswith(b"{") or "head" not in json.loads(body):  # an RDF graph in the server's format
            output.write(body)
            return
        result = parse_query_results(body, QueryResultsFormat.JSON)
    else:
        try:
            result = _require_local_store(store).store.query(sparql, prefixes=terms.PREFIXES)  # type: ignore[assignment]
        except SyntaxError as error:
            cause = str(error).partition(", expected")[0][:200]
            raise JawabError(f"Not a SPARQL query: {cause}. Use SELECT, ASK, CONSTRUCT or DESCRIBE.") from None
        except RuntimeError as error:
            raise JawabError(f"The SPARQL query failed: {error}.") from None
    if isinstance(result, QueryTriples):
        result.serialize(output, RdfFormat.N_TRIPLES)
    else:
        result.serialize(output, QueryResultsFormat.JSON if as_json else QueryResultsFormat.TSV)
        if as_json or isinstance(result, QueryBoolean):
            output.write(b"\n")


def export_store(store: FactStore, path: Path) -> None:
    triples = _require_local_store(store).store
    if get_format_suffix(path) not in RDF_FORMATS:
        raise JawabError(
            f"{path}: unsupported suffix. Use {' or '.join(RDF_FORMATS)}, optionally followed by .gz, .bz2 or .xz."
        )
    with (
        write_atomically(path) as temporary_path,
        OPENER_BY_SUFFIX.get(path.suffix.lower(), open)(temporary_path, "wb") as file,
    ):
        triples.dump(file, RDF_FORMATS[get_format_suffix(path)], from_graph=DefaultGraph(), prefixes=terms.PREFIXES)


def _require_local_store(store: FactStore) -> LocalTripleStore:
    if not isinstance(store.triples, LocalTripleStore):
        raise JawabError(f"Cannot export from sparql_endpoint={store.schema.endpoint}. Use that server's export tool.")
    return store.triples
