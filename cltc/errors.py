"""The errors that the app and the command line show to users as they are."""


class InputError(ValueError):
    """Something the user gave cannot be used. The message is one line: the cause, then the cure."""


class Cancelled(Exception):
    """Raised by a progress callback to stop a long run."""
