"""Questions that become headings, and the anchors of headings. The texts are model-written."""

import json

import docx
import pytest

from support.document_files import VISIBLE_TEXT, read_sample

QUESTION = "How long is it?"
MICRODATA = "<div itemscope itemtype=https://schema.org/Question>{}</div>"


def read_outline(path, content=None):
    return [(block.level, block.text) for block in read_sample(path, content).blocks]


def render_json_ld(question=QUESTION, answer=f"<p>{VISIBLE_TEXT}</p>"):
    entity = {"@type": "Question", "name": question, "acceptedAnswer": {"@type": "Answer", "text": answer}}
    graph = {"@graph": [{"@type": "FAQPage", "mainEntity": [entity]}]}
    return f"<script type=application/ld+json>{json.dumps(graph)}</script>"


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.html", "<details><summary>QUESTION</summary>ANSWER</details>"),
        ("a.html", "<ul><li><button aria-expanded=false><div>QUESTION</div></button><div hidden>ANSWER</div></ul>"),
        ("a.html", "<dl><dt>QUESTION<dd>ANSWER</dl>"),
        ("a.html", "<p><b>How long</b> <strong>is it</strong>?<p>ANSWER"),
        ("a.html", "<p><span style='font-weight:700'>QUESTION</span><br>ANSWER"),
        ("a.html", MICRODATA.format("<span itemprop=name>QUESTION</span><span itemprop=text>ANSWER</span>")),
        ("a.html", MICRODATA.format("<meta itemprop=name content='QUESTION'><p>QUESTION<p>ANSWER")),
        ("a.html", f"{render_json_ld()}<p>QUESTION<p>ANSWER"),
        ("a.html", f"{render_json_ld()}<h3>QUESTION</h3><p>ANSWER"),
        ("a.md", "**QUESTION**\n\nANSWER"),
        ("a.md", "**QUESTION**\nANSWER"),
        ("a.md", "QUESTION\n: ANSWER"),
        ("a.md", '??? question "QUESTION"\n    ANSWER'),
        ("a.md", "> [!faq]- QUESTION\n> ANSWER"),
        ("a.md", '{{< details title="QUESTION" >}}\nANSWER\n{{< /details >}}'),
        ("a.mdx", '<Group>\n  <Accordion title="QUESTION">\n    ANSWER\n  </Accordion>\n</Group>'),
    ],
)
def test_question_is_one_level_below_the_enclosing_heading(tmp_path, name, template):
    content = "<h2>Kayaks</h2>\n\n" + template.replace("QUESTION", QUESTION).replace("ANSWER", VISIBLE_TEXT)
    assert read_outline(tmp_path / name, content) == [(2, "Kayaks"), (3, QUESTION), (0, VISIBLE_TEXT)]


@pytest.mark.parametrize(
    "markup",
    [
        "<p><b>Lost?</b> Call us.",
        "<p>So <b>how long is it?</b>",
        "<p><b>Do not stand up.</b>",
        "<b style='font-weight:normal'><p>How long is it?</p></b>",
        "<ul><li><b>Is it dry?</b></ul>",
        "<dl><dt>Weight<dd>20 kg</dl>",
        "<details><summary>More sizes</summary>Three metres.</details>",
    ],
)
def test_other_emphasis_and_asides_remain_body_text(tmp_path, markup):
    assert not any(level for level, _ in read_outline(tmp_path / "a.html", f"{markup}<p>{VISIBLE_TEXT}"))


@pytest.mark.parametrize("following_markup", ["", "<p></p>"])
def test_details_without_text_is_omitted(tmp_path, following_markup):
    content = f"<p>{VISIBLE_TEXT}</p><details><summary>Photo</summary><img src=a.png></details>{following_markup}"
    assert read_outline(tmp_path / "a.html", content) == [(0, VISIBLE_TEXT)]


def test_question_that_is_only_in_json_ld_is_appended_once(tmp_path):
    invalid_script = "<script type=application/ld+json>{</script>"
    content = f"{invalid_script}{render_json_ld() * 2}<h1>Help</h1><h2>Canoes</h2><p>They are red."
    assert read_outline(tmp_path / "a.html", content)[3:] == [(2, QUESTION), (0, VISIBLE_TEXT)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "**Internal note: is the code 77?**"),
        ("a.txt", "Internal note: is the code 77?"),
        ("a.html", "<dl><dt>Internal note: is the code 77?</dl>"),
        ("a.html", "<div hidden><dl><dt>Which code?<dd>77</dl></div>"),
        ("a.html", render_json_ld("Which code?", "77") + "<div hidden><h2>Which code?</h2>77</div>"),
        ("a.html", render_json_ld("[Internal] Which code?", "77")),
        ("a.html", render_json_ld("Which code?", "<p hidden>77<p>Internal note: 77")),
    ],
)
def test_hidden_and_internal_questions_are_omitted(tmp_path, name, content):
    assert "77" not in str(read_outline(tmp_path / name, f"{VISIBLE_TEXT}\n\n{content}\n\n{VISIBLE_TEXT}"))


def test_plain_text_questions_are_sibling_headings(tmp_path):
    document = read_sample(tmp_path / "a.txt", f"{QUESTION}\n\n{VISIBLE_TEXT}\n\nكم السعر؟\n\nعشرة دنانير.\n\nMore?")
    assert (document.title, [block.level for block in document.blocks]) == (None, [2, 0, 2, 0, 0])


def test_bold_docx_question_is_a_heading(tmp_path):
    document = docx.Document()
    document.add_heading("Kayaks", 1)
    document.add_paragraph().add_run(QUESTION).bold = True
    document.add_paragraph("Is four metres too long for you?")
    document.save(path := tmp_path / "a.docx")
    assert [level for level, _ in read_outline(path)] == [2, 3, 0]


def test_question_under_a_front_matter_title_is_a_sibling_of_its_sections(tmp_path):
    content = f"---\ntitle: Kayaks\n---\n**{QUESTION}**\n\n{VISIBLE_TEXT}\n\n## Prices\nTen euros."
    assert [level for level, _ in read_outline(tmp_path / "a.md", content)] == [1, 2, 0, 2, 0]


@pytest.mark.parametrize(
    ("name", "heading", "expected_anchor"),
    [
        ("a.md", "## Sizes {#all-sizes}", "all-sizes"),
        ("a.md", "## Sizes {: .wide #all-sizes }", "all-sizes"),
        ("a.mdx", "## Sizes {#all-sizes}", "all-sizes"),
        ("a.md", "## Sizes", None),
        ("a.html", "<h2 id=all-sizes>Sizes<a href=#all-sizes>\u200b</a></h2>", "all-sizes"),
        ("a.html", "<h2><a name=all-sizes></a>Sizes</h2>", "all-sizes"),
        ("a.html", "<details id=all-sizes><summary>Sizes</summary>", "all-sizes"),
    ],
)
def test_heading_has_its_declared_anchor(tmp_path, name, heading, expected_anchor):
    block = read_sample(tmp_path / name, f"{heading}\n\n{VISIBLE_TEXT}").blocks[0]
    assert (block.text, block.anchor) == ("Sizes", expected_anchor)
