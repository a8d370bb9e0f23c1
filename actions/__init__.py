"""Custom actions. Every rasa_sdk Action in a module of this package is registered, beside Jawab's own."""

import jawab.bot.actions  # noqa: F401
