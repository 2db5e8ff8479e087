"""Every accuracy figure in one run: python -m benchmarks.accuracy DATA"""

import argparse
import sys
from pathlib import Path

from benchmarks import measures, peer, report
from benchmarks.tasks import Task, tasks
from cltc.analysis.evaluation.translation_measures import Item
from cltc.analysis.evaluation.translations import TRANSLATION_MEASURES, TranslationScores, judge
from cltc.model.methods import DEFAULT_METHOD, METHODS
from cltc.model.model import Model

# What is withheld, how, and the method that the default must still match.
HARDSHIPS = (
    ("no unlabelled", 0, False, "uniform"),
    ("20 unlabelled", 20, False, "uniform"),
    ("alphabetical pairs", None, True, "co"),
)


def classification_scores(task: Task, model: Model, method: str) -> tuple[float, float]:
    """Macro-F1 and calibration error."""
    truth = [document["label"] for document in task.test]
    predictions = model.classify(task.test_texts, method)
    return (
        measures.macro_f1(truth, [prediction.label for prediction in predictions]),
        measures.calibration_error(truth, predictions),
    )


def translation_scores(task: Task, model: Model, method: str) -> TranslationScores:
    """The app's measures, on the task's own items. Those of items are None if it has none."""
    english = ["\n".join(document["english"]) for document in task.test]
    items = [[Item(**item) for item in document.get("items", ())] for document in task.test]
    return judge(model, task.test_texts, english, method, items).scores


def classification(data: Path, with_transformer: bool) -> None:
    f1: dict[str, dict[str, float]] = {}
    calibration: dict[str, dict[str, float]] = {}
    for task in tasks(data, "classification"):
        print(task.name, file=sys.stderr)
        model = task.train()
        scores = {method: classification_scores(task, model, method) for method in METHODS}
        f1[task.name] = {method: each[0] for method, each in scores.items()}
        calibration[task.name] = {method: each[1] for method, each in scores.items()}
        if with_transformer:
            english, unlabelled, test = map(
                peer.embed, (task.english.texts, task.unlabelled.texts, task.test_texts)
            )
            labels = task.english.labels or ()
            predicted = peer.adapted_predictions(english, labels, unlabelled, test)
            truth = [document["label"] for document in task.test]
            f1[task.name]["transformer"] = measures.macro_f1(truth, predicted)
    report.by_task("Classification: macro-F1", f1)
    report.by_task("Classification: expected calibration error", calibration)


def translation(data: Path) -> None:
    scores = {}
    for task in tasks(data, "translation"):
        print(task.name, file=sys.stderr)
        model = task.train()
        scores[task.name] = {method: translation_scores(task, model, method) for method in METHODS}
    for number, title in enumerate(TRANSLATION_MEASURES.values()):
        measured = {
            task: {m: value for m, each in row.items() if (value := each[number]) is not None}
            for task, row in scores.items()
        }
        report.by_task(f"Translation: {title}", {t: row for t, row in measured.items() if row})


def hardships(data: Path) -> None:
    results: dict[str, dict[str, float]] = {}
    for task in tasks(data, "classification"):
        print(f"{task.name}, with less to go on", file=sys.stderr)
        results[task.name] = {}
        for title, unlabelled, alphabetical, rival in HARDSHIPS:
            model = task.train(unlabelled, alphabetical)
            for method in (DEFAULT_METHOD, rival):
                f1, _ = classification_scores(task, model, method)
                results[task.name][f"{title}: {method}"] = f1
    report.by_task("With less to go on: macro-F1", results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--transformer", action="store_true", help="score the transformer too")
    options = parser.parse_args()
    if not any(options.data.glob("*/*/task.json")):
        parser.error(f"{options.data} has no classification/NAME/task.json")
    classification(options.data, options.transformer)
    translation(options.data)
    hardships(options.data)


if __name__ == "__main__":
    main()
