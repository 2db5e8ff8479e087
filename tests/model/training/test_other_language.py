import pytest

from cltc.model.training.checks import other_language

JAPANESE = "警察は強盗の容疑者を拘束した。"
CHINESE = "警方逮捕了一名男子，并展开调查。"
FRENCH = "La police a arrêté un homme qui avait volé une voiture dans le centre de la ville."


@pytest.mark.parametrize(
    ("text", "expected", "coverage", "found"),
    [
        (JAPANESE, "zh", 1.0, "Japanese"),
        (CHINESE, "ja", 0.9, "Chinese"),
        (FRENCH, "de", 0.2, "French"),
        (JAPANESE, "ja", 0.1, None),
        ("強盗容疑者逮捕", "ja", 1.0, None),  # A headline needs no kana.
        (FRENCH, "oc", 0.9, None),  # A dictionary that fits outweighs the guess.
    ],
)
def test_only_another_language_is_named(text, expected, coverage, found):
    assert other_language([text], expected, coverage) == found
