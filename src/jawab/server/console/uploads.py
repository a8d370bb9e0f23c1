"""Uploading a file: mapping its columns, reviewing what it changes, and storing it."""

from collections import Counter

from sanic import HTTPResponse

from jawab.answering.catalog import MergedEntry
from jawab.core.errors import JawabError
from jawab.core.translation import compose_text
from jawab.ingestion.chat_logs.exports import PAIR_COLUMNS, TRANSCRIPT_COLUMNS
from jawab.ingestion.tables.columns import ColumnResolutionError
from jawab.ingestion.tables.intents import INTENT_COLUMNS
from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import RequestContext
from jawab.server.console.files import get_file_store, request_training, show_files
from jawab.server.console.responses import build_url
from jawab.services.curation.editions import find_earlier_documents, find_earlier_sheets
from jawab.services.curation.file_store import find_content_file
from jawab.services.curation.round_trip import IMPORT_ACTION, EntryChange, has_export_ids, plan_changes
from jawab.services.curation.uploads import MAX_UPLOAD_BYTES, Upload, UploadContent

MAX_SUGGESTED_EDITIONS = 5
MAX_REVIEW_FORM_BYTES = 32 << 20
_COLUMN_CHOICES = {
    "data/logs": [PAIR_COLUMNS.required, TRANSCRIPT_COLUMNS.required],
    "data/intents": [INTENT_COLUMNS.required],
}

blueprint = ProtectedBlueprint("uploads")


@blueprint.post("/files", access="lead", max_body_bytes=MAX_UPLOAD_BYTES)
def receive_upload(context: RequestContext) -> HTTPResponse:
    file = context.request.files.get("file") if context.request.files else None
    name, content = (file.name, file.body) if file else ("", b"")
    upload = Upload.from_content(
        context.services.workspace,
        name,
        content,
        directory_name=context.get_value("folder"),
        replaces=context.get_value("replaces"),
    )
    return _process_upload(context, upload)


@blueprint.post("/files/columns", access="lead")
def map_columns(context: RequestContext) -> HTTPResponse:
    upload = _get_upload(context)
    header = context.get_values("heading")
    columns = (*PAIR_COLUMNS.required, *TRANSCRIPT_COLUMNS.required, *INTENT_COLUMNS.required)
    selections = {column: context.get_value(column).partition(" ") for column in columns}
    # A heading stays valid if a later upload reorders its columns. Duplicate headings need the column number.
    unique_headings = {heading for heading, count in Counter(header).items() if count == 1}
    upload.save_column_mapping(
        {
            column: heading if heading in unique_headings else int(number)
            for column, (number, _, heading) in selections.items()
            if number.isdecimal()
        }
    )
    return _process_upload(context, upload)


@blueprint.get("/files/review", access="lead")
def show_review(context: RequestContext) -> HTTPResponse:
    upload = _get_upload(context)
    content = upload.read_content()
    changes = _plan_changes(context, upload, content)
    return context.render_page(
        "review",
        upload=upload,
        report=content.report,
        is_export=_is_export(context, upload, content),
        is_partial=2 * sum(change.kind == "removed" for change in changes) > len(context.assistant.entries),
        changes={
            kind: [change for change in changes if change.kind == kind] for kind in ("changed", "removed", "added")
        },
        editions=_list_earlier_editions(context, upload, content),
    )


@blueprint.post("/files/review", access="lead", max_body_bytes=MAX_REVIEW_FORM_BYTES)
def confirm_review(context: RequestContext) -> HTTPResponse:
    upload = _get_upload(context)
    action = context.get_value("action")
    if action == "cancel":
        upload.delete_staged_files()
        return context.redirect_to("/files")
    if action != "update":
        return _store_upload(context, upload, replaces=context.get_value("replaces"))
    content = upload.read_content()
    confirmed_ids = set(context.get_values("change"))
    changes = [change for change in _plan_changes(context, upload, content) if change.id in confirmed_ids]
    if len(changes) < len(confirmed_ids):
        raise JawabError("The entries have changed since this preview. Go back, reload the page and try again.")
    revisions = context.editor.apply_import(changes)
    upload.delete_staged_files()
    return context.redirect_to(
        "/entries", compose_text("Entries updated:"), revisions=revisions, item_count=len(changes)
    )


def _get_upload(context: RequestContext) -> Upload:
    return Upload.load_staged(context.services.workspace, context.get_value("upload"))


def _process_upload(context: RequestContext, upload: Upload) -> HTTPResponse:
    """Store `upload`, unless the lead must first map its columns or select the file that it replaces."""
    try:
        content = upload.read_content()
    except ColumnResolutionError as error:
        column_sets = _COLUMN_CHOICES.get(upload.directory, [PAIR_COLUMNS.required])
        return context.render_page("columns", upload=upload, header=error.header, column_sets=column_sets)
    except JawabError as error:
        upload.delete_staged_files()
        return show_files(context, error)
    workspace = upload.workspace
    same_name_files = upload.list_same_name_files()
    if upload.replaces:
        return _store_upload(context, upload, replaces=upload.replaces)
    if upload.directory == "data/logs":  # every Telegram export is named result.json, so only a duplicate is replaced
        duplicates = (path for path in same_name_files if path.read_bytes() == upload.path.read_bytes())
        return _store_upload(context, upload, replaces=next(map(workspace.get_relative_path, duplicates), ""))
    if not has_export_ids(content.rows):
        similar_files = _find_similar_files(context, content)
        is_unambiguous = len(same_name_files) == 1 and (
            same_name_files[0].parent == workspace.root / upload.directory
            or workspace.get_relative_path(same_name_files[0]) in similar_files
        )
        if is_unambiguous:
            return _store_upload(context, upload, replaces=workspace.get_relative_path(same_name_files[0]))
        changes = _plan_changes(context, upload, content)
        if not (same_name_files or similar_files or any(change.kind != "added" for change in changes)):
            return _store_upload(context, upload, replaces="")
    return context.redirect_to(build_url("/files/review", upload=upload.token))


def _store_upload(context: RequestContext, upload: Upload, *, replaces: str) -> HTTPResponse:
    replaced = find_content_file(upload.workspace, replaces) if replaces else None
    removal_number = get_file_store(context).store_file(upload.path, upload.choose_target(replaced), replaced=replaced)
    upload.delete_staged_files()
    request_training(context)
    if replaced:
        return context.redirect_to(
            "/files",
            compose_text("Uploaded. The bot is learning it. It replaces:"),
            replaced_path=replaces,
            removal_number=removal_number,
        )
    return context.redirect_to("/files", compose_text("Uploaded. The bot is learning it."))


def _is_export(context: RequestContext, upload: Upload, content: UploadContent) -> bool:
    """Detect an export of the entries by its id column, or else by its file name and row count."""
    row_count = sum(len(entry.questions) for entry in context.assistant.entries)
    resembles_export = upload.path.stem.lower().startswith("entries") and 2 * len(content.rows) > row_count
    return has_export_ids(content.rows) or resembles_export


def _plan_changes(context: RequestContext, upload: Upload, content: UploadContent) -> list[EntryChange]:
    if upload.directory != "data/faq":
        return []
    revisions = context.editor.edits.list_last_revisions()
    workspace = upload.workspace
    file_times = {workspace.get_relative_path(path): path.stat().st_mtime for path in workspace.list_files("data/faq")}

    def get_change_time(record: MergedEntry) -> float:
        revision = revisions.get(record.id)
        if revision and (revision.action, revision.author) == (IMPORT_ACTION, context.account.name):
            return 0.0
        edit_time = revision.at if revision and revision.action != "linked" else 0.0
        return max(edit_time, file_times.get(record.entry.source["file"], 0.0))

    records = context.assistant.edit_overlay.get_merged_entries()
    return plan_changes(content.rows, records, get_change_time, is_complete=_is_export(context, upload, content))


def _find_similar_files(context: RequestContext, content: UploadContent) -> list[str]:
    if content.document:
        names = find_earlier_documents(context.assistant, content.document)
    else:
        names = find_earlier_sheets(context.assistant, content.rows)
    return [name for name in names if name.startswith("data/") and (context.services.workspace.root / name).exists()]


def _list_earlier_editions(context: RequestContext, upload: Upload, content: UploadContent) -> list[str]:
    if has_export_ids(content.rows):
        return []
    names = [
        *_find_similar_files(context, content),
        *map(upload.workspace.get_relative_path, upload.list_same_name_files()),
    ]
    return list(dict.fromkeys(names))[:MAX_SUGGESTED_EDITIONS]
