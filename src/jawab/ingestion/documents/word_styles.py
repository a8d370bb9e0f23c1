"""Resolving the run properties and the list numbers of a DOCX through its styles."""

import re
from collections import defaultdict
from functools import cache
from typing import Any

from docx.oxml.ns import qn

from jawab.ingestion.inline import BLACK, WHITE, Color, parse_hex_color
from jawab.ingestion.numbering import format_ordinal

MAX_STYLE_DEPTH = 20
type Properties = dict[str, Any]
"""The child elements of a w:rPr or w:pPr, by local name."""


def get_attribute_value(element: Any, path: str | None = None, attribute: str = "w:val") -> str | None:
    """Return `attribute` of `element`, or of its descendant at `path`, such as "w:tcPr/w:gridSpan"."""
    if element is not None and path:
        element = element.find("/".join(map(qn, path.split("/"))))
    return None if element is None else element.get(qn(attribute))


def is_enabled(properties: Properties, name: str) -> bool:
    return name in properties and get_attribute_value(properties[name]) not in ("0", "false", "off")


def get_text_color(properties: Properties) -> Color | None:
    """Return the text color, or None if it is automatic: Word adapts that to shading, but not to a highlight."""
    color = parse_hex_color(get_attribute_value(properties.get("color")))
    return color or (BLACK if get_attribute_value(properties.get("highlight")) == "black" else None)


def get_background(properties: Properties, inherited: Color | None) -> Color | None:
    if (highlight := get_attribute_value(properties.get("highlight"))) not in (None, "none"):
        return {"black": BLACK, "white": WHITE}.get(highlight)
    shading = properties.get("shd")
    return (
        parse_hex_color(
            get_attribute_value(shading, attribute="w:color" if get_attribute_value(shading) == "solid" else "w:fill")
        )
        or inherited
    )


class WordStyles:
    def __init__(self, styles_element: Any) -> None:
        self._styles = {
            get_attribute_value(style, attribute="w:styleId"): style for style in styles_element.iter(qn("w:style"))
        }
        self._resolve_style = cache(self._compute_style)

    def get_name(self, style_id: str | None) -> str:
        return get_attribute_value(self._styles.get(style_id), "w:name") or ""

    def has_shading(self, style_id: str | None) -> bool:
        """Return whether the table style `style_id` colors any of its cells."""
        shadings = self._styles[style_id].iter(qn("w:shd")) if style_id in self._styles else ()
        return any(get_background({"shd": shading}, WHITE) != WHITE for shading in shadings)

    def get_paragraph_properties(self, paragraph: Any) -> Properties:
        direct_properties = _index_children(paragraph.find(qn("w:pPr")))
        return self._resolve_style(get_attribute_value(direct_properties.get("pStyle")), "w:pPr") | direct_properties

    def get_run_properties(self, run: Any, paragraph_style_id: str | None) -> Properties:
        direct_properties = _index_children(run.find(qn("w:rPr")))
        character_style = self._resolve_style(get_attribute_value(direct_properties.get("rStyle")), "w:rPr")
        return self._resolve_style(paragraph_style_id, "w:rPr") | character_style | direct_properties

    def _compute_style(self, style_id: str | None, tag: str) -> Properties:
        properties: Properties = {}
        for _ in range(MAX_STYLE_DEPTH):
            if style_id is None or style_id not in self._styles:
                break
            properties = _index_children(self._styles[style_id].find(qn(tag))) | properties
            style_id = get_attribute_value(self._styles[style_id], "w:basedOn")
        return properties


class ListNumbering:
    """Counts list items in document order."""

    def __init__(self, numbering_element: Any) -> None:
        children = [] if numbering_element is None else list(numbering_element)
        self._lists = {
            get_attribute_value(child, attribute="w:numId"): child for child in children if child.tag == qn("w:num")
        }
        self._definitions = {
            get_attribute_value(child, attribute="w:abstractNumId"): child
            for child in children
            if child.tag == qn("w:abstractNum")
        }
        self._counters: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._started_lists: set[tuple[str | None, int]] = set()

    def advance_marker(self, paragraph_properties: Properties) -> str:
        """Count one paragraph, and return its marker, such as "2. " or "- ". It is empty outside a list."""
        list_id = get_attribute_value(paragraph_properties.get("numPr"), "w:numId")
        if list_id in (None, "0"):
            return ""
        level_index = int(get_attribute_value(paragraph_properties["numPr"], "w:ilvl") or 0)
        definition_id = get_attribute_value(self._lists.get(list_id), "w:abstractNumId")
        levels = _index_levels(self._definitions.get(definition_id), "w:lvl")
        restarts = {}
        for index, override in _index_levels(self._lists.get(list_id), "w:lvlOverride").items():
            levels |= _index_levels(override, "w:lvl")
            restarts[index] = get_attribute_value(override, "w:startOverride")

        def get_start(index: int) -> int:
            return int(restarts.get(index) or get_attribute_value(levels.get(index), "w:start") or 1)

        counters = self._counters[definition_id]  # lists with one definition continue one another, unless restarted
        is_restart = restarts.get(level_index) is not None and (list_id, level_index) not in self._started_lists
        self._started_lists.add((list_id, level_index))
        is_first = is_restart or level_index not in counters
        counters[level_index] = get_start(level_index) if is_first else counters[level_index] + 1
        for deeper_index in [index for index in counters if index > level_index]:
            del counters[deeper_index]
        if get_attribute_value(levels.get(level_index), "w:numFmt") in (None, "bullet"):
            return "- "

        def format_level(placeholder: re.Match[str]) -> str:
            index = int(placeholder[1]) - 1
            return format_ordinal(
                counters.get(index, get_start(index)), get_attribute_value(levels.get(index), "w:numFmt") or ""
            )

        marker = re.sub(r"%(\d)", format_level, get_attribute_value(levels[level_index], "w:lvlText") or "")
        return f"{marker} " if marker else ""


def _index_children(element: Any) -> Properties:
    return {} if element is None else {child.tag.rpartition("}")[2]: child for child in element.iterchildren("{*}*")}


def _index_levels(element: Any, tag: str) -> dict[int, Any]:
    children = () if element is None else element.iterchildren(qn(tag))
    return {int(get_attribute_value(child, attribute="w:ilvl") or 0): child for child in children}
