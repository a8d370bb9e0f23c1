"""The HTTP application that the channels and the console are mounted on: health, metrics, headers and errors."""

import logging

import prometheus_client
from sanic import HTTPResponse, Request, Sanic, response
from sanic.exceptions import SanicException

from jawab.core.settings import get_environment_variable
from jawab.server.health import STARTING_MESSAGE, HealthMonitor
from jawab.server.request_parsing import require_token
from jawab.services import metrics
from jawab.services.dialogue.errors import ServiceUnavailableError
from jawab.storage.outages import detect_outage

MAX_BODY_BYTES = 256 * 1024
DEFAULT_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def create_app(health: HealthMonitor) -> Sanic:
    app = Sanic("jawab", configure_logging=False)
    app.config.update(REQUEST_MAX_SIZE=MAX_BODY_BYTES, WEBSOCKET_MAX_SIZE=MAX_BODY_BYTES, AUTO_EXTEND=False)
    app.config.DEPRECATION_FILTER = "ignore"  # Sanic shows the warnings about its own use of asyncio by default
    metrics.HEALTHY.set_function(lambda: not health.describe_problem())

    @app.get("/health")
    async def get_health(_: Request) -> HTTPResponse:
        if problem := health.describe_problem():
            raise ServiceUnavailableError(problem)
        return response.json({"status": "ok"})

    async def get_metrics(request: Request) -> HTTPResponse:
        require_token(request, "METRICS_TOKEN")
        return response.raw(prometheus_client.generate_latest(), content_type="text/plain; version=0.0.4")

    if get_environment_variable("METRICS_TOKEN"):
        app.add_route(get_metrics, "/metrics")

    @app.on_request
    async def require_models(request: Request) -> None:
        if not health.has_started and request.path.startswith("/webhooks/"):
            raise ServiceUnavailableError(STARTING_MESSAGE)

    @app.on_response
    async def add_default_headers(_: Request, reply: HTTPResponse) -> None:
        metrics.HTTP_RESPONSES.labels(int(reply.status)).inc()
        for name, value in DEFAULT_HEADERS.items():
            reply.headers.setdefault(name, value)
        if reply.status == 503:
            reply.headers.setdefault("Retry-After", "2")

    @app.exception(Exception)
    async def render_error(_: Request, error: Exception) -> HTTPResponse:
        if isinstance(error, SanicException):
            return response.json({"error": str(error)}, error.status_code, headers=error.headers)
        if isinstance(error, ServiceUnavailableError):
            return response.json({"error": str(error)}, 503)
        logging.error("A request failed.", exc_info=error)
        if outage := detect_outage(error):
            return response.json({"error": outage.public_message}, 503)
        return response.json({"error": "Internal server error. See the server's log."}, 500)

    return app
