"""Marked text, the common representation of HTML and wikitext. Control characters encode line breaks and links."""

import re
from functools import lru_cache

from rapidfuzz.distance import Indel

from jawab.ingestion.wiki.keywords import fold_cached, get_keywords
from jawab.ingestion.wiki.page import CellValue
from jawab.nlp.stemming import stem_text

LINE_BREAK = "\0"
UNRENDERED = "\4"
"""The placeholder for markup that could not be rendered.

Its whole line is dropped, since the remainder could mislead.
"""
SUPERSCRIPT_TABLE = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")

LINK_PATTERN = re.compile("\1([^\1-\3]*)\2([^\1-\3]*)\3")
_MARKERS = re.compile("\1[^\1-\3]*\2|[\1-\3\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\xad]")
_FOOTNOTE = re.compile(r"\s*\[(?:\d+|[^\W\d]|\w+\.? \d+)\]")
_ALPHANUMERIC = re.compile(r"[^\W_]")
_DISAMBIGUATION_SUFFIX = re.compile(r"\s*\([^()]*\)$")


def encode_link(title: str, label: str) -> str:
    return f"\1{title}\2{_MARKERS.sub('', label).replace(LINE_BREAK, ' ')}\3"


@lru_cache(maxsize=20_000)
def strip_markers(marked: str) -> str:
    """Return the visible text of `marked` on one line, without footnote references."""
    text = _MARKERS.sub("", marked.replace(LINE_BREAK, " "))
    text = " ".join((_FOOTNOTE.sub("", text) if "[" in text else text).split())
    return text.replace(" ,", ",").replace(" ،", "،").replace(" )", ")").replace("( ", "(").strip(" ,،;·•*")


def strip_disambiguation(title: str) -> str:
    """Remove the parenthesized suffix of `title`, as in "Mercury (planet)"."""
    return _DISAMBIGUATION_SUFFIX.sub("", title) or title


def split_lines(marked: str) -> list[str]:
    """Return the lines of `marked` that have content.

    A parenthetical is joined to its line, and a caption that ends in a colon to the next line.
    """
    lines: list[str] = []
    for line in marked.split(LINE_BREAK):
        if _ALPHANUMERIC.search(text := strip_markers(line)):
            previous_text = strip_markers(lines[-1]) if lines else ""
            if lines and (_is_parenthetical(text) or _is_parenthetical(previous_text) or previous_text.endswith(":")):
                lines[-1] += f" {line}"
            else:
                lines.append(line)
    return [line for line in lines if UNRENDERED not in line and not _is_list_reference(line)]


def _is_list_reference(line: str) -> bool:
    """Return whether `line` is a link such as "List of islands" or the caption of a collapsed list.

    Neither is a value.
    """
    link_match = LINK_PATTERN.match(line.strip())
    prefix = link_match[2].partition(" ")[0] if link_match else strip_markers(line)[:20]
    return fold_cached(prefix) in get_keywords("lists")


def _is_parenthetical(text: str) -> bool:
    return text[0] == "(" and text[-1] == ")"


def parse_value(marked: str) -> CellValue:
    """Return a link value only if the link text names its target: "2005" does not name "2005 German election"."""
    text = strip_markers(marked)
    links = LINK_PATTERN.findall(marked)
    if len(links) == 1 and strip_markers(links[0][1]) == text:
        title = links[0][0]
        if "://" not in title and (text == title or _is_name_of(text, title)):
            return CellValue(title, "link")
    return CellValue(text)


def _is_name_of(text: str, title: str) -> bool:
    text_stems, title_stems = stem_text(text), stem_text(strip_disambiguation(title))
    if (
        not text_stems
        or re.findall(r"\d+", text) != re.findall(r"\d+", strip_disambiguation(title))
        or text.isdecimal()
    ):
        return False
    if text == f"{title}ة":  # the feminine form denotes a different entity, as "actress" and "actor" do
        return False
    is_short_form = set(text_stems) <= set(title_stems) and len(title_stems) - len(text_stems) <= 1 + title.count(",")
    return is_short_form or Indel.normalized_similarity("".join(text_stems), "".join(title_stems)) >= 0.85


def parse_leading_link(marked: str) -> CellValue | None:
    """Return the link at the start of `marked` if at most a parenthetical follows it."""
    link_match = LINK_PATTERN.search(marked)
    if (
        link_match
        and not strip_markers(marked[: link_match.start()])
        and _is_parenthetical(strip_markers(marked[link_match.end() :]) or "()")
    ):
        value = parse_value(link_match[0])
        return value if value.kind == "link" else None
    return None
