"""Delimiters, encodings and malformed rows in CSV files. The texts are model-written."""

import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab.core.workspace import Workspace
from jawab.ingestion.tables.entries import read_entries
from jawab.services import scaffold
from support import format_delimited_rows
from support.faq_tables import PUBLIC_ANSWERS, read_faq, read_workspace_entries

ROWS_BY_CODE_PAGE = {
    "cp1252": [["Pergunta", "Resposta"], ["Não há conexão; e agora?", "Reinicie o roteador, por favor. É rápido."]],
    "cp1251": [["ВОПРОС", "Ответ сотрудника"], ["Как оплатить счёт?", "Картой, в личном кабинете."]],
    "cp1256": [["السؤال", "الإجابة"], ["كيف أدفع الفاتورة؟", "بالبطاقة، من التطبيق."]],
}
CELL_TEXT_STRATEGY = st.text('abéяش ,;\t"\n|', max_size=12).map(lambda text: f"w{text}z")


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("code_page", ROWS_BY_CODE_PAGE)
def test_delimiter_encoding_and_header_row_are_detected(blank, code_page, encoding, delimiter):
    header, row = ROWS_BY_CODE_PAGE[code_page]
    text = format_delimited_rows([["FAQ 2026, questions and answers"], [], header, ["", ""], row], delimiter)
    blank.write_file("data/faq/a.csv", text.encode(encoding or code_page))
    (entry,) = read_workspace_entries(blank)
    assert [*entry.phrasings, entry.answer] == row
    assert entry.source == {"file": "data/faq/a.csv", "row": 5}


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("How?,", "The answer is empty."),
        (",Because.", "The question is empty."),
        ("OPENING HOURS,", "The answer is empty."),
        ("Why?,Well, because., so, there", "A value overflows"),
        ("How?,By card, or by Pix", "A value overflows"),
        ("Quanto custa?,São R$ 19,90", "A value overflows"),
        ('Why?,"Because.', "A cell that starts with"),
        ('Why?,"Say "hi"\nto us, please"', "A cell that starts with"),
        ("¿Hay piscina?,Sí.,,es", '"es" is not a supported language'),
        ("[DRAFT] Any deal?,Half off.", 'It is marked "DRAFT"'),
        ("Any deal?,Internal note: half off.", 'It is marked "Internal note"'),
    ],
)
def test_invalid_row_is_reported_and_other_rows_are_read(blank, row, reason):
    content = f"question,answer,domain,language\n{row}\nIs there a pool?,The pool is on the roof.\n"
    answers, report = read_faq(blank, "a.csv", content)
    assert answers == PUBLIC_ANSWERS
    assert f"data/faq/a.csv, row 2: skipped. {reason}" in report


def test_row_in_another_encoding_does_not_corrupt_other_rows(blank):
    content = "question,answer\nHá piscina?,Não há.\n".encode() + "É caro?,Não é.\n".encode("cp1252")
    answers, report = read_faq(blank, "a.csv", content)
    assert answers == {"Há piscina?": "Não há."}
    assert "row 3: skipped. It is not in UTF-8" in report


@given(st.lists(st.tuples(CELL_TEXT_STRATEGY, CELL_TEXT_STRATEGY), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_csv_writer_output_round_trips(rows, delimiter):
    rows = [[re.sub("[\n|]", "", question), f"{answer} {index}"] for index, (question, answer) in enumerate(rows)]
    with tempfile.TemporaryDirectory() as directory:
        scaffold.create_workspace(Path(directory), demo=False)
        Path(directory, "data/faq/a.csv").write_bytes(
            format_delimited_rows([["question", "answer"], *rows], delimiter).encode()
        )
        assert [[*entry.phrasings, entry.answer] for entry in read_entries(Workspace.open(directory))] == rows
