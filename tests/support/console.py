"""Helpers for testing the console in a browser."""

import sqlite3
from contextlib import closing, contextmanager

PASSWORD = "correct horse battery"


@contextmanager
def open_signed_in_page(browser, server, account_name):
    """Yield a page in a new browser context. On exit, fail if it had a script error or a CSP violation."""
    errors = []
    with browser.new_context(locale="en", base_url=server.url) as context:
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto("/console")
        page.get_by_label("Name").fill(account_name)
        page.get_by_label("Password").fill(PASSWORD)
        click_button(page, "Sign in")
        yield page
    assert errors == []


def submit_text(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def click_button(scope, name):
    """Click the button `name` in `scope`, a page or a locator, and wait for the navigation."""
    with getattr(scope, "page", scope).expect_navigation():
        scope.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def find_inbox_card(page, text):
    page.goto("/console")
    return page.locator(".group", has_text=text)


def send_rest_message(server, sender, text):
    """Return the texts of the replies."""
    replies = server.post_request("/webhooks/rest/webhook", json={"sender": sender, "message": text}).json()
    return [reply["text"] for reply in replies]


def execute_sql(server, statement, *parameters):
    with closing(sqlite3.connect(server.workspace.root / "state/jawab.sqlite")) as database, database:
        return database.execute(statement, parameters).fetchall()


def read_database_bytes(server):
    """Return the contents of the SQLite file and its write-ahead log."""
    return b"".join(path.read_bytes() for path in (server.workspace.root / "state").glob("jawab.sqlite*"))
