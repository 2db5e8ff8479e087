"""Speed and memory, as ratios taken in one run: python -m benchmarks.speed DATA"""

import argparse
import json
import os
import tempfile
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import sudachipy

import cltc
from benchmarks import peer, report
from benchmarks.app_speed import app_rows
from benchmarks.dictionary_speed import dictionary_rows
from benchmarks.tasks import Task, enlarged, tasks
from benchmarks.timing import HEADER, Row, children_time, command, ratio, seconds
from cltc import Corpus, samples
from cltc.model.documents import map_batches
from cltc.model.model import Model
from sample_models.build import NEWS

# Short enough for Sudachi's limit of 49,149 bytes.
SUDACHI_CHARACTERS = 12_000


def train_command(
    task: Task, english: Path, unlabelled: Path, output: Path, dictionary: str = ""
) -> float:
    files = ("--labelled", english, "--unlabelled", unlabelled, "--output", output)
    return command(
        "train", *files, "--dictionary", dictionary or task.dictionary, "--language", task.language
    )


def against_sudachi(task: Task, model: Model, folder: Path) -> Iterator[Row]:
    tokeniser, texts = sudachipy.Dictionary(dict="small").tokenizer(), task.test_texts

    def bare() -> None:
        for text in texts:
            for start in range(0, len(text), SUDACHI_CHARACTERS):
                for word in tokeniser.tokenize(text[start : start + SUDACHI_CHARACTERS]):
                    word.dictionary_form()
                    word.part_of_speech()

    model.save(path := folder / "timed.cltc")
    (one := folder / "one.txt").write_text(texts[0].replace("\n", " "), encoding="utf-8")

    def beyond_start_up() -> float:
        whole, start_up = (
            seconds(partial(command, "classify", path, file), children_time)
            for file in (task.file("test"), one)
        )
        return (whole - start_up) / seconds(bare, time.process_time)

    bare()
    what, rival = f"`cltc classify` on {task.name}, CPU time beyond start-up", "A bare Sudachi loop"
    yield what, rival, f"{median(beyond_start_up() for _ in range(3)):.2f}x", "at most 1.5x"
    model.classify(texts)
    times = ratio(lambda: model.classify(texts), bare, 3, time.process_time)
    yield "The same in Python, once its words have been met", rival, f"{times:.2f}x", ""


def training(task: Task, model: Model, folder: Path) -> Iterator[Row]:
    def train(number: int = 0) -> None:
        train_command(task, task.file("train"), task.file("unlabelled"), folder / f"{number}.cltc")

    with ThreadPoolExecutor(2) as pool:
        times = ratio(lambda: list(pool.map(train, range(2))), train)
    yield "Two runs of `cltc train` at once", "One", f"{times:.2f}x", "at most 1.5x"
    told = Corpus(task.test_texts[::10], [document["label"] for document in task.test[::10]])
    times = ratio(lambda: model.relearn(task.unlabelled.texts, told), train)
    yield "Learning from 100 corrections", "`cltc train`", f"{times:.2f}x", "at most 0.25x"


def segment(model: Model, texts: list[str]) -> None:
    """No classifier that reads every word with this tokeniser can be faster."""
    tokeniser = model.lexicon.tokeniser
    list(map_batches(lambda batch: len(list(map(tokeniser.segment, batch))), texts))


def against_transformer(task: Task, model: Model, data: Path, folder: Path) -> Iterator[Row]:
    peer.embed(task.english.texts[:64])
    vectors = []
    embedding = seconds(lambda: vectors.append(peer.embed(task.english.texts)))
    svm = peer.fit(vectors[0], task.english)
    files = (task.file("train"), task.file("unlabelled"), path := folder / "timed.cltc")
    rival = f"The transformer embedding the English documents, {embedding:.0f} s"
    for what, words in ((f"`cltc train` on {task.name}", ""), ("The same, with", "wikinews-ja")):
        ours = median(seconds(partial(train_command, task, *files, words)) for _ in range(3))
        what += f" `--dictionary {words}`" * bool(words)
        yield what, rival, f"{embedding / ours:.1f}x faster", "at least 10x"

    cases = [(task.name, model, task.test_texts)]
    for language, name in samples.NEWS.items():
        corpus = cltc.read_corpus(data / "corpora" / f"{NEWS[language].corpus}.jsonl.gz")
        cases.append((f"the corpus of {name}", cltc.load(name), list(corpus.texts[:1200])))
    for name, each, texts in cases:
        theirs = seconds(lambda: svm.predict(peer.embed(texts)))  # noqa: B023
        ours = median(seconds(partial(each.classify, texts)) for _ in range(3))
        rival = f"The transformer, {len(texts) / theirs:.0f} documents a second"
        yield f"Classifying {name}", rival, f"{theirs / ours:.0f}x faster", "at least 40x"
        if each is model:
            run = partial(command, "classify", path, task.file("test"))
            times = theirs / median(seconds(run) for _ in range(3))
            yield "The same, as a whole command", rival, f"{times:.0f}x faster", "at least 20x"
            times = theirs / median(seconds(partial(segment, model, texts)) for _ in range(3))
            yield "Sudachi's part of that alone, on every core", rival, f"{times:.0f}x faster", ""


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
    few, many = (command("classify", model, written(task.unlabelled, n)) for n in (5000, 20_000))
    yield "`cltc classify` on 20,000 articles, memory", "On 5,000", f"{many / few:.2f}x", ""


def rows(options: argparse.Namespace, folder: Path) -> Iterator[Row]:
    by_name = {task.name: task for task in tasks(options.data, "classification")}
    news = by_name["news-ja"]
    model = news.train()
    if "classify" in options.parts:
        yield from against_sudachi(news, model, folder)
        yield from loading()
    if "train" in options.parts:
        yield from training(news, model, folder)
    if "app" in options.parts:
        yield from app_rows(news, model, folder)
    if "files" in options.parts:
        yield from dictionary_rows(options.data / "dictionaries", folder)
    if "scale" in options.parts:
        yield from scaling(news, model)
    if "memory" in options.parts:
        yield from memory(news, folder)
    if options.transformer:
        yield from against_transformer(news, model, options.data, folder)


def main() -> None:
    parts = ("classify", "train", "app", "files", "scale", "memory")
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
