import tomllib

import pytest
from streamlit.testing.v1 import AppTest

from cltc import launch, limits, samples
from cltc.errors import InputError
from cltc.ui import shell
from cltc.ui.session import visitor


def test_the_configuration_is_safe_and_agrees_with_the_limits():
    config = tomllib.loads((samples.HOME / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert set(config["server"]["allowedHosts"]) == {"localhost", "127.0.0.1"}
    assert config["server"]["maxUploadSize"] * 2**20 == limits.UPLOAD_BYTES
    assert config["browser"]["gatherUsageStats"] is False
    assert config["client"]["showErrorDetails"] == "none"


def test_an_input_error_on_a_page_becomes_a_literal_message(tmp_path, monkeypatch):
    script = tmp_path / "page.py"
    script.write_text("from cltc.errors import InputError\nraise InputError('No *such* file')")
    monkeypatch.setattr(shell, "page", lambda name: script)
    app = AppTest.from_string("from cltc.ui.shell import main; main()").run(timeout=60)
    assert not app.exception
    assert [error.value for error in app.error] == [r"No \*such\* file"]


def test_any_other_error_keeps_its_details_off_the_screen():
    script = "from cltc.ui.shell import show_error; assert show_error(KeyError('secret'))"
    app = AppTest.from_string(script).run(timeout=60)
    assert not app.exception
    assert "went wrong" in app.error[0].value
    assert "secret" not in app.error[0].value


def test_a_models_folder_that_is_missing_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a folder"):
        launch.start([], tmp_path / "missing")


def test_an_idle_visitors_memory_is_freed(monkeypatch):
    def remembered_after_another_visit():
        script = """
import streamlit as st
from cltc.ui.session.visitor import memory
st.text(memory().get("upload", "nothing"))
memory()["upload"] = "kept"
"""
        first = AppTest.from_string(script).run(timeout=60)
        assert AppTest.from_string(script).run(timeout=60).text[0].value == "nothing"
        return first.run().text[0].value

    assert remembered_after_another_visit() == "kept"
    monkeypatch.setattr(visitor, "_IDLE_SECONDS", 0)
    assert remembered_after_another_visit() == "nothing"
