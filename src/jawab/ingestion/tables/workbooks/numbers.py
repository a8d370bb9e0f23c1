"""Applying a cell's number format.

A workbook stores format codes in US notation, and its viewer's locale supplies the separators and month names. Here the
language of the cell's row determines that locale.
"""

import locale
import re
from datetime import datetime
from functools import cache
from typing import Self

import babel
import babel.dates
import babel.numbers
from xlfmt import format_value
from xlrd import xldate_as_datetime
from xlrd.formatting import std_format_strings

from jawab.core.languages import LANGUAGES, parse_language_tag
from jawab.core.translation import compose_text
from jawab.ingestion.tables.grid import UnusableCell
from jawab.ingestion.tables.workbooks.cells import STRUCK_TEXT_REASON

SYSTEM_DATE_FORMAT = "mm-dd-yy"
BUILT_IN_FORMATS: dict[int, str] = std_format_strings | {14: SYSTEM_DATE_FORMAT, 22: f"{SYSTEM_DATE_FORMAT} h:mm"}
UNSUPPORTED_FORMAT_REASON = compose_text("The number format of a cell is not supported. Enter the value as text.")

_LITERAL = re.compile(r'"[^"]*"|\\.|\[\$[^\]]*\]')
_LOCALE_TAG = re.compile(r"\[\$-([\w-]+)[^\]]*\]")
_HIJRI_FORMAT = re.compile(r"^(\[[^\]]*\])*B2|\[\$-(\w{0,2}(06|17)\w{4}\]|6\w{4}\]|[\w-]+,\d*(06|17)\])", re.IGNORECASE)
_PROTECTED_SEPARATORS = {".": "\ue000", ",": "\ue001", "/": "\ue002"}
"""Private-use placeholders for literal separators in a format, which must not be localized."""


class NumberCell(str):
    """A number or date as displayed in English, which `localize_text` renders for another language."""

    _arguments: tuple[float | datetime, str, bool]

    def __new__(cls, value: float | datetime, number_format: str, *, date1904: bool) -> Self:
        cell = super().__new__(cls, _format_number(value, number_format, date1904, "en"))
        cell._arguments = value, number_format, date1904
        return cell

    def localize_text(self, language: str) -> str:
        return _format_number(*self._arguments, language)


def format_cell(value: str | float | datetime, number_format: str, *, date1904: bool) -> str:
    """Return the text that a cell with `value` displays."""
    if isinstance(value, UnusableCell) or (isinstance(value, str) and number_format in ("General", "@")):
        return value
    if _HIJRI_FORMAT.search(number_format) and not isinstance(value, str):
        return UnusableCell(str(value), UNSUPPORTED_FORMAT_REASON)
    try:
        if isinstance(value, str):
            text = str(format_value(value, number_format))
        else:
            text = NumberCell(value, number_format, date1904=date1904)
    except ValueError, ArithmeticError:
        return UnusableCell(str(value), UNSUPPORTED_FORMAT_REASON)
    return (
        text if text.strip() or not str(value).strip() else UnusableCell(str(value), STRUCK_TEXT_REASON)
    )  # the format ;;;


def _format_number(value: float | datetime, number_format: str, date1904: bool, language: str) -> str:
    if number_format == "General" and isinstance(value, float) and value.is_integer():
        return str(int(value))  # a phone number in full, where a narrow column would display an exponent
    if number_format.startswith(SYSTEM_DATE_FORMAT):
        number_format = number_format.replace(SYSTEM_DATE_FORMAT, LANGUAGES[language].date_format)
    tag = _LOCALE_TAG.search(number_format)
    if tag and tag[1].lower() in ("f800", "x-sysdate"):  # the viewer's long date, whatever code follows
        date = value if isinstance(value, datetime) else xldate_as_datetime(value, date1904)
        return babel.dates.format_date(date, "full", locale=language)
    number_format = _LOCALE_TAG.sub("", number_format)
    if re.search("[dmyhs]", re.sub(r"\[[^\]]*\]", "", _LITERAL.sub("", number_format)), re.IGNORECASE):
        names = _get_calendar_names((tag and _parse_locale_tag(tag[1])) or language)
        text = format_value(value, number_format, date1904=date1904)
        return re.sub("[A-Z][a-z]+", lambda word: names.get(word[0], word[0]), text).strip()
    placeholder_table = str.maketrans(_PROTECTED_SEPARATORS)
    text = format_value(value, _LITERAL.sub(lambda literal: literal[0].translate(placeholder_table), number_format))
    return re.sub(" +", " ", text.translate(_get_separators(language))).strip()


def _parse_locale_tag(tag: str) -> str | None:
    if not re.fullmatch("[0-9a-fA-F]{3,8}", tag):
        return parse_language_tag(tag)
    return "ru" if tag.upper() == "FC19" else parse_language_tag(locale.windows_locale.get(int(tag, 16) & 0xFFFF))


@cache
def _get_separators(language: str) -> dict[int, str]:
    separators = {".": babel.numbers.get_decimal_symbol(language), ",": babel.numbers.get_group_symbol(language)}
    return str.maketrans(separators | {protected: literal for literal, protected in _PROTECTED_SEPARATORS.items()})


@cache
def _get_calendar_names(language: str) -> dict[str, str]:
    """Map English month and day names to those of `language`."""
    source, target = babel.Locale("en"), babel.Locale(language)
    return {
        name: getattr(target, unit)["format"][width][index]
        for width in ("abbreviated", "wide")
        for unit in ("months", "days")
        for index, name in getattr(source, unit)["format"][width].items()
    }
