"""A reverse proxy to the channels in bot/credentials.yml, which are Rasa classes and so run in Rasa's process."""

import asyncio
from functools import cached_property
from pathlib import Path
from typing import Any

import aiohttp
from multidict import CIMultiDict
from sanic import Blueprint, HTTPResponse, Request, Websocket
from sanic.compat import Header
from sanic.constants import HTTP_METHODS
from sanic.exceptions import BadRequest
from yarl import URL

from jawab.bot.names import CREDENTIALS_PATH
from jawab.core.settings import Settings
from jawab.core.workspace import Workspace
from jawab.core.yaml_files import read_yaml_mapping
from jawab.server.channels.channel import Channel
from jawab.services.dialogue.concurrency_limiter import ConcurrencyLimiter
from jawab.services.dialogue.errors import ServiceUnavailableError
from jawab.services.dialogue.rasa_engine import RESTARTING_MESSAGE

SHUTDOWN_TIMEOUT_SECONDS = 5
"""For sending the replies of the last turns, which are committed by then."""
HOP_BY_HOP_HEADERS = frozenset(
    ["connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade", "expect", "content-length"]
)


def read_credentials(workspace: Workspace) -> dict[str, Any]:
    path = workspace.root / CREDENTIALS_PATH
    return read_yaml_mapping(path, CREDENTIALS_PATH) if path.exists() else {}


class RasaChannelProxy(Channel):
    """It preserves the body, the query and the Host header, since channels verify signatures over them."""

    name = "rasa_proxy"
    url_prefix = ""

    def __init__(
        self,
        credentials: dict[str, Any],
        socket_path: Path,
        turn_limiter: ConcurrencyLimiter,
        settings: Settings,
    ) -> None:
        self._credentials = credentials
        self._socket_path = socket_path
        self._turn_limiter = turn_limiter
        self._request_limiter = ConcurrencyLimiter(settings.max_turns)  # a request becomes a turn only later

    def register_routes(self, blueprint: Blueprint) -> None:
        async def forward_webhook(request: Request, _path: str) -> HTTPResponse | None:
            # Overload is rejected here, because Rasa's channels catch a failed turn and acknowledge the message.
            self._turn_limiter.check_capacity()
            if _is_websocket_upgrade(request):
                await self._relay_websocket(request)
                return None
            return await self._request_limiter.run_if_admitted(str(id(request)), lambda: self._forward_request(request))

        async def forward_socket_io(request: Request) -> HTTPResponse | None:
            return await (self._relay_websocket if _is_websocket_upgrade(request) else self._forward_request)(request)

        # One path serves both HTTP and WebSocket, which a Sanic route allows only with this attribute.
        for handler in (forward_webhook, forward_socket_io):
            vars(handler)["is_websocket"] = True
        blueprint.add_route(forward_webhook, "/webhooks/<_path:path>", HTTP_METHODS)
        # Any entry may name a subclass of Rasa's Socket.IO channel.
        options = [value if isinstance(value, dict) else {} for value in self._credentials.values()]
        for path in {str(value.get("socketio_path", "socket.io")).strip("/") for value in options}:
            blueprint.add_route(forward_socket_io, f"/{path}", ["GET", "POST", "OPTIONS"], name=path)

    async def run_listener(self) -> None:
        async with self._session:
            try:
                await asyncio.Event().wait()
            finally:
                await self._request_limiter.close(SHUTDOWN_TIMEOUT_SECONDS)

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.UnixConnector(str(self._socket_path), limit=0, force_close=True),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),  # the turn has its own
            skip_auto_headers=["Accept", "Accept-Encoding", "Content-Type", "User-Agent"],
            auto_decompress=False,
        )

    async def _forward_request(self, request: Request) -> HTTPResponse:
        try:
            async with self._session.request(
                request.method,
                _build_upstream_url(request),
                headers=_filter_headers(request.headers),
                data=request.body or None,
                allow_redirects=False,
            ) as upstream:
                body = await upstream.read()
        except aiohttp.ClientError:
            raise ServiceUnavailableError(RESTARTING_MESSAGE) from None
        headers = Header(_filter_headers(upstream.headers))
        return HTTPResponse(body, upstream.status, headers, upstream.headers.get("Content-Type"))

    async def _relay_websocket(self, request: Request) -> None:
        headers = [
            (name, value)
            for name, value in _filter_headers(request.headers).items()
            if not name.lower().startswith("sec-websocket")
        ]
        try:
            upstream = await self._session.ws_connect(_build_upstream_url(request), headers=headers, max_msg_size=0)
        except aiohttp.WSServerHandshakeError as error:
            raise BadRequest(f"The channel rejected the WebSocket connection with status {error.status}.") from None
        except aiohttp.ClientError:
            raise ServiceUnavailableError(RESTARTING_MESSAGE) from None

        async def relay_frames(_: Request, client: Websocket) -> None:
            async def send_upstream() -> None:
                try:
                    async for frame in client:
                        await (upstream.send_str(frame) if isinstance(frame, str) else upstream.send_bytes(frame))
                finally:
                    await upstream.close()

            upstream_task = asyncio.create_task(send_upstream())
            try:
                async for message in upstream:
                    await client.send(message.data)
            finally:
                upstream_task.cancel()
                await asyncio.gather(upstream_task, return_exceptions=True)

        async with upstream:
            await request.app._websocket_handler(relay_frames, request)


def _is_websocket_upgrade(request: Request) -> bool:
    return request.headers.get("Upgrade", "").lower() == "websocket"


def _build_upstream_url(request: Request) -> URL:
    return URL.build(scheme="http", host="rasa", path=request.path, query_string=request.query_string, encoded=True)


def _filter_headers(headers: Any) -> CIMultiDict[str]:
    return CIMultiDict((name, value) for name, value in headers.items() if name.lower() not in HOP_BY_HOP_HEADERS)
