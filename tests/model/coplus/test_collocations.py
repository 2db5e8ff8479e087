"""Collocations against counting by hand, and what they let out of the English documents."""

import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import cltc
from cltc import Corpus
from cltc.analysis.document import word_detail
from cltc.analysis.document.context_effects import ContextEffects
from cltc.model.coplus.collocations import Collocations
from cltc.model.inference import influence
from cltc.model.settings import DEFAULTS
from tests import planted

SETTINGS = Collocations()
TEXTS = [
    planted.translated("judge custody pact bank") + ". " + planted.translated("dam bank custody"),
    planted.translated("bank bank week custody court"),
]


def in_sentences(text):
    words = text.split()
    return ". ".join(" ".join(words[first : first + 5]) for first in range(0, len(words), 5))


ENGLISH = Corpus([in_sentences(text) for text in planted.english().texts], planted.english().labels)


def trained(texts, settings=DEFAULTS):
    english = Corpus(texts, ENGLISH.labels)
    dictionary = planted.dictionary()
    return cltc.train(english, None, dictionary, language="und", topics=4, settings=settings)


@pytest.fixture(scope="module")
def model():
    return trained(ENGLISH.texts)


def stored(model):
    first, second, counts = (
        model.learned[f"collocation_{name}"] for name in ("first", "second", "counts")
    )
    words = model.english_words
    return {
        tuple(sorted((words[a], words[b]))): n
        for a, b, n in zip(first, second, counts, strict=True)
    }


def counted():
    """The documents in which two words stand within the window, in one sentence."""
    documents = Counter()
    for text in ENGLISH.texts:
        documents.update(
            {
                tuple(sorted((a, b)))
                for sentence in text.split(". ")
                for (i, a), (j, b) in combinations(enumerate(sentence.split()), 2)
                if j - i <= SETTINGS.window
            }
        )
    return documents


def test_a_pair_counts_once_a_document_and_within_a_sentence(model):
    assert stored(model) == {pair: n for pair, n in counted().items() if n >= 3}


@pytest.mark.parametrize(
    ("additions", "kept"),
    [
        (["Alice stole. Alice stole it. So Alice stole"], False),
        (["Alice stole", "Alice stole it"], False),
        (["Alice stole"] * 9, False),  # A sentence that is quoted is still one source.
        (["Alice stole", "Alice stole it", "So Alice stole"], True),
    ],
)
def test_only_pairs_from_several_distinct_documents_are_kept(additions, kept):
    texts = list(ENGLISH.texts)
    for number, addition in enumerate(additions):
        texts[number] += f". {addition}"
    assert any("alice" in pair for pair in stored(trained(texts))) == kept


def test_the_factor_equals_a_plain_product_over_the_neighbours(model):
    documents, totals = counted(), Counter()
    for (a, b), n in documents.items():
        totals[a] += n
        totals[b] += n

    def lift(a, b):
        seen = documents[tuple(sorted((a, b)))]
        expected = totals[a] * totals[b] / totals.total()
        exact = (seen * (seen >= 3) + SETTINGS.smoothing) / (expected + SETTINGS.smoothing)
        return max(round(8 * exact), 1) / 8

    def alone(word):
        made = model.infer(model.encode([word])).translations
        return dict(zip(map(model.gloss, made.pair), made.candidates.prior, strict=True))

    def evidence(english, words, place):
        return sum(
            math.log(sum(p * lift(english, e) for e, p in alone(other).items())) / abs(at - place)
            for at, other in enumerate(words)
            if abs(at - place) <= SETTINGS.window and other != words[place]
        )

    expected = []
    for text in TEXTS:
        uses = [
            (words, at) for words in map(str.split, text.split(". ")) for at in range(len(words))
        ]
        for words, at in uses:
            same = [use for use in uses if use[0][use[1]] == words[at]]
            for english in (options := alone(words[at])):
                own = evidence(english, words, at)
                others = sum(evidence(english, *use) for use in same) - own
                total = own + SETTINGS.elsewhere * others / len(same)
                expected.append(math.exp(SETTINGS.strength * total) if len(options) > 1 else 1)
    made = model.infer(model.encode(TEXTS)).translations
    assert np.ptp(expected) > 0.5
    assert made.document_factors["collocations"] == pytest.approx(expected, rel=1e-4)


def test_the_neighbours_pushes_add_up_to_the_factor(model):
    made = model.infer(model.encode(TEXTS[:1])).translations
    _, push = influence(made, 1, made.pair[1])
    custody, restrict = made.document_factors["collocations"][1:3]
    assert push["collocations"].sum() == pytest.approx(math.log(custody / restrict), abs=1e-4)


def test_a_neighbour_is_named_in_plain_words():
    model = trained(ENGLISH.texts, DEFAULTS.without("topic").without("context"))
    effects = ContextEffects(cltc.explain(model, planted.translated("judge custody")))
    (push,) = word_detail.pushes(effects, 1)
    assert push.label == f"next to {planted.SOURCE['judge']} · judge" and push.log_odds > 0
