import csv
from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from cltc import samples
from cltc.analysis.diagnosis.diagnosis import diagnose
from cltc.analysis.diagnosis.disagreement import disagreements, wins
from cltc.analysis.diagnosis.uses import Uses
from cltc.analysis.document.attribution import contributions
from cltc.analysis.document.explanation import explain
from cltc.analysis.evaluation.scoring import evaluate
from cltc.errors import InputError
from cltc.model.edits import Edit, edited
from cltc.model.methods import METHODS
from cltc.readers import Corpus, read_corpus
from cltc.render.exports import diagnosis_csv
from tests import odd_models
from tests.analysis.evaluation import planted
from tests.analysis.evaluation.planted import AMBIGUOUS, evaluated

PLANTED = [
    ("Fluss Baum", "nature", None),
    ("Geld", "sport", "label"),
    ("", "nature", "coverage"),
    # Another translation would fix this one too, but coverage comes first.
    ("Geld Bank Bank xylo quux plugh frob", "nature", "coverage"),
    # "shore" would fix this one, but beside money it is no plausible reading.
    ("Geld Bank Bank Bank", "nature", "topic"),
    (f"Geld Kredit Zins {' '.join(AMBIGUOUS)}", "nature", "topic"),
    ("Geld Kredit Zins Bank", "nature", "none"),
]


@pytest.mark.parametrize("method", ["co", "co-freq", "co-uni"])
def test_each_planted_cause_is_recovered(method):
    evaluation = evaluated(*(row[:2] for row in PLANTED))
    diagnosis = diagnose(evaluation, method)
    found = {mistake.document: mistake for mistake in diagnosis.mistakes}
    assert {n: m.cause for n, m in found.items()} == {n: r[2] for n, r in enumerate(PLANTED) if n}
    assert list(diagnosis.causes.values()) == [1, 2, 0, 0, 2, 1]
    assert found[5].topic == planted.model().topics.topic_given_class[1].argmax()
    assert "3 of its 7 words" in found[3].detail
    rows = csv.DictReader(diagnosis_csv(evaluation, diagnosis))
    assert [row["cause"] or None for row in rows] == [row[2] for row in PLANTED]


def test_a_plausible_translation_is_named():
    (mistake,) = diagnose(evaluated(("Geld Bank Bank Bank", "nature")), "uniform").mistakes
    assert mistake.detail == "Right if Bank means “shore” (now 50%)"


def test_a_document_that_fits_no_class_is_no_close_call():
    evaluation = evaluated(("Geld Kredit", "nature"))
    outcome = evaluation.collection.outcome("co")
    outcome.logits[:] /= 1000
    assert diagnose(evaluation, "co").mistakes[0].cause == "close"
    outcome.fits[:] = False
    assert diagnose(evaluation, "co").mistakes[0].cause == "misfit"


def test_a_method_without_topics_never_blames_one():
    text = f"Geld Kredit Zins Steuer {' '.join(AMBIGUOUS)}"
    assert diagnose(evaluated((text, "nature")), "uniform").causes["none"] == 1


@cache
def mixed():
    """The start of a crime report joined to the start of a report on policy, under either label."""
    texts = read_corpus(samples.TEACHING.japanese_labelled).texts
    random = np.random.default_rng(0)
    joined = [f"{texts[a][:25]}。{texts[b][:25]}" for a, b in random.integers(32, size=(150, 2))]
    labels = random.choice(["crime", "foreign policy"], 150).tolist()
    return evaluate(odd_models.teaching(), Corpus(joined, labels))


@pytest.mark.parametrize("method", ["co-plus", "co", "uniform"])
def test_causes_agree_with_trying_every_change_one_by_one(method):
    model, diagnosis = mixed().model, diagnose(mixed(), method)
    assert diagnosis.causes["close"] and diagnosis.causes["none"]
    for mistake in diagnosis.mistakes:
        text = mixed().corpus.texts[mistake.document]

        def fixes(text=text, true=mistake.true, **change):
            return explain(model, text, method, **change).label == true

        plain = explain(model, text, method)
        beliefs = defaultdict(list)
        for word in plain.words:
            for translation in word.translations:
                beliefs[word.headword, translation.text].append(translation.probability)
        pins = [dict([pin]) for pin, each in beliefs.items() if np.mean(each) >= 0.1]
        uncapped = plain.score * model.classifier(method).inverse_temperature
        if plain.coverage < 0.5:
            assert mistake.cause == "coverage"
        elif plain.probabilities[mistake.true] >= 0.4 and (plain.fits or uncapped <= np.log(1.5)):
            assert mistake.cause == "close"
        elif any(fixes(pins=pin) for pin in pins):
            assert mistake.cause == "translation"
            assert fixes(pins={mistake.headword: mistake.translation})
        elif METHODS[method].uses_topics and any(fixes(topic=topic) for topic in range(4)):
            assert mistake.cause == "topic" and fixes(topic=mistake.topic)
        else:
            assert mistake.cause == ("none" if plain.fits else "misfit")


def test_a_long_document_is_fixed_by_its_one_telling_word():
    # Far more translations than are tried, so the forecast has to put the right one first.
    text = " ".join(["Geld"] * 20 + [*AMBIGUOUS] + ["Moos"] * 1000)
    (mistake,) = diagnose(evaluated((text, "nature")), "uniform").mistakes
    assert (mistake.headword, mistake.translation) == ("Moos", "moss")


@pytest.mark.parametrize("classifier", ["svm", "adapted"])
def test_the_forecast_of_a_pin_is_exact_without_context(classifier):
    model, documents = mixed().model, mixed().collection.documents.take(np.arange(5))
    model = replace(model, classifiers={"svm": model.classifiers[classifier]})
    uses = Uses(model.infer(documents, "freq"))
    for document, pair, forecast in zip(
        uses.document, uses.pair, uses.scores_if_pinned(), strict=True
    ):
        one = documents.take(np.array([document]))
        pins = np.where(one.source == model.pairs.source[pair], pair, -1)
        assert forecast == pytest.approx(model.infer(one, "freq", pins).scores[0], abs=1e-5)


def test_translations_share_out_their_documents_evidence():
    documents = mixed().collection.documents
    inference = mixed().model.infer(documents)
    uses, target = Uses(inference), np.arange(len(documents)) % 2
    by_word = np.bincount(documents.document, contributions(inference, target, 1 - target))
    by_option = np.bincount(uses.document, uses.contributions(target, 1 - target))
    assert by_option == pytest.approx(by_word, abs=1e-5)


def test_a_wrong_entry_and_a_missing_word_come_first():
    wrong = [("Hirsch Hirsch Hirsch Baum Eule", "nature"), ("Hirsch Eule", "nature")]
    right = [("Geld Kredit Hirsch Aktie", "money"), *[("Geld Zins Aktie", "money")] * 3]
    diagnosis = diagnose(evaluated(*wrong, *right), "co")
    word, translation = diagnosis.words[0], diagnosis.translations[0]
    assert (word.headword, word.translation, word.towards) == ("Hirsch", None, "money")
    assert (translation.translation, translation.mistakes, translation.helped) == (
        "dividend",
        [1, 0],
        1,
    )
    unknown = [(u.word, u.mistakes, len(u.documents)) for u in diagnosis.unknown_words]
    assert unknown == [("eule", 2, 2), ("aktie", 0, 4)]
    assert "Baum Eule" in diagnosis.unknown_words[0].example


def test_a_main_translation_is_not_blamed_on_little_evidence():
    def blamed(*documents):
        diagnosis = diagnose(evaluated(*documents), "uniform")
        return {
            (each.headword, each.translation) for each in diagnosis.words + diagnosis.translations
        }

    mistake, right = ("Geld Kredit Baum", "nature"), ("Geld", "money")
    assert not blamed(mistake)
    assert {("Geld", None), ("Geld", "money")} <= blamed(mistake, mistake, right)
    assert ("Geld", "money") not in blamed(mistake, mistake, right, right)
    # A lesser translation can go at little cost.
    assert blamed(("Baum Bank", "money")) == {("Bank", "shore")}


@pytest.mark.parametrize("document", [("Geld", "money"), ("", "money"), ("xylo", "money")])
def test_nothing_to_blame(document):
    diagnosis = diagnose(evaluated(document))
    assert diagnosis.words == diagnosis.translations == []


def test_a_disagreement_names_the_word_that_the_methods_read_differently():
    # The topic reads Bank as a shore. Read as half a bank, it leaves the two classes nearly level.
    texts = [f"Baum Vogel Wiese {'Geld Kredit ' * n} {'Bank ' * 30}" for n in range(1, 9)]
    evaluation = evaluated(*[(text, "nature") for text in ["Geld", *texts]])
    one, other = (planted.model().classify(evaluation.corpus.texts, m) for m in ("co", "uniform"))
    expected = [n for n in range(9) if one[n].label != other[n].label]
    found = disagreements(evaluation, "co", "uniform")
    assert expected and [each.document for each in found] == expected
    for each in found:
        word = each.words[0]
        assert (word.headword, word.second_probability) == ("Bank", 0.5)
        assert word.first == {"nature": "shore", "money": "bank"}[each.first]
    assert disagreements(evaluation, "co", "co") == []


def test_two_models_disagree_over_the_entries_that_differ():
    documents = [("Geld", "money"), ("Hirsch Hirsch Hirsch Baum", "nature"), ("Eule", "nature")]
    edits = [Edit("Hirsch", "", remove=True), Edit("Hirsch", "bird"), Edit("Eule", "bird")]
    found = disagreements(evaluated(*documents), "co", edited(planted.model(), edits))
    assert [each[:4] for each in found] == [
        (1, "nature", "money", "nature"),
        (2, "nature", None, "nature"),
    ]
    assert [str(each.words[0]) for each in found] == [
        "Hirsch: dividend 100% / bird 100%",
        "Eule: unknown / bird 100%",
    ]
    assert wins(found) == (0, 2)


def test_models_are_compared_by_the_names_of_their_classes():
    evaluation = evaluated(("Geld", "money"), ("Baum", "nature"))
    renamed = replace(planted.model(), classes=["finance", "nature"])
    (found,) = disagreements(evaluation.collection, "co", renamed)
    assert found[:4] == (0, None, "money", "finance")
    with pytest.raises(InputError, match="reads Japanese"):
        disagreements(evaluation, "co", odd_models.teaching())
