"""The build step for Rasa's dialogue model and the response texts."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from jawab.core.workspace import TEMPLATE_DIRECTORY
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_files, digest_values
from jawab.training.rasa_model import train_rasa_model

DEFAULT_RESPONSES_PATH = TEMPLATE_DIRECTORY / "base/bot/responses.yml"


@dataclass(frozen=True)
class RasaModelStep:
    kind: ClassVar[str] = "bot"
    name: ClassVar[str] = kind
    version: ClassVar[int] = 1

    intents: list[str]

    def compute_cache_key(self, context: BuildContext) -> str:
        return digest_values(
            digest_files(context.workspace.list_files("bot"), context.workspace.root),
            digest_files([DEFAULT_RESPONSES_PATH], TEMPLATE_DIRECTORY),
            self.intents,
        )

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        train_rasa_model(context.workspace, self.intents, output_directory)
