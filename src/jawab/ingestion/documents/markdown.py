"""Rendering Markdown, with the extensions of common site generators, as HTML."""

import re
from itertools import accumulate, pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from jawab.ingestion.documents.admonitions import register_admonition_rules
from jawab.ingestion.documents.templates import Dialect, StrippedSource, remove_template_syntax
from jawab.ingestion.html_text import is_html_tag

_TAG = re.compile(r"</?([a-zA-Z][\w-]*)")
_KEY_VALUE = r"""[\w-]++=(?:"[^"]*+"|'[^']*+'|[^\s{}]++)"""
_SELECTOR = r"(?:#[\w:.-]++|\.[^\W\d][\w.-]*+)"
_ATTRIBUTE_LIST = re.compile(rf"\{{(?::[^{{}}]*+|\s*+{_SELECTOR}(?:\s++(?:{_SELECTOR}|{_KEY_VALUE}))*+\s*+)\}}")
"""The syntaxes of kramdown, Python-Markdown and Hugo. `attrs_plugin` reads neither `{: ...}` nor those of headings."""
_ELEMENT_ATTRIBUTE_LIST = re.compile(rf"\A\{{\s*+{_KEY_VALUE}[^{{}}]*\}}")
"""A list such as `{width=300}`, which is ordinary text unless it follows a link or an image."""
_UNPARSED_IMAGE = re.compile(r"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\](?:\([^()]*\)|\[[^\[\]]*\])")
_UNPARSED_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\.mdx?(?:#[^()]*)?\)")
"""CommonMark does not parse a link or an image whose destination contains a space."""


def render_markdown(source: str, dialect: Dialect) -> StrippedSource:
    """Return `source` as HTML without template syntax."""
    text, hidden_word_count = remove_template_syntax(source, dialect, _find_code_blocks(source, dialect))
    return StrippedSource(_create_parser(dialect).render(text), hidden_word_count)


def _create_parser(dialect: Dialect) -> MarkdownIt:
    parser = MarkdownIt().enable(["table", "strikethrough"]).use(footnote_plugin).use(deflist_plugin)
    parser.use(register_admonition_rules)
    parser.core.ruler.push("inline_cleanup", _clean_inline_tokens)
    return parser.disable("code") if dialect == "mdx" else parser  # MDX has no indented code blocks


def _find_code_blocks(source: str, dialect: Dialect) -> list[tuple[int, int]]:
    """Return the (start, end) offsets of the code blocks in `source`."""
    # The tag of a component would start an HTML block, which extends over a fence on the next line.
    tokens = _create_parser(dialect).disable(["html_block", "inline"]).parse(source)
    line_offsets = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    return sorted(
        (line_offsets[token.map[0]], line_offsets[token.map[1]])
        for token in tokens
        if token.type in ("fence", "code_block") and token.map
    )


def _clean_inline_tokens(state: StateCore) -> None:
    """Turn placeholders in angle brackets into text, and remove attribute lists and unparsed images."""
    for block, inline in pairwise(state.tokens):
        children = inline.children or []
        for index, token in enumerate(children):
            if token.type == "html_inline" and (tag := _TAG.match(token.content)) and not is_html_tag(tag[1]):
                token.type = "text"
            elif token.type == "text":
                if index and children[index - 1].type in ("link_close", "image"):
                    token.content = _ELEMENT_ATTRIBUTE_LIST.sub("", token.content)
                if block.type == "heading_open":
                    _set_anchor(block, token.content)
                text = _UNPARSED_IMAGE.sub("", _ATTRIBUTE_LIST.sub("", token.content))
                token.content = _UNPARSED_LINK.sub(r"\1", text)


def _set_anchor(heading: Token, text: str) -> None:
    if anchor := re.search(r"(?<![^\s{:])#([\w:.-]+)", " ".join(_ATTRIBUTE_LIST.findall(text))):
        heading.attrSet("id", anchor[1])
