from dataclasses import replace

import pytest

from jawab.answering.catalog import EntryCatalog, list_served_entries
from jawab.core.edit import Edit
from jawab.core.entry import Entry


def make_entry(answer, *questions, domain=None, **fields):
    return Entry(answer, list(questions), domain, "en", {}, **fields)


FILE_ENTRY = make_entry("It is 5.", "Price?", "Cost?")
(ENTRY_ID,) = EntryCatalog([FILE_ENTRY]).merge_edits({})
PRICE_EDIT = Edit(FILE_ENTRY, make_entry("It is 6.", "Price?"))
LINK_EDIT = Edit(FILE_ENTRY, make_entry("It is 5.", "Price?", "Cost?", linked=["hm"]))


@pytest.mark.parametrize(
    ("edit", "file_entries", "expected", "expected_conflict"),
    [
        (PRICE_EDIT, [FILE_ENTRY], [make_entry("It is 6.", "Price?")], None),
        (PRICE_EDIT, [make_entry("It is 5.", "Fee?", domain="d")], [make_entry("It is 6.", "Fee?", domain="d")], None),
        (PRICE_EDIT, [make_entry("It is 7.", "Price?", "Cost?")], [make_entry("It is 6.", "Price?")], "changed"),
        (PRICE_EDIT, [make_entry("It is 6.", "Price?", "Cost?")], [make_entry("It is 6.", "Price?")], None),
        (PRICE_EDIT, [FILE_ENTRY, make_entry("It is 6.", "Price?")], [make_entry("It is 6.", "Price?")], None),
        (PRICE_EDIT, [], [make_entry("It is 6.", "Price?")], "removed"),
        (LINK_EDIT, [make_entry("It is 7.", "Price?")], [make_entry("It is 7.", "Price?", linked=["hm"])], None),
        (LINK_EDIT, [], [], "removed"),
        (LINK_EDIT, [make_entry("TV is 9.", "TV?", "Cost?")], [make_entry("TV is 9.", "TV?", "Cost?")], "removed"),
        (
            Edit(FILE_ENTRY, make_entry("8.", "Price?"), earlier=["6."]),
            [FILE_ENTRY, make_entry("6.", "Price?")],
            [make_entry("8.", "Price?")],
            None,
        ),
        (
            Edit(FILE_ENTRY, make_entry("6.", "Price?"), disabled=True),
            [FILE_ENTRY, make_entry("6.", "Price?")],
            [],
            None,
        ),
        (Edit(FILE_ENTRY, FILE_ENTRY, disabled=True), [make_entry("It is 7.", "Price?")], [], None),
        (
            Edit(None, make_entry("It is 6.", "Price?")),
            [make_entry("It is 7.", "price")],
            [make_entry("It is 6.", "Price?", "price")],
            "changed",
        ),
    ],
)
def test_edit_is_merged_with_the_changed_file(edit, file_entries, expected, expected_conflict):
    merged_entries = EntryCatalog(file_entries).merge_edits({ENTRY_ID: edit})
    assert list_served_entries(merged_entries) == expected
    assert merged_entries[ENTRY_ID].conflict == expected_conflict


STUDENTS = Entry("Students get 15% off.", ["Is there a student discount?", "Student price?"], None, "en", {"row": 3})
SENIORS = Entry("Seniors get 10% off.", ["Is there a senior discount?"], None, "en", {"row": 4})


@pytest.mark.parametrize(
    ("new_rows", "is_served"),
    [
        ([("Students pay 15% less.", "Do you offer discounts to students?")], False),
        ([("Students pay 15% less.", "Student price?")], False),
        ([("Students get 15% off.", "Is there a student discount?"), ("It is lower.", "Student price?")], False),
        ([("Seniors and students get in with a valid card.", "Can I enter with a card?")], True),
        ([("We close at five.", "When do you close?")], True),
        ([], True),
    ],
)
def test_reworded_entry_stays_disabled_without_disabling_others(new_rows, is_served):
    catalogue = EntryCatalog([STUDENTS, SENIORS])
    disabled = next(iter(catalogue.merge_edits({}).values()))
    edits = {
        disabled.id: Edit(STUDENTS, STUDENTS, disabled=True, similar_entries=catalogue.list_similar_entries(disabled))
    }
    entries = [replace(STUDENTS, answer=answer, questions=[question]) for answer, question in new_rows]
    assert list_served_entries(EntryCatalog([*entries, SENIORS]).merge_edits(edits)) == [
        *(entries if is_served else []),
        SENIORS,
    ]


def test_new_generic_answer_does_not_inherit_another_edit():
    mars, sunday = make_entry("Yes.", "Do you ship to Mars?"), make_entry("Yes.", "Open on Sunday?")
    (entry_id,) = EntryCatalog([mars]).merge_edits({})
    corrected, disabled = Edit(mars, replace(mars, answer="No.")), Edit(mars, mars, disabled=True)
    assert list_served_entries(EntryCatalog([mars, sunday]).merge_edits({entry_id: corrected})) == [
        sunday,
        corrected.mine,
    ]
    for file_entries in ([mars, sunday], [sunday]):
        assert list_served_entries(EntryCatalog(file_entries).merge_edits({entry_id: disabled})) == [sunday]
