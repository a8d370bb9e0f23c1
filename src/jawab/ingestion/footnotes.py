"""Inlining each footnote into the sentence that references it, so that a reply includes its conditions."""

import re
from collections import defaultdict

from jawab.ingestion.blocks import Block
from jawab.nlp.sentences import split_sentences

_TEXT_FOOTNOTE = re.compile(r"(\^\d{1,2}(?!\d)|\*{1,3}(?!\*)|[†‡]|[¹²³⁴-⁹])[.)]?\s*(?=[^\W\d])(.+)", re.DOTALL)
_REFERENCE = re.compile(
    r"(?<=[^\s*])(?<!\b[mм])(?<!\b[ckкс][mм])(?<!\bft)(\^\d{1,2}|\*{1,3}|[†‡]|[¹²³⁴-⁹])(?=[.,;:!?)]*(?:\s|$))"
)
_SUPERSCRIPT_CENTS = re.compile(r"((?:[$€£₽]|\bR\$) ?\d+(?:[.,]\d{3})*)\^(\d\d)\b|\b(\d+)\^(\d\d)(?= ?(?:[$€£₽]|руб))")


def append_note(text: str, note: str) -> str:
    """Return `text` with `note` in parentheses, as part of its last sentence."""
    note = "; ".join(" ".join(sentence.split()).removesuffix(".") for sentence in split_sentences(note))
    if not note:
        return text
    body = text.rstrip().rstrip(".!?؟")
    return f"{body} ({note}){text.rstrip()[len(body) :]}"


def inline_text_footnotes(blocks: list[Block]) -> list[Block]:
    """Move footnotes written as text, such as "* Only for members.", to their references.

    A footnote with no reference is left unchanged.
    """
    blocks = list(blocks)
    references: dict[str, list[int]] = defaultdict(list)
    for index, block in enumerate(blocks):
        note = _TEXT_FOOTNOTE.fullmatch(block.text)
        referencing_indexes = references.pop(note[1], []) if note else []
        if note and referencing_indexes:
            for target_index in referencing_indexes:
                blocks[target_index] = blocks[target_index]._replace(
                    text=_replace_reference(blocks[target_index].text, note[1], note[2])
                )
            blocks[index] = block._replace(text="")
        else:
            for marker in set(_REFERENCE.findall(block.text)):
                references[marker].append(index)
    return [block._replace(text=join_superscript_cents(block.text)) for block in blocks if block.text.strip()]


def join_superscript_cents(text: str) -> str:
    """Rewrite superscript cents, $19^99, as $19.99. Reais and trailing currencies get a decimal comma."""

    def join_price(price: re.Match[str]) -> str:
        if price[3]:
            return f"{price[3]},{price[4]}"
        return f"{price[1]}{',' if price[1].startswith('R$') or '.' in price[1] else '.'}{price[2]}"

    return _SUPERSCRIPT_CENTS.sub(join_price, text) if "^" in text else text


def _replace_reference(text: str, marker: str, note: str) -> str:
    for reference in reversed([match for match in _REFERENCE.finditer(text) if match[1] == marker]):
        text = append_note(text[: reference.start()], note) + text[reference.end() :]
    return text
