"""The widget in real Chromium, embedded in a page of another origin."""

import http.server
import re
import sqlite3
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect

# A host page whose styles, keyboard shortcut and Content-Security-Policy break a widget that is not isolated.
HOST_PAGE_TEMPLATE = """<!DOCTYPE html><html {html_attributes}><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<style nonce="n">html {{ font-size: 40px }} * {{ color: red !important; letter-spacing: 9px }}
button {{ display: none }}</style>
<script nonce="n">addEventListener("keydown", (event) => event.key === "d" && event.preventDefault())</script>
<body><a href="#top">Shop</a><script src="{server}/widget.js" {script_attributes} async></script>"""
SECURITY_POLICY_TEMPLATE = (
    "default-src 'none'; style-src 'nonce-n'; script-src 'nonce-n' {0}; connect-src {0}; "
    "require-trusted-types-for 'script'"
)


@pytest.fixture
def visit(browser, shop_server):
    """A function that opens the host page in a new browser context."""
    template_fields = {}
    contexts = []
    errors = []

    class HostPageHandler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Security-Policy", SECURITY_POLICY_TEMPLATE.format(shop_server.url))
            self.end_headers()
            self.wfile.write(HOST_PAGE_TEMPLATE.format(server=shop_server.url, **template_fields).encode())

        def log_message(self, *_):
            pass

    def open_host_page(*, html_attributes="", script_attributes="", host="localhost", **options):
        template_fields.update(html_attributes=html_attributes, script_attributes=script_attributes)
        contexts.append(browser.new_context(**{"locale": "en"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.goto(f"http://{host}:{host_server.server_port}/")
        return page

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), HostPageHandler) as host_server:
        threading.Thread(target=host_server.serve_forever, args=[0.01], daemon=True).start()
        yield open_host_page
        for context in contexts:
            context.close()
        host_server.shutdown()
    assert errors == []


@pytest.fixture
def page(visit):
    page = visit()
    page.get_by_role("button", name="Open the chat").click()
    return page


def send_message(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def locate_replies(page):
    return page.locator(".log .bot")


def get_conversation_id(page):
    return "web:" + page.evaluate("Object.values(localStorage).find((value) => value.includes('.'))").partition(".")[0]


def query_database(shop, query, *values):
    with closing(sqlite3.connect(shop.root / "state" / "jawab.sqlite")) as database:
        return database.execute(query, values).fetchall()


def test_the_widget_is_keyboard_accessible_and_isolated_from_the_host_page(visit, shop_server):
    page = visit(script_attributes='data-colour="#ffe000"')
    requested_origins = set()
    page.on("request", lambda request: requested_origins.add(request.url.split("/webhooks")[0]))
    launcher = page.get_by_role("button", name="Open the chat")
    expect(launcher).to_have_css("color", "rgb(0, 0, 0)")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="<i>Shop</i> help")).to_be_visible()
    page.keyboard.type("How much is delivery?\n")
    expect(page.get_by_role("log")).to_contain_text("You:How much is delivery?Assistant:Delivery costs 5 euros.Source")
    for name, value in {"color": "rgb(24, 33, 42)", "font-size": "15px", "letter-spacing": "normal"}.items():
        expect(locate_replies(page).locator(".text")).to_have_css(name, value)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(launcher).to_be_focused()
    assert requested_origins == {shop_server.url}


def test_starters_suggestions_ratings_and_a_handoff_request_persist_after_a_reload(page, shop):
    page.get_by_role("button", name="What are your opening hours?").click()
    page.get_by_role("button", name="This did not help").click()
    expect(page.get_by_text("Thanks for telling us")).to_be_visible()
    send_message(page, "delivery")
    page.get_by_role("button", name="How long does delivery take?").click()
    page.get_by_role("button", name="Talk to a person").click()
    expect(locate_replies(page)).to_have_count(4)

    page.reload()
    expect(locate_replies(page).nth(2)).to_contain_text("three days")
    expect(page.locator(".user .text").nth(2)).to_have_text("How long does delivery take?")
    expect(page.get_by_role("button", name="This did not help", pressed=True)).to_have_count(1)
    assert query_database(shop, "SELECT helpful FROM ratings WHERE conversation = ?", get_conversation_id(page)) == [
        (0,)
    ]
    reply_kind_query = "SELECT data ->> '$.metadata.reply.kind' FROM events WHERE conversation = ? AND kind = 'bot'"
    assert query_database(shop, reply_kind_query, get_conversation_id(page))[-1] == ("handoff",)
    page.get_by_role("button", name="New conversation").click()
    expect(locate_replies(page)).to_have_count(0)
    expect(page.get_by_role("button", name="What are your opening hours?")).to_be_visible()


def test_html_is_rendered_as_text_and_a_push_is_marked_unread_and_reaches_every_tab(page, shop_server):
    send_message(page, "What does the sign say?")
    expect(locate_replies(page)).to_contain_text("<img src=x")
    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    page.keyboard.press("Escape")
    shop_server.push_message(
        get_conversation_id(page), "**Sent!** [Track](https://shop.example/t) [it](javascript:alert(1)) <u>"
    )
    expect(page.get_by_role("button", name="new message")).to_be_visible()
    second_tab.get_by_role("button", name="Open the chat").click()
    expect(locate_replies(second_tab).last.locator("strong")).to_have_text("Sent!")
    expect(locate_replies(second_tab).get_by_role("link")).to_have_attribute("href", "https://shop.example/t")
    assert second_tab.locator(".root img, .root b, .root u, .header i").count() == 0


def test_pending_messages_are_answered_once_after_a_network_failure_and_a_reload(page):
    send_message(page, "count sheep")
    expect(locate_replies(page)).to_have_count(1)
    page.route(re.compile("/messages"), lambda route: (route.request.method == "POST" and route.fetch(), route.abort()))
    page.reload()
    for _ in range(2):
        send_message(page, "count sheep")
    expect(page.get_by_role("status")).to_have_text("No connection. Trying again…")
    page.reload()
    expect(page.locator(".outbox .user")).to_have_count(2)
    page.unroute_all(behavior="ignoreErrors")
    expect(locate_replies(page).last).to_contain_text('"count": 3', timeout=20_000)
    expect(page.locator(".user")).to_have_count(3)
    expect(page.get_by_role("status")).to_be_empty()


def test_the_typing_indicator_is_shown_and_a_rejected_message_is_restored_to_the_input(page):
    send_message(page, "another sheep")
    expect(page.get_by_role("img", name="The assistant is typing")).to_be_visible()
    send_message(page, long_text := "why is it " * 500 + "so")
    expect(page.get_by_role("status")).to_contain_text("too long")
    expect(page.get_by_role("textbox")).to_have_value(long_text)


def test_language_theme_and_layout_follow_an_arabic_page_on_a_small_dark_screen(visit):
    page = visit(html_attributes='lang="ar-EG" dir="rtl"', viewport={"width": 375, "height": 667}, color_scheme="dark")
    page.get_by_role("button", name="افتح المحادثة").click()
    expect(page.get_by_role("dialog")).to_have_css("background-color", "rgb(23, 30, 36)")
    expect(page.get_by_role("dialog")).to_have_css("width", "375px")
    direction_by_text = {"أين طلبي ABC-12؟": "rtl", "ABC-12 أين طلبي؟": "rtl", "Where is برلين?": "ltr"}
    for index, (text, direction) in enumerate(direction_by_text.items()):
        send_message(page, text)
        expect(page.locator(".log .user .text").nth(index)).to_have_css("direction", direction)


def test_a_disallowed_origin_gets_a_console_warning_and_no_widget(visit):
    page = visit(host="127.0.0.1")
    with page.expect_console_message(lambda message: "allowed_origins" in message.text):
        page.reload()
    assert page.locator("jawab-chat").count() == 0


def test_the_full_page_layout_shows_sources_and_action_buttons(browser, demo_server):
    with browser.new_context(locale="pt-BR") as context:
        page = context.new_page()
        page.goto(demo_server.url)
        expect(page.get_by_role("heading")).to_have_text("Suporte")
        send_message(page, "ما هي عاصمة الأردن؟")
        expect(locate_replies(page).locator(".source")).to_contain_text("صفحة نموذجية")
        send_message(page, "Is there an outage in my area right now?")
        page.get_by_role("button", name="North").click()
        expect(locate_replies(page).last).to_contain_text("outage in the North district")


def test_a_phone_number_in_an_arabic_user_message_is_left_to_right(page):
    send_message(page, "رقمي +966 50 123 4567 شكرا")
    expect(page.locator(".user bdi[dir=ltr]")).to_have_text("+966 50 123 4567")
