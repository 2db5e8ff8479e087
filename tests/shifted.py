"""Corpora with a shift between the languages, which only adapting to the source one can bridge.

Most words of a source document are in no English document, and the dictionary gives every word
two wrong glosses after the right one.
"""

from itertools import product

import numpy as np

import cltc
from cltc import Corpus, Dictionary, Entry

CLASSES = ["art", "law", "sea"]
SUBJECTS = [*CLASSES, "stranger"]
_INVENTED = ["".join(each) for each in product("bdfgmp", "aiou", "lnrt", "aiou", "kx")]
_WORDS = np.random.default_rng(0).permutation(_INVENTED)
SHARED = dict(zip(SUBJECTS, _WORDS[:80].reshape(4, -1).tolist(), strict=True))
SOURCE_ONLY = dict(zip(SUBJECTS, _WORDS[80:200].reshape(4, -1).tolist(), strict=True))
GENERAL = _WORDS[200:260].tolist()


def foreign(word):
    return f"z{word[::-1]}"


def dictionary():
    random = np.random.default_rng(1)
    misleading = [word for name in CLASSES for word in SHARED[name]]
    entries = [
        Entry(foreign(word), [word, *random.choice(misleading, 2).tolist()])
        for word in _WORDS[:260].tolist()
    ]
    return Dictionary(entries, name="shifted")


def _draw(random, *parts):
    words = np.concatenate([random.choice(words, count) for words, count in parts])
    return random.permutation(words).tolist()


def english(each=60, seed=2):
    random, labels = np.random.default_rng(seed), CLASSES * each
    drawn = (_draw(random, (SHARED[name], 6), (GENERAL, 10)) for name in labels)
    return Corpus([f"The {' and the '.join(words)}." for words in drawn], labels)


def source(labels=tuple(CLASSES) * 100, seed=3, shared=2):
    random = np.random.default_rng(seed)
    drawn = (
        _draw(random, (SHARED[name], shared), (SOURCE_ONLY[name], 10), (GENERAL, 6))
        for name in labels
    )
    return Corpus([" ".join(map(foreign, words)) for words in drawn], list(labels))


def train(unlabelled=None, labelled=None, words=None, **options):
    labelled, words = labelled or english(), words or dictionary()
    return cltc.train(labelled, unlabelled or source(), words, language="und", topics=3, **options)


def accuracy(model, corpus, method="co-plus"):
    predicted = [each.label for each in model.classify(corpus.texts, method)]
    return np.mean(np.array(predicted) == corpus.labels)


def confidence(model, texts):
    return np.mean(
        [max(each.probabilities.values()) for each in model.classify(texts) if each.label]
    )
