"""Whether a model suits a document at all."""

from cltc import samples
from cltc.analysis.document.explanation import Explanation
from cltc.lang.identification import clashes, identify, likeliest, written_in_han

_SAMPLE_CHARACTERS = 1500
# Shares of the words that the model knows. Above the first, a text is in its language whatever
# the identifier says. Below the second, a weak guess at another language is believed.
_WELL_READ, _POORLY_READ = 0.9, 0.8


def looks_like(explanation: Explanation) -> str | None:
    """The code of the document's language, if it seems not to be the model's."""
    expected, sample = explanation.model.language, explanation.text[:_SAMPLE_CHARACTERS]
    coverage = explanation.coverage if explanation.label is not None else 0
    if coverage >= _WELL_READ and not written_in_han(expected):
        return None
    guessed = identify(sample)
    if coverage < _POORLY_READ:
        if written_in_han(guessed) and guessed != expected and len(explanation.read.words) > 2:
            return guessed
        # A sentence is too short for the identifier to be sure, so only offer a sample's language.
        if (
            guessed is None
            and len(sample.split()) > 2
            and expected not in (top := likeliest(sample, 3))
        ):
            guessed = top[0] if top[0] in samples.NEWS else None
    return guessed if clashes(guessed, expected, [sample]) else None


def no_fit(explanation: Explanation) -> str | None:
    """In plain words, that the document resembles no class."""
    if explanation.label is None or explanation.fits:
        return None
    return (
        "This document fits none of the model's classes. "
        f"“{explanation.label}” is only the nearest, so do not rely on it."
    )
