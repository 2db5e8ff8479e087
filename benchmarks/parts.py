"""What each part of `co-plus` earns, by training without it: python -m benchmarks.parts DATA"""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

import numpy as np

from benchmarks import report
from benchmarks.accuracy import TRANSLATION_MEASURES, classification_scores, translation_scores
from benchmarks.tasks import tasks
from cltc.model import translators
from cltc.model.coplus import adaptation, class_shares, context, priors, relatedness
from cltc.model.methods import DEFAULT_METHOD

# Each part's module, and the values at which its constants do nothing.
Parts = dict[str, tuple[ModuleType, dict[str, float]]]
TRANSLATING: Parts = {
    "Nothing": (priors, {"USAGE_STRENGTH": priors.USAGE_STRENGTH}),
    "Place in the dictionary": (priors, {"POSITION_POWER": 0, "UNCOMMON_ENTRY": 1}),
    "Frequency in English": (priors, {"FREQUENCY_POWER": 0}),
    "Competition from other words": (priors, {"COMPETITION_POWER": 0}),
    "Use in the unlabelled documents": (priors, {"USAGE_STRENGTH": 0}),
    "The document's topics": (translators, {"LIFT_POWER": 0}),
    "Topics of a class sharing words": (translators, {"CLASS_SHARE": 0}),
    "Tempering p(z\\|F)": (translators, {"MOST_WORDS": math.inf}),
    "The words around": (context, {"STRENGTH": 0}),
}
CLASSIFYING: Parts = {
    "Related words: traits": (relatedness, {"TRAIT_WEIGHT": 0}),
    "Related words: themes": (relatedness, {"THEME_WEIGHT": 0}),
    "Complement naive Bayes": (adaptation, {"BAYES_WEIGHT": 0}),
    "Self-training": (adaptation, {"FEWEST_DOCUMENTS": math.inf}),
    "Estimating class shares": (class_shares, {"TRANSLATION_SKEW": math.inf, "SCARCE": 0}),
}


def rows(data: Path) -> Iterator[list[object]]:
    classifying, translating = tasks(data, "classification"), tasks(data, "translation")
    for name, (module, constants) in (TRANSLATING | CLASSIFYING).items():
        with patch.multiple(module, **constants):  # type: ignore[call-overload]
            f1 = [classification_scores(t, t.train(), DEFAULT_METHOD)[0] for t in classifying]
            words = [""] * len(TRANSLATION_MEASURES)
            if name in TRANSLATING:
                scores = [translation_scores(t, t.train(), DEFAULT_METHOD) for t in translating]
                words = np.mean(scores, axis=0).tolist()
        yield [name, float(np.mean(f1)), *words]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    header = ["Left out", "Macro-F1", *TRANSLATION_MEASURES]
    report.table("Mean over the tasks, without one part", header, rows(parser.parse_args().data))


if __name__ == "__main__":
    main()
