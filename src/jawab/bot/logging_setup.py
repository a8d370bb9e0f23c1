"""Limits a Rasa process's output to errors. Import it before Rasa, whose import emits warnings."""

import logging
import warnings

import structlog

warnings.showwarning = lambda *_, **__: None  # Rasa and its dependencies reset the warning filters
logging.basicConfig(level=logging.ERROR)
structlog.configure(
    processors=[lambda _, __, fields: str(fields.get("event"))],  # the other fields contain whole conversations
    wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR),
    logger_factory=structlog.stdlib.LoggerFactory(),
    cache_logger_on_first_use=True,
)
