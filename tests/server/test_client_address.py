from types import SimpleNamespace

import pytest
from sanic.compat import Header

from jawab.server.client_address import get_client_address


@pytest.mark.parametrize(
    ("peer", "headers", "expected"),
    [
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.1, 203.0.113.7, 10.0.0.2"], "203.0.113.7"),
        ("10.0.0.1", ["198.51.100.1", "203.0.113.7:4711"], "203.0.113.7"),
        ("::ffff:10.0.0.1", ["[2001:db8:0:1::5]:443"], "2001:db8:0:1::/64"),
        ("10.0.0.1", ["2001:db8:0:1::6"], "2001:db8:0:1::/64"),
        ("10.0.0.1", ["203.0.113.7, unknown"], "10.0.0.1"),
        ("192.0.2.9", ["203.0.113.7"], "192.0.2.9"),
    ],
)
def test_the_client_is_the_last_untrusted_address(peer, headers, expected):
    request = SimpleNamespace(ip=peer, headers=Header([("X-Forwarded-For", value) for value in headers]))
    assert get_client_address(request, ["10.0.0.0/8"]) == expected
