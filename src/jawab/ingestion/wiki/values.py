"""Parse the marked text of a cell into values."""

import re
from functools import cache, lru_cache
from itertools import takewhile

from jawab.ingestion.wiki.dates import parse_dates
from jawab.ingestion.wiki.keywords import get_keywords
from jawab.ingestion.wiki.marked_text import LINK_PATTERN, parse_leading_link, parse_value, split_lines, strip_markers
from jawab.ingestion.wiki.page import CellValue, FactRow
from jawab.nlp.stemming import find_relations_for_label, stem_text

MAX_VALUE_CHARACTERS = 500
"""A longer text is treated as prose and dropped."""
PLACE_RELATION_BY_DATE_RELATION = {
    "birth_date": "birth_place",
    "death_date": "death_place",
    "inception": "formation_place",
}
"""A row such as "Born" contains a date followed by a place."""
PLACE_RELATIONS = {
    *PLACE_RELATION_BY_DATE_RELATION.values(),
    "burial_place",
    "headquarters",
    "location",
    "located_in",
    "residence",
    "stadium",
}
"""In these relations a comma separates address components, such as town and country, and not list items."""

_UNSPLITTABLE_SPAN = r"\x01[^\x03]*\x03|\([^()]*\)|«[^«»]*»"
_MEASUREMENT = re.compile(r"[-−+]?\d[\d\s.,×⋅±⁰¹²³⁴-⁹⁻]*([^\d\s.,(][^\s(]*)")


def parse_fact_rows(label: str, marked: str) -> list[FactRow]:
    """Return at most one row, or two if the cell contains a date and a place."""
    relations = find_relations_for_label(label)
    lines = split_lines(LINK_PATTERN.sub(_resolve_website_link, marked) if "website" in relations else marked)
    if place_relation := next(
        (PLACE_RELATION_BY_DATE_RELATION[name] for name in relations if name in PLACE_RELATION_BY_DATE_RELATION), None
    ):
        date_lines, place_lines = _select_date_and_place_lines(
            [part for line in lines for part in _split_date_from_place(line)]
        )
        rows = (
            FactRow(label, _parse_values(date_lines, is_date=True)),
            FactRow(place_relation.replace("_", " "), _parse_values(place_lines, is_place=True)),
        )
        return [row for row in rows if row.values]
    values = _parse_values(
        lines,
        is_date=is_date_label(label),
        is_place=bool(PLACE_RELATIONS.intersection(relations)),
        is_known_relation=bool(relations),
    )
    return [FactRow(label, values)] if values else []


@lru_cache(maxsize=20_000)
def is_date_label(label: str) -> bool:
    is_date = any(name.endswith("_date") or name == "inception" for name in find_relations_for_label(label))
    return is_date or any(stem_text(word) == stem_text(label)[:1] for word in get_keywords("date_labels"))


def _resolve_website_link(link: re.Match[str]) -> str:
    """Return the URL of an external `link` with a generic label such as "official site", and otherwise the label."""
    return link[1] if "://" in link[1] and not re.fullmatch(r"\S+\.\S+", link[2].strip()) else link[2]


def _parse_cell_dates(marked: str, *, is_date: bool = True) -> list[CellValue]:
    return parse_dates(strip_markers(marked), allow_bare_year=is_date)


def _split_date_from_place(line: str) -> list[str]:
    for separator in re.finditer(rf"\s(?:{'|'.join(get_keywords('prepositions'))})\s|[,،]\s", line):
        date_text = line[: separator.start()]
        place_text = line[separator.end() :]
        if not re.search(r"\d", strip_markers(place_text)) and _parse_cell_dates(date_text):
            return [date_text, place_text]
    return [line]


def _select_date_and_place_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """Return the date lines and the place lines, without a birth name above them or a cause of death below."""
    date_index = next((index for index, line in enumerate(lines) if re.search(r"\d", strip_markers(line))), None)
    if date_index is None:
        return lines, []
    date_lines = [lines[date_index], *takewhile(_parse_cell_dates, lines[date_index + 1 :])]
    following_lines = lines[date_index + len(date_lines) :]
    return date_lines, following_lines[: 1 + len(list(takewhile(_ends_with_comma, following_lines)))]


def _ends_with_comma(line: str) -> bool:
    return strip_markers(f"{line}.").endswith((",.", "،.", ", .", "، ."))


def _parse_values(
    lines: list[str], *, is_date: bool = False, is_place: bool = False, is_known_relation: bool = False
) -> list[CellValue]:
    if is_place and any(map(_ends_with_comma, lines[:-1])):  # an address over several lines
        lines = [" ".join(lines)]
    elif len(lines) > 1 and not is_date and _is_single_measurement(lines):
        return [CellValue("; ".join(map(strip_markers, lines))[:MAX_VALUE_CHARACTERS])]
    values = []
    for line in lines:
        items = (
            [line]
            if _parse_cell_dates(line, is_date=is_date)
            else _split_list(line, split_commas=not is_place and len(lines) == 1, is_known_relation=is_known_relation)
        )
        values += [value for item in items for value in _parse_cell_dates(item, is_date=is_date) or [parse_value(item)]]
    return [value for value in dict.fromkeys(values) if 0 < len(value.text) <= MAX_VALUE_CHARACTERS]


def _is_single_measurement(lines: list[str]) -> bool:
    """Return whether `lines` are up to three numbers with distinct units, which express one quantity."""
    units = [
        measurement and not _parse_cell_dates(line, is_date=False) and measurement[1]
        for line in lines
        for measurement in [_MEASUREMENT.match(strip_markers(line))]
    ]
    return all(units) and len(set(units)) == len(units) <= 3


def _split_list(line: str, *, split_commas: bool, is_known_relation: bool) -> list[str]:
    """Split `line` into list items. It is not split if a comma or a conjunction could be part of one name."""
    if not _compile_separator_pattern().search(line):
        return [line]
    if len(items := _split_outside_spans(line, r"\s[·•]\s|[;؛]\s")) > 1:
        return items
    items = _split_outside_spans(line, r"[,،](?=\s)")
    conjunctions = "|".join(get_keywords("conjunctions"))
    if len(items) > 1 and all(remaining_items := [_strip_waw_conjunction(item) for item in items[1:]]):
        return [items[0], *filter(None, remaining_items)]
    conjoined_items = (
        [*items[:-1], *_split_outside_spans(f" {items[-1]}", rf"\s(?:{conjunctions})\s|\sو(?=\x01)")] if items else []
    )
    if len(conjoined_items) > len(items) and (
        all(map(parse_leading_link, conjoined_items)) or all(map(_is_number, conjoined_items))
    ):
        return conjoined_items
    are_links = all(map(parse_leading_link, items))
    are_short = are_links or all(
        parse_leading_link(item) or (len(strip_markers(item).split()) <= 4 and strip_markers(item)[0] != "و")
        for item in items
    )
    return items if split_commas and are_short and (len(items) > 2 or (is_known_relation and are_links)) else [line]


@cache
def _compile_separator_pattern() -> re.Pattern[str]:
    return re.compile(rf"[·•;؛,،]\s|\s(?:{'|'.join(get_keywords('conjunctions'))})[\s\x01]")


def _is_number(marked: str) -> bool:
    return bool(re.fullmatch(r"[-−+]?[\d.,]+", strip_markers(marked)))


def _split_outside_spans(line: str, separator: str) -> list[str]:
    separators = [
        match for match in re.finditer(f"{_UNSPLITTABLE_SPAN}|(?P<separator>{separator})", line) if match["separator"]
    ]
    offsets = [0, *(offset for match in separators for offset in match.span()), len(line)]
    return [
        item for start, end in zip(offsets[::2], offsets[1::2], strict=True) if strip_markers(item := line[start:end])
    ]


def _strip_waw_conjunction(item: str) -> str | None:
    """Return `item` without the Arabic prefix "و" (and), or None if it has none.

    The letter also begins names such as Washington.
    """
    if (link_match := LINK_PATTERN.match(item.lstrip())) and link_match[2].startswith("و"):
        return None if link_match[1].startswith("و") and link_match[2][:2] != "وو" else item.replace("\2و", "\2", 1)
    # In lists generated from Wikidata, a no-break space precedes the conjunction.
    prefix_match = re.match(r"\s*\xa0و(?=.)|\s*و(?=ال|[^\u0621-\u064a])", item)
    return item[prefix_match.end() :] if prefix_match else None
