"""The statistics on the console's dashboard."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

import numpy as np

from jawab.core.reply import ANSWER_KINDS
from jawab.storage.turn_summaries import TurnMeasurement

ANSWERED_KINDS = (*ANSWER_KINDS, "intent", "picked")
UNANSWERED_KINDS = ("suggestions", "none")


class TurnStatistics(NamedTuple):
    messages: int
    answered: float | None
    """The percentage of questions that were answered. Small talk and messages to an agent are excluded."""
    handoffs: int
    helpful: int
    unhelpful: int
    median: float | None
    """The median reply latency in milliseconds."""
    slow: float | None
    """The 95th percentile of the reply latency in milliseconds."""


def compute_statistics(measurements: list[TurnMeasurement]) -> TurnStatistics:
    kind_counts = Counter(measurement.kind for measurement in measurements)
    rating_counts = Counter(measurement.helpful for measurement in measurements)
    answered_count = sum(kind_counts[kind] for kind in ANSWERED_KINDS)
    unanswered_count = sum(kind_counts[kind] for kind in UNANSWERED_KINDS)
    latencies_ms = [1000 * measurement.seconds for measurement in measurements if measurement.seconds is not None]
    median_ms, p95_ms = np.percentile(latencies_ms, [50, 95]).tolist() if latencies_ms else (None, None)
    answered_percent = (
        100 * answered_count / (answered_count + unanswered_count) if answered_count + unanswered_count else None
    )
    return TurnStatistics(
        len(measurements),
        answered_percent,
        kind_counts["handoff"],
        rating_counts[True],
        rating_counts[False],
        median_ms,
        p95_ms,
    )


def compute_grouped_statistics(
    measurements: Iterable[TurnMeasurement], get_group_key: Callable[[TurnMeasurement], object]
) -> dict[object, TurnStatistics]:
    """Return the statistics of each group of `measurements`, largest group first."""
    groups = defaultdict(list)
    for measurement in measurements:
        groups[get_group_key(measurement)].append(measurement)
    return {
        group_key: compute_statistics(group)
        for group_key, group in sorted(groups.items(), key=lambda item: -len(item[1]))
    }


def compute_day_starts(now: datetime, day_count: int) -> dict[date, float]:
    """Return the start timestamp of each of the last `day_count` days, in the time zone of `now`."""
    dates = [now.date() - timedelta(days_ago) for days_ago in reversed(range(day_count))]
    return {day: datetime.combine(day, time(), now.tzinfo).timestamp() for day in dates}


def compute_daily_statistics(
    measurements: list[TurnMeasurement], day_starts: dict[date, float]
) -> dict[date, TurnStatistics]:
    """Return the statistics of each day in `day_starts`, including the days without turns."""
    starts = list(day_starts.values())
    by_day_index = compute_grouped_statistics(measurements, lambda measurement: bisect(starts, measurement.at) - 1)
    return {day: by_day_index.get(day_index) or compute_statistics([]) for day_index, day in enumerate(day_starts)}
