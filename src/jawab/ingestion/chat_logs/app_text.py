"""The plain text of Telegram's and Slack's messages, which have the same formats in exports and in live updates."""

import re
from typing import Any

import emoji

_TEXT_FIELDS = ("summary", "text", "alternative_text", "expression", "blocks", "items", "cells", "caption")
_EMOJI_NAMES_PATTERN = re.compile(r"<[^<>]*>|`[^`]*`|(?<![\d:])(?P<names>(?::[a-z\d_+'-]{1,100}:)+)(?![a-zA-Z\d:])")
"""Links and code spans match too, so that no name is found within them."""


def extract_rich_message_text(node: Any, *, separator: str = "\n") -> str:
    """Return the text of a Telegram `rich_message`, or of a part of one, with a line for each block."""
    if isinstance(node, list):
        return separator.join(filter(None, (extract_rich_message_text(child, separator=separator) for child in node)))
    if not isinstance(node, dict):
        return node if isinstance(node, str) else ""
    if node.get("type") == "strikethrough":
        return ""
    parts = (
        extract_rich_message_text(node.get(name), separator="\n" if name in ("blocks", "items", "cells") else "")
        for name in _TEXT_FIELDS
    )
    return "\n".join(filter(None, parts))


def replace_emoji_names(text: str) -> str:
    """Replace Slack's `:names:` with their emoji, and remove those of custom emoji. Both would count as English."""

    def replace_names(match: re.Match[str]) -> str:
        if not match["names"]:
            return match[0]
        characters = "".join(found["emoji"] for found in emoji.emoji_list(emoji.emojize(match[0], language="alias")))
        is_within_word = text[match.start() - 1 : match.start()].isalnum()
        return characters or (match[0] if is_within_word else "")

    return _EMOJI_NAMES_PATTERN.sub(replace_names, text)
