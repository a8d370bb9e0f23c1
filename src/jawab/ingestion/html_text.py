"""Extracting the text of HTML as a browser displays it."""

import html
import re
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from jawab.core.errors import JawabError
from jawab.core.translation import compose_text
from jawab.ingestion.blocks import Block, Document
from jawab.ingestion.footnotes import append_note, inline_text_footnotes
from jawab.ingestion.headings import MAX_QUESTION_LENGTH, QUESTION_HEADING_LEVEL, is_question_heading
from jawab.ingestion.html_headings import BLOCK_TAGS, find_anchor, get_heading_level
from jawab.ingestion.html_styles import (
    Declarations,
    PageStyles,
    is_hidden,
    is_struck,
    is_zero_length,
    parse_css_color,
)
from jawab.ingestion.inline import BLACK, WHITE, Color, append_url, is_invisible, mark_superscript
from jawab.ingestion.links import resolve_link
from jawab.ingestion.numbering import format_ordinal
from jawab.ingestion.table_text import TableCell, render_table

MAX_NESTING_DEPTH = 500
INLINE_TAGS = frozenset(
    {"a", "abbr", "b", "big", "br", "code", "del", "em", "font", "i", "img", "ins", "kbd", "mark", "s", "small"}
    | {"span", "strike", "strong", "sub", "sup", "u", "button", "label", "o:p"}
)

_NESTING = re.compile(r"<(/?)(?:div|section|article|blockquote|table|[uod]l)[\s>]", re.IGNORECASE)
_NON_TEXT_TAGS = frozenset(["head", "script", "style", "template", "noscript", "nav", "svg", "select", "iframe", "rt"])
_COMMENT_CLASSES = frozenset({"article-comments", "comments", "comment-list", "comments-area"})
"""Classes of the visitor comment section of an article."""
_STRUCK_TAGS = ("del", "s", "strike")
_LIST_FORMATS = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_NOTE_LABEL = re.compile(r"[\[(]?(\d{1,3}(:\d+)?|[*†‡]{1,3}|[a-z])[\])]?")
_KNOWN_TAGS = BLOCK_TAGS | INLINE_TAGS | _NON_TEXT_TAGS
_EMBED_CODE = re.compile(r"<(script|iframe)\b|<\w[^<>]*\son[a-z]+=", re.IGNORECASE)
"""In plain text, such markup is a snippet for the customer to copy."""
_HTML_CELL = re.compile(
    r"<!--|<(?:br|hr)\s*/?>|<(?:p|li)>|</(?:p|div|span|a|b|i|u|s|em|strong|del|strike|li|ul|ol|h\d|table|font|sup)>",
    re.I,
)


@dataclass(frozen=True)
class _InheritedStyle:
    color: Color | None = BLACK
    background: Color | None = WHITE
    is_transparent: bool = False
    has_zero_size: bool = False
    is_preformatted: bool = False
    is_bold: bool = False
    display: str = ""
    is_superscript: bool = False
    """`display` and `is_superscript` apply to the element itself, and are not inherited."""

    def apply_declarations(self, declarations: Declarations) -> Self:
        style = replace(
            self,
            display=declarations.get("display", ""),
            is_superscript=declarations.get("vertical-align") in ("super", "top", "text-top"),
        )
        if declarations.get("color", "inherit") not in ("inherit", "unset", "initial"):
            color, is_transparent = parse_css_color(declarations["color"])
            style = replace(style, color=color, is_transparent=is_transparent and "background" not in declarations)
        if "background" in declarations:
            background, is_transparent = parse_css_color(declarations["background"])
            style = style if is_transparent else replace(style, background=background)
        if "font-size" in declarations:
            style = replace(style, has_zero_size=is_zero_length(declarations["font-size"]))
        if "font-weight" in declarations:
            style = replace(style, is_bold=bool(re.fullmatch(r"bold(er)?|[6-9]\d\d", declarations["font-weight"])))
        return style

    @property
    def is_visible(self) -> bool:
        return not (self.is_transparent or self.has_zero_size or is_invisible(self.color, self.background))


def parse_html(markup: str, *, base_url: str | None = None, keep_line_breaks: bool = False) -> Document:
    """Extract the main content of `markup`."""
    return extract_content(parse_tree(markup), base_url=base_url, keep_line_breaks=keep_line_breaks)


def parse_tree(markup: str) -> LexborHTMLParser:
    """Parse `markup`. Raise JawabError if its depth exceeds `MAX_NESTING_DEPTH`."""
    depths = accumulate(-1 if closing else 1 for closing in _NESTING.findall(markup))
    if any(depth > MAX_NESTING_DEPTH for depth in depths):  # parse time is quadratic in the depth
        raise JawabError(compose_text("It is nested over {depth} deep.", depth=MAX_NESTING_DEPTH))
    return LexborHTMLParser(markup)


def extract_content(tree: LexborHTMLParser, *, base_url: str | None = None, keep_line_breaks: bool = False) -> Document:
    """Return the blocks of the main content of `tree`, with relative links resolved against `base_url`."""
    page = _PageContext(tree, base_url)
    main_elements = (
        main
        for main in tree.css("main, [role=main]")
        if not any(is_hidden(page.styles.get_declarations(node)) for node in (main, *_list_ancestors(main)))
    )
    blocks = []
    if root := next(iter(main_elements), tree.body):
        style = _InheritedStyle(is_preformatted=keep_line_breaks)
        for ancestor in reversed(_list_ancestors(root)):
            style = style.apply_declarations(page.styles.get_declarations(ancestor))
        blocks = _BlockWriter(page).read_children(root, style)
    return Document(None, blocks, hidden_word_count=page.hidden_word_count)


def convert_html_cell(cell: str) -> str:
    """Return the displayed text of a table cell or a message that holds HTML, and any other `cell` unchanged."""
    if "<" not in cell or not _HTML_CELL.search(re.sub(r"`[^`]*`", "", cell)):
        return (
            re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), cell) if "&" in cell and ";" in cell else cell
        )
    if _EMBED_CODE.search(cell) and not cell.lstrip().lower().startswith(("<p", "<div", "<html", "<!doctype")):
        return re.sub(r"<!--.*?(-->|$)", "", cell, flags=re.DOTALL).strip()
    escaped = re.sub(r"`[^`\n]*`", lambda code: html.escape(code[0]), cell)
    has_block_markup = bool(re.search(r"<(p|div|li|tr)\b", cell, re.IGNORECASE))
    markup = re.sub(r"<(?=([a-zA-Z][^\s<>/]*))", lambda tag: "<" if is_html_tag(tag[1]) else "&lt;", escaped)
    blocks = inline_text_footnotes(parse_html(markup, keep_line_breaks=not has_block_markup).blocks)
    return "\n".join(block.text for block in blocks)


def is_html_tag(name: str) -> bool:
    """Return False for a placeholder in angle brackets, as in `ssh <username>@host`."""
    return name.lower() in _KNOWN_TAGS


class _PageContext:
    """State shared by the `_BlockWriter` instances of one page's body, table cells and footnotes."""

    def __init__(self, tree: LexborHTMLParser, base_url: str | None) -> None:
        self.styles = PageStyles(tree)
        self.hidden_word_count = 0
        self.base_url = base_url
        targets = {node.id: node for node in tree.css("li[id], p[id], div[id], aside[id], span[id], small[id]")}
        self.notes: dict[int, LexborNode] = {}
        """Each footnote, by the `mem_id` of a link to it."""
        for link in tree.css('a[href^="#"]'):
            note = targets.get(unquote((link.attributes["href"] or "")[1:]))
            is_superscript = (link.parent and link.parent.tag == "sup") or link.css_first("sup")
            is_reference = is_superscript or re.search("note|fn", " ".join(filter(None, link.attributes.values())))
            if (
                note
                and is_reference
                and _NOTE_LABEL.fullmatch(link.text().strip())
                and not note.css_first("h1, h2, h3")
            ):
                self.notes[link.mem_id] = note
        self.inlined_note_ids: set[int] = set()


class _BlockWriter:
    """Converts a subtree to blocks. It is iterative, since each unclosed inline tag adds a nesting level."""

    def __init__(self, page: _PageContext, *, is_note: bool = False, has_headings: bool = True) -> None:
        self._page = page
        self._is_note = is_note
        self._has_headings = has_headings
        self._blocks: list[Block] = []
        self._line = ""
        self._has_regular_text = False
        """Whether `_line` has a word that is not bold."""
        self._list_marker = ""
        self._item_numbers: dict[int, int] = {}
        self._summary_end_indexes: dict[int, int] = {}
        """The block count after each <summary>, by the `mem_id` of its <details>."""

    def read_children(self, root: LexborNode, style: _InheritedStyle) -> list[Block]:
        stack = [(root, style, iter(root.iter(include_text=True)), 0)]
        while stack:
            parent, style, children, start_offset = stack[-1]
            if (node := next(children, None)) is None:
                stack.pop()
                if stack:
                    self._close_element(parent, style, start_offset)
            elif node.is_text_node:
                self._write_text(node.text(), style)
            elif node.is_element_node and (node_style := self._open_element(node, style)):
                if node_style.display == "block" or (
                    style.display in ("flex", "grid") and not node_style.is_superscript and node.tag != "sup"
                ):
                    self._line += " "
                stack.append((node, node_style, iter(node.iter(include_text=True)), len(self._line)))
        self._end_block()
        return self._blocks

    def _write_text(self, text: str, style: _InheritedStyle) -> None:
        if not style.is_visible:
            self._page.hidden_word_count += len(text.split())
            return
        if text.startswith("\n"):
            self._end_bold_question()
        self._line += text if style.is_preformatted else re.sub(r"\s+", " ", text)
        if not style.is_bold and not self._has_regular_text:
            self._has_regular_text = bool(re.search(r"\w", text))

    def _open_element(self, node: LexborNode, inherited: _InheritedStyle) -> _InheritedStyle | None:
        """Return the style that the children of `node` inherit, or None if they must not be traversed."""
        tag = node.tag or ""
        if not (style := self._compute_visible_style(node, inherited)):
            return None
        if tag == "a" and node.mem_id in self._page.notes and not self._is_note:
            self._write_note(self._page.notes[node.mem_id], style)
            return None
        if tag == "a" and self._is_note and (node.attributes.get("href") or "").startswith("#"):
            return None  # the link back to the reference
        if tag == "br":
            self._end_bold_question()
            self._line += "\n"
        elif self._has_headings and (level := get_heading_level(node)):
            self._end_block()
            self._write_heading(node, level, style)
            self._record_summary(node)
            return None
        elif tag == "table" and not _is_layout_table(node):
            self._end_block()
            self._write_table(node, style)
            return None
        elif tag in BLOCK_TAGS:
            self._end_block()
            self._list_marker = self._get_list_marker(node) if tag == "li" else self._list_marker
        return replace(style, is_preformatted=True) if tag == "pre" else style

    def _close_element(self, node: LexborNode, style: _InheritedStyle, start_offset: int) -> None:
        """`start_offset` is the offset in the current line at which `node` opened."""
        if node.tag == "a":
            url = resolve_link(node.attributes.get("href") or "", self._page.base_url)
            if self._line or not self._blocks or not node.css_first("p, div, h2, h3, h4"):
                self._line = self._line[:start_offset] + append_url(self._line[start_offset:], url)
            else:  # a link around blocks
                self._blocks[-1] = self._blocks[-1]._replace(text=append_url(self._blocks[-1].text, url))
        elif node.tag == "sup" or (
            node.tag == "span" and style.is_superscript and self._line[start_offset - 1 : start_offset].strip()
        ):
            self._line = self._line[:start_offset] + mark_superscript(self._line[start_offset:])
        elif node.tag in BLOCK_TAGS:
            self._end_block(is_preformatted=node.tag == "pre")
            self._list_marker = "" if node.tag == "li" else self._list_marker
            self._record_summary(node)
            if self._summary_end_indexes.pop(node.mem_id, None) == len(self._blocks):
                self._blocks.pop()  # the <summary> of a <details> that has no text, such as a screenshot
        elif style.display == "block":
            self._line += " "

    def _compute_visible_style(self, node: LexborNode, inherited: _InheritedStyle) -> _InheritedStyle | None:
        tag, attributes = node.tag, node.attributes
        is_page_footer = tag == "footer" and not any(
            parent.tag in ("article", "main") for parent in _list_ancestors(node)
        )
        if tag in _NON_TEXT_TAGS or is_page_footer or attributes.get("role") == "navigation":
            return None
        if attributes and (
            node.id == "comments" or _COMMENT_CLASSES.intersection((attributes.get("class") or "").split())
        ):
            return None
        if node.mem_id in self._page.inlined_note_ids:
            return None
        declarations = self._page.styles.get_declarations(node)
        is_omitted = tag in _STRUCK_TAGS or is_struck(declarations) or (tag == "dialog" and "open" not in attributes)
        if is_omitted or (is_hidden(declarations) and not self._page.styles.is_collapsed_panel(node)):
            self._page.hidden_word_count += len(node.text().split())
            return None
        if tag in ("b", "strong"):
            inherited = replace(inherited, is_bold=True)
        return (
            inherited.apply_declarations(declarations)
            if declarations or inherited.display or inherited.is_superscript
            else inherited
        )

    def _read_text(self, node: LexborNode, style: _InheritedStyle, *, is_note: bool = False) -> str:
        writer = _BlockWriter(self._page, is_note=is_note or self._is_note, has_headings=False)
        return " ".join(" ".join(block.text for block in writer.read_children(node, style)).split())

    def _write_heading(self, node: LexborNode, level: int, style: _InheritedStyle) -> None:
        if text := self._read_text(node, style).strip("¶# \u200b"):
            self._blocks.append(Block(text, level, anchor=find_anchor(node)))
            self._list_marker = "" if level == QUESTION_HEADING_LEVEL else self._list_marker

    def _record_summary(self, node: LexborNode) -> None:
        if node.tag != "summary" or not (details := node.parent) or details.tag != "details" or not self._blocks:
            return
        if self._blocks[-1].text == " ".join(node.text().split()):
            self._summary_end_indexes[details.mem_id] = len(self._blocks)

    def _end_bold_question(self) -> None:
        """Write the current line as a heading if it is a question that is entirely bold, and not a list item."""
        if self._has_regular_text or not self._has_headings or self._list_marker:
            return
        if len(self._line) < 2 * MAX_QUESTION_LENGTH and is_question_heading(text := " ".join(self._line.split())):
            self._blocks.append(Block(text, QUESTION_HEADING_LEVEL))
            self._line = ""

    def _write_note(self, note: LexborNode, style: _InheritedStyle) -> None:
        self._page.inlined_note_ids.discard(note.mem_id)
        if all(
            self._compute_visible_style(node, style) for node in (note, *_list_ancestors(note)) if node.tag != "footer"
        ):
            text = re.sub(r"^(\^\d+|\[?\d+[.\]]|[*†‡]+)\s*", "", self._read_text(note, style, is_note=True))
            self._line = append_note(self._line, text)
        self._page.inlined_note_ids.add(note.mem_id)

    def _write_table(self, table: LexborNode, style: _InheritedStyle) -> None:
        rows = []
        caption = ""
        for section in table.iter():
            if not section.is_element_node or not (section_style := self._compute_visible_style(section, style)):
                continue
            if section.tag == "caption":
                caption = self._read_text(section, section_style)
            for row in section.iter():
                if row.tag == "tr" and (row_style := self._compute_visible_style(row, section_style)):
                    cells = (cell for cell in row.iter() if cell.tag in ("td", "th"))
                    rows.append([self._read_cell(cell, row_style, is_in_head=section.tag == "thead") for cell in cells])
        self._blocks += map(Block, render_table(rows, caption=caption))

    def _read_cell(self, cell: LexborNode, row_style: _InheritedStyle, *, is_in_head: bool) -> TableCell:
        style = self._compute_visible_style(cell, row_style)
        text = self._read_text(cell, style) if style else ""
        if style and not text and (icon := cell.css_first("[alt], [aria-label]")):  # a check mark or a cross icon
            text = icon.attributes.get("alt") or icon.attributes.get("aria-label") or ""
        is_bold = "".join(node.text() for node in cell.css("b, strong")).split() == cell.text().split()
        column_span, row_span = (_parse_integer(cell.attributes.get(name), 1) for name in ("colspan", "rowspan"))
        return TableCell(text, column_span, row_span or 1 << 16, is_in_head or is_bold or cell.tag == "th")

    def _get_list_marker(self, item: LexborNode) -> str:
        if (parent := item.parent) is None or parent.tag != "ol":
            return "- "
        next_number = self._item_numbers.get(parent.mem_id, _parse_integer(parent.attributes.get("start"), 1))
        number = _parse_integer(item.attributes.get("value"), next_number)
        self._item_numbers[parent.mem_id] = number + 1
        return f"{format_ordinal(number, _LIST_FORMATS.get(parent.attributes.get('type') or '', 'decimal'))}. "

    def _end_block(self, *, is_preformatted: bool = False) -> None:
        self._end_bold_question()
        lines = [self._line.strip()] if is_preformatted else [" ".join(line.split()) for line in self._line.split("\n")]
        for line in filter(None, lines):
            self._blocks.append(Block(self._list_marker + line))
            self._list_marker = ""
        self._line = ""
        self._has_regular_text = False


def _is_layout_table(table: LexborNode) -> bool:
    if table.attributes.get("role") == "presentation" or table.css("table table"):
        return True
    return bool(table.css("h1, h2, h3")) and not table.css("th, thead")


def _list_ancestors(node: LexborNode) -> list[LexborNode]:
    """Return the ancestor elements of `node`, starting with its parent."""
    ancestors = []
    while (parent := node.parent) is not None and parent.is_element_node:
        ancestors.append(node := parent)
    return ancestors


def _parse_integer(value: str | None, default: int) -> int:
    return int(value) if value and value.strip().isdecimal() and len(value) < 8 else default
