"""An explanation against the model's own predictions, and against sums made word by word."""

import json
from collections import Counter

import numpy as np
import pytest

from cltc.analysis.document.explanation import explain, explain_all
from cltc.analysis.document.margin_breakdown import MarginBreakdown
from cltc.errors import InputError
from cltc.model.methods import METHODS
from tests.odd_models import marked_up, teaching

CRIME = "😀𠮷田氏: 警察は強盗の容疑者を拘束し、男を保護した。\n警察は現金を押収した。"
TREATY = "両国の政府は軍事活動を拘束する条約に署名した。"
every_method = pytest.mark.parametrize("method", METHODS)
both_models = pytest.mark.parametrize("make", [teaching, marked_up])


@both_models
@every_method
def test_the_words_and_the_bias_sum_to_the_margin(make, method):
    model = make()
    scores = model.infer(model.encode([CRIME]), method).scores[0]
    by_class = dict(zip(model.classes, scores, strict=True))
    best, second, *_ = ranked = sorted(by_class, key=lambda name: -by_class[name])
    default = explain(model, CRIME, method)
    chosen = explain(model, CRIME, method, target=ranked[-1], rival=best)

    assert (default.label, default.target, default.rival) == (best, best, second)
    assert max(default.probabilities, key=default.probabilities.get) == best
    for each in (default, chosen):
        assert each.score == pytest.approx(by_class[each.target] - by_class[each.rival], abs=1e-6)
        words = sum(word.contribution for word in each.words)
        assert words + each.bias == pytest.approx(each.score, abs=1e-6)


@every_method
def test_a_feature_is_shared_in_proportion_to_expected_counts(method):
    model = teaching()
    explanation = explain(model, CRIME + TREATY, method)
    given = explanation.inference.translations.word_counts.toarray()
    weights = dict(zip(model.classes, model.classifier(method).weights.T, strict=True))
    lean = weights[explanation.target] - weights[explanation.rival]
    parts = explanation.inference.features.toarray()[0] * lean

    for word, counts in zip(explanation.words, given, strict=True):
        share = sum(parts[e] * counts[e] / given[:, e].sum() for e in np.flatnonzero(counts))
        assert word.contribution == pytest.approx(share, abs=1e-9)


def test_the_line_of_the_command():
    line = json.loads(json.dumps(explain(teaching(), CRIME).to_dict(), allow_nan=False))

    assert {"label", "probabilities", "topics", "words", "bias", "score"} <= set(line)
    assert sum(line["topics"]) == pytest.approx(1)
    word = next(word for word in line["words"] if word["headword"] == "拘束")
    assert CRIME[word["start"] : word["end"]] == "拘束"
    assert {each["text"] for each in word["translations"]} == {"custody", "restrict", "restrain"}
    for word in line["words"]:
        probabilities = [each["probability"] for each in word["translations"]]
        assert probabilities == sorted(probabilities, reverse=True)
        assert sum(probabilities) == pytest.approx(1)
    assert {word["kind"] for word in line["words"] if "田" in word["headword"]} == {"name"}
    assert explain(teaching(), "蟋蟀の拘束").to_dict()["unknown"] == [
        {"start": 0, "end": 2, "text": "蟋蟀"}
    ]


@every_method
def test_a_batch_explains_each_document_as_it_would_alone(method):
    texts = [CRIME, "", TREATY, "plain English", CRIME]
    for text, batched in zip(texts, explain_all(teaching(), texts, method), strict=True):
        alone = explain(teaching(), text, method)
        assert batched.label == alone.label == teaching().classify(text, method)[0].label
        assert batched.contributions == pytest.approx(alone.contributions, abs=1e-6)
        assert [word[:3] for word in batched.words] == [word[:3] for word in alone.words]
        assert batched.inference.scores == pytest.approx(alone.inference.scores)
        for one, other in zip(batched.words, alone.words, strict=True):
            assert dict(one.translations) == pytest.approx(dict(other.translations), abs=1e-6)


@pytest.mark.parametrize("text", ["", "。。。", "Это русский текст"])
def test_a_document_with_no_class_is_told_why(text):
    line = explain(teaching(), text).to_dict()
    assert (line["label"], line["probabilities"], line["score"]) == (None, {}, None)
    assert line["reason"]


def test_a_pin_counts_as_observed_and_leaves_the_model_alone():
    model, text = teaching(), "拘束と拘束"
    before = explain(model, text, "co")
    custody, restrict = (
        explain(model, text, "co", pins={"拘束": gloss}) for gloss in ("custody", "restrict")
    )

    assert [word.translations[0] for word in custody.words] == [("custody", 1)] * 2
    assert (custody.label, restrict.label) == ("crime", "foreign policy")
    assert custody.topics.argmax() != restrict.topics.argmax()
    assert explain(model, text, "co").to_dict() == before.to_dict()


def test_a_forced_topic_overrules_the_document():
    model = teaching()
    topic = int(explain(model, CRIME, "co").topics.argmax())
    free, forced = explain(model, TREATY, "co"), explain(model, TREATY, "co", topic=topic)
    word = free.find("拘束")

    assert forced.topics[topic] == 1
    assert forced.to_dict()["forced_topic"] == topic + 1
    assert free.words[word].translations[0].text in ("restrict", "restrain")
    assert forced.words[word].translations[0].text == "custody"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"topic": 4}, "no topic 4"),
        ({"topic": -1}, "no topic -1"),
        ({"pins": {"条約": "treaty"}}, "no word '条約'"),
        ({"pins": {"拘束": "cake"}}, "Choose one of .*custody"),
        ({"rival": "sport"}, "no class 'sport'"),
    ],
)
def test_a_wrong_option_names_its_cause(options, message):
    with pytest.raises(InputError, match=message):
        explain(teaching(), CRIME, **options)


@both_models
def test_folding_the_evidence_loses_none_of_it(make):
    explanation = explain(make(), CRIME + TREATY)
    totals = Counter()
    for word in explanation.words:
        totals[word.headword] += word.contribution
    words, rest = MarginBreakdown(explanation).strongest(7)

    assert (len(words), len(rest)) == (7, len(totals) - 7)
    assert words[0].headword == max(totals, key=totals.get)
    assert words[-1].headword == min(totals, key=totals.get)
    for word in words:
        assert word.contribution == pytest.approx(totals[word.headword])
        assert word.english in teaching().english_words
    shown = sum(word.contribution for word in words)
    assert shown + rest.sum() + explanation.bias == pytest.approx(explanation.score)


def test_each_word_gives_the_classifier_one_count():
    explanation = explain(teaching(), CRIME)
    counts = MarginBreakdown(explanation).english_counts()

    assert sum(each.expected for each in counts) == pytest.approx(len(explanation.words))
    police = next(each for each in counts if each.english == "police")
    assert police.givers == [("警察", pytest.approx(2))]
    assert sum(each.contribution for each in counts) == pytest.approx(
        explanation.contributions.sum()
    )
