"""The codec for Rasa's event dictionaries, which are also the stored rows. No other module indexes one."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from jawab.core.reply import Reply

type EventData = dict[str, Any]
"""An event as Rasa serializes it. It has at least `event` and `timestamp`."""

METADATA_KEY = "jawab"
"""Jawab's own fields are under this key of an event's metadata."""
MESSAGE_KINDS = ("user", "bot")
UNSTORED_POSITION = -1


class StoredReply(NamedTuple):
    """The assistant's reply behind a bot event: `Reply.as_dict`, with `credit` and `topic`."""

    kind: str
    text: str
    language: str
    intent: str | None
    domain: str | None
    candidates: list[dict[str, Any]]
    credit: str | None
    topic: str | None

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Self:
        return cls._make(fields.get(name) for name in cls._fields)

    @classmethod
    def from_reply(cls, reply: Reply) -> Self:
        return cls.from_dict(reply.as_dict() | {"credit": reply.credit, "topic": reply.topic})


class MessageMetadata(NamedTuple):
    """Jawab's fields of a customer's message. Their names are stored."""

    locale: str | None = None
    """The language of the customer's app."""
    title: str | None = None
    """The title of the pressed button."""
    person: bool | None = None
    """Whether the customer requested an agent, regardless of the text."""
    received: float | None = None
    held: bool | None = None
    """Whether an agent held the conversation, so that Rasa did not see the message."""

    @classmethod
    def decode(cls, metadata: dict[str, Any] | None) -> Self:
        fields = _get_own_fields(metadata)
        return cls._make(fields.get(name) for name in cls._fields)

    def merge_into(self, metadata: dict[str, Any]) -> dict[str, Any]:
        """Return `metadata` with the fields that are set here."""
        fields = {name: value for name, value in self._asdict().items() if value is not None}
        return metadata | {METADATA_KEY: _get_own_fields(metadata) | fields}


@dataclass(frozen=True)
class StoredEvent:
    position: int
    data: EventData

    @property
    def kind(self) -> str:
        return self.data["event"]

    @property
    def timestamp(self) -> float:
        return self.data["timestamp"]


class SessionStartEvent(StoredEvent):
    pass


class SlotEvent(StoredEvent):
    @property
    def name(self) -> str:
        return self.data["name"]

    @property
    def value(self) -> Any:
        return self.data["value"]

    def clear_value(self) -> SlotEvent:
        return SlotEvent(self.position, self.data | {"value": None})


class MessageEvent(StoredEvent):
    @property
    def text(self) -> str:
        return self.data.get("text") or ""

    @property
    def metadata(self) -> dict[str, Any]:
        return self.data.get("metadata") or {}

    @property
    def is_pushed(self) -> bool:
        """Whether the message was sent to the customer outside a turn."""
        return False


class UserMessageEvent(MessageEvent):
    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(UNSTORED_POSITION, {"event": "user", "text": text})

    @property
    def message_id(self) -> str | None:
        return self.data.get("message_id")

    @property
    def input_channel(self) -> str | None:
        return self.data.get("input_channel")

    @property
    def language(self) -> str | None:
        return (self.data.get("parse_data") or {}).get("language")

    @property
    def own_metadata(self) -> MessageMetadata:
        return MessageMetadata.decode(self.metadata)

    @property
    def display_text(self) -> str | None:
        """The message as the customer saw it. None for the message that Rasa inserts when a reminder fires."""
        return None if self.metadata.get("is_external") else self.own_metadata.title or self.text


class BotMessageEvent(MessageEvent):
    @property
    def reply(self) -> StoredReply | None:
        """None if the message is from a rule, a workspace's action or an agent."""
        fields = self.metadata.get("reply")
        return StoredReply.from_dict(fields) if isinstance(fields, dict) and "candidates" in fields else None

    @property
    def is_pushed(self) -> bool:
        return bool(_get_own_fields(self.metadata).get("pushed"))

    @property
    def agent(self) -> str | None:
        return _get_own_fields(self.metadata).get("agent")

    @property
    def buttons(self) -> list[dict[str, Any]]:
        """The buttons and quick replies, each with a `title`, and a `payload` or a `url`."""
        return [button for field in ("buttons", "quick_replies") for button in self._content.get(field) or ()]

    @property
    def image(self) -> str:
        return str(self._content.get("image") or "")

    def get_offer(self, payload: str) -> StoredReply | None:
        """Return the reply that was stored for the suggestion button with this `payload`."""
        offer = self.metadata.get("offers", {}).get(payload)
        return StoredReply.from_dict(offer["reply"]) if offer else None

    def iterate_rest_messages(self) -> Iterator[dict[str, Any]]:
        """Yield the messages of Rasa's REST format. Unlike Rasa, it does not split a text at blank lines."""
        content = self._content
        if buttons := content.get("quick_replies") or content.get("buttons"):
            text = {} if self.data.get("text") is None else {"text": self.text}
            yield text | {"buttons": buttons}
        elif self.text:
            yield {"text": self.text}
        # Rasa copies an image into `attachment` when it creates the event.
        fields = (
            ["custom", "image"]
            if content.get("attachment") == content.get("image")
            else ["custom", "image", "attachment"]
        )
        yield from ({field: content[field]} for field in fields if content.get(field))
        for element in content.get("elements") or ():
            caption = f"{element.get('title', '')} : {element.get('subtitle', '')}"
            yield {"text": caption, "buttons": element.get("buttons", [])}

    @property
    def _content(self) -> dict[str, Any]:
        return self.data.get("data") or {}


_EVENT_TYPES = {
    "user": UserMessageEvent,
    "bot": BotMessageEvent,
    "slot": SlotEvent,
    "session_started": SessionStartEvent,
}


def decode_event(data: EventData, position: int = UNSTORED_POSITION) -> StoredEvent:
    return _EVENT_TYPES.get(data["event"], StoredEvent)(position, data)


def encode_user_message(
    text: str, *, input_channel: str | None, message_id: str | None, metadata: dict[str, Any]
) -> EventData:
    """Return the event for a message that Rasa has not parsed."""
    return {
        "event": "user",
        "timestamp": time.time(),
        "text": text,
        "parse_data": {"intent": {}, "entities": [], "text": text, "message_id": message_id, "metadata": metadata},
        "input_channel": input_channel,
        "message_id": message_id,
        "metadata": metadata,
    }


def encode_pushed_message(text: str, *, agent: str | None) -> EventData:
    metadata = {METADATA_KEY: {"pushed": True, "agent": agent}}
    return {"event": "bot", "timestamp": time.time(), "text": text, "data": {}, "metadata": metadata}


def encode_reply(reply: StoredReply) -> dict[str, Any]:
    """Return the arguments of `utter_message`. Any channel can send `text`, and Rasa stores `reply` as metadata."""
    return {"text": "\n".join(filter(None, [reply.text, reply.credit])), "reply": reply._asdict()}


def encode_suggestions(reply: StoredReply, offers: Mapping[str, tuple[str, StoredReply]]) -> dict[str, Any]:
    """As `encode_reply`, with a button for each of `offers`: its payload, its title and the reply that it gives."""
    return encode_reply(reply) | {
        "buttons": [{"title": title, "payload": payload} for payload, (title, _) in offers.items()],
        "offers": {payload: encode_reply(answer) for payload, (_, answer) in offers.items()},
    }


def _get_own_fields(metadata: dict[str, Any] | None) -> dict[str, Any]:
    fields = (metadata or {}).get(METADATA_KEY)
    return fields if isinstance(fields, dict) else {}
