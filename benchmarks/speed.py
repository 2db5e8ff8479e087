"""Speed and memory, as ratios taken in one run: python -m benchmarks.speed DATA"""

import argparse
import json
import os
import tempfile
import time
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import sudachipy

import cltc
from benchmarks import peer, report
from benchmarks.app_speed import app_rows
from benchmarks.dictionary_speed import dictionary_rows
from benchmarks.tasks import Task, enlarged, tasks
from benchmarks.timing import HEADER, Row, command, ratio, seconds
from cltc import Corpus, samples
from cltc.model.model import Model
from cltc.readers import Upload

# Short enough for Sudachi's limit of 49,149 bytes.
SUDACHI_CHARACTERS = 12_000


def train_command(task: Task, english: Path, unlabelled: Path, output: Path) -> float:
    files = ("--labelled", english, "--unlabelled", unlabelled, "--dictionary", task.dictionary)
    return command("train", *files, "--language", task.language, "--output", output)


def against_sudachi(task: Task, model: Model) -> Iterator[Row]:
    tokeniser, texts = sudachipy.Dictionary(dict="small").tokenizer(), task.test_texts

    def bare() -> None:
        for text in texts:
            for start in range(0, len(text), SUDACHI_CHARACTERS):
                for word in tokeniser.tokenize(text[start : start + SUDACHI_CHARACTERS]):
                    word.dictionary_form()
                    word.part_of_speech()

    # The first pass meets every word anew; later ones find them remembered.
    model = cltc.load(Upload("timed.cltc", model.to_bytes()))
    model.classify(texts[0])
    bare()
    for name, repeats in (("first pass", 1), ("later passes", 5)):
        times = ratio(lambda: model.classify(texts), bare, repeats, time.process_time)
        what = f"Classifying {task.name}, CPU time, {name}"
        yield what, "A bare Sudachi loop", f"{times:.2f}x", "at most 1.5x"


def against_transformer(task: Task, model: Model, goal: int, folder: Path) -> Iterator[Row]:
    peer.embed(task.english.texts[:64])
    vectors = []
    embedding = seconds(lambda: vectors.append(peer.embed(task.english.texts)))
    svm, texts = peer.fit(vectors[0], task.english), task.test_texts
    theirs = seconds(lambda: svm.predict(peer.embed(texts)))
    ours = median(seconds(lambda: model.classify(texts)) for _ in range(3))
    rival = f"The transformer, {len(texts) / theirs:.0f} documents a second"
    yield f"Classifying {task.name}", rival, f"{theirs / ours:.0f}x faster", f"at least {goal}x"
    if task.name.startswith("news"):
        files = (task.file("train"), task.file("unlabelled"), folder / "timed.cltc")
        ours = median(seconds(lambda: train_command(task, *files)) for _ in range(3))
        rival = f"The transformer embedding the English documents, {embedding:.0f} s"
        yield (
            f"`cltc train` on {task.name}",
            rival,
            f"{embedding / ours:.1f}x faster",
            "at least 5x",
        )


def scaling(task: Task, model: Model) -> Iterator[Row]:
    test = cltc.read_corpus(task.file("test"), labelled=True)
    small, large = (enlarged(test, size) for size in (2000, 20_000))

    def train(size: int) -> partial[Model]:
        english, unlabelled = enlarged(task.english, size), enlarged(task.unlabelled, size)
        return partial(cltc.train, english, unlabelled, model.lexicon)

    times = ratio(train(20_000), train(2000), 1)
    yield "Training on 20,000 + 20,000 articles", "A tenth of them", f"{times:.1f}x", "at most 11x"
    times = ratio(lambda: cltc.evaluate(model, large), lambda: cltc.evaluate(model, small), 1)
    yield "Evaluating 20,000 articles", "A tenth of them", f"{times:.1f}x", "at most 11x"
    evaluation = cltc.evaluate(model, large)
    times = ratio(lambda: cltc.diagnose(evaluation), lambda: model.classify(large.texts), 1)
    yield "Error causes on 20,000 articles", "Classifying them", f"{times:.1f}x", ""


def loading() -> Iterator[Row]:
    path = samples.MODELS["wikinews-ja"]
    text = samples.examples("wikinews-ja")[0].documents[0].text
    times = ratio(lambda: cltc.load(path).classify(text), zipfile.ZipFile(path).testzip, 5)
    yield "Loading wikinews-ja and classifying once", "Unpacking its file", f"{times:.1f}x", ""


def memory(task: Task, folder: Path) -> Iterator[Row]:
    def written(corpus: Corpus, size: int) -> Path:
        corpus, path = enlarged(corpus, size), folder / f"{corpus.name}-{size}.jsonl"
        with path.open("w", encoding="utf-8") as file:
            for text, label in zip(corpus.texts, corpus.labels or [""] * size, strict=True):
                print(json.dumps({"text": text, "label": label}, ensure_ascii=False), file=file)
        return path

    english, source = written(task.english, 100_000), written(task.unlabelled, 100_000)
    peak = train_command(task, english, source, model := folder / "large.cltc")
    yield "`cltc train` on 100,000 + 100,000 articles, memory", "", f"{peak:.1f} GB", "under 4 GB"
    few = written(task.unlabelled, 10_000)
    growth = command("classify", model, source) - command("classify", model, few)
    added = (source.stat().st_size - few.stat().st_size) / 1e9
    what = "`cltc classify`, more memory for 90,000 more articles"
    yield what, "Their size on disk", f"{growth / added:.1f}x", ""


def rows(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    by_name = {task.name: task for task in tasks(options.data, "classification")}
    news = by_name["news-ja"]
    model = news.train()
    if "classify" in options.parts:
        yield from against_sudachi(news, model)
        yield from loading()
    if "app" in options.parts:
        yield from app_rows(news, model, folder)
    if "files" in options.parts:
        yield from dictionary_rows(options.data / "dictionaries", folder)
    if "scale" in options.parts:
        yield from scaling(news, model)
    if "memory" in options.parts:
        yield from memory(news, folder)
    if options.transformer:
        for name, goal in (("news-ja", 10), ("news-zh", 30), ("headlines-zh", 30)):
            yield from against_transformer(by_name[name], by_name[name].train(), goal, folder)


def main() -> None:
    parts = ("classify", "app", "files", "scale", "memory")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", nargs="*", choices=parts, default=parts)
    parser.add_argument("--transformer", action="store_true", help="time the transformer too")
    # The processes that are timed keep their bytecode, as an installed copy does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        report.table("Speed and memory", HEADER, rows(parser.parse_args(), Path(folder)))


if __name__ == "__main__":
    main()
