"""The context that every console handler receives: services, account, parameters, cookies and response helpers."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from itsdangerous import BadData, URLSafeSerializer
from sanic import HTTPResponse, Request, response
from sqlalchemy.engine import Engine

from jawab.answering.assistant import Assistant
from jawab.answering.provider import AssistantProvider
from jawab.core.languages import parse_language_tag
from jawab.core.translation import Translatable
from jawab.core.workspace import Workspace
from jawab.server.console.rendering import render_template
from jawab.server.console.responses import URL_PREFIX
from jawab.services.curation.editor import Editor
from jawab.services.dialogue.handoff_service import HandoffService
from jawab.services.training_process import Trainer
from jawab.storage.accounts import Account
from jawab.storage.coordinator import Coordinator
from jawab.storage.signing_keys import load_workspace_signing_key

PAGE_SIZE = 50
MAX_INTEGER_DIGITS = 9
SESSION_COOKIE = "jawab_session"
FLASH_COOKIE = "jawab_flash"
LANGUAGE_COOKIE = "jawab_language"
LANGUAGE_COOKIE_MAX_AGE_SECONDS = 365 * 24 * 3600
POLLING_HEADER = "X-Live"
"""Sent by console.js when it refreshes a page. The value is that page's nonce."""


@dataclass(frozen=True)
class Services:
    provider: AssistantProvider
    database: Engine
    coordinator: Coordinator
    handoff: HandoffService
    trainer: Trainer

    @property
    def workspace(self) -> Workspace:
        return self.provider.workspace

    @cached_property
    def signer(self) -> URLSafeSerializer:
        return URLSafeSerializer(
            load_workspace_signing_key(self.workspace), "console", signer_kwargs={"digest_method": hashlib.sha256}
        )


class Flash(NamedTuple):
    """A status message for the next page. It is stored in a signed cookie, as a JSON array."""

    message: Translatable
    item_count: int | None = None
    replaced_path: str | None = None
    rejected_count: int = 0
    """The number of drafts that a bulk approval rejected, for `rejection_reasons`."""
    rejection_reasons: Sequence[str] = ()
    revision_range: tuple[int, int] | None = None
    """The start and stop revision numbers for the Undo button, which otherwise uses one of the next two fields."""
    dismissal_id: str | None = None
    removal_number: int | None = None


@dataclass
class RequestContext:
    services: Services
    request: Request
    session_id: str
    """Before sign-in, a random value that only binds the CSRF token to this browser."""
    account: Account = field(default=Account("", is_lead=False))
    response_cookies: dict[str, str] = field(default_factory=dict)
    """An empty value deletes the cookie."""

    @classmethod
    def from_request(cls, services: Services, request: Request) -> Self:
        """Use the session cookie, or start an anonymous session if it is missing or malformed."""
        session_id = request.cookies.get(SESSION_COOKIE)
        if session_id and session_id.isascii():
            return cls(services, request, session_id)
        session_id = secrets.token_urlsafe(32)
        return cls(services, request, session_id, response_cookies={SESSION_COOKIE: session_id})

    @property
    def assistant(self) -> Assistant:
        return self.services.provider.get_assistant()

    @property
    def editor(self) -> Editor:
        return Editor(self.assistant, self.services.database, author=self.account.name)

    @property
    def csrf_token(self) -> str:
        return hmac.new(self.services.signer.secret_key, f"form {self.session_id}".encode(), "sha256").hexdigest()

    @cached_property
    def nonce(self) -> str:
        """Identifies this rendering of the page. A polling request reuses the nonce of the page that sent it."""
        polling_nonce = self.request.headers.get(POLLING_HEADER, "")
        return polling_nonce if re.fullmatch("[0-9a-f]{32}", polling_nonce) else secrets.token_hex(16)

    @cached_property
    def language(self) -> str:
        """The first supported language in the `ui` parameter (which sets the cookie), the cookie or Accept-Language."""
        if requested_language := parse_language_tag(self.request.args.get("ui")):
            self.response_cookies[LANGUAGE_COOKIE] = requested_language
            return requested_language
        tags = [self.request.cookies.get(LANGUAGE_COOKIE), *self.request.headers.get("Accept-Language", "").split(",")]
        return next(filter(None, (parse_language_tag((tag or "").partition(";")[0].strip()) for tag in tags)), "en")

    @property
    def page_slice(self) -> slice:
        """The list indexes that the zero-based `page` parameter selects."""
        start = self.get_integer("page") * PAGE_SIZE
        return slice(start, start + PAGE_SIZE)

    @property
    def return_path(self) -> str:
        """The form's `back` field without `URL_PREFIX`, or "" (the inbox) if it is not a console path."""
        path = self.get_value("back")
        is_console_path = path.startswith(URL_PREFIX) and path.isascii() and path.isprintable()
        return path.removeprefix(URL_PREFIX) if is_console_path else ""

    def get_values(self, name: str) -> list[str]:
        """Return the values of the query parameter `name` in a GET request, and of the form field otherwise."""
        parameters = self.request.args if self.request.method == "GET" else self.request.form
        values = parameters.getlist(name) if parameters else []
        return [value.replace("\r\n", "\n").replace("\0", "") for value in values]

    def get_value(self, name: str) -> str:
        """Return the first value of `name`, stripped, or "" if there is none."""
        return next(iter(self.get_values(name)), "").strip()

    def get_integer(self, name: str) -> int:
        """Return the value of `name` as a non-negative integer, or 0 if it is missing or invalid."""
        text = self.get_value(name)
        return int(text) if text.isdecimal() and len(text) <= MAX_INTEGER_DIGITS else 0

    def render_page(self, template_name: str, *, status: int = 200, **variables: Any) -> HTTPResponse:
        settings = self.services.workspace.settings
        html = render_template(
            template_name, self.language, settings, context=self, flash=self._pop_flash(), **variables
        )
        return response.html(html, status)

    def redirect_to(
        self, path: str, message: Translatable | None = None, *, revisions: range = range(0), **flash_fields: Any
    ) -> HTTPResponse:
        """Redirect to `path`, relative to `URL_PREFIX`, and show `message` there with a button to undo `revisions`."""
        if message:
            revision_range = (revisions.start, revisions.stop) if revisions else None
            flash = Flash(message, revision_range=revision_range, **flash_fields)
            self.response_cookies[FLASH_COOKIE] = self.services.signer.dumps(flash, salt=FLASH_COOKIE)
        return response.redirect(URL_PREFIX + path, status=303)

    def write_cookies(self, http_response: HTTPResponse) -> None:
        public_url = self.services.workspace.settings.public_url or ""
        is_https = self.request.headers.get("X-Forwarded-Proto") == "https" or public_url.startswith("https:")
        for name, value in self.response_cookies.items():
            max_age = LANGUAGE_COOKIE_MAX_AGE_SECONDS if name == LANGUAGE_COOKIE else None
            # Deletion uses add_cookie too, since delete_cookie omits HttpOnly and SameSite.
            http_response.add_cookie(
                name,
                value,
                path=URL_PREFIX,
                max_age=max_age if value else 0,
                secure=is_https,
                httponly=True,
                samesite="Lax",
            )

    def _pop_flash(self) -> Flash | None:
        """Read and delete the flash cookie. A polling request leaves it for the next page load."""
        signed_flash = self.request.cookies.get(FLASH_COOKIE)
        if signed_flash is None or POLLING_HEADER in self.request.headers:
            return None
        self.response_cookies[FLASH_COOKIE] = ""
        try:
            return Flash(*self.services.signer.loads(signed_flash, salt=FLASH_COOKIE))
        except BadData:
            return None
