"""Scoring the assistant on a team's own test questions."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from jawab.answering.assistant import Assistant
from jawab.core.errors import JawabError
from jawab.core.progress import track_progress
from jawab.core.reply import ANSWER_KINDS
from jawab.ingestion.tables.columns import ColumnSchema
from jawab.ingestion.tables.reader import read_table
from jawab.ingestion.tables.rows import TableRow
from jawab.nlp.normalization import contains_phrase, fold_text

NO_ANSWER = "(no answer)"


class QuestionResult(NamedTuple):
    row_number: int | None
    question: str
    expected: str
    top_prediction: str
    """The first candidate, or the most probable intent."""
    confidence: float
    is_answered: bool
    """Whether the customer receives `top_prediction` as the answer."""

    @property
    def actual(self) -> str:
        return self.top_prediction if self.is_answered else NO_ANSWER

    @property
    def is_correct(self) -> bool:
        return self.actual == self.expected


class ClassScore(NamedTuple):
    name: str
    question_count: int
    precision: float | None
    recall: float | None
    f1: float


@dataclass(frozen=True)
class Evaluation:
    results: list[QuestionResult]

    @property
    def answerable_results(self) -> list[QuestionResult]:
        return [result for result in self.results if result.expected != NO_ANSWER]

    def compute_summary(self) -> dict[str, float | None]:
        """Return each metric as a fraction, or None if its denominator is zero."""
        return {
            "accuracy": _compute_fraction([result.is_correct for result in self.results]),
            "precision": _compute_fraction([result.is_correct for result in self.results if result.is_answered]),
            "coverage": _compute_fraction([result.is_correct for result in self.answerable_results]),
            "top1": _compute_fraction([result.top_prediction == result.expected for result in self.answerable_results]),
        }

    def compute_class_scores(self) -> list[ClassScore]:
        """Return the scores of each expected or predicted class, lowest F1 first."""
        expected_counts = Counter(result.expected for result in self.results)
        actual_counts = Counter(result.actual for result in self.results)
        correct_counts = Counter(result.actual for result in self.results if result.is_correct)
        scores = [
            ClassScore(
                name,
                expected_counts[name],
                correct_counts[name] / actual_counts[name] if actual_counts[name] else None,
                correct_counts[name] / expected_counts[name] if expected_counts[name] else None,
                2 * correct_counts[name] / (expected_counts[name] + actual_counts[name]),
            )
            for name in expected_counts | actual_counts
        ]
        return sorted(scores, key=lambda score: (score.f1, -score.question_count, score.name))

    def compute_precision_coverage_curve(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the coverage and the precision at each distinct value of the threshold `answer_above`."""
        ranked_results = sorted(
            (result for result in self.results if result.top_prediction != NO_ANSWER),
            key=lambda result: -result.confidence,
        )
        correct_counts = np.cumsum([result.top_prediction == result.expected for result in ranked_results])
        confidences = [result.confidence for result in ranked_results]
        is_threshold = np.diff(confidences, append=-1) != 0  # no threshold separates ties
        coverage = correct_counts / max(1, len(self.answerable_results))
        precision = correct_counts / np.arange(1, len(ranked_results) + 1)
        return coverage[is_threshold], precision[is_threshold]

    def list_errors(self) -> list[QuestionResult]:
        """Return the incorrect answers and then the unanswered questions, each by descending confidence."""
        return sorted(
            (result for result in self.results if not result.is_correct),
            key=lambda result: (not result.is_answered, -result.confidence),
        )


def evaluate_assistant(assistant: Assistant, path: Path) -> Evaluation:
    """Ask each question in the table at `path`, and compare the reply with the row's answer or intent."""
    rows = read_table(path, str(path), ColumnSchema(("question",), ("answer", "intent")))
    if not any(row.get_optional_text("answer") or row.get_optional_text("intent") for row in rows):
        raise JawabError(f"{path}: nothing is expected of any question. Fill in an answer or an intent column.")
    # An entry may be named by its answer or by one of its questions, and is reported by its title.
    titles = {fold_text(text): entry.title for entry in assistant.entries for text in entry.questions}
    titles |= {fold_text(entry.answer): entry.title for entry in assistant.entries}
    for row in rows:
        if (intent := row.get_optional_text("intent")) and intent not in assistant.intents:
            raise JawabError(
                f'{row.location}: "{intent}" is not a trained intent. Check its spelling, or run `jawab train`.'
            )
        if (
            (answer := row.get_optional_text("answer"))
            and fold_text(answer) not in titles
            and not {"facts", "documents"} & set(assistant.manifest.parts)
        ):
            raise JawabError(
                f"{row.location}: no trained entry has this answer or question. Check it, or run `jawab train`."
            )
    return Evaluation(
        [_evaluate_row(assistant, row, titles) for row in track_progress(rows, "Asking", total=len(rows))]
    )


def _evaluate_row(assistant: Assistant, row: TableRow, titles: dict[str, str]) -> QuestionResult:
    question = row.get_text("question")
    answer = row.get_optional_text("answer")
    reply = assistant.ask(question)
    route = assistant.route_message(question)
    expected = row.get_optional_text("intent") or (titles.get(fold_text(answer), answer) if answer else NO_ANSWER)
    top_prediction, confidence = NO_ANSWER, 0.0
    if (
        route
        and route.intent.name
        and (reply.kind == "intent" or (row.get_optional_text("intent") and not reply.credit))
    ):
        top_prediction, confidence = route.intent.name, route.intent.confidence
    elif reply.candidates:
        top_candidate = reply.candidates[0]
        top_prediction = titles.get(fold_text(top_candidate.answer), top_candidate.answer)
        confidence = top_candidate.confidence
        is_same_value = fold_text(top_prediction) == fold_text(expected)  # a fact's value may be spelled differently
        if is_same_value or (
            top_candidate.kind == "document" and contains_phrase(fold_text(top_candidate.text), fold_text(expected))
        ):
            top_prediction = expected
    return QuestionResult(
        row.location.row, question, expected, top_prediction, confidence, reply.kind in (*ANSWER_KINDS, "intent")
    )


def _compute_fraction(flags: list[bool]) -> float | None:
    return sum(flags) / len(flags) if flags else None
