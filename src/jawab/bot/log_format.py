"""The log format of both processes: text or JSON lines, without customers' messages."""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import datetime, timezone

customer_text: ContextVar[str] = ContextVar("customer_text", default="")
"""The message of the current turn, which a library may quote in a log record."""


class RedactingFormatter(logging.Formatter):
    """Unless `debug` is set, replaces `customer_text` in a record, and omits exceptions' messages."""

    def __init__(self, *, as_json: bool, debug: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._debug = debug

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if not (self._debug or record.name == "jawab") and len(text := customer_text.get()) > 2:
            message = message.replace(repr(text)[1:-1], "<message>").replace(text, "<message>")
        message, trace = self.render_record(message, record.exc_info[1] if record.exc_info else None)
        if not self._as_json:
            return f"{self.formatTime(record)} {record.levelname} {message}\n{trace}".rstrip()
        time = datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds")
        fields = {"time": time, "level": record.levelname.lower(), "message": message} | getattr(record, "fields", {})
        return json.dumps(fields | ({"traceback": trace} if trace else {}), ensure_ascii=False)

    def render_record(self, message: str, error: BaseException | None) -> tuple[str, str]:
        """Return the message and the traceback to write."""
        if error is None:
            return message, ""
        if self._debug:
            return message, "".join(traceback.format_exception(error))
        chain = [error]
        while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
            chain.append(cause)
        return message, "".join(
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(exception.__traceback__))}"
            f"{type(exception).__name__} (debug_log shows its message)\n"
            for exception in reversed(chain)
        )
