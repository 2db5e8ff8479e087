"""What each part of `co-plus` earns, by training without it: python -m benchmarks.parts DATA"""

import argparse
from collections.abc import Iterator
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
    "Related words: traits": FULL.changing("classifier", trait_weight=0),
    "Related words: themes": FULL.changing("classifier", theme_weight=0),
    "Complement naive Bayes": FULL.changing("classifier", bayes_weight=0),
    "Raising counts to a power": FULL.changing("classifier", count_power=1),
    "Neighbours in pseudo-labels": FULL.changing("classifier", label_smoothing=0),
    "Self-training": FULL.changing("classifier", rounds=()),
}


def rows(data: Path) -> Iterator[list[object]]:
    classifying, translating = tasks(data, "classification"), tasks(data, "translation")
    for name, settings in (TRANSLATING | CLASSIFYING).items():
        models = ((task, task.train(settings=settings)) for task in classifying)
        f1 = [classification_scores(task, model, DEFAULT_METHOD)[0] for task, model in models]
        words = [""] * len(TRANSLATION_MEASURES)
        if name in TRANSLATING:
            models = ((task, task.train(settings=settings)) for task in translating)
            scores = [translation_scores(task, model, DEFAULT_METHOD) for task, model in models]
            words = np.nanmean(np.array(scores, float), axis=0).tolist()  # None becomes NaN.
        yield [name, float(np.mean(f1)), *words]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    header = ["Left out", "Macro-F1", *TRANSLATION_MEASURES.values()]
    report.table("Mean over the tasks, without one part", header, rows(parser.parse_args().data))


if __name__ == "__main__":
    main()
