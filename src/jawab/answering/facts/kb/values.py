"""Format stored values for a language. Dates are localized; numbers and text are copied unchanged."""

import re
from datetime import date
from typing import NamedTuple

from babel.dates import format_date, format_skeleton
from babel.lists import format_list

from jawab.answering.facts.kb.vocabulary import DATE_DATATYPES, HIJRI
from jawab.core.languages import load_language_file

_DATE = re.compile(r"(?P<bce>-)?\+?(?P<year>\d+)(?:-(?P<month>\d\d)(?!:)(?:-(?P<day>\d\d)(?!:))?)?")


class FormattedValue(NamedTuple):
    text: str
    calendar: str | None = None
    """The datatype IRI if the value is a date."""
    precision: str | None = None
    """Either "day" for a full date, "year" for a year formatted as digits only, or None."""


def format_literal(text: str, datatype: str, language: str) -> FormattedValue:
    match = _DATE.match(text) if datatype in DATE_DATATYPES else None
    if match is None or re.search(r"T(?!00:00:00)", text):
        return FormattedValue(text.strip())
    year, month, day = (int(match[name] or 0) for name in ("year", "month", "day"))
    keywords = load_language_file(language, "pages")
    try:
        if datatype == HIJRI:
            month_name = month and keywords["hijri_months"][month - 1][0]
            formatted = " ".join(str(part) for part in (day, month_name, year, keywords["hijri"][0]) if part)
        elif day:
            formatted = format_date(date(year, month, day), "long", locale=language)
        else:
            formatted = format_skeleton("yMMMM", date(year, month, 1), locale=language) if month else str(year)
    except ValueError, OverflowError, IndexError:  # the date does not exist in the calendar
        return FormattedValue(text)
    era_suffix = keywords["before_era"][:1] if match["bce"] else []
    formatted = " ".join([*formatted.replace("\u200f", "").split(), *era_suffix])
    return FormattedValue(formatted, datatype, "day" if day else "year" if formatted.isdecimal() else None)


def sort_values(values: set[FormattedValue]) -> list[FormattedValue]:
    """Sort and deduplicate `values`.

    Exactly one Hijri and one Gregorian date are merged, since they denote the same day.
    """
    hijri_dates = [value for value in values if value.calendar == HIJRI]
    gregorian_dates = [value for value in values if value.calendar not in (HIJRI, None)]
    if len(values) == 2 and hijri_dates and gregorian_dates:
        return [FormattedValue(f"{hijri_dates[0].text} ({gregorian_dates[0].text})", HIJRI, hijri_dates[0].precision)]
    return sorted({value.text: value for value in values}.values())


def format_value_list(values: list[str], language: str, *, omitted_count: int = 0) -> str:
    """Join `values` as a list in `language`, followed by `omitted_count` if it is not zero."""
    return format_list(values, locale=language) + (f" … (+{omitted_count})" if omitted_count else "")
