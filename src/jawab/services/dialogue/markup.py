"""Parsing an answer's Markdown into styled spans. Each channel renders the spans, so no text is parsed as its markup.

Only the subset that support answers need is parsed, and the rest is literal: `*100#` is a dial code, not emphasis.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

_ALLOWED_URL_PREFIXES = ("http://", "https://", "mailto:", "tel:")
_WEB_URL_PATTERN = re.compile(
    r"""(https?://(?:[(\[][^\s<>"()\[\]]*[)\]]|[^\s<>"()\[\]«»“”])+(?<![.,;:!?،؛؟']))""", re.IGNORECASE
)
_BULLET_PATTERN = re.compile(r"^( *)[-*] ")
_GROUPED_NUMBER_PATTERN = re.compile(
    r"((?:[+*#]{1,2}|\(\+?(?=\d+\) ?\d)|(?<!\d)(?=(?:\d[ -]?){7}))\d+(?:(?:[ *-]|\) ?| ?\((?=\d+\)))\d+)*#?)"
)
_SEPARATORS_BY_PRIORITY = ("\n\n", "\n", ". ", " ")

_parser = MarkdownIt("zero").enable(["emphasis", "backticks", "link"])
_parser.validateLink = lambda url: url.lower().startswith(_ALLOWED_URL_PREFIXES)  # type: ignore[method-assign]


@dataclass(frozen=True)
class Span:
    """A run of text with one style. The widget receives these field names as JSON keys."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    url: str | None = None
    ltr: bool = False
    """Whether it must be rendered left to right, whatever the direction of the surrounding text."""

    @property
    def text_with_url(self) -> str:
        """`text`, followed by `url` in parentheses unless it contains it, for output that does not support the link."""
        target = re.sub("^(mailto|tel):", "", self.url or "", flags=re.IGNORECASE)
        return self.text if target in self.text else f"{self.text} ({target})"


def linkify_text(text: str) -> list[Span]:
    """Return `text` as unstyled spans, in which each web URL is a link."""
    parts = _WEB_URL_PATTERN.split(text)
    return [Span(part, url=part if index % 2 else None) for index, part in enumerate(parts) if part]


def build_link_span(url: str, title: str) -> Span:
    """If the scheme of `url` is not allowed, return `url` as plain text."""
    return Span(title, url=url) if url.lower().startswith(_ALLOWED_URL_PREFIXES) else Span(url)


def parse_markdown(text: str) -> list[Span]:
    lines = text.splitlines(keepends=True)
    fence_indexes = [index for index, line in enumerate(lines) if re.fullmatch(r"```\w*\s*", line)]
    code_block_indexes = {
        index
        for opening_index, closing_index in zip(fence_indexes[::2], fence_indexes[1::2], strict=False)
        for index in range(opening_index, closing_index + 1)
    }
    has_list = sum(bool(_BULLET_PATTERN.match(line)) for line in lines) > 1
    spans: list[Span] = []
    for index, line in enumerate(lines):
        content = line.rstrip()
        if index in code_block_indexes and content.startswith("```"):
            continue
        if index in code_block_indexes:
            spans.append(Span(content, code=True))
        elif heading_marker := re.match(r"#{2,6} +", content):
            spans += [replace(span, bold=True) for span in _parse_inline_markup(content[heading_marker.end() :])]
        else:
            spans += _parse_inline_markup(_BULLET_PATTERN.sub(r"\1• ", content) if has_list else content)
        spans.append(Span(line[len(content) :]))
    return [span for span in spans if span.text]


def mark_numbers_left_to_right(spans: list[Span]) -> list[Span]:
    """Move each phone number and dial code into a span with `ltr` set.

    In right-to-left text, the bidirectional algorithm would otherwise reverse the order of their digit groups.
    """
    characters = [character for span in spans for character in span.text]
    has_right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in characters)
    if not has_right_to_left and any(map(str.isalpha, characters)):  # text without letters has the page's direction
        return spans
    return [
        replace(span, text=text, ltr=bool(index % 2))
        for span in spans
        for index, text in enumerate(_GROUPED_NUMBER_PATTERN.split(span.text))
        if text
    ]


def split_spans(spans: list[Span], max_length: int) -> list[list[Span]]:
    """Return parts of at most `max_length` UTF-16 code units.

    Each part ends at the separator of highest priority in its second half. Blank parts are omitted.
    """
    text = "".join(span.text for span in spans)
    parts = []
    start = 0
    while start < len(text):
        encoded_text = text[start : start + max_length].encode("utf-16-le")
        part_text = encoded_text[: 2 * max_length].decode("utf-16-le", "ignore")
        if start + len(part_text) < len(text):
            offsets = (part_text.rfind(separator, len(part_text) // 2) for separator in _SEPARATORS_BY_PRIORITY)
            part_text = part_text[: next((offset + 1 for offset in offsets if offset > 0), None)]
        if part_text.strip():
            parts.append(list(_slice_spans(spans, start, start + len(part_text))))
        start += len(part_text)
    return parts


def _slice_spans(spans: list[Span], start: int, end: int) -> Iterator[Span]:
    """`start` and `end` are offsets in the concatenated text of `spans`."""
    for span in spans:
        if text := span.text[max(start, 0) : max(end, 0)]:
            yield replace(span, text=text)
        start -= len(span.text)
        end -= len(span.text)


def _parse_inline_markup(line: str) -> Iterator[Span]:
    line = re.sub(r"!(?=\[[^\[\]]*\]\(https?://)", "", line)  # an image becomes a link
    tokens = [token for token in _parser.parseInline(line)[0].children or [] if token.content or token.nesting]
    _restore_literal_delimiters(tokens)
    style_stack = [Span("")]
    pending_text = ""
    for token in [*tokens, Token("end", "", 0)]:
        if token.type == "text":
            pending_text += token.content
            continue
        style = style_stack[-1]
        for span in [Span(pending_text)] if style.url else linkify_text(pending_text):
            yield replace(style, text=span.text, url=style.url or span.url)
        pending_text = ""
        if token.type == "code_inline":
            yield replace(style, text=token.content, code=True)
        elif token.type == "link_open":
            style_stack.append(replace(style, url=str(token.attrs["href"])))
        elif token.nesting > 0:
            style_stack.append(replace(style, bold=True) if token.tag == "strong" else replace(style, italic=True))
        elif token.nesting < 0:
            style_stack.pop()


def _restore_literal_delimiters(tokens: list[Token]) -> None:
    """Convert the emphasis delimiters in `tokens` that are literal text back to text tokens, in place.

    Underscores are always literal, as in identifiers and URLs. Asterisks are literal in a dial code, in an arithmetic
    expression and inside a word.
    """
    opening_indexes = []
    for index, token in enumerate(tokens):
        if token.tag in ("strong", "em") and token.nesting > 0:
            opening_indexes.append(index)
        elif token.tag in ("strong", "em"):
            opening_index = opening_indexes.pop()
            previous_character = _join_contents(tokens[max(opening_index - 1, 0) : opening_index])[-1:]
            next_character = _join_contents(tokens[index + 1 : index + 2])[:1]
            adjacent_pattern = r"[\d#*]" if token.tag == "strong" else r"[\w#*/=]"
            is_inside_word = re.search(adjacent_pattern, previous_character + next_character)
            is_dial_code = token.tag == "em" and _join_contents(tokens[opening_index:index]).isdigit()
            if "_" in token.markup or is_inside_word or is_dial_code:
                for delimiter in (tokens[opening_index], token):
                    delimiter.type = "text"
                    delimiter.content = delimiter.markup


def _join_contents(tokens: list[Token]) -> str:
    return "".join(token.content for token in tokens)
