"""Oversized and deeply nested files under a memory limit, and fuzz tests of the parsers."""

import contextlib
import io
import json
import sys
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab import JawabError
from jawab.core.business_hours import parse_business_hours
from jawab.core.progress import capture_report_lines
from jawab.ingestion.chat_logs.exports import read_export
from jawab.ingestion.documents.formats import read_document
from jawab.ingestion.documents.passages import split_into_passages
from jawab.ingestion.documents.wiki_prose import read_wiki_pages
from jawab.ingestion.tables.entries import FAQ_COLUMNS, build_entries
from jawab.ingestion.tables.reader import read_table
from jawab.nlp.pii import mask_pii
from support import memory_limited_reader, run_process
from support.wiki_pages import build_dump_record, build_infobox, build_saved_page, build_xml_dump


def test_bombs_are_rejected_within_the_memory_limit(tmp_path):
    zip_bomb = io.BytesIO()
    with (
        zipfile.ZipFile(zip_bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a/b.json", "w") as member,
    ):
        for _ in range(501):
            member.write(bytes(1 << 20))
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "question"
    workbook.active["XFD1048576"] = "stray"
    workbook.save(sparse_workbook := io.BytesIO())
    alias_bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{number + 1}: &a{number + 1} [*a{number}, *a{number}]\n" for number in range(60)
    )
    files = {
        "bomb.docx": (zip_bomb.getvalue(), "over 300 MB"),
        "bomb.xlsx": (zip_bomb.getvalue(), "over 500 MB"),
        "bomb.zip": (zip_bomb.getvalue(), "over 500 MB"),
        "deep.html": (b"<div>" * 200_000, "nested"),
        "deep.json": (b"[" * 200_000, "not a whole Telegram export"),
        "deep.jsonl": (b"[" * 200_000, "no question column"),
        "deep.yml": (b"[" * 100 + b"]" * 100, "nested over 50 deep"),
        "laughs.yml": (alias_bomb.encode(), "over 2,000,000 values"),
        "sparse.xlsx": (sparse_workbook.getvalue(), "stray cell"),
    }
    for name, (content, _) in files.items():
        (tmp_path / name).write_bytes(content)
    error_messages = run_process(sys.executable, memory_limited_reader.__file__, tmp_path).stdout.splitlines()
    for (name, (_, expected_cause)), error in zip(files.items(), error_messages, strict=True):
        assert error.startswith(name)
        assert expected_cause in error


def parse_table(path, name):
    return build_entries(read_table(path, name, FAQ_COLUMNS))


def parse_document(path, name):
    return split_into_passages(read_document(path, name))


def parse_articles(path, name):
    return [split_into_passages(article) for _, article in read_wiki_pages(path, name)]


PAGE_HTML = (
    build_infobox({"Born": "3 May 1907"}) + "<h2>Life</h2><p>She was <b>born</b>.<ol start=3><li>One<li>Two</ol>"
)
TELEGRAM_MESSAGES = [
    {"id": number, "type": "message", "date_unixtime": "9", "from_id": f"user{number}", "text": "Why?"}
    for number in (1, 2)
]
PARSER_AND_TEXT_BY_NAME = {
    "faq.csv": (parse_table, 'question;answer;language\nWhy?;"Because;\nso.";en\n'),
    "faq.jsonl": (parse_table, '{"question": "Why?", "answer": 3}\n'),
    "faq.json": (parse_table, '[{"question": ["Why?"], "answer": "<p>So.</p>", "draft": false}]'),
    "faq.yml": (parse_table, "nlu:\n- intent: a\n  examples: |\n    - Why?\nresponses:\n  utter_a:\n  - text: So.\n"),
    "chat.txt": (read_export, "24/09/2026 14:32 - Ana: Why?\n[24.09.26, 2:33:00 PM] Shop: So.\n"),
    "log.csv": (read_export, "conversation,sender,text,time\n1,ana,Why?,2026-01-02 10:00\n1,agent,So.,3 May\n"),
    "result.json": (
        read_export,
        json.dumps({"name": "a", "type": "personal_chat", "id": 1, "messages": TELEGRAM_MESSAGES}),
    ),
    "a.txt": (parse_document, "Title\n\nOne. Two\n1. a\n2. b"),
    "a.md": (parse_document, "# T\n## S\n| a | b |\n|---|---|\n| 1 | 2 |\n\n- x <b>y</b>\n"),
    "a.html": (parse_document, PAGE_HTML),
    "page.html": (parse_articles, build_saved_page("Ana", PAGE_HTML)),
    "page.ndjson": (parse_articles, build_dump_record("Ana", PAGE_HTML)),
    "dump.xml": (parse_articles, build_xml_dump({"Ana": "{{Infobox\n|a=[[b]]}}\n'''Ana''' is.\n==S==\n* {{x|1}} y"})),
}
SPECIAL_FRAGMENTS = st.sampled_from(
    [*"\"',;\n\r\0<>[]{}|#=-\\²٣", "null", "1e999", "9" * 30, "\\ud800", "</p>", "<table>", ""]
)


@pytest.mark.parametrize("name", PARSER_AND_TEXT_BY_NAME)
@given(
    mutations=st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 8), SPECIAL_FRAGMENTS | st.text(max_size=3)), max_size=4
    )
)
def test_a_mutated_file_is_parsed_or_rejected_with_its_name(tmp_path_factory, name, mutations):
    parse_file, text = PARSER_AND_TEXT_BY_NAME[name]
    for relative_offset, length, fragment in mutations:
        offset = int(relative_offset * len(text))
        text = text[:offset] + fragment + text[offset + length :]
    (path := tmp_path_factory.getbasetemp() / name).write_text(text)
    try:
        with capture_report_lines():
            assert parse_file(path, name) or mutations
    except JawabError as error:
        assert mutations
        assert str(error).startswith(name)


@given(
    st.lists(
        SPECIAL_FRAGMENTS
        | st.sampled_from(["Mon", "Fri", " ", "9", ":", "18:00", "@", "senha ", "cvv ", "conta ", "+55 11"])
    ).map("".join)
)
def test_masking_is_idempotent_and_business_hours_raise_only_value_error(text):
    assert mask_pii(mask_pii(text)) == mask_pii(text)
    with contextlib.suppress(ValueError):
        parse_business_hours(text)
