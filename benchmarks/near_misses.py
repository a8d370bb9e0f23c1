"""Measure how well an FAQ of ten entries tells paraphrases from near misses, with and without the verifier.

Each file in benchmarks/data/near_misses/ becomes a workspace. A near miss resembles an entry's question, but differs in
a negation, a number, an object or an opposite, so no entry answers it. The messages are model-written and
model-labelled.
"""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from benchmarks.cases import write_csv
from benchmarks.servers import create_workspace, train_workspace
from benchmarks.variants import ask_variants
from jawab import Assistant
from jawab.core.reply import Reply
from jawab.nlp.normalization import fold_text
from model_training.command_line import create_parser, resolve_path

DATA_DIRECTORY = Path(__file__).with_name("data") / "near_misses"
VARIANTS = ("all", "no verifier")


class LabelledMessage(NamedTuple):
    text: str
    category: Literal["paraphrase", "near miss", "off-topic"]
    expected_answer: str | None = None
    """Set for a paraphrase only."""
    near_miss_kind: str | None = None


class Outcome(NamedTuple):
    language: str
    message: LabelledMessage
    reply: Reply

    @property
    def is_answered(self) -> bool:
        return self.reply.kind == "faq"

    @property
    def is_error(self) -> bool:
        """Whether a paraphrase lacks its answer, a near miss has an answer, or an off-topic message has any entry."""
        if (expected_answer := self.message.expected_answer) is not None:
            return not self.is_answered or fold_text(self.reply.candidates[0].answer) != fold_text(expected_answer)
        return self.is_answered or (self.message.category == "off-topic" and self.reply.kind == "suggestions")


def list_messages(content: dict[str, Any]) -> list[LabelledMessage]:
    """`content` is a parsed data file."""
    messages = []
    for entry in content["entries"]:
        messages += [LabelledMessage(text, "paraphrase", entry["answer"]) for text in entry["paraphrases"]]
        messages += [LabelledMessage(text, "near miss", near_miss_kind=kind) for kind, text in entry["near_misses"]]
    return messages + [LabelledMessage(text, "off-topic") for text in content["off_topic"]]


def evaluate_file(path: Path, work_directory: Path) -> dict[str, list[Outcome]]:
    """Train a workspace on the entries of `path`, whose name starts with its language. Return outcomes by variant."""
    content = yaml.safe_load(path.read_bytes())
    language = path.stem.partition("-")[0]
    workspace = work_directory / path.stem
    if not workspace.exists():
        create_workspace(workspace)
    rows = [(entry["question"], entry["answer"]) for entry in content["entries"]]
    write_csv(workspace / "data/faq/faq.csv", ("question", "answer"), rows)
    print(f"{path.stem}: train {train_workspace(workspace)}", flush=True)
    messages = list_messages(content)
    replies_by_variant = ask_variants(Assistant(workspace), [message.text for message in messages], VARIANTS)
    return {
        variant: [Outcome(language, message, reply) for message, reply in zip(messages, replies, strict=True)]
        for variant, replies in replies_by_variant.items()
    }


def format_rate(flags: Iterable[bool]) -> str:
    values = list(flags)
    return f"{sum(values)} of {len(values)} ({sum(values) / max(1, len(values)):.1%})"


def format_metrics(outcomes: list[Outcome]) -> list[str]:
    paraphrases, near_misses, off_topic = (
        [outcome for outcome in outcomes if outcome.message.category == category]
        for category in ("paraphrase", "near miss", "off-topic")
    )
    errors_by_kind = defaultdict(list)
    for outcome in near_misses:
        errors_by_kind[outcome.message.near_miss_kind].append(outcome.is_error)
    rates = {
        "paraphrases answered correctly": [not outcome.is_error for outcome in paraphrases],
        "paraphrases answered wrongly": [outcome.is_answered and outcome.is_error for outcome in paraphrases],
        "near misses answered": [outcome.is_error for outcome in near_misses],
        **{f"  {kind}": errors_by_kind[kind] for kind in sorted(errors_by_kind, key=str)},
        "off-topic messages with a suggestion or an answer": [outcome.is_error for outcome in off_topic],
    }
    return [f"{name}: {format_rate(flags)}" for name, flags in rates.items()]


def format_error(outcome: Outcome) -> str:
    language, message, reply = outcome
    category = f"{message.category} ({message.near_miss_kind})" if message.near_miss_kind else message.category
    description = f"{language}, {category}: {message.text!r} -> {reply.kind}"
    if not reply.candidates:
        return description
    best = reply.candidates[0]
    return f"{description}, {best.title!r}, confidence {best.confidence:.2f}, {best.stage}"


def print_report(variant: str, outcomes: list[Outcome], *, include_errors: bool) -> None:
    outcomes_by_group = defaultdict(list)
    for outcome in outcomes:
        outcomes_by_group[outcome.language].append(outcome)
    for group, group_outcomes in (outcomes_by_group | {"total": outcomes}).items():
        print(f"{variant}, {group}:", *format_metrics(group_outcomes), sep="\n  ")
    if include_errors:
        print(f"{variant}, errors:", *(format_error(outcome) for outcome in outcomes if outcome.is_error), sep="\n  ")


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--errors", action="store_true", help="also print each message whose reply is an error")
    parser.add_argument(
        "--work-directory",
        type=resolve_path,
        help="keep the trained workspaces and their logs here for later runs (default: temporary)",
    )
    arguments = parser.parse_args()

    work_directory = arguments.work_directory or Path(tempfile.mkdtemp(prefix="jawab-near-misses-"))
    work_directory.mkdir(parents=True, exist_ok=True)
    results = [evaluate_file(path, work_directory) for path in sorted(DATA_DIRECTORY.glob("*.yml"))]
    for variant in VARIANTS:
        outcomes = [outcome for outcomes_by_variant in results for outcome in outcomes_by_variant[variant]]
        print_report(variant, outcomes, include_errors=arguments.errors)
    if not arguments.work_directory:  # after a failure it stays, since the error message names a log in it
        shutil.rmtree(work_directory)


if __name__ == "__main__":
    main()
