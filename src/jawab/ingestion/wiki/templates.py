"""Convert wikitext to marked text. Only MediaWiki can expand templates, so common value templates are emulated."""

import re
from functools import cache

from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.ingestion.wiki import marked_text
from jawab.ingestion.wiki.keywords import fold_cached, get_keywords, is_article_title

_BLOCK_TAGS = frozenset({"br", "hr", "li", "p", "div", "dd", "dt"})
_IGNORED_TAGS = frozenset({"ref", "gallery", "math", "timeline", "imagemap", "mapframe", "templatestyles", "table"})
_MEASUREMENT = re.compile(
    r"(?P<from>[-−]?[\d.,]+)(?:\|(?:-|–|to)\|(?P<to>[\d.,]+))?\|(?P<unit>[^\W\d][^|]*)(?:$|\|(?![\d.]+\|[^\W\d]))"
)
"""Matches a number or a range with its unit, but not a compound such as feet followed by inches."""
_SYMBOL_TEMPLATES = {"!": "|", "=": "=", "nbsp": " ", "ndash": "–", "mdash": "—", "snd": " – ", "spaced ndash": " – "}


def render_wikicode(code: Wikicode | None) -> str:
    return "".join(map(_render_node, code.nodes)) if code else ""


def append_unit(number: str, unit: str) -> str:
    unit = re.sub(r"[23]$", lambda exponent: exponent[0].translate(marked_text.SUPERSCRIPT_TABLE), unit.strip())
    return f"{number.strip()} {unit}"


def _render_node(node: Node) -> str:
    if isinstance(node, Text):
        return re.sub("''+", "", node.value)
    if isinstance(node, HTMLEntity):
        return text if (text := node.normalize()) >= " " and not "\ud800" <= text <= "\udfff" else " "
    if isinstance(node, Wikilink):
        title = " ".join(render_wikicode(node.title).replace("_", " ").split())
        if (
            fold_cached(title.partition(":")[0]) in get_keywords("namespaces")
            and ":" in title
            and len(title.partition(":")[0]) > 1
        ):
            return ""
        label = render_wikicode(node.text) or title.lstrip(":")
        return (
            marked_text.encode_link(title[:1].upper() + title[1:], label)
            if is_article_title(title) and title[0] != ":"
            else label
        )
    if isinstance(node, ExternalLink):
        return marked_text.encode_link(
            render_wikicode(node.url), render_wikicode(node.title) or render_wikicode(node.url)
        )
    if isinstance(node, Tag):
        name = str(node.tag).lower()
        if name in _IGNORED_TAGS or (node.has("style") and re.search(r"display\s*:\s*none", str(node.get("style")))):
            return ""
        inner = render_wikicode(node.contents)
        if name == "sup":
            return marked_text.strip_markers(inner).translate(marked_text.SUPERSCRIPT_TABLE)
        return f"{marked_text.LINE_BREAK}{inner}{marked_text.LINE_BREAK}" if name in _BLOCK_TAGS else inner
    return _render_template(node) if isinstance(node, Template) else ""


def _render_template(template: Template) -> str:
    name, _, argument = render_wikicode(template.name).strip().partition(":")
    arguments = [
        render_wikicode(parameter.value) for parameter in template.params if str(parameter.name).strip().isdecimal()
    ]
    arguments = [text for text in [argument, *arguments] if text.strip()]
    if name.lower() in _SYMBOL_TEMPLATES:
        return _SYMBOL_TEMPLATES[name.lower()]
    if re.fullmatch(r"[A-Za-z]{0,3}[$€£]", name):
        return name + "".join(arguments[:1])
    if fold_cached(name) in _load_yes_no_templates():
        return "".join(arguments[:1]) or _load_yes_no_templates()[fold_cached(name)]
    kind = _load_template_kinds().get(fold_cached(name) or name)
    if kind == "silent":
        return ""
    if kind == "comma":
        return marked_text.LINE_BREAK
    if kind == "list":
        return marked_text.LINE_BREAK.join(["", *arguments, ""])
    if arguments and (kind in ("first", "last") or name.lower().startswith("lang-")):
        return arguments[-1 if kind == "last" else 0]
    if kind == "measure" and (measurement := _MEASUREMENT.match("|".join(text.strip() for text in arguments))):
        return append_unit("–".join(filter(None, [measurement["from"], measurement["to"]])), measurement["unit"])
    if kind == "date" and (date := _render_date([text.strip() for text in arguments])):
        return date
    return marked_text.UNRENDERED


def _render_date(arguments: list[str]) -> str | None:
    """English and Arabic date templates start with the year; Portuguese and Russian ones start with the day."""
    numbers = re.match(r"(\d{3,4})(?: (\d\d?) (\d\d?)\b)?|(\d\d?) (\d\d?) (\d{3,4})\b", " ".join(arguments))
    if numbers is None:
        return arguments[0] if len(arguments) == 1 else None
    year, month, day = (numbers[1], numbers[2], numbers[3]) if numbers[1] else (numbers[6], numbers[5], numbers[4])
    return f"{year:0>4}-{month:0>2}-{day:0>2}" if day else year


@cache
def _load_yes_no_templates() -> dict[str, str]:
    return {
        fold_cached(name): text
        for code in LANGUAGES
        for name, text in load_language_file(code, "pages")["verdicts"].items()
    }


@cache
def _load_template_kinds() -> dict[str, str]:
    return {
        fold_cached(name) or name: kind
        for code in LANGUAGES
        for kind, names in load_language_file(code, "pages")["templates"].items()
        for name in names
    }
