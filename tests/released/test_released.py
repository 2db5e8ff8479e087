"""A model file of each released version, with the results that it gave. Never regenerate them."""

import json
from pathlib import Path

import pytest

import cltc
from cltc.model.storage.file import VERSION

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("version", range(1, VERSION))
def test_a_released_file_opens_whole_and_gives_its_results(version):
    model = cltc.load(FOLDER / f"version-{version}.cltc")
    expected = json.loads((FOLDER / f"version-{version}.json").read_text(encoding="utf-8"))
    assert model.credits == expected["credits"]
    assert model.table_curve == expected["table_curve"]
    assert (
        json.loads(json.dumps([entry[:5] for entry in model.lexicon.entries()]))
        == expected["entries"]
    )
    for method, result in expected["results"].items():
        explanation = cltc.explain(model, expected["text"], method)
        assert explanation.probabilities == pytest.approx(result["probabilities"], abs=1e-4)
        assert list(explanation.topics) == pytest.approx(result["topics"], abs=1e-4)
        for word, translations in zip(explanation.words, result["translations"], strict=True):
            assert dict(word.translations) == pytest.approx(translations, abs=1e-4)
