"""The interface between Jawab's turn handling and the dialogue manager."""

import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from jawab.services.dialogue.classification import Classification
from jawab.storage.conversations import EventWindow, Snapshot
from jawab.storage.events import EventData


@dataclass(frozen=True, kw_only=True)
class TurnMessage:
    """A customer's message, as the dialogue engine receives it."""

    conversation_id: str
    text: str
    input_channel: str | None
    output_channel: str
    """Selects channel-specific response variations."""
    message_id: str = field(default_factory=lambda: uuid.uuid4().hex)
    metadata: dict[str, Any] = field(default_factory=dict)


class TurnRequest(NamedTuple):
    window: EventWindow
    message: TurnMessage | None
    """None for a reminder or a triggered intent."""
    classification: Classification | None
    continuation_id: str | None
    """Set if the engine itself requested the turn."""


class TurnResult(NamedTuple):
    events: list[EventData]
    snapshot: Snapshot | None


class DialogueEngine(Protocol):
    """Computes a turn's events from a conversation's window. It stores nothing."""

    channels: dict[str, bool]
    """The engine's own channels by name, and whether each can send a message outside a turn."""
    model_path: Path | None

    def require_ready(self) -> None:
        """Raise ServiceUnavailableError unless a turn can start."""

    async def load_model(self, model_path: Path) -> None: ...

    async def handle_turn(self, request: TurnRequest) -> TurnResult:
        """Raise ServiceUnavailableError if the engine is not running, or stops during the turn."""

    async def send_message(self, channel: str, conversation_id: str, text: str) -> None:
        """Send `text` through one of `channels`."""
