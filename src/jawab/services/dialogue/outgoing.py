"""What a customer is shown of a stored bot event. It is built once, and each channel renders it."""

import zlib
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from jawab.bot.names import SUGGESTION_PAYLOAD_PREFIX
from jawab.services.dialogue.markup import (
    Span,
    build_link_span,
    linkify_text,
    mark_numbers_left_to_right,
    parse_markdown,
    split_spans,
)
from jawab.storage.conversations import EventWindow
from jawab.storage.events import BotMessageEvent, UserMessageEvent


class Button(NamedTuple):
    title: str
    token: str
    """A short id that is valid in this conversation only. `payload` never leaves the server."""
    payload: str

    @property
    def is_reusable(self) -> bool:
        """A suggestion stays valid after later messages. Any other button might then confirm the wrong thing."""
        return self.payload.startswith(SUGGESTION_PAYLOAD_PREFIX)


@dataclass(frozen=True)
class OutgoingMessage:
    """It omits the file names and rejected candidates that a stored reply also contains."""

    text: list[Span]
    source: list[Span] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)

    @classmethod
    def from_event(cls, conversation_id: str, event: BotMessageEvent) -> Self:
        reply = event.reply
        text = (reply and reply.text) or event.text
        # A fact's value or a document's text is never markup.
        spans = linkify_text(text) if reply and reply.kind in ("fact", "document") else parse_markdown(text)
        links = [
            build_link_span(str(button["url"]), str(button.get("title") or button["url"]))
            for button in event.buttons
            if button.get("url")
        ]
        for span in [*links, *map(_shorten_link, linkify_text(event.image))]:
            spans += [Span("\n"), span] if spans else [span]
        checksum = zlib.crc32(f"{conversation_id} {event.timestamp}".encode())
        buttons = [
            Button(
                title=str(button["title"]),
                token=f"{event.position}.{index}.{checksum:x}",
                payload=str(button.get("payload") or button["title"]),
            )
            for index, button in enumerate(event.buttons)
            if str(button.get("title") or "").strip() and not button.get("url")
        ]
        source = [_shorten_link(span) for span in linkify_text((reply and reply.credit) or "")]
        return cls(mark_numbers_left_to_right(spans), source, buttons)

    def split_into_parts(self, max_length: int) -> list[OutgoingMessage]:
        """Return messages of at most `max_length` UTF-16 code units, with the source and the buttons in the last."""
        # Telegram accepts only web links.
        spans = [Span(span.text_with_url) if span.url and "://" not in span.url else span for span in self.text]
        spans = [replace(span, text=f"\u2066{span.text}\u2069", ltr=False) if span.ltr else span for span in spans]
        if self.source:
            spans += [Span("\n\n"), *(Span(span.text, italic=True, url=span.url) for span in self.source)]
        texts = split_spans(spans, max_length)
        if not (texts or self.buttons):
            return []
        *leading_texts, last_text = texts or [[Span("…")]]
        return [*map(OutgoingMessage, leading_texts), OutgoingMessage(last_text, buttons=self.buttons)]


def find_pressed_button(conversation_id: str, window: EventWindow, token: str) -> Button | None:
    """Return None if the button is stale or was never offered. Rasa accepts no payload from before `window`."""
    has_later_message = False
    for event in reversed(window.events):
        has_later_message |= isinstance(event, UserMessageEvent)
        if isinstance(event, BotMessageEvent) and token.startswith(f"{event.position}."):
            for button in OutgoingMessage.from_event(conversation_id, event).buttons:
                if button.token == token and (button.is_reusable or not has_later_message):
                    return button
    return None


def _shorten_link(span: Span) -> Span:
    """Replace a link's text with its host name."""
    return Span(span.url.split("/")[2], url=span.url) if span.url else span
