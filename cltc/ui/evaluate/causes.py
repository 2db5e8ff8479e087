"""Why the mistakes were made, and where two methods or two models part ways."""

import streamlit as st

from cltc.analysis.diagnosis.causes import CAUSES
from cltc.analysis.diagnosis.disagreement import disagreements, wins
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import NO_CLASS_NAME, counted
from cltc.errors import InputError
from cltc.model.methods import METHODS
from cltc.render import markup
from cltc.render.exports import diagnosis_csv
from cltc.render.palette import AGAINST
from cltc.ui.evaluate.documents import show_list
from cltc.ui.evaluate.study import Study
from cltc.ui.evaluate.tables import download_csv
from cltc.ui.session import library
from cltc.ui.widgets import panels
from cltc.ui.widgets.literal import refuse

_ANY = "any"
_MEANINGS = {
    "label": "The file has a label that the model was not trained on. Match it to a class above.",
    "coverage": "The dictionary has under half of its words. Add some under What to fix.",
    "misfit": "Its class is only the nearest. It may be on a subject that the English lacks.",
    "close": "The true class was nearly as likely. Almost any small change would flip it.",
    "translation": "It comes out right under another plausible translation, true or not.",
    "topic": "It comes out right when the whole document is read under another topic.",
    "none": "Its words point the wrong way: it is unlike the English documents, or mislabelled.",
}


def show_causes(study: Study, evaluation: Evaluation, method: str) -> None:
    diagnosis = study.diagnosis(evaluation, method)
    if diagnosis is None:
        return
    total = len(diagnosis.mistakes)
    if not total:
        st.success(f"{method} makes no mistakes on these documents.")
        return
    present = {cause: size for cause, size in diagnosis.causes.items() if size}
    panels.show_table(
        "Each mistake gets the first cause that applies",
        (),
        (
            [
                CAUSES[cause],
                markup.bar(size / total, f"{size:,}", AGAINST),
                markup.faint(_MEANINGS[cause]),
            ]
            for cause, size in present.items()
        ),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        cause = st.selectbox(
            "Cause",
            [_ANY, *present],
            format_func=lambda name: CAUSES.get(name, "Any cause"),
            label_visibility="collapsed",
            width=280,
            **study.kept(f"cause {present}", _ANY),
        )
        st.space("stretch")
        download_csv("Download as CSV", "causes", lambda: diagnosis_csv(evaluation, diagnosis))
    mistakes = diagnosis.leads(None if cause == _ANY else cause)
    title = counted(len(mistakes), "mistake") + (
        ", by cause" if cause == _ANY else f": {CAUSES[cause].lower()}"
    )
    numbers, details = [m.document for m in mistakes], [m.detail for m in mistakes]
    show_list(evaluation, method, title, numbers, {"Cause": details})


def show_disagreements(study: Study, evaluation: Evaluation, method: str) -> None:
    models = {key: each for key, each in library.available().items() if key != study.model_id}
    methods = [name for name in METHODS if name != method]
    options = [*methods, *sorted(models, key=lambda key: models[key].origin != "yours")]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        other = st.selectbox(
            f"Compare {method} with",
            options,
            format_func=lambda key: f"Model: {models[key].name}" if key in models else key,
            width=300,
            **study.kept(f"other {method} {len(options)}", methods[0]),
        )
        summary = st.container()
    try:
        rival = models[other].model if other in models else other
    except InputError as error:
        refuse(error)
        return
    found = study.awaited(
        ("disagree", method, other), lambda step: disagreements(evaluation, method, rival, step)
    )
    if found is None:
        return
    first, second = ("this model", "the other model") if other in models else (method, other)
    if not found:
        st.info(f"No document gets a different class from {first} and {second}.")
        return
    mine, theirs = wins(found)
    summary.markdown(
        f"Where they disagree, **{first}** is right on **{mine:,}** and **{second}** on "
        f"**{theirs:,}**. Each word has its likeliest translation under {first}, then under "
        f"{second} if that differs."
    )
    extra = {
        second: [d.second or NO_CLASS_NAME for d in found],
        "Over the words": [";  ".join(map(str, d.words)) for d in found],
    }
    title = f"{counted(len(found), 'document')} on which {first} and {second} disagree"
    show_list(evaluation, method, title, [d.document for d in found], extra)
