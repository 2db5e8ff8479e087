"""What-ifs: forcing a topic, and seeing before and after."""

import streamlit as st

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.document_topics import ranked_topics
from cltc.analysis.document.explanation import Explanation, Question
from cltc.analysis.document.what_if import by_method, changed_words, outcome
from cltc.analysis.inspection.topics import topic_names
from cltc.analysis.wording import counted
from cltc.model.methods import METHODS
from cltc.render.charts import document as charts
from cltc.render.markup import tag
from cltc.ui.analysing import analysed
from cltc.ui.explore.place import Place
from cltc.ui.session import view
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.literal import literal
from cltc.ui.widgets.panels import show_table
from cltc.ui.widgets.pickers import current_method, select_method

_MOST_CHANGES = 500


def try_method(name: str) -> None:
    place: Place = view.state()["place"]
    place.methods = place.usual_method(current_method()), name
    select_method(name)


def _questions(place: Place, after: Explanation) -> list[str]:
    asked = [f"{headword} means “{gloss}”" for headword, gloss in after.pins.items()]
    if after.topic is not None:
        asked.append(f"the topic is {topic_names(after.model)[after.topic]}")
    if (usual := place.usual_method(after.method)) != after.method:
        asked.append(f"the method is {after.method}, not {usual}")
    return asked


def before(place: Place, after: Explanation) -> ContextEffects | None:
    """The document with none of its what-ifs, if it has any."""
    if not _questions(place, after):
        return None
    return analysed("before", after.model, place.text, Question(place.usual_method(after.method)))


def banner(place: Place, effects: ContextEffects) -> None:
    after = effects.explanation
    if (earlier := before(place, after)) is None:
        return
    question = tag("b", f"What if {' and '.join(_questions(place, after))}?")
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="what_if"):
        panels.show(tag("p", question), outcome(earlier, effects))
        st.button("Reset", on_click=_reset, args=(place, after.method))


def _reset(place: Place, method: str) -> None:
    select_method(place.usual_method(method))
    place.pins, place.topic, place.methods = {}, None, None


def tab(place: Place, effects: ContextEffects) -> None:
    after = effects.explanation
    earlier = before(place, after)
    left, right = st.columns(2, gap="large")
    with left:
        _topic_picker(place, after)
        for headword, gloss in after.pins.items():
            label = literal(f"Unpin {headword} = {gloss}")
            st.button(label, key=f"unpin {headword}", on_click=_unpin, args=(place, headword))
        if earlier is None:
            st.info(
                "Force a topic here, pin a translation under the selected word, or switch the "
                "method at the top. Before and after then appear here. The model never changes."
            )
        else:
            _changes(earlier, effects)
    with right:
        if earlier is not None:
            draw(charts.classes(after, earlier.explanation), "Class probabilities before and after")
            if topics := ranked_topics(after):
                figure = charts.topics(topics, earlier.explanation.topics)
                draw(figure, "Topic probabilities before and after")
        rows = [(name, METHODS[name].title, said) for name, said in by_method(after).items()]
        show_table("Under every method", ["Method", "", "Class, with no what-if"], rows)


def _changes(earlier: ContextEffects, effects: ContextEffects) -> None:
    changes = changed_words(earlier, effects)
    cut = f" The first {_MOST_CHANGES} are listed." if len(changes) > _MOST_CHANGES else ""
    rows = [(f"{f} ×{n}" if n > 1 else f, a, b) for f, a, b, n in changes[:_MOST_CHANGES]]
    total = counted(sum(change.occurrences for change in changes), "word")
    title = f"The likeliest translation changed for {total}.{cut}"
    show_table(title, ["Word", "Before", "After"] if rows else [], rows)


def _topic_picker(place: Place, explanation: Explanation) -> None:
    def force() -> None:
        place.topic = st.session_state.forced_topic
        st.rerun()

    names, usable = topic_names(explanation.model), METHODS[explanation.method].uses_topics
    st.session_state.forced_topic = place.topic_under(explanation.method)
    st.selectbox(
        "Force a topic",
        range(len(names)),
        index=None,
        format_func=names.__getitem__,
        key="forced_topic",
        on_change=force,
        placeholder="What if it were about…?" if usable else "This method ignores topics",
        disabled=not usable,
    )


def _unpin(place: Place, headword: str) -> None:
    place.pin(headword, None)
    st.rerun()
