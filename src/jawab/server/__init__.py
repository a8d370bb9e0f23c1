"""The Sanic application: channels, console, health and metrics."""
