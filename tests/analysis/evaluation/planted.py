"""A German model whose words are so few that each mistake's cause can be planted."""

from functools import cache

import numpy as np

from cltc.analysis.evaluation.scoring import evaluate
from cltc.model.training.stages import train
from cltc.readers import Corpus, Dictionary, Entry

PLAIN = {
    "money": {"Geld": "money", "Kredit": "loan", "Zins": "dividend", "Steuer": "tax"},
    "nature": {"Fluss": "river", "Baum": "tree", "Vogel": "bird", "Wiese": "meadow"},
}
# The first translation belongs to money, the second to nature.
AMBIGUOUS = {
    "Bank": ["bank", "shore"],
    "Zweig": ["subsidiary", "twig"],
    "Blüte": ["counterfeit", "blossom"],
    "Kies": ["cash", "gravel"],
    "Moos": ["coin", "moss"],
    "Quelle": ["income", "fountain"],
    "Anlage": ["investment", "park"],
    "Ertrag": ["profit", "harvest"],
}


@cache
def model():
    random = np.random.default_rng(0)
    texts, labels = [], []
    for side, (label, plain) in enumerate(PLAIN.items()):
        words = [*plain.values(), *(pair[side] for pair in AMBIGUOUS.values())]
        texts += [" ".join(random.choice(words, 6)) for _ in range(60)]
        labels += [label] * 60
    entries = [Entry(word, [gloss]) for plain in PLAIN.values() for word, gloss in plain.items()]
    entries += [Entry(word, glosses) for word, glosses in AMBIGUOUS.items()]
    entries.append(Entry("Hirsch", ["dividend"]))  # Wrong on purpose: it is a deer.
    return train(Corpus(texts, labels), None, Dictionary(entries), language="de", topics=2)


def evaluated(*documents, **options):
    """Evaluate (text, label) pairs."""
    return evaluate(model(), Corpus(*zip(*documents, strict=True)), **options)
