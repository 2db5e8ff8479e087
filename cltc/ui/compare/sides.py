"""The Compare page's state and its parts."""

from dataclasses import dataclass, field

import streamlit as st

from cltc.analysis.document.comparison import PAPER_WORD, Comparison, printed
from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.glossing import parts
from cltc.analysis.wording import counted, percent
from cltc.render.charts.word import SIDE_COLOURS, in_two_documents
from cltc.render.document import by_difference, content
from cltc.render.markup import note, tag
from cltc.render.verdict import verdict
from cltc.samples import ExamplePair
from cltc.ui.analysing import example_pairs, language_warning, link
from cltc.ui.session import visitor
from cltc.ui.session.library import Listed
from cltc.ui.widgets import panels
from cltc.ui.widgets.components import document, paste_box
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.panels import show_table

RANKED_WORDS = 7
_OWN = "Your documents"


@dataclass
class Sides:
    chosen: Listed
    pair: ExamplePair | None
    pasted: list[str] = field(default_factory=lambda: ["", ""])  # Each replaces the pair's text.
    source: int | None = None  # The selected word.
    clicked: dict[int, int] = field(default_factory=dict)  # The last occurrence, by side.

    @property
    def texts(self) -> list[str]:
        examples = [each.text for each in self.pair.documents] if self.pair else ["", ""]
        return [own or example for own, example in zip(self.pasted, examples, strict=True)]

    @property
    def example(self) -> ExamplePair | None:
        """The pair, if both of its documents are on view."""
        return None if any(self.pasted) else self.pair


def current(chosen: Listed) -> Sides:
    sides: Sides | None = st.session_state.get("sides")
    if sides is None or sides.chosen != chosen:
        pairs = example_pairs(chosen)
        linked = [pair for pair in pairs if pair.id == st.query_params.get("pair")]
        pasted = sides.pasted if sides else ["", ""] if linked else _remembered()
        sides = st.session_state.sides = Sides(chosen, next(iter([*linked, *pairs]), None), pasted)
    return sides


def _remembered() -> list[str]:
    return list(visitor.memory().get("compared", ["", ""]))


def pair_picker(sides: Sides) -> None:
    pairs = {f"{pair.word}: {pair.title}": pair for pair in example_pairs(sides.chosen)}

    def picked() -> None:
        sides.pair = pairs.get(st.session_state.pair, sides.pair)
        sides.pasted = _remembered() if st.session_state.pair == _OWN else ["", ""]
        sides.source = None

    options = [_OWN, *pairs] if any(_remembered()) or not sides.example else list(pairs)
    shown = (title for title, pair in pairs.items() if pair == sides.example)
    st.session_state.pair = next(shown, _OWN)
    st.selectbox("Pair of documents", options, key="pair", on_change=picked)


def heading(sides: Sides, side: int) -> None:
    def pasted(text: str) -> None:
        sides.pasted[side], sides.source = text, None
        remembered = _remembered()
        remembered[side] = text
        visitor.memory()["compared"] = remembered

    own, language = sides.pasted[side], sides.chosen.model.language
    title = sides.pair.documents[side].title if sides.pair and not own else "Your document"
    swatch = tag("span", "■ ", style=f"color: {SIDE_COLOURS[side]}")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        panels.show(swatch, tag("b", f"{side + 1}. {title}"))
        paste_box(
            f"Document {side + 1}",
            own,
            language,
            key=f"paste_{side}",
            visit=hash(own),
            on_text=pasted,
            labelled=False,
        )


def select_word(sides: Sides, comparison: Comparison) -> None:
    """At first: the link's word, the pair's, or the one that differs most."""
    if sides.source is None and sides.example:
        linked = st.query_params if st.query_params.get("pair") == sides.example.id else {}
        sides.source = comparison.find(linked.get("word", sides.example.word))
    if sides.source is None and comparison.shared:
        sides.source = comparison.shared[0].source


def write_link(sides: Sides) -> None:
    if sides.example and sides.chosen.origin == "sample" and sides.source is not None:
        link(pair=sides.example.id, word=sides.chosen.model.headword(sides.source))
    else:
        link(pair=None, word=None)


def show_document(sides: Sides, side: int, effects: ContextEffects, comparison: Comparison) -> None:
    explanation = effects.explanation
    if not explanation.text.strip():
        st.info("Paste a document in the box above.")
        return
    if explanation.reason:
        st.warning(literal(f"No class. {explanation.reason}"))
        return
    language_warning(explanation)

    def select(word: int) -> None:
        sides.source, sides.clicked[side] = int(effects.sources[word]), word

    places = effects.places(sides.source)
    clicked = sides.clicked.get(side)
    summary = sides.pair.documents[side].summary if sides.pair and not sides.pasted[side] else ""
    panels.show(verdict(explanation, rows=3), tag("div", note(summary), kind="spaced summary"))
    tint = by_difference(comparison.differences(side))
    document(
        content(effects, [tint], height="max(10.5rem, 100vh - 49.5rem)"),
        key=f"document_{side}",
        selected=clicked if clicked in places else next(iter(places), None),
        on_word=select,
        visit=hash(explanation.text),
    )
    if parts(explanation) > 1:
        panels.show(note("Only the start of this long document is shown. All of it is analysed."))


def ranking(sides: Sides, comparison: Comparison) -> None:
    labels = {
        source: f"**{literal(headword)}** {literal(' / '.join(dict.fromkeys(glosses)))} "
        f":gray[{literal(percent(difference))}]"
        for source, headword, difference, glosses in comparison.shared[:RANKED_WORDS]
    }
    if not labels:
        st.info("These documents share no word. Click one in either to see its translations.")
        return
    st.session_state.shared_word = sides.source if sides.source in labels else None
    st.radio(
        "Shared words, most different first",
        list(labels),
        index=None,
        format_func=labels.__getitem__,
        key="shared_word",
        on_change=lambda: setattr(sides, "source", st.session_state.shared_word),
        help="The percentage is how much of a word's probability goes to other translations in "
        "the other document. A repeated word takes the mean of its occurrences.",
    )
    if rest := len(comparison.shared) - len(labels):
        panels.show(note(f"And {counted(rest, 'other')}: click any in a document."))


def chart(comparison: Comparison, source: int) -> None:
    panels.show(tag("p", comparison.story(source)))
    figure = in_two_documents(comparison.model.headword(source), comparison.table(source))
    draw(figure, "Translation probabilities in the two documents")


def table(sides: Sides, comparison: Comparison, source: int) -> None:
    model = comparison.model
    header, remark = ["Translation e", "p(e|f,F₁)", "p(e|f,F₂)"], ""
    contrasts = comparison.table(source)
    rows = [[row.text, *map(_decimal, row.probabilities)] for row in contrasts]
    if sides.example and sides.example.id == "paper" and model.headword(source) == PAPER_WORD:
        header += ["Paper, F₁", "Paper, F₂"]
        for row, contrast in zip(rows, contrasts, strict=True):
            row += map(_decimal, printed(model, contrast.pair) or (None, None))
        remark = (
            "Table 2 of Andrade et al. (2015) used the method co, with documents, corpora and a "
            "dictionary that are not public. Compare the direction, not the figures."
        )
    show_table("", header, rows, figures=range(1, 5))
    panels.show(note(remark))


def _decimal(probability: float | None) -> str:
    return "–" if probability is None else f"{probability:.2f}"
