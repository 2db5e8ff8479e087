"""Both EMs on the teaching corpus, an iteration at a time."""

from typing import NamedTuple

import numpy as np

from cltc import samples
from cltc.analysis.caching import per_model
from cltc.analysis.inspection.topics import topic_names
from cltc.analysis.lesson.sentences import WRITTEN
from cltc.analysis.lesson.worked import PAPER, work
from cltc.model.arrays import Floats, Ints
from cltc.model.documents import count_english
from cltc.model.model import Model
from cltc.model.paper import topics
from cltc.model.training.replay import Step, replay
from cltc.readers import read_corpus

FOLLOWED = "custody"
_OTHER_ENGLISH_WORDS = 2


class TopicIteration(NamedTuple):
    objective: float
    names: list[str]
    posterior: Floats  # Eq. 4: q(z) of one document.
    followed: Floats  # Eq. 5: p(e|z) of the followed English word.
    topic_given_class: Floats  # Eq. 6


class Cell(NamedTuple):
    english: str
    source: str
    expected: float  # The count that the E-step gave this pair.
    theta: float


class TableIteration(NamedTuple):
    objective: float
    cells: list[Cell]
    followed: list[float]  # p(e|f,F) of the followed English word in each teaching sentence.


class Learning(NamedTuple):
    document: str  # The English document whose q(z) moves most, and its class.
    label: str
    topics: list[TopicIteration]  # From iteration 1.
    table: list[TableIteration]  # From the uniform table.


@per_model
def learning(model: Model) -> Learning:
    """`model` is the teaching sample."""
    english = read_corpus(samples.TEACHING.english, labelled=True)
    steps = replay(model, english, read_corpus(samples.TEACHING.japanese, labelled=False))
    first = [step for step in steps if step.section == "3.1"]
    second = steps[len(first) :]

    _, counts = count_english(english.texts)
    labels = np.array([model.classes.index(label) for label in english.labels or ()])
    posteriors = [topics.expect(step.model.topics, counts, labels)[0] for step in first]
    document = int(np.abs(np.diff(posteriors, axis=0)).sum(axis=(0, 2)).argmax())
    followed = model.vocabulary.spellings.index(FOLLOWED)
    pairs = _pairs_to_watch(second[0].model, second[-1].model)
    return Learning(
        english.texts[document],
        model.classes[labels[document]],
        [
            TopicIteration(
                step.objective,
                topic_names(step.model),
                posterior[document],
                np.exp(step.model.topics.log_phi[followed]),
                step.model.topics.topic_given_class,
            )
            for step, posterior in zip(first, posteriors, strict=True)
        ],
        [_table_iteration(step, pairs) for step in second],
    )


def _theta(model: Model) -> Floats:
    return model.translators[PAPER].factors["table"]


def _pairs_to_watch(first: Model, last: Model) -> list[Ints]:
    """The pairs of the followed English word, and of those whose theta learns most."""
    column = first.pairs.translation
    moved = np.bincount(column, np.abs(_theta(last) - _theta(first)) * last.learned["pair_counts"])
    followed = next(column[n] for n in range(len(column)) if first.gloss(n) == FOLLOWED)
    others = [each for each in np.argsort(-moved, kind="stable") if each != followed]
    return [np.flatnonzero(column == each) for each in [followed, *others[:_OTHER_ENGLISH_WORDS]]]


def _table_iteration(step: Step, watched: list[Ints]) -> TableIteration:
    model, followed = step.model, []
    for sentence in WRITTEN[model.language]:
        worked = work(model, sentence.text)
        options = worked.under().of(worked.word_to_follow(sentence.word))
        followed.append(sum(each.probability for each in options if each.text == FOLLOWED))
    cells = [
        Cell(
            model.gloss(pairs[0]),
            model.headword(model.pairs.source[pair]),
            float(model.learned["pair_counts"][pair]),
            float(_theta(model)[pair]),
        )
        for pairs in watched
        for pair in pairs
    ]
    return TableIteration(step.objective, cells, followed)
