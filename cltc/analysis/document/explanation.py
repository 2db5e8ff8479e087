"""One document's class, topics and translations, and what each word did for the class."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from cltc.analysis.document.attribution import best_other, contributions, margin_bias
from cltc.analysis.document.pins import pinned_pairs
from cltc.errors import InputError
from cltc.lang import Word
from cltc.model.arrays import Floats, Ints
from cltc.model.documents import Documents, map_batches
from cltc.model.methods import DEFAULT_METHOD, check_method
from cltc.model.model import Inference, Model, Prediction, ReadDocument, as_texts
from cltc.progress import Progress, silent


class Question(NamedTuple):
    """The options of `explain`."""

    method: str
    topic: int | None = None
    pins: Mapping[str, str] | None = None
    target: str | None = None
    rival: str | None = None


class Translation(NamedTuple):
    text: str
    probability: float  # p(e|f,F)


class TranslatedWord(NamedTuple):
    """One occurrence of a word. `start` and `end` slice the document's text."""

    start: int
    end: int
    headword: str
    translations: list[Translation]  # All of them, likeliest first.
    contribution: float  # Its share of the explanation's `score`.
    kind: str = "word"  # Or "name" or "number", by its likeliest translation.
    negated: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class Explanation:
    """`score` is the margin of `target` over `rival`: `bias` plus the words' contributions.

    A document with no usable word has a `reason`, and None for the label and the margin.
    """

    model: Model
    text: str
    method: str
    topic: int | None  # The forced topic.
    pins: Mapping[str, str]
    label: str | None
    probabilities: dict[str, float]
    reason: str | None
    fits: bool  # False if it resembles no class.
    topics: Floats  # p(z|F)
    target: str | None
    rival: str | None
    bias: float | None
    score: float | None
    contributions: Floats  # One for each of `words`.
    read: ReadDocument
    _batch: Inference
    _row: int

    def __repr__(self) -> str:
        return f"<Explanation: {self.label!r} by {self.method}, {len(self.read.known)} words>"

    @cached_property
    def inference(self) -> Inference:
        """The model's arrays for this document alone."""
        if len(self._batch.predicted) == 1:
            return self._batch
        return self.model.infer(self.read.documents, self.method)

    @cached_property
    def spans(self) -> list[Word]:
        """Where `words` stand, without the cost of listing their translations."""
        return [self.read.words[place] for place in self.read.known.tolist()]

    @cached_property
    def headwords(self) -> list[str]:
        """The headwords of `words`, also without listing their translations."""
        return self.model.headwords(self.read)

    @cached_property
    def words(self) -> list[TranslatedWord]:
        """The words that have translations, in order."""
        batch = self._batch.translations
        first, last = batch.documents.starts[self._row : self._row + 2]
        starts = batch.starts[first : last + 1]
        cells = slice(starts[0], starts[-1])
        order = starts[0] + np.lexsort((-batch.probability[cells], batch.word[cells]))
        pairs = batch.candidates.pair[batch.candidate[order]].tolist()
        model, probabilities = self.model, batch.probability[order].tolist()
        words = []
        for span, headword, (start, end), share in zip(
            self.spans,
            self.headwords,
            pairwise((starts - starts[0]).tolist()),
            self.contributions.tolist(),
            strict=True,
        ):
            glosses = [model.gloss(pair, span) for pair in pairs[start:end]]
            ranked = list(map(Translation, glosses, probabilities[start:end]))
            kind = model.kind(pairs[start], span)
            words.append(
                TranslatedWord(span.start, span.end, headword, ranked, share, kind, span.negated)
            )
        return words

    @cached_property
    def unknown(self) -> list[Word]:
        """The content words that the dictionary lacks."""
        known = set(self.read.known.tolist())
        return [word for place, word in enumerate(self.read.words) if place not in known]

    @property
    def coverage(self) -> float:
        """The share of the content words that have translations."""
        return float(self.read.documents.coverage[0])

    def find(self, headword: str) -> int | None:
        """The place in `words` of a headword's first occurrence."""
        return self.headwords.index(headword) if headword in self.headwords else None

    def to_dict(self) -> dict[str, Any]:
        """A line of `cltc explain`. `forced_topic` counts from 1, as the pages do."""
        return {
            **Prediction(self.label, self.probabilities, self.reason, self.fits).to_dict(),
            "method": self.method,
            **({} if self.topic is None else {"forced_topic": self.topic + 1}),
            **({"pins": dict(self.pins)} if self.pins else {}),
            "target": self.target,
            "rival": self.rival,
            "bias": self.bias,
            "score": self.score,
            "topics": self.topics.tolist(),
            "words": [
                {
                    **word._asdict(),
                    "translations": [{"text": e, "probability": p} for e, p in word.translations],
                }
                for word in self.words
            ],
            "unknown": [
                {"start": word.start, "end": word.end, "text": self.text[word.start : word.end]}
                for word in self.unknown
            ],
        }


def explain(
    model: Model,
    text: str,
    method: str = DEFAULT_METHOD,
    *,
    topic: int | None = None,
    pins: Mapping[str, str] | None = None,
    target: str | None = None,
    rival: str | None = None,
) -> Explanation:
    """Explain one document: by default, its predicted class against the runner-up.

    Two what-ifs leave the model as it is. `topic` forces p(z|F) to that index, counted from 0.
    `pins`, such as {"拘束": "custody"}, fixes the translation of every occurrence of a headword.
    """
    return explain_read(model, text, model.read(text), Question(method, topic, pins, target, rival))


def explain_read(model: Model, text: str, read: ReadDocument, question: Question) -> Explanation:
    """`explain` for a text whose words are found already."""
    topic = question.topic
    if topic is not None and not 0 <= topic < len(model.topics):
        raise InputError(f"There is no topic {topic}. Give 0 to {len(model.topics) - 1}.")
    pinned = pinned_pairs(model, read, question.pins or {})
    forced = None if topic is None else np.array([topic])
    inference = model.infer(read.documents, question.method, pinned, forced)
    return _explanations(model, [text], [read], inference, question)[0]


def explain_all(
    model: Model, texts: Sequence[str], method: str = DEFAULT_METHOD, progress: Progress = silent
) -> Iterator[Explanation]:
    """An explanation for each text, holding only a few batches in memory."""
    check_method(method)

    def work(batch: Sequence[str]) -> list[Explanation]:
        reads = [model.read(text) for text in batch]
        inference = model.infer(Documents.join([read.documents for read in reads]), method)
        return _explanations(model, batch, reads, inference, Question(method))

    for explanations in map_batches(work, as_texts(texts), progress, "Explaining"):
        yield from explanations


def _explanations(
    model: Model,
    texts: Sequence[str],
    reads: Sequence[ReadDocument],
    inference: Inference,
    question: Question,
) -> list[Explanation]:
    method, topic, pins, target, rival = question
    scores, rows = inference.scores, np.arange(len(texts))
    targets = scores.argmax(axis=1) if target is None else _each(model, target, len(texts))
    rivals = best_other(scores, targets) if rival is None else _each(model, rival, len(texts))
    shares = contributions(inference, targets, rivals)
    biases = margin_bias(inference, targets, rivals)
    margins = scores[rows, targets] - scores[rows, rivals]
    starts = inference.translations.documents.starts
    explanations = []
    for row, (label, probabilities, reason, fits) in enumerate(model.predictions(inference)):
        classed = label is not None
        own_shares = shares[starts[row] : starts[row + 1]]
        explanations.append(
            Explanation(
                model=model,
                text=texts[row],
                method=method,
                topic=topic,
                pins=dict(pins or {}),
                label=label,
                probabilities=probabilities,
                reason=reason,
                fits=fits,
                topics=inference.translations.topics[row],
                target=model.classes[targets[row]] if classed else None,
                rival=model.classes[rivals[row]] if classed else None,
                bias=float(biases[row]) if classed else None,
                score=float(margins[row]) if classed else None,
                contributions=own_shares if classed else np.zeros_like(own_shares),
                read=reads[row],
                _batch=inference,
                _row=row,
            )
        )
    return explanations


def _each(model: Model, name: str, documents: int) -> Ints:
    if name not in model.classes:
        raise InputError(f"There is no class {name!r}. Choose one of {', '.join(model.classes)}.")
    return np.full(documents, model.classes.index(name))
