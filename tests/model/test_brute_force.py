"""The matrix code against sums over every translation of tiny documents."""

import math
from collections import Counter, defaultdict
from itertools import islice, product

import numpy as np
import pytest

import cltc
from cltc import Corpus, Dictionary, Entry
from cltc.model.arrays import Sparse, count_matrix
from cltc.model.inference import FREE
from cltc.model.paper import topics, translation_table

GLOSSES = {
    "zok": ["custody", "restrict", "limit"],
    "vix": ["police", "custody"],
    "qua": ["treaty"],
    "jev": ["limit", "treaty", "police"],
}
ENGLISH = Corpus(
    [
        "police custody police",
        "custody police limit",
        "police",
        "treaty restrict",
        "treaty limit restrict treaty",
        "treaty police",
    ],
    ["crime"] * 3 + ["politics"] * 3,
)
SOURCE = ["zok vix", "qua zok zok", "jev", "jev qua vix zok"]


@pytest.fixture(scope="module")
def tiny():
    dictionary = Dictionary([Entry(*entry) for entry in GLOSSES.items()])
    return cltc.train(ENGLISH, Corpus(SOURCE), dictionary, language="und", topics=3)


def phi_of(model):
    return dict(zip(model.english_words[:-1], np.exp(model.topics.log_phi), strict=True))


def by_words(model, values):
    pairs = range(len(model.pairs.listing))
    return {(model.headword(model.pairs.source[p]), model.gloss(p)): values[p] for p in pairs}


def normalised_over_sources(counts):
    totals = Counter()
    for (_, english), count in counts.items():
        totals[english] += count
    return {(source, english): n / totals[english] for (source, english), n in counts.items()}


def theta_of(model, method):
    pairs = [(source, english) for source, glosses in GLOSSES.items() for english in glosses]
    frequency = Counter(" ".join(SOURCE).split())
    counts = {
        "co": by_words(model, model.learned["pair_counts"] + translation_table.PAIR_PRIOR),
        "co-uni": dict.fromkeys(pairs, 1),
        "co-freq": {pair: frequency[pair[0]] + 1 for pair in pairs},
    }
    return normalised_over_sources(counts[method])


def worlds(model, theta, words):
    """Every (topic, translation of the whole document), with its joint probability."""
    phi, fitted = phi_of(model), model.topics
    for c, z in product(range(2), range(3)):
        for english in product(*(GLOSSES[word] for word in words)):
            steps = [phi[e][z] * theta[f, e] for f, e in zip(words, english, strict=True)]
            yield (
                z,
                english,
                fitted.class_shares[c] * fitted.topic_given_class[c, z] * math.prod(steps),
            )


def posteriors(weighted, words):
    weighted = list(weighted)
    total = sum(p for _, _, p in weighted)
    topic, translations = np.zeros(3), [Counter() for _ in words]
    for z, english, p in weighted:
        topic[z] += p / total
        for counter, e in zip(translations, english, strict=True):
            counter[e] += p / total
    return topic, [
        [each[e] for e in GLOSSES[f]] for f, each in zip(words, translations, strict=True)
    ]


@pytest.mark.parametrize("method", ["co", "co-uni", "co-freq"])
@pytest.mark.parametrize("text", SOURCE)
def test_topics_translations_and_expected_counts(tiny, method, text):
    words = text.split()
    topic, translations = posteriors(worlds(tiny, theta_of(tiny, method), words), words)
    made = tiny.infer(tiny.encode([text]), method).translations
    assert made.topics[0] == pytest.approx(topic, abs=1e-6)
    assert made.probability == pytest.approx(np.concatenate(translations), abs=1e-6)
    expected = Counter()
    for word, probabilities in zip(words, translations, strict=True):
        expected.update(dict(zip(GLOSSES[word], probabilities, strict=True)))
    counts = [expected[word] for word in tiny.english_words]
    assert made.counts.toarray()[0] == pytest.approx(counts, abs=1e-6)


def test_a_pin_is_an_observation(tiny):
    words = ["zok", "jev", "zok"]
    agreeing = (w for w in worlds(tiny, theta_of(tiny, "co"), words) if w[1][0] == "restrict")
    topic, translations = posteriors(agreeing, words)
    pin = by_words(tiny, range(100))["zok", "restrict"]
    made = tiny.infer(tiny.encode([" ".join(words)]), "co", np.array([pin, FREE, FREE]))
    assert made.translations.topics[0] == pytest.approx(topic, abs=1e-6)
    assert made.translations.probability == pytest.approx(np.concatenate(translations), abs=1e-6)


def test_a_forced_topic_is_an_observation(tiny):
    words = ["zok", "jev"]
    agreeing = (w for w in worlds(tiny, theta_of(tiny, "co"), words) if w[0] == 2)
    made = tiny.infer(tiny.encode(["zok jev"]), "co", forced_topics=np.array([2])).translations
    assert made.probability == pytest.approx(
        np.concatenate(posteriors(agreeing, words)[1]), abs=1e-6
    )


def test_the_baselines_ignore_the_document(tiny):
    frequency = Counter(" ".join(ENGLISH.texts).split())
    counts = tiny.learned["one_topic_pair_counts"] + translation_table.PAIR_PRIOR
    theta = normalised_over_sources(by_words(tiny, counts))
    weights = {
        "uniform": [1, 1, 1],
        "freq": [frequency[e] + 1 for e in GLOSSES["zok"]],
        "context-free": [(frequency[e] + 1) * theta["zok", e] for e in GLOSSES["zok"]],
    }
    for (method, each), text in product(weights.items(), ["zok vix", "zok qua qua"]):
        made = tiny.infer(tiny.encode([text]), method).translations
        assert made.probability[:3] == pytest.approx(np.array(each) / sum(each), abs=1e-6)


def test_one_step_of_the_translation_em(tiny):
    theta, expected, likelihood = theta_of(tiny, "co-uni"), defaultdict(float), 0
    for words in map(str.split, SOURCE):
        weighted = list(worlds(tiny, theta, words))
        total = sum(p for _, _, p in weighted)
        likelihood += math.log(total)
        for _, english, p in weighted:
            for pair in zip(words, english, strict=True):
                expected[pair] += p / total
    documents = tiny.encode(SOURCE)
    counts = count_matrix(documents.source, documents.sizes, len(tiny.pairs.sizes))
    steps = translation_table.iterate(tiny.pairs, counts, tiny.log_phi, tiny.topics.shares)
    (_, objective), (pair_counts, _) = islice(steps, 2)
    assert by_words(tiny, pair_counts) == pytest.approx(expected, abs=1e-5)
    log_prior = translation_table.PAIR_PRIOR * sum(map(math.log, theta.values()))
    assert objective == pytest.approx(likelihood + log_prior, abs=1e-4)


def test_one_step_of_the_topic_em():
    documents, labels = [[0, 0, 1], [1, 2], [2], [0, 2, 2]], [0, 0, 1, 0]
    before = topics.Topics(
        np.array([0.75, 0.25]),
        np.array([[0.7, 0.3], [0.2, 0.8]]),
        np.array([[3, 1], [1, 1], [0, 2.0]]),
    )
    alpha, beta = topics.WORD_PRIOR, topics.TOPIC_PRIOR
    phi = (before.word_counts + alpha) / (before.word_counts + alpha).sum(axis=0)
    word_counts, topic_counts = np.zeros((3, 2)), np.full((2, 2), beta)
    objective = alpha * np.log(phi).sum() + beta * np.log(before.topic_given_class).sum()
    for words, c in zip(documents, labels, strict=True):
        joint = [
            before.topic_given_class[c, z] * math.prod(phi[e, z] for e in words) for z in (0, 1)
        ]
        objective += math.log(sum(joint))
        for z in (0, 1):
            topic_counts[c, z] += joint[z] / sum(joint)
            for e in words:
                word_counts[e, z] += joint[z] / sum(joint)

    counts = Sparse([np.bincount(words, minlength=3) for words in documents])
    posterior, measured = topics.expect(before, counts, np.array(labels))
    after = topics.maximise(posterior, counts, np.array(labels), 2)
    assert measured == pytest.approx(objective)
    assert after.word_counts == pytest.approx(word_counts)
    assert after.topic_given_class == pytest.approx(
        topic_counts / topic_counts.sum(1, keepdims=True)
    )
    assert after.class_shares == pytest.approx([0.75, 0.25])


def test_rennie_features(tiny):
    made = tiny.infer(tiny.encode(["zok qua qua"]), "uniform")
    counts = {"custody": 1 / 3, "restrict": 1 / 3, "limit": 1 / 3, "treaty": 2, "police": 0}
    holders = {word: sum(word in text for text in ENGLISH.texts) for word in counts}
    words = tiny.english_words[:-1]  # The last stands for unseen names, and is no feature.
    raw = np.array([math.log1p(counts[w]) * math.log(6 / holders[w]) for w in words] + [0])
    assert made.features.toarray()[0] == pytest.approx(raw / np.linalg.norm(raw), abs=1e-6)
