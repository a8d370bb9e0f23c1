"""A tracker store that gives Rasa a window of the last turns. Jawab's process owns the database.

Rasa replays a tracker several times per turn, so without the window a turn's cost would grow with the conversation.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, ConversationPaused, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from jawab.bot.host_client import call_host
from jawab.bot.turn_state import current_turn

POSITION_ATTRIBUTE = "stored_at"
"""Set on each event object that is saved already, to its position in the conversation."""


async def _call_host_on_thread(method: str, /, **params: Any) -> Any:
    return await asyncio.to_thread(call_host, method, **params)


class ConversationStore(TrackerStore):
    """During a worker's turn, it reads and collects events in memory. Otherwise each method is one `call`."""

    def __init__(
        self,
        domain: Domain | None = None,
        *,
        call: Callable[..., Awaitable[Any]] | None = None,
        tail_turns: int | None = None,
        event_broker: Any = None,
        host: str | None = None,  # stock Rasa passes it from endpoints.yml
    ) -> None:
        super().__init__(domain, event_broker)
        self._call = call or _call_host_on_thread
        self._tail_turns = tail_turns

    async def save(self, tracker: DialogueStateTracker) -> None:
        new_events = [event for event in tracker.events if not hasattr(event, POSITION_ATTRIBUTE)]
        if not new_events:
            return
        self._tail_turns = self._tail_turns or await self._call("get_tail_turns")
        serialized = [event.as_dict() for event in new_events]
        snapshot = self._build_snapshot(tracker, self._tail_turns)
        if turn := current_turn.get():
            first_position = turn.window["next_position"] + len(turn.new_events)
            turn.new_events += serialized
            turn.snapshot = snapshot or turn.snapshot
        else:
            first_position = await self._call(
                "append_events", conversation_id=tracker.sender_id, events=serialized, snapshot=snapshot
            )
        for position, event in enumerate(new_events, first_position):
            setattr(event, POSITION_ATTRIBUTE, position)
        if self.event_broker:
            await self._stream_new_events(self.event_broker, new_events, tracker.sender_id)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        if turn := current_turn.get():
            collected = enumerate(turn.new_events, turn.window["next_position"])
            return self._build_tracker(sender_id, [*turn.window["events"], *collected])
        return self._build_tracker(sender_id, (await self._call("load_window", conversation_id=sender_id))["events"])

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        return self._build_tracker(conversation_id, await self._call("list_events", conversation_id=conversation_id))

    async def keys(self) -> Iterable[str]:
        return await self._call("list_conversation_ids")

    def _build_tracker(self, sender_id: str, stored_events: list[Any]) -> DialogueStateTracker | None:
        """Replay `stored_events`, which are (position, event) pairs."""
        events = []
        for position, data in stored_events:
            events.append(Event.from_parameters(data))
            setattr(events[-1], POSITION_ATTRIBUTE, position)
        return DialogueStateTracker.from_events(sender_id, events, self.domain.slots) if events else None

    def _build_snapshot(self, tracker: DialogueStateTracker, tail_turns: int) -> dict[str, Any] | None:
        """If the window has over `tail_turns` turns, return its new start and the events that restore the state there.

        A window starts at the action that waited for a customer's message.
        """
        events = list(tracker.events)
        turn_indexes = [index for index, event in enumerate(events) if isinstance(event, UserUttered)]
        if len(turn_indexes) <= tail_turns:
            return None
        start = turn_indexes[-tail_turns]
        while start - 1 > turn_indexes[-tail_turns - 1] and not isinstance(events[start], ActionExecuted):
            start -= 1
        if not hasattr(events[start], POSITION_ATTRIBUTE):
            return None
        state = DialogueStateTracker.from_events(tracker.sender_id, events[:start], self.domain.slots)
        state_events: list[Event] = [
            SlotSet(slot.name, slot.value) for slot in state.slots.values() if slot.value != slot.initial_value
        ]
        if state.active_loop_name:
            state_events.append(ActiveLoop(state.active_loop_name))
        if state.is_paused():
            state_events.append(ConversationPaused())
        return {
            "start_position": getattr(events[start], POSITION_ATTRIBUTE),
            "state_events": [event.as_dict() for event in state_events],
        }
