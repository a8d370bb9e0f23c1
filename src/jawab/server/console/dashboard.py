"""The dashboard: turn statistics by day, language and channel."""

import time
from collections.abc import Mapping

from sanic import HTTPResponse

from jawab.server.console.blueprint import ProtectedBlueprint
from jawab.server.console.context import RequestContext
from jawab.services import dashboard_statistics
from jawab.storage.turn_summaries import TurnSummaryRepository

PERIOD_OPTIONS_DAYS = (7, 30, 90)
DEFAULT_PERIOD_DAYS = 30

type Metrics = dict[str, float | None]

blueprint = ProtectedBlueprint("dashboard")


@blueprint.get("/dashboard")
def show_dashboard(context: RequestContext) -> HTTPResponse:
    requested_days = context.get_integer("days")
    period_days = requested_days if requested_days in PERIOD_OPTIONS_DAYS else DEFAULT_PERIOD_DAYS
    day_starts = dashboard_statistics.compute_day_starts(
        context.services.workspace.settings.to_local_datetime(time.time()), period_days
    )
    summaries = TurnSummaryRepository(context.services.database)
    summaries.summarize_new_events()
    all_turns = summaries.list_measurements(min(day_starts.values()))
    language = context.get_value("language")
    channel = context.get_value("channel")
    turns = [turn for turn in all_turns if language in ("", turn.language) and channel in ("", turn.channel)]
    return context.render_page(
        "dashboard",
        period_options=PERIOD_OPTIONS_DAYS,
        period_days=period_days,
        channels=sorted({turn.channel for turn in all_turns}),
        totals=_convert_to_metrics(dashboard_statistics.compute_statistics(turns)),
        metrics_by_day=_convert_groups(dashboard_statistics.compute_daily_statistics(turns, day_starts)),
        metrics_by_language=_convert_groups(
            dashboard_statistics.compute_grouped_statistics(turns, lambda turn: turn.language)
        ),
        metrics_by_channel=_convert_groups(
            dashboard_statistics.compute_grouped_statistics(turns, lambda turn: turn.channel)
        ),
    )


def _convert_to_metrics(statistics: dashboard_statistics.TurnStatistics) -> Metrics:
    """Key `statistics` by the series names that dashboard.html and console.css use."""
    return {
        "messages": statistics.messages,
        "answered": statistics.answered,
        "handoffs": statistics.handoffs,
        "helpful": statistics.helpful,
        "unhelpful": statistics.unhelpful,
        "median": statistics.median,
        "p95": statistics.slow,
    }


def _convert_groups[Key](groups: Mapping[Key, dashboard_statistics.TurnStatistics]) -> dict[Key, Metrics]:
    return {key: _convert_to_metrics(statistics) for key, statistics in groups.items()}
