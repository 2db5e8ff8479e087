"""Rebuild the sample models: python -m sample_models.build DATA [SAMPLE ...]

DATA holds corpora/ and dictionaries/, as sample_models/README.md describes.
"""

import argparse
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cltc import samples
from cltc.lang.languages import language_name
from cltc.model.model import Model
from cltc.model.training.stages import train
from cltc.readers import Dictionary, Entry, read_dictionary
from cltc.readers.marks import Mark

ENGLISH = (
    "English Wikinews, by its contributors, CC BY 2.5. The labels are its editors' categories."
)
OPEN_TEXT = (
    "{language} text of NTREX-128 (Federmann et al. 2022) and of SIB-200 (Adelani et al. 2023, "
    "from FLORES-200), CC BY-SA 4.0."
)
WIKTIONARY = (
    "Dictionary from the English Wiktionary (en.wiktionary.org), by its contributors, extracted by "
    "Matthias Buchmeier, CC BY-SA 3.0."
)
ENAMDICT = (
    "Names are from ENAMDICT, the property of the Electronic Dictionary Research and Development "
    "Group (edrdg.org), under the Group's licence (CC BY-SA 4.0)."
)
FOREIGN = re.compile("[ァ-ヺー・]+")
SUPPLEMENT = (
    "For 拘束, “restrict”, “restrain” and “custody” are added from Andrade et al. (2015); "
    "EDICT lacks “custody”."
)
TEACHING = "The teaching corpus and its dictionary are model-written and model-labelled."


class Recipe(NamedTuple):
    corpus: str
    corpus_credit: str
    dictionaries: list[str]


NEWS = {
    "ja": Recipe(
        "wikinews-ja",
        "Japanese Wikinews, by its contributors, CC BY 2.5.",
        ["edict.gz", "enamdict.gz"],
    ),
    "zh": Recipe("open-zh", OPEN_TEXT, ["cedict_ts.u8.gz"]),
    "es": Recipe("open-es", OPEN_TEXT, ["wiktionary-es-en.txt.gz"]),
    "fr": Recipe("open-fr", OPEN_TEXT, ["wiktionary-fr-en.txt.gz"]),
}


def credited(model: Model, *credits: str) -> Model:
    return replace(model, record=replace(model.record, data_credits=list(credits)))


def teaching_model() -> Model:
    files = samples.TEACHING
    words = replace(read_dictionary(files.dictionary), credit="Teaching dictionary, model-written.")
    name = "Teaching corpus (Japanese)"
    return credited(train(files.english, files.japanese, words, language="ja", name=name), TEACHING)


def is_useful_name(entry: Entry) -> bool:
    """Foreign names, and the English names of bodies and works: one in ten of ENAMDICT.

    The rest spell out readings, which the tokeniser romanises without them.
    """
    if FOREIGN.fullmatch(entry.headword) or FOREIGN.fullmatch(entry.reading):
        return True
    is_body = bool(entry.marks and entry.marks[0] & (Mark.ORGANISATION | Mark.OTHER_NAME))
    return is_body and " " in entry.glosses[0]


def news_dictionary(path: Path) -> Dictionary:
    words = read_dictionary(path)
    if path.name.startswith("enamdict"):
        entries = list(filter(is_useful_name, words.entries))
        return replace(words, entries=entries, name="ENAMDICT", credit=ENAMDICT)
    # Their syntax is Ding's, so the reader cannot tell whose they are.
    if path.name.startswith("wiktionary"):
        return replace(words, name="Wiktionary", credit=WIKTIONARY)
    return words


def news_model(data: Path, language: str) -> Model:
    recipe, name = NEWS[language], language_name(language)
    dictionaries = [news_dictionary(data / "dictionaries" / file) for file in recipe.dictionaries]
    if language == "ja":
        supplement = read_dictionary(samples.FOLDER / "supplement-ja.tsv")
        dictionaries.append(replace(supplement, name="the paper", credit=SUPPLEMENT))
    model = train(
        data / "corpora" / "wikinews-en.jsonl.gz",
        data / "corpora" / f"{recipe.corpus}.jsonl.gz",
        dictionaries,
        language=language,
        name=f"{name} news",
    )
    return credited(model, ENGLISH, recipe.corpus_credit.format(language=name))


def main() -> None:
    news = {f"wikinews-{language}": language for language in NEWS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("samples", nargs="*", default=["teaching", *news], help="default: all")
    parser.add_argument("--output", type=Path, default=samples.FOLDER, help="a folder")
    options = parser.parse_args()
    for name in options.samples:
        model = teaching_model() if name == "teaching" else news_model(options.data, news[name])
        path = options.output / f"{name}.cltc"
        model.save(path)
        print(f"{path.name}: {len(model.topics)} topics, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
