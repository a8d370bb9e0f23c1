"""Mapping headings to columns, and the errors and reports about them. The texts are model-written."""

import pytest

from jawab import JawabError
from support import format_delimited_rows
from support.faq_tables import read_faq, read_workspace_entries


@pytest.mark.parametrize(
    ("file_name", "content", "expected_message"),
    [
        ("a.csv", "Pergunta,Notas\nx,y\n", 'a.csv, row 1: no answer column among "Pergunta", "Notas"'),
        ("a.csv", "Question,Solution,Answer date\nHow?,So,2026\n", "no answer column"),
        ("a.csv", "old question,new question,answer\na,b,c\n", '"old question", "new question" could each be'),
        ("a.jsonl", '{"question": "a", "text": "b"}\n', "a.jsonl: no answer column"),
        ("a.xlsx", "question,answer\n", "a.xlsx: cannot be opened"),
    ],
)
def test_invalid_file_error_names_file_and_cause(blank, file_name, content, expected_message):
    blank.write_file(f"data/faq/{file_name}", content)
    with pytest.raises(JawabError) as error:
        read_workspace_entries(blank)
    assert str(error.value).startswith("data/faq/")
    assert expected_message in str(error.value)


def test_sidecar_resolves_ambiguous_columns(blank):
    blank.write_file("data/faq/a.csv", "old question,new question,Lösung\na,b,c\n")
    with pytest.raises(JawabError, match=r"Specify which in data/faq/a.csv.yml"):
        read_workspace_entries(blank)
    blank.write_file("data/faq/a.csv.yml", "question: New Question\nanswer: 3\n")
    assert [(entry.questions, entry.answer) for entry in read_workspace_entries(blank)] == [(["b"], "c")]


@pytest.mark.parametrize(
    "header",
    [
        "question_en,answer_en,question_ru,answer_ru",
        "Question,Answer,Вопрос,Ответ",
        "Question (English),Answer (English),RU question,RU answer",
        "English,,Russian,\nQuestion,Answer,Question,Answer",
    ],
)
def test_multilingual_sheet_has_one_entry_per_language(blank, header):
    blank.write_file(
        "data/faq/a.csv", f"{header}\nIs there a pool?,It is on the roof.,Есть бассейн?,На крыше.\nWhy?,So.,,\n"
    )
    entries = read_workspace_entries(blank)
    assert [(entry.questions, entry.answer, entry.language) for entry in entries[:2]] == [
        (["Is there a pool?"], "It is on the roof.", "en"),
        (["Есть бассейн?"], "На крыше.", "ru"),
    ]
    assert len(entries) == 3


def test_report_lists_ignored_columns_and_all_skipped_rows(blank):
    rows = [
        ["question", "answer", "Owner", "Internal notes"],
        *([f"Q{number}?", "", "Ana", ""] for number in range(30)),
    ]
    answers, report = read_faq(
        blank, "a.csv", format_delimited_rows([*rows, ["Pool?", "On the roof.", "", "Check in May"]])
    )
    assert answers == {"Pool?": "On the roof."}
    assert 'a.csv: ignored columns: "Owner", "Internal notes".' in report
    assert "row 21: skipped" in report
    assert "rows 22-31: skipped" in report
