"""Convert parsed pages to RDF quads."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from urllib.parse import quote, unquote

from pyoxigraph import Literal, NamedNode, Quad

from jawab.answering.facts.kb import vocabulary as terms
from jawab.ingestion.wiki.page import CellValue, FactRow, WikiPage
from jawab.nlp.normalization import fold_text
from jawab.training.kb.label_merging import LabelMerger, build_label_key

MAX_REDIRECT_HOPS = 3
_IRI_UNSAFE_CHARACTER = re.compile(r"[^!$&-;=@-Z_a-z~\xa1-\ud7ff\uf900-\ufdcf\ufdf0-\uffef]")
_get_named_node = cache(NamedNode)


def escape_iri_segment(text: str) -> str:
    """Percent-encode `text` for an IRI. Non-ASCII letters are kept, so that the IRI is readable."""
    return _IRI_UNSAFE_CHARACTER.sub(lambda character: quote(character[0]), text.replace(" ", "_"))


def _get_base_iri(page: WikiPage) -> str:
    """Return the IRI prefix of the pages that `page` links to."""
    site, separator, _ = (_get_quoted_url(page) or "").partition("/wiki/")
    return site + separator if separator else f"{terms.JAWAB}{page.kind}/"


def _build_page_iri(page: WikiPage) -> str:
    site, separator, title = (_get_quoted_url(page) or "").partition("/wiki/")
    return (
        site + separator + escape_iri_segment(unquote(title))
        if separator
        else _get_quoted_url(page) or _get_base_iri(page) + escape_iri_segment(page.title)
    )


def _get_quoted_url(page: WikiPage) -> str | None:
    return page.url and _quote_url(page.url)


@lru_cache(maxsize=16)
def _quote_url(url: str) -> str:
    return quote(re.sub("%(?![0-9A-Fa-f]{2})", "%25", url), safe="/:%(),'!*?=&+;@")


class PageConverter:
    """Makes two passes over the same pages.

    The constructor selects page versions and merges labels, and `generate_quads` converts the pages.
    """

    def __init__(self, pages: Iterable[WikiPage]) -> None:
        self._latest_versions: dict[str, tuple[tuple[bool, int], int]] = {}
        self._redirects: dict[str, str] = {}
        self._sample_titles: set[str] = set()
        self._labeled_iris: set[str] = set()
        label_merger = LabelMerger()
        for page_index, page in enumerate(pages):
            iri = _build_page_iri(page)
            if page.redirect:
                self._redirects[iri] = _get_base_iri(page) + escape_iri_segment(page.redirect)
                continue
            self._redirects |= {_get_base_iri(page) + escape_iri_segment(alias): iri for alias in page.aliases}
            # Prefer a version with facts: an XML dump often has none where the rendered page does.
            self._latest_versions[iri] = max(
                self._latest_versions.get(iri, ((False, -1), 0)), ((bool(page.rows), page.revision), page_index)
            )
            label_merger.add_rows([row for row in page.rows if not row.context], page.language)
            if page.kind == "sample":
                self._sample_titles.add(fold_text(page.title))
        self._labels = label_merger.group_labels()
        self._predicates = {
            label: NamedNode(terms.PREDICATE_NAMESPACE + escape_iri_segment(name))
            for name, labels in self._labels.items()
            for label, _ in labels
        }

    def generate_quads(self, pages: Iterable[WikiPage]) -> Iterator[Quad]:
        for labels in self._labels.values():
            label_counts: Counter[str | None] = Counter()
            for label, language in labels:
                label_counts[language] += 1
                name = terms.LABEL if label_counts[language] == 1 else terms.ALIAS
                yield Quad(self._predicates[label], _get_named_node(name), Literal(label, language=language))
        samples = []
        for page_index, page in enumerate(pages):
            if page.redirect:
                if (target := self._resolve_redirects(_build_page_iri(page))) in self._latest_versions:
                    yield Quad(
                        NamedNode(target), _get_named_node(terms.ALIAS), Literal(page.title, language=page.language)
                    )
            elif self._latest_versions[_build_page_iri(page)][1] != page_index:
                continue
            elif page.kind == "sample":
                samples.append(page)
            else:
                if self._sample_titles and page.rows:
                    self._sample_titles.discard(fold_text(page.title))
                yield from self._generate_page_quads(page)
        for page in samples:
            if fold_text(page.title) in self._sample_titles:
                yield from self._generate_page_quads(page)

    def _generate_page_quads(self, page: WikiPage) -> Iterator[Quad]:
        subject = NamedNode(_build_page_iri(page))
        base_iri = _get_base_iri(page)

        def create_text_literal(value: str) -> Literal:
            return Literal(value, language=page.language)

        metadata = {
            terms.LABEL: create_text_literal(page.title),
            terms.PAGE_KIND: Literal(page.kind),
            terms.PAGE: page.url and NamedNode(_get_quoted_url(page) or ""),
            terms.REVISION: page.revision and Literal(page.revision),
            terms.GENDER: page.gender and create_text_literal(page.gender),
        }
        yield from (Quad(subject, _get_named_node(name), value) for name, value in metadata.items() if value)
        yield from (Quad(subject, _get_named_node(terms.ALIAS), create_text_literal(alias)) for alias in page.aliases)

        names: dict[NamedNode, str] = {}
        scoped_predicates: dict[NamedNode, FactRow] = {}

        def resolve_entity(value: CellValue) -> NamedNode:
            name = escape_iri_segment(value.text)
            iri = self._resolve_redirects(base_iri + name) if value.kind == "link" else f"{subject.value}#{name}"
            if iri not in self._latest_versions and iri not in self._labeled_iris:
                self._labeled_iris.add(iri)
                names[NamedNode(iri)] = value.text
            return NamedNode(iri)

        for row in page.rows:
            if row.context:
                name = f"{escape_iri_segment(build_label_key(row.label))}-{zlib.crc32(row.context.encode()):08x}"
                scoped_predicates.setdefault(predicate := NamedNode(f"{subject.value}#{name}"), row)
            else:
                predicate = self._predicates[row.label]
            row_subject = resolve_entity(row.subject) if row.subject else subject
            for value in row.values:
                yield Quad(
                    row_subject,
                    predicate,
                    resolve_entity(value) if value.kind == "link" else _create_literal(value, page.language),
                )
        yield from (Quad(node, _get_named_node(terms.LABEL), create_text_literal(name)) for node, name in names.items())
        for predicate, row in scoped_predicates.items():
            yield Quad(predicate, _get_named_node(terms.LABEL), create_text_literal(row.label))
            yield Quad(predicate, _get_named_node(terms.CONTEXT), create_text_literal(row.context or ""))
            yield Quad(predicate, _get_named_node(terms.SOURCE), subject)

    def _resolve_redirects(self, iri: str) -> str:
        for _ in range(MAX_REDIRECT_HOPS):
            iri = iri if iri in self._latest_versions else self._redirects.get(iri, iri)
        return iri


def _create_literal(value: CellValue, language: str | None) -> Literal:
    if value.kind == "text":
        return Literal(value.text, language=language)
    datatype = (
        terms.HIJRI if value.kind == "hijri" else terms.DATE_DATATYPE_BY_COMPONENT_COUNT[1 + value.text.count("-", 1)]
    )
    return Literal(value.text, datatype=_get_named_node(datatype))
