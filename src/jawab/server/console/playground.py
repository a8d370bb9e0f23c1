"""The playground, which shows the reply to a question with its candidates and its route."""

import time

from sanic import HTTPResponse

from jawab.answering.catalog import find_merged_entry, group_served_by_answer
from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import RequestContext

blueprint = ProtectedBlueprint("playground")


# The form uses POST because a question may exceed the URL length limit.
@blueprint.post("/playground", name="submit_question")
@blueprint.get("/playground")
def show_playground(context: RequestContext) -> HTTPResponse:
    assistant = context.assistant
    has_documents = "documents" in assistant.manifest.parts
    if not (question := context.get_value("q")):
        return context.render_page("playground", has_documents=has_documents, reply=None)
    start_time = time.perf_counter()
    reply = assistant.ask(question, internal=bool(context.get_value("internal")))
    latency_ms = 1000 * (time.perf_counter() - start_time)
    records_by_answer = group_served_by_answer(assistant.edit_overlay.get_merged_entries())
    return context.render_page(
        "playground",
        has_documents=has_documents,
        reply=reply,
        route=assistant.route_message(question),
        candidates=[
            (candidate, find_merged_entry(records_by_answer, candidate.answer, candidate.title))
            for candidate in reply.candidates
        ],
        latency_ms=latency_ms,
    )
