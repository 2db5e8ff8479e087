"""The errors that the app and the command line show to users as they are."""


class InputError(ValueError):
    """Something the user gave cannot be used. The message is one line: the cause, then the cure."""


class WrongInput(InputError):
    """A refusal to train. `inputs` are those of `train` that may be at fault, likeliest first."""

    def __init__(self, message: str, *inputs: str) -> None:
        super().__init__(message)
        self.inputs = inputs


class Cancelled(Exception):
    """Raised by a progress callback to stop a long run."""
