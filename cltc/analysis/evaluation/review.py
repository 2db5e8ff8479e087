"""A sorted file with the user's corrections: its groups of documents, and their orders."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.sorting import Outcome
from cltc.analysis.wording import counted
from cltc.model.arrays import Bools, Floats, Ints
from cltc.model.model import NO_CLASS


class Group(NamedTuple):
    name: str
    is_class: bool = False  # A class may have the name of one of the groups below.


EVERY, MISFITS, UNREAD = Group("All"), Group("Fits no class"), Group("Unreadable")
CORRECTED, CHANGED = Group("Checked by you"), Group("Changed by learning")


class Order(NamedTuple):
    words: str  # To follow a list's title.
    column: str | None = None  # One of the user's own.


LEAST_CERTAIN, SUREST = Order("the least certain first"), Order("the surest first")
FILE_ORDER, LEAST_KNOWN = Order("in the file's order"), Order("the most unknown words first")


@dataclass(frozen=True, eq=False)
class Review:
    collection: Collection
    method: str
    corrections: Mapping[str, str]  # A class for some texts, which need not be in this file.
    before: Outcome | None = None  # Under the model that this one learned from.

    @property
    def outcome(self) -> Outcome:
        return self.collection.outcome(self.method)

    @cached_property
    def given(self) -> Ints:
        """The class that the user gave each document, or NO_CLASS."""
        classes = self.collection.model.classes
        given = np.full(len(self.collection.documents), NO_CLASS)
        for text, label in self.corrections.items():
            given[self.collection.copies.get(text, [])] = classes.index(label)
        return given

    @cached_property
    def classes(self) -> Ints:
        """The user's class, or else the model's. A document that fits none has NO_CLASS."""
        predicted = np.where(self.outcome.fits, self.outcome.predicted, NO_CLASS)
        return np.where(self.given == NO_CLASS, predicted, self.given)

    @property
    def certainty(self) -> Floats:
        """A document that the user has checked is surer than any prediction."""
        return np.where(self.given == NO_CLASS, self.outcome.certainty, 2)

    @cached_property
    def groups(self) -> dict[Group, Bools]:
        """Every class, and the other groups that have documents."""
        outcome, unchecked = self.outcome, self.given == NO_CLASS
        before = self.before or outcome
        others = {
            MISFITS: (self.classes == NO_CLASS) & (outcome.predicted != NO_CLASS),
            UNREAD: unchecked & (outcome.predicted == NO_CLASS),
            CORRECTED: ~unchecked,
            CHANGED: unchecked & (before.predicted != outcome.predicted),
        }
        names = enumerate(self.collection.model.classes)
        return {
            EVERY: np.ones(len(unchecked), bool),
            **{Group(name, True): self.classes == number for number, name in names},
            **{group: members for group, members in others.items() if members.any()},
        }

    def sizes(self, among: Bools | None = None) -> dict[Group, int]:
        chosen = slice(None) if among is None else among
        return {group: int(members[chosen].sum()) for group, members in self.groups.items()}

    def select(self, group: Group, least: float = 0, among: Bools | None = None) -> Ints:
        """A group's documents that are `among` these, and whose probability reaches `least`."""
        chosen = self.groups.get(group, False) & (self.certainty >= least)
        return np.flatnonzero(chosen if among is None else chosen & among)

    @property
    def orders(self) -> list[Order]:
        own = [Order(f"by “{name}”", name) for name in self.collection.other_columns]
        return [LEAST_CERTAIN, SUREST, FILE_ORDER, LEAST_KNOWN, *own]

    def places(self, numbers: Ints, order: Order) -> Ints:
        """The permutation that puts these documents in order."""
        if order.column is not None:
            cells = self.collection.corpus.columns[order.column]
            keys = [_sort_key(cells[number]) for number in numbers.tolist()]
            return np.array(sorted(range(len(keys)), key=keys.__getitem__), int)
        # A document of no class has nothing to teach, so it follows those that have one.
        unchecked = self.outcome.certainty + 1 * ~self.outcome.fits + 2 * (self.certainty == 0)
        doubt = np.where(self.given == NO_CLASS, unchecked, np.inf)
        values = {LEAST_CERTAIN: doubt, SUREST: -self.certainty, LEAST_KNOWN: self.outcome.coverage}
        return np.argsort(values[order][numbers] if order in values else numbers, kind="stable")

    @property
    def misfit_note(self) -> str:
        """How many documents fit no class, and their subjects. Empty if all fit."""
        if not len(numbers := self.select(MISFITS)):
            return ""
        fit, seem = ("fits", "It seems") if len(numbers) == 1 else ("fit", "They seem")
        about = self.collection.subjects(self.method).shared(numbers)
        subject = f" {seem} to be about: {about}." if about else ""
        return f"{counted(len(numbers), 'document')} {fit} no class.{subject}"


def _sort_key(cell: str) -> tuple[float, str]:
    """Numbers by value, then the rest by the alphabet."""
    try:
        return float(np.nan_to_num(float(cell), nan=np.inf)), ""
    except ValueError:
        return np.inf, cell.casefold()
