"""Validating the JSON bodies and bearer tokens of HTTP requests."""

import hmac
import json
from typing import Any

from sanic import Request
from sanic.exceptions import BadRequest, Unauthorized

from jawab.core.settings import get_environment_variable
from jawab.core.yaml_files import MAX_NESTING_DEPTH

MAX_IDENTIFIER_LENGTH = 200


def parse_json_object(request: Request) -> dict[str, Any]:
    """Return the body of `request`. Raise BadRequest unless it is a JSON object that can be stored and serialized."""
    try:
        body = json.loads(request.body)
        # Lone surrogates and non-finite numbers parse, but no database or response can encode them.
        json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
    except ValueError, RecursionError:
        body = None
    if not isinstance(body, dict):
        raise BadRequest("The body must be a JSON object, in valid Unicode.")
    containers: list[Any] = [body]
    for _ in range(MAX_NESTING_DEPTH):
        children = (
            child for parent in containers for child in (parent.values() if isinstance(parent, dict) else parent)
        )
        containers = [child for child in children if isinstance(child, dict | list)]
    if containers:
        raise BadRequest(f"The body must be nested at most {MAX_NESTING_DEPTH} levels deep.")
    return body


def get_text_field(body: dict[str, Any], field_name: str) -> str:
    if not isinstance(value := body.get(field_name), str):
        raise BadRequest(f'"{field_name}" must be a string.')
    return value


def get_identifier_field(body: dict[str, Any], field_name: str) -> str:
    """Return the string or integer at `field_name`, as a non-empty string without NUL characters."""
    value = body.get(field_name)
    if not isinstance(value, str | int) or not 0 < len(str(value)) <= MAX_IDENTIFIER_LENGTH or "\0" in str(value):
        raise BadRequest(f'"{field_name}" must be a string of 1 to {MAX_IDENTIFIER_LENGTH} characters.')
    return str(value)


def require_token(request: Request, variable_name: str) -> None:
    """Raise Unauthorized unless JAWAB_`variable_name` is set and equals the bearer token of `request`."""
    expected_token = get_environment_variable(variable_name)
    if not (expected_token and hmac.compare_digest(get_bearer_token(request).encode(), expected_token.encode())):
        raise Unauthorized(f"Send JAWAB_{variable_name} as `Authorization: Bearer <token>`.", scheme="Bearer")


def get_bearer_token(request: Request) -> str:
    """Return an empty string if `request` has no ASCII bearer token."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.isascii() else ""
