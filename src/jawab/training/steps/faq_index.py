"""The build step that merges the FAQ domains into one index."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import ClassVar

from jawab.answering.retrieval.items import EncodedItems
from jawab.answering.retrieval.segment import load_encoded_items, write_index
from jawab.core.entry import Entry
from jawab.core.files import write_json
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_language_data, digest_values


@dataclass(frozen=True)
class FaqIndexStep:
    kind: ClassVar[str] = "faq"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 2

    entries_by_step_name: dict[str, list[Entry]]
    """The entries of each `FaqDomainStep`."""

    def compute_cache_key(self, context: BuildContext) -> str:
        domains = [(directory.name, entries) for directory, entries in self._map_directories(context).items()]
        return digest_values(domains, digest_language_data())

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        domains = self._map_directories(context)
        entries = [entry for domain_entries in domains.values() for entry in domain_entries]
        write_json(output_directory / "entries.json", [asdict(entry) for entry in entries])
        items = EncodedItems.concatenate_parts(map(load_encoded_items, domains))
        write_index(items, [text for entry in entries for text in entry.phrasings], output_directory)

    def _map_directories(self, context: BuildContext) -> dict[Path, list[Entry]]:
        return {context.artifact_directories[name]: entries for name, entries in self.entries_by_step_name.items()}
