"""Jawab: a self-hosted support assistant on Rasa."""

from jawab.answering.assistant import Assistant
from jawab.core.errors import JawabError
from jawab.core.reply import Candidate, Reply

__all__ = ["Assistant", "Candidate", "JawabError", "Reply"]
