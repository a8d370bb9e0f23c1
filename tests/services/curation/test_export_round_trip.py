import pytest

from jawab.answering.catalog import EntryCatalog
from jawab.core.entry import Entry
from jawab.core.workspace import Workspace
from jawab.ingestion.tables.entries import FAQ_COLUMNS, normalize_rows, read_entries
from jawab.ingestion.tables.reader import read_table
from jawab.services.curation import sheets
from jawab.services.curation.round_trip import list_export_rows, plan_changes
from support import format_delimited_rows


def make_entry(answer, *questions, domain=None, **fields):
    return Entry(answer, list(questions), domain, "en", {}, **fields)


@pytest.mark.parametrize("file_format", sheets.EXPORT_FORMATS)
def test_export_round_trips_unchanged(blank, file_format):
    exported_entries = [
        make_entry('=HYPERLINK("x")', "+1?"),
        make_entry("- one\n- two", "@all"),
        make_entry("'=quoted", "أين؟", "007"),
    ]
    blank.write_file(
        f"data/faq/entries.{file_format}",
        sheets.EXPORT_FORMATS[file_format][0](
            list_export_rows(EntryCatalog(exported_entries).merge_edits({}), exported_at=1)
        ),
    )
    assert [(entry.answer, entry.questions) for entry in read_entries(Workspace.open(blank.root))] == [
        (entry.answer, entry.questions) for entry in exported_entries
    ]


PRICE = make_entry("The price is 5 euros.", "Price?", "Cost?")
HOURS = make_entry("Yes.", "Open on Sunday?", "Is there parking?", domain="internal")


@pytest.mark.parametrize(
    ("cell_edits", "expected"),
    [
        ({}, []),
        ({(2, 1): "The price is 6 euros."}, [("changed", ["Price?", "Cost?"], "The price is 6 euros.")]),
        ({(1, 0): "Fee?", (1, 1): "It is free.", (2, 0): ""}, [("changed", ["Fee?"], "It is free.")]),
        ({(1, 0): "", (2, 0): ""}, [("removed", None, None)]),
        ({(4, 1): "No."}, [("changed", ["Open on Sunday?"], "Yes."), ("added", ["Is there parking?"], "No.")]),
        (
            {(2, 0): "Pets?", (2, 1): "Only dogs are allowed."},
            [("changed", ["Price?"], PRICE.answer), ("added", ["Pets?"], "Only dogs are allowed.")],
        ),
    ],
)
def test_edited_export_is_planned_as_entry_changes(tmp_path, cell_edits, expected):
    merged_entries = EntryCatalog([PRICE, HOURS]).merge_edits({})
    table = [list(row) for row in list_export_rows(merged_entries, exported_at=1)]
    for (row_index, column_index), text in cell_edits.items():
        table[row_index][column_index] = text
    (path := tmp_path / "entries.csv").write_text(format_delimited_rows([row for row in table if row[0]]))
    changes = plan_changes(
        list(normalize_rows(read_table(path, path.name, FAQ_COLUMNS))), merged_entries, lambda _: 0, is_complete=True
    )
    assert [
        (change.kind, change.entry and change.entry.questions, change.entry and change.entry.answer)
        for change in changes
    ] == expected
