"""Matching a file's labels to a model's classes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from cltc.errors import InputError
from cltc.model.arrays import Ints
from cltc.model.copies import fingerprints
from cltc.readers import Corpus
from cltc.readers.labels import check_label_count, label_key, merge_labels, number_corrections

LEFT_OUT = -2

# A file's label -> a class of the model, or None to leave its documents out.
LabelMap = Mapping[str, str | None]


def label_sizes(labels: Sequence[str]) -> dict[str, int]:
    """The documents of each label, the commonest first."""
    merged = merge_labels(labels)
    check_label_count(merged, "The corpus")
    return {label: size for label, size in Counter(merged).most_common() if label_key(label)}


def targets(labels: Iterable[str], classes: Sequence[str], label_map: LabelMap) -> LabelMap:
    """The class that each label counts as. A label that is missing here counts as wrong."""
    named: dict[str, str | None] = {label_key(name): name for name in classes}
    for label, target in label_map.items():
        named[label_key(label)] = None if target is None else classes[class_number(target, classes)]
    return {label: named[label_key(label)] for label in labels if label_key(label) in named}


def match_labels(
    labels: Sequence[str], classes: Sequence[str], label_map: LabelMap
) -> tuple[list[str], Ints]:
    """The classes followed by the labels that name none, and each document's place or LEFT_OUT."""
    sizes = label_sizes(labels)
    for label in label_map:
        if label_key(label) not in map(label_key, sizes):
            raise InputError(f"No document has the label {label!r}, so it cannot be mapped.")
    matched = targets(sizes, classes, label_map)
    unknown = [label for label in sizes if label not in matched]
    names = [*classes, *unknown]
    number = {label_key(label): place for place, label in enumerate(unknown, len(classes))}
    number |= {label_key(label): names.index(name) for label, name in matched.items() if name}
    given = {label: number.get(label_key(label), LEFT_OUT) for label in set(labels)}
    truth = np.array([given[label] for label in labels])
    if not ((truth != LEFT_OUT) & (truth < len(classes))).any():
        found = f"The labels are {listed(unknown)}" if unknown else "No label is left"
        raise InputError(
            f"{found}, but the model's classes are {listed(classes)}. "
            "Map the labels to its classes, or choose another model."
        )
    return names, truth


def match_corrections(
    corrections: Corpus, texts: Sequence[str], classes: Sequence[str]
) -> dict[str, str]:
    """The class of each corrected text, under the spelling that it has among `texts`.

    Saving may have changed it: a CSV file has an apostrophe before a tweet that starts with @.
    """
    numbers = number_corrections(corrections, classes)
    given = {text: classes[n] for text, n in zip(corrections.texts, numbers, strict=True)}
    present = set(texts)
    altered = [text for text in given if text not in present]
    label_of = dict(
        zip(fingerprints(altered).tolist(), map(given.__getitem__, altered), strict=True)
    )
    found = zip(texts, fingerprints(texts).tolist(), strict=True)
    return {text: label_of[key] for text, key in found if key in label_of} | given


def class_number(name: str, classes: Sequence[str]) -> int:
    keys = [label_key(each) for each in classes]
    if label_key(name) not in keys:
        raise InputError(f"The model has no class {name!r}. Choose one of {listed(classes)}.")
    return keys.index(label_key(name))


def listed(names: Sequence[str], most: int = 20) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(repr(name[:60]) for name in names[:most]) + more
