"""Reading-comprehension examples, from SQuAD's JSON or from JSON Lines with `passage`, `question` and `answers`."""

import gzip
import json
from pathlib import Path
from typing import Any, NamedTuple

from jawab.core.errors import JawabError
from jawab.core.files import CORRUPT_FILE_ERRORS

READER_TRAINING_FRACTION = 0.94


class ReadingExample(NamedTuple):
    passage: str
    question: str
    answer_spans: list[tuple[int, int]]
    """The start and end offset of each answer in `passage`, in characters. Empty if `question` is unanswerable."""

    @property
    def answer_texts(self) -> list[str]:
        return [self.passage[start:end] for start, end in self.answer_spans]


def read_squad(path: Path) -> list[ReadingExample]:
    """Read a .json or .jsonl file, which may be gzipped."""
    try:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        if ".jsonl" in path.suffixes:
            rows = [json.loads(line) for line in content.splitlines() if line.strip()]
        else:
            paragraphs = [paragraph for article in json.loads(content)["data"] for paragraph in article["paragraphs"]]
            rows = [row | {"passage": paragraph["context"]} for paragraph in paragraphs for row in paragraph["qas"]]
        return [
            ReadingExample(row["passage"], row["question"], [_parse_span(answer) for answer in row["answers"]])
            for row in rows
        ]
    except (*CORRUPT_FILE_ERRORS, KeyError, TypeError) as error:
        raise JawabError(
            f"{path}: expected SQuAD's JSON, or .jsonl with the keys passage, question and answers: {error!r}"
        ) from None


def _parse_span(answer: dict[str, Any]) -> tuple[int, int]:
    start = answer["answer_start"] if "answer_start" in answer else answer["start"]
    return start, start + len(answer["text"])
