"""Results as pandas DataFrames."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from cltc.analysis.diagnosis.diagnosis import Diagnosis
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.evaluation.table import ScoreTable
from cltc.analysis.evaluation.translations import Judgement
from cltc.errors import InputError
from cltc.model.model import Prediction
from cltc.readers import Corpus, Dictionary


def to_dataframe(result: object) -> pd.DataFrame:
    """A row for each document, word, method or mistake of a result. docs/api.md lists them."""
    match result:
        case Explanation():
            return pd.DataFrame(map(_word, result.words))
        case Evaluation():
            return to_dataframe(result.table())
        case ScoreTable():
            return _by_method({method: _scores(row) for method, row in result.rows.items()})
        case Mapping() if result and all(isinstance(each, Judgement) for each in result.values()):
            return _by_method({method: each.scores._asdict() for method, each in result.items()})
        case Diagnosis():
            return to_dataframe(result.mistakes)
        case Dictionary():
            return to_dataframe(result.entries)
        case Corpus():
            labels = {} if result.labels is None else {"label": result.labels}
            return pd.DataFrame(result.columns or {"text": result.texts, **labels})
        case Iterable() if not hasattr(result, "_asdict"):
            return pd.DataFrame(map(_row, result))
    return pd.DataFrame([_row(result)])


def _row(item: Any) -> dict[str, object]:
    if isinstance(item, Prediction | Explanation):
        item = {name: getattr(item, name) for name in Prediction._fields}
        probabilities = item.pop("probabilities")
        item["probability"] = probabilities.get(item["label"])
        return item | {f"p({name})": value for name, value in probabilities.items()}
    if not hasattr(item, "_asdict"):
        raise InputError(f"{item!r:.40} is not a result of cltc. Give one, or a list of them.")
    return item._asdict()


def _word(word: Any) -> dict[str, object]:
    row = word._asdict()
    translation, probability = word.translations[0][:2]
    row["translations"] = {each.text: each.probability for each in word.translations}
    return row | {"translation": translation, "probability": probability}


def _scores(scores: Any) -> dict[str, float | None]:
    return {
        measure if part == "value" else f"{measure}_{part}": value
        for measure, estimate in scores._asdict().items()
        for part, value in estimate._asdict().items()
    }


def _by_method(rows: Mapping[str, Any]) -> pd.DataFrame:
    return pd.DataFrame.from_dict(dict(rows), orient="index").rename_axis("method")
