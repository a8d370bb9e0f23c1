"""A console edit of one FAQ entry. Its field names are stored in the database and in backups."""

from dataclasses import dataclass, field
from typing import Any, Self

from jawab.core.entry import Entry


@dataclass(frozen=True)
class Edit:
    base: Entry | None
    """The file's version of the entry at the time of the edit. None for an entry created in the console."""
    mine: Entry
    """The edited version of the entry."""
    disabled: bool = False
    forgotten: list[str] = field(default_factory=list)
    """Phrasings mined from chat logs that were removed in the console."""
    earlier: list[str] = field(default_factory=list)
    """Answers from previous edits, which an exported file may still contain."""
    similar_entries: list[str] | None = None
    """Hashes of the titles and answers that were already similar when the entry was disabled: not its rewordings."""

    @classmethod
    def from_dict(cls, serialized: dict[str, Any]) -> Self:
        return cls(
            serialized["base"] and Entry(**serialized["base"]),
            Entry(**serialized["mine"]),
            serialized["disabled"],
            serialized["forgotten"],
            serialized["earlier"],
            serialized.get("similar_entries"),
        )
