"""Posting and ending notices."""

import time

from sanic import HTTPResponse

from jawab.core.errors import JawabError
from jawab.core.languages import LANGUAGES
from jawab.core.translation import compose_text
from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import RequestContext
from jawab.storage.notices import NoticeRepository

MAX_NOTICE_LENGTH = 1000
DURATION_OPTIONS_HOURS = (1, 2, 4, 8, 24, 72, 168)

blueprint = ProtectedBlueprint("notices")


@blueprint.get("/notices")
def show_notices(context: RequestContext) -> HTTPResponse:
    active_notices = NoticeRepository(context.services.database).list_active_notices()
    return context.render_page(
        "notices",
        notices=active_notices,
        domains=context.assistant.domains,
        duration_options=DURATION_OPTIONS_HOURS,
        max_length=MAX_NOTICE_LENGTH,
    )


@blueprint.post("/notices")
def post_notice(context: RequestContext) -> HTTPResponse:
    texts = {code: text for code in dict.fromkeys([context.language, *LANGUAGES]) if (text := context.get_value(code))}
    if (
        not texts
        or max(map(len, texts.values())) > MAX_NOTICE_LENGTH
        or context.get_integer("hours") not in DURATION_OPTIONS_HOURS
    ):
        raise JawabError("A notice needs a text of up to 1,000 characters, and a duration.")
    expires_at = time.time() + 3600 * context.get_integer("hours")
    NoticeRepository(context.services.database).add_notice(
        texts, context.get_values("domain"), until=expires_at, author=context.account.name
    )
    context.assistant.edit_overlay.reload_state()
    return context.redirect_to("/notices", compose_text("Saved. The bot uses it now."))


@blueprint.post("/notices/end")
def end_notice(context: RequestContext) -> HTTPResponse:
    NoticeRepository(context.services.database).expire_notice(context.get_integer("number"))
    context.assistant.edit_overlay.reload_state()
    return context.redirect_to("/notices", compose_text("Removed."))
