"""Any small corpus gives a sound model or our own error."""

import random

import numpy as np
import pytest

import cltc
from cltc import Corpus, Dictionary, Entry, InputError
from cltc.readers import Upload
from tests import planted


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", range(60))
def test_a_random_corpus_trains_saves_and_classifies(seed):
    draw = random.Random(seed)
    english = [*draw.sample(planted.ENGLISH, draw.choice([1, 2, 8])), "the", "7"]
    source = draw.sample(sorted(set(planted.SOURCE.values())), draw.choice([1, 2, 8]))
    glosses = [*english, "aardvark", "out of the river"]
    entries = [Entry(word, draw.sample(glosses, draw.randint(1, 3))) for word in source]

    def texts(words, count):
        return [" ".join(draw.choices(words, k=draw.choice([0, 1, 3, 30]))) for _ in range(count)]

    documents = texts(english, draw.choice([2, 3, 9, 70]))
    labels = ["a", "b", *draw.choices("abcde"[: draw.randint(1, 5)], k=len(documents) - 2)]
    unlabelled = texts([*source, "unknown"], draw.choice([0, 1, 90]))
    try:
        model = cltc.train(
            Corpus(documents, labels),
            Corpus(unlabelled),
            Dictionary(entries),
            language="und",
            topics=draw.choice([None, None, 1, 2]),
        )
    except InputError as error:
        assert "dictionary" in str(error) or "English" in str(error)
        return
    model = cltc.load(Upload("m.cltc", model.to_bytes()))
    for method in cltc.METHODS:
        explanation = cltc.explain(model, " ".join(source), method)
        assert sum(explanation.probabilities.values()) == pytest.approx(1)
        assert np.isfinite(explanation.score) and sum(explanation.topics) == pytest.approx(1)
