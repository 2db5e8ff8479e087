"""The four pages that show a model, for every kind of model."""

import pytest
from markupsafe import escape
from streamlit.testing.v1 import AppTest

from cltc import samples
from cltc.model.storage.file import load
from tests import odd_models

MODELS = {
    "typed": odd_models.typed,
    "trained": odd_models.teaching,
    "version-1": lambda: load(samples.HOME / "tests" / "released" / "version-1.cltc"),
}


def text_of(app):
    assert not app.exception
    written = [each.value for each in (*app.markdown, *app.caption)]
    return " ".join(written + [each.proto.body for each in app.get("html")])


@pytest.fixture
def open_page(tmp_path, monkeypatch):
    monkeypatch.setenv("CLTC_MODELS", str(tmp_path))

    def opened(name, page):
        MODELS[name]().save(tmp_path / f"{name}.cltc")
        script = (
            "import runpy\n"
            "from cltc.ui.session import library\n"
            "[shared] = (m.id for m in library.available().values() if m.origin == 'shared')\n"
            "library.select(shared)\n"
            f"runpy.run_path({str(samples.HOME / 'pages' / page)!r})"
        )
        return AppTest.from_string(script, default_timeout=120).run()

    return opened


@pytest.fixture
def read_tabs(open_page):
    """The text of each tab of a page."""

    def read(name, page, key):
        app, texts = open_page(name, page), {}
        for label in [tab.label for tab in app.tabs]:
            app.session_state.browser_tab.state[key] = label
            texts[label] = text_of(app.run())
        assert len(set(texts.values())) == len(texts) > 5
        return texts

    return read


@pytest.mark.parametrize("name", MODELS)
def test_the_lesson_names_each_of_the_models_factors(read_tabs, name):
    tabs = read_tabs(name, "how_it_works.py", "step")
    for factor in MODELS[name]().factors("co-plus").values():
        assert escape(factor.label) in tabs["co-plus"]
    assert ("borrowed" in tabs["1 Story"]) == (name == "typed")


@pytest.mark.parametrize("name", MODELS)
def test_the_model_page_says_where_its_knowledge_came_from(read_tabs, name):
    tabs, model = read_tabs(name, "model.py", "view"), MODELS[name]()
    assert ("borrows" in tabs["Topics"]) == ("2 corrections" in tabs["Topics"]) == (name == "typed")
    assert f"of {model.record.topic_classes[0]}" in tabs["Topics"]
    assert bool(model.record.source_shares) == (name != "version-1")
    for share in model.record.source_shares:
        assert f">{share:.0%}<" in tabs["Classes"]
    if name == "typed":
        assert ", ".join(model.class_words["treaty"][:3]) in tabs["Classes"]


@pytest.mark.parametrize("page", ["explore.py", "compare.py"])
@pytest.mark.parametrize("name", ["typed", "trained"])
def test_a_verdict_says_whose_topics_it_shows(open_page, name, page):
    text = text_of(open_page(name, page))
    assert "meter lead" in text and ("Topics, borrowed from" in text) == (name == "typed")
