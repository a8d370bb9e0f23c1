"""Extract the prose of a page for the document answerer."""

import json
import re
from collections.abc import Iterator

import mwparserfromhell
from selectolax.lexbor import LexborHTMLParser

from jawab.ingestion.wiki import marked_text, rendered, templates, wikitext
from jawab.ingestion.wiki.dumps import RawPage
from jawab.nlp.sentences import split_sentences

_NON_PROSE_SELECTOR = (
    "table, figure, nav, .navbox, .infobox, .references, .reflist, .refbegin, .hatnote, .toc, .gallery, .thumb"
)
_UNRENDERED_PARENTHETICAL = re.compile(rf"\s*\([^()]*{marked_text.UNRENDERED}[^()]*\)")


def extract_prose(raw_page: RawPage) -> list[tuple[str, int]]:
    """Return (text, level) for each paragraph, at level 0, and for each heading whose section has a paragraph."""
    if raw_page.format == "wikitext":
        blocks = list(_extract_wikitext_blocks(json.loads(raw_page.content)[4]))
    elif raw_page.format == "record":
        blocks = list(_extract_html_blocks(LexborHTMLParser(json.loads(raw_page.content)["article_body"]["html"])))
    else:
        blocks = list(_extract_html_blocks(LexborHTMLParser(raw_page.content, encoding=True)))
    retained_blocks: list[tuple[str, int]] = []
    for text, level in reversed(blocks):
        if text and (not level or (retained_blocks and not 0 < retained_blocks[-1][1] <= level)):
            retained_blocks.append((text, level))
    return retained_blocks[::-1]


def _extract_html_blocks(tree: LexborHTMLParser) -> Iterator[tuple[str, int]]:
    content = tree.css_first("#mw-content-text") or tree.body
    selector = f":is(h2, h3, h4, p, li, dd):not(.notice, :is({_NON_PROSE_SELECTOR}, .noprint, li, dd) *)"
    for node in dict.fromkeys(content.css(selector) if content else ()):
        marked = rendered.render_node(node, "")
        if node.tag in ("h2", "h3", "h4"):
            yield marked_text.strip_markers(marked), int(node.tag[1])
        elif node.tag == "p" or not (node.css_first("cite") or _is_link_item(marked)):
            yield marked_text.strip_markers(marked), 0


def _extract_wikitext_blocks(text: str) -> Iterator[tuple[str, int]]:
    """Omit sentences with a template that only MediaWiki can expand, since an incomplete sentence could mislead."""
    lead, *sections = wikitext.split_sections(text)
    for heading, body in zip(["", *sections[::2]], [lead, *sections[1::2]], strict=True):
        yield marked_text.strip_markers(templates.render_wikicode(mwparserfromhell.parse(heading))), 2
        code = mwparserfromhell.parse(body, skip_style_tags=True)
        for line in templates.render_wikicode(code).split("\n"):
            if not (line.startswith(marked_text.LINE_BREAK) and _is_link_item(line)):
                line_sentences = split_sentences(marked_text.strip_markers(_UNRENDERED_PARENTHETICAL.sub("", line)))
                yield (
                    "".join(sentence for sentence in line_sentences if marked_text.UNRENDERED not in sentence).strip(),
                    0,
                )


def _is_link_item(item: str) -> bool:
    """Return whether `item` has an external link or is mostly link text, as under "See also" and "External links"."""
    return "://" in item or 2 * len(marked_text.strip_markers(marked_text.LINK_PATTERN.sub("", item))) < len(
        marked_text.strip_markers(item)
    )
