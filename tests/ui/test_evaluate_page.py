import pytest
from streamlit.testing.v1 import AppTest

from cltc import samples
from cltc.ui.evaluate.entry import TAB
from cltc.ui.session.jobs import Job
from tests import odd_models
from tests.analysis.evaluation import planted

SCRIPT = """
import runpy
import streamlit as st
from cltc.ui.widgets import files
from cltc.ui.session import library, view
from cltc.ui import shell
if given := st.session_state.pop("given", None):
    library.select(library.add(given[0]))
    if given[1]:
        files.offer("evaluate_files", given[1])
view.state().update(st.session_state.pop("wanted", {}))
runpy.run_path(str(shell.page("evaluate")))
"""
VIEWS = {
    "Scores": "chance",
    "Mistakes": "document",
    "Causes": "mistake",
    "What to fix": "Your changes",
    "Disagreements": "co-plus and co",
    "All documents": "least certain first",
}


@pytest.fixture(autouse=True)
def jobs_finish_before_the_page_goes_on(monkeypatch):
    wait = Job.wait
    monkeypatch.setattr(Job, "wait", lambda job, seconds: wait(job, 120))


@pytest.fixture
def open_page(tmp_path):
    def opened(model, table):
        path = tmp_path / "documents.csv"
        path.write_text(table, encoding="utf-8")
        app = AppTest.from_string(SCRIPT, default_timeout=120)
        app.session_state.given = (model, path)
        return app.run()

    return opened


def words_on(app):
    assert not app.exception and not app.error
    texts = [
        each.value
        for kind in ("markdown", "caption", "info", "success", "warning")
        for each in app.get(kind)
    ]
    texts += [each.proto.body for each in app.get("html")] + [each.label for each in app.expander]
    return " ".join(texts).replace("\\", "")


@pytest.mark.parametrize(
    ("model", "table"),
    [
        (planted.model, "text,label\nGeld,money\n"),
        (planted.model, "text,label\nxylo,money\nquux,nature\n,nature\n"),
        (planted.model, "text,label,Text 2,Number\nGeld,money,a,1\nBaum,,b,2\nZins,sport,c,3\n"),
        (odd_models.unambiguous, "text,label\nHund,a\nBank,a\nHund Bank,b\n"),
        (
            odd_models.marked_up,
            samples.TEACHING.japanese_labelled.read_text(encoding="utf-8")
            .replace(",crime", f",{odd_models.MARKUP}")
            .replace(",foreign policy", ",a rather long class 2"),
        ),
    ],
    ids=["one document", "no known word", "odd labels", "one topic", "18 classes"],
)
def test_every_view_has_something_to_say(open_page, model, table):
    app = open_page(model(), table)
    for view, expected in VIEWS.items():
        app.session_state.wanted = {TAB: view}
        assert expected in words_on(app.run()), view
    app.session_state.wanted = {TAB: "Scores"}
    for box in app.run().expander:
        if box.label.startswith(("The paper", "Curves")):
            app.session_state.wanted = {box.key: True}
            app.run()
    assert "false alarm" in words_on(app) and "Break-even" in words_on(app)


def test_documents_with_no_class_can_be_filtered(open_page):
    app = open_page(planted.model(), "text,id\nGeld Kredit,1\nxylo quux,2\nFluss Baum,3\n")
    app.pills[0].set_value(len(app.pills[0].options) - 1).run()
    assert "1 document with no usable word" in words_on(app)


def test_labels_that_are_no_classes_leave_the_documents_sorted(open_page):
    rows = "".join(f"Geld Kredit Zins,tag{number}\n" for number in range(300))
    said = words_on(open_page(planted.model(), f"text,label\n{rows}"))
    assert "too many different values" in said and "300 documents" in said


def test_a_matching_of_labels_starts_the_scoring_and_carries_over_to_another_model(open_page):
    app = open_page(planted.model(), "text,label\nGeld,0\nKredit,0\nBaum,1\n")
    assert "Nothing is scored" in words_on(app)
    boxes = {box.label[0]: box for box in app.selectbox}
    boxes["0"].set_value(2)
    boxes["1"].set_value(3)
    next(button for button in app.button if button.label == "Apply").click().run()
    assert "gets 3 of 3" in words_on(app)
    app.session_state.given = (planted.model(), None)
    assert "gets 3 of 3" in words_on(app.run())
