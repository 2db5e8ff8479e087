"""Explore's side of a list of documents from another page."""

from streamlit.testing.v1 import AppTest

from cltc.ui.session.reading_list import ReadingList


def shown(app):
    assert not app.exception
    return " ".join(element.proto.body for element in app.get("html"))


def button(app, label):
    return next(each for each in app.button if each.label == label)


def test_it_steps_through_the_list_with_the_true_class_against_the_predicted():
    app = AppTest.from_string("from cltc.ui.shell import main; main()", default_timeout=60)
    texts = ["警察は強盗を逮捕した。", "政府は条約に署名した。", "plain English"]
    truth = ["foreign policy", "foreign policy", "crime"]
    app.session_state.model_id = "teaching"
    app.session_state.reading_list = ReadingList("Mistakes", texts, truth, 0, "teaching")

    first = shown(app.run())
    assert "1 of 3" in first and "True class: foreign policy." in first
    assert "prediction is wrong" in first and "foreign policy trails crime" in first
    assert button(app, "Previous").disabled

    second = shown(button(app, "Next").click().run())
    assert "2 of 3" in second and "prediction is right" in second

    third = shown(button(app, "Next").click().run())
    assert "True class: crime." in third and app.warning and button(app, "Next").disabled


def test_another_model_leaves_the_list_and_notices_the_wrong_language():
    app = AppTest.from_string("from cltc.ui.shell import main; main()", default_timeout=60)
    app.session_state.model_id = "teaching"
    texts = ["警察は強盗を逮捕した。"]
    app.session_state.reading_list = ReadingList("Mistakes", texts, ["crime"], 0, "teaching")
    assert "1 of 1" in shown(app.run()) and not app.warning

    app.session_state.model_id = "wikinews-zh"
    assert "1 of 1" not in shown(app.run())
    assert "looks Japanese, but the model reads Chinese" in app.warning[0].value
