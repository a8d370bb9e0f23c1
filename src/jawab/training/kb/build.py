"""Build a triple store from the files in kb/."""

import codecs
import gc
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import batched
from pathlib import Path

from pyoxigraph import RdfFormat, Store

from jawab.answering.facts.kb import vocabulary as terms
from jawab.core.errors import JawabError
from jawab.core.files import remove_path, write_json
from jawab.core.progress import report_line, track_running_count, track_stage
from jawab.core.translation import compose_text
from jawab.core.workspace import Workspace
from jawab.ingestion.tables.grid import describe_skip
from jawab.ingestion.wiki.dumps import (
    SPLITTER_BY_SUFFIX,
    get_format_suffix,
    list_kb_files,
    list_page_files,
    open_decompressed,
)
from jawab.ingestion.wiki.extract import MAX_BATCH_BYTES, PageSource, extract_pages, load_batches
from jawab.ingestion.wiki.page import WikiPage
from jawab.training.kb.page_conversion import PageConverter

RDF_FORMATS = {".nt": RdfFormat.N_TRIPLES, ".ttl": RdfFormat.TURTLE}
MAX_FILES_PER_SOURCE = 500
MAX_REPORTED_PAGES = 10
MIN_ARTICLE_FRACTION_WITH_FACTS = 0.7
"""The report has a warning for each XML dump in which a smaller fraction of the articles yields a fact."""


def build_store(workspace: Workspace, output_directory: Path, *, compute_digest: Callable[[list[Path]], str]) -> None:
    """Write the store to `output_directory`.

    `compute_digest` returns a cache key for files that covers their content and the parser.
    """
    files = list_kb_files(workspace)
    supported_suffixes = [*SPLITTER_BY_SUFFIX, *RDF_FORMATS]
    for path in (path for path in files if get_format_suffix(path) not in supported_suffixes):
        reason = compose_text("Jawab reads {suffixes}, also compressed.", suffixes=", ".join(supported_suffixes))
        report_line(describe_skip(workspace.get_relative_path(path), reason))

    store = Store(output_directory / "triples")
    for path in (path for path in files if get_format_suffix(path) in RDF_FORMATS):
        _load_rdf_file(path, workspace.get_relative_path(path), store)

    cache_root = workspace.models_directory / "pages"
    groups = _group_files(list_page_files(workspace))
    sources = [
        PageSource({workspace.get_relative_path(path): path for path in group}, cache_root / compute_digest(group))
        for group in groups
    ]
    for stale_directory in set(cache_root.glob("*")) - {source.cache_directory for source in sources}:
        remove_path(stale_directory)
    track_running_count(
        extract_pages(sources, scheduler_address=workspace.settings.dask_scheduler), "Facts: reading pages"
    )

    statistics = _PageStatistics()
    with track_stage("Facts: storing"):
        gc.disable()  # this allocates millions of small objects without reference cycles
        try:
            converter = PageConverter(statistics.load_pages(sources))
            store.bulk_extend(
                converter.generate_quads(page for batch in load_batches(sources) for _, _, page in batch.pages)
            )
        finally:
            gc.enable()
        store.optimize()
        store.flush()
    statistics.write_report()
    write_json(output_directory / "pages.json", statistics.counts)


def _load_rdf_file(path: Path, display_name: str, store: Store) -> None:
    rdf_format = RDF_FORMATS[get_format_suffix(path)]
    with open_decompressed(path, display_name) as file:
        if file.read(3) != codecs.BOM_UTF8:
            file.seek(0)
        try:
            store.bulk_load(file, rdf_format, base_iri=f"{terms.JAWAB}rdf/")
        except SyntaxError as error:
            raise JawabError(
                f"{display_name}, line {error.lineno}: not valid {rdf_format.name}. {error.msg}."
            ) from None


def _group_files(files: list[Path]) -> list[list[Path]]:
    """Put each large file in its own group, so that it is not parsed again when another file changes."""
    large_files = {path for path in files if path.stat().st_size > MAX_BATCH_BYTES}
    small_files = [path for path in files if path not in large_files]
    return [[path] for path in sorted(large_files)] + [
        list(group) for group in batched(small_files, MAX_FILES_PER_SOURCE, strict=False)
    ]


class _PageStatistics:
    def __init__(self) -> None:
        self.counts = Counter(dict.fromkeys(["pages", "pages with facts", "redirects", "broken pages"], 0))
        self._skip_messages: list[str] = []
        self._wikitext_counts: dict[str, Counter[bool]] = {}

    def load_pages(self, sources: list[PageSource]) -> Iterator[WikiPage]:
        """Yield the cached pages of `sources`, and count them."""
        for batch in load_batches(sources):
            self.counts["broken pages"] += len(batch.errors)
            self._skip_messages += [f"{cause}. Skipped." for cause in batch.errors]
            for page_format, location, page in batch.pages:
                self.counts["redirects" if page.redirect else "pages"] += 1
                self.counts["pages with facts"] += bool(page.rows)
                if page_format == "html" and not page.rows:
                    self._skip_messages.append(f"{location}: no facts. The page has no infobox or data table.")
                elif page_format == "wikitext" and not page.redirect:
                    self._wikitext_counts.setdefault(location.partition(', "')[0], Counter())[bool(page.rows)] += 1
                yield page
            del self._skip_messages[MAX_REPORTED_PAGES:]

    def write_report(self) -> None:
        for line in self._skip_messages:
            report_line(line)
        for name, counts_by_has_facts in self._wikitext_counts.items():
            if counts_by_has_facts[True] < MIN_ARTICLE_FRACTION_WITH_FACTS * counts_by_has_facts.total():
                report_line(
                    compose_text(
                        "{file}: only {count} of {total} articles gave facts. Many infoboxes, above all Arabic ones, "
                        "are empty in wikitext and filled when the page is shown. "
                        "Use an HTML dump or `jawab kb fetch`.",
                        file=name,
                        count=counts_by_has_facts[True],
                        total=counts_by_has_facts.total(),
                    )
                )
        if any(self.counts.values()):
            report_line(
                compose_text(
                    "Pages: {pages}. Pages with facts: {with_facts}. Redirects: {redirects}. Broken pages: {broken}.",
                    pages=self.counts["pages"],
                    with_facts=self.counts["pages with facts"],
                    redirects=self.counts["redirects"],
                    broken=self.counts["broken pages"],
                )
            )
