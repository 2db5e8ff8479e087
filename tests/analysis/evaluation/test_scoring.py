import csv
from functools import cache

import numpy as np
import pytest
from sklearn import metrics

from cltc import samples
from cltc.analysis.evaluation.references import ENGLISH_ONLY, SOURCE_ONLY
from cltc.analysis.evaluation.scoring import evaluate
from cltc.errors import Cancelled, InputError
from cltc.model.methods import METHODS
from cltc.model.storage.file import load
from cltc.readers import Corpus, read_corpus
from cltc.render.exports import scores_csv
from tests import odd_models
from tests.analysis.evaluation import planted
from tests.analysis.evaluation.planted import evaluated

RIGHT = [("Geld Kredit", "money"), ("Fluss Baum", "nature")]


@cache
def teaching():
    """Cut short, so that the methods differ, and with one document that gets no class."""
    whole = read_corpus(samples.TEACHING.japanese_labelled)
    texts = [text[:size] for size in (8, 20, 200) for text in whole.texts]
    return evaluate(odd_models.teaching(), Corpus([*texts, "?"], [*whole.labels * 3, "crime"]))


@pytest.mark.parametrize("method", METHODS)
def test_scores_and_cells_agree_with_classifying_and_scikit_learn(method):
    evaluation = teaching()
    truth = evaluation.corpus.labels
    predictions = evaluation.model.classify(evaluation.corpus.texts, method)
    given = [prediction.label or "none" for prediction in predictions]
    row, crime = evaluation.table().rows[method], evaluation.table("Crime ").rows[method]
    each = metrics.f1_score(truth, given, labels=evaluation.classes, average=None)
    assert row.accuracy.value == pytest.approx(metrics.accuracy_score(truth, given))
    assert (row.f1.value, crime.f1.value) == pytest.approx((each.mean(), each[0]))
    assert row.f1.low < row.f1.value < row.f1.high

    confusion = evaluation.confusion(method)
    assert confusion.predicted == ["crime", "foreign policy", None]
    expected = metrics.confusion_matrix(truth, given, labels=[*evaluation.classes, "none"])
    assert confusion.counts.tolist() == expected[:2].tolist()
    for true in confusion.true:
        for predicted in confusion.predicted:
            pair = (true, predicted or "none")
            expected = [n for n, each in enumerate(zip(truth, given, strict=True)) if each == pair]
            assert sorted(evaluation.cell(true, predicted, method)) == expected

    probability = np.array([p.probabilities.get("crime", -1) for p in predictions])
    for threshold in (0, 0.2, 0.9):
        flags = (np.array(truth) == "crime", probability >= threshold)
        expected = metrics.precision_recall_fscore_support(*flags, average="binary")[:3]
        assert evaluation.at_threshold("crime", threshold, method)[3:] == pytest.approx(expected)


def test_the_source_language_row_uses_unknown_words_and_is_held_out():
    learnable = (
        evaluated(
            *[
                (f"Geld {word} {letter * 6}", label)
                for letter in "abcdefghi"
                for word, label in [("xylo", "money"), ("quux", "nature")]
            ]
        )
        .table()
        .rows
    )
    assert learnable["co"].accuracy.value == 0.5
    assert learnable[SOURCE_ONLY].accuracy.value == 1
    assert learnable[SOURCE_ONLY].accuracy.verdict == "better"
    unique = [
        (f"wort{a}{b}", label)
        for a in "abcde"
        for b, label in zip("xy", planted.PLAIN, strict=True)
    ]
    assert evaluated(*unique * 5).table().rows[SOURCE_ONLY].accuracy.value <= 0.6


def test_the_english_row_is_the_one_measured_at_training():
    record = teaching().model.record
    expected = metrics.accuracy_score(record.english_labels, record.english_scores.argmax(axis=1))
    english = teaching().table().rows[ENGLISH_ONLY].accuracy
    assert (english.value, english.p_value) == (pytest.approx(expected), None)


def test_the_table_exports_as_csv():
    table = teaching().table("crime", against="uniform")
    rows = list(csv.DictReader(line.removeprefix("\ufeff") for line in scores_csv(table)))
    assert [row["method"] for row in rows] == [*METHODS, SOURCE_ONLY, ENGLISH_ONLY]
    assert float(rows[1]["f1_low"]) == pytest.approx(table.rows["co"].f1.low, abs=1e-4)
    assert (rows[1]["class"], rows[1]["tested_against"]) == ("crime", "uniform")


def test_the_headline_says_what_a_high_accuracy_hides():
    evaluation = evaluated(*[RIGHT[0]] * 18, ("Geld", "nature"), RIGHT[1])
    assert evaluation.headline("co") == (
        "co gets 19 of 20 documents right (95.0%). It does worst on “nature”, finding 1 of 2. "
        "Always answering “money” would get 90.0%."
    )


def test_case_and_spaces_make_no_new_label():
    evaluation = evaluated(("Geld", " MONEY"), ("Kredit", "Money "), ("Baum", "ｎａｔｕｒｅ"))
    assert evaluation.sizes == {"money": 2, "nature": 1}
    assert not evaluation.unknown_labels and not len(evaluation.mistakes())


@pytest.mark.parametrize(
    ("label_map", "accuracy", "scored", "unknown"),
    [
        ({}, 2 / 4, 4, {"Finance": 2}),
        ({"FINANCE": "Money"}, 1, 4, {}),
        ({"finance": "nature"}, 2 / 4, 4, {}),
        ({"finance": None}, 1, 2, {}),
    ],
)
def test_an_unknown_label_is_wrong_until_it_is_mapped(label_map, accuracy, scored, unknown):
    extra = [("Zins", "Finance"), ("Steuer", "finance "), ("Vogel", "")]
    evaluation = evaluated(*RIGHT, *extra, label_map=label_map)
    assert evaluation.table().rows["co"].accuracy.value == accuracy
    assert (len(evaluation.scored), evaluation.unknown_labels) == (scored, unknown)


def test_an_unknown_label_can_be_the_positive_class():
    rows = evaluated(*RIGHT, ("Zins", "finance")).table("finance").rows
    assert (rows["co"].f1.value, rows["co"].break_even.value) == (0, 0)
    assert ENGLISH_ONLY not in rows


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: evaluated(("Geld", "0"), ("Baum", "1")), "labels are '0', '1'.*'money', 'nature'"),
        (lambda: evaluated(*RIGHT, label_map={"cash": "money"}), "No document has the label"),
        (lambda: evaluated(*RIGHT, label_map={"money": "cash"}), "no class 'cash'"),
        (lambda: evaluated(RIGHT[0]).table("nature"), "No document has the label 'nature'"),
        (lambda: evaluated(*RIGHT).confusion("best"), "no method 'best'"),
        (lambda: evaluate(planted.model(), Corpus(["Geld"])), "one label for each"),
    ],
)
def test_bad_questions_get_a_message(ask, message):
    with pytest.raises(InputError, match=message):
        ask()


def test_documents_in_another_language_are_pointed_out():
    assert "in German" in evaluated(("今日は", "money")).collection.coverage_warning
    assert not evaluated(*RIGHT).collection.coverage_warning


def test_japanese_is_pointed_out_although_a_chinese_dictionary_covers_it():
    model = load(samples.MODELS["wikinews-zh"])
    warning = evaluate(model, samples.TEACHING.japanese_labelled).collection.coverage_warning
    assert "look Japanese" in warning


def test_progress_rises_and_can_cancel():
    shares = []
    evaluated(*RIGHT, progress=lambda step, done: shares.append(done))
    assert len(shares) > len(METHODS) and (np.diff(shares) > -1e-9).all() and shares[-1] <= 1

    def cancel(step, done):
        raise Cancelled

    with pytest.raises(Cancelled):
        evaluated(*RIGHT, progress=cancel)
