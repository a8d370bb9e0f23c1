"""Parsing and evaluation of the `business_hours` setting."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jawab.core.business_hours import WEEKDAYS, is_within_business_hours, parse_business_hours


@pytest.mark.parametrize(
    ("business_hours", "local_time", "expected"),
    [
        ("Mon-Fri 9:00-18:00, Sat 10-14", "2027-01-02 13:59", True),
        ("Mon-Fri 9:00-18:00, Sat 10-14", "2027-01-02 14:00", False),
        ("Sunday-Thursday 8-12; 13-17", "2027-01-03 12:30", False),
        ("Sunday-Thursday 8-12; 13-17", "2027-01-07 16:30", True),
        ("Sun 22:00-06:00", "2027-01-04 05:00", True),
    ],
)
def test_local_time_is_checked_against_business_hours(business_hours, local_time, expected):
    assert is_within_business_hours(business_hours, datetime.fromisoformat(local_time)) == expected


@given(st.integers(0, 6), st.integers(0, 6), st.integers(0, 23), st.integers(1, 24))
def test_intervals_sum_to_the_expected_minute_count(first_day, extra_day_count, start_hour, duration_hours):
    day_range = f"{WEEKDAYS[first_day]}-{WEEKDAYS[(first_day + extra_day_count) % 7]}"
    business_hours = f"{day_range} {start_hour}:00-{(start_hour + duration_hours) % 24}:00"
    assert sum(map(len, parse_business_hours(business_hours))) == (extra_day_count + 1) * duration_hours * 60
