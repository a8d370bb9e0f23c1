"""The interface that the server mounts a channel through."""

from typing import Protocol

from sanic import Blueprint


class Channel(Protocol):
    """A channel passes messages to TurnService, and delivers the replies from the stored conversation."""

    name: str
    """Also the prefix of its conversation ids."""

    @property
    def url_prefix(self) -> str:
        return f"/webhooks/{self.name}"

    def register_routes(self, blueprint: Blueprint) -> None:
        """Add the channel's routes, relative to `url_prefix`."""

    async def run_listener(self) -> None:
        """Run the channel's background work until cancelled. It starts once the models are loaded."""
