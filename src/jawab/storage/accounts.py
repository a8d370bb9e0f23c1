"""Console accounts and their sessions."""

import hashlib
import re
import secrets
import time
import unicodedata
from functools import cache
from typing import NamedTuple

import argon2
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from jawab.core.errors import JawabError
from jawab.storage.database import Repository
from jawab.storage.schema import accounts, sessions

SESSION_LIFETIME_SECONDS = 12 * 3600
MIN_PASSWORD_LENGTH = 10

_hasher = argon2.PasswordHasher()


class Account(NamedTuple):
    name: str
    is_lead: bool
    """Whether the account may also manage accounts, upload files and erase customers' data."""


class AccountRepository(Repository):
    def list_accounts(self) -> list[Account]:
        with self._reader.connect() as connection:
            rows = connection.execute(select(accounts.c.name, accounts.c.lead).order_by(accounts.c.name))
            return [Account(*row) for row in rows]

    def add_account(self, name: str, password: str, *, is_lead: bool) -> None:
        if not re.fullmatch(r"\w[\w .@+-]{0,59}", name := normalize_account_name(name)):
            raise JawabError("A name has up to 60 letters, digits, spaces, dots and dashes.")
        row = {"name": name, "password": _hash_password(password), "lead": is_lead}
        try:
            with self._engine.begin() as connection:
                connection.execute(accounts.insert(), row)
        except IntegrityError:
            raise JawabError("There is already an account of that name.") from None

    def set_password(self, name: str, password: str) -> None:
        """Replace the password, and delete all sessions of the account."""
        statement = (
            accounts.update()
            .where(accounts.c.name == normalize_account_name(name))
            .values(password=_hash_password(password))
        )
        with self._engine.begin() as connection:
            if not connection.execute(statement).rowcount:
                raise JawabError("There is no account of that name.")
            connection.execute(sessions.delete().where(sessions.c.account == normalize_account_name(name)))

    def remove_account(self, name: str) -> None:
        with self._engine.begin() as connection:
            if not connection.execute(
                accounts.delete().where(accounts.c.name == normalize_account_name(name))
            ).rowcount:
                raise JawabError("There is no account of that name.")

    def verify_password(self, name: str, password: str) -> bool:
        """Return whether `password` is correct. An unknown `name` takes equally long, so timing does not reveal it."""
        with self._reader.connect() as connection:
            password_hash = connection.scalar(
                select(accounts.c.password).where(accounts.c.name == normalize_account_name(name))
            )
        try:
            return _hasher.verify(password_hash or _get_dummy_hash(), unicodedata.normalize("NFKC", password))
        except argon2.exceptions.VerificationError:
            return False

    def create_session(self, name: str) -> str:
        """Create a session for the account `name`, and return its token. Only the token's hash is stored."""
        token = secrets.token_urlsafe(32)
        now = time.time()
        with self._engine.begin() as connection:
            connection.execute(sessions.delete().where(sessions.c.until < now))
            row = {
                "token": _hash_token(token),
                "account": normalize_account_name(name),
                "until": now + SESSION_LIFETIME_SECONDS,
            }
            connection.execute(sessions.insert(), row)
        return token

    def delete_session(self, token: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(sessions.delete().where(sessions.c.token == _hash_token(token)))

    def find_session_account(self, token: str) -> Account | None:
        """Return the account of the session `token`, or None if the session is unknown or expired."""
        query = select(accounts.c.name, accounts.c.lead).join(sessions)
        query = query.where(sessions.c.token == _hash_token(token), sessions.c.until > time.time())
        with self._reader.connect() as connection:
            row = connection.execute(query).first()
        return Account(*row) if row else None


def normalize_account_name(raw_name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", raw_name).lower().split())


def _hash_password(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise JawabError("A password has at least 10 characters.")
    return _hasher.hash(unicodedata.normalize("NFKC", password))


@cache
def _get_dummy_hash() -> str:
    return _hasher.hash(secrets.token_hex())


def _hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
