import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score

import cltc
from cltc import samples
from tests import planted

ENGLISH, SOURCE = planted.english(each=10), planted.source(tuple(planted.SUBJECTS) * 5)


def unfitted(**options):
    return cltc.CrossLingualClassifier(planted.dictionary(), "und", topics=4, **options)


@pytest.fixture(scope="module")
def fitted():
    return unfitted().fit(ENGLISH.texts, ENGLISH.labels, unlabelled=pd.Series(SOURCE.texts))


def test_it_classifies_source_texts_as_its_model_does(fitted):
    assert fitted.predict(SOURCE.texts).tolist() == SOURCE.labels
    assert fitted.model_.record.unlabelled_documents == len(SOURCE.texts)
    wrong = ["politics" if SOURCE.labels[0] == "crime" else "crime", None, *SOURCE.labels[2:]]
    assert fitted.score(SOURCE.texts, wrong) == pytest.approx(18 / 19)
    own = [list(each.probabilities.values()) for each in fitted.model_.classify(SOURCE.texts)]
    assert np.allclose(fitted.predict_proba(SOURCE.texts), own)
    assert fitted.predict_proba([]).shape == (0, 2)


@pytest.mark.parametrize(
    ("crime", "politics", "container"),
    [(10, 9, list), (True, False, np.array), (2, 10, pd.Series), ("b", "a", pd.Categorical)],
)
def test_classes_keep_the_type_and_order_of_y(crime, politics, container):
    code = {"crime": crime, "politics": politics}
    classifier = unfitted().fit(ENGLISH.texts, container([code[each] for each in ENGLISH.labels]))
    assert classifier.classes_.tolist() == sorted(code.values())
    predicted = classifier.predict(pd.Series(SOURCE.texts)).tolist()
    assert predicted == [code[each] for each in SOURCE.labels]
    assert type(predicted[0]) is type(crime)


def test_missing_labels_are_no_class_and_an_unreadable_text_gets_the_shares():
    labels = [None, float("nan"), *ENGLISH.labels[2:]]
    classifier = unfitted().fit(ENGLISH.texts, labels)
    assert classifier.classes_.tolist() == ["crime", "politics"]
    assert np.allclose(classifier.predict_proba([""]), [[18 / 38, 20 / 38]])


def test_it_clones_pickles_and_cross_validates(fitted):
    again = pickle.loads(pickle.dumps(fitted))
    assert np.array_equal(again.predict_proba(SOURCE.texts), fitted.predict_proba(SOURCE.texts))
    fresh = clone(fitted).set_params(method="co")
    assert is_classifier(fresh) and (fitted.method, fresh.method) == ("co-plus", "co")
    with pytest.raises(NotFittedError):
        fresh.predict(SOURCE.texts)
    texts, labels = ENGLISH.texts + SOURCE.texts, ENGLISH.labels + SOURCE.labels
    assert cross_val_score(fresh, texts, labels, cv=[(range(40), range(40, 60))]).tolist() == [1]


def test_what_cannot_be_fitted_gets_its_cause():
    with pytest.raises(cltc.InputError, match="40 texts and 39 labels"):
        unfitted().fit(ENGLISH.texts, ENGLISH.labels[1:])
    with pytest.raises(cltc.InputError, match="differ only by case"):
        unfitted().fit(ENGLISH.texts, ["Crime", *ENGLISH.labels[1:]])
    with pytest.raises(cltc.InputError, match=r"edrdg\.org"):
        cltc.CrossLingualClassifier(language="Japanese").fit(ENGLISH.texts, ENGLISH.labels)


def test_the_english_side_refuses_foreign_text():
    counts = cltc.ExpectedCounts(cltc.load(samples.MODELS["teaching"]), side="english")
    assert counts.transform(["The police held a suspect.", "Paris"]).sum() > 0
    with pytest.raises(cltc.InputError, match="not in English"):
        counts.transform(["警察は容疑者を拘束した。"])


def test_results_become_dataframes(fitted):
    model = fitted.model_
    predictions = model.classify([SOURCE.texts[0], ""])
    frame = cltc.to_dataframe(predictions)
    assert frame["label"][0] == "crime" and frame["label"].isna()[1]
    assert frame["p(crime)"][0] == frame["probability"][0] == predictions[0].probabilities["crime"]

    explanation = cltc.explain(model, planted.translated("thief vault"))
    assert cltc.to_dataframe(explanation)["translation"].tolist() == ["thief", "vault"]
    assert cltc.to_dataframe([explanation])["label"].tolist() == ["crime"]

    evaluation = cltc.evaluate(model, cltc.to_dataframe(SOURCE))
    assert cltc.to_dataframe(evaluation).loc["co-plus", "accuracy"] == 1
    assert cltc.to_dataframe(cltc.sort_documents(model, SOURCE.texts))["label"][0] == "crime"
    with pytest.raises(cltc.InputError, match="not a result"):
        cltc.to_dataframe([1])


def test_a_model_takes_tables_to_classify_and_to_learn_from():
    model, table = cltc.load("teaching"), pd.read_csv(samples.TEACHING.japanese_labelled)
    assert model.classify(table) == model.classify(list(table["text"]))
    assert model.relearn(table, table[:3]).learned_from(list(table["text"])).sum() == 3


@pytest.mark.parametrize("dtype", ["str", "string", "category", object])
@pytest.mark.parametrize("part", [lambda s: s, lambda s: s.array, pd.Series.unique, pd.Index])
def test_any_form_of_a_column_is_classified_like_a_list(dtype, part):
    texts = list(SOURCE.texts[:2])
    column = part(pd.Series(texts, dtype=dtype))
    model = unfitted().fit(ENGLISH.texts, ENGLISH.labels).model_
    assert model.classify(column) == model.classify(texts)
