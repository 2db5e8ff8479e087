"""What to fix first: the dictionary's most harmful entries, and the words that it lacks."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from cltc.analysis.diagnosis.uses import Uses
from cltc.analysis.document.attribution import best_other
from cltc.analysis.evaluation.collection import in_batches
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.model.arrays import Floats, Sparse
from cltc.model.edits import Edit
from cltc.model.model import NO_CLASS, Model
from cltc.progress import Progress, silent

LISTED = 100
# A smaller push on a document's log-odds is not worth a reader's time.
_NOTABLE = 0.05
_FEWEST_MISTAKES = 2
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

    @property
    def read_as(self) -> str:
        return self.translation or ", ".join(self.translations[:3])

    @property
    def edit(self) -> Edit:
        """Its removal. English that stands for itself has no entry, so it is given one instead."""
        listed = bool(self.translations)
        return Edit(self.headword, (self.translation or "") * listed, remove=listed)


class UnknownWord(NamedTuple):
    word: str
    documents: list[int]
    mistakes: int  # How many of those are mistaken. They come first.
    example: str  # The word in context, which shows whether it is a name or a fragment.


def find_suspects(
    evaluation: Evaluation, method: str, progress: Progress = silent
) -> tuple[list[Suspect], list[Suspect]]:
    """The most harmful words, then the most harmful translations.

    An entry's push is its share of the log-odds of the best wrong class against the true class.
    Harm sums the pushes over the documents, each weighted by 1 - p(true class).

    An entry is listed only if it pushes more mistakes than right documents. One mistake is too
    little to go by for a whole word or its main translation.
    """
    model, collection, truth = evaluation.model, evaluation.collection, evaluation.truth
    predicted, numbers = collection.outcome(method).predicted, evaluation.scored
    numbers = numbers[(truth[numbers] < len(model.classes)) & (predicted[numbers] != NO_CLASS)]
    if not len(numbers):
        return [], []
    source_of, wrong = model.pairs.source, predicted[numbers] != truth[numbers]
    pair_harm, pair_counts = np.zeros((2, len(source_of)))
    by_word: list[Sparse] = []
    by_pair: list[Sparse] = []
    step = "Weighing each word's part in the mistakes"
    for rows, batch in in_batches(collection.documents, numbers, progress, step):
        inference, true = model.infer(batch, method), truth[numbers[rows]]
        uses = Uses(inference)
        push = uses.contributions(best_other(inference.scores, true), true)
        push *= inference.inverse_temperature[uses.document]
        doubt = 1 - inference.probabilities[np.arange(len(true)), true]
        np.add.at(pair_harm, uses.pair, push * doubt[uses.document])
        np.add.at(pair_counts, uses.pair, uses.expected)
        for blocks, entry in ((by_pair, uses.pair), (by_word, source_of[uses.pair])):
            summed = Sparse((push, (uses.document, entry)), shape=(len(true), len(source_of)))
            blocks.append(summed * (abs(summed) >= _NOTABLE))

    def suspects(blocks: list[Sparse], harm: Floats, whole: bool) -> list[Suspect]:
        pushes = sparse.vstack(blocks, "csr")  # (documents, words or pairs)
        helped, misled = (pushes[~wrong] < 0).sum(axis=0), pushes[wrong].maximum(0).tocsc()
        harmful = np.flatnonzero((misled.sum(axis=0) > 0)[: len(harm)] & (harm > 0))
        found: list[Suspect] = []
        for entry in harmful[np.argsort(-harm[harmful], kind="stable")].tolist():
            source, own = entry if whole else int(source_of[entry]), misled[:, [entry]]
            pushed = numbers[wrong][own.indices[np.argsort(-own.data, kind="stable")]]
            listed = model.pairs.of(np.array([source]))
            is_main = whole or entry in (listed[0], listed[pair_counts[listed].argmax()])
            if len(pushed) <= helped[entry] or (is_main and len(pushed) < _FEWEST_MISTAKES):
                continue
            if len(found) == LISTED:
                break
            found.append(
                Suspect(
                    model.headword(source),
                    None if whole else model.gloss(entry),
                    [model.gloss(pair) for pair in listed if source < model.pairs.headwords],
                    float(harm[entry]),
                    model.classes[np.bincount(predicted[pushed]).argmax()],
                    pushed.tolist(),
                    int(helped[entry]),
                )
            )
        return found

    word_harm = np.bincount(source_of, pair_harm).astype(float)
    return suspects(by_word, word_harm, whole=True), suspects(by_pair, pair_harm, whole=False)


def find_unknown_words(evaluation: Evaluation, method: str) -> list[UnknownWord]:
    """The words that the dictionary lacks: those in most mistakes first, then in most documents."""
    collection = evaluation.collection
    listed = evaluation.model.lexicon.index
    unknown = [n for n, word in enumerate(collection.words) if word not in listed]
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
