"""Whether a model suits a document at all."""

from cltc.analysis.document.explanation import Explanation
from cltc.lang.identification import clashes, identify, written_in_han

_SAMPLE_CHARACTERS = 1500
# With this much in the dictionary, a text is no other language, whatever the identifier guesses.
_CERTAIN_COVERAGE = 0.9


def looks_like(explanation: Explanation) -> str | None:
    """The code of the document's language, if it seems not to be the model's."""
    expected, sample = explanation.model.language, explanation.text[:_SAMPLE_CHARACTERS]
    if (
        explanation.coverage >= _CERTAIN_COVERAGE
        and explanation.label
        and not written_in_han(expected)
    ):
        return None
    guessed = identify(sample)
    if explanation.label is None and guessed != expected:
        return guessed
    return guessed if clashes(guessed, expected, [sample]) else None


def no_fit(explanation: Explanation) -> str | None:
    """In plain words, that the document resembles no class."""
    if explanation.label is None or explanation.fits:
        return None
    return (
        "This document fits none of the model's classes. "
        f"“{explanation.label}” is only the nearest, so do not rely on it."
    )
