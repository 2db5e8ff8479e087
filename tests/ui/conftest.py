import pytest


@pytest.fixture(autouse=True)
def temporary_store(tmp_path, monkeypatch):
    monkeypatch.setenv("CLTC_STORE", str(tmp_path / "store"))
    monkeypatch.delenv("CLTC_MODELS", raising=False)
