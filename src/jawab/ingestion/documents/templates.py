"""Removing the syntax of site generators from a page's source: Hugo, Zola, Liquid, Jinja and MDX."""

import html
import re
from bisect import bisect
from collections.abc import Sequence
from typing import Literal, NamedTuple

from jawab.ingestion.html_text import is_html_tag
from jawab.ingestion.links import UNKNOWN_URL_PART
from jawab.ingestion.restrictions import has_restricted_name, is_restricted_block

type Dialect = Literal["html", "markdown", "mdx"]

_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_PARAGRAPH_CHARACTER = r"(?:(?!\n[ \t]*\n).)"
_LIQUID_COMMENT = r"\{%-?\s*comment\s*-?%\}.*?(?:\{%-?\s*endcomment\s*-?%\}|\Z)"
_HTML_PATTERNS = {
    "literal": r"<(?P<element>(?i:pre|script|style))[\s>].*?(?:</(?P=element)|\Z)|<!--.*?(?:-->|\Z)"
    r"|<code[\s>].{0,2000}?</code>",
    "comment": _LIQUID_COMMENT + r"|\{{1,2}/\*.*?(?:\*/\}{1,2}|\Z)|\{#[^{}]*#\}",
    "tag": rf"\{{\{{(?:(?!\{{\{{){_PARAGRAPH_CHARACTER}){{0,2000}}?\}}\}}\}}?|\{{%(?:(?!\{{%).){{0,2000}}?%\}}",
}
_MARKDOWN_PATTERNS = {
    "code_span": rf"(?<![`\\])(?P<backticks>`++){_PARAGRAPH_CHARACTER}{{1,2000}}?(?<!`)(?P=backticks)(?!`)",
    **_HTML_PATTERNS,
    "markdown_comment": r"(?<!\S)%%[^%]+%%(?!\S)|\{::comment\}.*?(?:\{:/(?:comment)?\}|\Z)",
    "table_of_contents": r"^(?:\[TOC\]|\[\[_?(?i:toc)_?\]\]|(?:[-*]|1\.) [^\n]*\n\{:\s*toc\s*\})[ \t]*$",
    "module": r"""^import\s(?:[\w\s{},*$]{1,500}?\sfrom\s*)?["'][^"'\n]+["'];?[ \t]*$""",
    "component": rf"""</?(?P<component_name>[A-Z][\w.]*+)(?:\s(?:"[^"]*+"|'[^']*+'|{_BRACES}|[^<>"'{{])*+|/)?>""",
}
_MDX_PATTERNS = {
    **_MARKDOWN_PATTERNS,
    "export": r"^export\s(?:const|let|var|default|function|async|class|[{*])"
    rf"(?:{_BRACES}|\n\s*\n(?=[ \t])|{_PARAGRAPH_CHARACTER})*+",
    "expression": rf"</?>|(?<!\\)(?!\{{\s*[#:]|\{{\.\w){_BRACES}",
    "class_attribute": r"\bclassName(?==)",
}
_SYNTAX_BY_DIALECT = {
    dialect: re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items()), re.DOTALL | re.M)
    for dialect, patterns in (("html", _HTML_PATTERNS), ("markdown", _MARKDOWN_PATTERNS), ("mdx", _MDX_PATTERNS))
}
_OPENING_TAG = re.compile(r"(?:\{\{[<%]|\{%-?|<)\s*(\w[\w.-]*)")
_CLOSING_TAG = re.compile(r"(?:\{\{[<%]\s*/\s*|\{%-?\s*end|</)([\w.-]*)")
_LABEL_ARGUMENT = re.compile(
    r"""(?:\b(?:title|summary|label|question|header)\s*=\s*|^\S+\s*(?:details|expand|tab)\s+)(["'])(.+?)\1"""
)
_URL_PREFIX = re.compile(r"""(?:\]\(\s*|\]:[ \t]*|\bhref=["']?|https?://)[^\s()<>"']*\Z""")
_LITERAL_BLOCK_NAMES = ("raw", "verbatim", "highlight")


class StrippedSource(NamedTuple):
    text: str
    hidden_word_count: int
    """The number of words in the omitted blocks, such as `{% if internal %}`."""


def remove_template_syntax(
    source: str, dialect: Dialect, code_block_spans: Sequence[tuple[int, int]] = ()
) -> StrippedSource:
    """Remove the tags, variables and comments of `source`, and keep the content between paired tags.

    `code_block_spans` are the sorted (start, end) offsets of the code blocks, which are kept.
    """
    return _TemplateRemover(source, dialect, code_block_spans).remove_syntax()


class _TemplateRemover:
    def __init__(self, source: str, dialect: Dialect, code_block_spans: Sequence[tuple[int, int]]) -> None:
        self._source = source
        self._dialect = dialect
        self._code_block_spans = code_block_spans
        self._closed_names = set(_CLOSING_TAG.findall(source))
        self._hidden_word_count = 0

    def remove_syntax(self) -> StrippedSource:
        parts = []
        offset = 0
        while match := _SYNTAX_BY_DIALECT[self._dialect].search(self._source, offset):
            index = bisect(self._code_block_spans, match.start(), key=lambda span: span[0]) - 1
            if index >= 0 and match.start() < (end := self._code_block_spans[index][1]):
                replacement = _unwrap_code(self._source[match.start() : end])
            else:
                replacement, end = self._replace_match(match)
            if not replacement and self._source[match.start() - 1 : match.start()] == "\n":
                end += self._source.startswith("\n|", end)  # a blank line would end the table
            parts += [self._source[offset : match.start()], replacement]
            offset = end
        return StrippedSource("".join([*parts, self._source[offset:]]), self._hidden_word_count)

    def _replace_match(self, syntax: re.Match[str]) -> tuple[str, int]:
        """Return the replacement of `syntax`, and the offset at which the replaced text ends."""
        match syntax.lastgroup:
            case "literal":
                return _unwrap_code(syntax[0]), syntax.end()
            case "code_span":
                return syntax[0], syntax.end()
            case "class_attribute":
                return "class", syntax.end()
            case "component" if not self._is_component(syntax):
                return "<", syntax.start() + 1
            case "tag" | "component" | "expression":
                return self._replace_tag(syntax)
            case _:
                return "", syntax.end()

    def _is_component(self, tag: re.Match[str]) -> bool:
        """Return False for uppercase HTML, and for a placeholder such as <Username>."""
        name = tag["component_name"]
        if is_html_tag(name) and (self._dialect != "mdx" or name.isupper()):
            return False
        return name in self._closed_names or tag[0].endswith("/>")

    def _replace_tag(self, tag: re.Match[str]) -> tuple[str, int]:
        preceding_text = self._source[max(0, tag.start() - 200) : tag.start()]
        if tag.lastgroup != "component" and _URL_PREFIX.search(preceding_text):
            return f'"{UNKNOWN_URL_PART}"' if preceding_text.endswith("href=") else UNKNOWN_URL_PART, tag.end()
        if self._dialect != "html" and tag.lastgroup != "component" and re.search(r"<\w[^<>]*=\Z", preceding_text):
            # A JSX attribute. As CSS, style={{display: "none"}} hides its element.
            return '"' + re.sub(r"""[{}"']""", "", tag[0]).replace(",", ";") + '"', tag.end()
        if string := re.fullmatch(r"""\{\s*(["'])([^"']*)\1\s*\}""", tag[0]):
            return html.escape(string[2]), tag.end()
        opening = _OPENING_TAG.match(tag[0])
        if not opening or re.search(r"/\s*[>%]\}*\Z", tag[0]) or not (self._closed_names & {opening[1], ""}):
            return "", tag.end()
        return self._replace_paired_tag(tag, opening[1])

    def _replace_paired_tag(self, tag: re.Match[str], name: str) -> tuple[str, int]:
        label = _LABEL_ARGUMENT.search(tag[0])
        is_restricted = is_restricted_block(name, label[2] if label else "") or (
            name == "if" and has_restricted_name(tag[0])
        )
        if is_restricted or name in _LITERAL_BLOCK_NAMES:
            content_end, end = self._find_closing_tag(name, tag.end())
            content = self._source[tag.end() : content_end]
            if is_restricted:
                self._hidden_word_count += len(content.split())
                return "", end
            return f"\n<pre>{html.escape(content)}</pre>\n" if name == "highlight" else content, end
        if label:
            indentation = re.search(r"[ \t]*\Z", self._source[max(0, tag.start() - 40) : tag.start()])
            line_break = "\n\n" + (indentation[0] if indentation else "")
            return f"<p><b>{html.escape(html.unescape(label[2]))}</b></p>{line_break}", tag.end()
        return "", tag.end()

    def _find_closing_tag(self, name: str, offset: int) -> tuple[int, int]:
        """Return the span of the tag that closes the block `name`, which is open at `offset`."""
        name = re.escape(name)
        tags = re.compile(
            rf"(?P<closing>\{{\{{[<%]\s*/\s*{name}\s*[>%]\}}\}}|\{{%-?\s*end(?:{name})?\s*-?%\}}|</{name}>)"
            rf"|(?:\{{\{{[<%]\s*|\{{%-?\s*|<){name}\b"
        )
        depth = 1
        for tag in tags.finditer(self._source, offset):
            depth += -1 if tag["closing"] else 1
            if not depth:
                return tag.span()
        return len(self._source), len(self._source)


def _unwrap_code(code: str) -> str:
    """Remove the Liquid comments and `raw` tags of a code block, which Liquid evaluates there too."""
    if "endcomment" in code:
        code = re.sub(_LIQUID_COMMENT, "", code, flags=re.DOTALL)
    return re.sub(r"\{%-?\s*(?:end)?raw\s*-?%\}", "", code)
