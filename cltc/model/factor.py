"""What a factor of p(e|f,F) is. A method is a list of factors, whose product is normalised."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from cltc.model.arrays import Array, Floats, Shape
from cltc.model.documents import Documents
from cltc.model.inference import Context, TopicMixture, Translator
from cltc.model.knowledge import Knowledge
from cltc.progress import Progress


class Corpora(NamedTuple):
    """What a factor may learn from."""

    english: list[str]
    unlabelled: Documents
    progress: Progress


@dataclass(frozen=True)
class Factor:
    """A subclass's fields are its constants, which the model file keeps."""

    name: ClassVar[str]
    label: ClassVar[str]  # In plain words, for the Factors tab and the lesson.
    reason: ClassVar[str] = ""  # Why it helps, in one short sentence.
    relation: ClassVar[str] = ""  # Said before a word that pushes through this factor.
    # The arrays that `fit` returns. Rows of "pairs", "sources" or "english" follow an edit.
    stores: ClassVar[dict[str, Shape]] = {}
    # Whether those come from the English documents alone, so that another model can borrow them.
    from_english: ClassVar[bool] = False

    def fit(self, known: Knowledge, before: Translator, corpora: Corpora) -> dict[str, Array]:
        """`before` holds the factors that stand before this one in its method."""
        return {}

    def added_to(self, before: Translator, known: Knowledge) -> Translator:
        raise NotImplementedError


class PairFactor(Factor):
    """A factor that is the same in every document."""

    def values(self, known: Knowledge, before: Translator) -> Floats:
        """One for each pair."""
        raise NotImplementedError

    def added_to(self, before: Translator, known: Knowledge) -> Translator:
        return replace(before, factors=before.factors | {self.name: self.values(known, before)})


class ContextFactor(Factor):
    """A factor that depends on the document."""

    def context(self, known: Knowledge) -> Context:
        raise NotImplementedError

    def added_to(self, before: Translator, known: Knowledge) -> Translator:
        return replace(before, contexts=before.contexts | {self.name: self.context(known)})


class TopicFactor(ContextFactor):
    """The factor that gives a method its p(z|F)."""

    name, label = "topic", "This document's topics"

    def context(self, known: Knowledge) -> Context:
        return TopicMixture()


def translator_of(factors: Iterable[Factor], known: Knowledge) -> Translator:
    translator = Translator(known.pairs, known.topics.shares)
    for factor in factors:
        translator = factor.added_to(translator, known)
    return translator
