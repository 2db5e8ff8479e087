"""Table 1 of the paper on the user's documents, and the precision-recall curves."""

import streamlit as st
from markupsafe import Markup

from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.references import REFERENCES
from cltc.analysis.evaluation.review import Review
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.evaluation.table import Estimate
from cltc.analysis.wording import counted
from cltc.model.methods import METHODS
from cltc.render import markup
from cltc.render.charts.precision_recall import precision_recall
from cltc.render.exports import scores_csv
from cltc.render.palette import ACCENT, NEUTRAL
from cltc.ui.evaluate.study import Study
from cltc.ui.evaluate.tables import download_csv
from cltc.ui.widgets import panels
from cltc.ui.widgets.drawing import draw
from cltc.ui.widgets.literal import literal

_AVERAGE = ""  # No class has this name.
_MEANINGS = """
- **Precision** is the share of the documents given a class that belong to it. **Recall** is the
  share of a class's documents that are found. **F1** is their harmonic mean.
- **Break-even** is precision and recall at the threshold where the two are equal. It judges how the
  documents are ranked, so a high break-even with a low F1 points to a badly placed threshold.
- **Accuracy** is the share of all the documents that are right. One with no class counts as wrong.
- **The range** after each score is a 95% interval, from 1,000 resamples of the documents.
- **The test** swaps the two methods' answers on random documents, 2,000 times. *p* is how often
  that alone gives a gap as wide. From 0.05 up, the gap could be chance.
- **The last two rows** are cross-validated classifiers that translate nothing. They show what
  labels in the documents' own language would buy, and how hard the task is in English.
"""


def show_scores(study: Study, evaluation: Evaluation, method: str) -> None:
    table = evaluation.table(against=method)
    rows = [[_name(name), _share(row.accuracy), _share(row.f1)] for name, row in table.rows.items()]
    header = ["Method", "Documents that are right", "F1, averaged over the classes"]
    panels.show_table(table.conclusion("f1"), header, rows)
    st.caption(
        "The range after each score is a 95% interval. F1 counts every class equally, however rare."
    )
    if misfits := Review(evaluation.collection, method, {}).misfit_note:
        st.caption(literal(f"{misfits} The scores count their nearest class."))
    further = {
        "The paper's Table 1: five baselines, break-even and significance tests": _show_table_1,
        "Curves and threshold: trade precision against recall": _show_curves,
    }
    boxes = {show: st.expander(name, **study.kept(name, False)) for name, show in further.items()}
    for show, box in boxes.items():
        if box.open:
            with box:
                if not (whole := study.all_methods(evaluation.collection)):
                    return
                show(study, whole, method)


def _share(estimate: Estimate) -> Markup:
    return markup.bar(estimate.value, _score(estimate, best=True))


def _show_table_1(study: Study, evaluation: Evaluation, method: str) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        positive = st.selectbox(
            "Break-even and F1 for",
            [_AVERAGE, *evaluation.sizes],
            format_func=lambda name: name or "(the average of the classes)",
            width=260,
            **study.kept(f"positive {list(evaluation.sizes)}", _AVERAGE),
        )
        against = st.selectbox(
            "Test against", list(METHODS), width=170, **study.kept(f"against {method}", method)
        )
        measure = st.segmented_control(
            "Test on",
            MEASURES,
            format_func=MEASURES.__getitem__,
            required=True,
            **study.kept("on", "f1"),
        )
        measure = measure or "f1"
        study.choices["positive"] = positive or None
        table = evaluation.table(positive or None, against)
        st.space("stretch")
        download_csv("Download as CSV", "scores", lambda: scores_csv(table))
    tested = {name: getattr(row, measure) for name, row in table.rows.items()}
    low, high = min(e.low for e in tested.values()), max(e.high for e in tested.values())
    best = {m: max(getattr(table.rows[name], m).value for name in METHODS) for m in MEASURES}
    rows = [
        [
            _name(name),
            *(_score(e, name in METHODS and e.value == best[m]) for m, e in row._asdict().items()),
            _range(tested[name], low, high, ACCENT if name in METHODS else NEUTRAL),
            _comparison(tested[name]),
        ]
        for name, row in table.rows.items()
    ]
    title = MEASURES[measure]
    header = ["Method", *MEASURES.values(), f"{title} range", f"Against {against}"]
    panels.show_table(table.conclusion(measure), header, rows, figures=range(1, 4))
    with st.popover("What the numbers mean", type="tertiary"):
        st.markdown(_MEANINGS)


def _name(name: str) -> Markup:
    title = METHODS[name].title if name in METHODS else REFERENCES[name]
    return markup.glossed(markup.strong(name) if name in METHODS else name, title)


def _score(estimate: Estimate, best: bool) -> Markup:
    value = f"{estimate.value:.3f}"
    spread = markup.faint(f"{estimate.low:.2f}–{estimate.high:.2f}")
    return markup.joined(markup.strong(value) if best else value, "\u2002", spread)


def _comparison(estimate: Estimate) -> str:
    text = estimate.comparison().replace(" ", "\xa0").replace("\xa0(", " (")
    return markup.strong(text) if estimate.verdict in ("better", "worse") else markup.faint(text)


def _range(estimate: Estimate, low: float, high: float, colour: str) -> Markup:
    start, end, value = (
        (each - low) / max(high - low, 1e-9)
        for each in (estimate.low, estimate.high, estimate.value)
    )
    mark = f"position: absolute; background: {colour}; border-radius: 5px"
    line = f"{mark}; top: 4px; height: 2px; left: {start:.1%}; width: {end - start:.1%}"
    dot = f"{mark}; height: 10px; width: 10px; left: calc({value:.1%} - 5px)"
    frame = "position: relative; height: 10px; min-width: 5em; margin: 0 8px"
    return markup.tag("div", markup.tag("i", style=line), markup.tag("i", style=dot), style=frame)


def _show_curves(study: Study, evaluation: Evaluation, method: str) -> None:
    classes = [name for name in evaluation.sizes if name in study.model.classes]
    controls, chart = st.columns([2, 3], gap="large")
    with controls:
        rarest = min(classes, key=evaluation.sizes.__getitem__)
        positive = st.selectbox("Class to find", classes, **study.kept(f"find {classes}", rarest))
        threshold = st.slider(
            "Give a document this class when its probability is at least",
            0.0,
            1.0,
            step=0.01,
            **study.kept("threshold", 0.5),
        )
        at = evaluation.at_threshold(positive, threshold, method)
        st.markdown(
            f"{method} then finds **{at.found:,} of the {at.found + at.missed:,}** documents of "
            f"{literal(positive)}, with **{counted(at.false_alarms, 'false alarm')}**."
        )
        with st.container(horizontal=True):
            st.metric("Precision", None if at.precision is None else f"{at.precision:.3f}")
            st.metric("Recall", f"{at.recall:.3f}")
            st.metric("F1", f"{at.f1:.3f}")
        point, even_at = evaluation.break_even(positive, method)
        st.caption(
            f"Precision and recall break even at {point:.3f}, near a threshold of {even_at:.2f}."
        )
        others = [name for name in METHODS if name != method]
        compared = st.pills(
            "Also draw",
            others,
            selection_mode="multi",
            wrap=True,
            **study.kept(f"curves {method}", [n for n in ("co", "uniform") if n != method]),
        )
    with chart:
        figure = precision_recall(evaluation, positive, [method, *compared], threshold)
        draw(figure, "Precision against recall, a curve for each method")
        st.caption(
            "Up and to the right is better. ◆ is the break-even point, and ○ your threshold."
        )
