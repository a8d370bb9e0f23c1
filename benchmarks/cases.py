"""Benchmark cases and public data sets, in the formats that docs/benchmarks.md describes."""

import csv
import gzip
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from jawab.core.reply import ANSWER_KINDS, Candidate, Reply
from jawab.nlp.normalization import fold_text

CASE_HELP = "directory with case.json, questions.jsonl and the content files"
WORKSPACE_HELP = "workspace that is trained on the case's content files"
DATA_HELP = "directory with the public data sets, in pairs/, reading/ and topics/"


@dataclass(frozen=True)
class Case:
    task: str
    """One of "intent", "faq", "article" and "fact"."""
    questions: list[str]
    expected: list[list[Any]]
    """For each question, the accepted intents, answers, files or [subject, predicate] pairs. Empty if unanswerable."""

    @classmethod
    def load(cls, directory: Path) -> Self:
        rows = [json.loads(line) for line in (directory / "questions.jsonl").read_bytes().splitlines()]
        task = json.loads((directory / "case.json").read_bytes())["task"]
        expected = [[fold_text(answer) for answer in row["expect"]] if task == "faq" else row["expect"] for row in rows]
        return cls(task, [row["question"] for row in rows], expected)

    def get_answer(self, candidate: Candidate) -> str | None:
        """Return the value of `candidate` that is compared with `expected`, in an FAQ or article case."""
        return candidate.source.get("file") if self.task == "article" else candidate.answer

    def is_correct(self, question_index: int, answer: Any) -> bool:
        return (fold_text(answer) if self.task == "faq" and answer else answer) in self.expected[question_index]

    def compute_percentage(self, correct_count: float) -> float:
        """Return `correct_count` as a percentage of the answerable questions."""
        return round(100 * float(correct_count) / sum(map(bool, self.expected)), 1)

    def compute_accuracy(self, answers: Iterable[Any]) -> float:
        """Return the percentage of answerable questions whose item in `answers` is correct."""
        return self.compute_percentage(sum(self.is_correct(index, answer) for index, answer in enumerate(answers)))

    def compute_reach90(self, confidences: np.ndarray, is_correct: np.ndarray) -> float:
        """Return the coverage at the best confidence threshold that keeps precision at 90%. Ties sort errors first."""
        correct_counts = np.cumsum(is_correct[np.lexsort((is_correct, -confidences))])
        answered_counts = np.arange(1, len(correct_counts) + 1)
        return self.compute_percentage(correct_counts[correct_counts >= 0.9 * answered_counts].max(initial=0))

    def compute_ranking_metrics(
        self, rankings: Sequence[Sequence[str | None]], confidences: list[float]
    ) -> dict[str, float]:
        """Score `rankings`, which holds each question's answers, best first. `confidences` are those of the first."""
        is_correct = np.zeros((len(rankings), 3), bool)
        for question_index, answers in enumerate(rankings):
            for rank, answer in enumerate(answers[:3]):
                is_correct[question_index, rank] = self.is_correct(question_index, answer)
        return {
            "top1": self.compute_percentage(int(is_correct[:, 0].sum())),
            "top3": self.compute_percentage(int(is_correct.any(axis=1).sum())),
            "reach90": self.compute_reach90(np.array(confidences), is_correct[:, 0]),
        }

    def compute_reply_metrics(self, replies: Sequence[Reply]) -> dict[str, float]:
        """Return the ranking metrics of the candidates, and the precision and coverage of the replies that answer."""
        rankings = [[self.get_answer(candidate) for candidate in reply.candidates] for reply in replies]
        confidences = [reply.candidates[0].confidence if reply.candidates else 0.0 for reply in replies]
        outcomes = [
            self.is_correct(index, rankings[index][0])
            for index, reply in enumerate(replies)
            if reply.kind in ANSWER_KINDS
        ]
        return self.compute_ranking_metrics(rankings, confidences) | {
            "precision": round(100 * sum(outcomes) / max(1, len(outcomes)), 1),
            "coverage": self.compute_percentage(sum(outcomes)),
        }


def read_intent_examples(case_directory: Path) -> dict[str, list[str]]:
    """Return the training texts of an intent case, by intent."""
    texts_by_intent = defaultdict(list)
    for path in sorted(case_directory.glob("data/intents/*.csv")):
        with path.open(newline="", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                texts_by_intent[row["intent"]].append(row["text"])
    return dict(texts_by_intent)


def read_data_rows(data_directory: Path, pattern: str) -> list[dict[str, Any]]:
    """Return the rows of all gzipped JSON Lines files in `data_directory` that match the glob `pattern`."""
    paths = sorted(data_directory.glob(pattern))
    return [json.loads(line) for path in paths for line in gzip.decompress(path.read_bytes()).splitlines()]


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
