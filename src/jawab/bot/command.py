"""Rasa's own command line, bound to loopback by default and without its dependencies' warnings."""

import sys
import warnings
from typing import Any

LOOPBACK_HOST = "127.0.0.1"
_show_warning = warnings.showwarning


def _show_rasa_warning(message: Any, category: type[Warning], filename: str, *arguments: Any) -> None:
    """Show only Rasa's UserWarnings, which are about the workspace. Rasa resets the warning filters."""
    if category is UserWarning and "/rasa/" in filename:
        _show_warning(message, category, filename, *arguments)


def _force_loopback() -> None:
    """`rasa interactive` has no option for the interface, and serves Rasa's unauthenticated API on all of them."""
    from sanic import Sanic

    run_app = Sanic.run
    Sanic.run = lambda app, **options: run_app(app, **options | {"host": LOOPBACK_HOST})  # type: ignore


def main() -> None:
    warnings.showwarning = _show_rasa_warning  # type: ignore[assignment]
    from rasa.core import constants

    constants.DEFAULT_SERVER_INTERFACE = LOOPBACK_HOST
    if "interactive" in sys.argv[1:2]:
        _force_loopback()
    from rasa.__main__ import main as run_rasa

    sys.argv[0] = "rasa"
    run_rasa()


if __name__ == "__main__":
    main()
