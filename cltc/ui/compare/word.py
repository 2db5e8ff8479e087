"""The shared words, and the selected one's translations in both documents."""

import streamlit as st

from cltc.analysis.document.comparison import PAPER_WORD, Comparison, printed
from cltc.analysis.document.sources import word_notes
from cltc.analysis.wording import counted, percent
from cltc.render.charts.word import in_two_documents
from cltc.render.markup import note, tag
from cltc.ui.compare.sides import Sides
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.literal import literal

RANKED_WORDS = 7


def ranking(sides: Sides, comparison: Comparison) -> None:
    labels = {
        headword: f"**{literal(headword)}** {literal(' / '.join(dict.fromkeys(glosses)))} "
        f":gray[{literal(percent(difference))}]"
        for headword, difference, glosses in comparison.shared[:RANKED_WORDS]
    }
    if not labels:
        st.info("These documents share no word. Click one in either to see its translations.")
        return
    st.session_state.shared_word = sides.word if sides.word in labels else None
    st.radio(
        "Shared words, most different first",
        list(labels),
        index=None,
        format_func=labels.__getitem__,
        key="shared_word",
        on_change=lambda: setattr(sides, "word", st.session_state.shared_word),
        help="The percentage is how much of a word's probability goes to other translations in "
        "the other document. A repeated word takes the mean of its occurrences.",
    )
    if rest := len(comparison.shared) - len(labels):
        panels.show(note(f"And {counted(rest, 'other')}: click any in a document."))


def chart(comparison: Comparison, headword: str) -> None:
    panels.show(tag("p", comparison.story(headword)), note(comparison.averaging(headword)))
    figure = in_two_documents(headword, comparison.table(headword))
    draw(figure, f"Translations of {headword} in two documents")


def table(sides: Sides, comparison: Comparison, headword: str) -> None:
    model, compared = comparison.model, comparison.table(headword)
    header = ["Translation", "Document 1", "Document 2"]
    rows = [[row.text, *map(_decimal, row.probabilities)] for row in compared]
    remarks = ["Each figure is p(e|f,F).", *word_notes(model, {r.pair: r.text for r in compared})]
    if sides.example and sides.example.id == "paper" and headword == PAPER_WORD:
        header += ["Paper 1", "Paper 2"]
        for row, each in zip(rows, compared, strict=True):
            row += map(_decimal, printed(model, each.pair) or (None, None))
        remarks.append(
            "Table 2 of Andrade et al. (2015) used the method co, with documents, corpora and a "
            "dictionary that are not public. Compare the direction, not the figures."
        )
    panels.show_table("", header, rows, figures=range(1, 5))
    panels.show(note(" ".join(remarks)))


def _decimal(probability: float | None) -> str:
    return "–" if probability is None else f"{probability:.2f}"
