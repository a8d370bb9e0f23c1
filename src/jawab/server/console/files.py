"""The Files page: downloading, removing and restoring content files, and the last training run's report."""

import contextlib
from typing import Any

from sanic import HTTPResponse

from jawab.answering.manifest import FAILURE_FILE_NAME, ModelManifest
from jawab.core.errors import JawabError
from jawab.core.files import read_json
from jawab.core.translation import compose_text
from jawab.nlp.normalization import fold_text
from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import RequestContext
from jawab.server.console.responses import create_download_response
from jawab.services.curation.file_store import FileStore, find_content_file, list_content_files

MAX_LISTED_REMOVALS = 50

blueprint = ProtectedBlueprint("files")


@blueprint.get("/files")
def show_files(context: RequestContext, error: JawabError | None = None) -> HTTPResponse:
    workspace = context.services.workspace
    assistant = context.assistant
    is_training = context.services.trainer.is_busy or ModelManifest.load_current(workspace.models_directory) not in (
        None,
        assistant.manifest,
    )
    failure = None
    with contextlib.suppress(FileNotFoundError, ValueError):
        failure = None if is_training else read_json(workspace.models_directory / FAILURE_FILE_NAME)
    artifact_directories = assistant.manifest.get_artifact_directories(workspace.models_directory)
    report = [
        line
        for artifact_name in ("content", "documents", "store")
        if artifact_name in artifact_directories
        for line in read_json(artifact_directories[artifact_name] / "report.json")
    ]
    query = fold_text(context.get_value("q"))
    paths = [
        path
        for path in list_content_files(workspace)
        if not query or query in fold_text(workspace.get_relative_path(path))
    ]
    index = assistant.documents.index if assistant.documents else None
    files: list[dict[str, Any]] = []
    for path in paths[context.page_slice]:
        with contextlib.suppress(FileNotFoundError):
            name = workspace.get_relative_path(path)
            status = path.stat()
            is_internal = index is not None and name in index.internal_paths
            files.append(
                {"name": name, "size": status.st_size, "modified_at": status.st_mtime, "is_internal": is_internal}
            )
    return context.render_page(
        "files",
        status=400 if error else 200,
        error=error,
        is_training=is_training,
        failure=failure,
        report=report,
        files=files,
        has_next_page=len(paths) > context.page_slice.stop,
        removals=get_file_store(context).list_removals()[:MAX_LISTED_REMOVALS],
    )


@blueprint.get("/files/download", access="lead")
def download_file(context: RequestContext) -> HTTPResponse:
    path = find_content_file(context.services.workspace, context.get_value("path"))
    return create_download_response(path.read_bytes(), path.name, "application/octet-stream")


@blueprint.post("/files/remove", access="lead")
def remove_file(context: RequestContext) -> HTTPResponse:
    removal_number = get_file_store(context).remove_file(context.get_value("path"))
    context.editor.disable_file_entries(context.get_value("path"))
    request_training(context)
    return context.redirect_to(
        "/files", compose_text("Removed. The bot no longer answers from it."), removal_number=removal_number
    )


@blueprint.post("/files/restore", access="lead", is_undo=True)
def restore_file(context: RequestContext) -> HTTPResponse:
    context.editor.enable_file_entries(get_file_store(context).restore_file(context.get_integer("removal")))
    request_training(context)
    return context.redirect_to("/files", compose_text("Restored. The bot is learning it."))


@blueprint.post("/files/delete", access="lead")
def delete_removed_file(context: RequestContext) -> HTTPResponse:
    get_file_store(context).delete_removed_file(context.get_integer("removal"))
    return context.redirect_to("/files", compose_text("Deleted."))


@blueprint.post("/files/train", access="lead")
def start_training(context: RequestContext) -> HTTPResponse:
    context.services.trainer.request_training()
    return context.redirect_to("/files")


def get_file_store(context: RequestContext) -> FileStore:
    return FileStore(context.services.workspace, context.services.database, author=context.account.name)


def request_training(context: RequestContext) -> None:
    context.assistant.edit_overlay.reload_state()
    context.services.trainer.request_training()
