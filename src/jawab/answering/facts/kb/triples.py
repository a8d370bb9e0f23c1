"""The triple store protocol, and its local implementation: an rdflib graph over an Oxigraph database."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

import pyoxigraph
import rdflib
from oxrdflib import OxigraphStore
from rdflib import Graph, URIRef
from rdflib.graph import DATASET_DEFAULT_GRAPH_ID
from rdflib.term import Node

from jawab.core.errors import JawabError

# rdflib logs a traceback for each date that Python cannot represent, such as a year BCE. Literals are read verbatim.
logging.getLogger("rdflib.term").setLevel(logging.ERROR)
rdflib.NORMALIZE_LITERALS = False

type RdfTriple = tuple[Node, str, Node]


class EndpointUnavailableError(JawabError):
    """The SPARQL endpoint failed a request, or is in its backoff period after an earlier failure."""


class TripleStore(Protocol):
    """Subjects and predicates come from the store's own index, so the text of a message never reaches a query."""

    def get_predicate_iris(self, subject: str) -> set[str]: ...

    def find_triples(self, subjects: Sequence[Node], predicates: Sequence[str]) -> list[RdfTriple]: ...

    def scan_rows(self, variables: Sequence[str], query: str) -> Iterable[Sequence[str]]:
        """Return the values of `variables`, as strings, for every row of the SELECT `query`."""


class LocalTripleStore:
    """The methods used for answering return collections: Oxigraph aborts the process if an iterator changes threads."""

    def __init__(self, directory: Path) -> None:
        self.store = pyoxigraph.Store.read_only(str(directory / "triples"))
        self.graph = Graph(OxigraphStore(store=self.store), identifier=DATASET_DEFAULT_GRAPH_ID, bind_namespaces="none")

    def get_predicate_iris(self, subject: str) -> set[str]:
        quads = self.store.quads_for_pattern(pyoxigraph.NamedNode(subject), None, None, pyoxigraph.DefaultGraph())
        return {quad.predicate.value for quad in quads}

    def find_triples(self, subjects: Sequence[Node], predicates: Sequence[str]) -> list[RdfTriple]:
        return [(s, p, o) for s in subjects for p in predicates for o in self.graph.objects(s, URIRef(p))]

    def scan_rows(self, variables: Sequence[str], query: str) -> Iterator[list[str]]:
        for solution in self.store.query(query):  # type: ignore[union-attr]
            yield [solution[name].value for name in variables]
