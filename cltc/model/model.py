"""A trained model, and what it predicts."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cltc import limits
from cltc.atomic import replacing
from cltc.errors import InputError
from cltc.lang import Tag, Word
from cltc.lang.base import CostlyMemo, Memo
from cltc.lang.languages import language_name
from cltc.lang.tokens import Kind
from cltc.model.arrays import Bools, Floats, Ints, Sparse, softmax
from cltc.model.blas import one_blas_thread
from cltc.model.classifier import Classifier
from cltc.model.copies import fingerprints
from cltc.model.coplus.adaptation import MOST_DOCUMENTS, translated
from cltc.model.coplus.corrections import corrected
from cltc.model.documents import Documents, encode, map_batches, tokenise, tokenise_all
from cltc.model.factor import Factor, translator_of
from cltc.model.inference import Translations, Translator, translate
from cltc.model.knowledge import Knowledge
from cltc.model.methods import DEFAULT_METHOD, METHODS, check_method
from cltc.model.record import Record
from cltc.model.settings import Settings
from cltc.model.storage.writing import write
from cltc.progress import Progress, part, silent
from cltc.readers import Corpus, read_corpus
from cltc.readers.corpus.reading import texts_of
from cltc.readers.labels import number_corrections

NO_CLASS = -1
CLASS_WORDS = 10
UNSEEN = "(a name or number)"


class Prediction(NamedTuple):
    """A document with no usable word has no label, no probabilities, and a `reason`.

    One that resembles no class has its nearest class as the label, and `fits` is false.
    """

    label: str | None
    probabilities: dict[str, float]
    reason: str | None = None
    fits: bool = True

    def to_dict(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if name != "reason" or value}


class ReadDocument(NamedTuple):
    words: list[Word]  # Every content word.
    known: Ints  # Which of them make up `documents`, in order.
    documents: Documents
    grammar: list[Word]  # Shown, but no evidence.


@dataclass(frozen=True, eq=False)
class Inference:
    """One method's whole result for some documents. Rows are documents."""

    translations: Translations
    classifier: Classifier
    features: Sparse
    scores: Floats
    inverse_temperature: Floats
    predicted: Ints  # NO_CLASS where no word was usable.
    fits: Bools

    @property
    def logits(self) -> Floats:
        return self.inverse_temperature[:, None] * self.scores

    @cached_property
    def probabilities(self) -> Floats:
        return softmax(self.logits)


@dataclass(frozen=True, eq=False, repr=False)
class Model(Knowledge):
    """One training run, serving every method. Never changed, so threads can share it."""

    name: str
    classes: list[str]
    settings: Settings
    classifiers: dict[str, Classifier]  # By `Method.classifier`.
    record: Record

    def __repr__(self) -> str:
        return f"<Model {self.name!r}: {self.language}, {len(self.topics)} topics, {self.classes}>"

    def __getstate__(self) -> dict[str, object]:
        """Leave out the caches, so that joblib can send a model to another process."""
        state = {field.name: getattr(self, field.name) for field in fields(self)}
        return state | {"lexicon": replace(self.lexicon)}

    @property
    def language(self) -> str:
        return self.lexicon.language

    @property
    def credits(self) -> list[str]:
        """The lines to show wherever the dictionaries' words are shown."""
        return [credit for credit in dict.fromkeys(self.lexicon.credits) if credit]

    @property
    def notes(self) -> list[str]:
        return self.record.notes

    @property
    def table_curve(self) -> list[float]:
        """The objective of section 3.2 after each iteration."""
        return self.learned["table_curve"].tolist()

    @property
    def dictionary_names(self) -> list[str]:
        return self.lexicon.names

    @property
    def headword_count(self) -> int:
        return len(self.lexicon.headwords)

    @cached_property
    def translators(self) -> Mapping[str, Translator]:
        """By method. Each is built when it is first asked for."""
        methods = self.settings.methods
        return CostlyMemo(lambda method: translator_of(methods[check_method(method)], self))

    def factors(self, method: str) -> dict[str, Factor]:
        return {factor.name: factor for factor in self.settings.methods[method]}

    @cached_property
    def english_words(self) -> list[str]:
        """A real word for each column of the expected counts."""
        unseen = np.flatnonzero(self.pairs.word_of_stem >= self.pairs.seen).tolist()
        listed = [self.lexicon.stem_spellings[stem] for stem in unseen]
        return [*self.vocabulary.spellings, *listed, UNSEEN]

    def headword(self, source: int, word: Word | None = None) -> str:
        """A source word as its dictionary writes it. Only its `word` can spell an unlisted one."""
        if source >= self.pairs.headwords:
            return word.key if word else self._itself(source)
        first_entry = self.pairs.entry[self.pairs.starts[source]]
        return self.lexicon.entry_spelling[first_entry] or self.lexicon.headwords[source]

    def headwords(self, read: ReadDocument) -> list[str]:
        """The headword of each of a document's known words."""
        known = zip(read.documents.source.tolist(), read.known.tolist(), strict=True)
        listed, unlisted_from = Memo(self.headword), self.pairs.headwords
        return [listed[f] if f < unlisted_from else read.words[place].key for f, place in known]

    def gloss(self, pair: int, word: Word | None = None) -> str:
        """A pair's first gloss. For a name or number, the English that was made for its `word`."""
        if pair >= len(self.pairs.listing):
            return word.gloss if word and word.gloss else self._itself(self.pairs.source[pair])
        return self.pairs.glosses[pair]

    def kind(self, pair: int, word: Word) -> Kind:
        """What a word is if this is its translation: トランプ is a name only as "Trump"."""
        if word.kind == "number" or not self.pairs.may_name[pair]:
            return "number" if word.kind == "number" else "word"
        made = pair >= len(self.pairs.listing) and word.token.tag >= Tag.MAYBE_NAME
        return "name" if made or word.kind == "name" or self.pairs.only_names[pair] else "word"

    def _itself(self, source: int) -> str:
        blank = source == self.pairs.blank
        return UNSEEN if blank else self.vocabulary.spellings[self.pairs.english_word(source)]

    def entries(self, pair: int) -> list[tuple[str, int]]:
        """Each gloss that gives this pair ("to protect", "protection"), and its entry's number."""
        if pair >= len(self.pairs.listing):
            return []
        lexicon = self.lexicon
        return [
            (lexicon.glosses[lexicon.listed_gloss[place]], entry)
            for entry in lexicon.entries_of(self.pairs.source[pair])
            for place in range(lexicon.entry_starts[entry], lexicon.entry_starts[entry + 1])
            if self.pairs.listed_pair[place] == pair
        ]

    def classifier(self, method: str) -> Classifier:
        return self.classifiers[METHODS[method].classifier]

    def classify(
        self, texts: str | Sequence[str], method: str = DEFAULT_METHOD, progress: Progress = silent
    ) -> list[Prediction]:
        """A prediction for each text. A lone string is one text."""
        return list(self.stream(texts, method, progress))

    def stream(
        self, texts: str | Sequence[str], method: str = DEFAULT_METHOD, progress: Progress = silent
    ) -> Iterator[Prediction]:
        """`classify`, holding only a few batches in memory."""
        check_method(method)

        def work(batch: Sequence[str]) -> list[Prediction]:
            return self.predictions(self.infer(tokenise(batch, self.lookup), method))

        for predictions in map_batches(work, as_texts(texts), progress, "Classifying"):
            yield from predictions

    def encode(self, texts: Sequence[str], progress: Progress = silent) -> Documents:
        """Tokenise once, to `infer` many times."""
        return tokenise_all(as_texts(texts), self.lookup, progress, "Finding the words")

    def read(self, text: str) -> ReadDocument:
        """`encode` for one document, with its words' places."""
        found = self.lexicon.tokeniser.words_and_ends(as_texts([text])[0])
        grammar = [word for word in found if word.kind == "grammar" and not word.ends_sentence]
        kept = [word for word in found if word.kind != "grammar" or word.ends_sentence]
        words, known = self.lookup.glossed([word for word in kept if not word.ends_sentence])
        documents = encode([[word.token for word in kept]], self.lookup)
        return ReadDocument(words, known, documents, grammar)

    def infer(
        self,
        documents: Documents,
        method: str = DEFAULT_METHOD,
        pins: Ints | None = None,
        forced_topics: Ints | None = None,
    ) -> Inference:
        """Translate and classify one batch. See `translate` for the what-ifs."""
        translations = translate(self.translators[method], documents, pins, forced_topics)
        classifier = self.classifier(method)
        features = classifier.features(translations.counts)
        scores = classifier.scores(features)
        native = np.bincount(
            documents.document, self.pairs.native[documents.source], len(documents)
        )
        predicted = np.where(native > 0, scores.argmax(axis=1), NO_CLASS)
        scale, fits = classifier.confidence(
            features, scores, documents.coverage, self.settings.classifier
        )
        fits &= predicted != NO_CLASS
        return Inference(translations, classifier, features, scores, scale, predicted, fits)

    def predictions(self, inference: Inference) -> list[Prediction]:
        documents = inference.translations.documents
        blank = documents.document[documents.source == self.pairs.blank]
        counts = documents.sizes + documents.unknown - np.bincount(blank, minlength=len(documents))
        return [
            Prediction(
                self.classes[best], dict(zip(self.classes, probabilities, strict=True)), None, fits
            )
            if best != NO_CLASS
            else Prediction(None, {}, self._why_no_class(words), False)
            for best, probabilities, fits, words in zip(
                inference.predicted.tolist(),
                inference.probabilities.tolist(),
                inference.fits.tolist(),
                counts.tolist(),
                strict=True,
            )
        ]

    def _why_no_class(self, words: int) -> str:
        language = language_name(self.language)
        if not words:
            return f"The document has no words that can be read as {language}."
        return f"None of the document's words is a {language} word in this model's dictionary."

    @one_blas_thread()
    def relearn(
        self,
        texts: Sequence[str],
        corrections: Corpus,
        progress: Progress = silent,
        encoded: Documents | None = None,
    ) -> "Model":
        """A model whose `co-plus` has learned these labels. `texts` are unlabelled documents.

        `encoded` is `encode(texts)`, if the caller has it already.
        """
        corrections = read_corpus(corrections, labelled=True)
        numbers = number_corrections(corrections, self.classes)
        given = dict(zip(corrections.texts, numbers, strict=True))
        if not given:
            raise InputError("There are no corrections. Give documents, each with its class.")
        labels = np.array(list(given.values()))
        place = {text: number for number, text in enumerate(as_texts(texts))}
        others = [text for text in place if text not in given][:MOST_DOCUMENTS]
        if encoded is None:
            documents = self.encode([*given, *others], part(progress, 0, 0.6))
        else:
            rows = np.array([place[text] for text in others], int)
            documents = Documents.join([self.encode(list(given)), encoded.take(rows)])
        progress("Learning from the corrections", 0.6)
        counts = translated(self.translators[DEFAULT_METHOD], documents)
        adapted, settings = self.classifiers["adapted"], self.settings.classifier
        adapted = corrected(adapted, settings, counts, labels, self.record.seed)
        usable = np.flatnonzero(documents.sizes).astype(np.int32)
        shares = adapted.shares(counts[usable]) if others and len(usable) else []
        record = replace(
            self.record,
            corrected=np.union1d(self.record.corrected, fingerprints(list(given))),
            source_shares=shares or self.record.source_shares,
        )
        return replace(self, classifiers=self.classifiers | {"adapted": adapted}, record=record)

    def learned_from(self, texts: Sequence[str]) -> Bools:
        """Which texts the model was told the class of. No score may count them."""
        if not len(self.record.corrected):
            return np.zeros(len(texts), bool)
        return np.isin(fingerprints(texts), self.record.corrected)

    @cached_property
    def class_words(self) -> dict[str, list[str]]:
        """The English words that are both common in each class and evidence for it."""
        adapted = self.classifiers["adapted"]
        lead = adapted.weights - np.sort(adapted.weights, axis=1)[:, -2:-1]
        strength = adapted.centroids * lead
        best = np.argsort(-strength, axis=0, kind="stable")[:CLASS_WORDS].T.tolist()
        return {
            name: [self.english_words[word] for word in words if strength[word, place] > 0]
            for place, (name, words) in enumerate(zip(self.classes, best, strict=True))
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model file. A reader sees the old file or the new one, never a part."""
        with replacing(path, "The model") as stream:
            write(self, stream)

    def to_bytes(self) -> bytes:
        stream = io.BytesIO()
        write(self, stream)
        return stream.getvalue()


def as_texts(texts: Iterable[str]) -> list[str]:
    texts = texts_of(texts)
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise InputError(f"Document {number} is {text!r:.40}, not text. Give strings only.")
        if len(text) > limits.DOCUMENT_CHARACTERS:
            raise InputError(
                f"Document {number} has {len(text):,} characters, over the limit of "
                f"{limits.DOCUMENT_CHARACTERS:,}. Split it into shorter documents."
            )
    return texts
