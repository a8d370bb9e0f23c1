"""The interface that each source of answers implements."""

from dataclasses import dataclass, field
from typing import Protocol

from jawab.answering.analysis import MessageAnalysis
from jawab.core.reply import AnswerKind, Candidate


@dataclass(frozen=True)
class CandidatePool:
    """The unranked candidates that the stages have found so far."""

    candidates: list[Candidate] = field(default_factory=list)
    """Ranking is stable, so the order breaks ties."""
    on_topic: float = 0.0
    """The probability that the message is about the workspace's content: the highest of the stages so far."""


class Answerer(Protocol):
    """A source of candidates. Each runs at most once per message, in the order of `registry.load_answerers`.

    `is_needed` and `is_blocking` run on the event loop, so they must be fast and free of side effects.
    """

    @property
    def kind(self) -> AnswerKind: ...

    def is_needed(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        """Return whether `find_candidates` should run, given the `previous` stages' candidates."""

    def is_blocking(self, analysis: MessageAnalysis, previous: CandidatePool) -> bool:
        """Return whether `find_candidates` is too slow for an event loop with these arguments."""

    def find_candidates(self, analysis: MessageAnalysis, previous: CandidatePool) -> CandidatePool:
        """Return `previous` with this answerer's candidates added. It may discount the earlier candidates."""
