from dataclasses import replace

import numpy as np
import pytest

from cltc import Corpus, InputError, load
from cltc.model.arrays import Sparse
from cltc.model.classifier import resemblance
from cltc.model.settings import DEFAULTS
from cltc.readers import Upload
from tests import shifted

TEST = shifted.source(seed=9)


@pytest.fixture(scope="module")
def model():
    return shifted.train()


def without(**constants):
    return DEFAULTS.changing("classifier", **constants)


def scores(model):
    return model.infer(model.encode(TEST.texts)).scores


def test_self_training_bridges_the_shift_between_the_languages(model):
    assert shifted.accuracy(model, TEST) > 0.95
    assert shifted.accuracy(model, TEST, "uniform") < 0.8
    assert shifted.accuracy(shifted.train(settings=without(rounds=())), TEST) < 0.9


@pytest.mark.parametrize(
    "part",
    [
        {"bayes_weight": 0},
        {"trait_weight": 0},
        {"theme_weight": 0},
        {"label_smoothing": 0},
        {"kept_bias": 0},
        {"count_power": 1},
        {"idf_power": 0},
    ],
    ids=str,
)
def test_each_part_has_a_say(model, part):
    assert np.abs(scores(shifted.train(settings=without(**part))) - scores(model)).max() > 0.003


def test_documents_of_one_class_are_not_split_among_the_others():
    only = shifted.source(["sea"] * 200, shared=4)
    model = shifted.train(only)
    assert shifted.accuracy(model, only) > 0.95 and model.record.source_shares[2] > 0.95
    blind = without(dominant_share=1, scarce_share=0)
    assert shifted.accuracy(shifted.train(only, settings=blind), only) < 0.9


def test_the_shares_that_are_found_are_the_source_documents_own():
    model = shifted.train(shifted.source(["art"] * 150 + ["law"] * 120 + ["sea"] * 30))
    assert model.record.source_shares == pytest.approx([0.5, 0.4, 0.1], abs=0.05)


def test_a_document_of_no_class_does_not_fit_and_gets_no_certainty(model):
    strangers = model.classify(shifted.source(["stranger"] * 50).texts)
    assert np.mean([each.fits for each in strangers]) < 0.25
    assert all(
        each.label and (each.fits or max(each.probabilities.values()) < 0.8) for each in strangers
    )
    assert [sum(each.probabilities.values()) for each in strangers] == pytest.approx([1] * 50)
    assert np.mean([each.fits for each in model.classify(TEST.texts)]) > 0.9
    assert shifted.confidence(model, TEST.texts) > 0.9


def test_unknown_words_lower_the_confidence():
    model, texts = shifted.train(labelled=shifted.english(each=4)), TEST.texts[:30]
    thin = [text + " unlisted" * 40 for text in texts]
    assert shifted.confidence(model, thin) < shifted.confidence(model, texts) - 0.15


def test_copies_do_not_lift_the_english_accuracy():
    english = shifted.english()
    labels = np.random.default_rng(0).permutation(english.labels).tolist()
    model = shifted.train(labelled=Corpus(english.texts * 3, labels * 3))
    record = model.record
    assert np.mean(record.english_scores.argmax(axis=1) == record.english_labels) < 0.5
    assert shifted.confidence(model, TEST.texts) < 0.5


def test_an_error_page_counts_once():
    texts, page = shifted.source().texts, shifted.source(["art"], seed=5).texts[0]
    once, often = (
        shifted.train(Corpus([*texts, *(f"{page} {n}" for n in range(count))]))
        for count in (1, 100)
    )
    assert scores(often) == pytest.approx(scores(once))
    assert "99 of them" in often.notes[0]


def test_corrections_reach_similar_documents(model):
    unlabelled = shifted.source([*shifted.SUBJECTS] * 50, seed=6).texts
    told = shifted.source(["stranger"] * 20, seed=7).texts
    others = shifted.source(["stranger"] * 50, seed=8).texts
    rarest = min(shifted.CLASSES, key=[each.label for each in model.classify(others)].count)
    others = Corpus(others, [rarest] * 50)
    learned = model.relearn(unlabelled, Corpus(told, [rarest] * 20))
    assert shifted.accuracy(model, others) < 0.34 < 0.9 < shifted.accuracy(learned, others)
    assert shifted.accuracy(learned, TEST) > 0.93
    assert np.mean([each.fits for each in learned.classify(others.texts)]) > 0.6

    narrow = replace(model, settings=without(correction_lsa_variance=0))
    narrow = narrow.relearn(unlabelled, Corpus(told, [rarest] * 20))
    assert shifted.accuracy(narrow, others) < shifted.accuracy(learned, others)


def test_unreadable_documents_count_for_no_class_after_corrections(model):
    told = Corpus(TEST.texts[:3], TEST.labels[:3])
    plain, padded = (
        model.relearn([*TEST.texts, *unreadable], told).record.source_shares
        for unreadable in ([], ["?" * length for length in range(1, 200)])
    )
    assert padded == pytest.approx(plain, abs=0.02)


def test_documents_that_are_encoded_already_teach_the_same(model):
    texts, told = [*TEST.texts[:40], *TEST.texts], Corpus(TEST.texts[5:9], TEST.labels[:4])
    learned = model.relearn(texts, told, encoded=model.encode(texts))
    assert learned.to_bytes() == model.relearn(texts, told).to_bytes()


@pytest.mark.parametrize("constant", ["ample_coverage", "margin_errors", "borderline_log_odds"])
def test_a_saved_model_keeps_its_own_constants_of_confidence(model, constant):
    strangers = shifted.source(["stranger"] * 5, seed=7).texts
    texts = [*strangers, f"{TEST.texts[0]} {'qqq ' * 200}"]
    halved = {constant: getattr(model.settings.classifier, constant) / 2}
    changed = replace(model, settings=without(**halved))
    reopened = load(Upload("changed.cltc", changed.to_bytes()))
    assert reopened.classify(texts) == changed.classify(texts) != model.classify(texts)


def test_corrections_without_labels_are_refused(model):
    with pytest.raises(InputError, match="needs one label"):
        model.relearn([], Corpus(TEST.texts[:1]))


def test_a_correction_of_no_class_is_refused_before_the_source_is_read():
    steps = []
    with pytest.raises(InputError, match="“music”, which is none of the classes"):
        shifted.train(
            corrections=Corpus(TEST.texts[:1], ["music"]),
            progress=lambda _, done: steps.append(done),
        )
    assert max(steps) < 0.5


def test_the_same_words_resemble_a_class_less_in_a_shorter_document():
    centroid = np.tile([[0.3], [0], [0]], (20, 1))
    features = np.zeros((2, 60))
    features[0, :3], features[1] = 1, 1
    short, long = resemblance(Sparse(features), centroid, np.zeros(2, int), 0.5)
    errors = np.std([0.3, 0, 0]) / np.sqrt([3, 60])
    assert [short, long] == pytest.approx(0.1 - errors / 2)
