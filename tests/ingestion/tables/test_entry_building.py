"""Building FAQ entries from table rows. The texts are model-written."""

import json

import pytest

from support.faq_tables import read_faq, read_workspace_entries


def test_rows_with_same_answer_are_merged_across_files(blank):
    blank.write_file("data/faq/a.tsv", "question\tanswer\tdomain\tlanguage\nPreço?\tDez reais.\tvendas\tpt-BR\n")
    blank.write_file("data/faq/b.jsonl", json.dumps({"Question": "Quanto custa?", "answer": "Dez  reais. "}) + "\n\n")
    (entry,) = read_workspace_entries(blank)
    assert (entry.phrasings, entry.domain, entry.language) == (["Preço?", "Quanto custa?"], "vendas", "pt")


def test_answers_that_differ_in_case_are_not_merged(blank):
    blank.write_file("data/faq/a.csv", "question, answer\nGuest code?, AbC123\nStaff code?, abc123\n")
    assert [entry.answer for entry in read_workspace_entries(blank)] == ["AbC123", "abc123"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Question,Question 2,Similar questions,Answer\nA?,B?,c d,One.\n", {"A?": "One.", "B?": "One.", "c d": "One."}),
        ("Вопрос,Варианты вопроса,Ответ\nА?,Б? | В?,Один.\n", {"А?": "Один.", "Б?": "Один.", "В?": "Один."}),
        ("Question 1,Answer 1,Question 2,Answer 2\nA?,One.,B?,Two.\n", {"A?": "One.", "B?": "Two."}),
        ("Pergunta,Resposta,Resposta (continuação)\nA?,Sim.,Só à noite.\n", {"A?": "Sim. Só à noite."}),
        ('question,answer\n"1. A?\n2. B?",One.\n', {"A?": "One.", "B?": "One."}),
        ('question,answer\n"I paid.\nWhy is it off?",One.\n', {"I paid.\nWhy is it off?": "One."}),
        ("question,answer\nWhat is the | key for?,One.\n", {"What is the | key for?": "One."}),
        ("question,answer\nA?,Internal: 128 GB.\n", {"A?": "Internal: 128 GB."}),
        ('question,answer\nA?,"It is ~~9~~ 4.\nInternal note: or 3."\n', {"A?": "It is 4."}),
        ('question,answer\nA?,"One.\nB?,It is 24" wide\nC?,Two.\n', {"B?": 'It is 24" wide', "C?": "Two."}),
        ("question,answer\nA?,Run ssh <user>@host &amp; wait\n", {"A?": "Run ssh <user>@host & wait"}),
        (
            "question,answer\nA?,<ol><li>Pay <s>9</s>4<li><a href='https://a.example'>Book</a></ol><!-- waive it -->\n",
            {"A?": "1. Pay 4\n2. Book (https://a.example)"},
        ),
    ],
)
def test_phrasings_are_split_continuations_joined_and_html_converted(blank, content, expected):
    assert read_faq(blank, "a.csv", content)[0] == expected
