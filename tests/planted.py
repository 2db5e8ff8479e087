"""Corpora drawn from the paper's own generative story, so that the truth is known."""

from itertools import product

import numpy as np

from cltc import Corpus, Dictionary, Entry

SUBJECTS = {
    "trial": ("crime", ["court", "judge", "verdict", "lawyer", "appeal", "custody"]),
    "robbery": ("crime", ["thief", "vault", "mask", "loot", "pistol", "bank"]),
    "treaty": ("politics", ["summit", "envoy", "clause", "pact", "accord", "restrict"]),
    "flood": ("politics", ["river", "dam", "rain", "levee", "relief", "shore"]),
}
GENERAL = ["report", "week", "city", "group"]
ENGLISH = GENERAL + [word for _, words in SUBJECTS.values() for word in words]
# Each English word has an invented source word, and two source words have two meanings.
_INVENTED = ("".join(letters) for letters in product("zk", "ou", "vx", "ai", "qj"))
SOURCE = dict(zip(ENGLISH, _INVENTED, strict=False))
SOURCE["restrict"], SOURCE["shore"] = SOURCE["custody"], SOURCE["bank"]
KOUSOKU, BANK = SOURCE["custody"], SOURCE["bank"]


def dictionary():
    glosses = {}
    for english, source in SOURCE.items():
        glosses.setdefault(source, []).append(english)
    return Dictionary([Entry(*entry) for entry in glosses.items()], name="planted")


def documents(subjects, seed, length=20):
    """An English document on each of these subjects."""
    random = np.random.default_rng(seed)
    return [" ".join(random.choice(SUBJECTS[name][1] * 2 + GENERAL, length)) for name in subjects]


def translated(text):
    return " ".join(SOURCE[word] for word in text.split())


def english(each=30, seed=1):
    subjects = list(SUBJECTS) * each
    return Corpus(documents(subjects, seed), [SUBJECTS[name][0] for name in subjects])


def source(subjects=tuple(SUBJECTS) * 30, seed=2, length=20):
    texts = [translated(text) for text in documents(subjects, seed, length)]
    return Corpus(texts, [SUBJECTS[name][0] for name in subjects])
