"""The data types of a parsed page."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

PageKind = Literal["wikipedia", "sample", "page"]
ValueKind = Literal["text", "link", "date", "hijri"]


class CellValue(NamedTuple):
    text: str
    """The target title for a link, or the known ISO 8601 components for a date."""
    kind: ValueKind = "text"


class FactRow(NamedTuple):
    label: str
    values: list[CellValue]
    subject: CellValue | None = None
    """None if the subject is the page itself."""
    context: str | None = None
    """The title of the table or term of office to which the row is scoped."""
    wikidata_property: str | None = None
    """The id of the Wikidata property that the page declares for the row, such as P17."""


@dataclass(frozen=True, kw_only=True)
class WikiPage:
    title: str
    kind: PageKind
    language: str | None = None
    url: str | None = None
    revision: int = 0
    aliases: list[str] = field(default_factory=list)
    redirect: str | None = None
    """The target title if the page is a redirect."""
    gender: str | None = None
    rows: list[FactRow] = field(default_factory=list)


class InvalidPageError(Exception):
    """The page cannot be parsed. Extraction skips and counts it."""
