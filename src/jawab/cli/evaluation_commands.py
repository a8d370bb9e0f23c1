"""The `jawab check` and `jawab eval` commands."""

from pathlib import Path
from typing import Annotated, Any

import typer

from jawab.answering.assistant import Assistant
from jawab.core.errors import JawabError
from jawab.core.progress import console
from jawab.core.workspace import Workspace


def check_workspace(context: typer.Context) -> None:
    """Find contradictory or duplicate entries, and intents with too few examples."""
    from jawab.services.evaluation.content_check import check_content

    issues = check_content(Workspace.open(context.obj))
    for issue in issues:
        print(f"{'error' if issue.is_contradiction else 'advice'}: {issue.text}")
    if contradiction_count := sum(issue.is_contradiction for issue in issues):
        raise JawabError(f"Contradictions: {contradiction_count}.")
    console.print("No contradictions.")


def _create_minimum_option(metric: str) -> Any:
    return typer.Option(f"--min-{metric}", min=0, max=100, metavar="PERCENT", help=f"Fail if the {metric} is lower.")


def evaluate_workspace(
    context: typer.Context,
    questions_path: Annotated[
        Path, typer.Argument(metavar="FILE", help="A table of questions, each with its expected answer or intent.")
    ],
    report_path: Annotated[Path, typer.Option("--report", help="The path of the HTML report.")] = Path(
        "jawab-eval.html"
    ),
    min_accuracy: Annotated[float, _create_minimum_option("accuracy")] = 0,
    min_precision: Annotated[float, _create_minimum_option("precision")] = 0,
    min_coverage: Annotated[float, _create_minimum_option("coverage")] = 0,
) -> None:
    """Evaluate the assistant on your own test questions."""
    from jawab.services.evaluation.report import format_percent, render_report
    from jawab.services.evaluation.scoring import evaluate_assistant

    assistant = Assistant(context.obj)
    evaluation = evaluate_assistant(assistant, questions_path)
    summary = evaluation.compute_summary()
    for metric, fraction in summary.items():
        print(metric, format_percent(fraction))
    answer_above = assistant.workspace.settings.answer_above
    report_path.write_text(render_report(evaluation, title=questions_path.name, answer_above=answer_above), "utf-8")
    console.print(f"Wrote {report_path}.")
    for metric, min_percent in {"accuracy": min_accuracy, "precision": min_precision, "coverage": min_coverage}.items():
        if (summary[metric] or 0) < min_percent / 100:
            raise JawabError(f"The {metric} is {format_percent(summary[metric])}, under {min_percent:g}%.")
