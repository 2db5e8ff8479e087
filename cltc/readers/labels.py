"""Labels that differ only by case, width, stray spaces or a full stop are one class."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from cltc import limits
from cltc.errors import InputError, WrongInput
from cltc.readers.records import Corpus

_ITEM = r""""[^"]*+"|'[^']*+'|-?\d++"""
_LIST = re.compile(rf"\[(?:\s*+(?:{_ITEM})\s*+,?)*+\s*\]")


def label_key(label: str) -> str:
    """Equal for two labels exactly when they name the same class."""
    visible = label.replace("\u200b", "").replace("\ufeff", "")
    key = " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
    return key.removesuffix(".") or key


def labels_in(cell: str) -> list[str]:
    """A cell may hold a list, as JSON or Python writes one: ["crime", "politics"]."""
    cell = cell.strip()
    if cell[:1] == "[" and _LIST.fullmatch(cell):
        items = (item[1:-1] if item[0] in "'\"" else item for item in re.findall(_ITEM, cell))
        return list({label_key(item): item for item in items if item.strip()}.values())
    return [cell] if cell else []


def merge_labels(labels: Sequence[str]) -> list[str]:
    """Each label in the commonest spelling of its class."""
    tidy = [" ".join(label.split()) for label in labels]
    spelling = {"": ""}
    merged = {
        label: spelling.setdefault(label_key(label), label)
        for label, _ in Counter(tidy).most_common()
    }
    return [merged[label] for label in tidy]


def number_corrections(corrections: Corpus, classes: Sequence[str]) -> list[int]:
    """The place of each correction's label among the classes."""
    labels = corrections.labels or ()
    if len(labels) != len(corrections.texts):
        raise WrongInput("Each correction needs one label. Give texts and labels.", "corrections")
    # A saved table has an apostrophe before a label such as "+", which Excel would run.
    number = {
        label_key(guard + name): place for guard in ("'", "") for place, name in enumerate(classes)
    }
    if strange := [label for label in labels if label_key(label) not in number]:
        raise WrongInput(
            f"The corrections have the label “{strange[0][:100]}”, which is none of the classes. "
            f"Use one of {', '.join(classes)}.",
            "corrections",
        )
    return [number[label_key(label)] for label in labels]


def are_too_many(labels: Iterable[str]) -> bool:
    return len(set(labels) - {""}) > limits.CLASSES


def check_label_count(labels: Sequence[str], name: str) -> None:
    if are_too_many(labels):
        raise InputError(
            f"{name} has {len(set(labels) - {''}):,} different labels, and the limit is "
            f"{limits.CLASSES} classes. Check the label column, or merge classes."
        )
