"""Stored values -> a model, checking that its parts agree before any is used as an index."""

import math
from typing import Any

import numpy as np

from cltc import limits
from cltc.lang.languages import LANGUAGES
from cltc.model.arrays import Shape
from cltc.model.model import Model
from cltc.model.storage.schema import Items, Part, model_layout, settings_from_json


def restore(stored: dict[str, Any]) -> Model:
    """Raises ValueError, naming the part that is wrong."""
    settings = settings_from_json(stored["settings"])
    axes: dict[str, int] = {}
    model = Model(settings=settings, **_restored(stored, model_layout(settings), "model", axes))
    lexicon, stems = model.lexicon, model.vocabulary.stems
    strings = (lexicon.entry_spelling, lexicon.entry_reading, lexicon.entry_lemma, lexicon.glosses)
    _require(
        lexicon.language in LANGUAGES
        and all(each.sizes.sum() == len(each.utf8) for each in strings)
        and np.isin(np.diff(lexicon.entry_headword), (0, 1)).all()
        and lexicon.entry_headword[[0, -1]].tolist() == [0, axes["headwords"] - 1]
        and lexicon.entry_size.sum() == axes["listings"]
        and lexicon.translation_size.sum() == axes["translation words"]
        and len(set(lexicon.stems)) == axes["stems"],
        "dictionary",
    )
    _require(2 <= len(set(model.classes)) == axes["classes"] <= limits.CLASSES, "classes")
    _require(len(model.record.source_shares) in (0, axes["classes"]), "class shares")
    _require(1 <= axes["topics"] <= limits.TOPICS, "topics")
    _require(all(each.inverse_temperature > 0 for each in model.classifiers.values()), "scales")
    _require(
        len(set(stems))
        == len(stems)
        >= axes["content words"]
        >= max(axes["words with vectors"], 1),
        "English words",
    )
    pairs = model.pairs
    derived = {"pairs": len(pairs.source), "sources": len(pairs.sizes), "english": len(pairs.stems)}
    _require(derived.items() <= axes.items(), "learned values")
    return model


def _restored(value: Any, layout: Any, name: str, axes: dict[str, int]) -> Any:
    """`axes` gathers each axis's length from the first value that has it."""
    if isinstance(layout, Part):
        parts = layout.layout.items()
        return layout.build(**{key: _restored(value[key], each, key, axes) for key, each in parts})
    if isinstance(layout, Shape):
        _require(
            np.issubdtype(value.dtype, layout.dtype)
            and value.shape == tuple(map(axes.setdefault, layout.axes, value.shape))
            and value.ndim == len(layout.axes)
            and np.isfinite(value).all()
            and (not value.size or float(value.min()) >= layout.least)
            and (not layout.indexes or value.max(initial=-1) < axes[layout.indexes]),
            name,
        )
    elif isinstance(layout, Items):
        _require(isinstance(value, list), name)
        _require(not layout.axis or axes.setdefault(layout.axis, len(value)) == len(value), name)
        if isinstance(layout.item, Part):
            return [_restored(item, layout.item, name, axes) for item in value]
        _require(set(map(type, value)) <= {layout.item}, name)
    else:
        _require(isinstance(value, layout), name)
        _require(not isinstance(value, float) or math.isfinite(value), name)
    return value


def _require(holds: object, part: str) -> None:
    if not holds:
        raise ValueError(f"the values of its {part} disagree with the rest")
