"""Computing the visibility of HTML elements from their attributes and the page's embedded style sheets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import tinycss2
import tinycss2.color4
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from jawab.ingestion.inline import Color
from jawab.ingestion.restrictions import has_restricted_name, is_marking

type Declarations = dict[str, str]

_PROPERTIES = re.compile(
    r"display|visibility|opacity|color|background(-color|-image)?|font-size|text-decoration(-line)?|position|left|top"
    r"|text-indent|(max-)?height|overflow(-y)?|transform|transition|animation|mso-hide|vertical-align"
    r"|font-weight"
)
_CLASS_DEFAULTS = {
    class_name: declarations
    for class_names, declarations in (
        ("d-none hidden hide is-hidden u-hidden w3-hide uk-hidden modal dropdown-menu", {"display": "none"}),
        ("invisible sr-only visually-hidden screen-reader-text", {"visibility": "hidden"}),
        ("line-through text-decoration-line-through strikethrough", {"text-decoration": "line-through"}),
        ("d-block block", {"display": "block"}),
        ("d-flex flex grid", {"display": "flex"}),
    )
    for class_name in class_names.split()
}
"""Utility classes of common CSS frameworks, which are assumed because linked style sheets are not loaded."""
_RESPONSIVE_CLASS = re.compile(r"(d-(sm|md|lg|xl)-|(sm|md|lg|xl):)(block|flex|grid|inline|table)")
_BACKGROUND_CLASS = re.compile(r"\bbg-(?!white)|dark|primary|btn|button|hero|banner|inverse|badge")
_TOGGLE_CLASS = re.compile(r"accordion|toggle|collaps|question|spoiler|expand", re.IGNORECASE)
_PANEL_CLASS = re.compile(r"accordion|collapse|faq|answer|tab-?pane|spoiler", re.IGNORECASE)
_OVERLAY_ROLES = ("dialog", "alertdialog", "menu", "listbox", "tooltip", "alert")
_DESKTOP_MEDIA = re.compile(r"(only )?(screen|all)?( and )?(\(min-width: ?(\d{1,3}|1[01]\d\d)(px|r?em)\))?")
_ZERO_LENGTH = re.compile(r"0*\.?0+[a-z%]*")


class PageStyles:
    """The CSS cascade of one page, limited to the properties that affect the extracted text."""

    def __init__(self, tree: LexborHTMLParser) -> None:
        matches: dict[int, list[tuple[tuple[bool, int], str, str]]] = defaultdict(list)
        self._nodes_by_class: dict[str, list[LexborNode]] = defaultdict(list)
        for node in tree.css("[class]"):
            for class_name in (node.attributes["class"] or "").split():
                self._nodes_by_class[class_name].append(node)
        for sheet in tree.css("style"):
            if (sheet.attributes.get("media") or "").strip().lower() == "print":
                continue
            for selector, declarations in _parse_rules(sheet.text()):
                specificity = _compute_specificity(selector)
                for node in self._select_nodes(tree, selector):
                    matches[node.mem_id] += [
                        ((is_important, specificity), name, value) for is_important, name, value in declarations
                    ]
        self._matches = matches
        self._hidden_fractions: dict[str, float] = {}
        self._controlled_ids = {
            target.lstrip("#")
            for node in tree.css("[aria-controls], [data-toggle], [data-bs-toggle]")
            if self._is_public_control(node)
            for name in ("aria-controls", "data-target", "data-bs-target", "href")
            for target in (node.attributes.get(name) or "").split()
        }

    def _select_nodes(self, tree: LexborHTMLParser, selector: str) -> list[LexborNode]:
        if re.fullmatch(r"\.[\w-]+", selector):  # most selectors; `tree.css` would traverse the whole tree
            return self._nodes_by_class.get(selector[1:], [])
        try:
            return tree.css(selector)
        except SelectolaxError:
            return []

    def _is_public_control(self, node: LexborNode) -> bool:
        if "aria-haspopup" in node.attributes or {"modal", "dropdown"} & set(node.attributes.values()):
            return False
        is_visible = not any(is_hidden(self.get_declarations(element)) for element in (node, node.parent or node))
        return is_visible and not is_marking(node.text().strip())

    def get_declarations(self, node: LexborNode) -> Declarations:
        """Return the cascaded value of each relevant CSS property that is set on `node` itself."""
        attributes = node.attributes
        declarations: Declarations = {}
        if not attributes and node.mem_id not in self._matches:
            return declarations
        classes = attributes.get("class") or ""
        for class_name in classes.split():
            if "display" not in declarations or _CLASS_DEFAULTS.get(class_name) == {"display": "none"}:
                declarations |= _CLASS_DEFAULTS.get(class_name, {})
            else:
                declarations = _CLASS_DEFAULTS.get(class_name, {}) | declarations
        if _RESPONSIVE_CLASS.search(classes):
            declarations.pop("display", None)
        if _BACKGROUND_CLASS.search(classes):
            declarations["background"] = "unknown"
        if color := attributes.get("color"):
            declarations["color"] = color
        if background := attributes.get("bgcolor") or attributes.get("background"):
            declarations["background"] = background
        inline_matches = [
            ((is_important, 1 << 30), name, value)
            for is_important, name, value in _parse_style(attributes.get("style") or "")
        ]
        for _, name, value in sorted(
            [*self._matches.get(node.mem_id, ()), *inline_matches], key=lambda match: match[0]
        ):
            declarations[name] = value
        return declarations | {"display": "none"} if "hidden" in attributes else declarations

    def is_collapsed_panel(self, node: LexborNode) -> bool:
        """Return whether a click reveals the hidden `node`, as it does an accordion's answer or a tab."""
        attributes = node.attributes
        names = f"{attributes.get('class') or ''} {attributes.get('id') or ''}"
        if attributes.get("role") in _OVERLAY_ROLES or has_restricted_name(attributes.get("class") or ""):
            return False
        if attributes.get("id") in self._controlled_ids or attributes.get("hidden") == "until-found":
            return True
        if has_restricted_name(names) or re.search("staff|agent|admin|modal|menu", names, re.IGNORECASE):
            return False
        if node.css_first("h1") or node.id in ("app", "root"):  # a root element that a script reveals
            return "opacity" in self.get_declarations(node)
        if (previous := get_previous_element(node)) is None or not self._is_public_control(previous):
            return False
        if is_toggle(previous):
            return True
        # Without a toggle, a hidden answer counts as collapsed only if most elements of its class are hidden.
        classes = [name for name in (attributes.get("class") or "").split() if _PANEL_CLASS.search(name)]
        is_answer = _is_heading_or_question(previous) and not node.css("h2, h3, h4, button")
        return is_answer and any(self._compute_hidden_fraction(name) > 0.5 for name in classes)

    def _compute_hidden_fraction(self, class_name: str) -> float:
        if class_name not in self._hidden_fractions:
            hidden_flags = [is_hidden(self.get_declarations(node)) for node in self._nodes_by_class[class_name]]
            self._hidden_fractions[class_name] = sum(hidden_flags) / len(hidden_flags)
        return self._hidden_fractions[class_name]


def is_hidden(declarations: Declarations) -> bool:
    if not declarations:
        return False
    get_property = declarations.get
    is_animated = bool(declarations.keys() & {"transform", "transition", "animation"})
    has_zero_height = any(_ZERO_LENGTH.fullmatch(get_property(name, "")) for name in ("height", "max-height"))
    offsets = ("left", "top", "text-indent") if get_property("position") in ("absolute", "fixed") else ("text-indent",)
    return (
        get_property("display") == "none"
        or get_property("visibility") in ("hidden", "collapse")
        or get_property("mso-hide") == "all"
        or (bool(_ZERO_LENGTH.fullmatch(get_property("opacity", ""))) and not is_animated)
        or (has_zero_height and "hidden" in (get_property("overflow"), get_property("overflow-y")))
        or any(re.match(r"-\d{3}", get_property(name, "")) for name in offsets)
    )


def is_struck(declarations: Declarations) -> bool:
    return any("line-through" in declarations.get(name, "") for name in ("text-decoration", "text-decoration-line"))


def is_zero_length(value: str) -> bool:
    return bool(_ZERO_LENGTH.fullmatch(value))


def is_toggle(node: LexborNode) -> bool:
    """Return whether `node` is, or only wraps, the control that expands an answer."""
    children = [child for child in node.iter() if child.is_element_node]
    for control in (node, *children[:2]):
        attributes = control.attributes
        if "aria-expanded" in attributes and "aria-haspopup" not in attributes:
            return True
        is_clickable = control.tag in ("button", "label", "summary") or "onclick" in attributes
        if _TOGGLE_CLASS.search(attributes.get("class") or ""):
            if is_clickable or (_is_heading_or_question(control) and control is node):
                return True
        elif is_clickable and _is_question(control):
            return True
    return False


def get_previous_element(node: LexborNode) -> LexborNode | None:
    previous = node.prev
    while previous is not None and not previous.is_element_node:
        previous = previous.prev
    return previous


@lru_cache(maxsize=1024)
def parse_css_color(value: str) -> tuple[Color | None, bool]:
    """Return the color of a CSS `value`, or None if it is unknown, and whether it is fully transparent."""
    color: Any = tinycss2.color4.parse_color(f"#{value}" if re.fullmatch("[0-9a-fA-F]{6}", value) else value)
    if color is None or isinstance(color, str) or color.space not in ("srgb", "hsl", "hwb"):
        return None, value in ("none", "initial", "unset", "inherit")
    return (color.to("srgb").coordinates if color.alpha > 0.9 else None), color.alpha == 0


def _is_question(node: LexborNode) -> bool:
    return bool(re.search(r"[?؟]\W*$", node.text().strip()[-20:]))


def _is_heading_or_question(node: LexborNode) -> bool:
    is_heading = bool(re.fullmatch("h[1-6]|dt", node.tag or ""))
    return (
        is_heading or bool(re.search("head|title|question", node.attributes.get("class") or "")) or _is_question(node)
    )


def _parse_rules(sheet: str) -> Iterator[tuple[str, list[tuple[bool, str, str]]]]:
    """Yield each selector of `sheet` with its declarations, except in rules for print or small screens."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        rules = [rule]
        if rule.type == "at-rule" and rule.content:
            condition = tinycss2.serialize(rule.prelude).strip().lower()
            if rule.lower_at_keyword == "layer" or (
                rule.lower_at_keyword == "media" and _DESKTOP_MEDIA.fullmatch(condition)
            ):
                rules = tinycss2.parse_rule_list(rule.content, skip_comments=True, skip_whitespace=True)
        for style_rule in rules:
            if style_rule.type == "qualified-rule" and (declarations := _parse_declarations(style_rule.content)):
                for selector in re.split(r",(?![^(\[]*[)\]])", tinycss2.serialize(style_rule.prelude)):
                    if not re.search("::|:(before|after|hover|focus|active|visited)", selector):
                        yield selector.strip(), declarations


@lru_cache(maxsize=1024)
def _parse_style(style: str) -> list[tuple[bool, str, str]]:
    return _parse_declarations(style) if style else []


def _parse_declarations(content: Any) -> list[tuple[bool, str, str]]:
    """Return (is_important, property, value) for each relevant declaration. All backgrounds count as one property."""
    return [
        (
            item.important,
            "background" if item.lower_name.startswith("background") else item.lower_name,
            tinycss2.serialize(item.value).strip().lower(),
        )
        for item in tinycss2.parse_blocks_contents(content)
        if item.type == "declaration" and _PROPERTIES.fullmatch(item.lower_name)
    ]


def _compute_specificity(selector: str) -> int:
    id_count, class_count, tag_count = (
        len(re.findall(pattern, selector)) for pattern in ("#", r"[.\[:]", r"(?:^|[\s>+~])\w")
    )
    return id_count << 16 | class_count << 8 | tag_count
