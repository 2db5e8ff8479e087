"""Results as one HTML file that needs no network and no Python.

The overview is plain HTML. The list and each document are compressed JSON, and a document is
unpacked only when it is opened, so that a large report opens at once.
"""

import gzip
import json
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from markupsafe import Markup

from cltc import limits
from cltc.analysis.document.explanation import Explanation, explain_all
from cltc.analysis.document.sources import credit_sentences
from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import counted, percent
from cltc.lang.languages import language_name
from cltc.model.methods import DEFAULT_METHOD, check_method
from cltc.model.model import Model
from cltc.progress import Progress, silent
from cltc.render.asset_files import asset
from cltc.render.markup import STYLE, bar, faint, joined, note, table, tag
from cltc.render.palette import NEUTRAL, class_colours
from cltc.render.report_document import document_data, searchable_english

NO_FIT, UNREAD = "(fits no class)", "(could not be read)"
LIST_ONLY = (
    f"Beyond {limits.REPORT_DOCUMENTS:,} documents or {limits.REPORT_WORDS:,} words, a report has "
    "only the list. Split the file to include the glossed documents."
)
_OPENING = 160  # Characters.


class _Row(NamedTuple):
    """A line of the list. `report.js` reads the fields in this order."""

    group: str  # The user's class if there is one, or else the model's, NO_FIT or UNREAD.
    remarks: list[str]
    probability: float | None
    percent: str
    corrected: bool
    keywords: str
    opening: str


def report(
    subject: Evaluation | Collection | Explanation,
    method: str = DEFAULT_METHOD,
    corrections: Mapping[str, str] | None = None,
    progress: Progress = silent,
) -> str:
    """`corrections` gives the user's class for a text. An `Explanation` has its own method."""
    corrections = corrections or {}
    if isinstance(subject, Explanation):
        given = corrections.get(subject.text)
        remarks = _remarks(subject.label, True, given, None)
        document = _packed(document_data(subject, remarks, {}))
        return _page("One document", subject.model, subject.method, [], None, [document])
    evaluation = subject if isinstance(subject, Evaluation) else None
    collection = subject.collection if isinstance(subject, Evaluation) else subject
    model, corpus = collection.model, collection.corpus
    rows = _rows(collection, evaluation, check_method(method), corrections)
    columns = {name: corpus.columns[name] for name in collection.other_columns}
    documents, searchable = [], []
    if has_room(collection):
        for number, explanation in enumerate(explain_all(model, corpus.texts, method, progress)):
            row, own = rows[number], {name: cells[number] for name, cells in columns.items()}
            documents.append(_packed(document_data(explanation, row.remarks, own)))
            searchable.append([explanation.text, searchable_english(explanation), *own.values()])
    else:
        searchable = [[cells[n][:_OPENING] for cells in columns.values()] for n in range(len(rows))]
    warnings = [collection.coverage_warning, "" if documents else LIST_ONLY]
    sections = [
        *(tag("p", warning, kind="remark") for warning in warnings if warning),
        _overview(model, rows),
        _scores(evaluation, method) if evaluation else "",
    ]
    listing = {"rows": rows, "searchable": searchable, "groups": list(_sizes(model, rows))}
    title = f"{counted(len(rows), 'document')}{corpus.name and f' in {corpus.name}'}"
    return _page(title, model, method, sections, listing, documents)


def has_room(collection: Collection) -> bool:
    """Whether a report includes the glossed documents, and not only the list."""
    return (
        len(collection.corpus.texts) <= limits.REPORT_DOCUMENTS
        and collection.word_counts.sum() <= limits.REPORT_WORDS
    )


def _rows(
    collection: Collection,
    evaluation: Evaluation | None,
    method: str,
    corrections: Mapping[str, str],
) -> list[_Row]:
    rows = []
    for number, each in enumerate(collection.rows(method)):
        text = collection.corpus.texts[number]
        given, fits = corrections.get(text), True
        rows.append(
            _Row(
                given or (UNREAD if each.label is None else each.label if fits else NO_FIT),
                _remarks(each.label, fits, given, evaluation.label(number) if evaluation else None),
                each.probability,
                "" if each.probability is None else percent(each.probability),
                bool(given),
                ", ".join(each.keywords),
                text[:_OPENING] + "…" * (len(text) > _OPENING),
            )
        )
    return rows


def _remarks(predicted: str | None, fits: bool, given: str | None, true: str | None) -> list[str]:
    remarks = []
    if given and given == predicted:
        remarks.append("Confirmed by hand.")
    elif given:
        remarks.append(f"Corrected to {given} by hand. The model gave {predicted or 'no class'}.")
    elif predicted and not fits:
        remarks.append(f"It fits no class. The closest is {predicted}.")
    if true and true != (given or predicted):
        remarks.append(f"Labelled {true} in the file.")
    return remarks


def _sizes(model: Model, rows: Sequence[_Row]) -> dict[str, int]:
    """Every class, the largest first, then the documents that have none."""
    sizes = Counter(dict.fromkeys(model.classes, 0))
    sizes.update(row.group for row in rows)
    return dict(sorted(sizes.most_common(), key=lambda each: each[0] in (NO_FIT, UNREAD)))


def _overview(model: Model, rows: Sequence[_Row]) -> Markup:
    colours, by_hand = class_colours(model.classes), Counter(r.group for r in rows if r.corrected)
    header = ["Class", "Share", "Documents", *["Checked by hand"] * bool(by_hand)]
    lines = (
        [
            tag("button", name, kind="group", value=name) if size else faint(name),
            bar(size / len(rows), percent(size / len(rows)), colours.get(name, NEUTRAL)),
            f"{size:,}",
            f"{by_hand[name]:,}",
        ][: len(header)]
        for name, size in _sizes(model, rows).items()
    )
    return tag("section", tag("h2", "Classes"), table("", header, lines, range(2, 4)))


def _scores(evaluation: Evaluation, method: str) -> Markup:
    scores = evaluation.table(against=method).rows[method]
    true, predicted, counts = evaluation.confusion(method)
    header = ["True class", *(name or UNREAD for name in predicted)]
    lines = ([name, *map("{:,}".format, row)] for name, row in zip(true, counts, strict=True))
    return tag(
        "section",
        tag("h2", "Scores against the file's labels"),
        tag("p", evaluation.headline(method)),
        note(
            f"{MEASURES['accuracy']} {scores.accuracy.with_interval()}, "
            f"macro-F1 {scores.f1.with_interval()}, with 95% intervals. "
            "These count the model's own answers, before any correction."
        ),
        table("What the model gave each class", header, lines, range(1, len(header))),
    )


def _page(
    title: str,
    model: Model,
    method: str,
    sections: Iterable[str],
    listing: Mapping[str, object] | None,
    documents: Iterable[Markup],
) -> str:
    script = Markup(asset("report.js"))
    component = {kind: asset(f"document.{kind}") for kind in ("html", "css", "js")}
    return Markup(asset("report.html")).format(
        title=title,
        about=f"{language_name(model.language)}, classified by the model “{model.name}” with the "
        f"method {method}. The English under each word is the model's guess from a dictionary, "
        "not a translation of the sentence.",
        style=joined(STYLE, tag("style", Markup(asset("report.css")))),
        sections=joined(*sections),
        credits=" ".join(["Made with cltc.", *credit_sentences(model)]),
        shared=_packed({"language": model.language, "component": component, "list": listing}),
        documents=joined(*documents),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _packed(data: object) -> Markup:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    packed = gzip.compress(text.encode(errors="replace"), compresslevel=6, mtime=0)
    return Markup(f'<script type="text/plain">{b64encode(packed).decode()}</script>\n')
