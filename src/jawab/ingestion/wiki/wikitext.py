"""Extract fact rows from wikitext. Infobox parameter names substitute for the rendered labels."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import mwparserfromhell
from mwparserfromhell.nodes import Tag, Template
from mwparserfromhell.wikicode import Wikicode

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.ingestion.wiki import marked_text, values
from jawab.ingestion.wiki.infobox import scope_secondary_infobox
from jawab.ingestion.wiki.keywords import detect_gender, fold_cached, get_keywords
from jawab.ingestion.wiki.page import FactRow, WikiPage
from jawab.ingestion.wiki.tables import MAX_CONTEXT_CHARACTERS, TableCell, extract_table_rows, parse_span
from jawab.ingestion.wiki.templates import append_unit, render_wikicode
from jawab.nlp.normalization import split_folded_words
from jawab.nlp.stemming import find_relations_for_label, stem_text

MIN_INFOBOX_PARAMETERS = 6
"""A template with an unrecognized name counts as an infobox if it has this many named parameters, one per line."""
_COMMENTS_AND_FOOTNOTES = re.compile(
    r"<!--.*?(?:-->|\Z)|<ref\b[^<>]*/>|<ref\b[^<>]*>(?:(?!<ref\b).)*?</ref\s*>", re.DOTALL | re.I
)
_SECTION_HEADING = re.compile(r"^==+([^=\n].*?)==+[ \t]*$", re.MULTILINE)
_UNIT_SUFFIX = re.compile(r"(.+) (km2|sq mi|km|m|ft|kg|cm|كم2|م)")
_LAYOUT_VALUE = re.compile(
    r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gv]|webm)\b|^\d+ ?px$|^(?:yes|no|y|n)$", re.IGNORECASE
)
_BIOGRAPHY_RELATIONS = {"birth_date", "birth_place", "full_name", "political_party", "citizenship"}
"""The first parameter with one of these relations ends the current term of office."""


def add_wikitext_facts(page: WikiPage, text: str) -> WikiPage:
    """Return `page` with the facts in `text`.

    Parsing is slow, so sections without an infobox or a table are skipped.
    """
    lead_text, *sections = split_sections(text)
    lead = _parse_wikicode(lead_text)
    rows: list[FactRow] = []
    for heading, body in [("", lead_text), *zip(sections[::2], sections[1::2], strict=True)]:
        if heading and "wikitable" not in body and not _compile_infobox_pattern().search(body):
            continue
        code = _parse_wikicode(body) if heading else lead
        section = marked_text.strip_markers(render_wikicode(_parse_wikicode(heading)))
        for infobox in code.filter_templates(recursive=False):
            if _is_named_infobox(infobox) or (not heading and _has_infobox_layout(infobox)):
                parameters = _extract_parameters(infobox)
                name = marked_text.strip_markers(parameters.get("title") or parameters.get("name", ""))
                kind = marked_text.strip_markers(parameters.get("type", ""))
                infobox_rows = _extract_infobox_rows(parameters)
                is_secondary = heading or (rows and (name or kind) not in ("", page.title))
                rows += (
                    scope_secondary_infobox(infobox_rows, name=name, title=page.title, section=section or kind)
                    if is_secondary
                    else infobox_rows
                )
        for table in code.filter_tags(matches=_is_data_table):
            rows += _extract_table_rows(table, page.title, section)
    prose = (node for node in lead.nodes if not isinstance(node, Template))
    return replace(page, rows=rows, gender=detect_gender("".join(map(str, prose)).partition("'''")[2]))


def split_sections(text: str) -> list[str]:
    """Return the lead, then alternating headings and bodies, without comments and footnotes."""
    return _SECTION_HEADING.split(_COMMENTS_AND_FOOTNOTES.sub("", text))


def _parse_wikicode(text: str) -> Wikicode:
    return mwparserfromhell.parse(text, skip_style_tags=True)


@cache
def _compile_infobox_pattern() -> re.Pattern[str]:
    prefixes = (prefix for code in LANGUAGES for prefix in load_language_file(code, "pages")["infoboxes"])
    return re.compile(rf"\{{\{{\s*(?:{'|'.join(map(re.escape, prefixes))})(?![^\W_])", re.IGNORECASE)


def _is_named_infobox(template: Template) -> bool:
    return bool(_compile_infobox_pattern().match(f"{{{{{template.name}"))


def _has_infobox_layout(template: Template) -> bool:
    return (
        sum(bool(parameter.showkey and "\n" in str(parameter.value)) for parameter in template.params)
        >= MIN_INFOBOX_PARAMETERS
    )


def _extract_parameters(infobox: Template) -> dict[str, str]:
    parameters = {}
    for parameter in infobox.params:
        name = " ".join(re.sub(r"[_-]", " ", render_wikicode(parameter.name)).split())
        embedded_infoboxes = [
            template
            for template in parameter.value.filter_templates(recursive=False)
            if template.has("embed") and _is_named_infobox(template)
        ]
        for template in embedded_infoboxes:
            parameter.value.remove(template)
        if parameter.showkey and marked_text.strip_markers(value := render_wikicode(parameter.value)):
            parameters[name] = value
        for template in embedded_infoboxes:
            parameters |= _extract_parameters(template)
    return parameters


def _extract_infobox_rows(parameters: dict[str, str]) -> Iterator[FactRow]:
    value_name_by_label_name = dict(_find_label_value_pairs(parameters))
    labels = {
        name: marked_text.strip_markers(parameters[label_name]).rpartition("|")[2]
        for label_name, name in value_name_by_label_name.items()
    }
    office = None
    for name, value in parameters.items():
        label = name
        unit = None
        if unit_match := _UNIT_SUFFIX.fullmatch(name):
            label, unit = unit_match.groups()
        label = labels.get(name) or re.sub(r" ?(?:sec)?\d+$", "", label)
        if name in value_name_by_label_name or not _is_fact(name, label, value):
            continue
        if unit and re.fullmatch(r"[-−\d.,\s]+", marked_text.strip_markers(value)):
            value = append_unit(value, unit)
        if fold_cached(label) in get_keywords("offices"):
            office = (
                marked_text.strip_markers(value)[:MAX_CONTEXT_CHARACTERS]
                if marked_text.UNRENDERED not in value
                else label
            )
            yield from values.parse_fact_rows(label, value.replace(marked_text.LINE_BREAK, " "))
            continue
        if _BIOGRAPHY_RELATIONS.intersection(find_relations_for_label(label)):
            office = None
        for row in values.parse_fact_rows(label, value):
            yield row._replace(context=office)


def _is_fact(name: str, label: str, value: str) -> bool:
    is_layout = not find_relations_for_label(label) and get_keywords("layout").intersection(
        split_folded_words(re.sub(r"\d+\w?", " ", name))
    )
    is_unusable = (
        not re.search(r"[^\W\d]", label)
        or marked_text.UNRENDERED in label
        or _LAYOUT_VALUE.search(marked_text.strip_markers(value))
    )
    return not (is_layout or is_unusable or fold_cached(name) in get_keywords("own_names"))


def _find_label_value_pairs(parameters: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Yield the names of parameter pairs in which one labels the other, such as leader_title and leader_name."""
    for name in parameters:
        yield from ((name, value_name) for value_name in _derive_value_names(name) if value_name in parameters)
        if name.partition(" ")[0] in get_keywords("kind_of"):
            yield from ((name, other) for other in parameters if stem_text(other) == stem_text(name)[1:])


def _derive_value_names(name: str) -> list[str]:
    return [
        " ".join(name.replace(old, new).split()) for old, new in _load_pair_keywords() if old in name and old != name
    ]


@cache
def _load_pair_keywords() -> list[list[str]]:
    return [pair for code in LANGUAGES for pair in load_language_file(code, "pages")["pairs"]]


def _is_data_table(tag: Tag) -> bool:
    return str(tag.tag) == "table" and "wikitable" in str(_get_attribute(tag, "class"))


def _get_attribute(tag: Tag, name: str) -> object:
    return tag.get(name).value if tag.has(name) else None


def _extract_table_rows(table: Tag, title: str, section: str) -> Iterator[FactRow]:
    # Cells before the first |- are direct children of the table, and the caption is parsed as one of them.
    groups = [table, *table.contents.filter_tags(recursive=False, matches=lambda tag: str(tag.tag) == "tr")]
    rows = [
        [tag for tag in group.contents.filter_tags(recursive=False) if str(tag.tag) in ("td", "th")] for group in groups
    ]
    caption = (
        marked_text.strip_markers(render_wikicode(rows[0].pop(0).contents)).lstrip("+ ")
        if rows[0] and str(rows[0][0]).startswith("|+")
        else ""
    )
    grid = [
        [
            TableCell(
                render_wikicode(tag.contents),
                str(tag.tag) == "th",
                parse_span(_get_attribute(tag, "colspan")),
                parse_span(_get_attribute(tag, "rowspan")),
            )
            for tag in row
        ]
        for row in rows
        if row
    ]
    return extract_table_rows(grid, title=title, caption=caption, section=section)
