"""What to fix first: the dictionary's most harmful entries, and the words that it lacks."""

from typing import NamedTuple

import numpy as np

from cltc.analysis.diagnosis.uses import Uses
from cltc.analysis.document.attribution import best_other
from cltc.analysis.evaluation.collection import in_batches
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.model.arrays import Floats, Ints, Sparse
from cltc.model.lexicon.pairs import UNKNOWN
from cltc.model.model import NO_CLASS, Model
from cltc.progress import Progress, silent

LISTED = 100
# A smaller push on a document's log-odds is not worth a reader's time.
_NOTABLE = 0.05
_AROUND = 14
_SEARCHED_CHARACTERS = 5000


class Suspect(NamedTuple):
    """A word, or one translation of it, that pushes documents towards a wrong class."""

    headword: str
    translation: str | None  # None for the word as a whole.
    translations: list[str]  # All that the word has. Empty for English that stands for itself.
    harm: float
    towards: str  # The class that it most often pushes mistakes to.
    mistakes: list[int]  # The mistaken documents that it pushes, hardest first.
    helped: int  # The right documents that it supports.


class UnknownWord(NamedTuple):
    word: str
    documents: list[int]
    mistakes: int  # How many of those are mistaken. They come first.
    example: str  # The word among its neighbours, which tell a name or a fragment from a word.


class _Pushes(NamedTuple):
    """Towards each document's best wrong class and away from its true one, in log-odds."""

    document: Ints
    entry: Ints  # A pair or a source word.
    push: Floats


def find_suspects(
    evaluation: Evaluation, method: str, progress: Progress = silent
) -> tuple[list[Suspect], list[Suspect]]:
    """The most harmful words, then the most harmful translations.

    Harm sums an entry's pushes, each weighted by the probability that the document's true class
    did not get. So mistakes count most, and support for narrowly right documents counts against.
    """
    model, collection, truth = evaluation.model, evaluation.collection, evaluation.truth
    predicted, numbers = collection.outcome(method).predicted, evaluation.scored
    numbers = numbers[(truth[numbers] < len(model.classes)) & (predicted[numbers] != NO_CLASS)]
    pair_harm = np.zeros(len(model.pairs.source))
    by_word, by_pair = [], []
    step = "Weighing each word's part in the mistakes"
    for rows, batch in in_batches(collection.documents, numbers, progress, step):
        inference, true = model.infer(batch, method), truth[numbers[rows]]
        uses = Uses(inference)
        push = uses.contributions(best_other(inference.scores, true), true)
        push *= inference.classifier.sharpness
        doubt = 1 - inference.probabilities[np.arange(len(true)), true]
        np.add.at(pair_harm, uses.pair, push * doubt[uses.document])
        document = numbers[rows][uses.document]
        by_pair.append(_notable(document, uses.pair, push))
        by_word.append(_notable(document, model.pairs.source[uses.pair], push))

    def suspects(parts: list[_Pushes], harm: Floats, whole: bool) -> list[Suspect]:
        if not parts:
            return []
        document, entry, push = (np.concatenate(field) for field in zip(*parts, strict=True))
        wrong = predicted[document] != truth[document]
        helped = np.bincount(entry[~wrong & (push < 0)], minlength=len(harm))
        document, entry, push = (field[wrong & (push > 0)] for field in (document, entry, push))
        guilty = np.unique(entry[harm[entry] > 0])
        found = []
        for number in guilty[np.argsort(-harm[guilty], kind="stable")[:LISTED]].tolist():
            source = number if whole else int(model.pairs.source[number])
            own = np.flatnonzero(entry == number)
            pushed = document[own[np.argsort(-push[own], kind="stable")]]
            listed = model.pairs.of(np.array([source]))
            found.append(
                Suspect(
                    model.headword(source),
                    None if whole else model.gloss(number),
                    [model.gloss(pair) for pair in listed if source < model.pairs.headwords],
                    float(harm[number]),
                    model.classes[np.bincount(predicted[pushed]).argmax()],
                    pushed.tolist(),
                    int(helped[number]),
                )
            )
        return found

    word_harm = np.bincount(model.pairs.source, pair_harm).astype(float)
    return suspects(by_word, word_harm, whole=True), suspects(by_pair, pair_harm, whole=False)


def _notable(document: Ints, entry: Ints, push: Floats) -> _Pushes:
    """Sum the neighbours that share a document and an entry, and drop the faint sums."""
    firsts = np.flatnonzero(np.diff(document, prepend=-1) | np.diff(entry, prepend=-1))
    sums = np.add.reduceat(push, firsts)
    kept = np.abs(sums) >= _NOTABLE
    return _Pushes(document[firsts[kept]], entry[firsts[kept]], sums[kept])


def find_unknown_words(evaluation: Evaluation, method: str) -> list[UnknownWord]:
    """The words that the dictionary lacks: those in most mistakes first, then in most documents."""
    collection = evaluation.collection
    source_of = evaluation.model.pairs.source_of
    unknown = [n for n, word in enumerate(collection.words) if source_of[word] == UNKNOWN]
    holders = Sparse(collection.word_counts[:, np.array(unknown, np.int32)].T > 0)
    wrong = np.zeros(len(evaluation.truth), int)
    wrong[evaluation.mistakes(method)] = 1
    mistakes = holders @ wrong
    found = []
    for row in np.lexsort((-np.diff(holders.indptr), -mistakes))[:LISTED].tolist():
        documents = holders.indices[holders.indptr[row] : holders.indptr[row + 1]]
        documents = documents[np.argsort(-wrong[documents], kind="stable")].tolist()
        word = collection.words[unknown[row]]
        example = _in_context(evaluation.model, word, collection.corpus.texts[documents[0]])
        found.append(UnknownWord(word, documents, int(mistakes[row]), example))
    return found


def _in_context(model: Model, key: str, text: str) -> str:
    for word in model.lexicon.tokeniser.words(text[:_SEARCHED_CHARACTERS]):
        if word.key == key:
            return " ".join(text[max(word.start - _AROUND, 0) : word.end + _AROUND].split())
    return ""
