"""The Rasa process of `jawab serve` and `jawab shell`. Its argument is the descriptor of the RPC socket.

Jawab starts every turn with `handle_turn`, and commits the events that it returns.
"""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from typing import Any

from jawab.bot import logging_setup  # noqa: F401

# isort: split
from jawab.bot.agent import WorkerAgent
from jawab.bot.channel_server import ChannelServer
from jawab.bot.log_format import RedactingFormatter, customer_text
from jawab.bot.patches import apply_patches
from jawab.bot.processor import WorkerProcessor
from jawab.bot.rpc import RpcPeer
from jawab.bot.shell import run_prompt
from jawab.bot.turn_requests import BufferedOutput, TurnRequester
from jawab.bot.turn_state import TurnState, current_turn


class Worker:
    def __init__(self, peer: RpcPeer) -> None:
        self._peer = peer
        self._requester = TurnRequester(peer)
        self._agent = WorkerAgent(self._requester)
        self._channel_server: ChannelServer | None = None
        self._channel_socket_path = ""
        self._tail_turns = 0

    async def run(self) -> None:
        methods = (
            self.configure_worker,
            self.load_model,
            self.handle_turn,
            self.send_message,
            self.run_shell,
            self.ping,
        )
        await self._peer.serve_requests({method.__name__: method for method in methods})
        await self._requester.wait_for_deliveries()
        if self._channel_server:
            await self._channel_server.stop_listening()

    async def configure_worker(
        self, *, log_format: str, debug_log: bool, tail_turns: int, channel_socket_path: str | None
    ) -> dict[str, bool]:
        """Return `ChannelServer.describe_channels`. Without `channel_socket_path`, no channel is created."""
        logging.root.handlers[0].setFormatter(RedactingFormatter(as_json=log_format == "json", debug=debug_log))
        self._tail_turns = tail_turns
        if channel_socket_path is None:
            return {}
        self._channel_socket_path = channel_socket_path
        # On a thread, because a channel may call `asyncio.run` while it is created, as Rasa's Telegram channel does.
        self._channel_server = await asyncio.to_thread(ChannelServer, self._agent)
        return self._channel_server.describe_channels()

    async def load_model(self, model_path: str) -> None:
        """Switch to the model at `model_path`. Turns in progress finish with the previous one."""
        processor = await asyncio.to_thread(
            WorkerProcessor, model_path, self._peer, self._requester, tail_turns=self._tail_turns
        )
        await self._peer.call("register_domain", model_path=model_path, domain=processor.domain.as_dict())
        self._agent.set_processor(processor)
        if self._channel_server:
            await self._channel_server.start_listening(self._channel_socket_path)

    async def handle_turn(
        self,
        window: dict[str, Any],
        message: dict[str, Any] | None,
        classification: dict[str, Any] | None,
        continuation_id: str | None,
    ) -> dict[str, Any]:
        current_turn.set(turn := TurnState(window, classification))
        customer_text.set(message["text"] if message else "")
        if continuation_id:
            await self._requester.continuations[continuation_id](message)
        else:
            assert message
            await self._agent.process_message(message, BufferedOutput(message["output_channel"]))
        return {"events": turn.new_events, "snapshot": turn.snapshot}

    async def send_message(self, channel: str, conversation_id: str, text: str) -> None:
        assert self._channel_server
        await self._channel_server.send_message(channel, conversation_id, text)

    async def run_shell(self) -> None:
        await run_prompt(self._agent.handle_message)

    async def ping(self) -> None:
        """Responds as long as the event loop runs."""


async def _serve_connection(connection: socket.socket) -> None:
    await Worker(await RpcPeer.open(connection)).run()
    os._exit(0)  # nothing is left to store, and unloading TensorFlow takes a second


def main() -> None:
    # A terminal or a service manager signals both processes. Jawab finishes its turns, and then closes the socket.
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, signal.SIG_IGN)
    apply_patches()
    gc.freeze()  # otherwise each full collection traverses all of Rasa and TensorFlow
    connection = socket.socket(fileno=int(sys.argv[1]))
    connection.set_inheritable(False)
    asyncio.run(_serve_connection(connection))


if __name__ == "__main__":
    main()
