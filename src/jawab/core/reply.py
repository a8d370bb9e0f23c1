"""The data types that `Assistant.ask` returns."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

AnswerKind = Literal["faq", "fact", "document"]
ReplyKind = Literal[AnswerKind, "suggestions", "smalltalk", "intent", "handoff", "none"]
ANSWER_KINDS = get_args(AnswerKind)
CitationKind = Literal["faq", "wikipedia", "sample", "page", "store", "document"]
DecisionReason = Literal[
    "rule", "confident", "other_language", "small_talk", "keyword", "uncertain", "no_match", "off_topic"
]


@dataclass(frozen=True, kw_only=True)
class Citation:
    """The customer-facing description of a source. It never contains a file path."""

    kind: CitationKind
    title: str
    url: str | None = None
    page: int | None = None


@dataclass(frozen=True, kw_only=True)
class Candidate:
    kind: AnswerKind
    answer: str
    confidence: float
    source: dict[str, Any]
    text: str
    """The reply text if this candidate is selected."""
    title: str
    """The label of the candidate in a list of suggestions."""
    citation: Citation
    domain: str | None = None
    topic: str | None = None
    """The context for resolving a follow-up question if this candidate is selected."""
    namesake: bool = False
    """Whether another candidate links the same mention to a different entity."""
    language: str | None = None
    """The language of `text`. None if `text` was generated in the customer's language."""
    stage: str = "fact"
    """The stage that computed `confidence`: `exact`, `keyword`, `fact`, or the name of a scorer."""
    factors: dict[str, float] = field(default_factory=dict)
    """The probabilities whose product is a scorer's confidence: `share`, `answerable` and `verified`."""

    def as_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "answer": self.answer, "confidence": self.confidence, "source": self.source}


@dataclass(frozen=True, kw_only=True)
class Reply:
    kind: ReplyKind
    text: str
    language: str
    intent: str | None = None
    domain: str | None = None
    candidates: list[Candidate] = field(default_factory=list)
    suggestions: list[Candidate] = field(default_factory=list)
    """The candidates to suggest, when `kind` is "suggestions"."""
    credit: str | None = None
    """The customer-facing line that cites the answer's source."""
    topic: str | None = None
    """The context for resolving a follow-up question. Pass it as `topic` to the next `Assistant.ask` call."""
    reason: DecisionReason | None = None
    """The rule of the reply policy that selected `kind`. None for a blank or too long message."""
    on_topic: float = 0.0
    """The probability that the message is about the content that was searched."""

    def as_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "text": self.text,
            "language": self.language,
            "intent": self.intent,
            "domain": self.domain,
            "candidates": [candidate.as_dict() for candidate in self.candidates],
        }

    def __str__(self) -> str:
        suggestion_lines = [f"{rank}. {candidate.title}" for rank, candidate in enumerate(self.suggestions, 1)]
        return "\n".join([self.text, *suggestion_lines, *filter(None, [self.credit])])
