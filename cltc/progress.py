"""How long runs report where they are, and how they are stopped."""

from collections.abc import Callable

# Called with the current step in plain words and the share of the whole run that is done.
# It may raise `Cancelled`.
Progress = Callable[[str, float], None]


def silent(step: str, done: float) -> None:
    """Report nothing."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """A callback for one stage that fills the stretch from `start` to `end` of the whole run."""
    return lambda step, done: progress(step, start + done * (end - start))
