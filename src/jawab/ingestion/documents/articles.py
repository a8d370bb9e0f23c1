"""Grouping a document's sections into articles, the units that a message is matched with."""

from typing import NamedTuple

from jawab.ingestion.blocks import Block, Document
from jawab.ingestion.documents.passages import Passage, split_into_sections
from jawab.ingestion.headings import is_question_heading

MAX_ARTICLE_PASSAGE_COUNT = 30
"""A longer document is a manual of many subjects, so each of its sections is an article."""
MAX_HEADING_PHRASING_COUNT = 12


class Article(NamedTuple):
    title: str
    phrasings: list[str]
    """The texts that match as an entry's questions do: the title, any description, and the subheadings."""
    passages: list[Passage]


def split_into_articles(document: Document, default_title: str, *, is_wiki_page: bool = False) -> list[Article]:
    """Return an article for each question heading with its subsections, and one for the rest of `document`.

    A wiki page is one article of any length, and only its title is a phrasing.
    """
    sections = split_into_sections(document)
    title = (sections and sections[0].passages[0].title) or default_title
    if is_wiki_page:
        return [Article(title, [title], [passage for section in sections for passage in section.passages])]

    questions = [next(filter(_is_question, reversed(section.headings)), None) for section in sections]
    prose_passage_count = sum(
        len(section.passages) for section, question in zip(sections, questions, strict=True) if not question
    )
    articles: dict[int, Article] = {}  # by the identity of the heading, since headings may repeat
    for (headings, passages), question in zip(sections, questions, strict=True):
        owner: Block | None
        if question:
            owner, article_title = question, question.text
        elif headings and prose_passage_count > MAX_ARTICLE_PASSAGE_COUNT:
            owner, article_title = headings[-1], f"{title}: {passages[0].heading}"
        else:
            owner, article_title = None, title
        phrasings = [article_title, *([document.description] if document.description and not owner else [])]
        article = articles.setdefault(id(owner), Article(article_title, phrasings, []))
        if headings and headings[-1] is not owner and len(article.phrasings) <= MAX_HEADING_PHRASING_COUNT:
            article.phrasings.append(f"{article_title}: {headings[-1].text}")
        article.passages.extend(passages)
    return list(articles.values())


def _is_question(heading: Block) -> bool:
    return is_question_heading(heading.text)
