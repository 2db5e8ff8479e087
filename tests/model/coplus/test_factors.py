"""Every part of every factor has a word that it decides, so switching it off fails a test."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pytest

import cltc
from cltc import Corpus, Dictionary, Entry
from cltc.model.factor import Corpora
from cltc.model.settings import DEFAULTS
from cltc.model.training.stages import learn_translations
from cltc.progress import silent
from cltc.readers.marks import Mark
from tests import planted
from tests.planted import translated

# But for the first, the right translation stands second. The animals are in no English document.
ENTRIES = [
    Entry("xorder", ["zebra", "yak"]),
    Entry("xcommon", ["zebra"]),
    Entry("xcommon", ["yak"], common=True),
    Entry("xslang", ["zebra", "yak"], marks=[Mark.UNUSUAL, 0]),
    Entry("xverb", ["zebra", "yak"], marks=[Mark.NOUN, Mark.VERB]),
    Entry("xfrequent", ["zebra", "week"]),
    Entry("xphrase", ["wild zebra", "yak"]),
    Entry("xfunction", ["the", "week"]),
    Entry("xstem", ["zebra", "walrus"]),
    Entry("xstemhaus", ["walrus house"]),
    Entry("捕獲", ["zebra", "vole"]),
    *(Entry(f"捕{other}", ["vole"]) for other in "甲乙丙丁戊己庚辛"),
    Entry("xrival", ["toad", "yak"]),
    Entry("xtoad", ["toad"]),
    Entry("xstrong", ["strong", "powerful"]),
    Entry("xengine", ["engine"]),
    Entry("xmighty", ["strong", "powerful"]),
    Entry("xused", ["envoy", "judge"]),
]


class Case(NamedTuple):
    factor: str
    off: dict[str, float]
    text: str  # Of which the last word is judged.
    right: str


FAR = translated(" week" * 15)
TRIAL, TREATY = "court judge verdict lawyer appeal", "summit envoy clause pact accord"
CASES = [
    Case("dictionary", {"position_power": 0}, "xorder", "zebra"),
    Case("dictionary", {"uncommon_entry": 1}, "xcommon", "yak"),
    Case("marks", {"unusual": 1}, "xslang", "yak"),
    Case("part_of_speech", {"misfit": 1}, "Wir xverb", "yak"),
    Case("frequency", {"power": 0}, "xfrequent", "week"),
    Case("frequency", {"further_word": 1}, "xphrase", "yak"),
    Case("frequency", {"function_word_share": 1e9}, "xfunction", "week"),
    Case("compounds", {"power": 0}, "xstem", "walrus"),
    Case("compounds", {"character_power": 0}, "捕獲", "vole"),
    Case("competition", {"power": 0}, "xrival", "yak"),
    Case("collocations", {"strength": 0}, "xengine xstrong", "powerful"),
    Case("collocations", {"elsewhere": 0}, "xengine xstrong. " * 3 + "xstrong", "powerful"),
    Case("usage", {"strength": 0}, "xused", "judge"),
    Case("usage", {"neighbour_strength": 0}, "xmighty", "powerful"),
    Case("topic", {"power": 0}, translated(f"{TREATY} custody"), "restrict"),
    Case("context", {"strength": 0}, translated(f"{TREATY} custody"), "restrict"),
    Case("context", {"window": 0}, f"{FAR * 9} {translated('pact custody')}", "restrict"),
    Case(
        "context",
        {"document_weight": 0},
        f"{translated(TREATY)} {FAR} {planted.KOUSOKU}",
        "restrict",
    ),
]


def english():
    """Every document also has the same four words, so only their neighbours tell them apart."""
    corpus, texts = planted.english(), []
    for text in corpus.texts:
        words = text.split()
        one, other = " ".join(words[:10]), " ".join(words[10:])
        texts.append(f"The {one} the strong tea. The {other} the powerful engine.")
    return Corpus(texts, corpus.labels)


def unlabelled():
    # "xused" is in trials, but in a sentence of its own.
    trials = [f"{text}. Xused." for text in planted.source(["trial"] * 10, seed=3).texts]
    engines = [f"{text} xengine xmighty" for text in planted.source(seed=4).texts[:12]]
    return Corpus([*planted.source().texts, *trials, *engines, "xtoad " * 20])


@pytest.fixture(scope="module")
def model():
    dictionary = Dictionary([*planted.dictionary().entries, *ENTRIES])
    # With as many dimensions as words, no two words would be near.
    settings = replace(DEFAULTS, dimensions=5)
    return cltc.train(
        english(), unlabelled(), dictionary, language="de", topics=4, settings=settings
    )


def refitted(model, settings):
    changed = replace(model, settings=settings, learned={})
    documents = model.encode(unlabelled().texts)
    learn_translations(changed, settings, Corpora(english().texts, documents, silent))
    return changed


def odds(model, case):
    probability = dict(cltc.explain(model, case.text).words[-1].translations)[case.right]
    return probability / (1 - probability)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.factor}-{next(iter(case.off))}")
def test_each_part_favours_the_right_translation(model, case):
    without = refitted(model, model.settings.changing(case.factor, **case.off))
    assert odds(model, case) > max(1, 1.1 * odds(without, case))


def test_every_factor_has_a_case():
    assert {case.factor for case in CASES} == {factor.name for factor in DEFAULTS.factors}


def test_the_topic_factor_equals_a_plain_sum_over_the_topics(model):
    constants, topics = model.factors("co-plus")["topic"], model.topics
    counts, numbers = topics.word_counts.astype(float), range(len(topics))
    totals = counts.sum(axis=0)
    smoothing = min(constants.smoothing, totals.sum() / 10)
    owner = topics.topic_given_class.argmax(axis=0)

    def lift(english, z):
        own = counts[model.english_words.index(english)]
        plain = (own * totals.sum() / own.sum() + smoothing) / (totals + smoothing)
        in_class = topics.topic_given_class[owner[z]] @ plain
        return (plain[z] + constants.class_share * (in_class - plain[z])) ** constants.power

    # A flood says "restrict" only because treaties do, and both are politics.
    text = translated("river " * 30 + "custody")
    made = model.infer(model.encode([text])).translations
    prior = made.candidates.prior[made.candidates_of(30)]
    lifts = np.array([[lift(english, z) for english in ("custody", "restrict")] for z in numbers])
    likelihood = np.array([lift("river", z) for z in numbers]) ** 30 * (lifts @ prior)
    posterior = topics.shares * likelihood ** (constants.most_words / 31)
    expected = posterior / posterior.sum() @ (lifts / (lifts @ prior)[:, None])
    assert made.document_factors["topic"][-2:] == pytest.approx(expected, rel=1e-2)
    assert expected[1] > 1.1 * expected[0]


def test_compounds_are_counted_as_a_plain_search_would():
    random = np.random.default_rng(0)
    animals = ["zebra", "yak", "walrus", "vole", "toad"]

    def spelling():
        return "".join(random.choice(list("甲乙丙か"), random.integers(1, 4)))

    headwords = {" ".join(spelling() for _ in range(random.integers(1, 3))) for _ in range(80)}
    glosses = {
        word: random.choice(animals, 2, replace=False).tolist() for word in sorted(headwords)
    }
    entries = [*planted.dictionary().entries, *(Entry(*each) for each in glosses.items())]
    model = cltc.train(planted.english(), None, Dictionary(entries), language="und", topics=4)
    for word, own in glosses.items():
        pairs = model.pairs.of(np.array([model.lexicon.index[word]]))
        for pair, gloss in zip(pairs, own, strict=True):
            others = [other for other in glosses if other != word and gloss in glosses[other]]
            compounds = sum(
                any(part.startswith(word) or part.endswith(word) for part in other.split())
                for other in others
            )
            shared = sum(len(set(word) & set(other) & set("甲乙丙")) for other in others)
            assert model.learned["compound_counts"][pair] == compounds
            assert model.learned["shared_character_counts"][pair] == shared
