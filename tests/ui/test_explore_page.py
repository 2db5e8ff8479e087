"""Explore's state: reading lists, links, what-ifs and a change of model."""

import pytest
from streamlit.testing.v1 import AppTest

from cltc.ui.session.reading_list import ReadingList

SCRIPT = """
import streamlit as st
from cltc.ui.session import library, view
from cltc.ui.explore import place
from cltc.ui.shell import main

view.state().update(st.session_state.pop("given", {}))
if text := st.session_state.pop("pasted", None):
    place.open_text(library.current(), text)
main()
"""
ROBBERY, TREATY = "警察は強盗を逮捕した。", "政府は条約に署名した。"


def opened(link=None, **given):
    app = AppTest.from_string(SCRIPT, default_timeout=60)
    app.query_params.update({"model": "teaching"} | (link or {}))
    app.session_state.given = given
    return app.run()


def shown(app):
    assert not app.exception and not app.error
    return " ".join(element.proto.body for element in app.get("html"))


def button(app, label):
    return next(each for each in app.button if each.label == label)


def place(app):
    return app.session_state.browser_tab.state["place"]


def test_it_steps_through_a_list_with_the_true_class_against_the_predicted():
    truth = ["foreign policy", "foreign policy", "crime"]
    texts = [ROBBERY, TREATY, "plain English"]
    app = opened(reading_list=ReadingList("Mistakes", texts, "teaching", true_classes=truth))

    first = shown(app)
    assert "1 of 3" in first and "True class: foreign policy." in first
    assert "prediction is wrong" in first and "foreign policy trails crime" in first
    assert button(app, "Previous").disabled

    second = shown(button(app, "Next").click().run())
    assert "2 of 3" in second and "prediction is right" in second

    third = shown(button(app, "Next").click().run())
    assert "True class: crime." in third and app.warning and button(app, "Next").disabled


@pytest.mark.parametrize("asked", [{"word": "強盗"}, {"offsets": [3]}])
def test_a_list_can_name_the_word_to_select(asked):
    app = opened(reading_list=ReadingList("Uses", [ROBBERY], "teaching", **asked))
    assert "<span>強盗<small>" in shown(app)


def test_a_model_of_another_language_does_not_open_on_the_old_text():
    app = opened()
    app.session_state.pasted = ROBBERY
    app.run().selectbox("model_picker").select("wikinews-zh").run()
    assert place(app).example and not app.warning
    app.selectbox("model_picker").select("teaching").run()
    assert app.selectbox("example").select("Your document").run() and place(app).text == ROBBERY


def test_text_in_another_samples_language_is_one_click_from_that_model():
    app = opened()
    app.session_state.pasted = text = "警方逮捕了两名嫌疑人，他们被指控抢劫银行。"
    assert "looks Chinese, but the model reads Japanese" in app.run().warning[0].value
    earlier = place(app)
    earlier.offset = text.index("了")
    app.button("other_model").click().run()
    assert place(app).offset != earlier.offset
    assert (place(app).chosen.id, place(app).text) == ("wikinews-zh", text) and not app.warning


def test_a_method_is_a_what_if_only_where_it_was_switched():
    app = opened({"method": "uniform"})
    assert "What if" not in shown(app) and "This method ignores topics" in shown(app)
    app.radio[0].set_value("co").run()
    app.selectbox("pin 拘束").select("restrain").run()
    assert "What if 拘束 means “restrain” and the method is co, not uniform?" in shown(app)

    assert "What if" not in shown(button(app, "Reset").click().run())
    assert app.radio[1].value == "uniform"


def test_a_forced_topic_waits_unused_under_a_method_without_topics():
    app = opened({"example": "", "topic": "2"})
    assert "What if the topic is 2 · " in shown(app)
    assert "What if the method is uniform" in shown(app.radio[1].set_value("uniform").run())


def test_nonsense_in_a_link_is_left_out():
    wrong = {"example": "x", "method": "x", "topic": "99", "for": "x", "against": "x", "word": "x"}
    app = opened(wrong | {"pin.拘束": "x", "pin.x": "y", "instead_of": "x", "detail": "x"})
    assert "Predicted class" in shown(app) and "What if" not in shown(app)


def test_a_document_of_no_class_is_called_that_first():
    app = opened({"model": "wikinews-ja"})
    assert not app.warning and "Predicted class" in shown(app)
    app.session_state.pasted = "卵と砂糖を混ぜて、生地を型に流し、オーブンで焼く。"
    assert "fits none" in app.run().warning[0].value and "Nearest class" in shown(app)


@pytest.mark.parametrize(
    ("key", "tab", "says"),
    [
        ("tab", "What if", "Under every method"),
        ("tab", "What the classifier sees", "Mostly from"),
        ("detail", "By topic", "leading topics"),
        ("detail", "Factors", "For “custody”"),
        ("detail", "Dictionary", "restrain"),
    ],
)
def test_a_link_opens_each_tab(key, tab, says):
    assert says in shown(opened({key: tab}))
