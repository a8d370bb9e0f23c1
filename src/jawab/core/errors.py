"""The exception type for user-facing errors."""


class JawabError(Exception):
    """An error that the user can fix. The message gives the value, the likely cause and the fix."""
