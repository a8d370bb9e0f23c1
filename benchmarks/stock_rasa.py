"""Stock Rasa projects, which the load benchmark runs as peers through the `rasa` command."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import yaml

from benchmarks.servers import RASA, Server, find_free_port, run_process, run_server

PEER_DESCRIPTIONS = {
    "rules": "RulePolicy with plain responses",
    "default": "Rasa's default policies",
    "action": "RulePolicy with an action server",
}
FULLY_TRAINED_PEER = "rules"
"""Speed does not depend on the number of epochs, so the other peers are trained for one, and only timed."""
DIET_EPOCHS = 12
ACTION_SERVER_COMMAND = (sys.executable, "-m", "rasa_sdk", "--actions", "actions")
"""The stock action server. The launcher's `rasa run actions` needs a trained Jawab workspace."""
ACTION_SOURCE = """
from rasa_sdk import Action

class Answer(Action):
    def name(self):
        return "action_answer"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_" + tracker.latest_message["intent"]["name"])
        return []
"""


def write_project(directory: Path, peer: str, texts_by_answer: dict[str, list[str]]) -> None:
    """Write a Rasa project with one intent, one rule and one response for each answer in `texts_by_answer`."""
    answers = {f"i{index}": answer for index, answer in enumerate(texts_by_answer)}
    nlu_data = [
        {"intent": intent, "examples": "".join(f"- {' '.join(text.split())}\n" for text in texts_by_answer[answer])}
        for intent, answer in answers.items()
    ]
    answers["nlu_fallback"] = "I do not know."
    rule_steps = [
        [{"intent": intent}, {"action": "action_answer" if peer == "action" else f"utter_{intent}"}]
        for intent in answers
    ]
    files = {
        "config.yml": _build_config(peer),
        "domain.yml": {
            "intents": list(answers),
            "actions": ["action_answer"],
            "responses": {f"utter_{intent}": [{"text": answer}] for intent, answer in answers.items()},
        },
        "data/nlu.yml": {"nlu": nlu_data},
        "data/rules.yml": {"rules": [{"rule": str(index), "steps": steps} for index, steps in enumerate(rule_steps)]},
        "data/stories.yml": {"stories": [{"story": "one", "steps": rule_steps[0] + rule_steps[1]}]},
        "credentials.yml": {"rest": None},
    }
    (directory / "data").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (directory / name).write_text(yaml.safe_dump(content), "utf-8")
    (directory / "actions.py").write_text(ACTION_SOURCE)


def _build_config(peer: str) -> dict[str, object]:
    """Return the pipeline that `rasa init` writes, with the policies of `peer`."""
    diet_epochs = DIET_EPOCHS if peer == FULLY_TRAINED_PEER else 1
    pipeline = [
        *({"name": name} for name in ("WhitespaceTokenizer", "RegexFeaturizer", "LexicalSyntacticFeaturizer")),
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {"name": "DIETClassifier", "epochs": diet_epochs, "constrain_similarities": True},
        {"name": "EntitySynonymMapper"},
        {"name": "ResponseSelector", "epochs": 100, "constrain_similarities": True},
        {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
    ]
    policies: list[dict[str, object]] = [{"name": "RulePolicy"}]
    if peer == "default":
        policies.append({"name": "MemoizationPolicy"})
        policies += [{"name": name, "max_history": 5, "epochs": 1} for name in ("UnexpecTEDIntentPolicy", "TEDPolicy")]
    return {
        "recipe": "default.v1",
        "assistant_id": "peer",
        "language": "en",
        "pipeline": pipeline,
        "policies": policies,
    }


@contextmanager
def run_peer(directory: Path, peer: str) -> Iterator[Server]:
    """Serve the trained project in `directory`, with an action server if `peer` uses one."""
    action_port = find_free_port()
    endpoints = {"action_endpoint": {"url": f"http://127.0.0.1:{action_port}/webhook"}}
    (directory / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
    with ExitStack() as stack:
        if peer == "action":
            stack.enter_context(run_process([*ACTION_SERVER_COMMAND, "--port", str(action_port)], directory))
        yield stack.enter_context(run_server(directory, [RASA, "run", "--interface", "127.0.0.1"]))
