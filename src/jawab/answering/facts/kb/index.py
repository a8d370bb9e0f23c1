"""The SQLite index of entity names and predicates. It is queried on disk, so nothing is loaded at startup."""

import json
import sqlite3
import threading
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from jawab.answering.facts.kb.schema import Predicate

INDEX_FILE_NAME = "index.sqlite"
INDEX_SCHEMA_SQL = """
CREATE TABLE entities (id INTEGER PRIMARY KEY, iri TEXT);
CREATE TABLE names (key TEXT, rank INTEGER, entity INTEGER, spelling TEXT, share REAL, name TEXT, links INTEGER,
                    PRIMARY KEY (key, rank)) WITHOUT ROWID;
CREATE TABLE predicates (iri TEXT PRIMARY KEY, labels TEXT, sense INTEGER, context TEXT, source TEXT, facts INTEGER);
"""


class EntityNameMatch(NamedTuple):
    """An entity with a name, or a part of a name, that is indexed under a lookup key."""

    entity_id: int
    spelling: str
    """The folded words from which the key was built."""
    coverage: float
    """The fraction of the full name that `spelling` covers. An alias scores slightly less than a label."""
    full_name: str
    """The full name if `spelling` is only a part of it, otherwise empty."""
    link_count: int
    """The number of facts in which the entity is the subject or the object."""


class StoreIndex:
    def __init__(self, directory: Path) -> None:
        self._connection = sqlite3.connect(
            f"{(directory / INDEX_FILE_NAME).as_uri()}?immutable=1", uri=True, check_same_thread=False
        )
        self._lock = threading.Lock()
        self.get_predicate = lru_cache(maxsize=20_000)(self._load_predicate)

    def find_name_matches(self, keys: Iterable[str]) -> dict[str, list[EntityNameMatch]]:
        """Return the matches of each of `keys` that is in the index."""
        query = (
            "SELECT key, entity, spelling, share, name, links FROM names WHERE key IN (SELECT value FROM json_each(?))"
        )
        matches: dict[str, list[EntityNameMatch]] = {}
        for key, *columns in self._fetch_rows(query, json.dumps(list(keys))):
            matches.setdefault(key, []).append(EntityNameMatch(*columns))
        return matches

    def get_entity_iri(self, entity_id: int) -> str:
        return self._fetch_rows("SELECT iri FROM entities WHERE id = ?", entity_id)[0][0]

    def get_entity_id(self, iri: str) -> int | None:
        return next((row[0] for row in self._fetch_rows("SELECT id FROM entities WHERE iri = ?", iri)), None)

    def list_most_frequent_predicates(self, limit: int) -> list[tuple[str, int]]:
        """Return the IRIs and fact counts of the `limit` most frequent predicates."""
        return self._fetch_rows("SELECT iri, facts FROM predicates ORDER BY facts DESC, iri LIMIT ?", limit)

    def _load_predicate(self, iri: str) -> Predicate | None:
        """Return None if `iri` states no fact or has no label."""
        rows = self._fetch_rows("SELECT labels, sense, context, source FROM predicates WHERE iri = ?", iri)
        return next((Predicate(iri, json.loads(labels), *columns) for labels, *columns in rows), None)

    def _fetch_rows(self, query: str, *parameters: object) -> list:
        with self._lock:
            return self._connection.execute(query, parameters).fetchall()
