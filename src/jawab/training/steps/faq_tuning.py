"""The build step that fits the FAQ's ranking weights to past questions."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.answering.faq.answerer import FaqAnswerer
from jawab.answering.retrieval.background import Background
from jawab.answering.retrieval.scoring import WEIGHTS_FILE
from jawab.nlp.verifier.network import CNN_PATH
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_files, digest_values


@dataclass(frozen=True)
class FaqTuningStep:
    kind: ClassVar[str] = "tuning"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 2

    reranker_name: str | None

    def compute_cache_key(self, context: BuildContext) -> str:
        default_weights_digest = digest_files([WEIGHTS_FILE, CNN_PATH], CNN_PATH.parents[2])
        return digest_values(context.artifact_directories["faq"].name, self.reranker_name, default_weights_digest)

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        from jawab.training.faq.tuning import tune_weights

        background = Background.load(context.artifact_directories["router"])
        answerer = FaqAnswerer.load(
            context.artifact_directories, context.encoders, background, reranker=self.reranker_name
        )
        tune_weights(answerer, context.encoders, output_directory, reranker=self.reranker_name)
