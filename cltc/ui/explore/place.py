"""Where a visitor is in Explore: the document, the selected word and the what-ifs."""

from dataclasses import dataclass, field
from itertools import count

import streamlit as st

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Question
from cltc.analysis.document.glossing import part_of
from cltc.model.methods import METHODS
from cltc.samples import Example
from cltc.ui.analysing import analysed, example_pairs, link
from cltc.ui.session import reading_list, visitor
from cltc.ui.session.library import Listed

_OPENING_WORDS = 40
_visits = count()


@dataclass
class Place:
    """One document under one model. Opening another starts afresh."""

    chosen: Listed
    text: str
    example: Example | None = None
    true_class: str | None = None
    word: int | None = None
    part: int = 0
    topic: int | None = None
    pins: dict[str, str] = field(default_factory=dict)
    target: str | None = None
    rival: str | None = None
    visit: int = field(default_factory=_visits.__next__)

    def topic_under(self, method: str) -> int | None:
        """The forced topic. It waits unused while the method ignores topics."""
        return self.topic if METHODS[method].uses_topics else None

    def has_what_if(self, method: str) -> bool:
        return bool(self.pins) or self.topic_under(method) is not None

    def analyse(self, method: str) -> ContextEffects:
        target = self.target or self.true_class
        if target not in self.chosen.model.classes:
            target = None
        question = Question(method, self.topic_under(method), dict(self.pins), target, self.rival)
        effects = analysed("explore", self.chosen, self.text, question)
        if self.rival is not None and self.rival == effects.explanation.target:
            self.rival = None
            return self.analyse(method)
        if self.word is None and len(effects):
            self.select(effects, self._first_word(effects))
        return effects

    def _first_word(self, effects: ContextEffects) -> int:
        """The link's word, the example's, or the one of the first lines that context moved most."""
        if self.example:
            linked = st.query_params if st.query_params.get("example") == self.example.id else {}
            word = effects.explanation.find(linked.get("word", self.example.word))
            if word is not None:
                by_number = {str(n): each for n, each in enumerate(effects.occurrences(word), 1)}
                return by_number.get(linked.get("occurrence", ""), word)
        return int(effects.shifts[:_OPENING_WORDS].argmax())

    def select(self, effects: ContextEffects, word: int) -> None:
        self.word, self.part = word, part_of(effects.explanation, word)

    def write_link(self, effects: ContextEffects) -> None:
        """Only a sample's examples go into the URL. Not even a word of other documents does."""
        example = word = occurrence = None
        if self.example and self.chosen.origin == "sample" and self.word is not None:
            example, word = self.example.id, effects.headword(self.word)
            number = effects.occurrences(self.word).index(self.word) + 1
            occurrence = str(number) if number > 1 else None
        link(example=example, word=word, occurrence=occurrence)


def examples(chosen: Listed) -> dict[str, Example]:
    return {each.id: each for pair in example_pairs(chosen) for each in pair.documents}


def own_text() -> str:
    """The last pasted document. It outlives a reload."""
    return st.session_state.get("own_text", visitor.memory().get("own_text", ""))


def current(chosen: Listed) -> Place:
    place: Place | None = st.session_state.get("place")
    if (documents := reading_list.current()) is not None:
        wanted = chosen, documents.texts[documents.position], documents.true_class
        if place is None or (place.chosen, place.text, place.true_class) != wanted:
            place = Place(chosen, wanted[1], true_class=wanted[2])
    elif place is None:
        linked = examples(chosen).get(st.query_params.get("example", ""))
        if not linked and visitor.memory().get("showing_own_text"):
            place = Place(chosen, own_text())
        else:
            place = _at_example(chosen, linked)
    elif place.chosen != chosen:
        pasted = place.text and not place.example
        place = Place(chosen, place.text) if pasted else _at_example(chosen, None)
    st.session_state.place = place
    return place


def _at_example(chosen: Listed, example: Example | None) -> Place:
    example = example or next(iter(examples(chosen).values()), None)
    return Place(chosen, example.text if example else "", example)


def open_example(chosen: Listed, example: Example | None = None) -> None:
    _open(_at_example(chosen, example))


def open_text(chosen: Listed, text: str) -> None:
    st.session_state.own_text = visitor.memory()["own_text"] = text
    _open(Place(chosen, text))


def suggest_text(chosen: Listed, text: str) -> None:
    """Something to see under a model that has no examples, unless the user has pasted a text."""
    if not examples(chosen) and not own_text():
        open_text(chosen, text)


def _open(place: Place) -> None:
    reading_list.close()
    st.session_state.place = place
    visitor.memory()["showing_own_text"] = bool(place.text and not place.example)
