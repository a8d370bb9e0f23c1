"""XLSX, XLS and ODS cells are read as a spreadsheet program displays them. The texts are model-written."""

from pathlib import Path

import openpyxl
import pytest

from support.faq_tables import read_faq, read_workspace_entries

DATA_DIRECTORY = Path(__file__).with_name("data")


def save_workbook(workspace, rows, number_format=None):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    if number_format:
        workbook.active["B2"].number_format = number_format
    workbook.save(workspace.root / "data/faq/a.xlsx")


@pytest.mark.parametrize("file_name", ["styled.xlsx", "styled.xls", "styled.ods"])
def test_every_workbook_format_returns_displayed_cell_values(blank, file_name):
    """The XLS and ODS files were converted from the XLSX file by LibreOffice."""
    answers, report = read_faq(blank, file_name, (DATA_DIRECTORY / file_name).read_bytes())
    assert answers == {
        "What is the member discount?": "15%",
        "What does a day pass cost?": "$1,234.50",
        "What is the postcode?": "04538-132",
        "When does the sale end?": "2027-03-01",
        "When do you open?": "09:00",
        "What does a locker cost?": "It costs 4 euros.",
        "Is the sauna open?": "The sauna opens daily.",
        "Where is the form?": "Open the form (https://gym.example/form)",
        "Where is the map?": "Open the map (https://gym.example/map)",
        "Do you have towels?": "Towels are at the desk.",
        "Can I rent a towel?": "Towels are at the desk.",
    }
    for expected_line in (
        'ignored hidden columns: "Supplier cost"',
        "row 8: skipped. The row is hidden",
        "row 9: skipped. Its text is struck",
        "row 10: skipped. Its text is struck through or invisible",
        "row 16: skipped. A formula",
        'sheet "Old": skipped. The sheet is hidden',
        'sheet "Internal": skipped. It is marked "Internal".',
        f"To publish it, write `publish: true` in data/faq/{file_name}.yml",
    ):
        assert expected_line in report


def test_workbook_with_multiple_sheets_merged_cells_and_numbers_is_read(blank, capsys):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me first"])
    sheet = workbook.create_sheet("2026")
    for row in [["Our FAQ"], ["Answer", "Question"], [4000, "Which port?"], [None, "What is the port?"]]:
        sheet.append(row)
    sheet.merge_cells("A3:A4")
    workbook.save(blank.root / "data/faq/a.xlsx")
    blank.write_file("data/faq/~$a.xlsx", b"lock file")
    (entry,) = read_workspace_entries(blank)
    assert (entry.answer, entry.phrasings) == ("4000", ["Which port?", "What is the port?"])
    assert entry.source == {"file": "data/faq/a.xlsx", "sheet": "2026", "row": 3}
    assert 'sheet "Sheet": skipped' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("question", "value", "number_format", "expected"),
    [
        ("Quanto custa a instalação?", 1234.5, '"R$" #,##0.00', "R$ 1.234,50"),
        ("Сколько стоит подключение?", 1234.5, "#,##0.00\\ [$₽-419]", "1\xa0234,50 ₽"),
        ("Qual é o CNPJ da empresa?", 11222333000181, '00\\.000\\.000"/"0000\\-00', "11.222.333/0001-81"),
        ("Quando termina a promoção?", 46447, "mm-dd-yy", "01/03/2027"),
        ("When does the sale end?", 46447, "mm-dd-yy", "1 Mar 2027"),
        ("Когда закончится акция?", 46447, "[$-419]d mmmm yyyy", "1 марта 2027"),
        ("What is your phone number?", 5511987654321, "General", "5511987654321"),
        ("What is the fee?", 49.9, '_-"$"\\ * #,##0.00_-;\\-"$"\\ * #,##0.00_-', "$ 49.90"),
        ("What is the code?", "secret", ";;;", None),
        ("متى ينتهي العرض؟", 46447, "[$-1060401]B2dd/mm/yyyy", None),
    ],
)
def test_number_format_is_applied_in_row_language(blank, question, value, number_format, expected):
    save_workbook(blank, [["question", "answer"], [question, value]], number_format)
    answers, report = read_faq(blank)
    assert answers.get(question) == expected
    assert ("row 2: skipped" in report) == (expected is None)


def test_hyperlink_formula_is_evaluated_without_cached_result(blank):
    rows = [["Where is the map?", '=HYPERLINK("https://gym.example/"&C2,"The map")', "map"], ["How much?", "=2+2"]]
    save_workbook(blank, [["question", "answer", "slug"], *rows])
    answers, report = read_faq(blank)
    assert answers == {"Where is the map?": "The map (https://gym.example/map)"}
    assert "row 3: skipped. A formula in it has no usable result." in report
