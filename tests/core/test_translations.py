"""The gettext catalogs match the messages in the source. `python -m jawab.server.console.catalogs` updates them."""

import json
from string import Formatter

import pytest

from jawab.core.translation import compose_text, read_catalog, translate_text
from jawab.server.console import catalogs

for_each_language = pytest.mark.parametrize("language", catalogs.TRANSLATED_LANGUAGES)


def get_message_ids(catalog):
    return {message.id for message in catalog if message.id}


def list_placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def source_messages():
    return get_message_ids(catalogs.extract_messages())


@for_each_language
def test_every_message_is_translated(source_messages, language):
    catalog = read_catalog(language)
    assert source_messages - get_message_ids(catalog) == set()
    assert catalogs.list_untranslated_messages(catalog) == []


@for_each_language
def test_catalog_has_no_unused_messages(source_messages, language):
    assert get_message_ids(read_catalog(language)) - source_messages == set()


@for_each_language
def test_translations_have_the_placeholders_of_their_messages(language):
    for message in read_catalog(language):
        if message.id:
            assert list_placeholders(message.string) == list_placeholders(message.id), message.id


def test_extraction_finds_nested_calls_constants_and_only_displayed_errors(tmp_path, monkeypatch):
    (tmp_path / "displayed.py").write_text(
        'MESSAGE = "constant"\nJawabError(MESSAGE)\nJawabError(compose_text("outer {x}", x=compose_text("inner")))'
    )
    (tmp_path / "cli.py").write_text('JawabError("terminal only")\ncompose_text("report line")')
    monkeypatch.setattr(catalogs, "PACKAGE_DIRECTORY", tmp_path)
    monkeypatch.setattr(catalogs, "DISPLAYED_ERROR_PATHS", ["displayed.py"])
    assert get_message_ids(catalogs.extract_messages()) == {"constant", "outer {x}", "inner", "report line"}

    (tmp_path / "displayed.py").write_text('JawabError(f"{name} is invalid.")')
    with pytest.raises(ValueError, match=r"displayed\.py:1: .* not a string literal"):
        catalogs.extract_messages()


def test_nested_messages_are_translated_after_a_json_round_trip():
    message = compose_text("{table}, row {row}", table=compose_text("Files"), row="{2}")
    assert str(message) == "Files, row {2}"
    assert translate_text(json.loads(json.dumps(message)), "ru") == "Файлы, строка {2}"


@pytest.mark.parametrize("text", ["", "No catalog has {this} text."])
def test_unknown_text_is_returned_unchanged(text):
    assert translate_text(text, "pt") == text
