"""`rasa run actions`: rasa-sdk's action server, on Jawab's Python and with the executor of `jawab serve`."""

import argparse
import logging
import os
import warnings

from rasa_sdk import endpoint, utils
from rasa_sdk.constants import APPLICATION_ROOT_LOGGER_NAME

from jawab.answering.provider import AssistantProvider
from jawab.core.workspace import Workspace
from jawab.services.dialogue.action_executor import DEFAULT_ACTION_PACKAGE, WorkspaceActionExecutor
from jawab.services.periodic import reload_models_periodically


def run_action_server(arguments: list[str]) -> None:
    """Serve the current directory's actions. `arguments` are rasa-sdk's own options."""
    parser: argparse.ArgumentParser = endpoint.create_argument_parser()
    parser.prog = "rasa run actions"
    options = parser.parse_args(arguments)
    if options.grpc:
        parser.error("Rasa 3.6 cannot call an action server over --grpc")
    utils.configure_colored_logging(options.loglevel)
    sdk_logger = logging.getLogger(APPLICATION_ROOT_LOGGER_NAME)
    utils.configure_file_logging(sdk_logger, options.log_file, options.loglevel, options.logging_config_file)
    utils.update_sanic_log_level()
    warnings.filterwarnings("ignore", "Your versions of rasa and rasa_sdk might not be compatible")

    provider = AssistantProvider(Workspace.open())
    provider.get_assistant()
    package = options.actions_module or options.actions or DEFAULT_ACTION_PACKAGE
    executor = WorkspaceActionExecutor(provider, package=package)
    # `endpoint.run` would pickle the executor for worker processes, so this runs its application in one process.
    app = endpoint.create_app_for_serve(executor, options.cors, options.auto_reload, options.endpoints)
    app.config.DEPRECATION_FILTER = "ignore"
    app.add_task(reload_models_periodically(provider))
    ssl_config = endpoint.create_ssl_config(options.ssl_certificate, options.ssl_keyfile, options.ssl_password)
    host = os.environ.get("SANIC_HOST", "127.0.0.1")

    @app.after_server_start
    async def log_address(_: object) -> None:
        scheme = "https" if ssl_config else "http"
        sdk_logger.info("Action endpoint is up and running on %s://%s:%d", scheme, host, options.port)

    app.run(host, options.port, ssl=ssl_config, access_log=False, motd=False, single_process=True)
