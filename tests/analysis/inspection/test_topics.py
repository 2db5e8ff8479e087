import gc
import weakref
from dataclasses import replace

import pytest

from cltc.analysis.inspection.topics import class_shares, english_words, source_words, topic_names
from cltc.model.training.stages import train
from cltc.readers import Corpus, Dictionary
from cltc.readers.records import Entry
from tests import odd_models

FARM = {"Kuh": "cow", "Pflug": "plough", "Weizen": "wheat"}
SEA = {"Schiff": "ship", "Anker": "anchor", "Hafen": "harbour"}


@pytest.fixture(scope="module", params=[True, False], ids=["unlabelled", "english only"])
def planted(request):
    texts = [f"people said {' '.join(words.values())} 1999 the" for words in (FARM, SEA)] * 6
    entries = [Entry(f, [e]) for f, e in (FARM | SEA | {"Leute": "people"}).items()]
    german = Corpus([f"Leute {' '.join(words)}" for words in (FARM, SEA)] * 3)
    return train(
        Corpus(texts, ["farm", "sea"] * 6),
        german if request.param else None,
        Dictionary(entries),
        language="de",
        topics=2,
    )


def test_telling_words_are_a_topics_own_in_both_languages(planted):
    for topic, words in enumerate((FARM, SEA)):
        assert set(english_words(planted)[topic][:3]) == set(words.values())
        assert dict(source_words(planted)[topic][:3]) == words
        assert [name for name, _ in class_shares(planted, topic)] == [planted.classes[topic]]


@pytest.mark.parametrize(
    "make", [odd_models.teaching, odd_models.marked_up, odd_models.unambiguous]
)
def test_names_are_numbered_from_one_and_differ_in_their_words(make):
    model = make()
    numbers, words = zip(*(name.split(" · ") for name in topic_names(model)), strict=True)
    assert numbers == tuple(str(n + 1) for n in range(len(model.topics)))
    assert len({frozenset(each.split(", ")) for each in words}) == len(words)
    assert set(", ".join(words).split(", ")) <= set(model.vocabulary.spellings)


def test_the_cache_does_not_keep_a_model_alive(planted):
    model = replace(planted)
    assert topic_names(model) is topic_names(model)
    assert source_words(model) is source_words(model)
    reference = weakref.ref(model)
    del model
    gc.collect()
    assert reference() is None
