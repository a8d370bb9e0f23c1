"""Serving the widget as one script, and the page that shows it at full size."""

import gzip
import json
import zlib
from pathlib import Path

from sanic import HTTPResponse, Request, Sanic, response

STATIC_DIRECTORY = Path(__file__).with_name("static")
SCRIPT_FILE_NAMES = ("labels.js", "dom.js", "conversation.js", "panel.js", "start.js")
"""They are concatenated in this order, into one function scope."""
SCRIPT_CONTENT_TYPE = "text/javascript; charset=utf-8"


def register_widget_routes(app: Sanic) -> None:
    script = _bundle_script()
    compressed_script = gzip.compress(script)
    etag = f'W/"{zlib.crc32(script):x}"'
    headers = {
        "ETag": etag,
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
        "Cross-Origin-Resource-Policy": "cross-origin",
    }

    @app.get("/widget.js")
    async def get_widget_script(request: Request) -> HTTPResponse:
        if request.headers.get("If-None-Match") == etag:
            return response.empty(304, headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            gzip_headers = headers | {"Content-Encoding": "gzip"}
            return response.raw(compressed_script, headers=gzip_headers, content_type=SCRIPT_CONTENT_TYPE)
        return response.raw(script, headers=headers, content_type=SCRIPT_CONTENT_TYPE)

    app.static("/", STATIC_DIRECTORY / "index.html", name="widget_page", content_type="text/html; charset=utf-8")


def _bundle_script() -> bytes:
    styles = json.dumps((STATIC_DIRECTORY / "widget.css").read_text("utf-8"))
    code = "".join((STATIC_DIRECTORY / name).read_text("utf-8") for name in SCRIPT_FILE_NAMES)
    return f'(() => {{\n"use strict";\nconst STYLES = {styles};\n{code}}})();\n'.encode()
