"""Matching a file's labels to a model's classes."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from cltc.errors import InputError
from cltc.model.arrays import Ints
from cltc.readers.labels import check_label_count, label_key, merge_labels

LEFT_OUT = -2

# A file's label -> a class of the model, or None to leave its documents out.
LabelMap = Mapping[str, str | None]


def unknown_labels(labels: Sequence[str], classes: Sequence[str]) -> dict[str, int]:
    """The labels that name none of the classes, with their documents, the commonest first."""
    known, merged = {"", *map(label_key, classes)}, merge_labels(labels)
    check_label_count(merged, "The corpus")
    sizes = Counter(merged).most_common()
    return {label: size for label, size in sizes if label_key(label) not in known}


def match_labels(
    labels: Sequence[str], classes: Sequence[str], label_map: LabelMap
) -> tuple[list[str], Ints]:
    """The classes followed by the labels that name none, and each document's place or LEFT_OUT."""
    unknown = unknown_labels(labels, classes)
    given = {label: label_key(label) for label in set(labels)}
    number = {label_key(name): place for place, name in enumerate(classes)} | {"": LEFT_OUT}
    for label, target in label_map.items():
        if label_key(label) not in given.values():
            raise InputError(f"No document has the label {label!r}, so it cannot be mapped.")
        number[label_key(label)] = LEFT_OUT if target is None else class_number(target, classes)
    extra = [label for label in unknown if label_key(label) not in number]
    number |= {label_key(label): place for place, label in enumerate(extra, len(classes))}
    truth = np.array([number[given[label]] for label in labels])
    if not ((truth != LEFT_OUT) & (truth < len(classes))).any():
        found = f"The labels are {listed(list(unknown))}" if unknown else "No label is left"
        raise InputError(
            f"{found}, but the model's classes are {listed(classes)}. "
            "Map the labels to its classes, or choose another model."
        )
    return [*classes, *extra], truth


def class_number(name: str, classes: Sequence[str]) -> int:
    keys = [label_key(each) for each in classes]
    if label_key(name) not in keys:
        raise InputError(f"The model has no class {name!r}. Choose one of {listed(classes)}.")
    return keys.index(label_key(name))


def listed(names: Sequence[str], most: int = 20) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(repr(name[:60]) for name in names[:most]) + more
