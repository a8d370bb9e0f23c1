"""Signing in and out, and managing the team's accounts."""

import asyncio
from typing import NamedTuple

from sanic import HTTPResponse

from jawab.core.errors import JawabError
from jawab.core.translation import Translatable, compose_text
from jawab.server.client_address import get_client_address
from jawab.server.console.blueprint import MAX_FORM_BYTES, ProtectedBlueprint
from jawab.server.console.context import SESSION_COOKIE, RequestContext
from jawab.server.console.forms import PendingForm
from jawab.storage.accounts import AccountRepository, normalize_account_name

MAX_ATTEMPTS_PER_MINUTE = 5
"""For one account name from one IP address."""
MAX_TOTAL_ATTEMPTS_PER_MINUTE = 20
"""For one account name from all addresses, and from one address for all names."""
MAX_CREDENTIAL_LENGTH = 4096

blueprint = ProtectedBlueprint("accounts")


class _AuthenticationFailure(NamedTuple):
    message: Translatable
    status: int


@blueprint.get("/sign-in", access="anyone")
def show_sign_in_form(context: RequestContext, error: Translatable | None = None, status: int = 200) -> HTTPResponse:
    return context.render_page(
        "sign_in",
        status=status,
        error=error,
        has_accounts=bool(_get_repository(context).list_accounts()),
        signed_form=context.get_value("pending"),
    )


@blueprint.post("/sign-in", access="anyone", max_body_bytes=2 * MAX_FORM_BYTES)
async def sign_in(context: RequestContext) -> HTTPResponse:
    name = context.get_value("name")
    if failure := await _check_password(context, name):
        return await asyncio.to_thread(show_sign_in_form, context, failure.message, failure.status)
    repository = _get_repository(context)
    session_id = await asyncio.to_thread(repository.create_session, name)
    context.response_cookies[SESSION_COOKIE] = session_id
    if not (pending_form := PendingForm.from_signed(context.get_value("pending"), context.services.signer)):
        return context.redirect_to("")
    context.session_id = session_id
    account = await asyncio.to_thread(repository.find_session_account, session_id)
    context.account = account or context.account
    return context.render_page("resubmit", pending_form=pending_form)


@blueprint.post("/sign-out")
def sign_out(context: RequestContext) -> HTTPResponse:
    _get_repository(context).delete_session(context.session_id)
    return context.redirect_to("/sign-in")


@blueprint.get("/team")
def show_team(context: RequestContext) -> HTTPResponse:
    return context.render_page("team", accounts=_get_repository(context).list_accounts())


@blueprint.post("/team/password")
async def change_password(context: RequestContext) -> HTTPResponse:
    if failure := await _check_password(context, context.account.name):
        raise JawabError(failure.message)
    repository = _get_repository(context)
    await asyncio.to_thread(repository.set_password, context.account.name, _get_password(context, "new"))
    context.response_cookies[SESSION_COOKIE] = await asyncio.to_thread(repository.create_session, context.account.name)
    return context.redirect_to("/team", compose_text("Saved."))


@blueprint.post("/team/add", access="lead")
def add_account(context: RequestContext) -> HTTPResponse:
    is_lead = context.get_value("role") == "lead"
    _get_repository(context).add_account(context.get_value("name"), _get_password(context, "password"), is_lead=is_lead)
    return context.redirect_to("/team", compose_text("Saved."))


@blueprint.post("/team/remove", access="lead")
def remove_account(context: RequestContext) -> HTTPResponse:
    if normalize_account_name(context.get_value("name")) == context.account.name:
        raise JawabError("You cannot remove your own account.")
    _get_repository(context).remove_account(context.get_value("name"))
    return context.redirect_to("/team", compose_text("Removed."))


def _get_repository(context: RequestContext) -> AccountRepository:
    return AccountRepository(context.services.database)


async def _check_password(context: RequestContext, name: str) -> _AuthenticationFailure | None:
    """Return None if the rate limits allow an attempt, and the `password` field is correct for the account `name`."""
    coordinator = context.services.coordinator
    name = normalize_account_name(name[:MAX_CREDENTIAL_LENGTH])
    ip_address = get_client_address(context.request, context.services.workspace.settings.trusted_proxies)
    for key, limit in (
        (f"from {ip_address} as {name}", MAX_ATTEMPTS_PER_MINUTE),
        (f"from {ip_address}", MAX_TOTAL_ATTEMPTS_PER_MINUTE),
        (f"as {name}", MAX_TOTAL_ATTEMPTS_PER_MINUTE),
    ):
        if not await coordinator.check_rate_limit(f"sign-in {key}", per_minute=limit):
            return _AuthenticationFailure(compose_text("Too many attempts. Wait a minute."), 429)
    async with coordinator.acquire_lock("password"):  # each verification allocates 64 MB
        is_valid = await asyncio.to_thread(
            _get_repository(context).verify_password, name, _get_password(context, "password")
        )
    return None if is_valid else _AuthenticationFailure(compose_text("Wrong name or password."), 401)


def _get_password(context: RequestContext, field_name: str) -> str:
    """Return the field's value with its leading and trailing whitespace, which `get_value` would strip."""
    return next(iter(context.get_values(field_name)), "")[:MAX_CREDENTIAL_LENGTH]
