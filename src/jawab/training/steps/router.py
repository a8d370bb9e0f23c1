"""The build step for the router."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.answering.facts.patterns import example_questions
from jawab.answering.retrieval.background import Background
from jawab.answering.router.router import RouterLabel
from jawab.nlp.normalization import normalize_text
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_values
from jawab.training.encoding_cache import list_message_examples, preload_encodings


@dataclass(frozen=True)
class RouterStep:
    kind: ClassVar[str] = "router"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 2

    examples: list[tuple[str, RouterLabel]]

    def compute_cache_key(self, context: BuildContext) -> str:
        return digest_values(context.encoder_names, self.examples, context.workspace.settings.router_words)

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        from jawab.training.router.train import train_router

        preload_encodings(context.encoders, "messages", list_message_examples())
        if any(label.kind == "fact" for _, label in self.examples):
            preload_encodings(
                context.encoders, "fact_questions", [normalize_text(text) for text in example_questions()]
            )
        Background.encode_messages(context.encoders).save(output_directory)
        max_word_count = context.workspace.settings.router_words
        with context.reuse_vectors(output_directory):
            train_router(self.examples, context.encoders, output_directory, max_word_count=max_word_count)
