"""Recognizing the HTML elements that act as headings, and their anchors."""

import re

from markdown_it.common.html_blocks import block_names
from selectolax.lexbor import LexborNode

from jawab.ingestion.headings import MAX_QUESTION_LENGTH, QUESTION_HEADING_LEVEL, has_marking, is_question_heading
from jawab.ingestion.html_styles import get_previous_element, is_toggle

BLOCK_TAGS = frozenset([*block_names, "pre", "hgroup"])


def get_heading_level(node: LexborNode) -> int:
    """Return 1 to 6 for <h1> to <h6>, `QUESTION_HEADING_LEVEL` for the label of an answer, and otherwise 0."""
    tag = node.tag or ""
    if re.fullmatch("h[1-6]", tag):
        return int(tag[1])
    is_label = (tag in ("summary", "dt") and not _is_aside_label(node)) or is_question_name(node)
    if is_label and (tag == "summary" or not has_marking(node.text().strip())):
        return QUESTION_HEADING_LEVEL
    return QUESTION_HEADING_LEVEL if _is_accordion_toggle(node) else 0


def find_anchor(heading: LexborNode) -> str | None:
    """Return the fragment identifier of `heading`, of an element in it, or of the section that it opens."""
    candidates = [heading, *heading.css("[id], a[name]")]
    if (parent := heading.parent) and parent.tag in ("section", "details") and not get_previous_element(heading):
        candidates.insert(1, parent)
    anchors = (node.id or (node.attributes.get("name") if node.tag == "a" else None) for node in candidates)
    return next(filter(None, anchors), None)


def is_question_name(node: LexborNode) -> bool:
    """Return whether `node` is the `name` property of a schema.org Question in microdata."""
    if "name" not in (node.attributes.get("itemprop") or "").split():
        return False
    scope = node.parent
    while scope is not None and scope.is_element_node:
        if item_type := scope.attributes.get("itemtype"):
            return item_type.rstrip("/ ").endswith("schema.org/Question")
        scope = scope.parent
    return False


def _is_accordion_toggle(node: LexborNode) -> bool:
    tag = node.tag
    if tag not in ("button", "label", "dt", "div", "a", "p") or not (node.attributes or tag == "button"):
        return False
    # The cheap checks come first, since an outer <div> contains the text of the whole page.
    if any(child.tag in BLOCK_TAGS for child in node.iter()) and tag != "button":
        return False
    text = node.text().strip()
    return (
        len(text) <= MAX_QUESTION_LENGTH and bool(tag == "button" or re.search(r"[?؟]\W*$", text)) and is_toggle(node)
    )


def _is_aside_label(label: LexborNode) -> bool:
    """Return whether `label` is not a question, and its <details> or <dl> interrupts the prose of a section.

    As a heading, it would claim the prose that follows its container.
    """
    if (container := label.parent) is None or is_question_heading(label.text().strip()):
        return False
    following = container.next
    while following is not None and not following.is_element_node:
        following = following.next
    previous = get_previous_element(container)
    is_in_series = previous is not None and previous.tag == container.tag
    return following is not None and following.tag in ("p", "ul", "ol") and not is_in_series
