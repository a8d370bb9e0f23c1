"""The build step for the fact network."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.answering.facts.kb.schema import PredicateClass
from jawab.answering.facts.patterns import Pair
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_language_data, digest_values


@dataclass(frozen=True)
class FactNetworkStep:
    kind: ClassVar[str] = "facts"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 1

    predicate_classes: list[PredicateClass]
    languages: list[str]
    linked_pairs: list[Pair]

    def compute_cache_key(self, context: BuildContext) -> str:
        return digest_values(
            context.encoder_names, self.predicate_classes, self.languages, self.linked_pairs, digest_language_data()
        )

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        from jawab.training.facts.train import train_facts

        train_facts(self.predicate_classes, self.languages, self.linked_pairs, context.encoders, output_directory)
