"""Every method's answers on labelled documents, and the questions to ask of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc.analysis.evaluation import references, uncertainty
from cltc.analysis.evaluation.collection import Collection, collect
from cltc.analysis.evaluation.labels import LEFT_OUT, LabelMap, class_number, match_labels
from cltc.analysis.evaluation.measures import MEASURES, Answers, Curve, Scores
from cltc.analysis.evaluation.sorting import Outcome
from cltc.analysis.evaluation.table import Estimate, MethodScores, ScoreTable
from cltc.analysis.wording import counted
from cltc.errors import InputError
from cltc.model.arrays import Bools, Ints
from cltc.model.methods import DEFAULT_METHOD, METHODS, check_method
from cltc.model.model import NO_CLASS, Model
from cltc.progress import Progress, part, silent
from cltc.readers import Corpus, Source, read_corpus


class NothingToScore(InputError):
    """The model learned from every labelled document."""


class Confusion(NamedTuple):
    true: list[str]  # The rows: classes that have documents.
    predicted: list[str | None]  # The columns. None, the last, is "no class", if any got none.
    counts: Ints

    @property
    def worst(self) -> tuple[str, str | None]:
        """The commonest mistake's true and predicted class; without mistakes, any full cell's."""
        wrong = np.array([[true != given for given in self.predicted] for true in self.true])
        weights = self.counts * wrong + (self.counts > 0) / 2
        row, column = divmod(int(weights.argmax()), len(self.predicted))
        return self.true[row], self.predicted[column]


class AtThreshold(NamedTuple):
    """What comes of giving a class to every document whose probability reaches a threshold."""

    found: int
    false_alarms: int
    missed: int
    precision: float | None  # None where nothing reaches it.
    recall: float
    f1: float


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """Documents are numbered from 0, in the order of `corpus`."""

    collection: Collection
    classes: list[str]  # The model's, then the labels that it does not know.
    labels: Ints  # For every document: its label's place in `classes`, or LEFT_OUT.
    truth: Ints  # The same, but LEFT_OUT also where the model learned from the document.
    answers: dict[str, Answers]  # Of the methods, then the reference rows.
    resampled: dict[str, Scores]
    _tables: dict[tuple[int | None, str], ScoreTable] = field(default_factory=dict)
    _shuffled: dict[tuple[str, str], tuple[Scores, Scores]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Evaluation of {self.model.name!r} on {len(self.scored):,} documents>"

    @property
    def model(self) -> Model:
        return self.collection.model

    @property
    def corpus(self) -> Corpus:
        return self.collection.corpus

    @cached_property
    def scored(self) -> Ints:
        """The documents that count: those with a label that the model did not learn from."""
        return np.flatnonzero(self.truth != LEFT_OUT)

    @property
    def left_out(self) -> int:
        return len(self.truth) - len(self.scored)

    @property
    def learned(self) -> Bools:
        """The labelled documents that are left out because the model was given their label."""
        return self.labels != self.truth

    @property
    def left_out_note(self) -> str:
        """Why some documents are not scored. Empty if all are."""
        learned = int(self.learned.sum())
        reasons = [
            (learned, "that the model learned from"),
            (self.left_out - learned, "with no label, or one that you left out"),
        ]
        parts = [f"{counted(size, 'document')} {reason}" for size, reason in reasons if size]
        return f"Not scored: {', and '.join(parts)}." if parts else ""

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The documents of each class that has any."""
        sizes = np.bincount(self.truth[self.scored]).tolist()
        return {name: size for name, size in zip(self.classes, sizes, strict=False) if size}

    @property
    def unknown_labels(self) -> dict[str, int]:
        """Labels that the model lacks. Their documents count as wrong."""
        return {name: size for name, size in self.sizes.items() if name not in self.model.classes}

    def label(self, document: int) -> str | None:
        """The class that a document is scored against, if it is scored."""
        return None if self.truth[document] == LEFT_OUT else self.classes[self.truth[document]]

    def matched_class(self, document: int) -> str | None:
        """`label`, also for a document that the model learned from."""
        return None if self.labels[document] == LEFT_OUT else self.classes[self.labels[document]]

    def result(self, document: int, method: str = DEFAULT_METHOD) -> str:
        """How a document counts in the scores."""
        if self.truth[document] == LEFT_OUT:
            return "left out"
        predicted = self.collection.outcome(method).predicted[document]
        return "right" if predicted == self.truth[document] else "wrong"

    def headline(self, method: str = DEFAULT_METHOD) -> str:
        """Accuracy in plain words, with what it hides when one class is much the largest."""
        scores, total = self._of(method).scores, len(self.scored)
        sizes, found = scores.sizes[:, 0].astype(int), scores.right[:, 0].astype(int)
        right = int(found.sum())
        said = f"{method} gets {right:,} of {total:,} documents right ({right / total:.1%})."
        if right < total and len(self.sizes) > 1:
            worst = int(np.where(sizes > 0, found / np.maximum(sizes, 1), np.inf).argmin())
            said += f" It does worst on “{self.classes[worst]}”, "
            said += f"finding {found[worst]:,} of {sizes[worst]:,}."
            if sizes.max() / total > right / total - 0.1:
                largest = self.classes[sizes.argmax()]
                said += f" Always answering “{largest}” would get {sizes.max() / total:.1%}."
        return said

    def table(self, positive: str | None = None, against: str = DEFAULT_METHOD) -> ScoreTable:
        """Table 1 of the paper, for the `positive` class or averaged over the classes."""
        check_method(against)
        number = None if positive is None else self.number_of(positive)
        if (number, against) not in self._tables:
            rows = {
                name: MethodScores(
                    *(self._estimate(name, measure, number, against) for measure in MEASURES)
                )
                for name, answers in self.answers.items()
                # The English documents have none of a label that the model lacks.
                if number is None or answers.rankings[number].positives
            }
            name = None if number is None else self.classes[number]
            self._tables[number, against] = ScoreTable(name, against, rows)
        return self._tables[number, against]

    def curve(self, positive: str, method: str = DEFAULT_METHOD) -> Curve:
        return self._of(method).rankings[self.number_of(positive)].curve()

    def break_even(self, positive: str, method: str = DEFAULT_METHOD) -> tuple[float, float]:
        """Where precision equals recall: their value, and the threshold there."""
        answers, number = self._of(method), self.number_of(positive)
        ranking = answers.rankings[number]
        thresholds = np.append(ranking.curve().threshold, 0)
        threshold = thresholds[np.searchsorted(ranking.ends, ranking.positives)]
        return answers.measure("break_even", number), float(threshold)

    def at_threshold(
        self, positive: str, threshold: float, method: str = DEFAULT_METHOD
    ) -> AtThreshold:
        ranking = self._of(method).rankings[self.number_of(positive)]
        reached = ranking.ends[ranking.curve().threshold >= threshold]
        given = int(reached[-1]) if len(reached) else 0
        found, wanted = int(ranking.hit[:given].sum()), ranking.positives
        precision, f1 = found / given if given else None, 2 * found / (given + wanted)
        return AtThreshold(found, given - found, wanted - found, precision, found / wanted, f1)

    def confusion(self, method: str = DEFAULT_METHOD) -> Confusion:
        answers = self._of(method)
        names = [*self.model.classes, None]
        counts = np.zeros((len(self.classes), len(names)), int)
        np.add.at(counts, (answers.truth, answers.predicted), 1)  # NO_CLASS is the last column.
        columns = [n for n, name in enumerate(names) if name in self.sizes or counts[:, n].any()]
        counts = counts[counts.any(axis=1)][:, columns]
        return Confusion(list(self.sizes), [names[n] for n in columns], counts)

    def cell(self, true: str, predicted: str | None, method: str = DEFAULT_METHOD) -> Ints:
        """The documents of one cell of the confusion matrix, the most certain first."""
        answers = self._of(method)
        given = NO_CLASS if predicted is None else class_number(predicted, self.model.classes)
        chosen = (answers.truth == self.number_of(true)) & (answers.predicted == given)
        return self._most_certain_first(self.scored[chosen], method)

    def mistakes(self, method: str = DEFAULT_METHOD) -> Ints:
        """The documents that got a wrong class or none, the most certain first."""
        answers = self._of(method)
        return self._most_certain_first(self.scored[answers.predicted != answers.truth], method)

    def _most_certain_first(self, numbers: Ints, method: str) -> Ints:
        certainty = self.collection.outcome(method).certainty
        return numbers[np.argsort(-certainty[numbers], kind="stable")]

    def _of(self, method: str) -> Answers:
        return self.answers[check_method(method)]

    def number_of(self, name: str) -> int:
        """A class's place in `classes`. It must have documents."""
        number = class_number(name, self.classes)
        if self.classes[number] not in self.sizes:
            raise InputError(f"No document has the label {name!r}. Choose another class.")
        return number

    def _estimate(self, name: str, measure: str, positive: int | None, against: str) -> Estimate:
        answers, rival = self.answers[name], self.answers[against]
        value = answers.measure(measure, positive)
        low, high = uncertainty.interval(self.resampled[name].summary(measure, positive))
        if name in (against, references.ENGLISH_ONLY):
            return Estimate(value, low, high)
        if (name, against) not in self._shuffled:
            self._shuffled[name, against] = uncertainty.shuffled(answers, rival)
        one, other = (s.summary(measure, positive) for s in self._shuffled[name, against])
        gap = value - rival.measure(measure, positive)
        return Estimate(value, low, high, gap, uncertainty.p_value(gap, one - other))


def evaluate(
    model: Model,
    corpus: Corpus | Source,
    *,
    label_map: LabelMap | None = None,
    progress: Progress = silent,
) -> Evaluation:
    """Score every method on labelled documents: a file, or what `read_corpus` made of one.

    `label_map` sends a label to one of the model's classes, or to None to leave its documents
    out. Documents whose label the model lacks count as wrong, like those that get no class.
    """
    if not isinstance(corpus, Corpus):
        corpus = read_corpus(corpus, labelled=True, keep_empty=True)
    match_labels(_labels(corpus), model.classes, label_map or {})  # Refuse before the long work.
    collection = collect(model, corpus, part(progress, 0, 0.35))
    return score(collection, label_map or {}, part(progress, 0.35, 1))


def score(
    collection: Collection,
    label_map: LabelMap,
    progress: Progress = silent,
    methods: Iterable[str] = METHODS,
) -> Evaluation:
    """`evaluate` for documents that are tokenised already. Only all the methods get references."""
    model, methods = collection.model, list(dict.fromkeys(methods))
    classes, labels = match_labels(_labels(collection.corpus), model.classes, label_map)
    truth = np.where(collection.learned, LEFT_OUT, labels)
    if not ((truth != LEFT_OUT) & (truth < len(model.classes))).any():
        raise NothingToScore(
            "The model learned from every document that has one of its labels, so none is left to "
            "score. Test it on other labelled documents."
        )
    answers, step, whole = {}, 0.7 / len(methods), len(methods) == len(METHODS)
    for done, method in enumerate(methods):
        outcome = collection.outcome(method, part(progress, done * step, (done + 1) * step))
        answers[method] = answers_of(outcome, truth, len(classes))
    progress("Scoring", 0.7)
    if whole and (source := references.source_only(collection, truth, len(classes))):
        answers[references.SOURCE_ONLY] = source
    resampled = uncertainty.bootstrap(list(answers.values()), part(progress, 0.85, 0.97))
    if whole and (english := references.english_only(model, len(classes))):
        answers[references.ENGLISH_ONLY] = english
        resampled += uncertainty.bootstrap([english], part(progress, 0.97, 1))
    by_name = dict(zip(answers, resampled, strict=True))
    return Evaluation(collection, classes, labels, truth, answers, by_name)


def collection_of(results: Evaluation | Collection) -> Collection:
    return results.collection if isinstance(results, Evaluation) else results


def answers_of(outcome: Outcome, truth: Ints, classes: int) -> Answers:
    scored = truth != LEFT_OUT
    return Answers(truth[scored], outcome.predicted[scored], outcome.logits[scored], classes)


def _labels(corpus: Corpus) -> list[str]:
    if corpus.labels is None or len(corpus.labels) != len(corpus.texts):
        raise InputError("Evaluating needs one label for each document.")
    return [str(label) for label in corpus.labels]
