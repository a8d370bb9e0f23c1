"""Parse dates in four languages, including double month names, Hijri dates and years BCE."""

import calendar
import re
from functools import cache

from babel.dates import get_month_names

from jawab.core.languages import LANGUAGES, load_language_file
from jawab.ingestion.wiki.keywords import get_keywords
from jawab.ingestion.wiki.page import CellValue
from jawab.nlp.normalization import fold_text, normalize_text

MAX_DATE_CHARACTERS = 120
_DIGIT = re.compile(r"\d")
_DECIMAL = re.compile(r"\d+[.,]\d+(?![.\d])")
_ISO_DATE = re.compile(r"(?P<y>\d{4})-(?P<m>\d\d)-(?P<d>\d\d)")
_DOTTED_DATE = re.compile(r"(?P<d>\d\d?)\.(?P<m>\d\d)\.(?P<y>\d{4})")
_TRAILING_PARENTHETICAL = re.compile(r"\s*[(;؛]([^();؛]*)\)?\s*$")
_NON_DATE_SYNTAX = re.compile(r"[^\w\s,،./'-]|\d[-./,]\d|\d\s*-\s*\d")
"""Matches a range, a decimal number or a parenthetical."""


def parse_dates(text: str, *, allow_bare_year: bool) -> list[CellValue]:
    """Return one date, a Hijri date with its Gregorian equivalent, or an empty list.

    With `allow_bare_year`, a number without a month may be a year.
    """
    if len(text) > MAX_DATE_CHARACTERS or not _DIGIT.search(text) or _DECIMAL.match(text):
        return []
    text = normalize_text(text)
    while (parenthetical := _TRAILING_PARENTHETICAL.search(text)) and _is_age(parenthetical[1]):
        text = text[: parenthetical.start()]
    if date := _parse_date(text, allow_bare_year=allow_bare_year):
        return [date]
    for separator in re.finditer("|".join([r"[(/=-]", *sorted(get_keywords("same_day"))]), text):
        date_pair = (
            _parse_date(text[: separator.start()], allow_bare_year=True),
            _parse_date(text[separator.end() :].rstrip(") "), allow_bare_year=True),
        )
        if {date and date.kind for date in date_pair} == {"hijri", "date"}:
            return list(filter(None, date_pair))
    return []


def _is_age(text: str) -> bool:
    return bool(
        get_keywords("ages").intersection(fold_text(text).split()) and re.fullmatch(r"\D*\d{1,3}(\D\d{1,3})?\D*", text)
    )


def _parse_date(text: str, *, allow_bare_year: bool) -> CellValue | None:
    if numeric := _ISO_DATE.fullmatch(text) or _DOTTED_DATE.fullmatch(text):
        return _build_date(int(numeric["y"]), int(numeric["m"]), int(numeric["d"]), categories=set())
    if _NON_DATE_SYNTAX.search(text) or text.lstrip().startswith("-"):
        return None
    pattern, meanings = _load_date_vocabulary()
    numbers = []
    months = set()
    categories = set()
    for token in pattern.findall(re.sub(r"(\d+)", r" \1 ", fold_text(text))):
        if token.isdecimal():
            numbers.append(int(token))
        elif token not in meanings:
            return None
        else:
            category, month = meanings[token]
            categories.add(category)
            months |= {month} - {0}
    if len(months) > 1 or not 1 <= len(numbers) <= 1 + len(months):  # the two names of a month may disagree
        return None
    # A small number is ambiguous: "15 م" also means 15 meters, "3 года" three years, and "May 5" a day.
    is_unambiguous = categories & {"hijri", "before_era"} or (numbers[-1] > 31 and (months or allow_bare_year))
    return _build_date(numbers[-1], sum(months), sum(numbers[:-1]), categories=categories) if is_unambiguous else None


def _build_date(year: int, month: int, day: int, *, categories: set[str]) -> CellValue | None:
    """Return None if the date does not exist. A `month` or `day` of 0 is unspecified."""
    is_hijri = bool(categories & {"hijri", "hijri_months"})
    if (
        not 0 < year < 10_000
        or month > 12
        or (day and not month)
        or (is_hijri and categories & {"months", "before_era"})
    ):
        return None
    if day and day > (30 if is_hijri else calendar.monthrange(year, month)[1]):
        return None
    parts = [f"{year:04}", *(f"{part:02}" for part in (month, day) if part)]
    sign = "-" if "before_era" in categories else ""
    return CellValue(sign + "-".join(parts), "hijri" if is_hijri else "date")


@cache
def _load_date_vocabulary() -> tuple[re.Pattern[str], dict[str, tuple[str, int]]]:
    """Return the token pattern for folded dates, and the category and month number (or 0) of each phrase."""
    meanings = {
        text: (name, 0) for name in ("date_fillers", "era", "before_era", "hijri") for text in get_keywords(name)
    }
    for keywords in (load_language_file(code, "pages") for code in LANGUAGES):
        names = [
            (name, month)
            for locale in keywords["month_locales"]
            for width, context in (("wide", "format"), ("wide", "stand-alone"), ("abbreviated", "format"))
            for month, name in get_month_names(width, context, locale).items()  # type: ignore[arg-type]
        ]
        meanings |= {fold_text(name): ("months", month) for name, month in [*names, *keywords["months"].items()]}
        for month, spellings in enumerate(keywords["hijri_months"], 1):
            meanings |= {fold_text(name): ("hijri_months", month) for name in spellings}
    phrases = sorted((phrase for phrase in meanings if " " in phrase), key=len, reverse=True)
    return re.compile(rf"(?:{'|'.join(phrases)})(?!\S)|\S+"), meanings
