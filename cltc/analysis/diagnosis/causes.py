"""Why each mistake was made: the first change, of a few kinds, that would have put it right."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cltc.analysis.diagnosis.uses import Uses
from cltc.analysis.document.attribution import best_other
from cltc.analysis.evaluation.collection import LEAST_COVERAGE, Collection, in_batches
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.inspection.topics import topic_names
from cltc.lang.languages import language_name
from cltc.model.arrays import Bools, Floats, Ints, owners_of, ranks, softmax
from cltc.model.documents import Documents
from cltc.model.inference import FREE
from cltc.model.methods import METHODS
from cltc.model.model import NO_CLASS, Inference, Model
from cltc.progress import Progress, part, silent

# In the order in which they are tried.
CAUSES = {
    "label": "The model lacks its class",
    "coverage": "Too little is in the dictionary",
    "close": "A close call",
    "translation": "Another translation would fix it",
    "topic": "Another topic would fix it",
    "misfit": "It resembles no class",
    "none": "No single change fixes it",
}
# A verdict with at most these odds against the true class is one that many small changes would
# flip, so none of them is its cause.
CLOSE_ODDS = 1.5
PLAUSIBLE = 0.1  # The least p(e|f,F) of a translation that may be named as a cause.
# The budget of words to classify again for one mistake: enough to try every translation in a
# sentence, and the most promising few in an article.
_WORDS_TO_SPEND = 1000
_FEWEST_TRIES = 3
_STEP = "Trying other translations and topics"


class Mistake(NamedTuple):
    document: int
    true: str
    predicted: str | None
    cause: str  # A key of CAUSES.
    detail: str  # The same in words, naming the change.
    headword: str | None = None  # For "translation": every occurrence of this word...
    translation: str | None = None  # ...read as this gives the true class.
    probability: float | None = None  # What the model gives that translation now.
    topic: int | None = None  # For "topic": the index in p(z|F) that gives the true class.


def find_causes(evaluation: Evaluation, method: str, progress: Progress = silent) -> list[Mistake]:
    """Every mistake, the most certain first. A named change has been run, and did fix it."""
    model, collection = evaluation.model, evaluation.collection
    numbers = evaluation.mistakes(method)
    outcome = collection.outcome(method)
    truth, predicted = evaluation.truth[numbers], outcome.predicted[numbers]
    known = truth < len(model.classes)
    covered = (outcome.coverage[numbers] >= LEAST_COVERAGE) & (predicted != NO_CLASS)
    probabilities = softmax(outcome.logits[numbers])
    of_truth = probabilities[np.arange(len(numbers)), np.where(known, truth, 0)]
    fits = outcome.fits[numbers]
    close = fits & (probabilities.max(axis=1) <= CLOSE_ODDS * of_truth)
    searched = np.flatnonzero(known & covered & ~close)
    word, pair, topic = np.full((3, len(numbers)), FREE)
    belief = np.zeros(len(numbers))
    for rows, batch in in_batches(collection.documents, numbers[searched], progress, _STEP):
        places = searched[rows]
        within = part(progress, rows.start / len(searched), rows.stop / len(searched))
        search = _Search(model, method, batch, truth[places], within)
        inference = model.infer(batch, method)
        # A document that fits no class has level probabilities however wide its margin is.
        margin = inference.scores.max(axis=1) - inference.scores[range(len(batch)), truth[places]]
        narrow = inference.classifier.inverse_temperature * margin <= np.log(CLOSE_ODDS)
        close[places] = narrow & ~fits[places]
        word[places], pair[places], belief[places] = search.translations(Uses(inference))
        if METHODS[method].uses_topics:
            topic[places] = search.topics(inference, np.flatnonzero(pair[places] == FREE))

    def explained(place: int, number: int) -> Mistake:
        given = None if predicted[place] == NO_CLASS else model.classes[predicted[place]]
        facts = (number, evaluation.classes[truth[place]], given)
        if not known[place]:
            return Mistake(*facts, "label", CAUSES["label"])
        if not covered[place]:
            return Mistake(*facts, "coverage", _too_little(collection, number))
        if close[place]:
            odds = f"{probabilities[place].max():.0%} against {of_truth[place]:.0%}"
            return Mistake(*facts, "close", f"{CAUSES['close']}: {odds}")
        if pair[place] != FREE:
            read = model.read(collection.corpus.texts[number])
            headword = model.headwords(read)[word[place]]
            gloss = model.gloss(pair[place], read.words[read.known[word[place]]])
            detail = f"Right if {headword} means “{gloss}” (now {belief[place]:.0%})"
            return Mistake(*facts, "translation", detail, headword, gloss, float(belief[place]))
        if topic[place] != FREE:
            detail = f"Right under topic {topic_names(model)[topic[place]]}"
            return Mistake(*facts, "topic", detail, topic=int(topic[place]))
        cause = "none" if fits[place] else "misfit"
        return Mistake(*facts, cause, CAUSES[cause])

    return [explained(place, number) for place, number in enumerate(numbers.tolist())]


def _too_little(collection: Collection, number: int) -> str:
    documents = collection.documents
    known, words = documents.sizes[number], documents.sizes[number] + documents.unknown[number]
    if not known or known / words >= LEAST_COVERAGE:
        return f"It has no {language_name(collection.model.language)} word from the dictionary"
    return f"The dictionary has {known} of its {words} words"


class _Search(NamedTuple):
    """The counterfactuals for one batch of mistaken documents."""

    model: Model
    method: str
    documents: Documents
    truth: Ints
    progress: Progress

    def translations(self, uses: Uses) -> tuple[Ints, Ints, Floats]:
        """For each document, a plausible pin that fixes it: the word's place in the document, the
        pair (FREE if there is none), and its p(e|f,F).
        """
        scores, truth = uses.scores_if_pinned(), self.truth[uses.document]
        options = np.arange(len(truth))
        margin = scores[options, truth] - scores[options, best_other(scores, truth)]
        # Of the translations that are forecast to fix a document, try the likeliest first.
        belief = uses.expected / uses.repeats
        promise = np.where(margin > 0, belief, margin)
        source = self.documents.source[uses.word]
        # Unlisted names share the blank source word, so they cannot be pinned one at a time.
        is_open = (uses.alternatives > 0) & (source != self.model.pairs.blank)
        options = np.flatnonzero(is_open & (belief >= PLAUSIBLE))
        options = options[np.lexsort((-promise[options], uses.document[options]))]
        document = uses.document[options]
        rank = ranks(document)
        budget = np.maximum(_WORDS_TO_SPEND // self.documents.sizes, _FEWEST_TRIES)

        def pinned(batch: Documents, option: Ints) -> Inference:
            offered, sizes = self.model.pairs.offered(batch.source, batch.cues)
            word = owners_of(sizes)
            wanted = option[batch.document[word]]
            chosen = (offered == uses.pair[wanted]) & (batch.source[word] == source[wanted])
            pins = np.full(len(sizes), FREE)
            pins[word[chosen]] = offered[chosen]
            return self.model.infer(batch, self.method, pins=pins)

        found = np.full(len(self.truth), FREE)
        for tries in (rank == 0, (rank > 0) & (rank < budget[document])):
            tries &= found[document] == FREE
            self._keep_first(found, document[tries], options[tries], pinned)
        word = uses.word[found] - self.documents.starts[:-1]
        return word, np.where(found == FREE, FREE, uses.pair[found]), belief[found]

    def topics(self, inference: Inference, unsolved: Ints) -> Ints:
        """For each of these documents, the likeliest topic that gives the true class, or FREE."""

        def forced(batch: Documents, topic: Ints) -> Inference:
            return self.model.infer(batch, self.method, forced_topics=topic)

        found = np.full(len(self.truth), FREE)
        by_likelihood = np.argsort(-inference.translations.topics[unsolved], axis=1)
        document = np.repeat(unsolved, by_likelihood.shape[1])
        self._keep_first(found, document, by_likelihood.ravel(), forced)
        return found

    def _keep_first(
        self, found: Ints, document: Ints, change: Ints, run: Callable[[Documents, Ints], Inference]
    ) -> None:
        """Run each change on its document, and put each document's first fix in `found`."""
        fixes: Bools = np.zeros(len(document), bool)
        for rows, batch in in_batches(self.documents, document):
            self.progress(_STEP, 0)
            fixes[rows] = run(batch, change[rows]).predicted == self.truth[document[rows]]
        fixed, first = np.unique(document[fixes], return_index=True)
        found[fixed] = change[fixes][first]
