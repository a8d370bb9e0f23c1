"""Finding, editing and exporting entries."""

import time

from sanic import HTTPResponse

from jawab.answering.catalog import MergedEntry
from jawab.core.errors import JawabError
from jawab.core.languages import parse_language_tag
from jawab.core.translation import compose_text
from jawab.nlp.normalization import fold_text
from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import RequestContext
from jawab.server.console.responses import URL_PREFIX, create_download_response
from jawab.services.curation import sheets
from jawab.services.curation.editor import EntryInput, compute_entry_version
from jawab.services.curation.round_trip import list_export_rows

MIN_SEARCH_CONFIDENCE = 0.1

blueprint = ProtectedBlueprint("entries")


@blueprint.get("/entries")
def search_entries(context: RequestContext, phrasings_to_link: list[str] | None = None) -> HTTPResponse:
    """List the entries that contain every word of the query, followed by the FAQ answerer's candidates for it."""
    assistant = context.assistant
    all_records = list(assistant.edit_overlay.get_merged_entries().values())
    conflicts = assistant.edit_overlay.get_conflicts()
    records_by_tab = {
        "All": all_records,
        "Edited": [record for record in all_records if record.edit],
        "Disabled": [record for record in all_records if not record.is_served],
        "Clashes": [record for record in all_records if record.conflict],
        "Conflicts": [record for record in all_records if record.id in conflicts],
    }
    matches = tab_records = records_by_tab.get(context.get_value("show"), all_records)
    query = context.get_value("q")
    if query_words := fold_text(query).split():
        matches = [record for record in tab_records if all(word in record.search_text for word in query_words)]
        matches.sort(key=lambda record: -sum(word in record.question_keys[0] for word in query_words))
        candidates = assistant.find_nearest_entries(query, assistant.detect_language(query))
        similar_answers = {candidate.answer for candidate in candidates if candidate.confidence > MIN_SEARCH_CONFIDENCE}
        similar_answers -= {record.entry.answer for record in matches}
        matches += [record for record in tab_records if record.entry.answer in similar_answers]
    return context.render_page(
        "entries",
        records=matches[context.page_slice],
        has_next_page=len(matches) > context.page_slice.stop,
        tab_counts={tab: len(records) for tab, records in records_by_tab.items()},
        conflicts=conflicts,
        phrasings_to_link=phrasings_to_link,
    )


@blueprint.get("/export/<file_format>")
def export_entries(context: RequestContext, file_format: str) -> HTTPResponse:
    file_format = file_format if file_format in sheets.EXPORT_FORMATS else "csv"
    serialize_rows, content_type = sheets.EXPORT_FORMATS[file_format]
    rows = list_export_rows(context.assistant.edit_overlay.get_merged_entries(), exported_at=time.time())
    return create_download_response(serialize_rows(rows), f"entries.{file_format}", content_type)


@blueprint.get("/new")
def show_new_entry_form(context: RequestContext) -> HTTPResponse:
    return render_entry_form(context, EntryInput([], ""), action_path="/new")


@blueprint.post("/new")
def save_new_entry(context: RequestContext) -> HTTPResponse:
    return create_entry(context, parse_entry_form(context), redirect_path=context.return_path or "/entries")


@blueprint.get("/entries/<entry_id>")
def show_entry(context: RequestContext, entry_id: str) -> HTTPResponse:
    record = context.editor.get_entry(entry_id)
    entry = record.entry
    entry_input = EntryInput(
        entry.questions, entry.answer, entry.domain, entry.language, entry.linked, entry.past_questions
    )
    return render_entry_form(context, entry_input, action_path=f"/entries/{entry_id}", record=record)


@blueprint.post("/entries/<entry_id>")
def save_entry(context: RequestContext, entry_id: str) -> HTTPResponse:
    editor = context.editor
    action = context.get_value("action")
    if action == "yield":
        return context.redirect_to("/entries", compose_text("Saved."), revisions=editor.accept_file_version(entry_id))
    entry_path = f"/entries/{entry_id}"
    entry_input = parse_entry_form(context)
    disabled = {"disable": True, "enable": False}.get(action)
    is_unchanged = _is_unchanged(editor.get_entry(entry_id), entry_input)
    try:
        if disabled is not None and is_unchanged:
            revisions = editor.set_disabled(entry_id, disabled=disabled)
        else:
            revisions = editor.update_entry(
                entry_id, entry_input, expected_version=context.get_value("version"), disabled=disabled
            )
    except JawabError as error:
        return render_entry_form(
            context, entry_input, action_path=entry_path, record=editor.get_entry(entry_id), error=error
        )
    is_served = editor.get_entry(entry_id).is_served
    message = compose_text("Saved. The bot uses it now.") if is_served else compose_text("Saved.")
    return context.redirect_to(entry_path, message, revisions=revisions)


@blueprint.post("/undo", is_undo=True)
def undo_revisions(context: RequestContext) -> HTTPResponse:
    context.editor.undo_revisions(range(context.get_integer("start"), context.get_integer("stop")))
    path = context.return_path
    is_deleted = (
        path.startswith("/entries/")
        and path.rpartition("/")[2] not in context.assistant.edit_overlay.get_merged_entries()
    )
    return context.redirect_to("/entries" if is_deleted else path, compose_text("Undone."))


def parse_entry_form(context: RequestContext) -> EntryInput:
    linked_questions = context.get_values("linked")
    past_questions = context.get_values("past")
    return EntryInput(
        context.get_value("questions").split("\n"),
        context.get_value("answer"),
        context.get_value("domain"),
        parse_language_tag(context.get_value("language")),
        linked_questions,
        past_questions,
        removed_phrasings=sorted(set(context.get_values("shown")).difference(linked_questions, past_questions)),
    )


def create_entry(context: RequestContext, entry_input: EntryInput, *, redirect_path: str) -> HTTPResponse:
    """Store `entry_input` and redirect. If it is invalid, render the form again with the submitted values."""
    try:
        revisions = context.editor.create_entries([entry_input])
    except JawabError as error:
        action_path = context.request.path.removeprefix(URL_PREFIX)
        return render_entry_form(context, entry_input, action_path=action_path, error=error)
    return context.redirect_to(redirect_path, compose_text("Saved. The bot uses it now."), revisions=revisions)


def render_entry_form(
    context: RequestContext,
    entry_input: EntryInput,
    *,
    action_path: str,
    record: MergedEntry | None = None,
    error: JawabError | None = None,
    return_url: str = "",
) -> HTTPResponse:
    """Render the form that edits `record`, or that creates an entry if `record` is None."""
    return context.render_page(
        "entry",
        status=400 if error else 200,
        error=error,
        entry_input=entry_input,
        action_path=action_path,
        return_url=return_url,
        domains=context.assistant.domains,
        record=record,
        record_version=compute_entry_version(record) if record else "",
        revisions=context.editor.edits.list_revisions(record.id) if record else [],
        conflicts=context.assistant.edit_overlay.get_conflicts().get(record.id, []) if record else [],
    )


def _is_unchanged(record: MergedEntry, entry_input: EntryInput) -> bool:
    """Return whether `entry_input` differs from the entry of `record` in whitespace at most."""
    entry = record.entry
    input_words = " ".join([*entry_input.questions, entry_input.answer]).split()
    return (
        not entry_input.removed_phrasings
        and (entry.domain or "", entry.language) == (entry_input.domain, entry_input.language)
        and input_words == " ".join([*entry.questions, entry.answer]).split()
    )
