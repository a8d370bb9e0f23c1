"""Grouping a document's sections into articles."""

from jawab.ingestion.documents.articles import MAX_ARTICLE_PASSAGE_COUNT, split_into_articles
from jawab.ingestion.documents.formats import read_document


def list_articles(tmp_path, markdown):
    (path := tmp_path / "a.md").write_text(markdown)
    articles = split_into_articles(read_document(path, path.name), "file name")
    return [(article.phrasings, [passage.text for passage in article.passages]) for article in articles]


def test_question_heading_is_an_article_with_its_subsections(tmp_path):
    markdown = "# Billing\nIntro.\n## Can I pay later?\nYes.\n### Fees\nNone.\n## Invoices\nMonthly."
    assert list_articles(tmp_path, markdown) == [
        (["Billing", "Billing: Invoices"], ["Intro.", "Monthly."]),
        (["Can I pay later?", "Can I pay later?: Fees"], ["Yes.", "None."]),
    ]


def test_repeated_question_headings_stay_separate(tmp_path):
    markdown = "# Plans\n## Mini\n### How much is it?\nTen.\n## Max\n### How much is it?\nTwenty."
    assert [passages for _, passages in list_articles(tmp_path, markdown)] == [["Ten."], ["Twenty."]]


def test_description_is_a_phrasing_and_the_file_name_is_the_default_title(tmp_path):
    assert list_articles(tmp_path, "---\ndescription: Ways to pay.\n---\nBy card.") == [
        (["file name", "Ways to pay."], ["By card."])
    ]


def test_each_section_of_a_long_manual_is_an_article(tmp_path):
    numbers = range(MAX_ARTICLE_PASSAGE_COUNT + 1)
    markdown = "# Manual\n" + "".join(f"## Part {number}\nText {number}.\n" for number in numbers)
    assert list_articles(tmp_path, markdown) == [
        ([f"Manual: Part {number}"], [f"Text {number}."]) for number in numbers
    ]
