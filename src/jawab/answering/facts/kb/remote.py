"""A triple store at a SPARQL endpoint."""

import io
import json
import re
import time
from collections.abc import Iterator, Sequence
from http.client import HTTPException
from importlib.metadata import version
from urllib.error import HTTPError

from rdflib import URIRef, Variable
from rdflib.query import Result, ResultException
from rdflib.term import Node
from SPARQLWrapper import JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import EndPointInternalError, SPARQLWrapperException
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from jawab.answering.facts.kb.triples import EndpointUnavailableError, RdfTriple
from jawab.core.errors import JawabError
from jawab.core.progress import logger
from jawab.core.settings import get_environment_variable
from jawab.ingestion.wiki.fetch import parse_retry_after

LOOKUP_TIMEOUT_SECONDS = 3
"""The socket timeout of a query that is sent while answering a message."""
SCAN_TIMEOUT_SECONDS = 300
MAX_SCAN_ATTEMPTS = 4
MAX_BACKOFF_SECONDS = 60
SCAN_PAGE_SIZE = 10_000

_ENDPOINT_ERRORS = (OSError, HTTPException, SPARQLWrapperException, ValueError)
_VALID_IRI = re.compile(r'[^\0- <>"{}|^`\\]+')


class RemoteTripleStore:
    """Every failure of the endpoint is raised as `EndpointUnavailableError`."""

    def __init__(self, endpoint: str) -> None:
        self.endpoint = endpoint
        self._failure_count = 0
        self._backoff_deadline = 0.0

    def get_predicate_iris(self, subject: str) -> set[str]:
        return {str(predicate) for (predicate,) in self._match_pattern(["p"], s=[subject])}

    def find_triples(self, subjects: Sequence[Node], predicates: Sequence[str]) -> list[RdfTriple]:
        iris = [subject for subject in subjects if isinstance(subject, URIRef)]  # a query cannot name a blank node
        return [(s, str(p), o) for s, p, o in self._match_pattern(["s", "p", "o"], s=iris, p=predicates)]

    def scan_rows(self, variables: Sequence[str], query: str) -> Iterator[list[str]]:
        """Paginate `query` until a page is empty. A short page may have been silently truncated by the server."""
        ordered_query = f"SELECT * {{ {query} }} ORDER BY {_format_variables(variables)}"
        offset = 0
        while True:
            body = self.query_with_retries(f"{ordered_query} LIMIT {SCAN_PAGE_SIZE} OFFSET {offset}")
            try:
                rows = _parse_rows(body, variables)
            except ValueError as error:
                raise self._convert_error(error) from None
            if not rows:
                return
            yield from ([str(term) for term in row] for row in rows)
            offset += len(rows)

    def query_with_retries(self, query: str) -> bytes:
        """Send `query` with `SCAN_TIMEOUT_SECONDS` and up to `MAX_SCAN_ATTEMPTS` attempts, for training and the CLI."""
        retrying = Retrying(
            retry=retry_if_exception(_is_transient),
            wait=_compute_retry_delay,
            stop=stop_after_attempt(MAX_SCAN_ATTEMPTS),
            reraise=True,
        )
        try:
            return retrying(self._send_query, query, SCAN_TIMEOUT_SECONDS)
        except _ENDPOINT_ERRORS as error:
            raise self._convert_error(error) from None

    def _match_pattern(self, variables: Sequence[str], **bindings: Sequence[str]) -> list[list[Node]]:
        """Select `variables` from `?s ?p ?o` under `bindings`, in one attempt.

        After a failure, no query is sent for the exponential backoff or the `Retry-After` delay, whichever is longer.
        """
        iri_lists = {
            name: " ".join(f"<{iri}>" for iri in iris if _VALID_IRI.fullmatch(iri)) for name, iris in bindings.items()
        }
        if not all(iri_lists.values()):
            return []
        if (remaining_seconds := self._backoff_deadline - time.monotonic()) > 0:
            raise EndpointUnavailableError(
                f"Query to sparql_endpoint={self.endpoint} skipped: backing off for {remaining_seconds:.1f} s "
                f"after {self._failure_count} consecutive failures."
            )
        values = " ".join(f"VALUES ?{name} {{ {iris} }}" for name, iris in iri_lists.items())
        query = f"SELECT DISTINCT {_format_variables(variables)} {{ {values} ?s ?p ?o }}"
        try:
            rows = _parse_rows(self._send_query(query, LOOKUP_TIMEOUT_SECONDS), variables)
        except _ENDPOINT_ERRORS as error:
            self._failure_count += 1
            self._backoff_deadline = time.monotonic() + _compute_backoff_seconds(error, self._failure_count)
            endpoint_error = self._convert_error(error)
            logger.error("%s", endpoint_error)
            raise endpoint_error from None
        self._failure_count = 0
        return rows

    def _send_query(self, query: str, timeout_seconds: int) -> bytes:
        user_agent = f"Jawab/{version('jawab')} ({get_environment_variable('CONTACT') or 'no contact given'})"
        client = SPARQLWrapper(self.endpoint, returnFormat=JSON, agent=user_agent)  # stateful, so one per call
        client.setMethod(POST)
        client.setOnlyConneg(True)
        client.setTimeout(timeout_seconds)
        client.setQuery(query)
        if client.isSparqlUpdateRequest():
            raise JawabError(f"SPARQL updates are not supported: Jawab only reads from {self.endpoint}.")
        if user := get_environment_variable("SPARQL_USER"):
            client.setCredentials(user, get_environment_variable("SPARQL_PASSWORD") or "")
        with client.query().response as response:
            body = response.read()
        if client.queryType in ("SELECT", "ASK"):
            json.loads(body)  # a query that times out on the server may return truncated JSON with status 200
        return body

    def _convert_error(self, error: Exception) -> EndpointUnavailableError:
        if isinstance(error, json.JSONDecodeError):
            cause = "the response is truncated or is not JSON"
        else:
            cause = " ".join(str(error).split())[:300].rstrip(".") or type(error).__name__
        return EndpointUnavailableError(f"The SPARQL endpoint {self.endpoint} failed: {cause}.")


def _format_variables(variables: Sequence[str]) -> str:
    return " ".join(f"?{name}" for name in variables)


def _parse_rows(body: bytes, variables: Sequence[str]) -> list[list[Node]]:
    """Raise ValueError unless `body` is a SPARQL JSON result that binds `variables` in every row."""
    try:
        rows = Result.parse(io.BytesIO(body), format="json").bindings
        return [[row[Variable(name)] for name in variables] for row in rows]
    except (ResultException, KeyError, TypeError, AttributeError, NotImplementedError) as error:
        raise ValueError(f"the response is not a SPARQL JSON result for {_format_variables(variables)}") from error


def _is_transient(error: BaseException) -> bool:
    if isinstance(error, HTTPError):
        return error.code == 429 or error.code >= 500
    return isinstance(error, OSError | HTTPException | EndPointInternalError | ValueError)


def _compute_retry_delay(state: RetryCallState) -> float:
    return _compute_backoff_seconds(state.outcome.exception() if state.outcome else None, state.attempt_number)


def _compute_backoff_seconds(error: BaseException | None, failure_count: int) -> float:
    header = error.headers.get("Retry-After") if isinstance(error, HTTPError) else None
    return max(min(2 ** (failure_count - 1), MAX_BACKOFF_SECONDS), parse_retry_after(header))
