"""`jawab dialogue-host`: the router and the database for a stock `rasa` command, which starts this process."""

import asyncio
import socket

from jawab.answering.provider import AssistantProvider
from jawab.bot.rpc import RpcPeer
from jawab.core.workspace import Workspace
from jawab.services.dialogue.rpc_handlers import HostHandlers, collect_handlers
from jawab.services.periodic import reload_models_periodically
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.database import open_database


async def run_host(workspace: Workspace, descriptor: int) -> None:
    """Serve requests on the inherited socket `descriptor` until Rasa exits."""
    provider = AssistantProvider(workspace)
    provider.get_assistant()
    handlers = HostHandlers(provider, SqlConversationRepository(open_database(workspace)))
    peer = await RpcPeer.open(socket.socket(fileno=descriptor))
    reload_task = asyncio.create_task(reload_models_periodically(provider))
    await peer.serve_requests(collect_handlers(handlers))
    reload_task.cancel()
