"""Parsing dates in four languages and two calendars."""

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from jawab.answering.facts.kb.values import format_literal
from jawab.answering.facts.kb.vocabulary import XSD
from jawab.ingestion.wiki.dates import parse_dates


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("26 أكتوبر/تشرين الأول 1919", ["1919-10-26"]),
        ("٥ أيلول / سبتمبر ١٩٧٠م", ["1970-09-05"]),
        ("3 جويلية 1962", ["1962-07-03"]),
        ("غشت 1953", ["1953-08"]),
        ("11 ديسمبر 1911 (العمر 94 سنة)", ["1911-12-11"]),
        ("356 ق.م", ["-0356"]),
        ("447هـ", ["hijri 0447"]),
        ("1 رمضان 732 هـ", ["hijri 0732-09-01"]),
        ("15 هـ (636)", ["hijri 0015", "0636"]),
        ("1157 هـ / 1744", ["hijri 1157", "1744"]),
        ("12 ربيع الأول 11 هـ الموافق 8 يونيو 632م", ["hijri 0011-03-12", "0632-06-08"]),
        ("9 сентября 1828 года", ["1828-09-09"]),
        ("15 марта 44 г. до н. э.", ["-0044-03-15"]),
        ("1º de janeiro de 1942 (82 anos)", ["1942-01-01"]),
        ("March 14th, 1879", ["1879-03-14"]),
        ("07.11.1867", ["1867-11-07"]),
        *(
            (text, [])
            for text in ["26 أكتوبر/أيلول 1919", "31 فبراير 2001", "1990–1995", "نحو 980", "May 5", "03/04/2001", "-63"]
        ),
    ],
)
def test_date_formats_are_parsed(text, expected):
    assert [
        f"{date.kind} {date.text}".removeprefix("date ") for date in parse_dates(text, allow_bare_year=True)
    ] == expected


@given(
    st.dates().filter(lambda day: day.year > 31), st.sampled_from(["ar", "ar_SY", "ar_DZ", "ar_MA", "ru", "pt", "en"])
)
def test_date_round_trips_through_parsing_and_formatting(day, locale):
    (date,) = parse_dates(format_date(day, "long", locale=locale), allow_bare_year=False)
    assert date.text == day.isoformat()
    assert parse_dates(format_literal(date.text, f"{XSD}date", locale[:2]).text, allow_bare_year=False) == [date]
