"""Extracting the visible text of PDF files in reading order. The texts are model-written."""

import pypdfium2
import pytest

from jawab.core.progress import capture_report_lines
from jawab.ingestion.documents.formats import read_document
from support.document_files import VISIBLE_TEXT, read_block_texts


def build_pdf(*page_streams, annotations=""):
    """Return a PDF with one page per content stream, a disabled layer /Off, and the bottom 100 points cropped."""
    page_references = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(page_streams)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[4 0 R]/D<</OFF[4 0 R]>>>>>>",
        f"<</Type/Pages/Kids[{page_references}]/Count {len(page_streams)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        "<</Type/OCG/Name(Notes)>>",
    ]
    for stream in page_streams:
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/CropBox[0 100 595 842]/Contents {len(objects) + 2} 0 R"
            f"/Annots[{annotations}]/Resources<</Font<</F 3 0 R>>/Properties<</Off 4 0 R>>>>>>"
        )
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.5\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def draw_text(text, y, x=60, size=11):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n"


def print_pdf(browser, markup):
    with browser.new_page() as page:
        page.set_content(f'<meta charset="utf-8">{markup}')
        return page.pdf(print_background=True)


@pytest.mark.parametrize("rotation", [0, 90])
@pytest.mark.parametrize(
    ("hidden_stream", "annotations"),
    [
        (draw_text("code 77", 700) + "0 g 55 694 90 18 re f", ""),
        ("0 g 55 694 90 18 re f\n" + draw_text("code 77", 700), ""),
        (draw_text("code 77", 740) + "1 g 55 734 90 18 re f 0 g", ""),
        ("1 g " + draw_text("code 77", 740) + "0 g", ""),
        ("q 3 Tr " + draw_text("code 77", 740) + "Q", ""),
        ("/OC /Off BDC " + draw_text("code 77", 740) + "EMC", ""),
        (draw_text("code 77", 50), ""),
        (draw_text("code 77", 700) + "60 703 45 0.6 re f", ""),
        (draw_text("code 77", 700), "<</Subtype/Square/Rect[55 694 145 712]/IC[0 0 0]/C[0 0 0]/F 4>>"),
        (draw_text("code 77", 700), "<</Subtype/Redact/Rect[55 694 145 712]>>"),
    ],
    ids=["covered", "black", "overpainted", "white", "unpainted", "layer", "cropped", "struck", "square", "redaction"],
)
def test_hidden_pdf_text_is_omitted_and_reported(tmp_path, hidden_stream, annotations, rotation):
    with pypdfium2.PdfDocument(
        build_pdf(f"{hidden_stream}\n{draw_text(VISIBLE_TEXT, 740)}", annotations=annotations)
    ) as pdf:
        pdf[0].set_rotation(rotation)
        pdf.save(path := tmp_path / "a.pdf")
    with capture_report_lines() as report_lines:
        assert [block.text for block in read_document(path, "a.pdf").blocks] == [VISIBLE_TEXT]
    assert "omitted hidden, covered or struck text" in str(report_lines[0])


def test_prose_is_read_by_column_and_tables_by_row(tmp_path):
    columns = [
        ["The kayak takes one adult", "and must stay in the bay."],
        ["The canoe takes three adults", "and may cross the lake."],
        ["The raft takes eight adults", "and needs one of our guides."],
    ]
    prose = [draw_text(columns[x][y], 740 - 14 * y, 40 + 185 * x) for y in range(2) for x in range(3)]
    rows = [["Boat", "Price", "Deposit"], ["Kayak", "10 euros", "50 euros"], ["Canoe", "15 euros", "80 euros"]]
    table = [draw_text(cell, 600 - 14 * y, 40 + 100 * x) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    title = draw_text("All about the boats that you can rent from us at the lake this summer and autumn", 660, 40, 13)
    assert [
        text
        for text in read_block_texts(tmp_path / "a.pdf", build_pdf("".join([*prose, title, *table])))
        if "All" not in text
    ] == [
        *map(" ".join, columns),
        "Boat: Kayak; Price: 10 euros; Deposit: 50 euros",
        "Boat: Canoe; Price: 15 euros; Deposit: 80 euros",
    ]


def test_running_head_is_removed_and_repeated_sentence_is_kept(tmp_path):
    pages = [
        draw_text("Boat hire", 820)
        + draw_text(f"The {boat} is for rent.", 740)
        + draw_text("Late returns cost 20 euros.", 150)
        + draw_text(f"Page {number}", 110)
        for number, boat in enumerate(["kayak", "canoe", "raft"], 1)
    ]
    text = " ".join(read_block_texts(tmp_path / "a.pdf", build_pdf(*pages)))
    assert text == " ".join(
        f"The {boat} is for rent. Late returns cost 20 euros." for boat in ["kayak", "canoe", "raft"]
    )


def test_printed_pdf_matches_source_html(tmp_path, browser):
    markup = f"""<p>It costs <s>12</s> 10 euros<sup>1</sup>. <u>Book</u>
    <a href="https://boats.example/a">this form</a> now.
    <p style="color:white;background:navy">{VISIBLE_TEXT}<p style="color:white">code 77<p><mark>Bring a hat.</mark>
    <p><small><sup>1</sup> On weekdays.</small>"""
    expected = (
        f"It costs 10 euros (On weekdays). Book this form (https://boats.example/a) now. {VISIBLE_TEXT} Bring a hat."
    )
    assert " ".join(read_block_texts(tmp_path / "a.html", markup)) == expected
    assert " ".join(read_block_texts(tmp_path / "a.pdf", print_pdf(browser, markup))) == expected


def test_printed_table_with_wrapped_and_empty_cells_matches_source_html(tmp_path, browser):
    markup = """<p>These are our boats.<table width=460 cellpadding=12><tr><th>Boat<th>Rules<th>Price
    <tr><td>Kayak<td>It takes one adult and must stay in the bay at all times of the day<td>10 euros
    <tr><td>Canoe<td><td>15 euros</table>"""
    assert read_block_texts(tmp_path / "a.pdf", print_pdf(browser, markup)) == read_block_texts(
        tmp_path / "a.html", markup
    )
