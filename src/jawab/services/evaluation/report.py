"""Rendering an evaluation as one self-contained HTML file."""

from collections import Counter
from pathlib import Path

import jinja2

from jawab.services.evaluation.scoring import NO_ANSWER, Evaluation

MAX_MATRIX_CLASSES = 24
MAX_LISTED_ERRORS = 50


def format_percent(fraction: float | None) -> str:
    return "–" if fraction is None else f"{fraction:.1%}"


def render_report(evaluation: Evaluation, *, title: str, answer_above: float) -> str:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    environment.filters["percent"] = format_percent
    errors = evaluation.list_errors()
    # A confusion matrix of hundreds of classes is unreadable, so it shows the classes with the most errors.
    error_counts = Counter(name for error in errors for name in (error.expected, error.actual))
    class_scores = evaluation.compute_class_scores()
    names_by_error_count = [name for name, _ in error_counts.most_common()]
    class_names = dict.fromkeys(names_by_error_count + [score.name for score in class_scores])
    matrix_names = [name for name in class_names if name != NO_ANSWER][:MAX_MATRIX_CLASSES]
    return environment.from_string(Path(__file__).with_name("report.html").read_text("utf-8")).render(
        title=title,
        answer_above=answer_above,
        question_count=len(evaluation.results),
        summary=evaluation.compute_summary(),
        curve=list(zip(*evaluation.compute_precision_coverage_curve(), strict=True)),
        classes=class_scores,
        matrix_names=[*matrix_names, NO_ANSWER],
        matrix=Counter((result.expected, result.actual) for result in evaluation.results),
        errors=errors[:MAX_LISTED_ERRORS],
        error_count=len(errors),
    )
