"""Cross-origin resource sharing (CORS) for a blueprint, with an allowlist of origins."""

from fnmatch import fnmatchcase
from functools import lru_cache

from sanic import Blueprint, HTTPResponse, Request, response
from sanic.exceptions import Forbidden

from jawab.core.progress import console

CORS_HEADERS = {"Access-Control-Allow-Headers": "Authorization, Content-Type", "Access-Control-Max-Age": "7200"}
LOGGED_ORIGIN_CACHE_SIZE = 100
MAX_LOGGED_ORIGIN_LENGTH = 100


def restrict_origins(blueprint: Blueprint, preflight_paths: list[str], origin_patterns: list[str]) -> None:
    """Answer 403 on every route of `blueprint` to a cross-origin request that matches none of `origin_patterns`."""

    def is_origin_allowed(request: Request) -> bool:
        origin = request.headers.get("Origin", "")
        is_same_origin = (
            not origin
            or request.headers.get("Sec-Fetch-Site") == "same-origin"  # valid also behind a proxy that rewrites Host
            or origin.partition("://")[2] == request.headers.get("Host")
        )
        # `[` is escaped, because it starts an IPv6 address and not a character class.
        return is_same_origin or any(fnmatchcase(origin, pattern.replace("[", "[[]")) for pattern in origin_patterns)

    @lru_cache(maxsize=LOGGED_ORIGIN_CACHE_SIZE)
    def log_rejection_once(origin: str) -> None:
        advice = "open it from a web server, not as a file" if origin == "null" else "add it to allowed_origins"
        truncated_origin = origin[:MAX_LOGGED_ORIGIN_LENGTH]
        console.print(
            f"Rejected a widget request from the origin {truncated_origin!r}. If the page is yours, {advice}."
        )

    async def answer_preflight(_: Request) -> HTTPResponse:
        return response.empty()

    for path in preflight_paths:
        blueprint.add_route(answer_preflight, path, ["OPTIONS"], name=f"preflight_{path.strip('/')}")

    @blueprint.on_request
    async def require_allowed_origin(request: Request) -> None:
        if not is_origin_allowed(request):
            log_rejection_once(request.headers["Origin"])
            raise Forbidden("The request's origin is not in the server's allowed_origins.")

    @blueprint.on_response
    async def add_cors_headers(request: Request, http_response: HTTPResponse) -> None:
        if "Origin" in request.headers and is_origin_allowed(request):
            http_response.headers.update(CORS_HEADERS | {"Access-Control-Allow-Origin": request.headers["Origin"]})
