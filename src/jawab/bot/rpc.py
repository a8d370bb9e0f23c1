"""Bidirectional RPC between Jawab and Rasa: one JSON object per line, on an inherited socket pair.

A request is {"id", "method", "params"}, and a response is {"id", "result"} or {"id", "error"}. End-of-file tells each
process that the other has exited.
"""

import asyncio
import contextlib
import itertools
import json
import logging
import socket
import threading
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

MAX_FRAME_BYTES = 1 << 30
"""asyncio needs a line limit. A conversation's complete event log, for Rasa's HTTP API, may be one frame."""

Handlers = Mapping[str, Callable[..., Awaitable[Any]]]


class RpcError(Exception):
    """A call failed. If a handler raises it, the caller gets its message and nothing is logged."""


class ConnectionClosedError(Exception):
    """The other process exited before it responded."""


class RpcPeer:
    """One end of the connection. It can make calls while `serve_requests` runs."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self._request_ids = itertools.count()
        self._pending_calls: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._handler_tasks: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, connection: socket.socket) -> "RpcPeer":
        return cls(*await asyncio.open_connection(sock=connection, limit=MAX_FRAME_BYTES))

    async def call(self, method: str, /, **params: Any) -> Any:
        if self._writer.is_closing():
            raise ConnectionClosedError
        request_id = next(self._request_ids)
        frame = _encode_frame({"id": request_id, "method": method, "params": params})
        response = self._pending_calls[request_id] = asyncio.get_running_loop().create_future()
        try:
            self._writer.write(frame)
            return _get_result(await response)
        finally:
            del self._pending_calls[request_id]

    async def serve_requests(self, handlers: Handlers) -> None:
        """Dispatch frames until end-of-file, then fail the pending calls. Each request runs in its own task."""
        try:
            with contextlib.suppress(ConnectionError, asyncio.IncompleteReadError):
                while True:
                    frame = json.loads(await self._reader.readuntil())
                    if "method" in frame:
                        task = asyncio.create_task(self._handle_request(handlers, frame))
                        self._handler_tasks.add(task)
                        task.add_done_callback(self._handler_tasks.discard)
                    elif (response := self._pending_calls.get(frame["id"])) and not response.done():
                        response.set_result(frame)
        finally:
            self._writer.close()
            for response in self._pending_calls.values():
                if not response.done():
                    response.set_exception(ConnectionClosedError())

    async def _handle_request(self, handlers: Handlers, request: dict[str, Any]) -> None:
        method = request["method"]
        try:
            frame = _encode_frame({"id": request["id"], "result": await handlers[method](**request["params"])})
        except RpcError as error:
            frame = _encode_frame({"id": request["id"], "error": str(error)})
        except (Exception, SystemExit) as error:  # the error's message may quote a customer, so it is not sent
            logging.exception("The RPC method %s failed.", method)
            frame = _encode_frame({"id": request["id"], "error": f"{method} raised {type(error).__name__}."})
        if not self._writer.is_closing():
            self._writer.write(frame)


class BlockingRpcClient:
    """Makes one call at a time, for code that has no event loop or runs on several. It handles no requests."""

    def __init__(self, connection: socket.socket) -> None:
        self._stream = connection.makefile("rwb")
        self._lock = threading.Lock()

    def call(self, method: str, /, **params: Any) -> Any:
        with self._lock:
            self._stream.write(_encode_frame({"id": 0, "method": method, "params": params}))
            self._stream.flush()
            line = self._stream.readline()
        if not line:
            raise ConnectionClosedError
        return _get_result(json.loads(line))


def _encode_frame(frame: dict[str, Any]) -> bytes:
    return json.dumps(frame, separators=(",", ":")).encode() + b"\n"


def _get_result(response: dict[str, Any]) -> Any:
    if "error" in response:
        raise RpcError(response["error"])
    return response["result"]
