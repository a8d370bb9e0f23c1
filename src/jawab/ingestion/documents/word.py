"""Reading a DOCX as Word displays it: with tracked insertions, and without deleted, struck or hidden text."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from jawab.ingestion.blocks import Block, Document, contains_sentence
from jawab.ingestion.documents.word_styles import (
    ListNumbering,
    Properties,
    WordStyles,
    get_attribute_value,
    get_background,
    get_text_color,
    is_enabled,
)
from jawab.ingestion.footnotes import append_note
from jawab.ingestion.headings import QUESTION_HEADING_LEVEL, is_question_heading
from jawab.ingestion.inline import WHITE, Color, append_url, is_invisible, mark_superscript, parse_hex_color
from jawab.ingestion.restrictions import find_document_marking, find_restricted_field
from jawab.ingestion.table_text import TableCell, render_table

MIN_FONT_HALF_POINTS = 4
_HIDING_PROPERTIES = ("vanish", "strike", "dstrike")
_SKIPPED_CONTAINERS = ("del", "moveFrom", "Fallback", "pPr", "sdtPr")
_SYMBOLS = {"FC": "✓", "FB": "✗", "FE": "☑", "FD": "☒"}
"""Maps Wingdings character codes to Unicode."""
_FIELD_URL = re.compile(r'HYPERLINK\s+"?([^"\s]+)')


def read_docx(path: Path, name: str) -> Document:
    document = docx.Document(str(path))
    reader = _WordReader(document)
    blocks = list(reader.read_blocks(document.element.body, reader.page_background))
    footers = (
        block for part in _find_parts(document, "footer") for block in reader.read_blocks(_parse_part(part), None)
    )
    blocks += dict.fromkeys(block for block in footers if contains_sentence(block.text))
    marking = find_restricted_field([("status", document.core_properties.content_status or "")])
    return Document(None, blocks, marking or _find_running_head_marking(document), reader.hidden_word_count)


class _WordReader:
    def __init__(self, document: Any) -> None:
        self.hidden_word_count = 0
        background = get_attribute_value(document.element, "w:background", "w:color")
        self.page_background = parse_hex_color(background) or WHITE
        self._styles = WordStyles(document.styles.element)
        self._numbering = ListNumbering(next((_parse_part(part) for part in _find_parts(document, "numbering")), None))
        self._part = document.part
        self._notes = {
            (f"{kind}Reference", get_attribute_value(note, attribute="w:id")): (note, part)
            for kind in ("footnote", "endnote")
            for part in _find_parts(document, f"{kind}s")
            for note in _parse_part(part).iterchildren("{*}*")
        }
        # Page numbers come from the page breaks that Word recorded at its last rendering.
        self._page_number = 1 if document.element.xpath("//w:lastRenderedPageBreak") else None

    def read_blocks(self, container: Any, background: Color | None) -> Iterator[Block]:
        for element in _iterate_content(container, "p", "tbl"):
            page_number = self._page_number
            if element.tag == qn("w:tbl"):
                yield from (Block(line, page=page_number) for line in self._read_table(element, background))
            else:
                yield from self._read_paragraph(element, background)

    def _read_paragraph(self, paragraph: Any, background: Color | None) -> Iterator[Block]:
        properties = self._styles.get_paragraph_properties(paragraph)
        page_number = self._page_number
        style_id = get_attribute_value(properties.get("pStyle"))
        text, text_boxes = self._read_runs(paragraph, style_id, get_background(properties, background))
        is_removed = paragraph.xpath("w:pPr/w:rPr[w:del or w:moveFrom or w:vanish]") and not text
        marker = "" if is_removed else self._numbering.advance_marker(properties)
        style_name = self._styles.get_name(style_id).lower()
        outline_level = int(get_attribute_value(properties.get("outlineLvl")) or 9)
        if heading := re.fullmatch(r"title|heading (\d)", style_name):
            level = 1 + int(heading[1] or 0)
        else:
            level = outline_level + 2 if outline_level < 9 else 0
        if not level and not marker and is_question_heading(text) and self._is_bold(paragraph):
            level = QUESTION_HEADING_LEVEL
        if text:
            yield Block((marker or ("- " if style_name.startswith("list b") else "")) + text, level, page_number)
        for text_box in text_boxes:
            yield from self.read_blocks(text_box, None)

    def _read_runs(self, paragraph: Any, style_id: str | None, background: Color | None) -> tuple[str, list[Any]]:
        """Return the visible text of `paragraph`, and the text boxes that are anchored in it."""
        text = ""
        text_boxes: list[Any] = []
        fields: list[tuple[int, str]] = []  # for each open field, the offset of its result and its instruction
        link = None
        link_start = 0
        was_superscript = False
        for run in [*_iterate_content(paragraph, "r", "oMath"), None]:
            run_link = None if run is None else next(run.iterancestors(qn("w:hyperlink"), qn("w:fldSimple")), None)
            if run_link is not link:
                text = text[:link_start] + append_url(text[link_start:], self._get_url(link))
                link, link_start = run_link, len(text)
            if run is None:
                break
            if run.tag == qn("m:oMath"):
                text += _read_equation(run)
                continue
            if self._page_number and run.find(qn("w:lastRenderedPageBreak")) is not None:
                self._page_number += 1
            field_state = get_attribute_value(run, "w:fldChar", "w:fldCharType")
            if field_state == "begin":
                fields.append((len(text), ""))
            if fields:
                fields[-1] = fields[-1][0], fields[-1][1] + (run.findtext(qn("w:instrText")) or "")
            if field_state == "end" and fields:
                start, instruction = fields.pop()
                text = text[:start] + append_url(text[start:], next(iter(_FIELD_URL.findall(instruction)), None))
            properties = self._styles.get_run_properties(run, style_id)
            if not _is_visible(properties, background):
                self.hidden_word_count += len(run.text.split())
                continue
            is_superscript = get_attribute_value(properties.get("vertAlign")) == "superscript"
            symbol = _SYMBOLS.get((get_attribute_value(run, "w:sym", "w:char") or "")[-2:].upper(), "")
            text += (mark_superscript(run.text) if is_superscript and not was_superscript else run.text) + symbol
            was_superscript = is_superscript
            for reference in run.iterchildren(qn("w:footnoteReference"), qn("w:endnoteReference")):
                text = append_note(text, self._read_note(reference))
            text_boxes += _iterate_content(run, "txbxContent")
        return text.strip(), text_boxes

    def _get_url(self, link: Any) -> str | None:
        if link is None:
            return None
        if relationship := self._part.rels.get(link.get(qn("r:id"))):
            anchor = get_attribute_value(link, attribute="w:anchor")
            return relationship.target_ref + (f"#{anchor}" if anchor else "")
        return next(iter(_FIELD_URL.findall(get_attribute_value(link, attribute="w:instr") or "")), None)

    def _read_note(self, reference: Any) -> str:
        key = reference.tag.rpartition("}")[2], get_attribute_value(reference, attribute="w:id")
        if key not in self._notes or self._part is self._notes[key][1]:  # notes cannot be nested
            return ""
        document_part = self._part
        note, self._part = self._notes[key]
        text = " ".join(block.text for block in self.read_blocks(note, self.page_background))
        self._part = document_part
        return text

    def _read_table(self, table: Any, background: Color | None) -> Iterator[str]:
        if self._styles.has_shading(get_attribute_value(table, "w:tblPr/w:tblStyle")):
            background = None
        background = parse_hex_color(get_attribute_value(table, "w:tblPr/w:shd", "w:fill")) or background
        rows: list[list[TableCell]] = []
        merge_origins: dict[int, tuple[int, int]] = {}  # by grid column, the row and cell index of the cell above
        for row in _iterate_content(table, "tr"):
            if row.xpath("w:trPr[w:del or w:hidden]"):
                continue
            column_index = int(get_attribute_value(row, "w:trPr/w:gridBefore") or 0)
            rows.append([TableCell("", column_index)] if column_index else [])
            for cell in _iterate_content(row, "tc"):
                if cell.vMerge == "continue" and column_index in merge_origins:
                    row_index, cell_index = merge_origins[column_index]
                    rows[row_index][cell_index] = rows[row_index][cell_index]._replace(row_span=len(rows) - row_index)
                else:
                    merge_origins[column_index] = len(rows) - 1, len(rows[-1])
                    rows[-1].append(self._read_cell(cell, background, is_header=bool(row.xpath("w:trPr/w:tblHeader"))))
                column_index += cell.grid_span
        return render_table(rows)

    def _read_cell(self, cell: Any, background: Color | None, *, is_header: bool) -> TableCell:
        background = parse_hex_color(get_attribute_value(cell, "w:tcPr/w:shd", "w:fill")) or background
        text = " ".join(block.text for block in self.read_blocks(cell, background))
        is_bold = all(map(self._is_bold, _iterate_content(cell, "p")))
        return TableCell(text, cell.grid_span, is_header=is_header or is_bold)

    def _is_bold(self, paragraph: Any) -> bool:
        style_id = get_attribute_value(paragraph, "w:pPr/w:pStyle")
        runs = (run for run in _iterate_content(paragraph, "r") if run.text.strip())
        return all(is_enabled(self._styles.get_run_properties(run, style_id), "b") for run in runs)


def _read_equation(element: Any) -> str:
    """Return the equation `element` as one line of text."""
    local_name = element.tag.rpartition("}")[2]
    text = element.text or "" if local_name == "t" else "".join(map(_read_equation, element.iterchildren("{*}*")))
    grouped = f"({text})" if local_name == "d" or (local_name in ("num", "den", "sup") and not text.isalnum()) else text
    return {"den": "/", "sup": "^", "rad": "√"}.get(local_name, "") + grouped


def _is_visible(properties: Properties, background: Color | None) -> bool:
    size = get_attribute_value(properties.get("sz")) or ""
    return not (
        any(is_enabled(properties, name) for name in _HIDING_PROPERTIES)
        or (size.isdecimal() and int(size) < MIN_FONT_HALF_POINTS)
        or is_invisible(get_text_color(properties), get_background(properties, background))
    )


def _iterate_content(container: Any, *local_names: str) -> Iterator[Any]:
    """Yield the outermost descendants of `container` with one of `local_names`, except deleted ones."""
    for child in container.iterchildren("{*}*"):
        if (local_name := child.tag.rpartition("}")[2]) in local_names and child.tag in (
            qn(f"w:{local_name}"),
            qn("m:oMath"),
        ):
            yield child
        elif local_name not in _SKIPPED_CONTAINERS:
            yield from _iterate_content(child, *local_names)


def _find_parts(document: Any, relationship_type: str) -> list[Any]:
    relationships = document.part.rels.values()
    return [
        relationship.target_part
        for relationship in relationships
        if relationship.reltype.endswith(f"/{relationship_type}") and not relationship.is_external
    ]


def _parse_part(part: Any) -> Any:
    return parse_xml(part.blob)


def _find_running_head_marking(document: Any) -> str | None:
    """Return a marking such as "CONFIDENTIAL" in a header, a footer or a watermark."""
    for part in _find_parts(document, "header") + _find_parts(document, "footer"):
        root = _parse_part(part)
        texts = [paragraph.text for paragraph in root.iter(qn("w:p"))]
        texts += [watermark.get("string", "") for watermark in root.iter("{*}textpath")]
        if marking := next(filter(None, map(find_document_marking, texts)), None):
            return marking
    return None
