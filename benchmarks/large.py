"""Measure training time, latency and memory with 10,000 and with 100,000 FAQ phrasings or document passages.

phrasings: the intent cases' training texts, with one entry for each intent, followed by AskUbuntu titles. One text of
           each intent is held out and asked.
passages:  Wikipedia paragraphs and newsgroup posts, then the same texts with their words reversed, added to the demo.
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.cases import DATA_HELP, read_data_rows, read_intent_examples, write_csv
from benchmarks.measurement import ZERO_WIDTH_SPACE, format_latencies, time_call
from benchmarks.servers import Server, create_workspace, run_server, send_messages, time_ask_command, train_workspace
from jawab import Assistant
from jawab.answering.faq.answerer import RERANK_MAX_CONFIDENCE
from jawab.answering.manifest import ModelManifest
from jawab.core.files import read_json
from model_training.command_line import create_parser, resolve_path

TARGET_SIZES = (10_000, 100_000)
DOCUMENT_QUESTION_COUNT = 300
TEXTS_PER_FILE = 100
MEAN_PASSAGE_CHARACTERS = 400
"""A passage has 300 to 500 characters."""


class QuestionTiming(NamedTuple):
    seconds: float
    is_confident: bool
    """Whether the top FAQ entry is confident enough to skip reranking."""


def time_questions(workspace: Path, questions: list[str]) -> list[QuestionTiming]:
    """Print the time of one `jawab ask`, and time each of `questions` through an `Assistant`."""
    print(f"  jawab ask: {time_ask_command(workspace, questions[0]):.1f} s")
    assistant = Assistant(workspace)
    timings = []
    for question in questions:
        reply, seconds = time_call(assistant.ask, question)
        timings.append(
            QuestionTiming(
                seconds, assistant.find_nearest_entries(question, reply.language)[0].confidence >= RERANK_MAX_CONFIDENCE
            )
        )
    return timings


def time_rest_messages(server: Server, messages: list[str]) -> list[float]:
    return send_messages(server, messages, user_count=1).latencies_seconds


def print_server_cost(server: Server) -> None:
    print(f"  serve: start-up {server.startup_seconds:.1f} s, {server.measure_memory_megabytes()} MB", flush=True)


def get_artifact_directory(workspace: Path, name: str) -> Path:
    return ModelManifest.load_required(workspace / "models").get_artifact_directories(workspace / "models")[name]


def measure_phrasings(cases_directory: Path, data_directory: Path, workspace: Path) -> None:
    texts_by_answer = {
        f"The answer on {intent} in {case_directory.name}.": texts
        for case_directory in sorted(cases_directory.glob("intent-*"))
        for intent, texts in read_intent_examples(case_directory).items()
    }
    held_out_by_answer = {answer: texts.pop() for answer, texts in texts_by_answer.items()}
    titles = dict.fromkeys(pair["a"] for pair in read_data_rows(data_directory, "pairs/askubuntu-*"))
    all_rows = [(text, answer) for answer, texts in texts_by_answer.items() for text in texts]
    all_rows += [(title, f"The answer on Ubuntu, number {index}.") for index, title in enumerate(titles)]

    create_workspace(workspace)
    for size in TARGET_SIZES:
        rows = all_rows[:size]
        write_csv(workspace / "data/faq/faq.csv", ("question", "answer"), rows)
        print(f"{len(rows)} rows: train {train_workspace(workspace)}", flush=True)
        answers = dict.fromkeys(answer for _, answer in rows)
        questions = [held_out_by_answer[answer] for answer in answers if answer in held_out_by_answer]
        timings = time_questions(workspace, questions)
        confident_indexes = [index for index, timing in enumerate(timings) if timing.is_confident]
        print("  Python, confident matches:", format_latencies([timings[index].seconds for index in confident_indexes]))
        print("  Python, all:", format_latencies([timing.seconds for timing in timings]))
        with run_server(workspace) as server:
            latencies = time_rest_messages(server, questions)
            print("  REST, confident matches:", format_latencies([latencies[index] for index in confident_indexes]))
            print_server_cost(server)


def write_documents(workspace: Path, texts: list[str], start_index: int, passage_count: int) -> int:
    """Write about `passage_count` passages from `texts[start_index:]`. Return the index of the first unused text."""
    cumulative_lengths = np.cumsum([len(text) for text in texts[start_index:]])
    last_index = start_index + int(np.searchsorted(cumulative_lengths, MEAN_PASSAGE_CHARACTERS * passage_count))
    file_starts = range(start_index, last_index + 1, TEXTS_PER_FILE)
    for start in file_starts:
        (workspace / f"data/docs/{start}.txt").write_text("\n\n".join(texts[start : start + TEXTS_PER_FILE]), "utf-8")
    return file_starts[-1] + TEXTS_PER_FILE


def measure_passages(data_directory: Path, workspace: Path) -> None:
    examples = read_data_rows(data_directory, "reading/train-*")
    texts = list(dict.fromkeys(example["passage"] for example in examples))
    texts += [post["text"] for post in read_data_rows(data_directory, "topics/20news*")]
    texts += [" ".join(reversed(text.split(" "))) for text in texts]
    questions = [example["question"] for example in random.Random(0).sample(examples, DOCUMENT_QUESTION_COUNT)]

    create_workspace(workspace, "--demo")
    print(f"The demo: train {train_workspace(workspace)}", flush=True)
    next_text_index = 0
    passage_count = 0
    for size in TARGET_SIZES:
        while passage_count < size:
            next_text_index = write_documents(workspace, texts, next_text_index, size - passage_count)
            cost = train_workspace(workspace)
            previous_count = passage_count
            passage_count = len(np.load(get_artifact_directory(workspace, "documents") / "text_starts.npy")) - 1
            rate = (passage_count - previous_count) / cost.seconds
            print(f"{passage_count} passages: train {cost}, {rate:.0f} passages a second", flush=True)
        with (workspace / "data/docs/0.txt").open("a") as file:
            file.write("\n\nOne more line.")
        print(f"  One changed file: train {train_workspace(workspace)}", flush=True)
        print("  Python:", format_latencies([timing.seconds for timing in time_questions(workspace, questions)]))

    entries = read_json(get_artifact_directory(workspace, "faq") / "entries.json")
    faq_questions = [entry["questions"][0] for entry in entries]
    with run_server(workspace) as server, ThreadPoolExecutor(1) as background:
        print_server_cost(server)
        print("  REST:", format_latencies(time_rest_messages(server, questions[:100])))
        print("  FAQ alone:", format_latencies(time_rest_messages(server, faq_questions)))
        document_load = background.submit(send_messages, server, questions[100:200], user_count=8)
        time.sleep(1)
        latencies = time_rest_messages(server, [text + ZERO_WIDTH_SPACE for text in faq_questions])
        print("  FAQ with 8 concurrent users of the documents:", format_latencies(latencies))
        document_load.result()


def main() -> None:
    parser = create_parser(__doc__)
    subparsers = parser.add_subparsers(dest="content", required=True)
    phrasings_parser = subparsers.add_parser("phrasings")
    phrasings_parser.add_argument("cases", type=resolve_path, help="directory with the cases named intent-*")
    for subparser in (phrasings_parser, subparsers.add_parser("passages")):
        subparser.add_argument("data", type=resolve_path, help=DATA_HELP)
        subparser.add_argument("workspace", type=resolve_path, help="path of the workspace to create")
    arguments = parser.parse_args()
    if arguments.content == "phrasings":
        measure_phrasings(arguments.cases, arguments.data, arguments.workspace)
    else:
        measure_passages(arguments.data, arguments.workspace)


if __name__ == "__main__":
    main()
