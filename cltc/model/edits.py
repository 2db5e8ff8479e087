"""Changing a model's dictionary without training again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from cltc.errors import InputError
from cltc.lang import folding_for
from cltc.model.arrays import Floats, Ints
from cltc.model.classifier import Classifier
from cltc.model.lexicon.compiled import Lexicon, compile_lexicon
from cltc.model.lexicon.pairs import Pairs
from cltc.model.model import Model
from cltc.readers import Dictionary, Edit, Entry

ADDED = "Added entries"
_NEW = -1


def edited(model: Model, edits: Sequence[Edit]) -> Model:
    """A new model that keeps all that was learned about the words that stay."""
    edits = [Edit(edit.headword.strip(), edit.translation.strip(), edit.remove) for edit in edits]
    lexicon = compile_lexicon(_edited_dictionaries(model, edits), model.language)
    old, new = model.pairs, Pairs(lexicon, model.vocabulary.stems)
    source = np.concatenate(
        [_places(lexicon.headwords, model.lexicon.headwords), old.headwords + np.arange(old.seen)]
    )
    places = {
        "sources": source,
        "pairs": _old_pairs(old, new, source),
        "english": _places(new.stems, old.stems),
    }
    learned = dict(model.learned)
    for name, shape in model.settings.stores.items():
        if shape.axes[0] in places:
            learned[name] = _carried(learned[name], places[shape.axes[0]])

    def carried(classifier: Classifier) -> Classifier:
        idf, weights = classifier.idf, classifier.packed_weights
        idf, weights = _carried(idf, places["english"]), _carried(weights, places["english"])
        return replace(classifier, idf=idf, packed_weights=weights)

    removed = sum(edit.remove for edit in edits)
    note = f"Dictionary edits since training: {len(edits) - removed} added, {removed} removed."
    return replace(
        model,
        lexicon=lexicon,
        learned=learned,
        classifiers={name: carried(each) for name, each in model.classifiers.items()},
        record=replace(model.record, notes=[*model.notes, note]),
    )


def _edited_dictionaries(model: Model, edits: Sequence[Edit]) -> list[Dictionary]:
    fold = folding_for(model.language)
    dropped: dict[str, set[str]] = {}
    added: dict[str, list[str]] = {}
    for edit in edits:
        if edit.remove:
            dropped.setdefault(fold(edit.headword), set()).update(_glosses_to_drop(model, edit))
        elif edit.headword and edit.translation:
            added.setdefault(edit.headword, []).append(edit.translation)
        else:
            raise InputError(
                f"The entry {edit.headword or edit.translation!r} needs both a word and its "
                "English translation."
            )

    def kept(entry: Entry) -> Entry:
        gone = dropped.get(fold(entry.headword))
        return (
            entry._replace(glosses=[g for g in entry.glosses if g not in gone]) if gone else entry
        )

    dictionaries = [
        replace(dictionary, entries=[kept(entry) for entry in dictionary.entries])
        for dictionary in model.lexicon.dictionaries()
    ]
    if added:
        dictionaries.append(Dictionary([Entry(*each) for each in added.items()], name=ADDED))
    return dictionaries


def _glosses_to_drop(model: Model, edit: Edit) -> set[str]:
    """A translation goes with all its forms: "to protect" takes "protection" along."""
    source = model.lexicon.index.get(folding_for(model.language)(edit.headword))
    if source is None:
        raise InputError(f"{edit.headword!r} is not in the dictionary, so it cannot be removed.")
    pairs = model.pairs.of(np.array([source])).tolist()
    wanted = edit.translation.casefold().removeprefix("to ")
    glosses = set()
    for forms in ({gloss for gloss, _ in model.entries(pair)} for pair in pairs):
        if not wanted or wanted in (form.casefold().removeprefix("to ") for form in forms):
            glosses |= forms
    if not glosses:
        raise InputError(
            f"{edit.headword!r} has no translation {edit.translation!r} to remove. It has: "
            f"{', '.join(model.gloss(pair) for pair in pairs)}."
        )
    return glosses


def _places(strings: Iterable[str], among: Iterable[str]) -> Ints:
    index = {string: place for place, string in enumerate(among)}
    return np.array([index.get(string, _NEW) for string in strings])


def _old_pairs(old: Pairs, new: Pairs, old_source: Ints) -> Ints:
    """Where each new pair stood in the old model."""
    before: Lexicon = old.lexicon
    gloss = _places(new.lexicon.glosses, before.glosses)[new.lexicon.listed_gloss[new.listing]]
    source = old_source[new.source[: len(new.listing)]].astype(np.int64)
    span = len(old.lengths)
    keys = np.where(gloss == _NEW, _NEW, source * span + before.gloss_translation[gloss])
    old_keys = old.source * span + old.translation
    order = np.argsort(old_keys)
    nearest = order[np.minimum(np.searchsorted(old_keys[order], keys), len(order) - 1)]
    listed = np.where(old_keys[nearest] == keys, nearest, _NEW)
    return np.concatenate([listed, len(old.listing) + np.arange(old.seen)])


def _carried(values: Floats, places: Ints) -> Floats:
    rows = values[places]
    rows[places == _NEW] = 0
    return rows
