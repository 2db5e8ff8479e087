"""The classes that a visitor has given to documents. Confirming a prediction counts too."""

from typing import TYPE_CHECKING

from cltc.ui.session import visitor

if TYPE_CHECKING:
    from cltc.model.model import Model


def of(model: "Model") -> dict[str, str]:
    """A class for each corrected text. Models with the same language and classes share them.

    A model that adds classes to an earlier one starts from a copy of that one's corrections.
    """
    slot, classes = f"corrections {model.language}", frozenset(model.classes)
    tasks: dict[frozenset[str], dict[str, str]] = visitor.memory().setdefault(slot, {})
    if classes not in tasks:
        earlier = [given for fewer, given in tasks.items() if fewer < classes]
        tasks[classes] = {text: label for given in earlier for text, label in given.items()}
    return tasks[classes]


def record(model: "Model", text: str, label: str | None) -> None:
    """None takes a correction back."""
    if label is None:
        of(model).pop(text, None)
    else:
        of(model)[text] = label


def add(model: "Model", uploaded: dict[str, str]) -> None:
    """So that the next download has them too. What the visitor has checked here comes first."""
    of(model).update(uploaded | of(model))
