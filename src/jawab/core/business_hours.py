"""Parsing of the `business_hours` setting, such as "Mon-Fri 9:00-18:00, Sat 10:00-14:00"."""

import re
from datetime import datetime

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MINUTES_PER_DAY = 24 * 60
MINUTES_PER_WEEK = 7 * MINUTES_PER_DAY

_WEEKDAY_REGEX = rf"({'|'.join(WEEKDAYS)})[a-z]*"
_TIME_REGEX = r"([01]?\d|2[0-4])(?:[:h]([0-5]\d))?h?"
_INTERVAL_PATTERN = re.compile(
    rf"(?:{_WEEKDAY_REGEX}(?: ?[-–] ?{_WEEKDAY_REGEX})?:? )?{_TIME_REGEX} ?[-–] ?{_TIME_REGEX}"
)


def parse_business_hours(business_hours: str) -> list[range]:
    """Return the intervals of `business_hours` in minutes since Monday 00:00. Raise ValueError for invalid syntax.

    An interval without weekdays inherits those of the previous interval; the first defaults to all seven.
    """
    day_indices = list(range(7))
    intervals = []
    for interval_text in re.split("[,;]", business_hours.lower()):
        if not (match := _INTERVAL_PATTERN.fullmatch(" ".join(interval_text.split()))):
            raise ValueError("expected weekday and time ranges such as Mon-Fri 9:00-18:00, Sat 10:00-14:00")
        if match[1]:
            first_day, last_day = WEEKDAYS.index(match[1]), WEEKDAYS.index(match[2] or match[1])
            day_indices = [(first_day + offset) % 7 for offset in range((last_day - first_day) % 7 + 1)]
        start, end = (int(match[hour_group]) * 60 + int(match[hour_group + 1] or 0) for hour_group in (3, 5))
        if end <= start:  # the interval ends on the next day
            end += MINUTES_PER_DAY
        intervals += [range(day * MINUTES_PER_DAY + start, day * MINUTES_PER_DAY + end) for day in day_indices]
    return intervals


def is_within_business_hours(business_hours: str, local_time: datetime) -> bool:
    minute = local_time.weekday() * MINUTES_PER_DAY + local_time.hour * 60 + local_time.minute
    intervals = parse_business_hours(business_hours)
    return any(minute in interval or minute + MINUTES_PER_WEEK in interval for interval in intervals)
