"""The build step that mines question-answer pairs from one chat log."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import ClassVar

from jawab.ingestion.chat_logs.dialogue_acts import DialogueActClassifier
from jawab.ingestion.chat_logs.mining import mine_log
from jawab.ingestion.sidecar import get_sidecar_path
from jawab.nlp.encoders import Encoders
from jawab.training.build_step import BuildContext
from jawab.training.cache_keys import digest_files, digest_language_data, digest_values
from jawab.training.encoding_cache import list_chat_examples, preload_encodings


@dataclass(frozen=True)
class ChatLogStep:
    kind: ClassVar[str] = "log"
    version: ClassVar[int] = 2

    relative_path: str
    company_contacts: set[str]
    """The contact details in FAQ answers, which are not masked."""

    @property
    def name(self) -> str:
        return f"log {self.relative_path}"

    def compute_cache_key(self, context: BuildContext) -> str:
        path = context.workspace.root / self.relative_path
        return digest_values(
            context.encoder_names[0],
            digest_files(filter(Path.exists, (path, get_sidecar_path(path))), context.workspace.root),
            self.company_contacts,
            digest_language_data(include_chat_examples=True),
        )

    def build_artifact(self, context: BuildContext, output_directory: Path) -> None:
        mined_log = mine_log(
            context.workspace.root / self.relative_path,
            self.relative_path,
            classifier=_fit_dialogue_act_classifier(context.encoders.first_encoder),
            encoders=context.encoders.first_encoder,
            contacts=self.company_contacts,
        )
        mined_log.save(output_directory)


@lru_cache(maxsize=1)  # all logs of a training run share one classifier
def _fit_dialogue_act_classifier(encoders: Encoders) -> DialogueActClassifier:
    preload_encodings(encoders, "turns", list_chat_examples())
    return DialogueActClassifier(encoders)
