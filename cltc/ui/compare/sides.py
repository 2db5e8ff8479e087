"""Which two documents a visitor compares, and on which word."""

from dataclasses import dataclass, field

import streamlit as st

from cltc.analysis.document.comparison import Comparison
from cltc.analysis.document.explanation import Question
from cltc.model.model import Model
from cltc.samples import ExamplePair
from cltc.ui.analysing import analysed, example_pairs
from cltc.ui.session import view
from cltc.ui.session.latest import latest
from cltc.ui.session.library import Listed

_OWN = "Your documents"
_NONE = ("", "")


@dataclass
class Sides:
    """A reload makes a shallow copy, so no field is changed in place."""

    chosen: Listed
    language: str
    pair: ExamplePair | None
    pasted: tuple[str, ...] = _NONE  # Each replaces the pair's text.
    word: str | None = None  # The selected headword.
    clicked: dict[int, int] = field(default_factory=dict)  # By side, the last click's offset.
    unsuited: bool = False  # Whether the model cannot read a pasted text.

    @property
    def texts(self) -> list[str]:
        examples = [each.text for each in self.pair.documents] if self.pair else _NONE
        return [own or example for own, example in zip(self.pasted, examples, strict=True)]

    @property
    def example(self) -> ExamplePair | None:
        """The pair, if both of its documents are on view."""
        return None if any(self.pasted) else self.pair

    @property
    def remembered(self) -> tuple[str, ...]:
        """The last text that was pasted on each side, in this language."""
        return view.state().get(f"compared {self.language}", _NONE)

    def paste(self, side: int, text: str) -> None:
        def with_text(texts: tuple[str, ...]) -> tuple[str, ...]:
            return (*texts[:side], text, *texts[side + 1 :])

        view.state()[f"compared {self.language}"] = with_text(self.remembered)
        self.pasted, self.word = with_text(self.pasted), None

    def compare(self, model: Model, method: str) -> Comparison:
        """Selects a word too: at first the link's, the pair's, or the one that differs most."""
        both = tuple(
            analysed(f"side_{side}", model, text, Question(method))
            for side, text in enumerate(self.texts)
        )
        comparison = latest(st.session_state, "comparison", both, lambda: Comparison(both))
        wanted = self.word, self.example and self.example.word
        ranked = (shared.headword for shared in comparison.shared)
        self.word = next(filter(comparison.has, wanted), None) or next(ranked, None)
        return comparison

    def write_link(self) -> None:
        if self.example and self.chosen.origin != "yours":
            view.link(pair=self.example.id, word=self.word)
        else:
            view.link(pair=view.private(), word=None)


def current(chosen: Listed) -> Sides:
    sides: Sides | None = view.state().get("sides")
    link = view.opened_with("pair")
    if link or sides is None or sides.chosen != chosen:
        pairs = {pair.id: pair for pair in example_pairs(chosen)}
        wanted = link.get("pair") or (sides.pair.id if sides and sides.pair else "")
        pair = pairs.get(wanted) or next(iter(pairs.values()), None)
        earlier, sides = sides, Sides(chosen, chosen.model.language, pair, word=link.get("word"))
        if link:
            sides.clicked = earlier.clicked if earlier and earlier.example == pair else {}
        elif earlier and (earlier.unsuited or earlier.language == sides.language):
            sides.pasted, sides.word = earlier.pasted, earlier.word
        elif pair is None:
            sides.pasted = sides.remembered
    view.state()["sides"] = sides
    return sides


def pair_picker(sides: Sides) -> None:
    pairs = {f"{pair.word}: {pair.title}": pair for pair in example_pairs(sides.chosen)}
    if not pairs:
        return

    def picked() -> None:
        sides.pair = pairs.get(st.session_state.pair, sides.pair)
        sides.pasted = sides.remembered if st.session_state.pair == _OWN else _NONE
        sides.word = None

    options = [_OWN, *pairs] if any(sides.remembered) or not sides.example else list(pairs)
    shown = (title for title, pair in pairs.items() if pair == sides.example)
    st.session_state.pair = next(shown, _OWN)
    st.selectbox(
        "Pair of documents",
        options,
        key="pair",
        on_change=picked,
        label_visibility="collapsed",
        width=420,
    )
