"""Each result as text for a terminal, and as data for JSON. Documents are numbered from 1."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tabulate import tabulate

from cltc.analysis.diagnosis.causes import CAUSES
from cltc.analysis.diagnosis.diagnosis import Diagnosis
from cltc.analysis.diagnosis.disagreement import Disagreement
from cltc.analysis.diagnosis.suspects import Suspect
from cltc.analysis.diagnosis.trial import OPTIMISTIC, Trial
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.review import MISFITS, Review
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.evaluation.table import ScoreTable
from cltc.analysis.evaluation.translations import TRANSLATION_MEASURES, Judgement
from cltc.analysis.wording import NO_CLASS_NAME, counted
from cltc.model.methods import METHODS

_LISTED = 10  # In the text. The data has them all.


class Section(NamedTuple):
    text: str
    data: dict[str, Any]


def scores(evaluation: Evaluation, table: ScoreTable) -> Section:
    def record(name: str) -> dict[str, Any]:
        row = table.rows[name]._asdict()
        return {
            "accuracy": row["accuracy"].value,
            "macro_f1": evaluation.answers[name].measure("f1"),
            "break_even": row["break_even"].value,
            "f1": row["f1"].value,
            "intervals": {measure: [e.low, e.high] for measure, e in row.items()},
            "p_values": {measure: e.p_value for measure, e in row.items()},
        }

    scored = len(evaluation.scored)
    scope = "averaged over the classes" if table.positive is None else f"for {table.positive!r}"
    title = f"{counted(scored, 'document')}. {evaluation.left_out_note}".strip()
    title += f" Break-even and F1 are {scope}; 95% intervals are in brackets."
    header = ["Method", *MEASURES.values(), f"F1 against {table.against}"]
    rows = [
        [n, *(e.with_interval() for e in row), row.f1.comparison()] for n, row in table.rows.items()
    ]
    data = {
        "documents": scored,
        "left_out": evaluation.left_out,
        "learned_from": int(evaluation.learned.sum()),
        "unknown_labels": evaluation.unknown_labels,
        "positive": table.positive,
        "against": table.against,
        "methods": {name: record(name) for name in METHODS},
        "references": {name: record(name) for name in table.rows if name not in METHODS},
    }
    return Section(f"{_aligned(title, [header, *rows])}\n{table.conclusion('f1')}", data)


def confusion(evaluation: Evaluation, method: str) -> Section:
    true, predicted, counts = evaluation.confusion(method)
    header = ["", *(NO_CLASS_NAME if name is None else name for name in predicted)]
    rows = [[name, *row] for name, row in zip(true, counts.tolist(), strict=True)]
    title = f"{_cell(evaluation.headline(method))}\nTrue classes down, predicted classes across:"
    text = _aligned(title, [header, *rows])
    data = {"true": true, "predicted": predicted, "counts": counts.tolist()}
    return Section(text, {"method": method, "confusion": data})


def misfits(review: Review) -> Section:
    numbers = review.select(MISFITS).tolist()
    return Section(_cell(review.misfit_note), {"fit_no_class": _from_one(numbers)})


def threshold(evaluation: Evaluation, positive: str, least: float, method: str) -> Section:
    at = evaluation.at_threshold(positive, least, method)._asdict()
    rows = [[name.replace("_", " "), value] for name, value in at.items()]
    text = _aligned(f"{method}: {positive!r} from a probability of {least:g}", rows)
    return Section(text, {"threshold": {"probability": least, **at}})


def disagreements(found: Sequence[Disagreement], first: str, second: str) -> Section:
    header = ["Document", "True", first, second, "Words that made the difference"]
    rows = [
        [
            d.document + 1,
            d.true,
            d.first or NO_CLASS_NAME,
            d.second or NO_CLASS_NAME,
            "; ".join(map(str, d.words)),
        ]
        for d in found[:_LISTED]
    ]
    data = [
        d._asdict() | {"document": d.document + 1, "words": [word._asdict() for word in d.words]}
        for d in found
    ]
    title = f"{first} and {second} disagree on {len(found):,} of the documents"
    return Section(_aligned(title, [header, *rows] if rows else []), {"disagreements": data})


def diagnosis(found: Diagnosis) -> Section:
    def listing(title: str, suspects: list[Suspect]) -> str:
        rows = [
            [s.headword, s.read_as, s.towards, f"{s.harm:.1f}", len(s.mistakes), s.helped]
            for s in suspects[:_LISTED]
        ]
        header = ["Word", "Read as", "Pushes to", "Harm", "Mistakes", "Helps"]
        return _aligned(title, [header, *rows])

    def records(suspects: list[Suspect]) -> list[dict[str, Any]]:
        return [s._asdict() | {"mistakes": _from_one(s.mistakes)} for s in suspects]

    unknown = [
        {"word": u.word, "mistakes": u.mistakes, "documents": len(u.documents)}
        for u in found.unknown_words
    ]
    causes = [[CAUSES[cause], size] for cause, size in found.causes.items()]
    lacking = [["Word", "In mistakes", "Documents"], *(u.values() for u in unknown[:_LISTED])]
    texts = [
        _aligned(f"{found.method}: causes of the mistakes, found by counterfactual", causes),
        listing("The most harmful translations", found.translations),
        listing("The most harmful words", found.words),
        _aligned("Words that the dictionary lacks", lacking),
    ]
    mistakes = [
        m._asdict()
        | {"document": m.document + 1, "topic": None if m.topic is None else m.topic + 1}
        for m in found.mistakes
    ]
    data = {
        "causes": found.causes,
        "mistakes": mistakes,
        "harmful_translations": records(found.translations),
        "harmful_words": records(found.words),
        "unknown_words": unknown,
    }
    return Section("\n\n".join(texts), data)


def trial(made: Trial) -> Section:
    rows = [[title, made.before[name], made.after[name]] for name, title in MEASURES.items()]
    title = f"{made.method} with the edits: {len(made.fixed):,} fixed, {len(made.broken):,} broken"
    data = {
        "before": made.before,
        "after": made.after,
        "fixed": _from_one(made.fixed),
        "broken": _from_one(made.broken),
        "note": OPTIMISTIC,
    }
    text = _aligned(title, [[made.positive, "Before", "After"], *rows])
    return Section(f"{text}\n{OPTIMISTIC}", {"edits": data})


def translations(judged: Mapping[str, Judgement], method: str) -> Section:
    own = judged[method]
    rows = [[name, *each.scores] for name, each in judged.items()]
    wrong = [
        [word.headword, word.chosen, word.gold, f"{len(word.places)} of {word.judged}"]
        for word in own.wrong_words[:_LISTED]
    ]
    texts = [
        _aligned(f"Translations. {own.scope}", [["Method", *TRANSLATION_MEASURES.values()], *rows]),
        own.summary,
    ]
    if wrong:
        header = ["Word", "Read as", "Your English", "Wrong"]
        texts += ["", _aligned(f"The words that {method} most often gets wrong", [header, *wrong])]
    words = [
        word._asdict() | {"places": [{"document": n + 1, "start": at} for n, at in word.places]}
        for word in own.wrong_words
    ]
    data = {
        "documents": own.documents,
        "aligned": own.aligned,
        "items": own.items,
        "methods": {name: each.scores._asdict() for name, each in judged.items()},
        "wrong_words": words,
    }
    return Section("\n".join(texts), {"translations": data})


def _from_one(documents: list[int]) -> list[int]:
    return [document + 1 for document in documents]


def _aligned(title: str, rows: Iterable[Iterable[object]]) -> str:
    cells = [[_cell(value) for value in row] for row in rows]
    lines = tabulate(cells, tablefmt="plain", disable_numparse=True).splitlines()
    return "\n  ".join([title, *lines])


def _cell(value: object) -> str:
    text = f"{value:.3f}" if isinstance(value, float) else "" if value is None else str(value)
    # A label's control characters would otherwise reach the terminal.
    return "".join(character if character.isprintable() else " " for character in text)
