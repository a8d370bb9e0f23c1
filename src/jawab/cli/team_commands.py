"""The commands for tasks that the console also offers: accounts, drafts and erasure."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from jawab.answering.assistant import Assistant
from jawab.core.errors import JawabError
from jawab.core.progress import console
from jawab.core.workspace import Workspace

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from jawab.services.curation.inbox import Draft
    from jawab.storage.accounts import AccountRepository

CLI_AUTHOR = "command line"

accounts_app = typer.Typer(help="Manage the console's accounts.", no_args_is_help=True, rich_markup_mode=None)
drafts_app = typer.Typer(
    help="Review the draft entries mined from data/logs/.", no_args_is_help=True, rich_markup_mode=None
)

DraftIds = Annotated[list[str] | None, typer.Argument(metavar="[ID]...")]
MinCount = Annotated[
    int, typer.Option("--min-count", min=1, help="Only drafts whose answer occurs at least this many times.")
]


@accounts_app.command("add")
def add_account(
    context: typer.Context,
    name: str,
    is_agent: Annotated[bool, typer.Option("--agent", help="Deny managing accounts, uploading and erasing.")] = False,
) -> None:
    """Add an account. The password is prompted for, or read from standard input."""
    _open_account_repository(context).add_account(name, _read_password(), is_lead=not is_agent)
    console.print(f"Added to the workspace {context.obj.resolve()}. Sign in at /console of its server.")


@accounts_app.command("password")
def set_password(context: typer.Context, name: str) -> None:
    """Set a new password, and end the account's sessions."""
    _open_account_repository(context).set_password(name, _read_password())


@accounts_app.command("remove")
def remove_account(context: typer.Context, name: str) -> None:
    """Remove an account."""
    _open_account_repository(context).remove_account(name)


@accounts_app.command("list")
def list_accounts(context: typer.Context) -> None:
    """List the accounts."""
    for account in _open_account_repository(context).list_accounts():
        print(account.name, "lead" if account.is_lead else "agent", sep="\t")


@drafts_app.command("list")
def list_drafts(context: typer.Context, min_count: MinCount = 1) -> None:
    """List the drafts, the most frequent first."""
    open_drafts = _select_drafts(Assistant(context.obj), [], min_count)
    for draft in open_drafts:
        note = "" if draft.is_common else "  (few customers received it: approve it by its id)"
        note = "  (contains masked personal data: edit it in the console)" if draft.has_masked_pii else note
        print(f"{draft.id}  ×{len(draft.pairs)}{note}")
        print(f"  Q: {_sanitize_line(draft.question)}\n  A: {_sanitize_line(draft.pairs[0].answer)}\n")
    console.print(f"Drafts: {len(open_drafts)}.")


@drafts_app.command("approve")
def approve_drafts(
    context: typer.Context,
    draft_ids: DraftIds = None,
    approve_all: Annotated[
        bool, typer.Option("--all", help="Every draft whose reply several customers received.")
    ] = False,
    min_count: MinCount = 1,
    domain: Annotated[str | None, typer.Option("--domain", help="The new entries' domain.")] = None,
    question: Annotated[
        str | None, typer.Option("--question", help="One draft's public title, which all customers see.")
    ] = None,
) -> None:
    """Create entries from drafts. Review them first: a draft may promise a refund, or contain a name."""
    from jawab.services.curation import inbox
    from jawab.services.curation.editor import Editor

    if not draft_ids and not approve_all:
        raise JawabError("Specify draft ids from `jawab drafts list`, or --all.")
    if question and len(draft_ids or []) != 1:
        raise JawabError("--question takes exactly one draft id.")
    assistant = Assistant(context.obj)
    editor = Editor(assistant, _open_database(assistant.workspace), author=CLI_AUTHOR)
    selected_drafts = _select_drafts(assistant, draft_ids or [], min_count)
    rejections: list[tuple[Draft, JawabError]] = []
    if question:
        editor.create_entries(
            [draft.entry_input._replace(questions=[question], domain=domain) for draft in selected_drafts]
        )
    else:
        _, rejections = inbox.approve_drafts(editor, selected_drafts, domain=domain, in_bulk=not draft_ids)
    for draft, error in rejections:
        console.print(f'{draft.id} "{_sanitize_line(draft.question)[:60]}": {error}')
    console.print(f"Approved: {len(selected_drafts) - len(rejections)}. Left as drafts: {len(rejections)}.")


@drafts_app.command("dismiss")
def dismiss_drafts(context: typer.Context, draft_ids: Annotated[list[str], typer.Argument(metavar="ID...")]) -> None:
    """Remove drafts from the list."""
    from jawab.storage.edits import EditRepository

    assistant = Assistant(context.obj)
    keys = [key for draft in _select_drafts(assistant, draft_ids, 1) for key in draft.entry_input.resolved_keys]
    EditRepository(_open_database(assistant.workspace)).dismiss_keys(keys)


@drafts_app.command("restore")
def restore_drafts(context: typer.Context, draft_ids: Annotated[list[str], typer.Argument(metavar="ID...")]) -> None:
    """Return dismissed drafts to the list."""
    from jawab.services.curation.inbox import load_drafts
    from jawab.storage.edits import EditRepository

    assistant = Assistant(context.obj)
    keys = {
        draft.id: draft.entry_input.resolved_keys for draft in load_drafts(assistant.edit_overlay.content_directory)
    }
    for draft_id in draft_ids:
        if not EditRepository(_open_database(assistant.workspace)).restore_dismissed(keys.get(draft_id, [])):
            raise JawabError(f"There is no dismissed draft {draft_id}.")


def erase_customer(
    context: typer.Context,
    conversation_id: Annotated[
        str, typer.Argument(metavar="CONVERSATION", help="A conversation id, such as rest:ana.")
    ],
) -> None:
    """Permanently delete all conversations of the customer of CONVERSATION."""
    from jawab.storage.retention import RetentionRepository

    if not (
        erased_count := RetentionRepository(_open_database(Workspace.open(context.obj))).erase_customer(
            conversation_id, author=CLI_AUTHOR
        )
    ):
        raise JawabError(f"There is no conversation {conversation_id}. The console shows each one's id.")
    console.print(f"Conversations erased: {erased_count}.")


def _open_database(workspace: Workspace) -> Engine:
    from jawab.storage.database import open_database

    return open_database(workspace)


def _open_account_repository(context: typer.Context) -> AccountRepository:
    from jawab.storage.accounts import AccountRepository

    return AccountRepository(_open_database(Workspace.open(context.obj)))


def _select_drafts(assistant: Assistant, draft_ids: list[str], min_count: int) -> list[Draft]:
    from jawab.services.curation import inbox

    open_drafts = inbox.list_open_drafts(assistant, _open_database(assistant.workspace))
    if unknown_ids := [draft_id for draft_id in draft_ids if draft_id not in open_drafts]:
        raise JawabError(f"There is no draft {unknown_ids[0]}. `jawab drafts list` shows them.")
    return [
        draft
        for draft_id, draft in open_drafts.items()
        if len(draft.pairs) >= min_count and (not draft_ids or draft_id in draft_ids)
    ]


def _read_password() -> str:
    if sys.stdin.isatty():
        return typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    return sys.stdin.readline().rstrip("\r\n")


def _sanitize_line(text: str) -> str:
    """Return `text` as one line without control characters, so that a customer cannot inject terminal escapes."""
    return "".join(character for character in " ".join(text.split()) if character.isprintable())
