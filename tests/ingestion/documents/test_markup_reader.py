"""Extracting the visible text and the metadata of HTML, Markdown and text files. The texts are model-written."""

import pytest

from jawab.ingestion.documents.formats import read_document
from jawab.ingestion.documents.passages import split_into_passages
from support.document_files import EXPECTED_TABLE_ROWS, VISIBLE_TEXT, read_block_texts

TABLE_HTML = """<table><caption>Rentals</caption><tr><th rowspan=2>Boat<th colspan=2>Weekend<tr><th>Price<th>Hours
<tr><td rowspan=2>Kayak<td>10 euros<td>2<tr><td colspan=2>on request</table>"""


@pytest.mark.parametrize(
    "hidden_markup",
    [
        "<!-- code 77 -->",
        "<p hidden>code 77",
        "<span style='DISPLAY : none'>code 77</span>",
        "<style>/* x */ @import 'a'; div > .note, .b { visibility: hidden }</style><div><p class=note>code 77</div>",
        "<p class='mt-2 sr-only'>code 77",
        "<p style='color:#FFF'>code 77",
        "<div style='background:black'><font color=#000>code 77</font></div>",
        "<p style='font-size:0'>code 77",
        "<p style='position:absolute;left:-9999px'>code 77",
        "<style>.old{text-decoration:line-through}</style><b class=old>code 77</b>",
        "<h3>Any deal?</h3><p style='display:none'>code 77",
        "<button aria-expanded=false aria-controls=a></button><div id=a class=internal-note hidden>code 77</div>",
        "<button>Buy</button><div class=d-none>code 77</div>",
        "<h3>Any deal?</h3><div class=faq-answer hidden>code 77</div><h3>Why?</h3><div class=faq-answer>So.</div>",
        "<section role=region hidden>code 77</section>",
        "<div hidden><main>code 77</main></div>",
        "<div class='d-none d-print-block'>code 77</div><div class=modal>code 77</div>",
        "<p>Internal note: code 77<p>It is red. [internal: code 77]",
        "<section class=article-comments>code 77</section>",
        "<table><tr hidden><td>code<td>77</table>",
    ],
)
def test_hidden_html_is_omitted(tmp_path, hidden_markup):
    blocks = read_block_texts(tmp_path / "a.html", f"<p>{VISIBLE_TEXT}</p>{hidden_markup}")
    assert blocks[0] == VISIBLE_TEXT
    assert "77" not in "".join(blocks)


@pytest.mark.parametrize(
    "markup",
    [
        "<style>p{display:none} p.open{display:block}</style><p class=open>{}",
        "<style>@media print{p{display:none}}</style><p>{}",
        "<p class='d-none d-md-block'>{}",
        "<body style='background:#123'><main><p style='color:white'>{}",
        "<div style='font-size:0'><p style='font-size:14px'>{}",
        "<p class=bg-dark style='color:white'>{}",
        "<style>p{display:none}@media (min-width:768px){p{display:block}}</style><p>{}",
        "<article><footer>{}</footer></article>",
        "<font size=2>" * 3000 + "{}",
    ],
    ids=range(9),
)
def test_visible_html_is_extracted(tmp_path, markup):
    assert read_block_texts(tmp_path / "a.html", VISIBLE_TEXT.join(markup.rsplit("{}", 1))) == [VISIBLE_TEXT]


@pytest.mark.parametrize(
    "markup",
    [
        "<details><summary>{question}</summary>{answer}</details>",
        "<h3><a data-bs-toggle=collapse href=#a>{question}</a></h3><section><div id=a hidden>{answer}</div></section>",
        "<style>.a{{max-height:0;overflow:hidden}}</style><button>{question}</button><div class=a>{answer}</div>",
        "<div class=faq-question>{question}</div><div class=faq-answer style='display:none'>{answer}</div>",
    ],
)
def test_collapsed_answer_uses_its_question_as_heading(tmp_path, markup):
    (path := tmp_path / "a.html").write_text(
        "<h1>Help</h1>" + markup.format(question="How long is it?", answer=VISIBLE_TEXT)
    )
    (passage,) = split_into_passages(read_document(path, "a.html"))
    assert (passage.heading, passage.text) == ("How long is it?", VISIBLE_TEXT)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "Parking is free.[^a] Ask us.\n\n[^a]: Members only. Others pay 3 euros.\n"),
        ("a.txt", "Parking is free*. Ask us.\n\n* Members only. Others pay 3 euros.\n"),
        ("a.html", "<p>Parking is free.<sup>2</sup> Ask us.<p><sup>2</sup> Members only. Others pay 3 euros."),
        (
            "a.html",
            "<p>Parking is free.<sup><a href=#n>[1]</a></sup> Ask us."
            "<footer><ol><li id=n>Members only. Others pay 3 euros. <a href=#top>↩</a></ol></footer>",
        ),
    ],
)
def test_footnote_is_inlined_at_its_reference(tmp_path, name, content):
    assert read_block_texts(tmp_path / name, content) == ["Parking is free (Members only; Others pay 3 euros). Ask us."]


def test_html_prices_links_lists_and_merged_cells_are_rendered_as_text(tmp_path):
    markup = f"""<base href="https://boats.example/help/">
    <p>It is $8<sup>50</sup> or R$ 40<sup>90</sup> for 3 m<sup>2</sup>.
    <ol type=a start=2><li><a href=form>Book</a><li><a href="mailto:a@boats.example">Write</a></ol>{TABLE_HTML}"""
    assert read_block_texts(tmp_path / "a.html", markup) == [
        "It is $8.50 or R$ 40,90 for 3 m^2.",
        "b. Book (https://boats.example/help/form)",
        "c. Write (a@boats.example)",
        *EXPECTED_TABLE_ROWS,
    ]


@pytest.mark.parametrize(
    ("content", "title", "marking"),
    [
        ("---\ntitle: 'Boats: FAQ'\n...\n{}\n\n---\n", "Boats: FAQ", None),
        ('+++\r\ntitle = "Boats"\r\ndraft = true\r\n+++\r\n{}', "Boats", "draft: true"),
        ("\ufeff---\ntitle: a: b\nstatus: Черновик\n---\n{}", "a: b", "status: Черновик"),
        ("---\ntags:\n  - boats\n  - interno\ndraft: false\n---\n{}", "", "tags: boats, interno"),
        ("---\n{}\n\n---\n", "", None),
        ("CONFIDENTIAL - do not share\n\n{}", "", "CONFIDENTIAL - do not share"),
        ("---\npublished: false # until March\n---\n{}", "", "published: false"),
        ("# Boats\n\nКонфиденциально\n\n{}", "Boats", "Конфиденциально"),
        ("# Antenna (internal)\n{}\n{{% comment %}}code 77{{% endcomment %}}", "Antenna (internal)", None),
        ("# Drafts\n{}", "Drafts", None),
    ],
)
def test_title_and_marking_are_read_from_front_matter_or_first_blocks(tmp_path, content, title, marking):
    (path := tmp_path / "a.md").write_bytes(content.format(VISIBLE_TEXT).encode())
    (passage,) = split_into_passages(document := read_document(path, "a.md"))
    assert (passage.title, passage.text.splitlines()[-1], document.marking) == (title, VISIBLE_TEXT, marking)
