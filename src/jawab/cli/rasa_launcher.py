"""The `rasa` command. It runs Rasa's own command line in Rasa's environment, which it installs if it is missing."""

import os
import sys
from pathlib import Path

from jawab.bot.names import HOST_PYTHON_VARIABLE
from jawab.cli.errors import exit_on_user_error
from jawab.core.rasa_runtime import RasaRuntime


def main() -> None:
    arguments = sys.argv[1:]
    subcommand = [argument for argument in arguments if not argument.startswith("-")][:2]
    with exit_on_user_error():
        if subcommand == ["run", "actions"]:  # actions run on Jawab's Python, as under `jawab serve`
            from jawab.server.action_server import run_action_server

            for word in subcommand:
                arguments.remove(word)
            run_action_server(arguments)
        else:
            command = [*RasaRuntime(Path.cwd()).build_command("command"), *arguments]
            os.execve(command[0], command, os.environ | {HOST_PYTHON_VARIABLE: sys.executable})
