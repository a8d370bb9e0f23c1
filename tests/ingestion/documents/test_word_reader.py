"""Extracting the visible text of DOCX files. The texts are model-written."""

import docx
from docx.enum.text import WD_COLOR_INDEX
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from jawab.ingestion.documents.formats import read_document
from support.document_files import EXPECTED_TABLE_ROWS, read_block_texts


def test_docx_is_read_as_word_displays_it(tmp_path):
    document = docx.Document()
    for step in ("Sit down.", "Push off."):
        document.add_paragraph(step, "List Number")
    paragraph = document.add_paragraph("It costs ")
    paragraph.add_run("12").font.double_strike = True
    paragraph.add_run("10 euros.")
    paragraph.add_run(" code 77").font.color.rgb = RGBColor(255, 255, 255)
    paragraph.add_run(" code 78").font.highlight_color = WD_COLOR_INDEX.BLACK
    paragraph._p.append(parse_xml(f'<w:r {nsdecls("w")}><w:footnoteReference w:id="5"/></w:r>'))
    notes = (
        f'<w:footnotes {nsdecls("w")}><w:footnote w:id="5"><w:p><w:r><w:t>On weekdays.</w:t></w:r></w:p></w:footnote>'
    )
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, f"{notes}</w:footnotes>".encode())
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    link_id = document.part.relate_to("https://boats.example/a", RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    links = f"""<w:p {nsdecls("w", "r")}><w:hyperlink r:id="{link_id}"><w:r><w:t>Book</w:t></w:r></w:hyperlink>
    <w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>HYPERLINK "https://boats.example/b"</w:instrText></w:r>
    <w:r><w:t xml:space="preserve"> or ask</w:t></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r></w:p>"""
    paragraph._p.addnext(parse_xml(links))
    table = document.add_table(5, 3)
    for top, left, bottom, right, text in [
        *[(0, 0, 0, 2, "Rentals"), (1, 0, 2, 0, "Boat"), (1, 1, 1, 2, "Weekend"), (2, 1, 2, 1, "Price")],
        *[(2, 2, 2, 2, "Hours"), (3, 0, 4, 0, "Kayak"), (3, 1, 3, 1, "10 euros"), (3, 2, 3, 2, "2")],
        (4, 1, 4, 2, "on request"),
    ]:
        table.cell(top, left).merge(table.cell(bottom, right)).text = text
    document.sections[0].header.add_paragraph("Internal use only")
    document.save(path := tmp_path / "a.docx")
    assert read_block_texts(path) == [
        "1. Sit down.",
        "2. Push off.",
        "It costs 10 euros (On weekdays).",
        "Book (https://boats.example/a) or ask (https://boats.example/b)",
        *EXPECTED_TABLE_ROWS,
    ]
    assert read_document(path, "a.docx").marking == "Internal use only"
