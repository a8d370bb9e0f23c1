"""Assembling the server's services, and running them with their background tasks."""

import asyncio
import gc
import logging
import os
import shutil
import socket
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from sanic import Blueprint
from sqlalchemy import Engine

from jawab.answering.assistant import Assistant
from jawab.answering.provider import AssistantProvider
from jawab.bot.names import CREDENTIALS_PATH
from jawab.core.errors import JawabError
from jawab.core.progress import console
from jawab.core.workspace import Workspace, format_command
from jawab.server.app import create_app
from jawab.server.channels.enabled import create_channels
from jawab.server.channels.rasa_proxy import RasaChannelProxy, read_credentials
from jawab.server.channels.widget import register_widget_routes
from jawab.server.console import Services, serve_console
from jawab.server.health import HealthMonitor
from jawab.services import maintenance, metrics
from jawab.services.dialogue.action_executor import WorkspaceActionExecutor
from jawab.services.dialogue.handoff_service import HandoffService
from jawab.services.dialogue.model_loader import ModelLoader
from jawab.services.dialogue.rasa_engine import RasaProcessEngine
from jawab.services.dialogue.rpc_handlers import WorkerHandlers, collect_handlers
from jawab.services.dialogue.turn_service import TurnService
from jawab.services.periodic import run_periodically
from jawab.services.training_process import Trainer
from jawab.storage.accounts import AccountRepository
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.coordinator import Coordinator
from jawab.storage.handoffs import HandoffRepository

MAINTENANCE_INTERVAL_SECONDS = 10
TRAINING_POLL_INTERVAL_SECONDS = 0.2
TRAINING_RETRY_SECONDS = 10
LISTEN_BACKLOG = 1024
SPARE_THREAD_COUNT = 16
"""The default executor has these, and one thread per turn, so that a turn that waits for the reader delays no other."""

type BackgroundTasks = dict[str, Callable[[], Coroutine[Any, Any, object]]]


class ServerRunner:
    def __init__(
        self, workspace: Workspace, database: Engine, coordinator: Coordinator, trainer: Trainer, socket_path: Path
    ) -> None:
        """Rasa's process serves the channels in bot/credentials.yml at the Unix socket `socket_path`."""
        self._workspace = workspace
        self._database = database
        self._coordinator = coordinator
        self._trainer = trainer
        self._account_command = format_command(
            workspace.root, "accounts add NAME"
        )  # before the actions change directory
        self._tasks: list[asyncio.Task[None]] = []
        self._failure: Exception | None = None

        credentials = read_credentials(workspace)
        self._provider = provider = AssistantProvider(workspace)
        self._engine = engine = RasaProcessEngine(workspace, channel_socket_path=socket_path if credentials else None)
        conversations = SqlConversationRepository(database)
        self._turns = turns = TurnService(provider, engine, conversations, HandoffRepository(database), coordinator)
        self._handoff = handoff = HandoffService(provider, turns, engine, database)
        executor = WorkspaceActionExecutor(provider, request_agent=handoff.request_agent)
        self._rpc_handlers = collect_handlers(WorkerHandlers(provider, turns, executor))
        self._model_loader = ModelLoader(provider, engine)
        self._health = HealthMonitor(engine, turns.limiter, database, coordinator)
        self._channels = create_channels(provider, database, turns)
        if credentials:
            self._channels.append(RasaChannelProxy(credentials, socket_path, turns.limiter, workspace.settings))

        self._app = create_app(self._health)
        if credentials:
            self._app.enable_websocket()
        for channel in self._channels:
            channel.register_routes(blueprint := Blueprint(channel.name))
            self._app.blueprint(blueprint, url_prefix=channel.url_prefix)
        register_widget_routes(self._app)
        serve_console(self._app, Services(provider, database, coordinator, handoff, trainer))
        metrics.ACTIVE_TURNS.set_function(lambda: turns.limiter.active_count)
        metrics.TRAINING.set_function(lambda: trainer.is_busy)
        metrics.DISK_FREE_BYTES.set_function(lambda: shutil.disk_usage(workspace.root).free)

    def run(self, listener: socket.socket) -> None:
        """Serve until a signal arrives. If a background task fails, stop and raise its error."""

        @self._app.after_server_start
        async def start_tasks(_: object) -> None:
            thread_count = self._workspace.settings.max_turns + SPARE_THREAD_COUNT
            asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(thread_count))
            self._start_tasks(self._list_startup_tasks() | {"first models": partial(self._start_serving, listener)})

        @self._app.before_server_stop
        async def stop_tasks(_: object) -> None:
            await self._turns.limiter.close()
            # Rasa's process stops last, since the channels finish their requests through it.
            for is_rasa in (False, True):
                tasks = [task for task in self._tasks if (task.get_name() == "rasa") == is_rasa]
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

        gc.freeze()  # full collections then skip the imported modules. Models load later, and stay collectable
        self._app.run(sock=listener, backlog=LISTEN_BACKLOG, access_log=False, motd=False, single_process=True)
        if self._failure:
            raise self._failure

    def _list_startup_tasks(self) -> BackgroundTasks:
        tasks: BackgroundTasks = {
            "coordinator": self._coordinator.run_listener,
            "rasa": partial(self._engine.supervise_process, self._rpc_handlers),
        }
        if os.access(self._workspace.models_directory, os.W_OK):
            tasks["training"] = partial(self._coordinator.run_as_leader, "training", self._supervise_training)
        return tasks

    def _list_serving_tasks(self) -> BackgroundTasks:
        """Return the tasks that need loaded models. The leader roles' names are Redis keys."""
        run_maintenance = partial(self._run_maintenance, "maintenance", maintenance.run_maintenance)
        return {channel.name: channel.run_listener for channel in self._channels} | {
            "model reload": self._model_loader.reload_periodically,
            "health": self._health.check_dependencies,
            "handoffs": partial(self._coordinator.run_as_leader, "desk", self._run_handoff_tasks),
            "maintenance": partial(self._coordinator.run_as_leader, "upkeep", run_maintenance),
            "inbox": partial(self._run_maintenance, "inbox preparation", maintenance.prepare_inbox),
        }

    def _start_tasks(self, tasks: BackgroundTasks) -> None:
        async def stop_on_failure(function: Callable[[], Coroutine[Any, Any, object]]) -> None:
            try:
                await function()
            except Exception as error:
                if self._failure is None:
                    self._failure = error
                    self._app.stop()

        self._tasks += [asyncio.create_task(stop_on_failure(function), name=name) for name, function in tasks.items()]

    async def _start_serving(self, listener: socket.socket) -> None:
        await self._model_loader.load_first_models(is_training=lambda: self._trainer.is_busy)
        if duplicates := [channel.name for channel in self._channels if channel.name in self._engine.channels]:
            raise JawabError(f"{CREDENTIALS_PATH}: the built-in {duplicates[0]} channel is also enabled. Disable one.")
        has_accounts = bool(await asyncio.to_thread(AccountRepository(self._database).list_accounts))
        self._start_tasks(self._list_serving_tasks())
        url = _format_url(listener)
        console.print(f"Jawab is ready. Chat at {url}/")
        account_hint = "" if has_accounts else f". Create its first account with `{self._account_command}`."
        console.print(f"The console is at {url}/console{account_hint}")

    async def _run_handoff_tasks(self) -> None:
        await asyncio.gather(self._handoff.enforce_timeouts(), self._handoff.send_notifications())

    async def _run_maintenance(self, task_name: str, task: Callable[[Assistant, Engine], None]) -> None:
        await run_periodically(
            task_name,
            MAINTENANCE_INTERVAL_SECONDS,
            lambda: asyncio.to_thread(task, self._provider.get_assistant(), self._database),
        )

    async def _supervise_training(self) -> None:
        try:
            while True:
                try:
                    if self._health.has_started:
                        self._trainer.request_training_for_edits(self._provider.get_assistant())
                    self._trainer.poll_training_process()
                except OSError as error:
                    logging.error("Training cannot start: %s", error)
                    await asyncio.sleep(TRAINING_RETRY_SECONDS)
                await asyncio.sleep(TRAINING_POLL_INTERVAL_SECONDS)
        finally:
            self._trainer.stop_training_process()


def _format_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "127.0.0.1" if host == "0.0.0.0" else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
