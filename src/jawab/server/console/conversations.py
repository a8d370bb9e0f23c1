"""The handoff queue, and searching, reading, exporting and erasing conversations."""

import asyncio
from itertools import pairwise
from typing import NamedTuple

from sanic import HTTPResponse, response

from jawab.core.errors import JawabError
from jawab.core.translation import compose_text
from jawab.nlp.pii import mask_pii
from jawab.server.console import entries
from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import PAGE_SIZE, RequestContext
from jawab.server.console.responses import URL_PREFIX, build_url, create_download_response
from jawab.services.curation import sheets
from jawab.services.curation.editor import MAX_ANSWER_LENGTH, EntryInput
from jawab.services.maintenance import collect_public_contacts
from jawab.storage.conversations import SqlConversationRepository
from jawab.storage.events import BotMessageEvent, StoredEvent, UserMessageEvent
from jawab.storage.retention import RetentionRepository, build_event_masker
from jawab.storage.search import ConversationSearch
from jawab.storage.turn_summaries import TurnSummaryRepository

MAX_TRANSCRIPT_MESSAGES = 500
"""For the conversation page. An export has all messages."""
HANDOFF_PREVIEW_MESSAGES = 8

blueprint = ProtectedBlueprint("conversations")


class TranscriptLine(NamedTuple):
    position: int
    timestamp: float
    role: str
    """Either "customer", "bot" or "agent"."""
    agent: str | None
    text: str
    reply_kind: str | None
    button_titles: list[str]


@blueprint.get("/waiting")
def count_unclaimed_handoffs(context: RequestContext) -> HTTPResponse:
    return response.json(
        sum(handoff.state != "claimed" for handoff in context.services.handoff.handoffs.list_handoffs())
    )


@blueprint.get("/handoffs")
def show_handoffs(context: RequestContext) -> HTTPResponse:
    queue = sorted(
        context.services.handoff.handoffs.list_handoffs(),
        key=lambda handoff: (handoff.agent != context.account.name, handoff.state != "waiting"),
    )
    customer_texts = {
        handoff.conversation: [
            line.text
            for line in _load_transcript(context, handoff.conversation, HANDOFF_PREVIEW_MESSAGES)
            if line.role == "customer"
        ]
        for handoff in queue[context.page_slice]
    }
    return context.render_page(
        "handoffs",
        queue=queue[context.page_slice],
        customer_texts=customer_texts,
        has_next_page=len(queue) > context.page_slice.stop,
    )


@blueprint.get("/conversations")
def search_conversations(context: RequestContext) -> HTTPResponse:
    TurnSummaryRepository(context.services.database).summarize_new_events()
    search = ConversationSearch(context.services.database)
    search.index_new_events()
    matches = search.find_conversations(context.get_value("q"), offset=context.page_slice.start, limit=PAGE_SIZE + 1)
    return context.render_page(
        "conversations", conversations=matches[:PAGE_SIZE], has_next_page=len(matches) > PAGE_SIZE
    )


@blueprint.get("/conversation")
def show_conversation(context: RequestContext, error: JawabError | None = None) -> HTTPResponse:
    conversation_id = context.get_value("id")
    lines = _load_transcript(context, conversation_id, MAX_TRANSCRIPT_MESSAGES)
    handoff = context.services.handoff.handoffs.find_handoff(conversation_id)
    if (
        not lines
        and not handoff
        and not RetentionRepository(context.services.database).list_customer_conversations(conversation_id)
    ):
        raise JawabError("That conversation is no longer there.")
    return context.render_page(
        "conversation",
        status=409 if error else 200,
        error=error,
        conversation_id=conversation_id,
        lines=lines,
        handoff=handoff,
    )


@blueprint.post("/conversation")
async def apply_agent_action(context: RequestContext) -> HTTPResponse:
    """Claim or release the conversation, according to the `action` field, or else send the `text` field."""
    handoff_service = context.services.handoff
    conversation_id = context.get_value("id")
    agent = context.account.name
    text = context.get_value("text")
    try:
        if context.get_value("action") == "claim":
            await handoff_service.claim_conversation(conversation_id, agent)
        elif context.get_value("action") == "hand back":
            await handoff_service.release_conversation(conversation_id, None if context.account.is_lead else agent)
            return context.redirect_to("/handoffs", compose_text("The bot has the conversation again."))
        elif len(text) > MAX_ANSWER_LENGTH:
            raise JawabError("An answer has at most 20,000 characters.")
        elif text:
            await handoff_service.send_agent_reply(conversation_id, agent, text)
    except JawabError as error:
        return await asyncio.to_thread(show_conversation, context, error)
    return context.redirect_to(build_url("/conversation", id=conversation_id))


@blueprint.get("/conversation/entry")
def show_prefilled_entry_form(context: RequestContext) -> HTTPResponse:
    """Prefill a new entry with the agent's message at `position`, and the longer of the two preceding questions."""
    conversation_id = context.get_value("id")
    position = context.get_integer("position")
    transcript = _load_transcript(context, conversation_id, MAX_TRANSCRIPT_MESSAGES)
    if not (lines := [line for line in transcript if line.position <= position]):
        raise JawabError("That conversation is no longer there.")
    questions = [
        line.text
        for line, next_line in pairwise(lines)
        if line.role == "customer" and next_line.reply_kind not in ("handoff", "smalltalk")
    ]
    question = " ".join(mask_pii(max(questions[-2:], key=len, default="")).split())
    answer = mask_pii(lines[-1].text, allowlist=collect_public_contacts(context.assistant))
    entry_input = EntryInput([], answer, linked=[question] if question else [])
    return_url = build_url(f"{URL_PREFIX}/conversation", id=conversation_id)
    return entries.render_entry_form(context, entry_input, action_path="/new", return_url=return_url)


@blueprint.get("/conversation/export")
def export_conversations(context: RequestContext) -> HTTPResponse:
    """Export all conversations of one customer as CSV, with PII masked."""
    database = context.services.database
    settings = context.services.workspace.settings
    company_contacts = collect_public_contacts(context.assistant)
    rows = [("conversation", "time", "sender", "text")]
    for number, conversation_id in enumerate(
        RetentionRepository(database).list_customer_conversations(context.get_value("id")), 1
    ):
        events = SqlConversationRepository(database).list_messages(conversation_id)
        apply_mask = build_event_masker(events, company_contacts)
        for event in events:
            if line := _convert_to_line(apply_mask(event)):
                iso_time = settings.to_local_datetime(line.timestamp).astimezone().isoformat(timespec="seconds")
                rows.append((str(number), iso_time, line.role, line.text))
    return create_download_response(sheets.encode_csv(rows), "conversations.csv", sheets.EXPORT_FORMATS["csv"][1])


@blueprint.post("/conversation/erase", access="lead")
def erase_customer(context: RequestContext) -> HTTPResponse:
    erased_count = RetentionRepository(context.services.database).erase_customer(
        context.get_value("id"), author=context.account.name
    )
    context.assistant.edit_overlay.reload_state()
    return context.redirect_to("/conversations", compose_text("Conversations erased:"), item_count=erased_count)


def _load_transcript(context: RequestContext, conversation_id: str, limit: int) -> list[TranscriptLine]:
    """Return the displayable lines among the last `limit` messages."""
    events = SqlConversationRepository(context.services.database).list_messages(conversation_id, limit=limit)
    return [line for event in events if (line := _convert_to_line(event))]


def _convert_to_line(event: StoredEvent) -> TranscriptLine | None:
    if isinstance(event, UserMessageEvent) and event.display_text:
        return TranscriptLine(event.position, event.timestamp, "customer", None, event.display_text, None, [])
    if isinstance(event, BotMessageEvent) and event.text:
        role = "agent" if event.agent else "bot"
        button_titles = [str(button.get("title")) for button in event.buttons]
        reply_kind = event.reply.kind if event.reply else None
        return TranscriptLine(event.position, event.timestamp, role, event.agent, event.text, reply_kind, button_titles)
    return None
