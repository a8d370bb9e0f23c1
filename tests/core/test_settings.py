"""Parsing and validation of jawab.yml and the JAWAB_* environment variables."""

import pytest
from pydantic import ValidationError

from jawab.core.errors import JawabError
from jawab.core.settings import Settings, get_cache_directory, get_environment_url, get_environment_variable


@pytest.fixture
def load_settings(tmp_path, monkeypatch):
    def load_with_environment(yaml_text="", **environment):
        (tmp_path / "jawab.yml").write_text(yaml_text, "utf-8")
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return Settings.load(tmp_path)

    return load_with_environment


def test_a_missing_or_empty_file_gives_the_defaults(tmp_path, load_settings):
    assert Settings.load(tmp_path) == Settings()
    assert load_settings("# a comment") == Settings()


@pytest.mark.parametrize(
    ("name", "yaml_value", "expected"),
    [
        ("reranker", "none", None),
        ("reranker", '""', None),
        ("router_words", "none", None),
        ("router_words", "100", 100),
        ("retention_days", "none", None),
        ("retention_days", "", None),
        ("retention_days", "0.5", 0.5),
        ("title", "none", "none"),
        ("title", "2026", "2026"),
        ("title", "1.5", "1.5"),
        ("title", "yes", "True"),
        ("title", '"2026-01-02"', "2026-01-02"),
        ("starters", "[404, no, Hello]", ["404", "False", "Hello"]),
        ("starters", "[]", []),
        ("encoders", "first, second,", ["first", "second"]),
        ("max_turns", '"12"', 12),
        ("max_turns", "12.5", 12),
        ("max_turns", "١٢", 12),
        ("answer_above", "٠.٥", 0.5),
        ("answer_above", "1", 1.0),
        ("debug_log", "on", True),
        ("colour", "Navy", "#000080"),
        ("colour", '"#ABC"', "#aabbcc"),
        ("colour", "rgba(1, 2, 3, 0.5)", "#010203"),
        ("colour", "[1, 2, 3]", "#010203"),
        ("allowed_origins", "HTTPS://Shop.Example:443/", ["https://shop.example"]),
        ("allowed_origins", '["*", "http://*.example:80"]', ["*", "http://*.example"]),
        ("allowed_origins", "[https://пример.рф]", ["https://xn--e1afmkfd.xn--p1ai"]),
        ("timezone", "europe/lisbon", "Europe/Lisbon"),
        ("business_hours", "Mon-Fri 9-18", "Mon-Fri 9-18"),
        ("business_hours", '""', None),
        ("public_url", "https://help.example/bot", "https://help.example/bot"),
    ],
)
def test_a_valid_file_value_is_converted(load_settings, name, yaml_value, expected):
    assert getattr(load_settings(f"{name}: {yaml_value}"), name) == expected


@pytest.mark.parametrize(
    ("name", "yaml_value", "expected_reason"),
    [
        ("title", "2026-01-02", "quote the value"),
        ("title", "[Help]", "expected a string"),
        ("starters", "[{Question: why}]", "expected a string"),
        ("starters", "5", "valid list"),
        ("encoders", "[]", "at least 1 item"),
        ("answer_above", "90", "less than or equal to 1"),
        ("answer_above", ".nan", "or equal to"),
        ("answer_above", "none", "expected a number"),
        ("max_turns", "", "expected an integer"),
        ("max_turns", '"12.0"', "expected an integer"),
        ("max_turns", ".inf", "expected an integer"),
        ("max_turns", "0", "greater than 0"),
        ("router_words", "99", "greater than or equal to 100"),
        ("retention_days", "0", "greater than 0"),
        ("debug_log", "maybe", "valid boolean"),
        ("log_format", "JSON", "'text' or 'json'"),
        ("language", "no", "expected one of en, pt, ru, ar"),
        ("colour", "#0b6b66", "quoted hex code"),  # YAML parses the unquoted code as a comment
        ("colour", "123456", "quoted hex code"),
        ("colour", "rgb(1 2 3)", "CSS colour name"),
        ("colour", "transparent", "CSS colour name"),
        ("allowed_origins", "[https://shop.example/help]", "without a path"),
        ("allowed_origins", "shop.example", "expected origins"),
        ("timezone", "Lisbon", "IANA time zone"),
        ("business_hours", "weekdays", "such as Mon-Fri"),
        ("sparql_endpoint", "ftp://data.example", "expected a URL"),
        ("public_url", "https://user@help.example", "without credentials"),
    ],
)
def test_an_invalid_file_value_is_reported_with_its_setting(load_settings, name, yaml_value, expected_reason):
    with pytest.raises(JawabError, match=rf'^jawab\.yml: {name} is ".*": .*{expected_reason}'):
        load_settings(f"{name}: {yaml_value}")


@pytest.mark.parametrize(
    ("key", "reported_key"), [("answer_abov", "answer_abov"), ("Title", "Title"), ("1", "1"), ("on", "True")]
)
def test_an_unknown_key_is_rejected(load_settings, key, reported_key):
    with pytest.raises(JawabError, match=rf'^jawab\.yml: "{reported_key}" is not a setting\. Use encoders, '):
        load_settings(f"{key}: 1")


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("answer_above", "0.9", 0.9),
        ("debug_log", "TRUE", True),
        ("reranker", "none", None),
        ("retention_days", "none", None),
        ("title", "null", "null"),
        ("colour", "123456", "#123456"),
        ("allowed_origins", "https://a.example, https://b.example", ["https://a.example", "https://b.example"]),
        ("starters", '["Hello"]', ['["Hello"]']),  # not parsed as JSON
    ],
)
def test_an_environment_value_is_converted(load_settings, name, value, expected):
    assert getattr(load_settings(**{f"JAWAB_{name.upper()}": value}), name) == expected


def test_the_environment_overrides_even_an_invalid_file_value(load_settings):
    assert load_settings("language: klingon", JAWAB_LANGUAGE="ar").language == "ar"


@pytest.mark.parametrize("environment", [{"JAWAB_TITLE": ""}, {"jawab_title": "Other"}, {"JAWAB_title": "Other"}])
def test_an_empty_or_lowercase_variable_is_ignored(load_settings, environment):
    assert load_settings("title: Help", **environment).title == "Help"


def test_an_invalid_environment_value_is_reported_with_its_variable(load_settings):
    with pytest.raises(JawabError, match=r'^JAWAB_MAX_TURNS is "many": expected an integer\.$'):
        load_settings("max_turns: 5", JAWAB_MAX_TURNS="many")


def test_the_constructor_ignores_the_environment(monkeypatch):
    monkeypatch.setenv("JAWAB_MAX_TURNS", "many")
    assert Settings().max_turns == 128
    assert Settings(max_turns=5).max_turns == 5


def test_settings_are_immutable():
    with pytest.raises(ValidationError, match="frozen"):
        Settings().max_turns = 5


def test_a_timestamp_is_converted_to_the_configured_time_zone():
    assert Settings(timezone="Asia/Riyadh").to_local_datetime(0).isoformat() == "1970-01-01T03:00:00+03:00"


@pytest.mark.parametrize(("value", "expected"), [(" https://api.example/ ", "https://api.example"), (" ", None)])
def test_an_environment_url_is_trimmed(monkeypatch, value, expected):
    monkeypatch.setenv("JAWAB_SLACK_URL", value)
    assert get_environment_url("SLACK_URL") == expected


def test_an_invalid_environment_url_is_rejected(monkeypatch):
    monkeypatch.setenv("JAWAB_SLACK_URL", "api.example")
    assert get_environment_variable("SLACK_URL") == "api.example"
    with pytest.raises(JawabError, match="JAWAB_SLACK_URL must be"):
        get_environment_url("SLACK_URL")


def test_the_cache_directory_is_absolute(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JAWAB_CACHE", "cache")
    assert get_cache_directory() == tmp_path / "cache"
