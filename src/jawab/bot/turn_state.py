"""The state of the turn that the worker is processing. Rasa's interfaces have no parameter for it."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any


@dataclass
class TurnState:
    window: dict[str, Any]
    """The stored events that Jawab sent, in the form of `EventWindow.as_dict`."""
    classification: dict[str, Any] | None
    """The router's result for the message: `intent`, `language`, and the `previous_language` that it assumed."""
    new_events: list[dict[str, Any]] = field(default_factory=list)
    snapshot: dict[str, Any] | None = None
    """Set if the window's start moves."""


current_turn: ContextVar[TurnState | None] = ContextVar("current_turn", default=None)
"""None outside a turn, and under a stock `rasa` command."""
current_classification: ContextVar[dict[str, Any] | None] = ContextVar("current_classification", default=None)
"""The router's result for the message that the NLU pipeline is parsing. None under a stock `rasa` command."""
