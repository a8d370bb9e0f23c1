"""The errors of a turn that the HTTP server reports as status 503."""


class ServiceUnavailableError(Exception):
    """The message was not processed, for a reason that does not depend on it. The error's text is public."""


class TurnAbortedError(ServiceUnavailableError):
    """The turn started and nothing was committed. The message itself may be the cause, so retries are limited."""
