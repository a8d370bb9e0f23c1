"""The router: predicts a message's kind, its most probable intent and its domain."""

from jawab.answering.router.router import Route, Router

__all__ = ["Route", "Router"]
