"""Reading HTML, Markdown and MDX files."""

import re
from pathlib import Path

from jawab.core.errors import JawabError
from jawab.ingestion.blocks import Block, Document
from jawab.ingestion.decoding import read_text
from jawab.ingestion.documents.faq_schema import merge_declared_questions
from jawab.ingestion.documents.front_matter import split_front_matter
from jawab.ingestion.documents.html_metadata import (
    find_base_url,
    find_description,
    find_marking,
    find_page_url,
    find_title,
)
from jawab.ingestion.documents.markdown import render_markdown
from jawab.ingestion.documents.templates import Dialect, remove_template_syntax
from jawab.ingestion.headings import QUESTION_HEADING_LEVEL
from jawab.ingestion.html_text import extract_content, parse_tree
from jawab.ingestion.links import parse_public_url
from jawab.ingestion.restrictions import find_restricted_field
from jawab.ingestion.sidecar import SidecarConfig
from jawab.ingestion.tables.grid import describe_skip

_URL_KEYS = ("canonical_url", "url", "permalink")


def read_markdown(path: Path, name: str) -> Document:
    return _read_page(path, name, "markdown")


def read_mdx(path: Path, name: str) -> Document:
    return _read_page(path, name, "mdx")


def read_html(path: Path, name: str) -> Document:
    return _read_page(path, name, "html")


def _read_page(path: Path, name: str, dialect: Dialect) -> Document:
    (fields, properties), source = split_front_matter(re.sub(r"\r\n?", "\n", read_text(path, name)))
    declared_urls = (parse_public_url(properties.get(key)) for key in _URL_KEYS)
    url = SidecarConfig.load(path, name).url or next(filter(None, declared_urls), None)
    markup, hidden_word_count = (remove_template_syntax if dialect == "html" else render_markdown)(source, dialect)
    try:
        document = _parse_page(markup, url)
    except JawabError as error:
        raise JawabError(describe_skip(name, error.args[0])) from None
    title, description, summary = (
        " ".join(remove_template_syntax(properties.get(key, ""), "html").text.split())
        for key in ("title", "description", "summary")
    )
    return document._replace(
        title=title or document.title,
        blocks=_insert_title(document.blocks, title) if title else document.blocks,
        marking=find_restricted_field(fields) or document.marking,
        hidden_word_count=document.hidden_word_count + hidden_word_count,
        description=description or summary or document.description,
    )


def _parse_page(markup: str, url: str | None) -> Document:
    tree = parse_tree(markup)
    url = url or find_page_url(tree)
    base_url = find_base_url(tree, url)
    document = merge_declared_questions(extract_content(tree, base_url=base_url), tree, base_url)
    return document._replace(
        title=find_title(tree, document.blocks), marking=find_marking(tree), url=url, description=find_description(tree)
    )


def _insert_title(blocks: list[Block], title: str) -> list[Block]:
    """Return `blocks` under `title`, which becomes their only level 1 heading."""
    if blocks and blocks[0].text == title:
        blocks = blocks[1:]
    if any(block.level == 1 for block in blocks):
        blocks = [
            block._replace(level=block.level + 1) if 0 < block.level < QUESTION_HEADING_LEVEL else block
            for block in blocks
        ]
    return [Block(title, 1), *blocks]
