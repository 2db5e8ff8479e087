"""Why one word of a document translates as it does."""

from typing import NamedTuple

import numpy as np

from cltc.analysis.document.context_effects import NOTICEABLE, ContextEffects
from cltc.analysis.document.document_topics import ranked_topics
from cltc.analysis.wording import percent
from cltc.lang import Word
from cltc.model.arrays import Floats
from cltc.model.inference import influence
from cltc.model.methods import METHODS

LEADING_TOPICS = 3
_KINDS = {"name": "a name", "number": "a number, date or amount"}
# Words that change the odds by under 2% are left out.
_LEAST_PUSH = 0.02


class Push(NamedTuple):
    headword: str
    gloss: str
    log_odds: float
    relation: str = ""  # "next to", if standing there is most of its push.

    @property
    def label(self) -> str:
        return f"{self.relation} {self.headword} · {self.gloss}".lstrip()


class TopicColumn(NamedTuple):
    name: str
    probabilities: Floats  # p(e|f,z), in the order of `ContextEffects.of`.


def story(effects: ContextEffects, word: int) -> str:
    """What context did to the word, in one plain sentence."""
    explanation, headword, options = effects.explanation, effects.headword(word), effects.of(word)
    best, usual = options[0], max(options, key=lambda sense: sense.alone)
    name, here, alone = f"“{best.text}”", percent(best.probability), percent(best.alone)
    if len(options) == 1:
        if (kind := effects.kind(word)) != "word":
            return f"This is read as {_KINDS[kind]}, {name}."
        if not explanation.model.entries(best.pair):
            return f"The dictionary lacks this word, so it is read as {name}."
        return f"{headword} has one translation, {name}."
    if headword in explanation.pins:
        return f"You pinned {headword} to {name}, which has {alone} for the word on its own."
    if best.probability - options[-1].probability < 1e-9:
        return f"This method gives each of the {len(options)} translations {here}."
    if not METHODS[explanation.method].uses_topics:
        return f"This method ignores context: {name} gets {here} in every document."
    if explanation.topic is not None:
        return _forced_story(effects, word)
    if usual.alone > best.alone + 1e-9:
        if best.probability <= best.alone:
            return f"This document weakens the usual translation, “{usual.text}”, so {name} leads."
        return (
            f"On its own, {headword} most likely means “{usual.text}” ({percent(usual.alone)}), "
            f"but this document lifts {name} from {alone} to {here}."
        )
    if abs(best.probability - best.alone) < NOTICEABLE:
        return f"Context hardly moves the usual translation, {name}: {here}, against {alone} alone."
    verb = "strengthens" if best.probability > best.alone else "weakens"
    return f"This document {verb} the usual translation, {name}, from {alone} to {here}."


def untranslated_story(word: Word) -> str:
    if word.kind != "grammar":
        return "The dictionary lacks this word, so it plays no part."
    return f"A grammar word{f' (“{word.gloss}”)' * bool(word.gloss)}. It gives no evidence."


def _forced_story(effects: ContextEffects, word: int) -> str:
    """The topic's own figure, as the Model page gives it, apart from what the neighbours add."""
    best = effects.of(word)[0]
    in_topic = percent(float(across_topics(effects, word)[0].probabilities[0]))
    sentence = (
        f"“{best.text}” has {percent(best.alone)} for the word on its own, and {in_topic} in the "
        "forced topic."
    )
    here = percent(best.probability)
    return sentence if here == in_topic else f"{sentence} The words around it make that {here}."


def pushes(effects: ContextEffects, word: int) -> list[Push]:
    """The other words that moved the odds of the likeliest translation, strongest for it first."""
    sources, by_factor = influence(effects.translations, word, int(effects.likeliest[word]))
    log_odds = sum(by_factor.values(), np.zeros(len(sources)))
    distinct, first = np.unique(effects.sources, return_index=True)
    others = first[np.searchsorted(distinct, sources)].tolist()
    factors = effects.explanation.model.factors(effects.explanation.method)

    def push(place: int) -> Push:
        other, size = others[place], float(log_odds[place])
        strongest = max(by_factor, key=lambda name: by_factor[name][place] * size)
        return Push(
            effects.headword(other), effects.gloss(other), size, factors[strongest].relation
        )

    return [
        push(place)
        for place in np.argsort(-log_odds, kind="stable").tolist()
        if abs(log_odds[place]) >= _LEAST_PUSH
    ]


def across_topics(effects: ContextEffects, word: int) -> list[TopicColumn]:
    """The document's leading topics, then the one that translates the word most differently."""
    topics = ranked_topics(effects.explanation)
    if not topics:
        return []
    candidates = effects.translations.candidates
    rows = effects.translations.candidate[effects.ranked[effects.cells(word)]]
    table = candidates.by_topic[rows]
    distance = np.abs(table - table[:, [topics[0].topic]]).sum(axis=0)
    contrast = sorted(topics[LEADING_TOPICS:], key=lambda each: -distance[each.topic])[:1]
    return [
        TopicColumn(each.name, table[:, each.topic]) for each in topics[:LEADING_TOPICS] + contrast
    ]


def factor_ratios(effects: ContextEffects, word: int) -> dict[str, float]:
    """How each factor weighs the likeliest translation against the second. They multiply up."""
    cells = effects.cells(word)
    first, second = effects.ranked[cells][:2] - cells.start
    factors = effects.explanation.model.factors(effects.explanation.method)
    return {
        factors[name].label: float(factor[first] / factor[second])
        for name, factor in effects.translations.factors(cells).items()
    }
