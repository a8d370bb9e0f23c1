"""Extract the author's own text from an e-mail, without markup, signature or quoted messages."""

import re
from collections.abc import Iterable

from selectolax.lexbor import LexborHTMLParser

from jawab.ingestion.blocks import LIST_ITEM_PATTERN
from jawab.ingestion.html_text import convert_html_cell
from jawab.ingestion.restrictions import remove_labeled_notes
from jawab.nlp.greetings import CLOSING_PHRASES
from jawab.nlp.normalization import fold_text

MAX_SIGNATURE_LINES = 12
MAX_SIGNATURE_WORDS = 6
MIN_SENTENCE_WORDS = 4
MIN_BODY_WORDS = 3
"""A closing such as "Thanks!" after fewer words is part of the greeting and starts no signature."""

_ATTRIBUTION = re.compile(r"\d{4}.*(wrote|escreveu|написал\S*|пишет|كتب.*|>):\s*$")
_FORWARD_RULE = re.compile(
    r"-{3,}.*(original|forward|encaminhad|исходн|пересыл|переслан|الأصلية|المعاد).*-{3,}\s*$", re.I
)
_MAIL_QUOTES = "blockquote[type=cite], .gmail_quote, .yahoo_quoted, .gmail_signature, .moz-cite-prefix"


def extract_own_text(text: str, earlier_texts: Iterable[str]) -> str:
    """Return `text` without its signature and its quotations of `earlier_texts`.

    Horizontal rules and other `>` lines are kept.
    """
    if re.search("<blockquote|_quote|gmail_signature", text):
        tree = LexborHTMLParser(text)
        for node in tree.css(_MAIL_QUOTES):
            node.decompose(recursive=False)
        text = tree.html or ""
    lines = remove_labeled_notes(convert_html_cell(text)).split("\n")
    for index, line in enumerate(lines[1:], 1):
        if _ATTRIBUTION.search(line[-300:]) or _FORWARD_RULE.match(line[:300]) or _starts_signature(lines, index):
            lines = lines[:index]
            break
    if any(line.startswith(">") for line in lines):
        earlier_text = fold_text(" ".join(earlier_texts))
        lines = [line for line in lines if not (line.startswith(">") and _is_quotation(fold_text(line), earlier_text))]
    return "\n".join(lines).strip()


def _is_quotation(folded_line: str, earlier_text: str) -> bool:
    """A line that starts with a digit, such as "> 25 Mbps", is a comparison even if it occurs in `earlier_text`."""
    return folded_line in earlier_text and not folded_line[:1].isdigit()


def _starts_signature(lines: list[str], index: int) -> bool:
    """Return whether line `index` is a sign-off or "--" after which no sentence follows."""
    if lines[index].rstrip() != "--" and (len(lines[index]) > 40 or fold_text(lines[index]) not in CLOSING_PHRASES):
        return False
    following = [line.strip() for line in lines[index + 1 :] if line.strip() and not line.startswith(">")]
    following = following[
        : next((offset for offset, line in enumerate(following) if _ATTRIBUTION.search(line[-300:])), None)
    ]
    body = " ".join(lines[:index]).strip()
    if len(body.split()) < MIN_BODY_WORDS or body.endswith(":") or len(following) > MAX_SIGNATURE_LINES:
        return False
    return not any(_is_content(line) for line in following[:3])


def _is_content(line: str) -> bool:
    """Return whether `line` is a sentence or a list item, as opposed to a name, job title or contact detail."""
    word_count = len(line.split())
    is_sentence = word_count > MAX_SIGNATURE_WORDS or (
        word_count >= MIN_SENTENCE_WORDS and line.endswith((".", "!", ":"))
    )
    return is_sentence or bool(LIST_ITEM_PATTERN.match(line))
