"""The build step for one FAQ domain's vectors."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.answering.retrieval.items import Item, encode_items
from jawab.core.entry import Entry
from jawab.nlp.inference import save_arrays
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_values, digest_verifier


@dataclass(frozen=True)
class FaqDomainStep:
    kind: ClassVar[str] = "domain"
    version: ClassVar[int] = 2

    domain: str | None
    entries: list[Entry]

    @property
    def name(self) -> str:
        return f'domain "{self.domain}"' if self.domain else "domain (none)"

    def compute_cache_key(self, context: BuildContext) -> str:
        # Source locations are excluded, so that moving a row encodes nothing.
        texts = list(map(Item.from_entry, self.entries))
        return digest_values(context.encoder_names, self.domain, texts, digest_verifier())

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        description = f"FAQ, {self.domain}: encoding" if self.domain else "FAQ: encoding"
        items = list(map(Item.from_entry, self.entries))
        with context.reuse_vectors(output_directory):
            encoded_items = encode_items(items, context.encoders, progress_description=description)
        save_arrays(output_directory, encoded_items._asdict())
