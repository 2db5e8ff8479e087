"""Rebuild the sample models: python -m sample_models.build DATA

DATA holds corpora/ and dictionaries/, as sample_models/README.md describes.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from cltc import samples
from cltc.model.model import Model
from cltc.model.training.stages import train
from cltc.readers import read_dictionary

ENGLISH = (
    "English Wikinews, by its contributors, CC BY 2.5. The labels are its editors' categories."
)
JAPANESE = "Japanese Wikinews, by its contributors, CC BY 2.5."
CHINESE = (
    "Chinese text of NTREX-128 (Federmann et al. 2022) and of SIB-200 (Adelani et al. 2023, from "
    "FLORES-200), CC BY-SA 4.0."
)
TEACHING = "The teaching corpus and its dictionary are model-written and model-labelled."
SUPPLEMENT = (
    "For 拘束, “restrict”, “restrain” and “custody” are added from Andrade et al. (2015); "
    "EDICT lacks “custody”."
)


def save(model: Model, sample: str, *credits: str) -> None:
    path = samples.MODELS[sample]
    replace(model, record=replace(model.record, data_credits=list(credits))).save(path)
    print(f"{path.name}: {len(model.topics)} topics, {path.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    corpora, dictionaries = data / "corpora", data / "dictionaries"

    files = samples.TEACHING
    words = replace(read_dictionary(files.dictionary), credit="Teaching dictionary, model-written.")
    model = train(
        files.english, files.japanese, words, language="ja", name="Teaching corpus (Japanese)"
    )
    save(model, "teaching", TEACHING)

    supplement = replace(
        read_dictionary(samples.FOLDER / "supplement-ja.tsv"), name="the paper", credit=SUPPLEMENT
    )
    model = train(
        corpora / "wikinews-en.jsonl.gz",
        corpora / "wikinews-ja.jsonl.gz",
        [dictionaries / "edict.gz", supplement],
        name="Japanese news",
    )
    save(model, "wikinews-ja", ENGLISH, JAPANESE)

    model = train(
        corpora / "wikinews-en.jsonl.gz",
        corpora / "open-zh.jsonl.gz",
        dictionaries / "cedict_ts.u8.gz",
        name="Chinese news",
    )
    save(model, "wikinews-zh", ENGLISH, CHINESE)


if __name__ == "__main__":
    main()
