"""Parsing Markdown admonitions: `!!! note`, `:::note` and `> [!NOTE]`. Only their title and content are rendered."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin

from jawab.ingestion.restrictions import is_restricted_block

_ALERT_MARKER = re.compile(r"\[!([\w-]+)\][-+]?(.*)\n?")
"""The `alerts` option of markdown-it reads neither a title nor a custom type."""
_HEADER = re.compile(
    r"""(?:\{\.?([\w-]+)[^{}]*\}|([a-z][a-z-]*\b|\w+$|\w+(?=\s+")))?(?:[a-z ]*"(.*)"|\[(.*)\]|(.*?))(?:\{[^{}]*\})?"""
)
"""The type, in braces or bare, and the title, in quotes, in brackets or bare."""


def register_admonition_rules(parser: MarkdownIt) -> None:
    parser.use(admon_plugin).use(container_plugin, "admonition", validate=lambda *_: True)
    parser.core.ruler.after("block", "admonition_markers", _replace_markers)


def _replace_markers(state: StateCore) -> None:
    tokens = state.tokens
    for index, token in enumerate(tokens):
        if token.type in ("admonition_open", "container_admonition_open"):
            header = _HEADER.fullmatch(token.info.strip(" \t+"))
            kind, title = (header[1] or header[2], header[3] or header[4] or header[5]) if header else ("", token.info)
            _render_opening(state, token, kind or "", title or "", tag="div")
        elif token.type == "admonition_title_open":
            tokens[index + 1].content = ""
        elif (
            token.type == "blockquote_open"
            and tokens[index + 1].type == "paragraph_open"
            and (marker := _ALERT_MARKER.match(tokens[index + 2].content))
        ):
            tokens[index + 2].content = tokens[index + 2].content[marker.end() :]
            _render_opening(state, token, marker[1], marker[2], tag="blockquote")


def _render_opening(state: StateCore, token: Token, kind: str, title: str, *, tag: str) -> None:
    """Replace `token` with HTML. The element is hidden if its `kind` or `title` marks it as internal."""
    title = title.strip()
    attributes = ' class="internal" hidden' if is_restricted_block(kind, title) else ""
    token.type = "html_block"
    token.content = f"<{tag}{attributes}><p><b>{state.md.renderInline(title)}</b></p>"
