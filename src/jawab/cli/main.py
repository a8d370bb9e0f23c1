"""The `jawab` command. Each command imports its dependencies lazily, so that `ask` starts fast."""

import asyncio
import io
import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from jawab.answering.assistant import Assistant
from jawab.cli import archive_commands, evaluation_commands, kb_commands, team_commands
from jawab.cli.errors import exit_on_user_error
from jawab.core.progress import console
from jawab.core.workspace import Workspace, format_command

_LINE_SEPARATOR_ESCAPES = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
"""JSON leaves these characters unescaped, but some readers of JSON Lines split at them."""

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(kb_commands.app, name="kb")
app.add_typer(team_commands.accounts_app, name="accounts")
app.add_typer(team_commands.drafts_app, name="drafts")
app.command("check")(evaluation_commands.check_workspace)
app.command("eval")(evaluation_commands.evaluate_workspace)
app.command("erase")(team_commands.erase_customer)
app.command("backup")(archive_commands.create_backup)
app.command("bundle")(archive_commands.create_bundle)
app.command("restore")(archive_commands.restore_archive)
app.command("move-database")(archive_commands.move_database)


@app.callback()
def select_workspace(
    context: typer.Context,
    directory: Annotated[Path, typer.Option("-C", metavar="DIR", help="The workspace directory.")] = Path(),
) -> None:
    """A self-hosted support assistant that answers in Portuguese, Russian, Arabic and English."""
    context.obj = directory


@app.command("init")
def create_workspace(
    context: typer.Context,
    directory: Annotated[Path, typer.Argument(metavar="DIR")],
    demo: Annotated[bool, typer.Option("--demo", help="Add the demo's content.")] = False,
) -> None:
    """Create a workspace in DIR."""
    from jawab.services import scaffold

    target = context.obj / directory
    scaffold.create_workspace(target, demo=demo)
    next_step = "Now" if demo else f"Put your FAQ sheets in {target / 'data' / 'faq'}, then"
    console.print(f"Created {target}. {next_step} run: {format_command(target, 'serve')}")


@app.command("train")
def train_models(context: typer.Context) -> None:
    """Read the workspace's files, and retrain the models that their changes affect."""
    from jawab.training import pipeline

    workspace = Workspace.open(context.obj)
    if workspace.settings.log_format == "json":
        from jawab.services import logging_setup

        logging_setup.configure_logging(workspace.settings)
    pipeline.train_workspace(workspace)


@app.command("ask")
def answer_questions(
    context: typer.Context,
    question: Annotated[str | None, typer.Argument(help="Default: one question per line of standard input.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each reply as one line of JSON.")] = False,
) -> None:
    """Answer a question without starting Rasa."""
    assistant = Assistant(context.obj)
    lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace", newline="\n") if question is None else [question]
    for line in lines:
        reply = assistant.ask(line.strip())
        if as_json:
            print(json.dumps(reply.as_dict(), ensure_ascii=False).translate(_LINE_SEPARATOR_ESCAPES), flush=True)
        else:
            print(" ".join(str(reply).split()) if question is None else reply, flush=True)
    # Skipping the interpreter's teardown saves 0.9 s of 9.8 s of CPU time (one question, demo workspace). All output is
    # flushed, and this command has no child process or open transaction.
    os._exit(0)


@app.command("shell")
def start_shell(context: typer.Context) -> None:
    """Chat with the assistant in Rasa's shell, with the actions running."""
    from jawab.services.dialogue.shell import run_shell

    asyncio.run(run_shell(Workspace.open(context.obj)))


@app.command("install-runtime")
def install_runtime(context: typer.Context) -> None:
    """Install Rasa's Python 3.10 environment now, instead of on first use."""
    from jawab.core.rasa_runtime import RasaRuntime

    runtime = RasaRuntime(context.obj.resolve())
    runtime.ensure_installed()
    console.print(f"Rasa's environment is in {runtime.directory}.")


@app.command("dialogue-host", hidden=True)
def run_dialogue_host(context: typer.Context, descriptor: int) -> None:
    """Serve the router and the database to the stock `rasa` command that started this process."""
    from jawab.services.dialogue.host import run_host

    asyncio.run(run_host(Workspace.open(context.obj), descriptor))


@app.command("serve")
def start_server(
    context: typer.Context,
    host: Annotated[
        str, typer.Option("--host", help="The bind address. 0.0.0.0 accepts remote connections.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option("--port", min=0, max=65535, help="The TCP port. 0 selects a free one.")] = 5005,
) -> None:
    """Serve the widget, the console and the channels, and retrain outdated models in the background."""
    from jawab.server import launch

    launch.launch_server(Workspace.open(context.obj), host, port)


@app.command("slack-manifest")
def print_slack_manifest(
    url: Annotated[str | None, typer.Option("--url", help="The server's public URL, to use the Events API.")] = None,
) -> None:
    """Print the manifest for creating the Slack app."""
    import yaml

    manifest = yaml.safe_load(
        (Path(__file__).parent.parent / "server" / "channels" / "slack-manifest.yml").read_bytes()
    )
    if url:
        manifest["settings"]["socket_mode_enabled"] = False
        for feature in ("event_subscriptions", "interactivity"):
            manifest["settings"][feature]["request_url"] = f"{url.rstrip('/')}/webhooks/slack/webhook"
    print(json.dumps(manifest, indent=2))


def main() -> None:
    with exit_on_user_error():
        app()
