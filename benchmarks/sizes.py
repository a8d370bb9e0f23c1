"""Measure an FAQ's calibration, training cost and latency from 8 to 100,000 entries, on human-written questions.

Of two Arabic questions that NSURL marks as duplicates, one is an entry and the other is asked. The entries of some
questions are omitted. The rest of the FAQ is NSURL's other questions, followed by titles and sentences from other sets.
Each size adds domains to the previous one, so the training time is that of adding domains.
"""

import random
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from benchmarks.cases import DATA_HELP, read_data_rows, write_csv
from benchmarks.measurement import time_call
from benchmarks.servers import create_workspace, train_workspace
from jawab import Assistant
from model_training.command_line import create_parser
from model_training.datasets import load_off_topic_messages
from model_training.metrics import format_calibration

ENTRY_COUNTS = (8, 1_000, 10_000, 100_000)
ENTRIES_PER_DOMAIN = 10_000
MAX_QUESTION_COUNT = 400
MIN_UNANSWERABLE_COUNT = 20
SENTENCE_PATTERN = re.compile(r"(?<=\. )[A-Z][A-Za-z\s,']{25,90}[.?]")


def load_duplicate_groups(data_directory: Path) -> list[list[str]]:
    """Return NSURL's questions as groups of duplicates, shuffled, with the single-question groups last."""
    pairs = read_data_rows(data_directory, "pairs/nsurl-*")
    questions = DisjointSet(text for pair in pairs for text in (pair["a"], pair["b"]))
    for pair in pairs:
        if pair["same"]:
            questions.merge(pair["a"], pair["b"])
    groups = sorted(map(sorted, questions.subsets()))
    random.Random(0).shuffle(groups)
    return sorted(groups, key=lambda group: len(group) == 1)


def load_distractors(data_directory: Path) -> list[str]:
    """Return AskUbuntu titles, ParaPhraser headlines, reading questions and newsgroup sentences."""
    posts = " ".join(post["text"] for post in read_data_rows(data_directory, "topics/20news-*"))
    return [
        *(pair[side] for pair in read_data_rows(data_directory, "pairs/[ap]*") for side in ("a", "b")),
        *(example["question"] for example in read_data_rows(data_directory, "reading/train-*")),
        *(" ".join(sentence.split()) for sentence in SENTENCE_PATTERN.findall(posts)),
    ]


def print_evaluation(assistant: Assistant, test_questions: list[tuple[str, str | None]]) -> None:
    """Ask `test_questions`, each paired with its expected answer, and the Arabic off-topic messages."""
    results = []
    for text, expected_answer in test_questions:
        reply, seconds = time_call(assistant.ask, text)
        top_candidate = reply.candidates[0]
        results.append((top_candidate.confidence, top_candidate.answer == expected_answer, seconds))
    confidences, is_correct, latencies = map(np.array, zip(*results, strict=True))
    print(f"   {format_calibration(confidences, is_correct)}")
    p5_ms, median_ms = np.percentile(latencies, [5, 50]) * 1000
    print(f"   latency: p5 {p5_ms:.0f} ms, median {median_ms:.0f} ms")
    kind_counts = Counter(assistant.ask(text).kind for text in load_off_topic_messages("ar"))
    print(
        f"   {kind_counts.total()} off-topic messages: "
        f"{kind_counts['faq']} answered, {kind_counts['suggestions']} with suggestions"
    )


def main() -> None:
    arguments = create_parser(__doc__, data=DATA_HELP, workspace="path of the workspace to create").parse_args()
    workspace = arguments.workspace
    all_groups = load_duplicate_groups(arguments.data)
    unanswerable = [group[1] for group in all_groups[:MAX_QUESTION_COUNT] if len(group) > 1]
    groups = all_groups[MAX_QUESTION_COUNT:]
    entry_questions = list(dict.fromkeys([group[0] for group in groups] + load_distractors(arguments.data)))

    create_workspace(workspace)
    for previous_count, entry_count in pairwise((0, *ENTRY_COUNTS)):
        new_rows = [
            (entry_questions[index], f"#{index}", f"{entry_count}-{index // ENTRIES_PER_DOMAIN}")
            for index in range(previous_count, entry_count)
        ]
        write_csv(workspace / f"data/faq/{entry_count}.csv", ("question", "answer", "domain"), new_rows)
        print(f"{entry_count} entries, {len(new_rows)} of them new: train {train_workspace(workspace)}", flush=True)

        test_questions: list[tuple[str, str | None]] = [
            (group[1], f"#{index}")
            for index, group in enumerate(groups[: min(entry_count, MAX_QUESTION_COUNT)])
            if len(group) > 1
        ]
        unanswerable_count = max(MIN_UNANSWERABLE_COUNT, len(test_questions) // 4)
        test_questions += [(text, None) for text in unanswerable[:unanswerable_count]]
        print_evaluation(Assistant(workspace), test_questions)


if __name__ == "__main__":
    main()
