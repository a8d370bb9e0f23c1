"""The console's blueprint class, which adds authentication, CSRF protection and idempotency to every route."""

import asyncio
import hmac
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from sanic import Blueprint, HTTPResponse, Request, response

from jawab.core.errors import JawabError
from jawab.core.translation import compose_text
from jawab.server.console.context import FLASH_COOKIE, RequestContext
from jawab.server.console.forms import PendingForm, compute_submission_digest
from jawab.server.console.responses import URL_PREFIX
from jawab.storage.accounts import AccountRepository
from jawab.storage.submissions import SubmissionOutcome, SubmissionRepository

MAX_FORM_BYTES = 4 << 20

type Access = Literal["anyone", "agent", "lead"]
type Handler = Callable[..., Any]
"""Takes a RequestContext and the path parameters. Unless it is a coroutine function, it runs on a worker thread."""


@dataclass(frozen=True)
class _RoutePolicy:
    access: Access
    max_body_bytes: int
    is_undo: bool


class ProtectedBlueprint(Blueprint):
    """A blueprint whose routes require a signed-in account by default, and a CSRF token for every method but GET."""

    def __init__(self, name: str) -> None:
        super().__init__(f"console_{name}", url_prefix=URL_PREFIX)

    def route[H: Handler](  # type: ignore[override]
        self,
        uri: str,
        methods: Iterable[str] = ("GET",),
        *,
        access: Access = "agent",
        max_body_bytes: int = MAX_FORM_BYTES,
        is_undo: bool = False,
        **options: Any,
    ) -> Callable[[H], H]:
        """Return a decorator that registers a handler. Sanic's `add_route`, `put` and the like all call this method.

        An `is_undo` route clears the stored submission outcomes, so that the undone form can be submitted again.
        """
        policy = _RoutePolicy(access, max_body_bytes, is_undo)
        # Streaming defers reading the body until the sender is authenticated, and replaces Sanic's size limit.
        options["stream"] = set(methods) != {"GET"}
        create_decorator = partial(super().route, uri, methods)

        def register_handler(handler: H) -> H:
            async def handle_request(request: Request, **path_parameters: str) -> HTTPResponse:
                context = RequestContext.from_request(request.app.ctx.console_services, request)
                http_response = await _dispatch_request(context, policy, partial(handler, **path_parameters))
                context.write_cookies(http_response)
                return http_response

            create_decorator(**options | {"name": options.get("name") or handler.__name__})(handle_request)
            return handler

        return register_handler

    # Sanic's annotations of these two accept only coroutine functions, and discard the handler's signature.
    def get[H: Handler](self, uri: str, **options: Any) -> Callable[[H], H]:  # type: ignore[override]
        return self.route(uri, ["GET"], **options)

    def post[H: Handler](self, uri: str, **options: Any) -> Callable[[H], H]:  # type: ignore[override]
        return self.route(uri, ["POST"], **options)


async def _dispatch_request(context: RequestContext, policy: _RoutePolicy, handler: Handler) -> HTTPResponse:
    request = context.request
    requires_account = policy.access != "anyone"
    if requires_account:
        account = await asyncio.to_thread(
            AccountRepository(context.services.database).find_session_account, context.session_id
        )
        if not account:
            return await _request_sign_in(context)
        context.account = account
        if policy.access == "lead" and not account.is_lead:
            return context.render_page("error", status=403, error=compose_text("Only a lead may do that."))
        if not context.services.provider.is_loaded:
            return context.render_page("starting", status=503)
    if request.method == "GET":
        return await _run_handler(context, handler)
    if not await _receive_form(request, policy.max_body_bytes):
        return context.render_page("error", status=413, error=compose_text("That is too large to send."))
    if not _has_valid_csrf_token(context):
        # A sign-in in another tab changes the token. Resubmission is offered only for a same-origin browser request.
        can_resubmit = requires_account and request.headers.get("Sec-Fetch-Site") == "same-origin"
        if can_resubmit and (pending_form := PendingForm.from_request(request)):
            return context.render_page("resubmit", status=403, pending_form=pending_form)
        error = compose_text("That form has expired. Go back, reload the page and try again.")
        return context.render_page("error", status=403, error=error)
    # A second click aborts the first request, which must still finish and record its outcome.
    if requires_account and context.get_value("nonce"):
        return await asyncio.shield(_run_handler_once(context, handler, is_undo=policy.is_undo))
    return await asyncio.shield(_run_handler(context, handler))


async def _request_sign_in(context: RequestContext) -> HTTPResponse:
    """Redirect to the sign-in page, or render it with the form that the expired session submitted."""
    request = context.request
    if request.method == "POST" and await _receive_form(request, MAX_FORM_BYTES) and _has_valid_csrf_token(context):
        pending_form = PendingForm.from_request(request)
        if pending_form and pending_form.path != f"{URL_PREFIX}/sign-out":
            return context.render_page(
                "sign_in",
                status=401,
                error=compose_text("Your sign-in has expired. Sign in again, and what you typed is kept."),
                has_accounts=True,
                signed_form=pending_form.sign_fields(context.services.signer),
            )
    return context.redirect_to("/sign-in")


async def _receive_form(request: Request, max_bytes: int) -> bool:
    """Read and parse the body. Return False, without reading it, if it may exceed `max_bytes`."""
    content_length = request.headers.get("Content-Length", "")
    if not content_length.isdecimal() or int(content_length) > max_bytes or "Transfer-Encoding" in request.headers:
        return False
    await request.receive_body()
    await asyncio.to_thread(request.get_form)  # parsing a large upload would block the event loop
    return True


def _has_valid_csrf_token(context: RequestContext) -> bool:
    return hmac.compare_digest(context.get_value("token").encode(), context.csrf_token.encode())


async def _run_handler_once(context: RequestContext, handler: Handler, *, is_undo: bool) -> HTTPResponse:
    """Respond to a duplicate submission with the redirect of the first. A rejected submission runs again."""
    submissions = SubmissionRepository(context.services.database)
    digest = await asyncio.to_thread(compute_submission_digest, context.request, context.session_id)
    async with context.services.coordinator.acquire_lock(f"form {digest}"):
        if outcome := await asyncio.to_thread(submissions.find_outcome, digest):
            if outcome.flash:
                context.response_cookies[FLASH_COOKIE] = outcome.flash
            return response.redirect(outcome.location, status=303)
        http_response = await _run_handler(context, handler)
        if http_response.status == 303:
            if is_undo:
                await asyncio.to_thread(submissions.delete_outcomes, older_than=0)
            outcome = SubmissionOutcome(http_response.headers["Location"], context.response_cookies.get(FLASH_COOKIE))
            await asyncio.to_thread(submissions.store_outcome, digest, outcome)
        return http_response


async def _run_handler(context: RequestContext, handler: Handler) -> HTTPResponse:
    try:
        if inspect.iscoroutinefunction(handler):
            return await handler(context)
        return await asyncio.to_thread(handler, context)
    except JawabError as error:
        return context.render_page("error", status=400, error=error)
