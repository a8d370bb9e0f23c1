"""Documents marked as draft, private or internal are served only to staff. The texts are model-written."""

from jawab import Assistant


def test_restricted_documents_are_staff_only_and_reported(shop_copy, tmp_path):
    texts_by_file_name = {
        "Private/gate.md": "The code of the night gate is 4471.",
        "СКИДКИ (черновик).txt": "The spring discount code is 5582.",
        "safe.md": "---\ndraft: true\n---\nThe code of the office safe is 6693.",
        "Internal transfers/limits.md": "The limit of a transfer between own accounts is 7704 euros.",
    }
    for name, text in texts_by_file_name.items():
        shop_copy.write_file(f"data/docs/{name}", text)
    shop_copy.write_file("data/docs/README.md", "Notes on these files.")
    shop_copy.write_file("data/docs/app.html", "<div id=root>Loading</div>")
    (shop_copy.root / "data/docs/linked").symlink_to(tmp_path, target_is_directory=True)
    report = shop_copy.run_command("train").stderr
    for expected_line in (
        "data/docs/Private: for staff only",
        "data/docs/СКИДКИ (черновик).txt: for staff only",
        'data/docs/safe.md: for staff only. It is marked "draft: true"',
        "write `publish: true` in data/docs/Internal transfers.yml",
        "data/docs/README.md: skipped",
        "data/docs/linked: skipped. It is a symbolic link to a directory",
        "data/docs/app.html: little text was extracted",
    ):
        assert expected_line in report

    def list_answered_codes(**options):
        assistant = Assistant(shop_copy.root)
        sentences = [text.splitlines()[-1] for text in texts_by_file_name.values()]
        replies = str(
            [
                assistant.ask(f"What is {sentence.rpartition(' is ')[0].lower()}?", **options).as_dict()
                for sentence in sentences
            ]
        )
        return [code for code in ("4471", "5582", "6693", "7704") if f"is {code}" in replies]

    assert list_answered_codes() == []
    assert list_answered_codes(internal=True) == ["4471", "5582", "6693", "7704"]
    shop_copy.write_file("data/docs/Internal transfers.yml", "publish: true")
    shop_copy.write_file("data/docs/safe.md.yml", "publish: true")
    shop_copy.run_command("train")
    assert list_answered_codes() == ["6693", "7704"]
