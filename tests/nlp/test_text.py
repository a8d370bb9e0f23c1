"""Normalization, language detection and greeting removal."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab.nlp.greetings import strip_greeting_and_closing
from jawab.nlp.language_detection import detect_language
from jawab.nlp.normalization import fold_text, normalize_text, split_folded_words, split_unfolded_words

SUPPORTED_SCRIPT_TEXT = st.text("abcçãéEÑ İßеёЁйЙдا أإآٱىيةهَُّـ٠١۲12.,-\u200b\u200f\u0301\ufeff\xa0\nﻻ😀\ufe0f")
ANY_TEXT = st.text() | SUPPORTED_SCRIPT_TEXT


@pytest.mark.parametrize(
    ("text", "canonical_text"),
    [
        ("مُحَمَّــــد", "محمد"),
        ("أحمد إبراهيم آمن ٱلله", "احمد ابراهيم امن الله"),
        ("مصطفى", "مصطفي"),
        ("مدرسة", "مدرسه"),
        ("رقم ٠١٢ و ۳۴", "رقم 012 و 34"),
        ("ﻻ ﺳﻼﻡ", "لا سلام"),
        ("Ёлка, за́мок!", "елка замок"),
        ("Não há AÇÚCAR", "nao ha acucar"),
        ("cafe\u0301", "café"),
        ("\ufeffse\u200bnha\xa0no\xadva\u200f", "senha nova"),
    ],
)
def test_spelling_variants_have_the_same_folded_form(text, canonical_text):
    assert fold_text(text) == fold_text(canonical_text)
    assert len(split_folded_words(text)) == len(canonical_text.split())


def test_normalization_preserves_accents_and_punctuation():
    assert normalize_text("  Não,\u200b ЁЖ مَدرسـة ٣؟ ") == "não, ёж مدرسة 3؟"


@given(ANY_TEXT)
def test_folding_is_idempotent_and_subsumes_normalization(text):
    assert fold_text(fold_text(text)) == fold_text(text)
    assert fold_text(normalize_text(text)) == fold_text(text)


@given(SUPPORTED_SCRIPT_TEXT, st.sampled_from("\u200b\u200d\u200e\u202b\u2066\xad\ufeff\u0640"), st.integers(0, 30))
def test_folding_ignores_invisible_characters(text, invisible_character, offset):
    assert fold_text(text[:offset] + invisible_character + text[offset:]) == fold_text(text)


@given(ANY_TEXT)
def test_unfolded_and_folded_word_counts_are_equal(text):
    assert len(split_unfolded_words(normalize_text(text))) == len(split_folded_words(normalize_text(text)))


@pytest.mark.parametrize(
    ("text", "previous", "expected"),
    [
        ("Como faço para pagar a fatura?", None, "pt"),
        ("nao consigo acessar minha conta", "en", "pt"),
        ("How do I pay my bill?", "pt", "en"),
        ("Не работает TP-Link Archer AX10", "en", "ru"),
        ("أين طلبي ABC-12؟", None, "ar"),
        ("да", "en", "ru"),
        ("oi", None, "pt"),
        ("ok", "ru", "ru"),
        ("wifi 5G", "ar", "ar"),
        ("Samsung Galaxy Tab", "ru", "ru"),
        ("no", "pt", "pt"),
        ("aceitam cartão?", "en", "pt"),
        ("somos 8 pessoas, tem desconto?", "en", "pt"),
        ("São Paulo", "en", "en"),
        ("café opening hours", "en", "en"),
        ("where can I buy pão de queijo near the station", "en", "en"),
        ("12345 👍", "pt", "pt"),
        ("john.smith.the.third@example.com", "ru", "ru"),
    ],
)
def test_language_is_detected(text, previous, expected):
    assert detect_language(text, previous=previous) == expected


@given(ANY_TEXT, st.sampled_from([None, "pt", "ru", "ar", "en"]))
def test_detection_always_returns_a_supported_language(text, previous):
    assert detect_language(text, previous=previous) in {"pt", "ru", "ar", "en"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("здравствуйте,подскажите как оплатить? заранее спасибо!", "как оплатить?"),
        ("السلام عليكم ورحمة الله، كم السعر؟ شكرا", "كم السعر؟"),
        ("olá, bom dia!", "olá, bom dia!"),
        ("hi-fi delivery in the morning", "hi-fi delivery in the morning"),
    ],
)
def test_greetings_and_closings_are_stripped_from_a_question(text, expected):
    assert strip_greeting_and_closing(text) == expected


@given(st.lists(st.sampled_from(["hi", "thanks", "good", "morning", "pay", " ", ", ", "?", "😀"])).map("".join))
def test_stripping_greetings_returns_a_substring_with_all_content_words(text):
    stripped_text = strip_greeting_and_closing(text)
    assert stripped_text in text
    assert stripped_text.count("pay") == text.count("pay")
    assert bool(stripped_text) == bool(text)
