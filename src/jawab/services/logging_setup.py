"""Configuring the server's log, which contains no secret and no customer's message."""

import logging
import math
import time

from jawab.bot.log_format import RedactingFormatter
from jawab.core.errors import JawabError
from jawab.core.progress import LoggingStream, console, logger
from jawab.core.settings import SECRET_VARIABLE_NAMES, Settings, get_environment_variable
from jawab.storage.outages import detect_outage

OUTAGE_LOG_INTERVAL_SECONDS = 10


def configure_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_ServerFormatter(as_json=settings.log_format == "json", debug=settings.debug_log))
    handler.addFilter(_OutageRateLimitFilter())
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    if settings.log_format == "json":
        logger.setLevel(logging.INFO)
        console.file = LoggingStream()


class _ServerFormatter(RedactingFormatter):
    """Writes an expected error as one sentence, and redacts secrets, which an HTTP library's error may quote."""

    def render_record(self, message: str, error: BaseException | None) -> tuple[str, str]:
        if cause := detect_outage(error) or (isinstance(error, JawabError) and str(error)):
            return _redact_secrets(f"{message} {cause}"), ""
        message, trace = super().render_record(message, error)
        return _redact_secrets(message), _redact_secrets(trace)


class _OutageRateLimitFilter(logging.Filter):
    """An outage fails every turn. This passes one such record per OUTAGE_LOG_INTERVAL_SECONDS."""

    _last_logged_at = -math.inf

    def filter(self, record: logging.LogRecord) -> bool:
        if not (record.exc_info and detect_outage(record.exc_info[1])):
            return True
        if time.monotonic() - self._last_logged_at <= OUTAGE_LOG_INTERVAL_SECONDS:
            return False
        self._last_logged_at = time.monotonic()
        return True


def _redact_secrets(text: str) -> str:
    for name in SECRET_VARIABLE_NAMES:
        if secret := get_environment_variable(name):
            text = text.replace(secret, f"<JAWAB_{name}>")
    return text
