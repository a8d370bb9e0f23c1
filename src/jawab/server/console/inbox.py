"""The inbox: unanswered questions and drafts, and the actions that resolve them."""

import contextlib

from sanic import HTTPResponse

from jawab.answering.catalog import find_merged_entry, group_served_by_answer
from jawab.answering.faq.answerer import RERANK_MIN_CONFIDENCE
from jawab.core.errors import JawabError
from jawab.core.translation import compose_text
from jawab.server.console import entries
from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import RequestContext
from jawab.services.curation import inbox
from jawab.storage.edits import EditRepository

GROUPS_PER_PAGE = 20
"""Lower than other page sizes, because each displayed group is matched against the entries."""
MAX_ENTRIES_PER_CARD = 3

blueprint = ProtectedBlueprint("inbox")


@blueprint.get("")
def show_inbox(context: RequestContext) -> HTTPResponse:
    assistant = context.assistant
    start = GROUPS_PER_PAGE * context.get_integer("page")
    groups = inbox.cluster_phrasings(assistant, context.services.database)
    records_by_answer = group_served_by_answer(assistant.edit_overlay.get_merged_entries())

    def build_card(group: inbox.QuestionGroup) -> dict[str, object]:
        pick_counts = group.count_answers(helpful=True)
        downvote_counts = group.count_answers(helpful=False)
        question = group.phrasings[0].text
        candidates = assistant.find_nearest_entries(question, group.turns[0].language or "en")
        titles = {
            candidate.answer: candidate.title
            for candidate in candidates
            if candidate.confidence > RERANK_MIN_CONFIDENCE
        }
        suggested_answers = dict.fromkeys(
            [answer for answer, _ in pick_counts.most_common()]
            + [answer for answer in titles if answer not in downvote_counts]
        )
        records = {
            answer: find_merged_entry(records_by_answer, answer, titles.get(answer, question))
            for answer in (*suggested_answers, *downvote_counts)
        }
        suggestions = [(records[answer], pick_counts[answer]) for answer in suggested_answers if records[answer]]
        return {
            "group": group,
            "suggestions": suggestions[:MAX_ENTRIES_PER_CARD],
            "downvoted_answers": [
                (records[answer], answer, count) for answer, count in downvote_counts.most_common(MAX_ENTRIES_PER_CARD)
            ],
        }

    return context.render_page(
        "inbox",
        cards=[build_card(group) for group in groups[start : start + GROUPS_PER_PAGE]],
        has_next_page=len(groups) > start + GROUPS_PER_PAGE,
        group_count=len(groups),
        draft_count=len(inbox.list_open_drafts(assistant, context.services.database)),
        conflict_count=len(assistant.edit_overlay.get_conflicts()),
    )


@blueprint.post("/questions/link")
def link_questions(context: RequestContext) -> HTTPResponse:
    texts, turn_keys = _get_selected_phrasings(context)
    return context.redirect_to(
        "",
        compose_text("Linked. The bot now gives that answer."),
        revisions=context.editor.link_phrasings(context.get_value("entry"), texts, resolved_keys=turn_keys),
    )


@blueprint.post("/questions/find")
def find_entry_to_link(context: RequestContext) -> HTTPResponse:
    return entries.search_entries(context, phrasings_to_link=_get_selected_phrasings(context)[0])


@blueprint.post("/questions/dismiss")
def dismiss_questions(context: RequestContext) -> HTTPResponse:
    dismissal_id = EditRepository(context.services.database).dismiss_keys(_get_selected_phrasings(context)[1])
    return context.redirect_to(context.return_path, compose_text("Dismissed."), dismissal_id=dismissal_id)


@blueprint.post("/undo-dismissal", is_undo=True)
def undo_dismissal(context: RequestContext) -> HTTPResponse:
    EditRepository(context.services.database).undo_dismissal(context.get_value("dismissal"))
    return context.redirect_to(context.return_path, compose_text("Undone."))


@blueprint.post("/questions/answer")
def answer_questions(context: RequestContext) -> HTTPResponse:
    entry_input = entries.parse_entry_form(context)
    with contextlib.suppress(JawabError):  # another user resolved the questions first; the entry is still created
        texts, turn_keys = _get_selected_phrasings(context)
        entry_input = entry_input._replace(
            linked=[text for text in texts if text not in entry_input.removed_phrasings], resolved_keys=turn_keys
        )
    return entries.create_entry(context, entry_input, redirect_path="")


@blueprint.get("/drafts")
def show_drafts(context: RequestContext) -> HTTPResponse:
    pending = list(inbox.list_open_drafts(context.assistant, context.services.database).values())
    has_next_page = len(pending) > context.page_slice.stop
    return context.render_page(
        "drafts",
        drafts=pending[context.page_slice],
        has_next_page=has_next_page,
        draft_count=len(pending),
        domains=context.assistant.domains,
    )


@blueprint.post("/drafts/approve")
def approve_selected_drafts(context: RequestContext) -> HTTPResponse:
    """Approve the draft in the `single` field (the button on its card), or else all checked drafts in bulk."""
    is_bulk = not context.get_value("single")
    drafts = _get_selected_drafts(context, field_name="draft" if is_bulk else "single")
    revisions, rejections = inbox.approve_drafts(
        context.editor, drafts, domain=context.get_value("domain"), in_bulk=is_bulk
    )
    return context.redirect_to(
        "/drafts",
        compose_text("Approved:"),
        revisions=revisions,
        item_count=len(drafts) - len(rejections),
        rejected_count=len(rejections),
        rejection_reasons=sorted({str(error) for _, error in rejections}),
    )


@blueprint.post("/drafts/dismiss")
def dismiss_drafts(context: RequestContext) -> HTTPResponse:
    turn_keys = [key for draft in _get_selected_drafts(context) for key in draft.entry_input.resolved_keys]
    return context.redirect_to(
        context.return_path,
        compose_text("Dismissed."),
        dismissal_id=EditRepository(context.services.database).dismiss_keys(turn_keys),
    )


@blueprint.get("/drafts/edit")
def edit_draft(context: RequestContext) -> HTTPResponse:
    return entries.render_entry_form(context, _get_selected_drafts(context)[0].entry_input, action_path="/drafts/edit")


@blueprint.post("/drafts/edit")
def approve_edited_draft(context: RequestContext) -> HTTPResponse:
    entry_input = entries.parse_entry_form(context)
    with contextlib.suppress(JawabError):  # the draft was dismissed concurrently
        entry_input = entry_input._replace(resolved_keys=_get_selected_drafts(context)[0].entry_input.resolved_keys)
    return entries.create_entry(context, entry_input, redirect_path="/drafts")


def _get_selected_phrasings(context: RequestContext) -> tuple[list[str], list[str]]:
    """Return the texts of the checked phrasings, and the keys of their turns."""
    pending = inbox.list_phrasings(context.services.database)
    if not (selected := [pending[item_id] for item_id in context.get_values("phrasing") if item_id in pending]):
        raise JawabError("Tick at least one question that is still in the inbox.")
    return [phrasing.text for phrasing in selected], [turn.key for phrasing in selected for turn in phrasing.turns]


def _get_selected_drafts(context: RequestContext, *, field_name: str = "draft") -> list[inbox.Draft]:
    pending = inbox.list_open_drafts(context.assistant, context.services.database)
    if not (selected := [pending[item_id] for item_id in context.get_values(field_name) if item_id in pending]):
        raise JawabError("Tick at least one draft that is still on the list.")
    return selected
