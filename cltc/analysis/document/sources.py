"""Which dictionaries a word's translations come from, and whom to credit."""

from collections.abc import Mapping
from typing import NamedTuple

from cltc.analysis.caching import per_model
from cltc.model.lexicon.compiled import ADDED
from cltc.model.model import Model


class Listing(NamedTuple):
    forms: list[str]
    readings: list[str]
    dictionaries: list[str]


def listing(model: Model, pair: int) -> Listing:
    lexicon, entries = model.lexicon, model.entries(pair)
    return Listing(
        list(dict.fromkeys(gloss for gloss, _ in entries)),
        list(filter(None, dict.fromkeys(lexicon.entry_reading[n] for _, n in entries))),
        list(dict.fromkeys(lexicon.names[lexicon.entry_dictionary[n]] for _, n in entries)),
    )


@per_model
def _word_notes(model: Model) -> dict[str, str]:
    """By name, the credits of the added dictionaries that hold no more than one word."""
    lexicon, notes = model.lexicon, {}
    for number, name in enumerate(lexicon.names[1:], 1):
        headwords = lexicon.entry_headword[lexicon.entry_dictionary == number]
        if (headwords == headwords[:1]).all():
            notes[name] = lexicon.credits[number]
    return notes


def credit_sentences(model: Model) -> list[str]:
    """For any screen with the model's words. A note on one word is left to `word_notes`."""
    names, notes = model.dictionary_names, _word_notes(model).values()
    # A dictionary with no credit of its own gives only its file name, so that gets a label.
    return [f"Dictionary: {c}." if c in names else c for c in model.credits if c not in notes]


def word_notes(model: Model, glosses: Mapping[int, str]) -> list[str]:
    """Where those of a word's translations, by pair, come from that the first dictionary lacks."""
    added: dict[str, list[str]] = {}
    for pair, gloss in glosses.items():
        names = listing(model, pair).dictionaries
        if names and model.dictionary_names[0] not in names:
            added.setdefault(names[0], []).append(gloss)
    notes = {name: note for name, note in _word_notes(model).items() if note != name}
    origins = {name: "Added by hand" if name == ADDED else f"From {name}" for name in added}
    return [notes.get(name) or f"{origins[name]}: {', '.join(added[name])}." for name in added]
