"""Judging a model's translations on documents that come with their English."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from cltc.analysis.document.explanation import TranslatedWord, explain_all
from cltc.analysis.evaluation import translation_measures as measures
from cltc.analysis.evaluation.translation_measures import Guess, Item, Overlap
from cltc.analysis.wording import counted
from cltc.errors import InputError
from cltc.lang import english
from cltc.model.methods import DEFAULT_METHOD, METHODS, check_method
from cltc.model.model import Model
from cltc.progress import Progress, part, silent
from cltc.readers import Corpus, Source, read_corpus

TRANSLATION_MEASURES = {
    "first_choice": "First choice",
    "log_loss": "Log loss",
    "told_apart": "Told apart",
    "gloss_precision": "Gloss precision",
    "gloss_recall": "Gloss recall",
    "gloss_f1": "Gloss F1",
}
_LINE = re.compile(r"\S[^\n]*")
_ONE_WORD = re.compile(r"(?:to )?([a-z]{2,})")


class TranslationScores(NamedTuple):
    """The first three are None where the documents have no item, or no pair, to judge."""

    first_choice: float | None
    log_loss: float | None
    told_apart: float | None
    gloss_precision: float
    gloss_recall: float
    gloss_f1: float


class WrongWord(NamedTuple):
    headword: str
    chosen: str  # Its commonest mistake: the method's first choice...
    gold: str  # ...and what the English has instead.
    judged: int  # Its uses that could be judged.
    places: list[tuple[int, int]]  # The document and offset of each wrong use.


@dataclass(frozen=True, eq=False)
class Judgement:
    """One method's translations against the English."""

    method: str
    scores: TranslationScores
    items: int
    wrong_words: list[WrongWord]  # The most often wrong first.
    documents: int  # Those that have English.
    aligned: int  # Those of them that were compared line by line, and not as a whole.

    @property
    def scope(self) -> str:
        said = f"Compared with the English of {counted(self.documents, 'document')}"
        if whole := self.documents - self.aligned:
            return (
                f"{said}. In {whole:,} the two have different numbers of lines, so they are "
                "compared as a whole, which is less exact."
            )
        return f"{said}, line by line."

    @property
    def summary(self) -> str:
        right, _, apart, precision, _, _ = self.scores
        said = f"{precision:.0%} of {self.method}'s glosses are found in your English."
        if right is not None:
            said += (
                " Where the English shows which of a word's translations is meant, "
                f"{self.method} puts that one first {right:.0%} of the time ({self.items:,} cases)."
            )
        if apart is not None:
            said += (
                f" It tells two meanings of one word apart {apart:.0%} of the time; "
                "ignoring context gets 50%."
            )
        return said


class _Passage(NamedTuple):
    words: Sequence[TranslatedWord]
    english: str


def english_of(corpus: Corpus) -> list[str] | None:
    """Each document's English, from a column named "english". None if there is none to use."""
    for name, cells in corpus.columns.items():
        is_free = name not in (corpus.text_column, corpus.label_column)
        if name.strip().casefold() == "english" and is_free and any(map(str.strip, cells)):
            return [_as_lines(cell) for cell in cells]
    return None


def evaluate_translations(
    model: Model,
    corpus: Corpus | Source,
    methods: str | Sequence[str] = tuple(METHODS),
    progress: Progress = silent,
) -> dict[str, Judgement]:
    """Judge each method on documents with an `english` column. They need no labels."""
    if not isinstance(corpus, Corpus):
        corpus = read_corpus(corpus, labelled=False, keep_empty=True)
    translated = english_of(corpus)
    if translated is None:
        raise InputError("Judging translations needs a column named 'english' beside the text.")
    methods = [methods] if isinstance(methods, str) else methods
    step = 1 / max(len(methods), 1)
    return {
        method: judge(
            model, corpus.texts, translated, method, None, part(progress, n * step, (n + 1) * step)
        )
        for n, method in enumerate(map(check_method, methods))
    }


def judge(
    model: Model,
    texts: Sequence[str],
    translated: Sequence[str],
    method: str = DEFAULT_METHOD,
    items: Sequence[Sequence[Item]] | None = None,
    progress: Progress = silent,
) -> Judgement:
    """`translated` and `items` run parallel to `texts`. Without `items`, they are found."""
    numbers = [n for n, text in enumerate(translated) if text.strip() and texts[n].strip()]
    explanations = explain_all(
        model,
        [texts[n] for n in numbers],
        method,
        lambda _, done: progress(f"Checking the translations of {method}", done),
    )
    guesses, overlaps, aligned = [], [], 0
    for number, explanation in zip(numbers, explanations, strict=True):
        words = explanation.words
        lines = _by_line(texts[number], translated[number], words)
        passages = lines or [_Passage(words, translated[number])]
        aligned += bool(lines)
        overlaps += [
            measures.overlap((word.translations[0].text for word in each.words), each.english)
            for each in passages
        ]
        found = (item for each in passages for item in _items(each))
        for item in found if items is None else items[number]:
            guesses.append(measures.guess(number, item, _between(words, item.start, item.end)))
    total = Overlap(*map(sum, zip(*overlaps, strict=True)))
    scores = TranslationScores(
        measures.first_choice(guesses),
        measures.log_loss(guesses),
        measures.told_apart(guesses),
        total.precision,
        total.recall,
        total.f1,
    )
    return Judgement(method, scores, len(guesses), _wrong_words(guesses), len(numbers), aligned)


def _as_lines(cell: str) -> str:
    """A JSON file may give the English as a list of lines."""
    with suppress(ValueError, TypeError, RecursionError):
        if cell.startswith("["):
            return "\n".join(json.loads(cell))
    return cell


def _by_line(text: str, translated: str, words: Sequence[TranslatedWord]) -> list[_Passage]:
    """Empty unless the two have as many lines, not counting blank ones."""
    lines, english_lines = list(_LINE.finditer(text)), _LINE.findall(translated)
    if len(lines) != len(english_lines):
        return []
    return [
        _Passage(_between(words, *line.span()), its_english)
        for line, its_english in zip(lines, english_lines, strict=True)
    ]


def _between(words: Sequence[TranslatedWord], start: int, end: int) -> Sequence[TranslatedWord]:
    """The words that overlap this span."""
    first = bisect_right(words, start, key=attrgetter("end"))
    return words[first : bisect_left(words, end, key=attrgetter("start"))]


def _items(passage: _Passage) -> Iterator[Item]:
    # The lemmas too, so that "said" counts for "say".
    present = {*english.stems(english.words(passage.english)), *measures.content(passage.english)}
    for word in passage.words:
        # Sorted, so that the items are the same whichever method ranked the translations.
        glosses = sorted(translation.text.lower() for translation in word.translations)
        single = [match[1] for match in map(_ONE_WORD.fullmatch, glosses) if match]
        options = {measures.gloss_stems(each)[0]: each for each in single if measures.content(each)}
        golds = [gloss for stem, gloss in options.items() if stem in present]
        if len(options) > 1 and len(golds) == 1:
            yield Item(word.start, word.end, word.headword, list(options.values()), golds[0])


def _wrong_words(guesses: Sequence[Guess]) -> list[WrongWord]:
    judged = Counter(each.item.headword for each in guesses)
    mistakes = defaultdict(list)
    for each in guesses:
        if each.item.gold not in each.likeliest:
            mistakes[each.item.headword].append(each)
    found = []
    for headword, wrong in mistakes.items():
        kinds = Counter((each.likeliest[0], each.item.gold) for each in wrong)
        chosen, gold = kinds.most_common(1)[0][0]
        wrong.sort(key=lambda each: -kinds[each.likeliest[0], each.item.gold])
        places = [(each.document, each.item.start) for each in wrong]
        found.append(WrongWord(headword, chosen, gold, judged[headword], places))
    return sorted(found, key=lambda word: (-len(word.places), word.judged))
