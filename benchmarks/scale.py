"""Measure training and fact answering at the size of Arabic Wikipedia, on a generated HTML dump.

Each entity has ten facts, under 3,000 labels in all. Names have one to four words. Words, links and labels follow
Zipf's law, so many names are ambiguous. A page is an infobox and one paragraph. If the workspace is already generated,
only answering is measured.
"""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import numpy as np

from benchmarks.measurement import GIGABYTE, format_latencies, measure_memory_bytes, time_call
from benchmarks.servers import create_workspace, train_workspace
from jawab import Assistant
from jawab.core.languages import load_language_file
from model_training.command_line import create_parser

LABEL_COUNT = 3000
ROWS_PER_PAGE = 10
QUESTION_COUNT = 600
NAME_WORD_COUNT = 200_000
LABEL_WORD_COUNT = 1500
ARABIC_LETTERS = list("ابتجحخدرزسشصطعفقكلمنهوي")
QUESTIONS_FILE_NAME = "questions.json"


class InfoboxRow(NamedTuple):
    label: str
    cell_html: str
    expected_text: str
    """A substring of a correct answer."""


def generate_words(word_count: int, min_length: int, rng: np.random.Generator) -> list[str]:
    return ["".join(rng.choice(ARABIC_LETTERS, rng.integers(min_length, 8))) for _ in range(word_count)]


def sample_zipf_indexes(item_count: int, shape: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    weights = 1 / np.arange(10, item_count + 10)
    return rng.choice(item_count, shape, p=weights / weights.sum())


def generate_names(name_count: int, name_words: list[str], rng: np.random.Generator) -> list[str]:
    """Return `name_count` distinct names. Twice as many are drawn, because some repeat."""
    lengths = rng.choice([1, 2, 2, 2, 3, 3, 4], 2 * name_count)
    word_indexes = sample_zipf_indexes(len(name_words), (2 * name_count, 4), rng)
    names = (
        " ".join(name_words[index] for index in indexes[:length])
        for indexes, length in zip(word_indexes, lengths, strict=True)
    )
    return list(dict.fromkeys(names))[:name_count]


def generate_dump(path: Path, entity_count: int) -> list[tuple[str, str]]:
    """Write a dump of `entity_count` pages to `path`. Return questions, each with a substring of its answer."""
    rng = np.random.default_rng(0)
    name_words = generate_words(NAME_WORD_COUNT, 3, rng)
    label_words = generate_words(LABEL_WORD_COUNT, 4, rng)
    names = generate_names(entity_count, name_words, rng)
    # The most frequent labels are the built-in relations, which have question patterns.
    patterns = {relation["labels"][0]: relation["ask"] for relation in load_language_file("ar", "relations").values()}
    word_pairs = rng.integers(len(label_words), size=(LABEL_COUNT - len(patterns), 2))
    labels = [
        *patterns,
        *dict.fromkeys(f"{label_words[noun]} ال{label_words[modifier]}" for noun, modifier in word_pairs),
    ]
    label_indexes = sample_zipf_indexes(LABEL_COUNT - 10, (entity_count, 2 * ROWS_PER_PAGE), rng)
    target_indexes = sample_zipf_indexes(entity_count, (entity_count, ROWS_PER_PAGE), rng)
    tested_entities = set(rng.choice(entity_count, QUESTION_COUNT).tolist())

    def build_row(entity_index: int, label_index: int, target_index: int) -> InfoboxRow:
        """Return a date, a quantity or a link to entity `target_index`, as the label requires."""
        label = labels[label_index]
        year = 1000 + (entity_index + target_index) % 1000
        if label.startswith("تاريخ"):
            return InfoboxRow(label, f"{1 + target_index % 28} مايو/أيار {year}", str(year))
        is_quantity = any("كم " in text for text in patterns[label]) if label in patterns else label_index % 3 == 2
        if is_quantity:
            quantity = f"{entity_index % 977}.{year} كم"
            return InfoboxRow(label, quantity, quantity)
        target_name = names[target_index]
        return InfoboxRow(label, f'<a href="./{_quote_title(target_name)}">{target_name}</a>', target_name)

    questions = []
    with gzip.open(path, "wt", compresslevel=1, encoding="utf-8") as dump:
        for entity_index, name in enumerate(names):
            distinct_labels = dict.fromkeys(label_indexes[entity_index].tolist())
            rows = [
                build_row(entity_index, label_index, target_index)
                for label_index, target_index in zip(
                    distinct_labels, target_indexes[entity_index].tolist(), strict=False
                )
            ]
            if entity_index in tested_entities:
                label, _, expected_text = rows[0]
                templates = patterns.get(label, [f"ما هو {label} {{s}}", f"ما {label} الخاص ب {{s}}"])
                questions.append((rng.choice(templates).replace("{s}", name) + "؟", expected_text))
            dump.write(json.dumps(_build_page_record(name, rows, revision=entity_index + 1), ensure_ascii=False) + "\n")
    return questions


def _build_page_record(name: str, rows: list[InfoboxRow], *, revision: int) -> dict[str, Any]:
    rows_html = "".join(
        f'<tr><th>{row.label}</th><td>{row.cell_html}<sup class="reference">[1]</sup></td></tr>' for row in rows
    )
    html = f'<table class="infobox"><tbody>{rows_html}</tbody></table><p><b>{name}</b> هو مثال.</p>'
    url = f"https://ar.wikipedia.org/wiki/{_quote_title(name)}"
    return {"name": name, "url": url, "version": {"identifier": revision}, "article_body": {"html": html}}


def _quote_title(title: str) -> str:
    return quote(title.replace(" ", "_"))


def measure_training(workspace: Path, entity_count: int) -> None:
    create_workspace(workspace)
    questions = generate_dump(workspace / "kb" / "dump.ndjson.gz", entity_count)
    (workspace / QUESTIONS_FILE_NAME).write_text(json.dumps(questions))
    cost = train_workspace(workspace)
    disk_bytes = sum(path.stat().st_size for path in (workspace / "models").rglob("*"))
    print(f"train: {cost}, {disk_bytes / GIGABYTE:.1f} GB on disk", flush=True)


def measure_answering(workspace: Path) -> None:
    assistant, startup_seconds = time_call(Assistant, workspace)
    print(f"start-up: {startup_seconds:.1f} s")
    latencies = []
    outcomes = []
    for question, expected_text in json.loads((workspace / QUESTIONS_FILE_NAME).read_bytes()):
        reply, seconds = time_call(assistant.ask, question)
        latencies.append(seconds)
        if reply.kind == "fact":
            outcomes.append(expected_text in reply.text)
    print(f"ask: {format_latencies(latencies)}, {measure_memory_bytes(os.getpid()) / GIGABYTE:.1f} GB")
    print(f"answered {len(outcomes)} of {len(latencies)}, {sum(outcomes)} correctly")


def main() -> None:
    parser = create_parser(__doc__, workspace="path of the workspace to create")
    parser.add_argument("entities", nargs="?", type=int, default=1_000_000, help="default: %(default)s")
    arguments = parser.parse_args()
    if (arguments.workspace / QUESTIONS_FILE_NAME).exists():
        measure_answering(arguments.workspace)
    else:
        measure_training(arguments.workspace, arguments.entities)
        # A new process, so that the memory figure excludes generating the dump.
        subprocess.run([sys.executable, "-m", "benchmarks.scale", arguments.workspace], check=True)


if __name__ == "__main__":
    main()
