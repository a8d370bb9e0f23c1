"""Running the built-in action and the workspace's own, in this process."""

import asyncio
import importlib
import json
import logging
import os
import pkgutil
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, override

from rasa_sdk import ActionExecutionRejection, Tracker
from rasa_sdk.events import FollowupAction
from rasa_sdk.executor import ActionExecutor, ActionExecutorRunResult, CollectingDispatcher

from jawab.answering.provider import AssistantProvider
from jawab.bot.actions import AnswerAction, HandoffRequester
from jawab.bot.log_format import customer_text
from jawab.bot.names import ANSWER_ACTION, LANGUAGE_SLOT
from jawab.core.errors import JawabError
from jawab.core.settings import get_cache_directory
from jawab.core.workspace import Workspace
from jawab.services import metrics
from jawab.services.dialogue.action_threads import ActionThreads

DEFAULT_ACTION_PACKAGE = "actions"


class WorkspaceActionExecutor(ActionExecutor):
    """Replaces a failed action's result with `utter_failure`. Rasa would leave the customer without a reply."""

    def __init__(
        self,
        provider: AssistantProvider,
        *,
        request_agent: HandoffRequester | None = None,
        package: str = DEFAULT_ACTION_PACKAGE,
    ) -> None:
        super().__init__()
        self._provider = provider
        self._threads = ActionThreads()
        super().register_function(ANSWER_ACTION, AnswerAction(provider, request_agent).run)
        _import_actions(self, provider.workspace, package)

    @override
    def register_function(self, action_name: str, f: Callable[..., Any]) -> None:
        """Register a workspace's action, which runs in another thread and for at most `action_seconds`."""
        super().register_function(action_name, f)  # it validates the signature
        timeout_seconds = self._provider.workspace.settings.action_seconds

        async def run_action(dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> Any:
            try:
                async with asyncio.timeout(timeout_seconds) as timeout:
                    return await self._threads.run_function(f, dispatcher, tracker, domain)
            finally:
                if timeout.expired():
                    logging.error("The action %s exceeded action_seconds (%g).", action_name, timeout_seconds)

        self.actions[action_name] = run_action

    async def run(self, action_call: dict[str, Any], *arguments: Any, **options: Any) -> ActionExecutorRunResult | None:
        customer_text.set(action_call["tracker"].get("latest_message", {}).get("text") or "")
        try:
            result = await super().run(action_call, *arguments, **options)
            json.dumps(result and [result.events, result.responses])  # a result that is not JSON is a failure too
        except ActionExecutionRejection:
            raise
        except Exception:
            logging.exception("The action %s failed.", action_call["next_action"])
            return self.build_failure_result(action_call)
        return result

    def build_failure_result(self, action_call: dict[str, Any]) -> ActionExecutorRunResult:
        """Count the failure, and return `utter_failure` as the turn's end: the rule's next step may claim success."""
        metrics.FAILED_ACTIONS.labels(action_call["next_action"]).inc()
        assistant = self._provider.get_assistant()
        language = assistant.detect_language(
            "", previous=Tracker.from_dict(action_call["tracker"]).slots.get(LANGUAGE_SLOT)
        )
        return ActionExecutorRunResult(
            events=[FollowupAction("action_listen")],
            responses=[{"text": assistant.responses.render_response("failure", language)}],
        )


def _import_actions(executor: ActionExecutor, workspace: Workspace, package: str) -> None:
    """Register the actions in `package`. As in any Rasa project, they run in the workspace's directory."""
    os.environ["JAWAB_CACHE"] = str(get_cache_directory())  # a relative path must keep its meaning
    os.chdir(workspace.root)
    sys.path.insert(0, str(workspace.root))
    try:
        # `register_package` exits the process on an ImportError, so the modules are imported first.
        search_path = getattr(importlib.import_module(package), "__path__", [])
        for module in pkgutil.walk_packages(search_path, f"{package}."):
            importlib.import_module(module.name)
        executor.register_package(package)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own_frames = [frame for frame in frames if Path(frame.filename).is_relative_to(workspace.root / package)]
        location = f"{package}/"
        if own_frames:
            location = f"{workspace.get_relative_path(Path(own_frames[-1].filename))}, line {own_frames[-1].lineno}"
        advice = ""
        if isinstance(error, ModuleNotFoundError) and error.name == "rasa":
            advice = ". Actions run in Jawab's own Python, which has rasa_sdk but not rasa."
        raise JawabError(f"{location}: cannot be imported. {type(error).__name__}: {error}{advice}") from None
