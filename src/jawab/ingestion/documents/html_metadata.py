"""Reading the address, title and description that an HTML page declares."""

import re

from selectolax.lexbor import LexborHTMLParser

from jawab.ingestion.blocks import Block
from jawab.ingestion.links import parse_public_url, resolve_link
from jawab.ingestion.restrictions import find_marking_label, find_restricted_field

_TITLE_SEPARATOR = r"\s+(?:[-–—|·•»/]|::)\s+"


def find_page_url(tree: LexborHTMLParser) -> str | None:
    """Return the canonical URL or the Open Graph URL. A relative one counts only if there is a <base>."""
    hrefs = [link.attributes.get("href") or "" for link in tree.css("link[rel~=canonical i]")]
    base_url = find_base_url(tree, None)
    urls = (parse_public_url(resolve_link(href, base_url)) for href in (*hrefs, _get_meta_content(tree, "og:url")))
    return next(filter(None, urls), None)


def find_base_url(tree: LexborHTMLParser, page_url: str | None) -> str | None:
    """Return the URL against which the relative links of `tree` are resolved."""
    base = tree.css_first("base[href]")
    return (resolve_link(base.attributes["href"] or "", page_url) if base else None) or page_url


def find_description(tree: LexborHTMLParser) -> str | None:
    return _get_meta_content(tree, "description") or _get_meta_content(tree, "og:description") or None


def find_marking(tree: LexborHTMLParser) -> str | None:
    """Return the <meta> field, or the label in the declared title, that marks the page as restricted."""
    fields = ((meta.attributes["name"] or "", meta.attributes.get("content") or "") for meta in tree.css("meta[name]"))
    marking = find_restricted_field((name, value) for name, value in fields if not re.search("[:-]", name))
    return marking or next(filter(None, map(find_marking_label, _list_declared_titles(tree))), None)


def find_title(tree: LexborHTMLParser, blocks: list[Block]) -> str | None:
    """Return the title of the article whose visible content is `blocks`, without the name of its site."""
    site_name = _get_meta_content(tree, "og:site_name")
    social_title, window_title = (_remove_site_name(title, site_name) for title in _list_declared_titles(tree))
    headings = [block for block in blocks if block.level and block.text != site_name]
    top_headings = [block.text for block in headings if block.level == 1]
    # The <h1> of an article can be outside <main>.
    page_headings = [" ".join(node.text().split()) for node in tree.css("h1")[:3]]
    for title in (social_title, window_title):
        prefixes = {title, *(title[: match.start()] for match in re.finditer(_TITLE_SEPARATOR, title))}
        if heading := next((text for text in (*top_headings, *page_headings) if text and text in prefixes), None):
            return heading
    if social_title:
        return social_title.rpartition(" | ")[0] or social_title
    if len(top_headings) == 1 and (headings[0].level == 1 or top_headings[0] in window_title):
        return top_headings[0]
    return window_title or None


def _list_declared_titles(tree: LexborHTMLParser) -> list[str]:
    """Return the Open Graph title and the <title>. A missing one is an empty string."""
    title = tree.css_first("title:not(svg title)")
    return [_get_meta_content(tree, "og:title"), " ".join(title.text().split()) if title else ""]


def _remove_site_name(title: str, site_name: str) -> str:
    if not site_name:
        return title
    name = re.escape(site_name)
    return re.sub(rf"^{name}(?:{_TITLE_SEPARATOR}|$)|{_TITLE_SEPARATOR}{name}$", "", title)


def _get_meta_content(tree: LexborHTMLParser, name: str) -> str:
    meta = tree.css_first(f'meta[name="{name}" i], meta[property="{name}" i]')
    return " ".join((meta.attributes.get("content") or "").split()) if meta else ""
