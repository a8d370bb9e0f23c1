"""The support team's console at /console: server-rendered pages and one small script."""

from pathlib import Path

from sanic import Sanic

from jawab.server.console import (
    accounts,
    conversations,
    dashboard,
    entries,
    files,
    inbox,
    notices,
    playground,
    uploads,
)
from jawab.server.console.context import Services
from jawab.server.console.responses import URL_PREFIX

__all__ = ["Services", "serve_console"]


def serve_console(app: Sanic, services: Services) -> None:
    """Register the console's static files and blueprints on `app`."""
    app.ctx.console_services = services
    app.static(f"{URL_PREFIX}/static", Path(__file__).with_name("static"), name="console_static")
    for module in (accounts, inbox, entries, files, uploads, conversations, playground, dashboard, notices):
        app.blueprint(module.blueprint)
