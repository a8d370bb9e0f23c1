"""The console in Chromium, against a dedicated server, with customers in the widget, on Telegram and over REST."""

import csv
import io
import json
import re
import time
import uuid

import openpyxl
import pytest
import requests
from aiohttp import web
from playwright.sync_api import expect
from sanic import Sanic

from jawab.server.console import serve_console
from support import API_TOKEN, Server, wait_until
from support.console import (
    PASSWORD,
    click_button,
    execute_sql,
    find_inbox_card,
    open_signed_in_page,
    read_database_bytes,
    send_rest_message,
    submit_text,
)
from support.fake_servers import FakeServer, FakeTelegram

PAGE_PATHS = ["", "/drafts", "/handoffs", "/entries", "/new", "/files", "/playground", "/dashboard", "/conversations"]
PAGE_PATHS += ["/notices", "/team"]
HTML_INJECTION = "</bdi><script>who won the chess final?</script>"


class FakeWebhook(FakeServer):
    def get_routes(self):
        async def record_request(request):
            self.sent_messages["hook"].append(await request.json())
            return web.Response()

        return [web.post("/hook", record_request)]


@pytest.fixture(scope="module")
def server(shop, tmp_path_factory):
    workspace = shop.copy_to(tmp_path_factory.mktemp("console") / "shop")
    workspace.run_command("accounts", "add", "Ana", stdin=PASSWORD)
    workspace.run_command("accounts", "add", "rui", "--agent", stdin=PASSWORD)
    with FakeTelegram() as telegram, FakeWebhook() as webhook:
        settings = {"JAWAB_HANDOFF_WEBHOOK": f"{webhook.url}/hook", "JAWAB_PUBLIC_URL": "http://help.shop.example"}
        with Server(workspace, **settings, **telegram.environment) as server:
            server.telegram = telegram
            server.webhook = webhook
            yield server
            assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def lead_page(browser, server):
    with open_signed_in_page(browser, server, "ANA") as page:
        yield page


@pytest.fixture(scope="module")
def agent_page(browser, server):
    with open_signed_in_page(browser, server, "rui") as page:
        yield page


@pytest.fixture
def ask_in_widget(browser, server):
    """A function that opens the widget in a new browser context, sends a message and returns the page."""
    contexts = []

    def ask(text):
        contexts.append(browser.new_context(locale="en"))
        page = contexts[-1].new_page()
        page.goto(server.url)
        submit_text(page, text)
        return page

    yield ask
    for context in contexts:
        context.close()


def get_last_reply(page):
    return page.locator(".log .bot").last


def test_an_answer_written_in_the_inbox_is_served_until_undone(server, lead_page, ask_in_widget):
    expect(get_last_reply(ask_in_widget("Do you offer gift wrapping for birthdays?"))).to_contain_text(
        "I don't know the answer"
    )
    for text in ("do you offer gift wrapping for birthdays", "Do you offer birthday gift wrapping?", HTML_INJECTION):
        server.start_conversation()(text)
    group = find_inbox_card(lead_page, "gift wrapping")
    expect(lead_page.locator(".group").first.locator(".count")).to_have_text("3")
    expect(lead_page.get_by_text(HTML_INJECTION).first).to_be_visible()
    group.get_by_text("Write an answer").click()
    expect(group.get_by_role("textbox", name="Question")).to_be_empty()
    group.get_by_role("button", name="Use as the public question").click()
    group.get_by_role("textbox", name="Answer", exact=True).fill("We wrap any gift for **2 euros**.")
    click_button(group, "Save")
    expect(lead_page.locator(".group", has_text="gift wrapping").locator(".phrasings", has_text="gift")).to_have_count(
        0
    )
    expect(get_last_reply(ask_in_widget("can you gift wrap my order?"))).to_contain_text(
        "We wrap any gift for 2 euros."
    )

    click_button(lead_page, "Undo")
    assert "We wrap" not in server.start_conversation()("can you gift wrap my order?")["text"]
    expect(lead_page.locator(".group").first).to_contain_text("gift wrapping")


def test_a_picked_suggestion_only_proposes_a_phrasing(server, lead_page, ask_in_widget):
    page = ask_in_widget("delivery")
    get_last_reply(page).get_by_role("button", name="How long does delivery take?").click()
    expect(get_last_reply(page)).to_contain_text("three days")
    assert server.start_conversation()("delivery")["buttons"]
    click_button(find_inbox_card(lead_page, "Picked by customers: 1"), re.compile("Picked by customers"))
    assert server.start_conversation()("Delivery!")["text"].startswith("Delivery takes three days.")
    click_button(lead_page, "Undo")


def test_a_downvoted_question_is_linked_to_another_entry(server, lead_page, ask_in_widget):
    page = ask_in_widget("How much does delivery cost?")
    with page.expect_response("**/ratings"):
        get_last_reply(page).get_by_role("button", name="This did not help").click()
    group = find_inbox_card(lead_page, "Did not help: 1")
    click_button(group, "Find another entry")
    lead_page.get_by_label("Search").fill("RETURNS")
    click_button(lead_page, "Search")
    click_button(lead_page, "Link")
    assert server.start_conversation()("How much does delivery cost?")["text"].startswith("Returns are free")
    click_button(lead_page, "Undo")


def test_an_entry_is_edited_disabled_and_exported(server, lead_page):
    ask = server.start_conversation()
    suggestion_payload = next(
        button["payload"] for button in ask("delivery")["buttons"] if button["title"] == "How much is delivery?"
    )
    lead_page.goto("/console/entries?q=euros+delivery")
    lead_page.get_by_role("link", name="How much is delivery?").click()
    lead_page.get_by_role("textbox", name="Answer", exact=True).fill("=1+1 euros, or write to [e-mail]")
    click_button(lead_page, "Save")
    expect(lead_page.get_by_role("alert")).to_contain_text("masked")
    lead_page.get_by_role("textbox", name="Answer", exact=True).fill("=1+1 euros")
    click_button(lead_page, "Save")
    assert "euros" not in ask(suggestion_payload)["text"]
    assert ask("How much is delivery?")["text"].startswith("=1+1 euros")

    assert "'=1+1 euros" in [
        row[1] for row in csv.reader(io.StringIO(lead_page.request.get("/console/export/csv").text()))
    ]
    workbook = openpyxl.load_workbook(io.BytesIO(lead_page.request.get("/console/export/xlsx").body()))
    assert [cell.data_type for cell in workbook.active["B"] if cell.value == "=1+1 euros"] == ["s"]

    click_button(lead_page, "Disable")
    assert "euros" not in ask("How much is delivery?")["text"]
    lead_page.get_by_role("textbox", name="Answer", exact=True).fill("See our [phone](https://shop.example/call).")
    click_button(lead_page, "Enable")
    assert ask("How much is delivery?")["text"].startswith("See our [phone]")
    for _ in range(3):
        click_button(lead_page, "Undo the last change")
    assert ask("How much is delivery?")["text"].startswith("Delivery costs 5 euros.")


def test_an_agent_claims_and_releases_a_conversation(server, lead_page, agent_page, ask_in_widget):
    page = ask_in_widget("Does the lamp need a special light bulb?")
    agent_page.goto("/console/handoffs")
    page.get_by_role("button", name="Talk to a person").click()
    expect(get_last_reply(page)).to_contain_text("I am calling someone")
    assert server.webhook.wait_for_reply("hook")["url"] == "http://help.shop.example/console/handoffs"
    expect(agent_page.locator("#waiting")).to_have_text("1")
    lead_page.route("**/console/waiting", lambda route: route.abort())  # stops polling, so that this page becomes stale
    lead_page.goto("/console/handoffs")
    click_button(agent_page, "Claim")
    click_button(lead_page, "Claim")
    lead_page.unroute_all()
    expect(lead_page.get_by_role("alert")).to_have_text("Another agent has this conversation.")

    submit_text(page, "How much is delivery?")
    expect(agent_page.get_by_role("log")).to_contain_text("How much is delivery?")
    with agent_page.expect_navigation():
        submit_text(agent_page, "The lamp takes any E27 bulb.")
    expect(page.locator(".log .bot")).to_have_text(
        [re.compile("."), re.compile("calling"), re.compile("has joined"), "Support teamThe lamp takes any E27 bulb."]
    )
    expect(page.locator(".names p")).to_have_text("Support team")
    expect(page.locator("button.person")).to_be_hidden()
    agent_page.get_by_role("link", name="Make it an entry").click()
    expect(agent_page.get_by_label("Questions")).to_be_empty()
    agent_page.get_by_role("button", name="Use as the public question").click()
    expect(agent_page.get_by_label("Questions")).to_have_value("Does the lamp need a special light bulb?")
    click_button(agent_page, "Save")
    click_button(agent_page, "Hand back to the bot")
    expect(get_last_reply(page)).to_contain_text("automatic assistant again")
    expect(page.locator(".names p")).to_have_text("Automatic assistant")
    expect(page.locator("button.person")).to_be_visible()
    submit_text(page, "which bulb does the lamp need?")
    expect(get_last_reply(page)).to_contain_text("E27")


def test_an_agent_replies_on_telegram_after_the_handoff_timeout(server, agent_page):
    telegram = server.telegram
    conversation_id = "telegram:4242:7::7"
    assert telegram.exchange_message(7, "Позовите оператора")["text"].startswith("Зову сотрудника")
    execute_sql(server, "UPDATE handoffs SET changed_at = changed_at - 301 WHERE conversation = ?", conversation_id)
    assert "все сотрудники заняты" in telegram.wait_for_reply(7)["text"]
    agent_page.goto(f"/console/conversation?id={conversation_id}")
    click_button(agent_page, "Claim")
    assert "подключился сотрудник" in telegram.wait_for_reply(7)["text"]
    with agent_page.expect_navigation():
        submit_text(agent_page, "<b>Слушаю</b>")
    assert telegram.wait_for_reply(7)["text"] == "<b>Слушаю</b>"
    click_button(agent_page, "Hand back to the bot")


def test_a_rest_client_receives_handoff_messages_and_an_idle_agent_times_out(server, agent_page):
    send_rest_message(server, "eva", "I want to talk to a human")
    agent_page.goto("/console/conversation?id=rest:eva")
    click_button(agent_page, "Claim")
    polled = requests.get(
        f"{server.url}/webhooks/rest/messages?sender=eva", headers={"Authorization": f"Bearer {API_TOKEN}"}
    )
    assert [message["text"] for message in polled.json()] == send_rest_message(server, "eva", "hello?") != []
    assert send_rest_message(server, "eva", "How much is delivery?") == []
    execute_sql(
        server, "UPDATE events SET data = json_set(data, '$.timestamp', at - 901) WHERE conversation = 'rest:eva'"
    )
    execute_sql(server, "UPDATE handoffs SET changed_at = changed_at - 901")
    expect(agent_page.locator("#state")).to_contain_text("Missed")
    assert [text[:14] for text in send_rest_message(server, "eva", "How much is delivery?")] == [
        "Sorry, nobody ",
        "Delivery costs",
    ]
    click_button(agent_page, "Dismiss")


def test_a_handoff_outside_business_hours_notifies_the_customer(shop, shop_server):
    shop.run_command("accounts", "add", "night", stdin=PASSWORD)
    try:
        assert "outside its working hours" in shop_server.start_conversation()("I want to talk to a human")["text"]
    finally:
        shop.run_command("accounts", "remove", "night")


def test_a_notice_is_prepended_to_its_domains_answers_until_it_expires(server, lead_page):
    lead_page.goto("/console/notices")
    lead_page.get_by_label("English").fill("Couriers are on strike.")
    lead_page.get_by_label("delivery").check()
    click_button(lead_page, "Post")
    ask = server.start_conversation()
    assert ask("How long does delivery take?")["text"].startswith("Couriers are on strike.\n\nDelivery takes")
    assert ask(ask("delivery")["buttons"][0]["payload"])["text"].startswith("Couriers are on strike.\n\nDelivery")
    assert ask("Can I return a product?")["text"].startswith("Returns")
    execute_sql(server, "UPDATE notices SET until = ?", time.time())
    wait_until(lambda: ask("How long does delivery take?")["text"].startswith("Delivery"), 5)


def test_a_conversation_is_unmasked_while_open_masked_when_closed_and_deleted_when_expired(server, lead_page):
    for text in ("paint the wall", "mine is bob@mail.example", "my card is 4111 1111 1111 1111"):
        send_rest_message(server, "bob", text)
    send_rest_message(server, "old", "a question from last year")
    lead_page.goto("/console/conversation?id=rest:bob")
    expect(lead_page.get_by_role("log")).to_contain_text("Painted mine is bob@mail.example")
    exported = lead_page.request.get("/console/conversation/export?id=rest:bob").text()
    assert "Painted mine is [e-mail]" in exported
    assert "4111" not in exported + find_inbox_card(lead_page, "my card is [card]").inner_text()

    execute_sql(server, "UPDATE conversations SET updated_at = updated_at - 3601 WHERE id = 'rest:bob'")
    execute_sql(server, "UPDATE conversations SET started_at = 1, updated_at = 1 WHERE id = 'rest:old'")
    wait_until(lambda: not re.search(b"bob@mail|4111 1111|from last year", read_database_bytes(server)), 40)
    lead_page.goto("/console/conversation?id=rest:bob")
    expect(lead_page.get_by_role("log")).to_contain_text("my card is [card]")
    assert send_rest_message(server, "bob", "paint the wall") == ["Which colour?"]


def test_erasing_a_customer_removes_their_text_from_the_database(server, lead_page):
    server.telegram.exchange_message(8, "is there a zanzibar branch")
    server.telegram.exchange_message(
        -5, "@JawabBot hello from zanzibar", user=8, entities=[{"type": "mention", "offset": 0, "length": 9}]
    )
    click_button(find_inbox_card(lead_page, "is there a zanzibar branch"), "Find another entry")
    click_button(lead_page.get_by_role("listitem").last, "Link")
    lead_page.goto("/console/conversations?q=zanzibar+branch")
    lead_page.get_by_role("link", name="zanzibar").click()
    click_button(lead_page, "Erase this customer")
    expect(lead_page.get_by_role("status")).to_contain_text("Conversations erased: 2")
    assert b"zanzibar" not in read_database_bytes(server)
    assert server.telegram.exchange_message(8, "How much is delivery?")["text"].startswith("Delivery costs")


def test_the_playground_lists_candidates_and_the_dashboard_filters_turns(server, lead_page):
    lead_page.goto("/console/playground")
    submit_text(lead_page, "Can I return a product?")
    expect(lead_page.get_by_text("The best candidate has the confidence needed to answer.")).to_be_visible()
    expect(lead_page.get_by_role("row", name="Exact match")).to_contain_text(
        re.compile(r"data/faq/shop.csv, row 5\s+(99|100)%")
    )
    lead_page.goto("/console/playground?q=hello")
    expect(lead_page.get_by_role("row", name="Small talk")).to_contain_text("greet")
    for text in ("Сколько стоит доставка слона на Луну зимой?", "Olá", "Quem ganhou o campeonato de xadrez?"):
        server.start_conversation()(text)
    lead_page.goto("/console/dashboard?language=pt&channel=rest")
    expect(lead_page.get_by_role("row", name="Português").get_by_role("cell")).to_contain_text(
        ["2", "0", "0", "0", "0"]
    )
    expect(lead_page.locator("rect.messages")).to_have_count(1)


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_page_fits_a_mobile_viewport(lead_page, language):
    lead_page.set_viewport_size({"width": 380, "height": 700})
    for path in PAGE_PATHS:
        assert lead_page.goto(f"/console{path}?ui={language}").ok
        assert lead_page.evaluate("document.dir") == ("rtl" if language == "ar" else "ltr")
        assert lead_page.evaluate("document.documentElement.scrollWidth") <= 380, path
    lead_page.set_viewport_size({"width": 1280, "height": 720})


def test_routes_require_a_session_a_csrf_token_and_the_role(server, lead_page, agent_page):
    for path in [
        *PAGE_PATHS,
        "/waiting",
        "/export/csv",
        "/conversation?id=rest:bob",
        "/conversation/export?id=rest:bob",
    ]:
        assert requests.get(f"{server.url}/console{path}").url.endswith("/console/sign-in")
    agent_page.goto("/console/new")
    form = {"questions": "Free money?", "answer": "Yes, take it.", "name": "eve", "password": PASSWORD}
    token = {"token": agent_page.locator("[name=token]").first.input_value()}
    assert requests.post(f"{server.url}/console/new", form | token).url.endswith("/console/sign-in")
    assert lead_page.request.post("/console/new", form=form).status == 403
    assert lead_page.request.post("/console/new", form=form | token).status == 403
    for path in ("/team/add", "/files/train", "/files/remove", "/files/restore", "/conversation/erase"):
        assert agent_page.request.post(f"/console{path}", form=form | token).status == 403
    assert lead_page.request.post("/console/new", data="x" * (5 << 20)).status == 413
    assert "take it" not in json.dumps(server.start_conversation()("Free money?"))
    (cookie,) = [cookie for cookie in lead_page.context.cookies() if cookie["name"] == "jawab_session"]
    assert cookie["httpOnly"]
    assert cookie["value"].encode() not in read_database_bytes(server)
    assert PASSWORD.encode() not in read_database_bytes(server)


def test_only_the_sign_in_form_and_static_files_are_public(server):
    app = Sanic("console_routes", configure_logging=False)
    serve_console(app, services=None)
    Sanic.unregister_app(app)
    public_routes = set()
    for route in app.router.routes:
        path = re.sub("<.*>", "console.css", route.path)
        for method in route.methods:
            response = requests.request(method, f"{server.url}/{path}", allow_redirects=False)
            if response.headers.get("Location") != "/console/sign-in":
                public_routes.add((method, path, response.status_code))
    assert public_routes == {
        ("GET", "console/sign-in", 200),
        ("POST", "console/sign-in", 403),
        ("GET", "console/static/console.css", 200),
        ("HEAD", "console/static/console.css", 200),
    }


def test_a_form_may_exceed_the_servers_default_body_limit(lead_page):
    lead_page.goto("/console/playground")
    form = {"token": lead_page.locator("[name=token]").first.input_value(), "padding": "x" * (1 << 20)}
    assert lead_page.request.post("/console/playground", form=form).status == 200


@pytest.mark.parametrize(("scheme", "secure_flags"), [("http", set()), ("https", {"Secure"})])
def test_cookies_are_http_only_and_scoped_to_the_console(server, scheme, secure_flags):
    headers = {"X-Forwarded-Proto": scheme, "Cookie": "jawab_flash=invalid"}
    response = requests.get(f"{server.url}/console/sign-in?ui=pt", headers=headers)
    attributes = {
        cookie.partition("=")[0]: set(cookie.split("; ")[1:]) for cookie in response.raw.headers.getlist("Set-Cookie")
    }
    expected = {"Path=/console", "HttpOnly", "SameSite=Lax", *secure_flags}
    assert attributes == {
        "jawab_session": expected,
        "jawab_language": expected | {"Max-Age=31536000"},
        "jawab_flash": expected | {"Max-Age=0"},
    }


def test_sign_in_is_rate_limited_and_a_password_change_ends_sessions(server, lead_page):
    name = uuid.uuid4().hex
    session = requests.Session()
    url = f"{server.url}/console/sign-in"

    def attempt_sign_in(password):
        token = re.search(r'name="token" value="(\w+)"', session.get(url).text)[1]
        return session.post(url, {"token": token, "name": name, "password": password}).status_code

    lead_page.goto("/console/team")
    form = lead_page.locator("form", has_text="New account")
    form.get_by_label("Name").fill(name)
    form.get_by_label("Password").fill(PASSWORD)
    click_button(form, "Add")
    assert attempt_sign_in(PASSWORD) == 200
    assert "at least 10" in server.workspace.run_expecting_error("accounts", "password", name, stdin="short")
    server.workspace.run_command("accounts", "password", name, stdin="another long one")
    assert session.get(f"{server.url}/console/entries").url == url
    assert [attempt_sign_in(password) for password in [PASSWORD] * 4 + ["another long one"]] == [401] * 4 + [429]
