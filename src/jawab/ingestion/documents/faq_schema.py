"""Reading the questions and answers that a page declares as a schema.org FAQPage."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from jawab.ingestion.blocks import Block, Document
from jawab.ingestion.headings import QUESTION_HEADING_LEVEL, TOP_SECTION_LEVEL, has_marking
from jawab.ingestion.html_headings import is_question_name
from jawab.ingestion.html_text import parse_html


def merge_declared_questions(document: Document, tree: LexborHTMLParser, base_url: str | None) -> Document:
    """Mark the declared questions that `document` shows as headings, and append those that the page lacks.

    A question that the page contains but hides is not appended.
    """
    if not (pairs := [*_iterate_json_ld_pairs(tree), *_iterate_microdata_pairs(tree)]):
        return document
    pairs = [
        (question, answer) for question, answer in pairs if _normalize_text(question) and not has_marking(question)
    ]
    questions = {_normalize_text(question) for question, _ in pairs}
    heading_texts = {_normalize_text(block.text) for block in document.blocks if block.level}
    unmarked_questions = questions - heading_texts
    blocks = [
        block._replace(text=block.text.removeprefix("- "), level=QUESTION_HEADING_LEVEL)
        if _normalize_text(block.text) in unmarked_questions
        else block
        for block in document.blocks
    ]
    known_questions = {_normalize_text(block.text) for block in blocks}
    page_text = _read_page_text(tree)
    hidden_word_count = document.hidden_word_count
    for question, answer_markup in pairs:
        if (
            _normalize_text(question) in known_questions
            or _normalize_text(question, keep_question_marks=True) in page_text
        ):
            continue
        answer = parse_html(answer_markup, base_url=base_url)
        hidden_word_count += answer.hidden_word_count
        if answer.blocks:
            known_questions.add(_normalize_text(question))
            blocks += [Block(question, TOP_SECTION_LEVEL), *(Block(block.text) for block in answer.blocks)]
    return document._replace(blocks=blocks, hidden_word_count=hidden_word_count)


def _iterate_json_ld_pairs(tree: LexborHTMLParser) -> Iterator[tuple[str, str]]:
    """Yield the text of each question, and the HTML of its answer. Invalid JSON is skipped."""
    for script in tree.css('script[type="application/ld+json" i]'):
        try:
            roots = _list_objects(json.loads(script.text(), strict=False))
        except ValueError, RecursionError:
            continue
        items = [item for root in roots for item in (root, *_list_objects(root.get("@graph")))]
        items += [entity for item in items for entity in _list_objects(item.get("mainEntity"))]
        items_by_id = {str(item["@id"]): item for item in items if "@id" in item and len(item) > 1}
        for page in (item for item in items if "FAQPage" in str(item.get("@type"))):
            for reference in _list_objects(page.get("mainEntity")):
                question = items_by_id.get(str(reference.get("@id")), {}) | reference
                name = question.get("name")
                answer = next(iter(_list_objects(question.get("acceptedAnswer"))), {}).get("text")
                if isinstance(name, str) and isinstance(answer, str):
                    yield " ".join(html.unescape(name).split()), answer


def _iterate_microdata_pairs(tree: LexborHTMLParser) -> Iterator[tuple[str, str]]:
    """Yield the questions that are declared in <meta> elements. The others are part of the page's text."""
    for item in tree.css('[itemtype$="schema.org/Question"]'):
        if name := next(filter(is_question_name, item.css("meta[itemprop]")), None):
            answer = item.css_first("[itemprop~=acceptedAnswer] meta[itemprop~=text]")
            yield name.attributes.get("content") or "", (answer.attributes.get("content") or "") if answer else ""


def _list_objects(value: object) -> list[dict[str, Any]]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def _read_page_text(tree: LexborHTMLParser) -> str:
    """Return the normalized text of the body, including its hidden elements."""
    page = tree.clone()
    page.strip_tags(["script", "style", "nav"])
    return _normalize_text(page.body.text(), keep_question_marks=True) if page.body else ""


def _normalize_text(text: str, *, keep_question_marks: bool = False) -> str:
    return re.sub(r"[^\w?؟]" if keep_question_marks else r"\W", "", text).casefold()
