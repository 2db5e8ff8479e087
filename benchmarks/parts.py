"""What each part of `co-plus` earns, by doing without it: python -m benchmarks.parts DATA"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import report
from benchmarks.accuracy import classification_scores, translation_scores
from benchmarks.tasks import tasks
from cltc.analysis.evaluation.translations import TRANSLATION_MEASURES
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.settings import Settings

FULL = Settings()
TRANSLATING = {
    "Nothing": FULL,
    **{factor.label: FULL.without(factor.name) for factor in FULL.factors},
}
CLASSIFYING = {
    "Nothing": FULL,
    "Related words: traits": FULL.changing("classifier", trait_weight=0),
    "Related words: themes": FULL.changing("classifier", theme_weight=0),
    "Complement naive Bayes": FULL.changing("classifier", bayes_weight=0),
    "Raising counts to a power": FULL.changing("classifier", count_power=1),
    "Neighbours in pseudo-labels": FULL.changing("classifier", label_smoothing=0),
    "Self-training": FULL.changing("classifier", rounds=()),
}


def translating(data: Path) -> Iterator[list[object]]:
    """The other factors stay as they were fitted."""
    models = [(task, task.train()) for task in tasks(data, "translation")]
    for name, settings in TRANSLATING.items():
        scores = [
            translation_scores(task, replace(model, settings=settings), DEFAULT_METHOD)
            for task, model in models
        ]
        yield [name, *np.nanmean(np.array(scores, float), axis=0).tolist()]  # None becomes NaN.


def classifying(data: Path) -> Iterator[list[object]]:
    every, full = tasks(data, "classification"), None
    for name, settings in CLASSIFYING.items():
        models = ((task, task.train(settings=settings)) for task in every)
        f1 = np.array([classification_scores(t, model, DEFAULT_METHOD)[0] for t, model in models])
        full = f1 if full is None else full
        yield [name, float(f1.mean()), float((full - f1).max())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    header = ["Left out", *TRANSLATION_MEASURES.values()]
    report.table("Translation without one factor: means", header, translating(data))
    header = ["Left out", "Mean macro-F1", "Largest loss on a task"]
    report.table("Classification without one part", header, classifying(data))


if __name__ == "__main__":
    main()
