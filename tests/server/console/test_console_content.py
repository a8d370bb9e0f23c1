"""The console's files, round trips, drafts and forms, in Chromium. The texts are model-written."""

import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from filelock import FileLock
from playwright.sync_api import expect

from support import Server, format_delimited_rows, wait_until
from support.console import (
    PASSWORD,
    click_button,
    execute_sql,
    find_inbox_card,
    open_signed_in_page,
    read_database_bytes,
    send_rest_message,
)

TRAINING_TIMEOUT_MS = 200_000
LAMP_DOCUMENT = "# Orion lamp\n\nThe lamp comes in a brown box with a manual. The Orion lamp is {} cm tall."
WARRANTY_ANSWER = "All lamps have a warranty of two years."
QUESTION_WITH_PII = "My son Karim has epilepsy and lives at 4 Elm Street, do you sell night lights?"
CHAT_LOG_ROWS = [
    ["customer", "question", "answer"],
    ["ana", "is the lamp under warranty?", f"Hello! {WARRANTY_ANSWER}"],
    ["rui", "my neighbour joão wants to know how long the guarantee lasts", WARRANTY_ANSWER],
    ["eva", QUESTION_WITH_PII, "We sell night lights in three colours, from 9 euros."],
    ["bob", "can I collect my order on Monday?", "Mr Okafor, your parcel waits at desk four from Monday."],
    ["bob", "where do I collect it?", "Mr Okafor, your parcel waits at desk four from Monday."],
    ["bob", "how do I pick up the parcel?", "Mr Okafor, your parcel waits at desk four from Monday."],
]
EXTRA_FAQ_CSV = "question,answer\nDo you ship to Spain?,Yes.\nIs there a student discount?,Students get 15% off.\n"


@pytest.fixture(scope="module")
def server(shop, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("console") / "shop")
    workspace.write_file("data/docs/lamps/orion.md", LAMP_DOCUMENT.format(140))
    workspace.write_file("data/faq/extra.csv", EXTRA_FAQ_CSV)
    workspace.write_file("data/logs/past.csv", format_delimited_rows(CHAT_LOG_ROWS))
    workspace.run_command("train")
    workspace.run_command("accounts", "add", "ana", stdin=PASSWORD)
    # Until the last test releases this lock, no training can change the models, so each effect is immediate.
    with FileLock(workspace.root / "models/.lock") as training_lock, Server(workspace) as server:
        server.training_lock = training_lock
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def lead_page(browser, server):
    with open_signed_in_page(browser, server, "ana") as page:
        yield page


def ask_bot(server, question):
    return str(server.start_conversation()(question))


def upload_file(lead_page, label, name, text):
    lead_page.goto("/console/files")
    lead_page.get_by_label(label, exact=True).set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode("utf-16")}
    )
    click_button(lead_page.locator("form", has=lead_page.get_by_label(label, exact=True)), "Upload")


def find_file(lead_page, path):
    lead_page.goto("/console/files")
    return lead_page.locator("#files li", has_text=path)


def wait_for_training(lead_page):
    lead_page.goto("/console/files")
    expect(lead_page.get_by_role("button", name="Read the files again")).to_be_visible(timeout=TRAINING_TIMEOUT_MS)


def open_entry(lead_page, title):
    lead_page.goto("/console/entries")
    lead_page.get_by_role("link", name=title, exact=True).first.click()


def export_entries(lead_page):
    return list(csv.reader(io.StringIO(lead_page.request.get("/console/export/csv").body().decode("utf-8-sig"))))


def submit_twice(lead_page, button):
    """Send the form of `button` twice at once, bypassing console.js, and return both status codes."""
    path, fields = button.evaluate(
        "b => [b.getAttribute('formaction') || b.form.getAttribute('action'), [...new FormData(b.form, b)]]"
    )
    cookies = {cookie["name"]: cookie["value"] for cookie in lead_page.context.cookies()}
    url = re.match("http://[^/]+", lead_page.url)[0] + path
    with ThreadPoolExecutor(2) as pool:
        responses = pool.map(lambda _: requests.post(url, fields, cookies=cookies, allow_redirects=False), range(2))
    return [response.status_code for response in responses]


def test_bulk_approval_accepts_only_common_replies_and_publishes_no_customer_phrasing(server, lead_page):
    lead_page.goto("/console/drafts")
    lead_page.get_by_label("All on this page").check()
    click_button(lead_page, "Dismiss")
    expect(lead_page.locator(".group")).to_have_count(0)
    click_button(lead_page, "Undo")
    lead_page.get_by_label("All on this page").check()
    click_button(lead_page, "Approve")
    expect(lead_page.get_by_role("status")).to_contain_text(re.compile(r"Approved: 1\.\s+Left as drafts: 2\. Too few"))
    assert (
        server.start_conversation()("does the lamp have a warranty?")["text"]
        == f"{WARRANTY_ANSWER}\nSource: FAQ, “{WARRANTY_ANSWER}”"
    )
    assert "Okafor" not in ask_bot(server, "can I collect my order on Monday?")

    click_button(lead_page.locator(".group", has_text="night lights"), "Publish this reply")
    replies = ask_bot(server, "do you sell night lights?") + ask_bot(server, "night lights")
    assert "night lights in three colours" in replies
    assert not re.search("Karim|Elm|joão", replies + str(export_entries(lead_page)))


def test_a_duplicate_short_inbox_answer_creates_a_separate_entry(server, lead_page):
    ask_bot(server, "اسمي ليلى حداد، هل يوجد موقف للدراجات؟")
    group = find_inbox_card(lead_page, "ليلى")
    group.get_by_text("Write an answer").click()
    expect(group.get_by_role("textbox", name="Question")).to_be_empty()
    group.get_by_role("textbox", name="Question").fill("Is there a bicycle rack?")
    group.get_by_role("textbox", name="Answer", exact=True).fill("Yes.")
    click_button(group, "Save")
    assert (
        server.start_conversation()("Is there a bicycle rack?")["text"]
        == "Yes.\nSource: FAQ, “Is there a bicycle rack?”"
    )
    assert server.start_conversation()("Do you ship to Spain?")["text"] == "Yes.\nSource: FAQ, “Do you ship to Spain?”"
    assert ["Is there a bicycle rack?", "Yes."] in [row[:2] for row in export_entries(lead_page)]


def test_an_edited_export_updates_its_entries_after_a_preview(server, lead_page):
    rows = [row for row in export_entries(lead_page) if row[0] != "Can I return a product?"]
    text = format_delimited_rows([*rows, ["Do you sell candles?", "We sell scented candles only."]])
    text = text.replace("costs 5 euros", "is free").replace("three days", "a week")
    open_entry(lead_page, "What are your opening hours?")
    lead_page.get_by_role("textbox", name="Answer", exact=True).fill("We are open from 8 to 20.")
    click_button(lead_page, "Save")

    upload_file(lead_page, "FAQ sheet", "my copy.csv", text)
    expect(lead_page.locator("#changed .after")).to_contain_text(["We open at 9.", "Delivery is free.", "a week"])
    expect(
        lead_page.locator(".change", has_text="Changed since the export").get_by_role("checkbox")
    ).not_to_be_checked()
    expect(lead_page.locator("#removed")).to_contain_text("Returns are free")
    expect(lead_page.locator("#added")).to_contain_text("scented candles")
    assert "5 euros" in ask_bot(server, "How much is delivery?")
    click_button(lead_page, "Update the entries")
    expect(lead_page.get_by_role("link", name="Conflicts")).to_have_text("Conflicts 0")
    assert server.start_conversation()("How much is delivery?")["text"].startswith("Delivery is free.")
    assert server.start_conversation()("What are your opening hours?")["text"].startswith("We are open from 8")
    assert server.start_conversation()("Do you sell candles?")["text"].startswith("We sell scented")
    assert "Returns are free" not in ask_bot(server, "Can I return a product?")
    assert not (server.workspace.root / "data/faq/my copy.csv").exists()
    click_button(lead_page, "Undo")
    assert "Returns are free" in ask_bot(server, "Can I return a product?")


def test_a_repeated_submission_is_idempotent(server, lead_page):
    lead_page.goto("/console/notices")
    lead_page.get_by_label("English").fill("The lift is broken.")
    assert submit_twice(lead_page, lead_page.get_by_role("button", name="Post")) == [303, 303]
    assert ask_bot(server, "How much is delivery?").count("The lift is broken.") == 1
    lead_page.reload()
    click_button(lead_page, "End now")

    open_entry(lead_page, "How long does delivery take?")
    lead_page.get_by_role("textbox", name="Answer", exact=True).fill("Delivery takes four days.")
    assert submit_twice(lead_page, lead_page.get_by_role("button", name="Save")) == [303, 303]
    ask_bot(server, "delivery")
    assert submit_twice(lead_page, find_inbox_card(lead_page, "delivery").locator(".suggestions button").first) == [
        303,
        303,
    ]

    send_rest_message(server, "max", "I want to talk to a human")
    lead_page.goto("/console/conversation?id=rest:max")
    click_button(lead_page, "Claim")
    lead_page.get_by_label("Your reply").fill("One moment.")
    with lead_page.expect_navigation():
        lead_page.get_by_role("button", name="Send").dblclick()
    lead_page.get_by_label("Your reply").fill("One moment.")  # the same text in a new form is not a duplicate
    assert submit_twice(lead_page, lead_page.get_by_role("button", name="Send")) == [303, 303]
    lead_page.reload()
    expect(lead_page.locator(".line.agent")).to_have_count(2)
    click_button(lead_page, "Hand back to the bot")


def test_form_values_are_preserved_across_an_expired_session(server, lead_page):
    lead_page.goto("/console/new")
    lead_page.get_by_label("Questions").fill("Do you sell fans?")
    lead_page.get_by_role("textbox", name="Answer", exact=True).fill("We sell <ceiling> fans\nin summer.")
    execute_sql(server, "UPDATE sessions SET until = 1")
    click_button(lead_page, "Save")
    for password in ("a wrong password", PASSWORD):
        lead_page.get_by_label("Name").fill("ana")
        lead_page.get_by_label("Password").fill(password)
        click_button(lead_page, "Sign in")
    expect(lead_page.get_by_text("We sell <ceiling> fans")).to_be_visible()
    click_button(lead_page, "Send it now")
    assert server.start_conversation()("Do you sell fans?")["text"].startswith("We sell <ceiling> fans\nin summer.")


def test_a_closed_conversation_is_found_by_its_masked_contact_details(server, lead_page):
    sender = "lena.k@mail.example"
    for text in ("paint the wall", "ЗЕЛЁНЫЙ цвет", "رقمي +966 50 123 4567 شكرا"):
        send_rest_message(server, sender, text)
    lead_page.goto(f"/console/conversation?id=rest:{sender}")
    first_digit_x, last_digit_x = (
        lead_page.locator(".customer bdi[dir=ltr]").evaluate(
            "(node, at) => { const r = new Range(); r.setStart(node.firstChild, at); r.setEnd(node.firstChild, at + 1);"
            "return r.getBoundingClientRect().x }",
            offset,
        )
        for offset in (1, 15)
    )
    assert first_digit_x < last_digit_x
    execute_sql(server, "UPDATE conversations SET updated_at = updated_at - 3601 WHERE id = ?", f"rest:{sender}")
    wait_until(lambda: not re.search(b"lena.k|123 4567", read_database_bytes(server)), 40)
    for query in ("Lena.K@mail.example", "0501234567", "+966501234567", "зеленый ЦВЕТ"):
        lead_page.goto("/console/conversations")
        with lead_page.expect_navigation():
            lead_page.get_by_label("Search").fill(query)
            lead_page.keyboard.press("Enter")
        expect(lead_page.locator(".list a")).to_have_text(["paint the wall"])

    send_rest_message(server, sender, "How much is delivery?")
    lead_page.goto(f"/console/conversation?id=rest:{sender}")
    expect(lead_page.locator(".line.customer")).to_have_count(4)
    execute_sql(server, "UPDATE conversations SET updated_at = updated_at - 3601 WHERE id = ?", f"rest:{sender}")
    wait_until(lambda: b"lena.k" not in read_database_bytes(server), 40)
    assert "Conversations erased: 1." in server.workspace.run_command("erase", f"rest:{sender}").stderr


def test_upload_errors_and_reports_are_in_the_viewers_language(lead_page):
    lead_page.goto("/console/files?ui=ru")
    try:
        expect(lead_page.locator(".report")).not_to_contain_text(re.compile("read|Rows|pairs"))
        lead_page.locator("[name=file]").first.set_input_files(
            {"name": "bad.csv", "mimeType": "text/csv", "buffer": b"question,answer\nWhy?,\n"}
        )
        with lead_page.expect_navigation():
            lead_page.locator("button.primary").first.click()
        expect(lead_page.get_by_role("alert")).to_contain_text("data/faq/bad.csv, строка 2")
        expect(lead_page.get_by_role("alert")).not_to_contain_text(re.compile("empty|rows|skipped"))
    finally:
        lead_page.goto("/console/files?ui=en")


def test_a_removed_file_stops_answering_immediately_and_can_be_restored(server, lead_page):
    open_entry(lead_page, "Is there a student discount?")
    lead_page.get_by_role("textbox", name="Answer", exact=True).fill("Students get 15% off all lamps.")
    click_button(lead_page, "Save")
    for path, question, answer in (
        ("data/docs/lamps/orion.md", "How tall is the Orion lamp?", "140 cm"),
        ("data/faq/extra.csv", "Is there a student discount?", "15% off all"),
    ):
        content = (server.workspace.root / path).read_bytes()
        with lead_page.expect_download() as download:
            find_file(lead_page, path).get_by_role("link", name="Download").click()
        assert download.value.suggested_filename == path.rpartition("/")[2]
        assert download.value.path().read_bytes() == content
        assert answer in ask_bot(server, question)
        click_button(find_file(lead_page, path), "Remove")
        assert answer not in ask_bot(server, question)
        click_button(lead_page, "Undo")
        assert (server.workspace.root / path).read_bytes() == content
        assert answer in ask_bot(server, question)
    assert lead_page.request.get("/console/files/download?path=data/faq/../../state/signing.key").status == 400


def upload_new_editions(lead_page):
    for title in ("Is there a student discount?", "Do you ship to Spain?"):
        open_entry(lead_page, title)
        click_button(lead_page, "Disable")
    sheet = b"question,answer\nDo you offer discounts to students?,Students pay 15% less.\n"
    picker = find_file(lead_page, "extra.csv").get_by_label("Replace")
    with lead_page.expect_navigation():
        picker.set_input_files({"name": "extra.csv", "mimeType": "text/csv", "buffer": sheet})
    upload_file(lead_page, "Document", "orion.md", LAMP_DOCUMENT.format(150))
    expect(lead_page.get_by_role("status")).to_contain_text("It replaces: data/docs/lamps/orion.md")
    upload_file(lead_page, "Document", "Lamp 2027.md", LAMP_DOCUMENT.format(160))
    click_button(lead_page.locator("p", has_text="data/docs/lamps/orion.md"), "Replace")
    text = "Old answer;Final answer;Question\nDunno;It is 9 euros.;How much is delivery?\n"
    upload_file(lead_page, "FAQ sheet", "../pay.csv", text)
    lead_page.locator("[name=question]").select_option(label="3. Question")
    lead_page.locator("[name=answer]").select_option(label="2. Final answer")
    click_button(lead_page, "Upload")
    click_button(lead_page, "Add as a separate file")
    upload_file(lead_page, "Past chats", "past.csv", "question;answer\nis it heavy?;It weighs two kilos in its box.\n")


def test_a_new_edition_replaces_the_old_one_and_a_second_answer_is_a_conflict(server, lead_page):
    upload_new_editions(lead_page)
    server.training_lock.release()
    wait_for_training(lead_page)
    expect(lead_page.locator("#report")).to_contain_text("data/logs/past (2).csv: read.")
    expect(lead_page.locator("#files li", has_text="data/docs")).to_have_text([re.compile("lamps/Lamp 2027.md")])
    assert re.findall(r"1\d0 cm", ask_bot(server, "How tall is the Orion lamp?")) == ["160 cm"]

    assert "15%" not in ask_bot(server, "Do you offer discounts to students?")
    open_entry(lead_page, "Do you ship to Spain?")
    click_button(lead_page, "Enable")
    assert server.start_conversation()("Do you ship to Spain?")["text"].startswith("Yes.")
    lead_page.goto("/console")
    lead_page.get_by_role("link", name="Entries that answer one question differently: 2").click()
    lead_page.get_by_role("listitem").filter(has_text="5 euros").get_by_role("link").click()
    expect(lead_page.locator(".clash")).to_contain_text("It is 9 euros.")
