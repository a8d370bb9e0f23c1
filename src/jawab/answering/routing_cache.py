"""Encoding and routing of message texts, behind an LRU cache."""

import threading
from collections import OrderedDict
from typing import NamedTuple

from jawab.answering.faq.answerer import FaqAnswerer
from jawab.answering.message import Message
from jawab.answering.router import Route, Router
from jawab.nlp.encoders import Encoders
from jawab.nlp.greetings import strip_greeting_and_closing
from jawab.nlp.normalization import normalize_text

ROUTING_CACHE_SIZE = 256


class RoutedMessage(NamedTuple):
    message: Message
    route: Route


class RoutingCache:
    """Rasa requests a message's route, and its action then requests the reply. Both use one encoding. Thread-safe."""

    def __init__(self, router: Router, encoders: Encoders) -> None:
        self._router = router
        self._encoders = encoders
        self._messages: OrderedDict[str, RoutedMessage] = OrderedDict()
        self._lock = threading.Lock()

    def get_cached(self, text: str) -> RoutedMessage | None:
        """Return None on a cache miss. Unlike `functools.lru_cache`, this never runs the encoders."""
        with self._lock:
            if routed := self._messages.get(text):
                self._messages.move_to_end(text)
            return routed

    def get_or_compute(self, text: str, faq: FaqAnswerer | None) -> RoutedMessage | None:
        """Return None if `text` is blank after normalization."""
        if routed := self.get_cached(text):
            return routed
        if not (normalized_text := normalize_text(text)):
            return None
        routed = self._encode_and_route(normalized_text, faq)
        with self._lock:
            self._messages[text] = routed
            if len(self._messages) > ROUTING_CACHE_SIZE:
                self._messages.popitem(last=False)
        return routed

    def clear(self) -> None:
        with self._lock:
            self._messages.clear()

    def _encode_and_route(self, normalized_text: str, faq: FaqAnswerer | None) -> RoutedMessage:
        """Strip the greeting and closing, unless the complete text is a phrasing in `faq`.

        The complete text's route is kept, unless the greeting made it small talk.
        """
        message = Message.encode_text(normalized_text, self._encoders)
        route = self._router.predict_route(message)
        stripped_text = strip_greeting_and_closing(normalized_text)
        if stripped_text == normalized_text or (faq and faq.find_checksum_matches(message.folded_text)):
            return RoutedMessage(message, route)
        question = Message.encode_text(stripped_text, self._encoders)
        return RoutedMessage(question, self._router.predict_route(question) if route.is_talk else route)
