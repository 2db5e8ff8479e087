"""What Explore and Compare keep while the visitor looks at something else."""

from streamlit.testing.v1 import AppTest

from tests.ui.test_reading_list import shown

PASTING = """
import streamlit as st
from cltc.ui.compare import sides as compare
from cltc.ui.session import library
from cltc.ui.session import visitor

visitor.memory()["compared"] = ["first", "second"]
sides = compare.Sides(library.current(), None)  # As after picking an example.
compare.heading(sides, 1)
st.session_state.compared = visitor.memory()["compared"]
"""


def test_a_forced_topic_is_not_asked_about_under_a_method_without_topics():
    app = AppTest.from_string("from cltc.ui.shell import main; main()", default_timeout=60)
    app.session_state.model_id = "teaching"
    app.run().session_state.place.topic = 1
    assert "What if the topic is" in shown(app.run())
    app.session_state.method = "uniform"
    assert "What if the method is uniform" in shown(app.run())


def test_pasting_beside_an_example_keeps_the_other_document(monkeypatch):
    monkeypatch.setattr("cltc.ui.compare.sides.paste_box", lambda *_, on_text, **__: on_text("new"))
    app = AppTest.from_string(PASTING, default_timeout=60)
    app.session_state.model_id = "teaching"
    assert app.run().session_state.compared == ["first", "new"]
