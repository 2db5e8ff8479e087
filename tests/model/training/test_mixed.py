import pytest

from cltc.model.training.mixed import separate
from cltc.readers import Corpus

ENGLISH = {
    "The police arrested a man after the robbery.": "crime",
    "Bundesliga: Bayern München beat Köln": "sport",
    "Tokyo (東京) wins the right to host the games, and the city celebrates.": "sport",
}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ja", "2011年、警察はNHKの記者を逮捕した。"),
        ("de", "Die Polizei hat gestern in der Stadt einen Dieb festgenommen."),
        ("ru", "Полиция вчера задержала вора в центре города."),
    ],
)
@pytest.mark.parametrize("known", [True, False])
def test_only_the_source_language_documents_are_set_apart(language, text, known):
    mixed = Corpus([text, *ENGLISH], ["crime", *ENGLISH.values()])
    english, foreign = separate(mixed, language if known else None)
    assert dict(zip(english.texts, english.labels, strict=True)) == ENGLISH
    assert (foreign.texts, foreign.labels) == ([text], ["crime"])


def test_a_corpus_that_is_all_foreign_is_left_to_be_refused():
    swapped = Corpus(["警察が来た。", "条約に署名した。"], ["crime", "politics"])
    assert separate(swapped, "ja")[0] is swapped
