"""Measure what each model contributes on an intent, FAQ, article or fact case.

Prints the metrics of Jawab and of variants that omit a model: top-1 accuracy on the answerable questions and, for
entries and articles, also the precision and coverage of the replies. Nothing is refitted.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol, override

import numpy as np
from scipy.special import softmax

from benchmarks.cases import CASE_HELP, WORKSPACE_HELP, Case
from benchmarks.variants import ask_variants
from jawab import Assistant
from jawab.answering.facts.answerer import FactAnswerer
from jawab.answering.facts.kb.schema import Predicate
from jawab.answering.facts.kb.store import FactStore
from jawab.answering.facts.network import Analysis, FactNetwork
from jawab.answering.manifest import ModelManifest
from jawab.answering.message import Message
from jawab.answering.router.router import Router
from jawab.nlp.encoders import Encoders
from jawab.nlp.inference import OnnxModel
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import normalize_text
from model_training.command_line import create_parser

REPLY_VARIANTS_BY_TASK = {"faq": ("all", "no verifier", "no reranker"), "article": ("all", "no verifier")}
LABEL_COSINE_LOGIT_SCALE = 20


class Ablation(Protocol):
    def predict_variants(self, question: str) -> Iterator[tuple[str, Any]]:
        """Yield each variant's name with its top answer to `question`."""

    def print_statistics(self) -> None:
        """Print what was recorded over all questions, if anything."""


class IntentAblation:
    def __init__(self, manifest: ModelManifest, directories: dict[str, Path]) -> None:
        self._encoders = Encoders(manifest.encoders)
        self._router = Router.load(directories["router"])
        self._intent_indexes = np.flatnonzero([label.kind == "intent" for label in self._router.labels])

    def predict_variants(self, question: str) -> Iterator[tuple[str, Any]]:
        scores_by_model = self._router.compute_scores(Message.encode_text(normalize_text(question), self._encoders))
        total = np.sum(list(scores_by_model.values()), axis=0)
        for name, scores in {"all": total, "no CNN": total - scores_by_model["cnn"], **scores_by_model}.items():
            yield name, self._router.labels[self._intent_indexes[scores[self._intent_indexes].argmax()]].name

    def print_statistics(self) -> None:
        pass


class RecordingGenerator(OnnxModel):
    """The generator's ONNX model, which also records the word that each decoding step selects."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.word_indexes: list[int] = []

    @override
    def __call__(self, **inputs: np.ndarray) -> list[np.ndarray]:
        outputs = super().__call__(**inputs)
        self.word_indexes.append(int(outputs[0].argmax()))
        return outputs


class LabelCosineNetwork(FactNetwork):
    """Replaces the GRU retriever with the cosine between the question and each predicate's label."""

    @override
    def relevance(self, analysis: Analysis, predicates: Sequence[Predicate]) -> np.ndarray:
        probabilities = softmax(LABEL_COSINE_LOGIT_SCALE * self.labels @ (analysis.vector - self.centre))
        return probabilities[
            [-1 if predicate.class_index is None else predicate.class_index for predicate in predicates]
        ]


class FactAblation:
    def __init__(self, manifest: ModelManifest, directories: dict[str, Path]) -> None:
        self._encoders = Encoders(manifest.encoders)
        self._is_decoded_sentence_used: list[bool] = []
        networks = {
            "GRU retriever": self._load_recording_network(directories["facts"]),
            "label cosine": LabelCosineNetwork.load(directories["facts"]),
        }
        self._answerers = {
            name: FactAnswerer(FactStore.load(directories), network, self._encoders)
            for name, network in networks.items()
        }

    def _load_recording_network(self, directory: Path) -> FactNetwork:
        """Load the network so that it records whether each decoded sentence passes the template check."""
        recorder = RecordingGenerator(directory / "generator.onnx")
        outcomes = self._is_decoded_sentence_used

        class RecordingNetwork(FactNetwork):
            @override
            def sentence(self, *args: Any, **kwargs: Any) -> str:
                recorder.word_indexes.clear()
                template = super().sentence(*args, **kwargs)
                if recorder.word_indexes:
                    outcomes.append(template == "".join(self.words[index] for index in recorder.word_indexes))
                return template

        return replace(RecordingNetwork.load(directory), generator=recorder)

    def predict_variants(self, question: str) -> Iterator[tuple[str, Any]]:
        text = normalize_text(question)
        message = Message.encode_text(text, self._encoders)
        for name, answerer in self._answerers.items():
            if candidates := answerer.retrieve_candidates(message, question, language=detect_language(text)):
                yield name, [candidates[0].source["subject"], candidates[0].source["predicate"]]

    def print_statistics(self) -> None:
        if outcomes := self._is_decoded_sentence_used:
            print(f"The decoder reproduced an allowed template in {np.mean(outcomes):.1%} of {len(outcomes)} runs.")


ABLATION_BY_TASK: dict[str, Callable[[ModelManifest, dict[str, Path]], Ablation]] = {
    "intent": IntentAblation,
    "fact": FactAblation,
}


def print_reply_ablation(case_name: str, case: Case, workspace: Path) -> None:
    """Print each variant's metrics through `Assistant.ask`, and how often each stage scored the top candidate."""
    replies_by_variant = ask_variants(Assistant(workspace), case.questions, REPLY_VARIANTS_BY_TASK[case.task])
    for variant, replies in replies_by_variant.items():
        print(case_name, variant, case.compute_reply_metrics(replies))
    stage_counts = Counter(reply.candidates[0].stage for reply in replies_by_variant["all"] if reply.candidates)
    print("Top candidates by stage:", dict(stage_counts.most_common()))


def print_model_ablation(case_name: str, case: Case, workspace: Path) -> None:
    """Print each variant's top-1 accuracy, from the router or the fact answerer alone."""
    models_directory = workspace / "models"
    manifest = ModelManifest.load_required(models_directory)
    ablation = ABLATION_BY_TASK[case.task](manifest, manifest.get_artifact_directories(models_directory))
    correct_counts = Counter[str]()
    for index, question in enumerate(case.questions):
        for name, answer in ablation.predict_variants(question):
            correct_counts[name] += case.is_correct(index, answer)
    print(case_name, {name: case.compute_percentage(count) for name, count in correct_counts.items()})
    ablation.print_statistics()


def main() -> None:
    parser = create_parser(__doc__, case=CASE_HELP, workspace=WORKSPACE_HELP)
    arguments = parser.parse_args()
    case = Case.load(arguments.case)
    if case.task not in (tasks := [*REPLY_VARIANTS_BY_TASK, *ABLATION_BY_TASK]):
        parser.error(f'the task of {arguments.case} is "{case.task}", not one of {", ".join(tasks)}')
    print_ablation = print_reply_ablation if case.task in REPLY_VARIANTS_BY_TASK else print_model_ablation
    print_ablation(arguments.case.name, case, arguments.workspace)


if __name__ == "__main__":
    main()
