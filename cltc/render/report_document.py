"""One document of a report, as `assets/report.js` draws it."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation, TranslatedWord
from cltc.analysis.document.fit import no_fit
from cltc.analysis.document.glossing import parts
from cltc.analysis.document.margin_breakdown import MarginBreakdown
from cltc.analysis.folding import top_and_rest
from cltc.analysis.wording import counted, percent, signed
from cltc.render.document import by_evidence, content
from cltc.render.markup import joined, meter, note, tag
from cltc.render.palette import AGAINST, FOR
from cltc.render.verdict import verdict

_EVIDENCE_WORDS = 10
# Fainter translations are summed in one row. Listing them would double the file.
_LEAST_LISTED = 0.01


def document_data(
    explanation: Explanation, remarks: list[str], columns: Mapping[str, str]
) -> dict[str, Any]:
    """`remarks` stand above the verdict, and the user's own `columns` below the text."""
    remarks = [*remarks, no_fit(explanation) or "", *_what_ifs(explanation)]
    shown = [tag("p", remark, kind="remark") for remark in remarks if remark]
    own = [joined(tag("dt", name), tag("dd", cell)) for name, cell in columns.items() if cell]
    data: dict[str, Any] = {"columns": joined(*own), "parts": [], "evidence": ""}
    if explanation.label is None:
        text = tag("p", explanation.text, kind="plain", lang=explanation.model.language, dir="auto")
        return data | {"verdict": joined(*shown, tag("p", explanation.reason), text)}
    effects = ContextEffects(explanation)
    return data | {
        "verdict": joined(*shown, verdict(explanation)),
        "evidence": _evidence(explanation),
        "parts": [_part(effects, part) for part in range(parts(explanation))],
    }


def searchable_english(explanation: Explanation) -> str:
    """Each word's likeliest translation, and any other that is a serious rival."""
    glosses = {
        translation.text: None
        for word in explanation.words
        for translation in word.translations[:3]
        if translation.probability >= word.translations[0].probability / 3
    }
    return "\n".join(glosses)


def _part(effects: ContextEffects, part: int) -> dict[str, Any]:
    """The component's content, each word beside its details: side by side they compress well."""
    drawn, words = content(effects, [by_evidence(effects)], part=part), effects.explanation.words
    details = (None if w.word is None else _details(w.word, words[w.word]) for w in drawn["words"])
    return drawn | {"words": list(zip(drawn["words"], details, strict=True))}


def _what_ifs(explanation: Explanation) -> list[str]:
    pinned = [f"{word} is read as “{gloss}”" for word, gloss in explanation.pins.items()]
    forced = [] if explanation.topic is None else [f"topic {explanation.topic + 1} is forced"]
    return [f"A what-if: {', '.join(pinned + forced)}."] if pinned or forced else []


def _evidence(explanation: Explanation) -> Markup:
    words, rest = MarginBreakdown(explanation).strongest(_EVIDENCE_WORDS)
    largest = max(abs(word.contribution) for word in words) or 1
    meters = [
        meter(
            " → ".join(filter(None, [word.headword, word.english])),
            abs(word.contribution) / largest,
            signed(word.contribution),
            FOR if word.contribution >= 0 else AGAINST,
        )
        for word in words
    ]
    others = f"{counted(len(rest), 'other word')} {signed(rest.sum())}, " if len(rest) else ""
    return joined(
        note(f"Evidence for {explanation.target} (+) or {explanation.rival} (−)"),
        tag("div", *meters, lang=explanation.model.language),
        note(
            f"{others}bias {signed(explanation.bias or 0)}, in all {signed(explanation.score or 0)}"
        ),
    )


def _details(number: int, word: TranslatedWord) -> list[object]:
    """Its number, headword and part of the score, then its translations with probabilities."""
    listed = max(sum(each.probability >= _LEAST_LISTED for each in word.translations), 1)
    shown, rest = top_and_rest(word.translations, listed + 1)
    rows = [(text, percent(probability)) for text, probability in shown]
    if rest:
        rows.append((f"{len(rest)} others", percent(sum(p for _, p in rest))))
    return [number, word.headword, signed(word.contribution), *rows]
