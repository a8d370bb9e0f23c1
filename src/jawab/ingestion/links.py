"""Validating the address of an article, and resolving its links to addresses that a customer can open."""

import re
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

UNKNOWN_URL_PART = "…"
"""Replaces a template expression in a URL, since only the site generator knows its value."""

_SOURCE_LINK = re.compile(r"@|[^?#]*\.(?:md|mdx|markdown)/?(?:[?#]|$)", re.IGNORECASE)
"""A link to a source file, which the site generator rewrites."""


def parse_public_url(value: object) -> str | None:
    """Return `value` without surrounding whitespace if it is an absolute http(s) URL, and otherwise None."""
    if not isinstance(value, str) or re.search(rf"[\s{{}}<>{UNKNOWN_URL_PART}]", url := value.strip()):
        return None
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return url if parts.scheme in ("http", "https") and parts.hostname and not parts.username else None


def resolve_link(href: str, base_url: str | None) -> str | None:
    """Return the absolute form of `href`, or None if it is unknown or is a fragment of the page at `base_url`."""
    href = href.strip()
    if not href or href.startswith("#") or UNKNOWN_URL_PART in unquote(href):
        return None
    try:
        if not urlsplit(href).scheme:
            if not base_url or _SOURCE_LINK.match(href):
                return None
            href = urljoin(base_url, href)
        page_url, fragment = urldefrag(href)
    except ValueError:
        return None
    return None if fragment and page_url == base_url else href
