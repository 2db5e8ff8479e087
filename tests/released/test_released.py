"""A model file of each released version, with the results that it gave. Never regenerate them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import cltc
from cltc.model.storage.schema import VERSION

FOLDER = Path(__file__).parent
VERSIONS = range(1, VERSION + 1)


def opened(version):
    return cltc.load(FOLDER / f"version-{version}.cltc")


def recorded(name):
    return json.loads((FOLDER / f"version-{name}.json").read_text(encoding="utf-8"))


def check_results(model, expected):
    for method, result in expected["results"].items():
        explanation = cltc.explain(model, expected["text"], method)
        assert explanation.probabilities == pytest.approx(result["probabilities"], abs=1e-5)
        assert list(explanation.topics) == pytest.approx(result["topics"], abs=1e-5)
        for word, translations in zip(explanation.words, result["translations"], strict=True):
            assert dict(word.translations) == pytest.approx(translations, abs=1e-5)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_file_opens_whole_and_gives_its_results(version):
    model, expected = opened(version), recorded(version)
    assert model.credits == expected["credits"]
    assert model.table_curve == expected["table_curve"]
    width = len(expected["entries"][0])
    entries = [entry[:width] for entry in model.lexicon.entries()]
    assert json.loads(json.dumps(entries)) == expected["entries"]
    check_results(model, expected)
    check_results(model, recorded(f"{version}-long"))


# Those that act when predicting, in every version.
CONSTANTS = {
    "dictionary": ["position_power"],
    "frequency": ["power"],
    "competition": ["power"],
    "topic": ["power", "class_share", "most_words"],
    "context": ["strength", "window", "document_weight"],
}
SINCE_VERSION_2 = {
    "marks": ["unusual"],
    "compounds": ["power", "smoothing"],
    "collocations": ["strength", "smoothing"],
}


@pytest.mark.parametrize("version", VERSIONS)
def test_the_results_notice_a_changed_setting(version):
    model, expected = opened(version), recorded(f"{version}-long")
    for name, constants in (CONSTANTS | (SINCE_VERSION_2 if version > 1 else {})).items():
        for constant in constants:
            doubled = 2 * getattr(model.factors("co-plus")[name], constant)
            changed = replace(model, settings=model.settings.changing(name, **{constant: doubled}))
            with pytest.raises(AssertionError):
                check_results(changed, expected)
