"""The immutable input of every answering stage."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from jawab.answering.message import Message
from jawab.answering.router import Route
from jawab.answering.topic import Topic
from jawab.core.settings import Settings

if TYPE_CHECKING:
    from jawab.answering.faq.answerer import FaqMatch


@dataclass(frozen=True, kw_only=True)
class MessageAnalysis:
    """The results of the inexpensive steps for one message, and the context in which it is answered."""

    text: str
    """The original text, with its capitalization."""
    message: Message
    language: str
    route: Route
    settings: Settings
    faq_match: FaqMatch | None = None
    """The FAQ retrieval result before reranking. None if no entry is served."""
    topic: Topic | None = None
    """The topic of the previous reply."""
    rule_intents: Collection[str] = ()
    """The intents that are left to a Rasa rule or story."""
    include_internal: bool = False
    """Whether staff-only documents may be used."""
    removed_files: frozenset[str] = frozenset()
    """The paths that were removed in the console after the last training."""
    is_language_known: bool = False
    """Whether the conversation had a language before this message. Otherwise a short message may be in any."""
    default_language: str = "en"
    """The workspace's, which a short message in Latin letters may be in."""
