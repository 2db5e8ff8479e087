"""Results as one HTML file that needs no network and no Python.

The overview is plain HTML. The list, the text to search in and each document are compressed JSON,
and each is unpacked only when it is needed, so that a large report opens at once.
"""

import gzip
import json
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any

from markupsafe import Markup

from cltc import limits
from cltc.analysis.document.explanation import Explanation, explain_all
from cltc.analysis.document.sources import credit_sentences
from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.measures import MEASURES
from cltc.analysis.evaluation.passages import passage
from cltc.analysis.evaluation.review import CORRECTED, MISFITS, UNREAD, Group, Review
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.wording import counted, percent
from cltc.lang.languages import language_name
from cltc.model.arrays import Ints
from cltc.model.methods import DEFAULT_METHOD, check_method
from cltc.model.model import Model
from cltc.progress import Progress, part, silent
from cltc.render.asset_files import asset
from cltc.render.markup import STYLE, bar, faint, joined, note, table, tag
from cltc.render.palette import NEUTRAL, class_colours
from cltc.render.report_document import document_data, searchable_english

LIST_ONLY = (
    f"Beyond {limits.REPORT_DOCUMENTS:,} documents or {limits.REPORT_WORDS:,} words, a report has "
    "only the list. Split the file to include the glossed documents."
)
_LONGEST_CELL = 200  # Of the user's own columns, where a report has only the list.
_CLASS_WORDS = 6
_BY_HAND = Group("Checked by hand")  # The app's "by you" would be wrong for a report's reader.


def report(
    subject: Evaluation | Collection | Explanation,
    method: str = DEFAULT_METHOD,
    corrections: Mapping[str, str] | None = None,
    progress: Progress = silent,
) -> str:
    """`corrections` gives the user's class for a text. An `Explanation` has its own method."""
    corrections = corrections or {}
    if isinstance(subject, Explanation):
        remarks = _correction(subject.label, corrections.get(subject.text))
        document = _packed(document_data(subject, remarks, {}))
        return _page("One document", subject.model, subject.method, [], None, [document])
    evaluation = subject if isinstance(subject, Evaluation) else None
    collection = subject.collection if isinstance(subject, Evaluation) else subject
    model, corpus = collection.model, collection.corpus
    collection.readings(check_method(method), part(progress, 0, 0.1))
    review = Review(collection, method, corrections)
    groups = _groups(review)
    columns = {name: corpus.columns[name] for name in collection.other_columns}
    explanations = explain_all(model, corpus.texts, method) if has_room(collection) else None
    rows, documents, searched = [], [], []
    for number in range(len(corpus.texts)):
        progress("Writing the report", 0.1 + 0.9 * number / len(corpus.texts))
        rows.append(_row(review, evaluation, number))
        own = {name: cells[number] for name, cells in columns.items()}
        if explanations:
            explanation = next(explanations)
            documents.append(_packed(document_data(explanation, rows[-1]["remarks"], own)))
            searched.append([explanation.text, *searchable_english(explanation), *own.values()])
        else:
            searched.append([cell[:_LONGEST_CELL] for cell in own.values()])
    warnings = [collection.coverage_warning, "" if documents else LIST_ONLY]
    sections = [
        *(tag("p", warning, class_="remark") for warning in warnings if warning),
        _overview(review, groups),
        _scores(evaluation, method) if evaluation else "",
    ]
    members = [(group.name, numbers.tolist()) for group, numbers in groups.items()]
    title = f"{counted(len(rows), 'document')}{corpus.name and f' in {corpus.name}'}"
    return _page(
        title, model, method, sections, {"rows": rows, "groups": members}, documents, searched
    )


def has_room(collection: Collection) -> bool:
    """Whether a report includes the glossed documents, and not only the list."""
    documents = collection.documents
    words = documents.sizes.sum() + documents.unknown.sum()
    return len(documents) <= limits.REPORT_DOCUMENTS and words <= limits.REPORT_WORDS


def _groups(review: Review) -> dict[Group, Ints]:
    """Every class, the largest first, then the documents that have none, then the corrected."""
    sizes = review.sizes()
    classes = sorted((group for group in sizes if group.is_class), key=lambda each: -sizes[each])
    others = {each: each for each in (MISFITS, UNREAD)} | {CORRECTED: _BY_HAND}
    return {
        **{group: review.select(group) for group in classes},
        **{named: review.select(group) for group, named in others.items() if group in sizes},
    }


def _row(review: Review, evaluation: Evaluation | None, number: int) -> dict[str, Any]:
    collection = review.collection
    result = collection.row(review.method, number)
    given = review.corrections.get(collection.corpus.texts[number])
    remarks, keywords = _correction(result.label, given), result.keywords
    name = given or result.label or UNREAD.name
    if result.label and not given and not result.fits:
        name, keywords = MISFITS.name, collection.subjects(review.method).of(number)
    if evaluation and (true := evaluation.label(number)) and true != name:
        remarks.append(f"Labelled {true} in the file.")
    certainty = "" if result.probability is None else percent(result.probability)
    return {
        "name": name,
        "remarks": remarks,
        "probability": result.probability,
        "verdict": certainty if name == result.label else f"{result.label or ''} {certainty}",
        "keywords": ", ".join(keywords),
        "opening": [piece[:2] for piece in passage(collection, review.method, number)],
    }


def _correction(predicted: str | None, given: str | None) -> list[str]:
    if given is None:
        return []
    return ["Confirmed by hand." if given == predicted else f"Corrected to {given} by hand."]


def _overview(review: Review, groups: Mapping[Group, Ints]) -> Markup:
    colours, total = class_colours(review.collection.model.classes), len(review.given)
    results = review.collection.rows(review.method)

    def about(group: Group) -> str:
        if not group.is_class:
            return review.collection.subjects(review.method).shared(groups[group])
        keywords = Counter(word for number in groups[group] for word in results[number].keywords)
        return ", ".join(word for word, _ in keywords.most_common(_CLASS_WORDS))

    def line(place: int, group: Group) -> list[str]:
        size, colour = len(groups[group]), colours[group.name] if group.is_class else NEUTRAL
        name = faint(group.name)
        if size:
            button = tag("button", group.name, class_="group", value=str(place))
            name = joined(button, note(about(group)))
        return [name, bar(size / total, percent(size / total), colour), f"{size:,}"]

    lines = (line(place, group) for place, group in enumerate(groups) if group != _BY_HAND)
    checked = counted(len(groups.get(_BY_HAND, ())), "document")
    return tag(
        "section",
        tag("h2", "Classes"),
        table("", ["Class", "Share", "Documents"], lines, range(2, 3)),
        note(f"Checked by hand, and counted under that class: {checked}.") * (_BY_HAND in groups),
    )


def _scores(evaluation: Evaluation, method: str) -> Markup:
    scores = evaluation.table(against=method).rows[method]
    true, predicted, counts = evaluation.confusion(method)
    header = ["True class", *(name or UNREAD.name for name in predicted)]
    lines = ([name, *map("{:,}".format, row)] for name, row in zip(true, counts, strict=True))
    return tag(
        "section",
        tag("h2", "Scores against the file's labels"),
        tag("p", evaluation.headline(method)),
        note(
            f"{MEASURES['accuracy']} {scores.accuracy.with_interval()}, "
            f"macro-F1 {scores.f1.with_interval()}, with 95% intervals. "
            "These count the model's own answers, before any correction. "
            + evaluation.left_out_note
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
    searched: object = None,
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
        searched=_packed(searched),
        documents=joined(*documents),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _packed(data: object) -> Markup:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    packed = gzip.compress(text.encode(errors="replace"), compresslevel=6, mtime=0)
    return Markup(f'<script type="text/plain">{b64encode(packed).decode()}</script>\n')
