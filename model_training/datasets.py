"""Loaders for the model-written, model-labelled data sets in data/."""

import zlib
from pathlib import Path
from typing import Any, NamedTuple, NotRequired, TypedDict

import yaml

DATA_DIRECTORY = Path(__file__).with_name("data")
HELD_OUT_SET_INTERVAL = 6


class FaqRow(TypedDict):
    question: str
    answer: str
    asked: list[str]
    """Customer messages that this entry answers."""
    phrasings: NotRequired[list[str]]
    domain: NotRequired[str]


class FaqSet(NamedTuple):
    name: str
    """The file's stem, which starts with the language code: `pt-bank`."""
    rows: list[FaqRow]
    unanswerable: list[str]

    @property
    def language(self) -> str:
        return self.name.partition("-")[0]


class HelpArticle(TypedDict):
    markdown: str
    asked: list[str]
    """Customer messages that this article answers."""
    values: NotRequired[list[tuple[str, str]]]
    """Questions that a short span answers, each with that span."""


class HelpCentre(NamedTuple):
    name: str
    articles: list[HelpArticle]
    unanswerable: list[str]


class Manual(NamedTuple):
    language: str
    markdown: str
    facts: list[tuple[str, str]]
    """Questions that a short span answers, each with that span."""
    steps: list[tuple[str, str]]
    """Questions that a procedure answers, each with an excerpt of the procedure."""
    unanswerable: list[str]


class NearMiss(NamedTuple):
    """A message that differs from an entry's `question` by about one key word."""

    question: str
    message: str
    is_duplicate: bool


class FollowUp(NamedTuple):
    previous_question: str
    message: str
    expected_question: str | None
    """None if no entry answers `message`."""


class StaffReply(NamedTuple):
    expected_question: str | None
    """The question of the entry whose answer `text` rewords, or None if there is no such entry."""
    text: str


def load_faq_sets() -> list[FaqSet]:
    """Return all FAQ sets, sorted by name."""
    return [load_faq_set(path.stem) for path in sorted((DATA_DIRECTORY / "faq_sets").glob("*.yml"))]


def load_faq_set(name: str) -> FaqSet:
    content = _read_yaml(DATA_DIRECTORY / "faq_sets" / f"{name}.yml")
    for row in content["entries"]:
        row["asked"] = _convert_to_strings(row["asked"])
    return FaqSet(name, content["entries"], _convert_to_strings(content["unanswerable"]))


def load_contrast_sets(*, held_out: bool) -> list[list[FaqSet]]:
    """Return the families of each set that the verifier is trained on, or of each set that is held out from it.

    A family has up to three entries that differ in one point. Its unanswerable messages are near misses of them.
    """
    paths = sorted((DATA_DIRECTORY / "contrast_sets").glob("*.yml"))
    return [
        [FaqSet(path.stem, family["entries"], family["unanswerable"]) for family in _read_yaml(path)]
        for path in paths
        if (zlib.crc32(path.stem.encode()) % HELD_OUT_SET_INTERVAL == 0) == held_out
    ]


def load_help_centres() -> list[HelpCentre]:
    paths = sorted((DATA_DIRECTORY / "help_centres").glob("*.yml"))
    return [HelpCentre(path.stem, **_read_yaml(path)) for path in paths]


def load_manuals() -> list[Manual]:
    manuals = []
    for path in sorted((DATA_DIRECTORY / "manuals").glob("*.yml")):
        content = _read_yaml(path)
        facts, steps = ([(question, answer) for question, answer in content[key]] for key in ("facts", "steps"))
        manuals.append(Manual(path.stem, content["manual"], facts, steps, _convert_to_strings(content["unanswerable"])))
    return manuals


def load_near_misses() -> dict[str, list[NearMiss]]:
    """Return the near misses by FAQ set name."""
    content = _read_yaml(DATA_DIRECTORY / "near_misses.yml")
    return {set_name: [NearMiss(*row) for row in rows] for set_name, rows in content.items()}


def load_follow_ups(set_name: str) -> list[FollowUp]:
    """Return the follow-ups for the FAQ set `set_name`. Only some sets have any."""
    path = DATA_DIRECTORY / "follow_ups" / f"{set_name}.yml"
    if not path.exists():
        return []
    return [FollowUp(previous, str(message), expected) for previous, message, expected in _read_yaml(path)]


def load_staff_replies() -> dict[str, list[StaffReply]]:
    """Return the staff replies by FAQ set name."""
    content = _read_yaml(DATA_DIRECTORY / "staff_replies.yml")
    return {set_name: [StaffReply(*row) for row in rows] for set_name, rows in content.items()}


def load_off_topic_messages(language: str) -> list[str]:
    """Return the off-topic and garbled messages in `language`, which no support FAQ should answer."""
    categories = _read_yaml(DATA_DIRECTORY / "off_topic.yml")[language]
    return [message for messages in categories.values() for message in _convert_to_strings(messages)]


def _read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _convert_to_strings(messages: list[object]) -> list[str]:
    """YAML parses an unquoted message such as `404` as a number."""
    return [str(message) for message in messages]
