"""Where a visitor is in Explore: the document, the selected word and the what-ifs."""

from dataclasses import dataclass, field
from itertools import count

import streamlit as st

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Question
from cltc.analysis.document.glossing import PART_CHARACTERS, span_at, word_at
from cltc.model.methods import METHODS
from cltc.model.model import Model
from cltc.samples import Example
from cltc.ui.analysing import analysed, example_pairs
from cltc.ui.session import edits, reading_list, view
from cltc.ui.session.library import Listed

_OPENING_WORDS = 40
_PIN = "pin."  # In a link, before the headword.
_LINKED = {"document", "example", "word", "occurrence", "topic", "instead_of", "for", "against"}
_visits = count()


@dataclass
class Place:
    """One document under one model. Opening another starts afresh.

    A reload makes a shallow copy, so `pins` is replaced and never changed in place.
    """

    chosen: Listed
    text: str
    example: Example | None = None
    position: int | None = None  # In the reading list.
    first_word: tuple[str, str] = ("", "")  # The headword to select at first, and its occurrence.
    offset: int | None = None  # Where the selected word starts in `text`.
    part: int = 0
    topic: int | None = None
    pins: dict[str, str] = field(default_factory=dict)
    methods: tuple[str, str] | None = None  # The method left here, and the one tried in its place.
    target: str | None = None
    rival: str | None = None
    unsuited: bool = False  # Whether the model cannot read the text.
    visit: int = field(default_factory=_visits.__next__)

    def __post_init__(self) -> None:
        self.language = self.chosen.model.language  # The model may be deleted later.

    @property
    def can_be_corrected(self) -> bool:
        """Any document of a list, and a pasted one that the model can read."""
        pasted = bool(self.text.strip()) and not self.example
        return self.position is not None or (pasted and not self.unsuited)

    def stay_under(self, chosen: Listed) -> None:
        """Keep the document, the word and the list under an edited copy of the model."""
        if self.position is not None:
            view.state()["reading_list"].model_id = chosen.id
        self.chosen = chosen

    def topic_under(self, method: str) -> int | None:
        """The forced topic. It waits unused while the method ignores topics."""
        return self.topic if METHODS[method].uses_topics else None

    def usual_method(self, method: str) -> str:
        """A method is a what-if only if it was switched to on this document."""
        return self.methods[0] if self.methods and self.methods[1] == method else method

    def analyse(self, model: Model, method: str) -> ContextEffects:
        target = self.target if self.target in model.classes else None
        question = Question(method, self.topic_under(method), self.pins, target, self.rival)
        effects = analysed("explore", model, self.text, question)
        if self.rival is not None and self.rival == effects.explanation.target:
            self.rival = None
            return self.analyse(model, method)
        if len(effects) and span_at(effects.explanation, self.offset) is None:
            self.select(effects.explanation.spans[self._first_word(effects)].start)
        return effects

    def _first_word(self, effects: ContextEffects) -> int:
        """The one asked for, or the one of the first lines that context moved most."""
        headword, occurrence = self.first_word
        word = effects.explanation.find(headword) if headword else None
        if word is None:
            return int(effects.shifts[:_OPENING_WORDS].argmax())
        by_number = {str(n): each for n, each in enumerate(effects.occurrences(word), 1)}
        return by_number.get(occurrence, word)

    def pin(self, headword: str, gloss: str | None) -> None:
        others = {word: pinned for word, pinned in self.pins.items() if word != headword}
        self.pins = others | ({headword: gloss} if gloss else {})

    def select(self, offset: int) -> None:
        self.offset, self.part = offset, offset // PART_CHARACTERS

    def write_link(self, effects: ContextEffects) -> None:
        """Only an example under a public model goes into the URL: not a word of anything else."""
        explanation = effects.explanation
        link: dict[str, str | None] = dict.fromkeys(st.query_params.keys() & _LINKED)
        link |= {key: None for key in st.query_params if key.startswith(_PIN)}
        changed = {edit.headword for edit in edits.of(self.chosen.id)}
        if self.text and (changed or not self.example or self.chosen.origin == "yours"):
            link["document"] = view.private()
        if self.example and self.chosen.origin != "yours":
            topic, usual = explanation.topic, self.usual_method(explanation.method)
            link |= {
                "example": self.example.id,
                "topic": None if topic is None else str(topic + 1),
                "instead_of": None if usual == explanation.method else usual,
                "for": self.target,
                "against": self.rival,
                **{_PIN + f: e for f, e in explanation.pins.items() if f not in changed},
            }
            if (word := word_at(explanation, self.offset)) is not None:
                number = effects.occurrences(word).index(word) + 1
                link["word"] = effects.headword(word)
                link["occurrence"] = str(number) if number > 1 else None
        view.link(**link)


def _from_link(chosen: Listed, link: dict[str, str], method: str) -> Place:
    place, model = _at_example(chosen, link["example"]), chosen.model
    place.first_word = link.get("word", place.first_word[0]), link.get("occurrence", "")
    place.topic = {str(z + 1): z for z in range(len(model.topics))}.get(link.get("topic", ""))
    place.pins = {key[len(_PIN) :]: link[key] for key in link if key.startswith(_PIN)}
    place.methods = (link["instead_of"], method) if link.get("instead_of") in METHODS else None
    place.target = link.get("for")
    place.rival = link.get("against") if link.get("against") in model.classes else None
    return place


def examples(chosen: Listed) -> dict[str, Example]:
    return {each.id: each for pair in example_pairs(chosen) for each in pair.documents}


def _own_texts() -> dict[str, str]:
    return view.state().setdefault("own_texts", {})


def own_text(chosen: Listed) -> str:
    """The last document that was pasted for this model's language."""
    return _own_texts().get(chosen.model.language, "")


def current(chosen: Listed, method: str) -> Place:
    place: Place | None = view.state().get("place")
    if link := view.opened_with("example"):
        place = _open(_from_link(chosen, link, method))
    elif view.opened_with("document"):
        place = _open(_at_example(chosen))
    if (documents := reading_list.current()) is not None:
        if place is None or (place.chosen, place.position) != (chosen, documents.position):
            place = Place(chosen, documents.texts[documents.position], position=documents.position)
            place.first_word = documents.word or "", ""
            place.target = documents.here(documents.true_classes)
            if (offset := documents.here(documents.offsets)) is not None:
                place.select(offset)
    elif place is None or place.chosen != chosen:
        place = _under(chosen, place)
    view.state()["place"] = place
    return place


def _under(chosen: Listed, earlier: Place | None) -> Place:
    """The same document, if this model may be able to read it."""
    if earlier and earlier.text and not earlier.example:
        language, own = earlier.language, _own_texts()
        if earlier.unsuited and own.get(language) == earlier.text:
            own[chosen.model.language] = own.pop(language)
        if earlier.unsuited:
            return Place(chosen, earlier.text)
        if language == chosen.model.language:
            return Place(chosen, earlier.text, offset=earlier.offset, part=earlier.part)
    if own_text(chosen) and not (earlier and earlier.example and examples(chosen)):
        return Place(chosen, own_text(chosen))
    return _at_example(chosen, earlier.example.id if earlier and earlier.example else "")


def _at_example(chosen: Listed, example_id: str = "") -> Place:
    offered = examples(chosen)
    example = offered.get(example_id) or next(iter(offered.values()), None)
    if example is None:
        return Place(chosen, "")
    return Place(chosen, example.text, example, first_word=(example.word, ""))


def open_example(chosen: Listed, example_id: str = "") -> None:
    _open(_at_example(chosen, example_id))


def open_text(chosen: Listed, text: str) -> None:
    _own_texts()[chosen.model.language] = text
    _open(Place(chosen, text))


def suggest_text(chosen: Listed, text: str) -> None:
    """Something to see under a model that has no examples, unless the user has pasted a text."""
    if not examples(chosen) and not own_text(chosen):
        open_text(chosen, text)


def _open(place: Place) -> Place:
    reading_list.close()
    view.state()["place"] = place
    return place
