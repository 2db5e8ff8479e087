import asyncio
import tomllib
import weakref

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from cltc import launch, limits, samples
from cltc.errors import InputError
from cltc.ui import shell, startup
from cltc.ui.session import visitor


def test_the_configuration_is_safe_and_agrees_with_the_limits():
    config = tomllib.loads((samples.HOME / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert set(config["server"]["allowedHosts"]) == {"localhost", "127.0.0.1"}
    assert config["server"]["maxUploadSize"] * 2**20 == limits.UPLOAD_BYTES
    assert config["browser"]["gatherUsageStats"] is False
    assert config["client"]["showErrorDetails"] == "none"
    assert config["logger"]["hideWelcomeMessage"] is True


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


def test_a_lone_visitor_who_comes_back_late_finds_nothing(monkeypatch):
    monkeypatch.setattr(visitor, "identity", lambda: "late")
    visitor.memory()["upload"] = "kept"
    assert visitor.memory() == {"upload": "kept"}
    monkeypatch.setattr(visitor, "_IDLE_SECONDS", -1)
    assert visitor.memory() == {}


def test_a_running_server_says_its_address_and_frees_uploads_with_no_visit(monkeypatch, capsys):
    monkeypatch.setattr(visitor, "identity", lambda: "gone")
    upload = weakref.ref(visitor.memory().setdefault("upload", {"a document"}))
    options = {
        "server.headless": True,
        "server.address": "127.0.0.1",
        "server.baseUrlPath": "/course/",
        "browser.serverAddress": "localhost",
        "browser.serverPort": 8600,
    }
    monkeypatch.setattr(st, "get_option", options.get)
    monkeypatch.setattr(startup, "_warm", lambda: None)
    monkeypatch.setattr(startup, "_SWEEP_SECONDS", 0)
    monkeypatch.setattr(visitor, "_IDLE_SECONDS", -1)

    async def serve():
        async with startup.lifespan(None):
            for _ in range(5):
                await asyncio.sleep(0)

    assert upload()
    asyncio.run(serve())
    assert upload() is None
    assert "http://localhost:8600/course" in capsys.readouterr().out
