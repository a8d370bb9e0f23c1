"""Reporting an expected error as one line on standard error, with exit status 1."""

from collections.abc import Iterator
from contextlib import contextmanager

from jawab.core.errors import JawabError
from jawab.core.progress import exit_with_error


@contextmanager
def exit_on_user_error() -> Iterator[None]:
    try:
        yield
    except JawabError as error:
        exit_with_error(str(error))
    except OSError as error:
        exit_with_error(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
    except Exception as error:
        from jawab.storage.outages import detect_outage  # it imports Redis and SQLAlchemy

        if outage := detect_outage(error):
            exit_with_error(str(outage))
        raise
