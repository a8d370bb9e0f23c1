"""Trains Rasa's model from bot/, in the workspace's directory. Its argument is the path of the model archive.

It reads the workspace's intent names as JSON on standard input, and writes the domain's responses and the intents that
a rule or story handles to the JSON file named by its second argument. On failure, its last line names the cause.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from jawab.bot import logging_setup  # noqa: F401

# isort: split
import yaml
from rasa.model_training import train
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import UserUttered
from rasa.shared.importers.importer import TrainingDataImporter

from jawab.bot.names import QUESTION_INTENT, get_rasa_intent_name


def train_model(intents: list[str], bot_directory: Path, model_path: Path) -> dict[str, Any]:
    """Add generated files to `bot_directory`, which is a copy of bot/, and train on it."""
    # Rasa drops the NLU pipeline from a model that has no NLU data, although JawabRouter needs none.
    placeholder = [{"intent": QUESTION_INTENT, "examples": "- one\n- two\n"}]
    (bot_directory / "generated_nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": placeholder}))
    declared_intents = Domain.load(bot_directory).intents
    missing_intents = [name for name in map(get_rasa_intent_name, intents) if name not in declared_intents]
    (bot_directory / "generated_domain.yml").write_text(yaml.safe_dump({"version": "3.1", "intents": missing_intents}))

    config, data = str(bot_directory / "config.yml"), str(bot_directory)
    importer = TrainingDataImporter.load_from_config(config, data, [data])
    events = [event for step in importer.get_stories().story_steps for event in step.events]
    story_intents = {event.intent_name for event in events if isinstance(event, UserUttered)}
    if train(data, config, [data], str(model_path.parent), fixed_model_name=model_path.name).code:
        sys.exit("bot/: Rasa found no rules in it. Copy bot/rules.yml from a new workspace.")
    return {
        "responses": importer.get_domain().responses,
        "ruled_intents": [name for name in intents if get_rasa_intent_name(name) in story_intents],
    }


def main() -> None:
    os.environ["RASA_MAX_CACHE_SIZE"] = "0"
    model_path, summary_path = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as temporary_directory:
        bot_directory = shutil.copytree("bot", Path(temporary_directory, "bot"))
        try:
            summary = train_model(json.load(sys.stdin), bot_directory, model_path)
        except Exception as error:
            cause = " ".join(str(error.__cause__ or error).replace(f"{temporary_directory}{os.sep}", "").split())
            sys.exit(f"bot/: Rasa cannot train on it. {cause}")
    summary_path.write_text(json.dumps(summary, default=str))


if __name__ == "__main__":
    main()
