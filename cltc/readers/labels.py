"""Labels that differ only by case, width or stray spaces are one class."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from cltc import limits
from cltc.errors import InputError


def label_key(label: str) -> str:
    """Equal for two labels exactly when they name the same class."""
    visible = label.replace("\u200b", "").replace("\ufeff", "")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def merge_labels(labels: Sequence[str]) -> list[str]:
    """Each label in the commonest spelling of its class."""
    tidy = [" ".join(label.split()) for label in labels]
    spelling = {"": ""}
    merged = {
        label: spelling.setdefault(label_key(label), label)
        for label, _ in Counter(tidy).most_common()
    }
    return [merged[label] for label in tidy]


def are_too_many(labels: Iterable[str]) -> bool:
    return len(set(labels) - {""}) > limits.CLASSES


def check_label_count(labels: Sequence[str], name: str) -> None:
    if are_too_many(labels):
        raise InputError(
            f"{name} has {len(set(labels) - {''}):,} different labels, and the limit is "
            f"{limits.CLASSES} classes. Check the label column, or merge classes."
        )
