"""Rendering Jinja templates in the user's language, with autoescaping."""

import math
from datetime import date
from functools import cache
from typing import Any

import babel
import babel.dates
import babel.numbers
import babel.units
import jinja2
from markupsafe import Markup

from jawab.core.errors import JawabError
from jawab.core.languages import LANGUAGES
from jawab.core.settings import Settings
from jawab.core.translation import compose_text, load_translations, translate_text
from jawab.ingestion.tables.grid import SourceLocation
from jawab.server.console.responses import build_url
from jawab.services.dialogue.markup import Span, mark_numbers_left_to_right

_LANGUAGE_NAMES = {code: str(babel.Locale(code).language_name).capitalize() for code in LANGUAGES}
_DEFAULT_VARIABLES = {"error": None, "section": None}
"""The optional variables of base.html."""


class _LocaleFormatter:
    def __init__(self, language: str, settings: Settings) -> None:
        self._language = language
        self._settings = settings
        self.locale = babel.Locale(language)

    def translate_message(self, message: Any) -> str:
        """Translate a JawabError, or anything that `translate_text` accepts."""
        text = message.args[0] if isinstance(message, JawabError) else message
        return translate_text(text, self._language, isolate_values=self.locale.text_direction == "rtl")

    def format_size(self, byte_count: int) -> str:
        if byte_count >= 1e6:
            return babel.units.format_unit(round(byte_count / 1e6, 1), "digital-megabyte", "short", locale=self.locale)
        return babel.units.format_unit(math.ceil(byte_count / 1000), "digital-kilobyte", "short", locale=self.locale)

    def format_number(self, number: float | None) -> str:
        return "–" if number is None else babel.numbers.format_decimal(round(number), locale=self.locale)

    def format_date(self, day: date) -> str:
        return babel.dates.format_skeleton("MMMd", day, locale=self.locale)

    def format_timestamp(self, timestamp: float) -> str:
        local_time = self._settings.to_local_datetime(timestamp)
        return f"{self.format_date(local_time)} {local_time:%H:%M}"

    def format_source(self, source: dict[str, Any]) -> str:
        """Describe the `source` of an entry or a candidate."""
        if source.get("file") == "console":
            return self.translate_message(compose_text("Written in the console"))
        if "passage" in source:
            return source["file"] + (f", {source['page']}" if source["page"] else "")
        if "file" in source:
            return self.translate_message(SourceLocation(**source).text)
        return " ".join(map(str, source.values()))


def isolate_numbers(text: str) -> Markup:
    """Escape `text`, and keep the digit groups of a phone number in left-to-right order in right-to-left text."""
    spans = mark_numbers_left_to_right([Span(text)])
    return Markup().join(
        Markup('<bdi dir="ltr">{}</bdi>').format(span.text) if span.ltr else span.text for span in spans
    )


def render_template(template_name: str, language: str, settings: Settings, /, **variables: Any) -> str:
    """Render templates/`template_name`.html. An undefined variable or attribute raises jinja2.UndefinedError."""
    formatter = _LocaleFormatter(language, settings)
    template = _get_environment(language).get_template(f"{template_name}.html")
    return template.render(
        _DEFAULT_VARIABLES | variables,
        language=language,
        direction=formatter.locale.text_direction,
        settings=settings,
        translate_message=formatter.translate_message,
        format_size=formatter.format_size,
        format_number=formatter.format_number,
        format_date=formatter.format_date,
        format_timestamp=formatter.format_timestamp,
        format_source=formatter.format_source,
    )


@cache
def _get_environment(language: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("jawab.server.console"),
        extensions=["jinja2.ext.i18n"],
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # New-style gettext would mark every translation as safe HTML, and apply %-formatting to it.
    environment.install_gettext_translations(load_translations(language), newstyle=False)  # type: ignore[attr-defined]
    environment.filters["isolate_numbers"] = isolate_numbers
    environment.globals.update(build_url=build_url, language_names=_LANGUAGE_NAMES)
    return environment
