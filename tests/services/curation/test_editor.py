import pytest

from jawab import Assistant, JawabError
from jawab.services.curation.editor import Editor, EntryInput, compute_entry_version
from jawab.storage.database import open_database


def create_editor(workspace):
    assistant = Assistant(workspace.root)
    return Editor(assistant, open_database(assistant.workspace), author="ana")


def find_entry(editor, title):
    return next(
        merged_entry
        for merged_entry in editor.assistant.edit_overlay.get_merged_entries().values()
        if merged_entry.entry.title == title
    )


def test_edit_persists_after_file_change_and_retraining(shop_copy):
    editor = create_editor(shop_copy)
    question = "How much is delivery?"
    original = find_entry(editor, question)
    editor.update_entry(
        original.id,
        EntryInput([question], "Delivery costs 6 euros.", "delivery"),
        expected_version=compute_entry_version(original),
    )
    with pytest.raises(JawabError, match="changed this entry meanwhile"):
        editor.update_entry(
            original.id, EntryInput([question], "It is free."), expected_version=compute_entry_version(original)
        )
    sheet = shop_copy.root / "data/faq/shop.csv"
    sheet.write_text(sheet.read_text().replace("5 euros", "7 euros"))
    shop_copy.run_command("train")

    editor = create_editor(shop_copy)
    assert editor.assistant.ask("what is the price of delivery?").text == "Delivery costs 6 euros."
    conflicting = find_entry(editor, question)
    assert (conflicting.conflict, conflicting.file_entry.answer) == ("changed", "Delivery costs 7 euros.")
    revision_numbers = editor.accept_file_version(conflicting.id)
    assert editor.assistant.ask("what is the price of delivery?").text == "Delivery costs 7 euros."
    editor.undo_revisions(revision_numbers)
    assert find_entry(editor, question).conflict == "changed"


def test_phrasing_belongs_to_the_last_linked_entry(shop_copy):
    editor = create_editor(shop_copy)
    phrasing = "whats the damage for shipping"
    cost_entry, duration_entry = (
        find_entry(editor, f"How {words}?") for words in ("much is delivery", "long does delivery take")
    )
    first_link = editor.link_phrasings(duration_entry.id, [phrasing], resolved_keys=[])
    second_link = editor.link_phrasings(cost_entry.id, [phrasing], resolved_keys=[])
    assert editor.assistant.ask(phrasing).text == cost_entry.entry.answer
    with pytest.raises(JawabError, match="cannot be undone"):
        editor.undo_revisions(first_link)
    editor.undo_revisions(second_link)
    assert editor.assistant.ask(phrasing).text == duration_entry.entry.answer
    editor.set_disabled(duration_entry.id, disabled=True)
    assert duration_entry.entry.answer not in [
        candidate.answer for candidate in editor.assistant.ask(phrasing).candidates
    ]
    with pytest.raises(JawabError, match="already has this question"):
        editor.create_entries([EntryInput(["how much is delivery"], "It is free.")])
