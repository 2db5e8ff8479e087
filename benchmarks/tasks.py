"""A data folder's tasks. docs/benchmarks.md describes the layout."""

import gzip
import json
import random
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cltc.model.lexicon.compiled import Lexicon, compile_lexicon
from cltc.model.model import Model
from cltc.model.settings import DEFAULTS, Settings
from cltc.model.training.stages import train
from cltc.readers import Corpus, Entry, read_corpus, read_dictionary


@dataclass(frozen=True)
class Task:
    folder: Path
    language: str
    dictionary: Path

    @property
    def name(self) -> str:
        return self.folder.name

    def file(self, part: str) -> Path:
        return self.folder / f"{part}.jsonl.gz"

    @cached_property
    def english(self) -> Corpus:
        return read_corpus(self.file("train"), labelled=True)

    @cached_property
    def unlabelled(self) -> Corpus:
        return read_corpus(self.file("unlabelled"), labelled=False)

    @cached_property
    def test(self) -> list[dict[str, Any]]:
        with gzip.open(self.file("test"), "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    @property
    def test_texts(self) -> list[str]:
        return [document["text"] for document in self.test]

    @property
    def lexicon(self) -> Lexicon:
        return _lexicon(self.dictionary, self.language, False)

    def train(
        self,
        unlabelled: int | None = None,
        alphabetical: bool = False,
        settings: Settings = DEFAULTS,
    ) -> Model:
        """With default settings; optionally with fewer documents, or a poorer dictionary."""
        texts = self.unlabelled.texts
        if unlabelled is not None:
            texts = texts[:: max(len(texts) // max(unlabelled, 1), 1)][:unlabelled]
        lexicon = _lexicon(self.dictionary, self.language, alphabetical)
        return train(self.english, Corpus(texts), lexicon, settings=settings)


def tasks(data: Path, kind: str) -> list[Task]:
    """`kind` is "classification" or "translation"."""
    found = []
    for path in sorted((data / kind).glob("*/task.json")):
        described = json.loads(path.read_text(encoding="utf-8"))
        found.append(Task(path.parent, described["language"], data / described["dictionary"]))
    return found


def enlarged(corpus: Corpus, size: int) -> Corpus:
    """`size` distinct documents, each spliced from the halves of two of the same class."""
    labels = corpus.labels or [""] * len(corpus.texts)
    by_label: dict[str, list[str]] = {}
    for text, label in zip(corpus.texts, labels, strict=True):
        by_label.setdefault(label, []).append(text)
    draw = random.Random(0)
    chosen = draw.choices(labels, k=size)
    halves = (draw.choices(by_label[label], k=2) for label in chosen)
    texts = [a[: len(a) // 2] + b[len(b) // 2 :] for a, b in halves]
    return Corpus(texts, chosen if corpus.labels else None, name=corpus.name)


@cache
def _lexicon(path: Path, language: str, alphabetical: bool) -> Lexicon:
    dictionary = read_dictionary(path)
    if alphabetical:
        glosses: dict[str, set[str]] = {}
        for entry in dictionary.entries:
            glosses.setdefault(entry.headword, set()).update(entry.glosses)
        entries = [Entry(headword, sorted(each)) for headword, each in sorted(glosses.items())]
        dictionary = replace(dictionary, entries=entries)
    return compile_lexicon([dictionary], language)
