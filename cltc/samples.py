"""The sample models, their example documents and the teaching corpus."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the app inside the package; a checkout has it beside the package.
HOME = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
FOLDER = HOME / "sample_models"
_NEWS = {language: f"wikinews-{language}" for language in ("ja", "zh", "es", "fr")}
# An installation may leave out samples to save space.
MODELS = {
    name: path
    for name in (*_NEWS.values(), "teaching")
    if (path := FOLDER / f"{name}.cltc").is_file()
}
NEWS = {language: name for language, name in _NEWS.items() if name in MODELS}


class Teaching(NamedTuple):
    english: Path
    japanese: Path
    japanese_labelled: Path
    dictionary: Path


TEACHING = Teaching(
    FOLDER / "teaching" / "english.csv",
    FOLDER / "teaching" / "japanese.txt",
    FOLDER / "teaching" / "japanese-labelled.csv",
    FOLDER / "teaching" / "dictionary.tsv",
)


class Example(NamedTuple):
    id: str  # Unique among a model's examples.
    title: str
    summary: str
    text: str
    word: str


class ExamplePair(NamedTuple):
    """Two documents in which `word` means different things."""

    id: str
    title: str
    word: str
    documents: tuple[Example, ...]


@cache
def examples(model: str) -> tuple[ExamplePair, ...]:
    """The pairs for one of `MODELS`; none for any other id."""
    if model not in MODELS:
        return ()
    content = json.loads((FOLDER / "examples" / f"{model}.json").read_text(encoding="utf-8"))
    return tuple(
        ExamplePair(
            pair["id"],
            pair["title"],
            pair["word"],
            tuple(
                Example(
                    f"{pair['id']}-{d['id']}", d["title"], d["summary"], d["text"], pair["word"]
                )
                for d in pair["documents"]
            ),
        )
        for pair in content["pairs"]
    )
