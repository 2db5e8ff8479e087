"""Noticing a document that the model should not be asked about."""

import pytest

from cltc import samples
from cltc.analysis.document.explanation import explain
from cltc.analysis.document.fit import looks_like
from cltc.model.storage.file import load


@pytest.fixture(scope="module")
def japanese():
    return load(samples.MODELS["wikinews-ja"])


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("警方逮捕了两名嫌疑人", "zh"),
        ("El banco sube los tipos", "es"),
        ("Un avocat a quitté la salle", "fr"),
        ("東京地検特捜部、前首相逮捕", None),
        ("警察は男を逮捕した。", None),
        ("12 34 56", None),
    ],
)
def test_one_sentence_is_enough_to_offer_another_sample(japanese, monkeypatch, text, language):
    monkeypatch.setattr(samples, "NEWS", dict.fromkeys(["ja", "zh", "es", "fr"]))
    assert looks_like(explain(japanese, text)) == language
