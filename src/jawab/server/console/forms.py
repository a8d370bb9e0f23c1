"""Identifying a form submission, and preserving its fields when the session has expired."""

import hashlib
import json
from typing import NamedTuple

from itsdangerous import BadData, URLSafeSerializer
from sanic.request import Request

from jawab.core.languages import LANGUAGES

_REISSUED_FIELDS = ("token", "nonce")
_PASSWORD_FIELDS = ("password", "new")
_FREE_TEXT_FIELDS = ("questions", "answer", "text", "q", *LANGUAGES)


class PendingForm(NamedTuple):
    """A form that was rejected because its session had expired."""

    path: str
    fields: list[tuple[str, str]]

    @classmethod
    def from_request(cls, request: Request) -> PendingForm | None:
        """Return None for a form with a password or a file, which is never written into a page."""
        form: dict[str, list[str]] = request.form or {}
        if request.files or any(name in form for name in _PASSWORD_FIELDS):
            return None
        fields = [(name, value) for name, values in form.items() for value in values]
        return cls(request.path, [(name, value) for name, value in fields if name not in _REISSUED_FIELDS])

    @classmethod
    def from_signed(cls, signed_form: str, signer: URLSafeSerializer) -> PendingForm | None:
        try:
            return cls(*signer.loads(signed_form, salt="pending form"))
        except BadData:
            return None

    @property
    def free_text_values(self) -> list[str]:
        return [value for name, value in self.fields if name in _FREE_TEXT_FIELDS]

    def sign_fields(self, signer: URLSafeSerializer) -> str:
        return signer.dumps(self, salt="pending form")


def compute_submission_digest(request: Request, session_id: str) -> str:
    """Return a hash that is equal only for two submissions of one rendered form with the same content."""
    fields = sorted((request.form or {}).items())
    digest = hashlib.sha256(json.dumps([session_id, request.path, fields]).encode())
    for file in (file for files in (request.files or {}).values() for file in files):
        digest.update(file.name.encode(errors="replace"))
        digest.update(file.body)
    return digest.hexdigest()
