"""The confusion matrix, whose cells list their documents."""

import streamlit as st

from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import NO_CLASS_NAME, counted
from cltc.render.palette import AGAINST, FOR
from cltc.ui.evaluate.documents import show_list
from cltc.ui.evaluate.study import Study
from cltc.ui.widgets.components import mount

_FEW_CLASSES = 5


def show_confusion(study: Study, evaluation: Evaluation, method: str) -> None:
    confusion = evaluation.confusion(method)
    cell = study.choices.get("cell")
    if not cell or cell[0] not in confusion.true or cell[1] not in confusion.predicted:
        cell = confusion.worst
    few = len(confusion.predicted) <= _FEW_CLASSES
    width = 140 + len(confusion.predicted) * (75 if few else 24)
    row = st.container(horizontal=True, gap="medium")
    matrix, documents = row.container(width=width), row.container(width="stretch", key="cell")

    def choose(clicked: list[int]) -> None:
        row, column = clicked
        study.choices["cell"] = confusion.true[row], confusion.predicted[column]

    data = {
        "rows": confusion.true,
        "columns": [NO_CLASS_NAME if name is None else name for name in confusion.predicted],
        "counts": confusion.counts.tolist(),
        "chosen": [confusion.true.index(cell[0]), confusion.predicted.index(cell[1])],
        "right": FOR,
        "wrong": AGAINST,
        "few": few,
    }
    with matrix:
        mount("confusion", "confusion", data, "cell", choose)
        st.caption("Click a number to list its documents. Blue is right and orange is wrong.")
    with documents:
        true, predicted = cell
        numbers = evaluation.cell(true, predicted, method).tolist()
        outcome = "given no class" if predicted is None else f"taken for “{predicted}”"
        outcome = "classified rightly" if predicted == true else outcome
        title = f"{counted(len(numbers), 'document')} of “{true}” {outcome}"
        show_list(evaluation, method, title, numbers)
