import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

import cltc
from cltc import Dictionary, Entry, InputError, limits
from cltc.model.coplus.word_vectors import embed
from cltc.model.inference import influence
from tests import planted

TEXT = planted.translated("custody judge bank week court")


def with_entries(*entries):
    dictionary = Dictionary([*planted.dictionary().entries, *entries])
    return cltc.train(planted.english(), None, dictionary, language="und", topics=4)


def translations(model, text, method="co-plus"):
    return dict(cltc.explain(model, text, method).words[0].translations)


@pytest.mark.parametrize("method", cltc.METHODS)
@pytest.mark.parametrize("words", [1, 100_000])
def test_one_word_and_very_many_are_stable(model, method, words):
    text = planted.translated(planted.documents(["trial"], 0, words)[0])
    made = model.infer(model.encode([text]), method)
    assert made.probabilities.sum() == pytest.approx(1)
    assert made.translations.topics.sum() == pytest.approx(1)
    assert made.translations.counts.sum() == pytest.approx(words)


@pytest.mark.parametrize("method", cltc.METHODS)
def test_the_named_factors_multiply_to_the_probability(model, method):
    made = model.infer(model.encode([TEXT]), method).translations
    factors = made.factors(slice(0, 2))
    product = math.prod(factors.values(), start=np.ones(2))
    assert set(factors) == set(model.factors(method))
    assert product / product.sum() == pytest.approx(made.probability[:2])


def test_the_topic_factor_comes_from_the_topics_that_are_shown(model):
    documents = model.encode([TEXT])
    forced = [model.infer(documents, forced_topics=np.array([z])) for z in range(4)]
    by_topic = np.array([each.translations.document_factors["topic"] for each in forced])
    free = model.infer(documents).translations
    assert free.topics[0] @ by_topic == pytest.approx(free.document_factors["topic"], rel=1e-5)


@pytest.mark.parametrize("method", ["co-plus", "co"])
def test_a_document_gets_the_same_result_alone_as_in_a_batch(model, method, monkeypatch):
    monkeypatch.setattr("cltc.model.documents.BATCH_CHARACTERS", 500)
    texts = [*planted.source(length=3).texts[:40], "", TEXT]
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda text: model.classify(text, method)[0], texts))
    for one, other in zip(alone, model.classify(texts, method), strict=True):
        assert one.probabilities == pytest.approx(other.probabilities, abs=1e-6)


@pytest.mark.parametrize(
    ("text", "reason"), [("", "no words"), ("123 !", "no words"), ("слово court", "dictionary")]
)
def test_no_usable_word_gives_no_class_and_a_reason(model, text, reason):
    (prediction,) = model.classify([text])
    assert prediction.label is None and not prediction.probabilities and reason in prediction.reason


def test_bad_documents_and_methods_are_named(model):
    with pytest.raises(InputError, match="Document 2 is None"):
        model.classify(["a", None])
    with pytest.raises(InputError, match="over the limit"):
        model.classify(["a" * (limits.DOCUMENT_CHARACTERS + 1)])
    with pytest.raises(InputError, match="co-plus"):
        model.classify([], "best")


@pytest.mark.parametrize("method", cltc.METHODS)
def test_a_word_in_neither_corpus_shows_all_its_translations(method):
    glosses = ["aardvarks", "to take into custody", "the", "%"]
    shown = translations(with_entries(Entry("xyxy", glosses)), "xyxy", method)
    assert set(shown) == set(glosses) and min(shown.values()) > 0


def test_a_phrase_shares_its_weight_among_its_content_words():
    model = with_entries(Entry("xyxy", ["bank of a river"]))
    counts = model.infer(model.encode(["xyxy"])).translations.counts
    found = {model.english_words[e]: n for e, n in zip(counts.indices, counts.data, strict=True)}
    assert found == {"bank": 0.5, "river": 0.5}


def test_an_unknown_latin_word_stands_for_itself(model):
    words = cltc.explain(model, f"{planted.SOURCE['week']} Pistols").words
    assert words[1].translations == [("Pistols", 1.0)]
    assert words[1].contribution != 0


def test_dictionary_order_and_weights_count_but_alphabetical_order_does_not():
    ranked = with_entries(Entry("xyxy", ["zebra", "aardvark"]))
    assert translations(ranked, "xyxy")["zebra"] > 0.55
    assert translations(with_entries(Entry("xyxy", ["aardvark", "zebra"])), "xyxy")["zebra"] == 0.5
    weighted = with_entries(
        Entry("xyxy", ["aardvark"], weight=1), Entry("xyxy", ["zebra"], weight=3)
    )
    assert translations(weighted, "xyxy")["zebra"] == pytest.approx(0.75)


def test_influence_is_what_a_word_adds_to_the_log_odds(model):
    def log_odds(english):
        shown = translations(model, planted.translated(english), "co-uni")
        return math.log(shown["custody"] / shown["restrict"])

    made = model.infer(model.encode([planted.translated("custody judge week")]), "co-uni")
    sources, push = influence(made.translations, 0, made.translations.pair[0])
    pushes = dict(zip(map(model.headword, sources), sum(push.values()), strict=True))
    whole = log_odds("custody judge week")
    assert pushes[planted.SOURCE["judge"]] == pytest.approx(
        whole - log_odds("custody week"), abs=1e-4
    )
    assert pushes[planted.SOURCE["week"]] == pytest.approx(
        whole - log_odds("custody judge"), abs=1e-4
    )


def test_any_english_classifier_can_use_the_expected_counts(model):
    english, test = planted.english(), planted.source(seed=9)
    observed = cltc.ExpectedCounts(model, side="english")
    classifier = LogisticRegression().fit(observed.fit_transform(english.texts), english.labels)
    assert list(classifier.predict(cltc.ExpectedCounts(model).transform(test.texts))) == test.labels
    row = observed.transform(["The courts, a court"]).toarray()[0]
    assert dict(zip(observed.get_feature_names_out()[row > 0], row[row > 0], strict=True)) == {
        "court": 2
    }
    pipeline = make_pipeline(cltc.ExpectedCounts(model), LogisticRegression())
    assert cross_val_score(pipeline, test.texts, test.labels, cv=2).min() == 1
    assert pickle.loads(pickle.dumps(model)).classify(TEXT) == model.classify(TEXT)


def test_the_context_factor_equals_a_plain_sum_over_the_other_words(model):
    texts = [planted.translated(text) for text in planted.documents(["trial", "flood"], 5, 25)]
    made = model.infer(model.encode(texts)).translations
    vectors, meanings = embed(
        made.candidates.words, made.candidates.mean, model.english_vectors, model.english_idf
    )
    context = model.factors("co-plus")["context"]
    for cell, (word, candidate) in enumerate(zip(made.word, made.candidate, strict=True)):
        first = word // 25 * 25
        around = sum(
            meanings[made.word_type[other]]
            * ((abs(other - word) <= context.window) + context.document_weight / 25)
            for other in range(first, first + 25)
            if made.word_type[other] != made.word_type[word]
        )
        cosine = vectors[candidate] @ around / np.linalg.norm(around)
        factor = made.document_factors["context"][cell]
        assert factor == pytest.approx(math.exp(context.strength * cosine), rel=1e-4)


def test_a_word_is_no_context_for_itself(model):
    made = model.infer(model.encode([f"{planted.BANK} " * 7])).translations
    assert made.document_factors["context"] == pytest.approx(1, abs=1e-3)


def test_with_the_topic_forced_the_pushes_add_up_to_the_context_factor(model):
    documents = model.encode([planted.translated("judge custody pact week judge")])
    made = model.infer(documents, forced_topics=np.array([0])).translations
    _, push = influence(made, 1, made.pair[1])
    custody, restrict = made.document_factors["context"][1:3]
    assert push["context"].sum() == pytest.approx(math.log(custody / restrict), abs=1e-4)


def test_words_push_towards_their_own_subjects_meaning(model):
    made = model.infer(model.encode([planted.translated("judge custody pact")])).translations
    sources, push = influence(made, 1, made.pair[1])
    pushes = dict(zip(map(model.headword, sources), sum(push.values()), strict=True))
    assert pushes[planted.SOURCE["judge"]] > 0 > pushes[planted.SOURCE["pact"]]
