"""The tabs below Explore's first screen. Only the open one is computed."""

import json
from functools import partial

import streamlit as st

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.document_topics import ranked_topics
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.document.margin_breakdown import MarginBreakdown
from cltc.analysis.wording import counted, signed
from cltc.model.model import UNSEEN
from cltc.render.charts import document as charts
from cltc.render.charts import evidence
from cltc.render.markup import bar, note, tag
from cltc.render.verdict import IGNORES_TOPICS
from cltc.ui.explore import what_if
from cltc.ui.explore.place import Place
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.lazy_tabs import show_open_tab
from cltc.ui.widgets.panels import show_table
from cltc.ui.widgets.report_button import report_button

STRONGEST_WORDS = 12
_LISTED_COUNTS = 300


@st.fragment
def show(place: Place, effects: ContextEffects) -> None:
    views = {
        "Why this class": _why,
        "What if": what_if.tab,
        "Classes and topics": _classes_and_topics,
        "What the classifier sees": _counts,
    }
    show_open_tab({name: partial(view, place, effects) for name, view in views.items()}, "tab")


def downloads(explanation: Explanation) -> None:
    def content() -> str:
        whole = explanation.to_dict() | {"credits": explanation.model.credits}
        return json.dumps({"text": explanation.text} | whole, ensure_ascii=False)

    with st.container(horizontal=True):
        report_button(explanation)
        st.download_button(
            "Download the analysis (JSON)",
            content,
            "analysis.json",
            "application/json",
            on_click="ignore",
            icon=":material/download:",
        )


def _why(place: Place, effects: ContextEffects) -> None:
    explanation = effects.explanation
    score, bias = explanation.score or 0.0, explanation.bias or 0.0
    with st.container(horizontal=True, vertical_alignment="bottom"):
        classes = sorted(explanation.probabilities, key=lambda c: -explanation.probabilities[c])
        _class_picker(place, "target", "Evidence for", classes, explanation.target)
        others = [name for name in classes if name != explanation.target]
        _class_picker(place, "rival", "Against", others, explanation.rival)
        lead = f"{explanation.target} {'leads' if score >= 0 else 'trails'} {explanation.rival}"
        panels.show(
            tag("p", tag("b", f"{lead} by {abs(score):.2f}.")),
            note(f"The words give {signed(score - bias)} of this score, the bias {signed(bias)}."),
        )
    words, rest = MarginBreakdown(explanation).strongest(STRONGEST_WORDS)
    with st.container(width=760):
        draw(evidence.contributions(explanation, words, rest), f"Evidence for {explanation.target}")


def _class_picker(place: Place, side: str, label: str, names: list[str], shown: str | None) -> None:
    def picked() -> None:
        setattr(place, side, st.session_state[side])
        st.rerun()  # The document's colours follow.

    st.session_state[side] = shown
    st.selectbox(label, names, key=side, on_change=picked, width=220)


def _classes_and_topics(place: Place, effects: ContextEffects) -> None:
    left, right = st.columns([2, 3], gap="large")
    with left:
        draw(charts.classes(effects.explanation), "Class probabilities")
    with right:
        topics = ranked_topics(effects.explanation)
        if not topics:
            st.info(IGNORES_TOPICS)
            return
        draw(charts.topics(topics), "Topic probabilities")
        if len(topics) > 1:
            draw(charts.runners_up(topics), "Topic probabilities on a logarithmic scale")
        if effects.explanation.topic is not None:
            panels.show(note("The lower chart shows the topics as they are when none is forced."))


def _counts(place: Place, effects: ContextEffects) -> None:
    every = MarginBreakdown(effects.explanation).english_counts()
    counts = [each for each in every if each.english != UNSEEN]  # That one is never a feature.
    panels.show(
        "The classifier never sees the document, only these expected English counts (eq. 2 of the "
        "paper). Each word shares one count among its translations, by their probabilities. "
        "English words with the same stem count as one, so a row may show a related word."
    )
    largest = max((each.expected for each in counts), default=1)
    rows = [
        (
            each.english,
            each.givers[0][0],
            bar(each.expected / largest, f"{each.expected:.3f}"),
            signed(each.contribution),
        )
        for each in counts[:_LISTED_COUNTS]
    ]
    if rest := counts[_LISTED_COUNTS:]:
        total, part = sum(c.expected for c in rest), sum(c.contribution for c in rest)
        rows.append((counted(len(rest), "other word"), "", bar(0, f"{total:.3f}"), signed(part)))
    header = ["English", "Mostly from", "Count", f"Evidence for {effects.explanation.target}"]
    with st.container(width=760):
        show_table("", header, rows, range(3, 4))
