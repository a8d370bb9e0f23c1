"""Measure the fact retriever on predicates that were not in its training data.

The network is trained again without every second predicate class and without the built-in question patterns of those
classes. It then has only their labels and value types.
"""

from collections.abc import Set
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from benchmarks.cases import CASE_HELP, WORKSPACE_HELP, Case
from jawab.answering.facts import network, patterns
from jawab.answering.facts.answerer import FactAnswerer
from jawab.answering.facts.kb.store import FactStore
from jawab.answering.facts.patterns import relations_of
from jawab.answering.manifest import ModelManifest
from jawab.answering.message import Message
from jawab.core.languages import load_language_file
from jawab.core.settings import Settings
from jawab.nlp.encoders import Encoders
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import normalize_text
from jawab.training.facts.train import train_facts
from model_training.command_line import create_parser

EMPTY_PATTERNS: dict[str, list[str]] = {"ask": [], "ask_m": [], "ask_f": []}


def remove_question_patterns(relations: dict[str, Any], relation_names: Set[str]) -> dict[str, Any]:
    """Return a copy of a language's `relations` file in which `relation_names` have no question patterns."""
    return {name: fields | EMPTY_PATTERNS if name in relation_names else fields for name, fields in relations.items()}


def main() -> None:
    arguments = create_parser(
        __doc__,
        case=CASE_HELP,
        workspace=WORKSPACE_HELP,
        output_directory="directory for the retrained network, which is reused if it exists",
    ).parse_args()
    case = Case.load(arguments.case)
    models_directory = arguments.workspace / "models"
    manifest = ModelManifest.load_required(models_directory)
    directories = manifest.get_artifact_directories(models_directory) | {"facts": arguments.output_directory}
    encoders = Encoders(manifest.encoders)
    store = FactStore.load(directories)
    classes = [
        replace(original, common=index % 2 == 0) for index, original in enumerate(store.schema.predicate_classes)
    ]
    held_out_relations = {name for held_out in classes[1::2] for name in relations_of(held_out.labels)}

    def is_trained_predicate(iri: str) -> bool:
        predicate = store.index.get_predicate(iri)
        if predicate is None:
            raise ValueError(f"The case expects the predicate {iri}, which is not in {arguments.workspace}.")
        return predicate.class_index is not None and classes[predicate.class_index].common

    def load_filtered_language_file(language: str, name: str) -> Any:
        content = load_language_file(language, name)
        return remove_question_patterns(content, held_out_relations) if name == "relations" else content

    if not arguments.output_directory.exists():
        arguments.output_directory.mkdir(parents=True)
        with patch.object(patterns, load_language_file.__name__, load_filtered_language_file):
            train_facts(classes, store.schema.languages, [], encoders, arguments.output_directory)

    answerer = FactAnswerer.load(directories, encoders)
    answer_threshold = Settings().answer_above
    question_count = 0
    top1_count = 0
    answered_outcomes = []
    with patch.object(network, relations_of.__name__, lambda labels: set(relations_of(labels)) - held_out_relations):
        for index, question in enumerate(case.questions):
            if not case.expected[index] or any(is_trained_predicate(iri) for _, iri in case.expected[index]):
                continue
            question_count += 1
            message = Message.encode_text(normalize_text(question), encoders)
            if candidates := answerer.retrieve_candidates(message, question, language=detect_language(question)):
                source = candidates[0].source
                is_correct = case.is_correct(index, [source["subject"], source["predicate"]])
                top1_count += is_correct
                if candidates[0].confidence >= answer_threshold:
                    answered_outcomes.append(is_correct)
    print(
        f"{question_count} questions on held-out predicates: {top1_count} with a correct top candidate, "
        f"{len(answered_outcomes)} answered, {sum(answered_outcomes)} answered correctly"
    )


if __name__ == "__main__":
    main()
