"""Read facts from the triple store and format their subjects and values for a reply."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self, cast, get_args

from rdflib import Literal, URIRef
from rdflib.term import Node

from jawab.answering.facts.kb import vocabulary as terms
from jawab.answering.facts.kb.index import StoreIndex
from jawab.answering.facts.kb.schema import Predicate, StoreSchema, derive_name_from_iri, rank_language_tag
from jawab.answering.facts.kb.triples import LocalTripleStore, TripleStore
from jawab.answering.facts.kb.values import FormattedValue, format_literal, sort_values
from jawab.core.languages import LANGUAGES
from jawab.core.reply import Citation, CitationKind
from jawab.ingestion.wiki.page import PageKind

MAX_VALUES_PER_REPLY = 30
_PROVENANCE_PREDICATES = (terms.PAGE, terms.PAGE_KIND, terms.REVISION)


@dataclass(frozen=True, kw_only=True)
class Subject:
    name: str
    gender: str | None
    citation: Citation
    revision: int | None


def open_triple_store(store_directory: Path | None, endpoint: str | None) -> TripleStore:
    if endpoint is None and store_directory:
        return LocalTripleStore(store_directory)
    from jawab.answering.facts.kb.remote import RemoteTripleStore

    return RemoteTripleStore(str(endpoint))


@dataclass(frozen=True)
class FactStore:
    schema: StoreSchema
    index: StoreIndex
    triples: TripleStore

    @classmethod
    def load(cls, directories: dict[str, Path]) -> Self:
        schema = StoreSchema.load(directories["index"])
        return cls(
            schema, StoreIndex(directories["index"]), open_triple_store(directories.get("store"), schema.endpoint)
        )

    def get_predicates(self, subject: str) -> list[Predicate]:
        return list(filter(None, map(self.index.get_predicate, sorted(self.triples.get_predicate_iris(subject)))))

    def get_values(self, subject: str, predicates: Sequence[str], *, language: str) -> tuple[list[FormattedValue], int]:
        """Return up to `MAX_VALUES_PER_REPLY` formatted values and the number omitted.

        Of the literals with a language tag, only those in the best available match for `language` are included.
        """
        nodes = [node for _, _, node in self.triples.find_triples([URIRef(subject)], predicates)]
        if tagged_literals := [node for node in nodes if isinstance(node, Literal) and node.language]:
            preferred_language = _select_preferred_literal(tagged_literals, language).language
            nodes = [node for node in nodes if getattr(node, "language", None) in (None, preferred_language)]
        included_nodes = sorted(nodes, key=str)[:MAX_VALUES_PER_REPLY]
        names = self._get_names([node for node in included_nodes if not isinstance(node, Literal)], language)
        formatted_values = {_format_node(node, names.get(node), subject, language) for node in included_nodes}
        return sort_values({value for value in formatted_values if value.text}), len(nodes) - len(included_nodes)

    def get_subject(self, iri: str, *, language: str) -> Subject:
        objects_by_predicate: dict[str, list[Node]] = defaultdict(list)
        for _, predicate, node in self.triples.find_triples(
            [URIRef(iri)], [*_PROVENANCE_PREDICATES, terms.GENDER, *terms.SEX_PREDICATES]
        ):
            objects_by_predicate[predicate].append(node)
        name = self._get_names([URIRef(iri)], language).get(URIRef(iri)) or derive_name_from_iri(iri) or iri
        url = next(
            (str(page) for page in objects_by_predicate[terms.PAGE] if str(page).startswith(("https://", "http://"))),
            None,
        )
        kind = next(map(str, objects_by_predicate[terms.PAGE_KIND]), "store")
        sexes = (
            re.split("[/#]", str(node).lower())[-1]
            for predicate in terms.SEX_PREDICATES
            for node in objects_by_predicate[predicate]
        )
        genders = [
            *filter(None, map(terms.GENDER_BY_SEX_VALUE.get, sexes)),
            *(str(node) for node in objects_by_predicate[terms.GENDER] if getattr(node, "language", None) == language),
            *(
                gender
                for gender, pattern in LANGUAGES[language].name_gender_regexes.items()
                if re.search(pattern, name)
            ),
        ]
        return Subject(
            name=name,
            gender=next(iter(genders), None),
            citation=Citation(
                kind=cast(CitationKind, kind if kind in get_args(PageKind) else "store"), title=name, url=url
            ),
            revision=next(
                (int(str(node)) for node in objects_by_predicate[terms.REVISION] if str(node).isdecimal()), None
            ),
        )

    def _get_names(self, nodes: list[Node], language: str) -> dict[Node, str]:
        names: dict[Node, str] = {}
        for predicates in (terms.NAME_PREDICATES[:1], terms.NAME_PREDICATES[1:], terms.ALIAS_PREDICATES):
            labels = defaultdict(list)
            for node, _, label in self.triples.find_triples([node for node in nodes if node not in names], predicates):
                if isinstance(label, Literal):
                    labels[node].append(label)
            names |= {node: str(_select_preferred_literal(literals, language)) for node, literals in labels.items()}
        return names


def _format_node(node: Node, name: str | None, subject: str, language: str) -> FormattedValue:
    if isinstance(node, Literal):
        return format_literal(str(node), str(node.datatype), language)
    if isinstance(node, URIRef) and not name:
        # An IRI on another host is a home page or a mailbox, not an entity of the store.
        is_external = node.split("/")[:3] != subject.split("/")[:3]
        name = str(node) if is_external else derive_name_from_iri(node)
    return FormattedValue(name or "")


def _select_preferred_literal(literals: list[Literal], language: str) -> Literal:
    return min(literals, key=lambda literal: (rank_language_tag(literal.language, language), str(literal)))
