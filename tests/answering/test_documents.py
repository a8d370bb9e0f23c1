"""Document parsing, and answering from documents. The texts are model-written."""

import docx
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab import Assistant, JawabError
from jawab.answering.documents.reader import HEAD_PATH, Reader
from jawab.ingestion.documents.formats import read_document
from jawab.ingestion.documents.passages import MAX_PASSAGE_LENGTH, compute_passage_spans, split_into_passages
from jawab.ingestion.documents.wiki_prose import read_wiki_pages
from model_training.squad import ReadingExample
from support.wiki_pages import (
    build_article_url,
    build_dump_record,
    build_infobox,
    build_link,
    build_saved_page,
    build_xml_dump,
)

BATTERY = "The battery lasts 14 hours on one charge."
AZORES = "Delivery of the Tordo speaker to the Azores takes two weeks."
BRIDGE = "The bridge of Lirio was designed by Marta Quental in 1907."
STEPS = ["Hold the power button for ten seconds.", "Wait until the light turns blue.", "Pair the speaker again."]
MARKDOWN = f"""# Tordo speaker

## Battery

{BATTERY} It is made in Braga.

## Factory reset

{"".join(f"{number}. {step}\n" for number, step in enumerate(STEPS, 1))}
## Models

| Model | Weight | Price |
|---|---|---|
| Mini | 300 g | 49 euros |
| Max | 900 g | 119 euros |
"""
HELP_PAGE = """---
title: Your account
url: https://help.tordo.example/account/
---
## How do I change my e-mail address? {#email}

Open [Profile](../profile/) and type the new address. We send a code to it.

### On a phone

Tap your picture first.

## Can I merge two accounts?

No. Export the playlists of one, and import them into the other.
"""
CARE_PAGE = """# Care
## Cleaning the grille
Wipe the grille dry.
## Storage
### In winter
Keep it above freezing.
## Mini
### Is the case washable?
Yes, in cold water.
## Max
### Is the case washable?
Never, since it is fabric.
"""
LONG_ARTICLE = "---\nurl: https://help.tordo.example/firmware\n---\n# Updating the firmware\n\n" + "".join(
    f"Stage {number} of the update checks one more part, and the speaker must stay plugged in while it runs.\n\n"
    for number in range(30)
)
HIDDEN_HTML = "<script>x</script><style>.staff { display: none }</style><p class=staff>It is 9."
ARABIC = "يعمل مكبر الصوت «توردو» مدة 14 ساعة، ولا يحتاج إلى Bluetooth 5 (إلا للتحديث)."
TWO_PAGE_HTML = f"""<meta charset="utf-8"><h1>دليل توردو</h1><p dir="rtl">{ARABIC}</p>
<h2 style="break-before: page">Гарантия</h2><p>Гарантия на колонку Тордо действует три года с даты покупки.</p>"""


def read_passages(path):
    return [
        (passage.title, passage.heading, passage.text, passage.page)
        for passage in split_into_passages(read_document(path, path.name))
    ]


def write_docx(path):
    document = docx.Document()
    document.add_heading("Tordo speaker", 0)
    document.add_heading("Battery", 1)
    document.add_paragraph(BATTERY).add_run(" Not really.").font.hidden = True
    document.save(path)


@pytest.fixture(scope="module")
def pdf(browser):
    with browser.new_page() as page:
        page.set_content(TWO_PAGE_HTML)
        return page.pdf()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Tordo speaker\r\n\r\nBattery\r\n-------\r\n\r\n" + BATTERY),
        ("a.md", f"---\nauthor: Ana\n---\n# Tordo speaker\n## Battery\n{BATTERY.replace('14', '**14**')}<!-- x -->"),
        ("a.HTML", f"<title>Tordo speaker</title><nav>Home</nav><h2>Battery</h2><div>{BATTERY}{HIDDEN_HTML}"),
        ("a.docx", None),
    ],
)
def test_every_format_keeps_titles_and_headings_and_drops_hidden_text(tmp_path, name, content):
    if content:
        (tmp_path / name).write_text(content)
    else:
        write_docx(tmp_path / name)
    assert read_passages(tmp_path / name) == [("Tordo speaker", "Battery", BATTERY, None)]


def test_no_heading_step_or_warning_is_lost(tmp_path):
    steps = "".join(f"{number}. {'Turn the screw. ' * 12}\n" for number in range(1, 6))
    markdown = f"# T\n## Mini\n### Reset\n{steps}\nIt erases <all> data.\n### Never open it\n## Max\n$20<sup>1</sup>"
    (path := tmp_path / "a.md").write_text(markdown)
    *reset, price = split_into_passages(read_document(path, "a.md"))
    assert [(passage.heading, passage.starts_section) for passage in reset] == [
        ("Mini: Reset", True),
        ("Mini: Reset", False),
    ]
    assert reset[1].text.endswith("It erases <all> data.\nNever open it")
    assert (price.heading, price.text) == ("Max", "$20^1")


def test_pdf_keeps_page_numbers_and_arabic_reading_order(tmp_path, pdf):
    (tmp_path / "a.pdf").write_bytes(pdf)
    first, second = read_passages(tmp_path / "a.pdf")
    assert first == ("دليل توردو", "", ARABIC, 1)
    assert (second[1], second[3]) == ("Гарантия", 2)


def test_unreadable_file_error_names_the_cause(tmp_path, pdf):
    with pypdfium2.PdfDocument.new() as scan:
        scan.new_page(100, 100)
        scan.save(tmp_path / "scan.pdf")
    encryption_dictionary = b"/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O (%s) /U (%s)>> /ID [(a) (a)] /Root" % (
        b"o" * 32,
        b"u" * 32,
    )
    (tmp_path / "locked.pdf").write_bytes(pdf.replace(b"/Root", encryption_dictionary))
    for name, content in {
        "damaged.pdf": "%PDF-",
        "damaged.docx": "PK",
        "no text.md": "# Title",
        "end in.doc": "?",
    }.items():
        (tmp_path / name).write_text(content)
    for path in tmp_path.iterdir():
        with pytest.raises(JawabError, match=f"skipped.*{path.stem}"):
            read_passages(path)


@given(
    st.lists(st.sampled_from(["word ", "End. ", "نعم؟ ", "\n", " ", "x" * 400, "Я" * 90])).map("".join).map(str.strip)
)
def test_passages_cover_the_text_and_fit_the_reader(text):
    spans = compute_passage_spans(text)
    assert "".join(text[start:end] for start, end in spans) == text
    assert all(end - start <= MAX_PASSAGE_LENGTH for start, end in spans)


@pytest.fixture(scope="module")
def manuals_workspace(shop, pdf, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("manuals") / "shop")
    workspace.write_file("data/docs/speakers/tordo.md", MARKDOWN)
    workspace.write_file("data/docs/guide.pdf", pdf)
    workspace.write_file("data/docs/help/account.md", HELP_PAGE)
    workspace.write_file("data/docs/help/care.md", CARE_PAGE)
    workspace.write_file("data/docs/help/firmware.md", LONG_ARTICLE)
    workspace.write_file("data/docs/old.txt", "Delivery costs 9 euros for any order.")
    workspace.write_file("data/docs/Internal/codes.txt", "The staff discount code is MELRO42.")
    workspace.write_file("data/docs/islands.txt", AZORES)
    workspace.write_file("kb/a.html", build_saved_page("Lirio", f"<p>{BRIDGE}", "en", revision=9))
    workspace.write_file(
        "kb/b.html", build_saved_page("Lirio", "<p>The bridge of Lirio was designed by Rui Nunes.", "en")
    )
    workspace.write_file("kb/dump.xml", build_xml_dump({f"Page {number}": "Text." for number in range(9)}))
    workspace.write_file("jawab.yml", "prose_pages: 10")
    workspace.write_file("data/docs/scan.pdf", "?")
    assert "scan.pdf: skipped" in workspace.run_command("train").stderr
    return workspace


@pytest.fixture(scope="module")
def assistant(manuals_workspace):
    return Assistant(manuals_workspace.root)


def test_reply_has_the_sentence_of_the_span_and_its_source(manuals_workspace, assistant):
    reply = manuals_workspace.ask_question("How long does the Tordo battery last?")
    assert (reply["kind"], reply["text"], reply["domain"]) == ("document", BATTERY, "speakers")
    assert reply["candidates"][0]["answer"].startswith("14 hours")
    source = {"file": "data/docs/speakers/tordo.md", "page": None, "passage": f"{BATTERY} It is made in Braga."}
    assert reply["candidates"][0]["source"] == source
    assert assistant.ask("Сколько лет действует гарантия на колонку Тордо?").credit == "Источник: «دليل توردو», стр. 2"


def test_how_to_question_returns_all_steps(assistant):
    answer = assistant.ask("How do I do a factory reset of the Tordo speaker?").candidates[0].text
    assert answer.splitlines() == [f"{number}. {step}" for number, step in enumerate(STEPS, 1)]


@pytest.mark.parametrize(
    "text", ["how do i change my e-mail address", "I want to use a different email for my account"]
)
def test_question_heading_is_answered_with_its_section_and_address(assistant, text):
    reply = assistant.ask(text)
    assert (reply.kind, reply.text.splitlines()) == (
        "document",
        [
            "Open Profile (https://help.tordo.example/profile/) and type the new address. We send a code to it.",
            "",
            "On a phone",
            "Tap your picture first.",
        ],
    )
    assert "Your account" in reply.credit
    assert reply.credit.endswith("https://help.tordo.example/account/#email")


def test_title_of_a_long_article_is_answered_with_its_start_and_address(assistant):
    reply = assistant.ask("Updating the firmware")
    assert reply.text.startswith("Stage 0 ") and reply.text.endswith("\n…")
    assert reply.credit.endswith("https://help.tordo.example/firmware")


def test_section_excludes_the_subsections_of_the_next_heading(assistant):
    assert assistant.ask("How do I clean the grille of the speaker?").candidates[0].text == "Wipe the grille dry."


def test_repeated_question_heading_is_suggested_with_its_outer_heading(assistant):
    titles = {candidate.title for candidate in assistant.ask("Is the case washable?").candidates[:2]}
    assert titles == {"Care: Mini: Is the case washable?", "Care: Max: Is the case washable?"}


def test_lone_surrogate_is_ignored(assistant):
    assert assistant.ask("How long does the Tordo battery last\ud800?").candidates[0].text == BATTERY


def test_document_suggestion_is_a_title(assistant):
    assert assistant.ask("firmware").candidates[0].title == "Updating the firmware"


def test_entry_outranks_a_document_and_an_uncovered_question_is_not_answered(assistant):
    assert assistant.ask("what does delivery cost?").text == "Delivery costs 5 euros."
    for question in ("Is the Tordo speaker waterproof?", "Who won the chess final?"):
        assert assistant.ask(question).kind != "document"


def test_an_entry_on_the_same_subject_does_not_hide_the_passage_that_answers(assistant):
    assert assistant.ask("How long does delivery of the Tordo speaker to the Azores take?").text == AZORES
    assert assistant.ask("how long will the delivery take").text == "Delivery takes three days."


@pytest.mark.parametrize("page_format", ["saved", "record", "wikitext"])
def test_article_text_excludes_infoboxes_references_and_link_sections(tmp_path, page_format):
    html = f"""{build_infobox({"Country": "Portugal"})}
        <p><b>Lirio</b> is a {build_link("Town", "town")}.<sup class="reference">[1]</sup>
        <h2>History</h2><ul><li>It got a bridge in 1907.</li></ul>
        <h2>See also</h2><ul><li>{build_link("Braga")}</li></ul>
        <ol class="references"><li>A book that says much about it.</li></ol>"""
    wikitext = (
        "{{Infobox town\n|country=Portugal\n}}\n'''Lirio''' ({{IPA|x}}) is a [[town]].<ref>A</ref> It is {{x|1}} old.\n"
        "==History==\n* It got a bridge in 1907.\n==See also==\n* [[Braga]]\n[[Category:Towns]]"
    )
    name, content = {
        "saved": ("a.html", build_saved_page("Lirio", html)),
        "record": ("a.ndjson", build_dump_record("Lirio", html)),
        "wikitext": ("a.xml", build_xml_dump({"Lirio": wikitext, "Lírio": "#REDIRECT [[Lirio]]"})),
    }[page_format]
    (tmp_path / name).write_text(content)
    ((_, document),) = read_wiki_pages(tmp_path / name, name)
    assert [(passage.title, passage.heading, passage.text) for passage in split_into_passages(document)] == [
        ("Lirio", "", "Lirio is a town."),
        ("Lirio", "History", "It got a bridge in 1907."),
    ]


def test_newest_page_revision_answers_with_its_url_and_an_oversized_dump_is_reported(manuals_workspace, assistant):
    reply = assistant.ask("Who designed the bridge of Lirio?")
    assert (reply.kind, reply.text) == ("document", BRIDGE)
    assert reply.credit.endswith(build_article_url("Lirio", "en"))
    assert "CC BY-SA" in reply.credit
    assert "Nunes" not in str(reply.as_dict())
    assert "kb/dump.xml: the facts are used, but the prose is not" in manuals_workspace.run_command("train").stderr


def test_internal_documents_are_for_staff_only(assistant):
    question = "What is the staff discount code?"
    assert "MELRO42" not in str(assistant.ask(question).as_dict())
    assert "MELRO42" in assistant.ask(question, internal=True).text


def test_only_the_changed_file_is_reindexed(manuals_workspace, tmp_path):
    workspace = manuals_workspace.copy_to(tmp_path / "shop")
    previous_paths = set((workspace.root / "models/documents").iterdir())
    workspace.write_file("data/docs/speakers/tordo.md", MARKDOWN.replace("14 hours", "20 hours"))
    assert "Trained documents." in workspace.run_command("train").stderr
    assert len(previous_paths ^ set((workspace.root / "models/documents").iterdir())) == 2
    assert "20 hours" in workspace.ask_question("How long does the Tordo battery last?")["text"]


def test_reader_head_is_under_10_mib_and_can_be_retrained(manuals_workspace, tmp_path):
    from model_training.reader_training import encode_examples, train_reader

    assert HEAD_PATH.stat().st_size < 10 << 20
    example = ReadingExample(BATTERY, "Where is it made?", [(4, 11)])
    train_reader(encode_examples([example]), tmp_path / "head.onnx", epochs=1500)
    assert Reader(tmp_path / "head.onnx").read_passage(example.question, example.passage).span == "battery"
