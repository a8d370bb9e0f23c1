"""`jawab shell`: a conversation on the terminal, through the same turns as the server's."""

import asyncio
import subprocess

from jawab.answering.provider import AssistantProvider
from jawab.core.workspace import Workspace
from jawab.services import maintenance
from jawab.services.dialogue.action_executor import WorkspaceActionExecutor
from jawab.services.dialogue.model_loader import ModelLoader
from jawab.services.dialogue.rasa_engine import RasaProcessEngine
from jawab.services.dialogue.rpc_handlers import WorkerHandlers, collect_handlers
from jawab.services.dialogue.turn_service import TurnService
from jawab.services.logging_setup import configure_logging
from jawab.services.training_process import Trainer
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.coordinator import Coordinator
from jawab.storage.database import open_database
from jawab.storage.handoffs import HandoffRepository


async def run_shell(workspace: Workspace) -> None:
    settings = workspace.settings.model_copy(update={"debug_log": True, "log_format": "text"})
    workspace = Workspace(workspace.root, settings)
    configure_logging(settings)
    database = open_database(workspace)
    provider = AssistantProvider(workspace)
    engine = RasaProcessEngine(workspace, is_interactive=True)
    turns = TurnService(
        provider, engine, SqlConversationRepository(database), HandoffRepository(database), Coordinator()
    )
    handlers = WorkerHandlers(provider, turns, WorkspaceActionExecutor(provider))
    loader = ModelLoader(provider, engine)

    async def run_prompt() -> None:
        # The prompt waits for the training, whose progress bars would overwrite it.
        await asyncio.to_thread(subprocess.run, Trainer(workspace).command, stdin=subprocess.DEVNULL)
        await loader.load_first_models(is_training=lambda: False)
        await asyncio.to_thread(maintenance.run_maintenance, provider.get_assistant(), database)
        reload_task = asyncio.create_task(loader.reload_periodically())
        await engine.run_shell()
        reload_task.cancel()

    tasks = [
        asyncio.create_task(engine.supervise_process(collect_handlers(handlers))),
        asyncio.create_task(run_prompt()),
    ]
    finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finished.pop().result()
