import math

import numpy as np
import pytest

from cltc.analysis.document.explanation import explain
from cltc.analysis.inspection import lookup
from cltc.analysis.inspection.topic_translations import topic_dependent
from cltc.model.methods import METHODS
from cltc.model.training.stages import train
from cltc.readers import Corpus, Dictionary
from cltc.readers.marks import Mark
from cltc.readers.records import Entry
from tests import odd_models


@pytest.fixture(scope="module")
def model():
    return odd_models.teaching()


@pytest.fixture(scope="module")
def planted():
    return odd_models.two_meanings()


@pytest.mark.parametrize("method", [name for name, each in METHODS.items() if each.uses_topics])
def test_a_word_in_a_topic_translates_as_when_that_topic_is_forced(model, method):
    found = lookup.source_word(model, *lookup.find_sources(model, "拘束"), method)
    for topic in range(len(model.topics)):
        forced = dict(explain(model, "拘束", method, topic=topic).words[0].translations)
        listed = dict(zip(found.counterparts, found.probabilities[:, topic], strict=True))
        assert listed == pytest.approx(forced, abs=1e-5)
    alone = explain(model, "拘束", method)
    assert found.uses == pytest.approx(alone.topics, abs=1e-5)
    assert found.overall == pytest.approx([p for _, p in alone.words[0].translations], abs=1e-5)


@pytest.mark.parametrize("method", ["context-free", "freq", "uniform"])
def test_a_method_without_topics_gives_every_topic_the_same_figures(model, method):
    found = lookup.source_word(model, *lookup.find_sources(model, "拘束"), method)
    alone = dict(explain(model, "拘束", method).words[0].translations)
    for column in found.leading(9).T:
        assert dict(zip(found.counterparts, column, strict=True)) == pytest.approx(alone)
    assert topic_dependent(model, method) == []


def test_a_word_is_read_as_explore_reads_it():
    entries = [
        Entry("走る", ["to run", "race"], marks=(Mark.VERB, Mark.NOUN)),
        Entry("森", ["forest"], marks=(Mark.NOUN,)),
    ]
    english = Corpus(["they run a race", "Mr Mori saw the forest"] * 2, list("abab"))
    model = train(english, None, Dictionary(entries), language="ja", topics=2)
    for word in ("走る", "森"):
        found = lookup.source_word(model, *lookup.find_sources(model, word), "co-plus")
        alone = dict(explain(model, word).words[0].translations)
        assert dict(zip(found.counterparts, found.overall, strict=True)) == pytest.approx(
            alone, 1e-4
        )


def test_the_usual_word_leads_though_the_corpus_lacks_it_and_rarer_ones_are_unambiguous():
    entries = [
        *(Entry(rare, ["dog"]) for rare in ("Balkhaken", "Töle", "un")),
        Entry("Hund", ["mine car", "tub", "dog"]),
        Entry("Jagdhund", ["hunting dog"]),
        Entry("Hundehütte", ["dog kennel"]),
        Entry("Hundert", ["hundred"]),
    ]
    english = Corpus(["the dog barks", "a car stops"] * 2, list("abab"))
    model = train(english, None, Dictionary(entries), language="de", topics=2)
    found = lookup.english_word(model, "dog", "co-plus")
    assert found.counterparts[0] == "Hund"
    assert found.overall[0] < found.overall[1]


def test_the_few_topics_shown_include_one_where_a_rare_meaning_leads():
    uses = np.array([0.3, 0.25, 0.2, 0.15, 0.06, 0.04])
    rare = np.array([0.1, 0.1, 0.1, 0.1, 0.1, 0.9])
    found = lookup.AcrossTopics("f", ["usual", "rare"], uses, np.array([1 - rare, rare]), None)
    assert found.telling_topics(4) == ([0, 1, 5], [2, 3, 4])


def test_both_directions_give_the_same_figures(model):
    english = lookup.english_word(model, " Custody", "co")
    assert {"拘束", "保護"} <= set(english.counterparts)
    for headword, row in zip(english.counterparts, english.probabilities, strict=True):
        source = lookup.source_word(model, *lookup.find_sources(model, headword), "co")
        assert row == pytest.approx(source.probabilities[source.counterparts.index("custody")])


def test_words_are_found_by_inflection_case_and_reading(model, planted):
    assert [model.headword(f) for f in lookup.find_sources(model, "盗まれた")] == ["盗む"]
    for query in ("BANK", "bangk"):
        assert [planted.headword(f) for f in lookup.find_sources(planted, query)] == ["Bank"]
    assert lookup.english_word(planted, "shores", "co").counterparts == ["Bank"]


def test_english_words_in_phrases_or_outside_the_dictionary(planted):
    assert lookup.english_word(planted, "credit", "co").counterparts == ["Kredit"]
    river = lookup.english_word(planted, "river", "co")
    assert river.counterparts == []
    assert river.uses.argmax() == planted.topics.topic_given_class[1].argmax()


def test_a_source_word_inside_an_english_name_is_not_also_english():
    entries = [Entry("Partei", ["party"]), Entry("PDS", ["Partei des Sozialismus"])]
    english = Corpus(["the party won", "a car stops"] * 2, list("abab"))
    model = train(english, None, Dictionary(entries), language="de", topics=2)
    assert lookup.english_word(model, "Partei", "co") is None
    assert lookup.english_word(model, "Sozialismus", "co").counterparts == ["PDS"]


@pytest.mark.parametrize("query", ["", "  ", "zzzq", "!?", "town zzzq"])
def test_an_unknown_word_finds_nothing(planted, query):
    assert lookup.find_sources(planted, query) == []
    assert lookup.english_word(planted, query, "co") is None


def test_only_the_planted_word_depends_on_the_topic(planted):
    [contrast] = topic_dependent(planted, "co")
    assert contrast.headword == "Bank"
    assert {(z, e) for z, e, _ in contrast.meanings} == {(0, "bank"), (1, "shore")}
    assert topic_dependent(odd_models.unambiguous(), "co") == []


def test_bits_are_the_entropy_that_the_topic_removes(model):
    def entropy(probabilities):
        return -sum(p * math.log2(p) for p in probabilities)

    contrasts = topic_dependent(model, "co")
    assert len(contrasts) > 5
    assert np.all(np.diff([contrast.bits for contrast in contrasts]) <= 0)
    for headword, bits, _ in contrasts:
        word = lookup.source_word(model, *lookup.find_sources(model, headword), "co")
        left = word.uses @ [entropy(column) for column in word.probabilities.T]
        assert bits == pytest.approx(entropy(word.overall) - left, abs=1e-4)


def test_a_guessed_name_is_no_meaning_that_changes():
    english = Corpus(["Mori won the race", "a forest fire burned"] * 4, list("ab") * 4)
    entries = [Entry("森", ["forest"]), Entry("走る", ["race", "fire"])]
    model = train(english, None, Dictionary(entries), language="ja", topics=2)
    assert len(explain(model, "森").words[0].translations) == 2
    assert [each.headword for each in topic_dependent(model, "co")] == ["走る"]
