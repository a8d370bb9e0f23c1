"""The channels in bot/credentials.yml, served on a Unix socket to which Jawab proxies their requests."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Any

from rasa.core.channels.channel import InputChannel
from rasa.core.channels.rest import RestInput
from rasa.core.channels.socketio import SocketIOInput
from rasa.core.run import create_http_input_channels
from rasa.shared.exceptions import RasaException
from sanic import Sanic

from jawab.bot.agent import WorkerAgent
from jawab.bot.names import CREDENTIALS_PATH, TURN_TIMEOUT_SECONDS
from jawab.bot.rpc import RpcError


class ChannelServer:
    def __init__(self, agent: WorkerAgent) -> None:
        self._app = Sanic("channels", configure_logging=False)
        self._app.config.RESPONSE_TIMEOUT = TURN_TIMEOUT_SECONDS
        self._app.ctx.agent = agent
        asyncio.set_event_loop(asyncio.new_event_loop())  # a channel may expect this thread to have one
        try:
            channels: list[InputChannel] = create_http_input_channels(None, CREDENTIALS_PATH)
            for channel in channels:
                self._add_channel(channel, agent)
            self._outputs = {channel.name(): channel.get_output_channel() for channel in channels}
        except Exception as error:
            cause = error if isinstance(error, RasaException) else f"{type(error).__name__}: {error}"
            raise RpcError(f"{CREDENTIALS_PATH}: {cause}") from None
        self._app.ctx.input_channels = channels
        self._server: Any = None

    def describe_channels(self) -> dict[str, bool]:
        """Return, by channel name, whether the channel can send a message outside a turn."""
        return {name: output is not None for name, output in self._outputs.items()}

    async def send_message(self, channel: str, conversation_id: str, text: str) -> None:
        await self._outputs[channel].send_text_message(conversation_id, text)

    async def start_listening(self, socket_path: str) -> None:
        """Start once. The blueprints' listeners run too, since a channel may poll from one."""
        if self._server:
            return
        Path(socket_path).unlink(missing_ok=True)
        self._server = await self._app.create_server(unix=socket_path, return_asyncio_server=True, access_log=False)
        await self._server.startup()
        await self._server.before_start()
        await self._server.after_start()

    async def stop_listening(self) -> None:
        if self._server:
            await self._server.before_stop()
            await self._server.after_stop()

    def _add_channel(self, channel: InputChannel, agent: WorkerAgent) -> None:
        if isinstance(channel, RestInput):
            raise RasaException("Rasa's REST channels have no authentication. Set JAWAB_API_TOKEN instead.")
        # The proxy admits each HTTP request, but it cannot see the messages inside a Socket.IO connection.
        handler = partial(agent.handle_message, is_admitted=not isinstance(channel, SocketIOInput))
        self._app.blueprint(channel.blueprint(handler), url_prefix=f"/webhooks/{channel.url_prefix()}")
