from dataclasses import replace

import numpy as np
import pytest

import cltc
from cltc import Corpus, Dictionary, Entry, InputError
from cltc.errors import Cancelled
from cltc.model.arrays import Sparse
from cltc.model.paper import topics, translation_table
from cltc.model.paper.topic_choice import TopicTrial, choose
from cltc.model.training.replay import replay
from tests import planted


def train(english=None, source=None, dictionary=None, **settings):
    english, dictionary = english or planted.english(), dictionary or planted.dictionary()
    return cltc.train(english, source, dictionary, language="und", **settings)


def chances(model, text, method):
    word = cltc.explain(model, text, method).words[0]
    return dict(word.translations)


def never_falls(curve):
    return len(curve) > 1 and np.diff(curve).min() >= -1e-9 * abs(curve[0])


@pytest.mark.parametrize("seed", range(8))
def test_neither_objective_falls_on_random_data(model, seed):
    random = np.random.default_rng(seed)
    counts, labels = Sparse(random.poisson(0.4, (40, 25))), random.permutation(40) % 3
    steps = topics.iterate(counts, labels, 3, random.dirichlet(np.ones(5), 40))
    assert never_falls([objective for _, objective in steps])

    entries = [
        Entry(source, list(random.choice([*planted.ENGLISH, "river bank", "unseen"], 3)))
        for source in sorted(set(planted.SOURCE.values()))
    ]
    pairs = (noisy := train(dictionary=Dictionary(entries), topics=4)).pairs
    counts = Sparse(random.poisson(0.3, (30, len(pairs.sizes))))
    steps = translation_table.iterate(pairs, counts, noisy.log_phi, noisy.topics.shares)
    assert never_falls([objective for _, objective in steps])


def test_planted_topics_are_recovered(model):
    tops = np.argsort(-model.topics.word_counts, axis=0)[:6].T
    found = {frozenset(model.english_words[word] for word in top) for top in tops}
    assert found == {frozenset(words) for _, words in planted.SUBJECTS.values()}
    assert np.sort(model.topics.topic_given_class) == pytest.approx(
        np.array([[0, 0, 0.5, 0.5]] * 2), abs=0.01
    )


def test_a_planted_translation_table_is_recovered():
    # The dictionary wrongly offers "court" for the word for "river", and the other way round.
    court, river = planted.SOURCE["court"], planted.SOURCE["river"]
    entries = [*planted.dictionary().entries, Entry(court, ["river"]), Entry(river, ["court"])]
    model = train(source=planted.source(), dictionary=Dictionary(entries), topics=4)
    assert chances(model, court, "co")["court"] > 0.95
    assert chances(model, river, "co")["river"] > 0.95
    assert 0.3 < chances(model, court, "co-uni")["court"] < 0.7


@pytest.mark.parametrize("method", ["co-plus", "co", "co-uni", "co-freq"])
def test_context_picks_the_planted_meaning(model, method):
    trial = chances(model, planted.translated("custody judge lawyer court"), method)
    treaty = chances(model, planted.translated("custody envoy pact summit"), method)
    assert trial["custody"] > 0.6 and treaty["restrict"] > 0.6


@pytest.mark.parametrize("method", cltc.METHODS)
def test_every_method_classifies_new_documents(model, method):
    test = planted.source(seed=9)
    assert [p.label for p in model.classify(test.texts, method)] == test.labels


def test_training_is_repeatable():
    first, second = (train(source=planted.source(), seed=3).to_bytes() for _ in range(2))
    assert first == second


def test_the_choice_of_topics_takes_more_only_among_ties():
    assert (
        choose([TopicTrial(2, 0.9, 0.01), TopicTrial(4, 0.895, 0.01), TopicTrial(8, 0.8, 0.01)])
        == 4
    )


def test_topics_are_chosen_by_cross_validation():
    # The class is whether two words agree, which one topic a class cannot express.
    texts = ["court judge", "river dam", "court dam", "river judge"] * 20
    random = np.random.default_rng(0)
    texts = [f"{text} " * 3 + " ".join(random.choice(planted.GENERAL, 6)) for text in texts]
    model = train(Corpus(texts, ["same", "same", "mixed", "mixed"] * 20))
    f1 = {candidate.topics: candidate.f1 for candidate in model.record.topic_trials}
    assert f1[2] < 0.7 and f1[4] == 1 and len(model.topics) == 4


@pytest.mark.parametrize("count", [1, 3, 7])
def test_the_user_sets_the_total_number_of_topics(count):
    model = train(topics=count)
    assert len(model.topics) == count and not model.record.topic_trials


@pytest.mark.parametrize("count", [0, 20])
def test_with_few_unlabelled_documents_it_trains_and_says_what_it_skipped(count):
    test = planted.source(seed=9)
    model = train(source=Corpus(planted.source().texts[:count]))
    assert "skipped" in model.notes[0]
    assert [prediction.label for prediction in model.classify(test.texts)] == test.labels


@pytest.mark.parametrize(
    "english",
    [
        Corpus(["court", "river"], ["a", "b"]),
        Corpus(["court judge"] * 30 + ["river dam"], ["a"] * 30 + ["b"]),
        Corpus(["court judge", "!!!", "river dam", "river", "pact"], ["a", "a", "b", "b", "c"]),
    ],
)
@pytest.mark.parametrize("method", ["co-plus", "co"])
def test_tiny_classes_train(english, method):
    texts = [planted.translated("court judge"), planted.translated("river dam")]
    predictions = train(english, Corpus(texts)).classify(texts, method)
    assert [prediction.label for prediction in predictions] == ["a", "b"]


def test_a_class_that_is_rare_in_the_source_is_not_over_predicted():
    source = planted.source(["trial", "robbery"] * 10 + ["treaty", "flood"] * 240, length=8)
    predicted = [p.label for p in train(source=source).classify(source.texts)]
    assert np.mean(np.array(predicted) == source.labels) > 0.98


def test_unlabelled_documents_of_one_class_do_not_spoil_the_others():
    model, test = train(source=planted.source(["trial", "robbery"] * 60)), planted.source(seed=9)
    assert [prediction.label for prediction in model.classify(test.texts)] == test.labels


def test_the_dictionary_relates_a_word_that_no_english_document_has():
    related = [Entry("xaxa", ["tribunal", "court"]), Entry("xoxo", ["brook", "river"])]
    alone = [Entry("zyzy", ["tribunal"]), Entry("zizi", ["brook"])]
    model = train(dictionary=Dictionary([*planted.dictionary().entries, *related, *alone]))
    assert [p.label for p in model.classify(["zyzy", "zizi"])] == ["crime", "politics"]


def test_probabilities_match_the_accuracy_when_labels_are_noisy():
    english = planted.english(each=150)
    other = {"crime": "politics", "politics": "crime"}
    flipped = np.random.default_rng(0).random(len(english.texts)) < 0.25
    labels = [other[c] if flip else c for c, flip in zip(english.labels, flipped, strict=True)]
    model = train(replace(english, labels=labels), planted.source())
    for method in ("co-plus", "co"):
        predictions = model.classify(planted.source(seed=9).texts, method)
        confidence = np.mean([max(p.probabilities.values()) for p in predictions])
        assert confidence == pytest.approx(0.75, abs=0.1)


def test_progress_rises_to_one_and_can_cancel():
    shares = []
    train(source=planted.source(), progress=lambda step, done: shares.append(done))
    assert shares == sorted(shares) and len(set(shares)) > 10 and shares[-1] == 1

    def cancel(step, done):
        if done > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        train(progress=cancel)


@pytest.mark.parametrize("settings", [{"topics": 0}, {"topics": 10**6}, {"seed": -1}])
def test_impossible_settings_are_refused(settings):
    with pytest.raises(InputError, match="Choose from"):
        train(**settings)


def test_replay_watches_both_ems_climb(model):
    steps = replay(model, planted.english(), planted.source())
    for section in ("3.1", "3.2"):
        assert never_falls([step.objective for step in steps if step.section == section])
    assert steps[-1].model.topics.word_counts == pytest.approx(model.topics.word_counts, abs=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_a_few_unlabelled_documents_do_not_overrule_the_document(seed):
    few = planted.source(["trial", "treaty", "treaty"] * 2, seed, length=8)
    model = train(planted.english(each=4, seed=seed), few)
    shown = chances(model, planted.translated("custody judge lawyer court"), "co-plus")
    assert shown["custody"] > 0.5
