"""Parse the HTML of a page, as saved by a browser or supplied by Wikimedia's dumps and API."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode

from jawab.core.languages import parse_language_tag
from jawab.ingestion.wiki import marked_text
from jawab.ingestion.wiki.infobox import extract_infobox_rows, scope_secondary_infobox
from jawab.ingestion.wiki.keywords import detect_gender, is_article_title
from jawab.ingestion.wiki.page import FactRow, InvalidPageError, PageKind, WikiPage
from jawab.ingestion.wiki.tables import TableCell, extract_table_rows, parse_span

# A box of links to sister projects also has the infobox class, but is marked .noprint.
_HEADING_AND_TABLE_SELECTOR = (
    "h2, h3, h4, :is(.infobox, .infobox_v2, .infobox_v3, table.wikitable):not(.noprint, .navbox *, .infobox *)"
)
_IGNORED_TAGS = frozenset({"script", "style", "img", "figure", "figcaption", "math", "-comment", "caption"})
_IGNORED_CLASSES = re.compile(
    r"(?<!\S)(?:mw-ref|reference|noprint|sortkey|noexcerpt|nomobile|mw-editsection|flagicon|geo-nondefault|"
    r"geo-multi-punct|navbar|NavHead|thumb|media-caption|infobox-caption|mw-collapsible-toggle|penicon|mwe-math-element)(?!\S)"
)
_COLLAPSIBLE_CLASSES = re.compile("NavContent|collapsible-content")
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_BLOCK_TAGS = frozenset({"br", "hr", "li", "p", "div", "tr", "td", "th", "dd", "dt"})
_CONTROL_CHARACTERS = re.compile("[\0-\x08\x0e-\x1f\x7f]")
_ARTICLE_HREF = re.compile(r"(?:\./|(?:(?:https?:)?//(?P<host>[^/]+))?/wiki/)(?P<title>[^?]+)(?:\?.*redlink.*)?")
_WIKIDATA_PROPERTY = re.compile(r'wikidata\.org/wiki/Q\d+#(P\d+)|data-wikidata-property-id="(P\d+)')


def parse_saved_page(html: bytes) -> WikiPage:
    """Parse a complete HTML document, including its title, URL, language and revision."""
    tree = LexborHTMLParser(html, encoding=True)
    heading = tree.css_first("h1#firstHeading") or tree.css_first("title") or tree.css_first("h1")
    title = (
        re.sub(r" [-–—] (?:ويكيبيديا|Wikip|Википедия).*", "", marked_text.strip_markers(render_node(heading, "")))
        if heading
        else ""
    )
    is_sample = tree.css_first('meta[name="jawab-sample"]') is not None
    canonical_url = (
        "" if is_sample else _get_attribute(tree, 'link[rel="canonical"], link[rel="dc:isVersionOf"]', "href")
    )
    metadata_text = " ".join(
        [_get_attribute(tree, "html", "about"), *(script.text() for script in tree.css("head script"))]
    )
    revision = re.search(r'(?:"wgRevisionId":|/revision/)(\d{1,18})', metadata_text)
    aliases = [json.loads(name) for name in re.findall(r'"wgRedirectedFrom":("(?:[^"\\]|\\.)*")', metadata_text)]
    page = create_page(
        title,
        canonical_url,
        _get_attribute(tree, "html[lang], body[lang]", "lang"),
        int(revision[1]) if revision else 0,
    )
    return add_html_facts(replace(page, kind="sample" if is_sample else page.kind, aliases=aliases), tree)


def normalize_title(title: str) -> str:
    """Normalize `title` as MediaWiki does."""
    return " ".join(_CONTROL_CHARACTERS.sub("", unicodedata.normalize("NFC", title)).replace("_", " ").split())


def create_page(title: str, raw_url: str, language: str, revision: int) -> WikiPage:
    if not normalize_title(title):
        raise InvalidPageError("the page has no title")
    url_match = re.fullmatch(r"(https?:)?(//[\w.-]+(?::\d+)?/[^\s#]*)\S*", raw_url)
    url = f"{url_match[1] or 'https:'}{url_match[2]}" if url_match else None
    kind: PageKind = "wikipedia" if url and urlsplit(url).netloc.endswith(".wikipedia.org") else "page"
    return WikiPage(
        title=normalize_title(title), kind=kind, language=parse_language_tag(language), url=url, revision=revision
    )


def add_html_facts(page: WikiPage, tree: LexborHTMLParser) -> WikiPage:
    content = tree.css_first("#mw-content-text") or tree.body
    if content is None:
        return page
    host = urlsplit(page.url or "").netloc
    section = ""
    rows: list[FactRow] = []
    for node in dict.fromkeys(content.css(_HEADING_AND_TABLE_SELECTOR)):
        if node.tag in ("h2", "h3", "h4"):
            section = section if node.id == "mw-toc-heading" else marked_text.strip_markers(render_node(node, host))
            continue
        is_infobox = "infobox" in (node.attrs.get("class") or "")
        if table := list(_parse_table(node, host, is_infobox=is_infobox)):
            caption = next(
                (
                    marked_text.strip_markers(_render_children(child, host))
                    for child in node.iter()
                    if child.tag == "caption"
                ),
                "",
            )
            if not is_infobox:
                rows += extract_table_rows(table, title=page.title, caption=caption, section=section)
            elif section:
                name = caption or (table[0][0].text if len(table[0]) == 1 else "")
                rows += scope_secondary_infobox(
                    extract_infobox_rows(table), name=name, title=page.title, section=section
                )
            else:
                rows += extract_infobox_rows(table)
    lead_paragraph = content.css_first("p:not(table p):has(b)")
    return replace(page, rows=rows, gender=detect_gender(lead_paragraph.text()) if lead_paragraph else None)


def _get_attribute(tree: LexborHTMLParser, selector: str, name: str) -> str:
    node = tree.css_first(selector)
    return (node.attributes.get(name) if node else None) or ""


def _parse_table(node: LexborNode, host: str, *, is_infobox: bool) -> Iterator[list[TableCell]]:
    """Yield the rows of the table `node`, including those of nested tables if `is_infobox`."""
    for child in node.iter():
        if _is_ignored(child.tag, child.attributes):
            continue
        if child.tag != "tr":
            yield from _parse_table(child, host, is_infobox=is_infobox)
            continue
        row = [cell for cell in child.iter() if cell.tag in ("th", "td")]
        if is_infobox and len(row) == 1 and row[0].css_first("table"):
            yield from _parse_table(row[0], host, is_infobox=is_infobox)
        elif row:
            yield [_parse_cell(cell, host, is_infobox=is_infobox) for cell in row]


def _parse_cell(node: LexborNode, host: str, *, is_infobox: bool) -> TableCell:
    is_header = node.tag == "th"
    if is_infobox:
        property_match = None if is_header else _WIKIDATA_PROPERTY.search(node.html or "")
        return TableCell(
            _render_children(node, host),
            is_header,
            wikidata_property=property_match and (property_match[1] or property_match[2]),
        )
    return TableCell(
        _render_children(node, host),
        is_header,
        parse_span(node.attrs.get("colspan")),
        parse_span(node.attrs.get("rowspan")),
    )


def _is_ignored(tag: str | None, attributes: dict[str, str | None]) -> bool:
    classes, style = attributes.get("class"), attributes.get("style")
    return bool(
        tag in _IGNORED_TAGS
        or (classes and _IGNORED_CLASSES.search(classes))
        or (style and _HIDDEN_STYLE.search(style))
    )


def _render_children(node: LexborNode, host: str) -> str:
    return "".join([render_node(child, host) for child in node.iter(include_text=True)])


def render_node(node: LexborNode, host: str) -> str:
    """Convert `node` to marked text. Absolute article links are recognized only on `host`."""
    tag = node.tag
    if tag == "-text":
        return _CONTROL_CHARACTERS.sub("", node.text_content or "")
    attributes = {} if tag == "-comment" else node.attributes
    # A collapsed list is also hidden, but its items are content.
    if _is_ignored(tag, attributes) and tag != "ul" and not _COLLAPSIBLE_CLASSES.search(attributes.get("class") or ""):
        return ""
    inner = _render_children(node, host)
    if tag == "a":
        target = _get_link_target(attributes, host)
        return marked_text.encode_link(target, inner) if target and inner.strip() else inner
    if tag == "sup":  # otherwise 10<sup>23</sup> would become 1023
        return inner if "[" in inner else marked_text.strip_markers(inner).translate(marked_text.SUPERSCRIPT_TABLE)
    return f"{marked_text.LINE_BREAK}{inner}{marked_text.LINE_BREAK}" if tag in _BLOCK_TAGS else inner


def _get_link_target(attributes: dict[str, str | None], host: str) -> str | None:
    """Return an article title, an external URL, or None for any other link."""
    href = attributes.get("href") or ""
    if "external" in (attributes.get("class") or "") and href.startswith(("http://", "https://")):
        return _CONTROL_CHARACTERS.sub("", href)
    article = _ARTICLE_HREF.fullmatch(href)
    if article and article["host"] in (None, host):
        title = _CONTROL_CHARACTERS.sub("", unquote(article["title"])).replace("_", " ")
        return title if is_article_title(title) else None
    return None
