"""Rows and files marked as draft, private or internal are not served. The texts are model-written."""

import pytest

from support import format_delimited_rows
from support.faq_tables import PUBLIC_ANSWERS, read_faq


@pytest.mark.parametrize(
    ("heading", "public_value", "withheld_value"),
    [
        ("status", "published", "Draft"),
        ("Article Status", "", "in review"),
        ("isPrivate", "f", "t"),
        ("Internal only", "", "x"),
        ("published", "TRUE", "FALSE"),
        ("published", "✓", ""),
        ("visibility", "everyone", "Agents only"),
        ("tags", "internal transfers", "billing, internal"),
        ("deleted_at", "", "2026-05-01"),
        ("Notes", "Checked in May", "DRAFT - do not publish"),
        ("Situação", "ativo", "rascunho"),
        ("Público", "clientes", "interno"),
        ("Статус", "опубликован", "Черновик"),
        ("Опубликовано", "да", "нет"),
        ("الحالة", "منشور", "مسودة"),
        ("داخلي", "لا", "نعم"),
    ],
)
def test_row_with_restricted_flag_is_reported_and_skipped(blank, heading, public_value, withheld_value):
    rows = [["question", "answer", heading], [*next(iter(PUBLIC_ANSWERS.items())), public_value]]
    answers, report = read_faq(
        blank, "a.csv", format_delimited_rows([*rows, ["Any deal?", "Offer half off.", withheld_value]])
    )
    assert answers == PUBLIC_ANSWERS
    assert f'row 3: skipped. Its "{heading}" column has the value "{withheld_value}".' in report


def test_rows_under_internal_heading_are_skipped_until_next_heading(blank):
    content = (
        "question,answer\nINTERNAL,\nAny deal?,Half off.\nFACILITIES,\nIs there a pool?,The pool is on the roof.\n"
    )
    answers, report = read_faq(blank, "a.csv", content)
    assert answers == PUBLIC_ANSWERS
    assert 'row 3: skipped. It is under the heading "INTERNAL".' in report


@pytest.mark.parametrize(
    "file_name", ["Rascunho.csv", "faq_INTERNAL.csv", "черновики/a.csv", "خاص/b/a.csv", "staffOnly.csv"]
)
def test_file_with_restricted_name_is_skipped_unless_sidecar_publishes_it(blank, file_name):
    answers, report = read_faq(blank, file_name, "question,answer\nIs there a pool?,The pool is on the roof.\n")
    sidecar = f"data/faq/{file_name.partition('/')[0]}.yml"
    assert answers == {}
    assert f"write `publish: true` in {sidecar}." in report
    blank.write_file(sidecar, "publish: true\n")
    assert read_faq(blank) == (PUBLIC_ANSWERS, f"data/faq/{file_name}: read. Rows: 1.")
