"""Training Rasa's model, in a one-off process in Rasa's environment."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from jawab.answering.manifest import RASA_MODEL_FILE_NAME
from jawab.answering.responses import REQUIRED_RESPONSE_NAMES, Responses
from jawab.bot.names import LANGUAGE_SLOT
from jawab.core.errors import JawabError
from jawab.core.files import read_json
from jawab.core.languages import LANGUAGES
from jawab.core.rasa_runtime import RasaRuntime, build_rasa_environment
from jawab.core.workspace import TEMPLATE_DIRECTORY, Workspace
from jawab.core.yaml_files import read_yaml_mapping

RESPONSES_PATH = "bot/responses.yml"


def train_rasa_model(workspace: Workspace, intents: list[str], output_directory: Path) -> None:
    """Write Rasa's model archive and the texts of the built-in responses to `output_directory`."""
    for path in sorted((workspace.root / "bot").rglob("*.y*ml")):
        read_yaml_mapping(path, workspace.get_relative_path(path))  # Rasa skips a file that it cannot parse
    command = RasaRuntime(workspace.root).build_command("train")
    with tempfile.NamedTemporaryFile() as summary_file:
        result = subprocess.run(
            [*command, output_directory / RASA_MODEL_FILE_NAME, summary_file.name],
            input=json.dumps(intents),
            cwd=workspace.root,
            env=build_rasa_environment(workspace),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode:
            cause = result.stderr.strip().rpartition("\n")[2]
            raise JawabError(cause or f"Rasa's training exited with status {result.returncode}.")
        summary = read_json(Path(summary_file.name))
    default_responses = read_yaml_mapping(TEMPLATE_DIRECTORY / "base" / RESPONSES_PATH, RESPONSES_PATH)["responses"]
    responses = default_responses | summary["responses"]
    texts = {
        name: {code: _select_text(responses, f"utter_{name}", code) for code in LANGUAGES}
        for name in REQUIRED_RESPONSE_NAMES
    }
    Responses(texts, summary["ruled_intents"]).save(output_directory)


def _select_text(responses: dict[str, list[dict[str, Any]]], name: str, language: str) -> str:
    """Return the variation of response `name` whose condition is `language`, or else the unconditional one."""
    for condition in ([{"type": "slot", "name": LANGUAGE_SLOT, "value": language}], None):
        for variation in responses.get(name, ()):
            if variation.get("condition") == condition and variation.get("text"):
                return variation["text"]
    raise JawabError(f"{RESPONSES_PATH}: {name} has no text for {language}. Copy it from a new workspace.")
