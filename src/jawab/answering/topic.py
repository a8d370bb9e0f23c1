"""The subject of the previous answer. The public API and the stored events carry it as the string `Reply.topic`."""

import re
from dataclasses import dataclass

_FACT_TOPIC_PATTERN = re.compile(r"<(\w+:\S+)> ((?:\w+ )*x(?: \w+)*)")


@dataclass(frozen=True)
class FaqTopic:
    title: str
    """The question under which the entry was given."""

    def __str__(self) -> str:
        return self.title


@dataclass(frozen=True)
class FactTopic:
    subject: str
    """The IRI of the fact's subject."""
    question: str
    """The folded question, with the subject's name replaced by the placeholder `x`."""

    def __str__(self) -> str:
        return f"<{self.subject}> {self.question}"


type Topic = FaqTopic | FactTopic


def parse_topic(serialized: str | None) -> Topic | None:
    """Invert `str(topic)`. Any nonempty string that is not of the form `<iri> question` is an FAQ title."""
    if not serialized:
        return None
    match = _FACT_TOPIC_PATTERN.fullmatch(serialized)
    return FactTopic(match[1], match[2]) if match else FaqTopic(serialized)
