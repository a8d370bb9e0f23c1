"""The build step for the index of entity names and predicates."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.answering.facts.kb.store import open_triple_store
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_language_data, digest_values
from jawab.training.kb.indexing import build_index

TRIPLE_COUNT_QUERY = "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"


@dataclass(frozen=True)
class FactIndexStep:
    kind: ClassVar[str] = "index"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 1

    endpoint: str | None
    """The SPARQL endpoint to index, or None to index the artifact of `FactStoreStep`."""

    def compute_cache_key(self, context: BuildContext) -> str:
        if self.endpoint is None:
            return digest_values(context.artifact_directories["store"].name, digest_language_data())
        # Without a full scan, the triple count is the only sign that an endpoint's data has changed.
        count_rows = list(open_triple_store(None, self.endpoint).scan_rows(["n"], TRIPLE_COUNT_QUERY))
        return digest_values(self.endpoint, count_rows, digest_language_data())

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        triples = open_triple_store(context.artifact_directories.get("store"), self.endpoint)
        build_index(triples, output_directory, endpoint=self.endpoint)
