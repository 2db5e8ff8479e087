"""The classifier's constants, chosen by leaving tasks out: python -m benchmarks.constants DATA"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks import measures, report
from benchmarks.tasks import Task, tasks
from cltc.model.blas import one_blas_thread
from cltc.model.copies import distinct
from cltc.model.documents import tokenise
from cltc.model.settings import DEFAULTS, Settings
from cltc.model.training.english import learn_english
from cltc.model.training.inputs import number_classes
from cltc.model.training.stages import learn_source
from cltc.progress import silent

# A value on either side of each default.
TRIED = {
    "idf_power": (0.5, 1.1),
    "count_power": (1.0, 1.6),
    "ridge_penalty": (1.5, 6.0),
    "bayes_weight": (0.25, 1.0),
    "bayes_prior": (0.03, 0.3),
    "trait_weight": (1.0, 4.0),
    "theme_weight": (0.5, 2.0),
    "label_temperature": (0.1, 0.4),
    "label_smoothing": (0.15, 0.5),
    "scarce_share": (0.2, 0.45),
    "largest_bias": (0.15, 0.6),
    "kept_bias": (0.25, 1.0),
}
VARIANTS = {"The defaults": DEFAULTS} | {
    f"{name} = {value}": DEFAULTS.changing("classifier", **{name: value})
    for name, values in TRIED.items()
    for value in values
}


def macro_f1s(task: Task, variants: list[Settings]) -> Iterator[float]:
    """What does not depend on the classifier's constants is done once."""
    print(task.name, file=sys.stderr)
    classes, labels = number_classes(task.english)
    kept = distinct(task.english.texts, labels)
    texts = [task.english.texts[number] for number in kept]
    english = learn_english(task.lexicon, texts, classes, labels[kept], None, DEFAULTS, 0, silent)
    texts = [task.unlabelled.texts[number] for number in distinct(task.unlabelled.texts)]
    unlabelled, test = (tokenise(each, english.known.lookup) for each in (texts, task.test_texts))
    truth = [document["label"] for document in task.test]
    for settings in variants:
        model = learn_source(english._replace(settings=settings), unlabelled, 0, silent)
        predictions = model.predictions(model.infer(test))
        yield measures.macro_f1(truth, [prediction.label for prediction in predictions])


def chosen_without_each(scores: np.ndarray) -> np.ndarray:
    """For each task (a row), the variant (a column) that is best on the other tasks."""
    return (scores.sum(axis=0) - scores).argmax(axis=1)


@one_blas_thread()  # As in `train`: the number of threads changes the rounding.
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    every, names = tasks(parser.parse_args().data, "classification"), list(VARIANTS)
    scores = np.array([list(macro_f1s(task, list(VARIANTS.values()))) for task in every])
    header = ["Variant", *(task.name for task in every), "Mean"]
    rows = ([name, *each, each.mean()] for name, each in zip(names, scores.T, strict=True))
    report.table("Macro-F1 with one constant changed", header, rows)
    chosen = chosen_without_each(scores)
    held_out = scores[np.arange(len(every)), chosen]
    choices = zip(header[1:-1], [names[n] for n in chosen], held_out, scores[:, 0], strict=True)
    report.table(
        "Chosen on the other tasks",
        ["Task left out", "Choice", "Macro-F1", "With the defaults"],
        [*choices, ("**Mean**", "", held_out.mean(), scores[:, 0].mean())],
    )


if __name__ == "__main__":
    main()
