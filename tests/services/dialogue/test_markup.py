"""Parsing the Markdown subset of answers, and splitting long messages."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab.services.dialogue.markup import Span, mark_numbers_left_to_right, parse_markdown, split_spans

MARKDOWN_TEXTS = st.lists(
    st.sampled_from([*"*_`[]()#-\\<>& \n.aя😀", "**", "```", "http://a.b/", "](javascript:", "](tel:"])
).map("".join)


def join_texts(spans):
    return "".join(span.text for span in spans)


def test_headings_emphasis_code_links_and_lists_are_parsed():
    assert parse_markdown("## Pay\n- **now** or *later*, by `PIX`\n- [Terms](https://a.example/t_(x))") == [
        Span("Pay", bold=True),
        Span("\n"),
        Span("• "),
        Span("now", bold=True),
        Span(" or "),
        Span("later", italic=True),
        Span(", by "),
        Span("PIX", code=True),
        Span("\n"),
        Span("• "),
        Span("Terms", url="https://a.example/t_(x)"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Dial *100*1# or **21*555#, then *#06#",
        "2*3*4 = 24, and dial *123* first",
        "__init__ and my_file_name",
        r"C:\Users\*\.config and \\server &amp; <b>",
        "# 5 in the queue\n- 20 degrees",
        "[click](javascript:alert(1)) [x](//a.example) [y](data:text/html,x)",
        "https://a.example/_x_/*y*/z",
    ],
)
def test_text_that_only_resembles_markdown_is_unchanged(text):
    assert join_texts(parse_markdown(text)) == text


@pytest.mark.parametrize("template", ["({})", "{}.", "«{}»", "[{}]", "انظر {}، ثم"])
def test_a_url_excludes_trailing_punctuation(template):
    url = "https://a.example/wiki/Mars_(planet)?a=1"
    assert [span.url for span in parse_markdown(template.format(url)) if span.url] == [url]


def test_phone_numbers_and_dial_codes_in_arabic_text_are_left_to_right():
    spans = mark_numbers_left_to_right(
        parse_markdown("اطلب *100*1# أو +971 4 123 4567 أو 2024-555-01 خلال 10-20 يوما و**فورا**")
    )
    assert [span.text for span in spans if span.ltr] == ["*100*1#", "+971 4 123 4567", "2024-555-01"]
    assert spans[-1] == Span("فورا", bold=True)


@given(MARKDOWN_TEXTS)
def test_parsing_adds_no_text_and_no_unsafe_link(text):
    spans = parse_markdown(text)
    remaining_characters = iter(text)
    assert all(character in remaining_characters for character in join_texts(spans).replace("•", ""))
    assert all(span.url.startswith(("http", "tel:")) for span in spans if span.url)


@given(st.lists(st.builds(Span, MARKDOWN_TEXTS, st.booleans())), st.integers(2, 30))
def test_parts_respect_max_length_and_preserve_each_character_and_its_style(spans, max_length):
    def list_styled_characters(spans):
        return [(character, span.bold) for span in spans for character in span.text if not character.isspace()]

    parts = split_spans(spans, max_length)
    assert all(
        join_texts(part).strip() and len(join_texts(part).encode("utf-16-le")) <= 2 * max_length for part in parts
    )
    assert list_styled_characters(span for part in parts for span in part) == list_styled_characters(spans)
