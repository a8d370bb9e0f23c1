"""Extract fact rows from a rendered infobox."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from jawab.ingestion.wiki import marked_text, values
from jawab.ingestion.wiki.keywords import fold_cached, get_keywords
from jawab.ingestion.wiki.page import CellValue, FactRow
from jawab.ingestion.wiki.tables import MAX_CONTEXT_CHARACTERS, TableCell, format_section_context

MAX_LABEL_CHARACTERS = 80
_BULLETS = "-•·–—←→⇐ "
_LEADING_BULLET = re.compile(rf"[\0\s]*[{_BULLETS.strip()}]")
_SYMBOL_SUFFIX = re.compile(r" \((?:[a-zα-ω]\d?)\)$", re.IGNORECASE)


def extract_infobox_rows(infobox: list[list[TableCell]]) -> list[FactRow]:
    fields = list(_extract_fields(infobox))
    label_counts = Counter(label for label, _, _, is_office in fields if not is_office)
    return [
        FactRow(
            row.label, row.values, None, heading if is_office or label_counts[label] > 1 else None, wikidata_property
        )
        for label, cell, heading, is_office in fields
        for row, wikidata_property in zip(
            values.parse_fact_rows(label, cell.marked), (cell.wikidata_property, None), strict=False
        )
    ]


def scope_secondary_infobox(rows: Iterable[FactRow], *, name: str, title: str, section: str) -> Iterator[FactRow]:
    """Set the subject and context of `rows` from a later infobox about another entity, such as a soundtrack."""
    subject = (
        CellValue(name[:MAX_CONTEXT_CHARACTERS]) if name and name != marked_text.strip_disambiguation(title) else None
    )
    return (
        row._replace(subject=subject, context=row.context or format_section_context(title, section)) for row in rows
    )


def _extract_fields(infobox: list[list[TableCell]]) -> Iterator[tuple[str, TableCell, str | None, bool]]:
    """Yield each label, its value cell, the heading above it, and whether that heading is a term of office."""
    heading = parent_label = ""
    is_office = follows_heading = False
    for row_index, row in enumerate(infobox):
        first_cell = row[0]
        label = _SYMBOL_SUFFIX.sub("", first_cell.text.rstrip(": "))
        value_cells = [cell for cell in row[1:] if cell.marked.strip()]
        if len(row) == 1:
            if follows_heading and _is_term_of_office(first_cell):
                is_office = True
            elif first_cell.is_header and label:
                heading = label[:MAX_CONTEXT_CHARACTERS] if row_index else ""
                parent_label = label
                is_office = False
                follows_heading = row_index > 0
            elif (caption := re.match(r"\W*([^\0-\4:]{3,30}):\s*\0", first_cell.marked)) and not first_cell.is_header:
                yield (
                    f"{heading} {caption[1]}".strip(),
                    TableCell(first_cell.marked[caption.end() :], False),
                    heading,
                    is_office,
                )
            continue
        is_office |= follows_heading and fold_cached(label) in get_keywords("terms")
        follows_heading = False
        if (
            len(value_cells) != 1
            or value_cells[0].is_header
            or not label.strip(_BULLETS)
            or fold_cached(label) in get_keywords("layout")
        ):
            parent_label = label if first_cell.is_header else parent_label
            continue
        names = marked_text.split_lines(first_cell.marked) if marked_text.LINE_BREAK in first_cell.marked else []
        # The label cell and the value cell may be two parallel lists.
        if len(names) > 2 and len(names) == len(texts := marked_text.split_lines(value_cells[0].marked)):
            for name, value in zip(names, texts, strict=True):
                yield (
                    f"{heading} {marked_text.strip_markers(name)}".strip(),
                    TableCell(value, False),
                    heading,
                    is_office,
                )
            continue
        if _LEADING_BULLET.match(first_cell.marked):  # a sub-item such as "Total" needs its parent label, "Area"
            label = f"{parent_label} {label.lstrip(_BULLETS)}".strip()
        elif fold_cached(label).partition(" ")[0] in get_keywords("prepositions"):
            label = f"{heading} {label[0].lower()}{label[1:]}".strip()
        else:
            parent_label = label
        if len(label) <= MAX_LABEL_CHARACTERS and re.search(r"[^\W\d]", label):
            yield label, value_cells[0], heading or None, is_office
        elif heading and len(label) <= MAX_LABEL_CHARACTERS:  # a label without letters is a year range of a career
            yield f"{heading} {label}", value_cells[0], heading, True


def _is_term_of_office(cell: TableCell) -> bool:
    """Return whether `cell`, directly below the name of an office, resembles "In office 2005 – 2021"."""
    return (
        len(cell.text) < 100
        and bool(re.search(r"\b\d{3,4}\b", cell.text))
        and (not cell.is_header or marked_text.LINE_BREAK in cell.marked.strip(marked_text.LINE_BREAK))
    )
