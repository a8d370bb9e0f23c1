"""The client's network address, as the key of a rate limit."""

import re
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from sanic import Request

from jawab.core.progress import console

IPV6_CLIENT_PREFIX_LENGTH = 64
"""One subscriber has all addresses of such a network."""


def get_client_address(request: Request, trusted_proxies: Sequence[str]) -> str:
    """Return the last address, of those in X-Forwarded-For and the peer's, that is not in `trusted_proxies`.

    Each proxy appends its own peer to the header, so the addresses before that one may be forged.
    """
    networks = list(map(ip_network, trusted_proxies))
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
    address = peer = _parse_address(request.ip)
    for text in filter(None, map(str.strip, reversed(forwarded))):
        if not any(address in network for network in networks):
            if address == peer and peer.is_private:
                _log_untrusted_proxy_once(str(peer))
            break
        try:
            address = _parse_address(text)
        except ValueError:
            break
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), IPV6_CLIENT_PREFIX_LENGTH), strict=False))
    return str(address)


def _parse_address(text: str) -> IPv4Address | IPv6Address:
    """`text` may have a port, which some proxies append."""
    address = ip_address(re.sub(r"^(?:\[(.+)\]|([\d.]+))(?::\d+)?$", r"\1\2", text))
    return getattr(address, "ipv4_mapped", None) or address


@lru_cache(maxsize=16)
def _log_untrusted_proxy_once(address: str) -> None:
    console.print(f"{address} sent X-Forwarded-For. If it is your proxy, add it to trusted_proxies.")
