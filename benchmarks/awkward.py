"""Awkward samples, strangers, class names and corrections: python -m benchmarks.awkward DATA"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks import measures, report
from benchmarks.tasks import Task, tasks
from cltc.model.model import Model, Prediction
from cltc.model.training.stages import train
from cltc.readers import Corpus, read_dictionary

NEWS = ("news-ja", "news-zh", "headlines-zh")
ERROR_PAGES = {
    "ja": "お探しのページは見つかりませんでした。削除されたか、移動した可能性があります。",
    "zh": "抱歉，您访问的页面不存在，可能已被删除或移动。",
}
THINNED_SHARE = 0.08
CORRECTIONS = 100

Labelled = list[tuple[str, str]]


class Sample(NamedTuple):
    name: str
    model: Model
    scored: Labelled

    def classify(self, method: str = "co-plus") -> list[Prediction]:
        return self.model.classify([text for text, _ in self.scored], method)

    def accuracy(self, method: str = "co-plus") -> float:
        pairs = zip(self.classify(method), self.scored, strict=True)
        return fmean(prediction.label == label for prediction, (_, label) in pairs)

    def macro_f1(self, method: str = "co-plus") -> float:
        predicted = [prediction.label for prediction in self.classify(method)]
        return measures.macro_f1([label for _, label in self.scored], predicted)

    def confidence(self) -> float:
        return fmean(max(each.probabilities.values()) for each in self.classify() if each.label)


def _test(task: Task) -> tuple[Labelled, list[str]]:
    """The test documents, shuffled, and their classes from the largest down."""
    rows = [(document["text"], document["label"]) for document in task.test]
    by_size = [label for label, _ in Counter(label for _, label in rows).most_common()]
    return random.Random(0).sample(rows, len(rows)), by_size


def _split(rows: Labelled, label: str) -> tuple[Labelled, Labelled]:
    return [row for row in rows if row[1] == label], [row for row in rows if row[1] != label]


def _corpus(rows: Labelled) -> Corpus:
    return Corpus([text for text, _ in rows], [label for _, label in rows])


def _english(task: Task) -> Labelled:
    return list(zip(task.english.texts, task.english.labels or (), strict=True))


def awkward_samples(task: Task) -> Iterator[Sample]:
    rows, by_size = _test(task)
    (largest, others), (second, rest) = (_split(rows, label) for label in by_size[:2])
    for name, scored in (
        ("One class", largest),
        ("One class", second),
        ("Mostly one", second + rest[: len(second) // 4]),
        ("Absent", others),
    ):
        yield Sample(name, train(task.english, _corpus(scored), task.lexicon), scored)
    texts = _corpus(rows).texts
    errors = [*texts, *[ERROR_PAGES[task.language]] * (len(rows) // 3)]
    yield Sample("Error pages", train(task.english, Corpus(errors), task.lexicon), rows)
    few = [row for label in by_size for row in _split(_english(task), label)[0][:10]]
    yield Sample("Copies", train(_corpus(few * 5), Corpus(texts), task.lexicon), rows)
    whole = read_dictionary(task.dictionary)
    tenth = random.Random(0).sample(list(whole.entries), len(whole.entries) // 10)
    thin = train(task.english, Corpus(texts), replace(whole, entries=tenth))
    yield Sample("Thin dictionary", thin, rows)


def thinned_samples(task: Task) -> Iterator[Sample]:
    rows, by_size = _test(task)
    for label in by_size:
        own, others = _split(rows, label)
        scored = others + own[: round(len(others) * THINNED_SHARE / (1 - THINNED_SHARE))]
        yield Sample(label, train(task.english, _corpus(scored), task.lexicon), scored)


def stranger_samples(task: Task) -> Iterator[Sample]:
    """Each is named after the class that its model never saw."""
    rows, by_size = _test(task)
    for label in by_size[:2]:
        own, others = _split(rows, label)
        english = _corpus(_split(_english(task), label)[1])
        yield Sample(label, train(english, _corpus(others[::2]), task.lexicon), own + others[1::2])


def stranger_scores(sample: Sample) -> tuple[float, float, float]:
    """Strangers given 90% or more, strangers marked as not fitting, and others so marked."""
    groups = defaultdict(list)
    for prediction, (_, label) in zip(sample.classify(), sample.scored, strict=True):
        groups[label == sample.name].append(prediction)
    sure = fmean(max(each.probabilities.values(), default=0) >= 0.9 for each in groups[True])
    strangers, others = (fmean(not each.fits for each in groups[key]) for key in (True, False))
    return sure, strangers, others


def named_sample(task: Task) -> Sample:
    rows, by_size = _test(task)
    return Sample(task.name, train(None, task.unlabelled, task.lexicon, classes=by_size), rows)


def corrected_samples(task: Task, model: Model) -> tuple[Sample, Sample]:
    """One half of the test documents, before and after the other's least certain are labelled."""
    rows, _ = _test(task)
    before, seen = Sample(task.name, model, rows[1::2]), Sample(task.name, model, rows[::2])
    # As Evaluate lists them: those that fit no class come last.
    certainty = [max(p.probabilities.values(), default=1) + (not p.fits) for p in seen.classify()]
    asked = [row for _, row in sorted(zip(certainty, seen.scored, strict=True))[:CORRECTIONS]]
    return before, before._replace(model=model.relearn(task.unlabelled.texts, _corpus(asked)))


def _means(rows: Sequence[Sequence[float]]) -> list[float]:
    return [fmean(column) for column in zip(*rows, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    every = tasks(parser.parse_args().data, "classification")
    news = [task for task in every if task.name in NEWS]

    scores = defaultdict(list)
    for each in (sample for task in news for sample in awkward_samples(task)):
        scores[each.name].append((each.accuracy(), each.confidence(), each.accuracy("co")))
    header = ["Sample", "Accuracy", "Confidence", "Accuracy of `co`"]
    report.table("Awkward samples", header, ([name, *_means(s)] for name, s in scores.items()))
    report.table(
        f"One class thinned to {THINNED_SHARE:.0%}: macro-F1",
        ["Task", "Class", "co-plus", "co"],
        (
            [t.name, s.name, s.macro_f1(), s.macro_f1("co")]
            for t in news
            for s in thinned_samples(t)
        ),
    )
    header = ["Strangers given 90% or more", "Strangers marked", "Others marked"]
    strangers = {t.name: _means([stranger_scores(s) for s in stranger_samples(t)]) for t in news}
    report.by_task(
        "Strangers", {t: dict(zip(header, s, strict=True)) for t, s in strangers.items()}
    )
    named = (named_sample(task) for task in every if task.name in NEWS or "sentences" in task.name)
    report.table(
        "From the class names alone",
        ["Task", "Macro-F1", "Accuracy", "Confidence"],
        ([s.name, s.macro_f1(), s.accuracy(), s.confidence()] for s in named),
    )
    large = (corrected_samples(task, task.train()) for task in every if len(task.test) >= 500)
    report.by_task(
        f"With {CORRECTIONS} corrections: macro-F1",
        {old.name: {"Before": old.macro_f1(), "After": new.macro_f1()} for old, new in large},
    )


if __name__ == "__main__":
    main()
