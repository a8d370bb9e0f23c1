"""One FAQ answer with its phrasings."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from typing import Any

MAX_GENERIC_ANSWER_WORDS = 3
"""An answer of at most this many words, such as "Yes.", can be shared by unrelated questions."""
LINE_BREAK_TAG_PATTERN = re.compile(r"[ \t]*<br\s*/?>[ \t]*\n?", re.IGNORECASE)
"""An HTML <br> tag, which Markdown allows as a line break in otherwise plain text."""


@dataclass(frozen=True)
class Entry:
    answer: str
    questions: list[str]
    domain: str | None
    language: str
    source: dict[str, Any]
    past_questions: list[str] = field(default_factory=list)
    """Customer messages mined from chat logs. They are used for matching, and never shown in replies."""
    linked: list[str] = field(default_factory=list)
    """Customer messages linked to this entry in the console. They count as exact matches, and are never shown."""

    @property
    def phrasings(self) -> list[str]:
        return self.questions + self.linked + self.past_questions

    @property
    def title(self) -> str:
        return " ".join(self.questions[0].split())

    @property
    def reply_text(self) -> str:
        return LINE_BREAK_TAG_PATTERN.sub("\n", self.answer).strip()

    @property
    def title_and_answer(self) -> str:
        return f"{self.title} {self.answer}"


def collapse_whitespace(text: str) -> str:
    """Replace each whitespace run in `text` with one space. Answers with the same result belong to one entry."""
    return " ".join(text.split())


def compute_content_hash(*texts: str) -> str:
    """Return a 16-digit hex hash of `texts` with whitespace collapsed, to identify them without storing them."""
    return hashlib.sha256("\0".join(map(collapse_whitespace, texts)).encode()).hexdigest()[:16]


def is_generic_answer(answer: str) -> bool:
    return len(answer.split()) <= MAX_GENERIC_ANSWER_WORDS


def merge_entries(entries: list[Entry]) -> list[Entry]:
    """Merge the `entries` that have the same answer, keeping the source and language of the first."""
    entries_by_answer: dict[str, Entry] = {}
    for entry in entries:
        if (first_entry := entries_by_answer.setdefault(collapse_whitespace(entry.answer), entry)) is not entry:
            questions = list(dict.fromkeys(first_entry.questions + entry.questions))
            entries_by_answer[collapse_whitespace(entry.answer)] = replace(
                first_entry, questions=questions, domain=first_entry.domain or entry.domain
            )
    return list(entries_by_answer.values())
