"""Measure messages a second over REST, for one or more `jawab` commands and for stock Rasa.

Each bot has one answer for each intent of the case, and gets the case's questions from 32 concurrent users. One bot
runs at a time. Every round measures each bot once, so that a change in the machine's speed affects all bots alike.
"""

import hashlib
import re
import shlex
import shutil
import statistics
import subprocess
import tempfile
from argparse import ArgumentTypeError
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from benchmarks import stock_rasa
from benchmarks.cases import Case, read_intent_examples, write_csv
from benchmarks.measurement import ZERO_WIDTH_SPACE
from benchmarks.servers import JAWAB, RASA, Server, run_server, send_messages, train_workspace
from model_training.command_line import create_parser, resolve_path

USER_COUNT = 32
ANSWER_TEMPLATE = "Here is our answer number {}."
ANSWER_PATTERN = re.compile(r"answer number (\d+)")
LONG_CONVERSATION_TURNS = 210
LATENCY_WINDOW_TURNS = 20
TIMED_ONLY_QUESTION_STEP = 3
"""A peer that is only timed gets every third question."""


class Bot(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def question_step(self) -> int: ...

    def train_models(self, texts_by_answer: dict[str, list[str]]) -> None:
        """Train the bot, unless its directory holds up-to-date models."""

    def run_server(self) -> AbstractContextManager[Server]: ...


@dataclass(frozen=True)
class JawabBot:
    command: list[str]
    work_directory: Path
    question_step = 1

    @property
    def name(self) -> str:
        return shlex.join(self.command)

    @property
    def workspace(self) -> Path:
        """Each command has its own workspace, since two releases may not read each other's models."""
        return self.work_directory / f"jawab-{hashlib.sha256(self.name.encode()).hexdigest()[:8]}"

    def train_models(self, texts_by_answer: dict[str, list[str]]) -> None:
        if not self.workspace.exists():
            subprocess.run([*self.command, "init", self.workspace], check=True, stdout=subprocess.DEVNULL)
        rows = [(text, answer) for answer, texts in texts_by_answer.items() for text in texts]
        write_csv(self.workspace / "data/faq/faq.csv", ("question", "answer"), rows)
        # `jawab train` rebuilds only the artifacts whose inputs have changed.
        print(f"{self.name}: train {train_workspace(self.workspace, self.command)}", flush=True)

    def run_server(self) -> AbstractContextManager[Server]:
        shutil.rmtree(self.workspace / "state", ignore_errors=True)  # every round starts with an empty database
        return run_server(self.workspace, [*self.command, "serve"])


@dataclass(frozen=True)
class RasaBot:
    peer: str
    work_directory: Path

    @property
    def name(self) -> str:
        return f"rasa-{self.peer}"

    @property
    def question_step(self) -> int:
        return 1 if self.peer == stock_rasa.FULLY_TRAINED_PEER else TIMED_ONLY_QUESTION_STEP

    def train_models(self, texts_by_answer: dict[str, list[str]]) -> None:
        directory = self.work_directory / self.name
        if not any(directory.glob("models/*.tar.gz")):
            stock_rasa.write_project(directory, self.peer, texts_by_answer)
            print(f"{self.name}: train {train_workspace(directory, [RASA])}", flush=True)

    def run_server(self) -> AbstractContextManager[Server]:
        return stock_rasa.run_peer(self.work_directory / self.name, self.peer)


class Measurement(NamedTuple):
    messages_per_second: float
    question_count: int
    correct_count: int
    wrong_count: int
    turn_10_ms: float
    turn_200_ms: float
    startup_seconds: float
    memory_megabytes: int

    def __str__(self) -> str:
        return (
            f"{self.messages_per_second:.1f} messages a second. "
            f"Of {self.question_count}: {self.correct_count} correct, {self.wrong_count} wrong. "
            f"Turn 10: {self.turn_10_ms:.0f} ms, turn 200: {self.turn_200_ms:.0f} ms. "
            f"Start-up {self.startup_seconds:.1f} s, {self.memory_megabytes} MB."
        )


def measure_bot(bot: Bot, case: Case, intents: list[str]) -> Measurement:
    """Start the server of `bot`, and measure it. `intents` maps the number in an answer to its intent."""
    question_indexes = range(0, len(case.questions), bot.question_step)
    with bot.run_server() as server:
        result = send_messages(server, [case.questions[index] for index in question_indexes], user_count=USER_COUNT)
        memory_megabytes = server.measure_memory_megabytes()
        latencies = send_messages(
            server, build_long_conversation(case), user_count=1, turns_per_conversation=LONG_CONVERSATION_TURNS
        ).latencies_seconds
    outcomes = [
        case.is_correct(index, intents[int(match[1])])
        for index, reply in zip(question_indexes, result.replies, strict=True)
        if (match := ANSWER_PATTERN.search(reply.text))
    ]
    return Measurement(
        messages_per_second=result.messages_per_second,
        question_count=len(question_indexes),
        correct_count=outcomes.count(True),
        wrong_count=outcomes.count(False),
        turn_10_ms=1000 * statistics.median(latencies[:LATENCY_WINDOW_TURNS]),
        turn_200_ms=1000 * statistics.median(latencies[-LATENCY_WINDOW_TURNS:]),
        startup_seconds=server.startup_seconds,
        memory_megabytes=memory_megabytes,
    )


def build_long_conversation(case: Case) -> list[str]:
    """Repeat 20 questions, so that the turns around 10 and around 200 are comparable. No two messages are equal."""
    questions = case.questions[::50][:LATENCY_WINDOW_TURNS]
    return [
        questions[turn % len(questions)] + ZERO_WIDTH_SPACE * (1 + turn // len(questions))
        for turn in range(LONG_CONVERSATION_TURNS)
    ]


def compare_bots(bots: list[Bot], case_directory: Path, round_count: int) -> None:
    case = Case.load(case_directory)
    texts_by_intent = read_intent_examples(case_directory)
    for bot in bots:
        bot.train_models({ANSWER_TEMPLATE.format(index): texts for index, texts in enumerate(texts_by_intent.values())})

    rates: list[list[float]] = [[] for _ in bots]
    for round_number in range(1, round_count + 1):
        for bot, bot_rates in zip(bots, rates, strict=True):
            measurement = measure_bot(bot, case, list(texts_by_intent))
            bot_rates.append(measurement.messages_per_second)
            print(f"Round {round_number}, {bot.name}: {measurement}", flush=True)
    for bot, bot_rates in zip(bots, rates, strict=True):
        print(
            f"{bot.name}: median {statistics.median(bot_rates):.1f} messages a second, "
            f"range {min(bot_rates):.1f} to {max(bot_rates):.1f}"
        )


def parse_command(text: str) -> list[str]:
    """Split a shell command, and make its program's path absolute, because it runs in its workspace."""
    program, *arguments = shlex.split(text) or [""]
    if not (program_path := shutil.which(program)):
        raise ArgumentTypeError(f"{program!r} is not an executable file, and is not on PATH")
    return [str(Path(program_path).absolute()), *arguments]


def main() -> None:
    parser = create_parser(__doc__, case="directory of an intent case, such as BANKING77")
    parser.add_argument(
        "--jawab",
        action="append",
        type=parse_command,
        metavar="COMMAND",
        help="a `jawab` command to measure; repeatable (default: the one in this environment)",
    )
    parser.add_argument(
        "--rasa",
        action="append",
        choices=stock_rasa.PEER_DESCRIPTIONS,
        default=[],
        help="a stock Rasa peer to measure; repeatable. "
        + "; ".join(f"{peer}: {description}" for peer, description in stock_rasa.PEER_DESCRIPTIONS.items()),
    )
    parser.add_argument("--rounds", type=int, default=1, help="how many times each bot is measured (default: 1)")
    parser.add_argument(
        "--work-directory",
        type=resolve_path,
        help="keep the trained bots and their logs here for later runs on the same case (default: temporary)",
    )
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error(f"--rounds must be at least 1, not {arguments.rounds}")

    work_directory = arguments.work_directory or Path(tempfile.mkdtemp(prefix="jawab-load-"))
    work_directory.mkdir(parents=True, exist_ok=True)
    bots: list[Bot] = [JawabBot(command, work_directory) for command in arguments.jawab or [[str(JAWAB)]]]
    bots += [RasaBot(peer, work_directory) for peer in arguments.rasa]
    compare_bots(bots, arguments.case, arguments.rounds)
    if not arguments.work_directory:  # after a failure it stays, since the error message names a log in it
        shutil.rmtree(work_directory)


if __name__ == "__main__":
    main()
