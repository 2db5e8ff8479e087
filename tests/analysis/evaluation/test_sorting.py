import pytest

from cltc import samples
from cltc.analysis.evaluation.sorting import Sorted, sort_documents
from cltc.readers import read_corpus
from tests import odd_models
from tests.analysis.evaluation import planted


@pytest.mark.parametrize("method", ["co-plus", "uniform"])
def test_rows_agree_with_classifying_and_with_the_strongest_features(method):
    model, texts = odd_models.marked_up(), read_corpus(samples.TEACHING.japanese).texts
    inference = model.infer(model.encode(texts), method)
    weights = inference.classifier.weights
    lifts = weights - weights.mean(axis=1, keepdims=True)
    rows = zip(sort_documents(model, texts, method), model.classify(texts, method), strict=True)
    for number, (row, prediction) in enumerate(rows):
        assert row.label == prediction.label
        assert row.probability == pytest.approx(prediction.probabilities[row.label])
        strength = inference.features[[number]].toarray()[0] * lifts[:, inference.predicted[number]]
        listed = [strength[model.english_words.index(word)] for word in row.keywords]
        assert listed and listed == pytest.approx(sorted(strength, reverse=True)[: len(listed)])


def test_keywords_speak_for_the_class_and_coverage_counts_unknown_words():
    texts = ["Geld Geld Geld Geld Kredit Kredit Baum xylo", "xylo", ""]
    money, *others = sort_documents(planted.model(), texts, "co")
    assert (money.label, set(money.keywords), money.coverage) == ("money", {"money", "loan"}, 7 / 8)
    assert others == [Sorted(None, None, [], 0, False)] * 2
