"""Changing a model's dictionary without training again."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cltc.errors import InputError
from cltc.lang import folding_for
from cltc.model.arrays import Floats, Ints, ranges
from cltc.model.classifier import Classifier
from cltc.model.lexicon import splicing
from cltc.model.lexicon.compiled import Lexicon
from cltc.model.lexicon.pairs import Pairs
from cltc.model.lexicon.splicing import NEW
from cltc.model.model import Model
from cltc.readers import Edit, Entry
from cltc.readers.dictionary.edits import split_edits


def edited(model: Model, edits: Sequence[Edit]) -> Model:
    """A new model that keeps all that was learned about the words that stay."""
    edits = split_edits(edits)
    dropped: list[int] = []
    added: dict[str, list[str]] = {}
    for edit in edits:
        if edit.remove:
            dropped += _listings_to_drop(model, edit)
        elif edit.headword and edit.translation:
            added.setdefault(edit.headword, []).append(edit.translation)
        else:
            raise InputError(
                f"The entry {edit.headword or edit.translation!r} needs both a word and its "
                "English translation."
            )
    entries = [Entry(*each) for each in added.items()]
    changed = splicing.spliced(model.lexicon, np.array(dropped, int), entries)
    removed = sum(edit.remove for edit in edits)
    note = f"Dictionary edits since training: {len(edits) - removed} added, {removed} removed."
    return _with_lexicon(model, *changed, [note])


def refolded(model: Model) -> Model:
    """An older model, whose headwords meet the spellings that today's tokenisers give."""
    changed = splicing.refolded(model.lexicon)
    return _with_lexicon(model, *changed, []) if changed else model


def _listings_to_drop(model: Model, edit: Edit) -> list[int]:
    """A translation goes with all its forms: "to protect" takes "protection" along."""
    lexicon = model.lexicon
    source = lexicon.index.get(folding_for(model.language)(edit.headword))
    if source is None:
        if edit.translation:
            raise InputError(
                f"{edit.headword!r} is not in the dictionary, so it cannot be removed."
            )
        return []
    pairs = model.pairs.of(np.array([source])).tolist()
    wanted = edit.translation.casefold().removeprefix("to ")
    chosen = [
        pair
        for pair in pairs
        if not wanted
        or wanted in (form.casefold().removeprefix("to ") for form, _ in model.entries(pair))
    ]
    if not chosen:
        raise InputError(
            f"{edit.headword!r} has no translation {edit.translation!r} to remove. It has: "
            f"{', '.join(model.gloss(pair) for pair in pairs)}."
        )
    entries = np.array(lexicon.entries_of(source))
    listings = ranges(lexicon.entry_starts[entries], lexicon.entry_size[entries])
    return listings[np.isin(model.pairs.listed_pair[listings], chosen)].tolist()


def _with_lexicon(model: Model, lexicon: Lexicon, origin: Ints, notes: list[str]) -> Model:
    """`origin` is where each of the lexicon's listed glosses stood in the model's, or NEW."""
    old, new = model.pairs, Pairs(lexicon, model.vocabulary.stems)
    pair = np.full(len(new.listing), NEW)
    np.maximum.at(pair, new.listed_pair, np.where(origin == NEW, NEW, old.listed_pair[origin]))
    pair = np.append(pair, np.arange(len(old.listing), len(old.source)))
    source = np.maximum.reduceat(np.where(pair == NEW, NEW, old.source[pair]), new.starts[:-1])
    # New stems come after the old ones, but before NO_WORD.
    english = np.insert(np.arange(len(old.stems)), -1, [NEW] * (len(new.stems) - len(old.stems)))
    places = {"sources": source, "pairs": pair, "english": english}
    learned = dict(model.learned)
    for name, shape in model.settings.stores.items():
        if shape.axes[0] in places:
            learned[name] = _carried(learned[name], places[shape.axes[0]])

    def carried(classifier: Classifier) -> Classifier:
        idf, weights = classifier.idf, classifier.packed_weights
        return replace(
            classifier,
            idf=_carried(idf, english),
            packed_weights=_carried(weights, english),
            centroids=_carried(classifier.centroids, english),
        )

    return replace(
        model,
        lexicon=lexicon,
        learned=learned,
        classifiers={name: carried(each) for name, each in model.classifiers.items()},
        record=replace(model.record, notes=model.notes + notes),
    )


def _carried(values: Floats, places: Ints) -> Floats:
    rows = values[places]
    rows[places == NEW] = 0
    return rows
