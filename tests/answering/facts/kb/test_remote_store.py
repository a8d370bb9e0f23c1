"""Error handling of the triple store at a SPARQL endpoint."""

import pytest
from aiohttp import web

from jawab.answering.facts.kb.remote import RemoteTripleStore
from jawab.answering.facts.kb.triples import EndpointUnavailableError
from support.fake_servers import FakeServer


class FakeEndpoint(FakeServer):
    """Returns `body` with status 200 for every query."""

    def __init__(self, body):
        super().__init__()
        self.body = body
        self.request_count = 0

    def get_routes(self):
        return [web.post("/sparql", self._handle_request)]

    async def _handle_request(self, request):
        self.request_count += 1
        return web.Response(text=self.body)


@pytest.mark.parametrize("body", ["{}", "[]", '{"head": {"vars": ["p"]}, "results": {"bindings": [{}]}}'])
def test_json_that_is_not_a_result_is_an_endpoint_failure(body):
    with FakeEndpoint(body) as endpoint:
        store = RemoteTripleStore(f"{endpoint.url}/sparql")
        with pytest.raises(EndpointUnavailableError, match="not a SPARQL JSON result"):
            store.get_predicate_iris("urn:subject")
        with pytest.raises(EndpointUnavailableError, match="backing off"):
            store.get_predicate_iris("urn:subject")
        assert endpoint.request_count == 1
        with pytest.raises(EndpointUnavailableError, match="not a SPARQL JSON result"):
            list(store.scan_rows(["p"], "SELECT ?p { ?s ?p ?o }"))
