"""One document of a report, as `assets/report.js` draws it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from markupsafe import Markup

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.document.fit import no_fit
from cltc.analysis.document.glossing import GlossedWord, parts
from cltc.analysis.document.margin_breakdown import MarginBreakdown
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
    shown = [tag("p", remark, class_="remark") for remark in remarks if remark]
    own = [joined(tag("dt", name), tag("dd", cell)) for name, cell in columns.items() if cell]
    data: dict[str, Any] = {"columns": joined(*own), "parts": [], "evidence": ""}
    if explanation.label is None:
        text = tag(
            "p", explanation.text, class_="plain", lang=explanation.model.language, dir="auto"
        )
        return data | {"verdict": joined(*shown, tag("p", explanation.reason), text)}
    effects = ContextEffects(explanation)
    return data | {
        "verdict": joined(*shown, verdict(explanation)),
        "evidence": _evidence(explanation),
        "parts": [_part(effects, part) for part in range(parts(explanation))],
    }


def searchable_english(explanation: Explanation) -> list[str]:
    """Each word's likeliest translation, and any other that is a serious rival."""
    effects = ContextEffects(explanation)
    word, probability = effects.translations.word, effects.translations.probability
    best = probability[effects.ranked[effects.translations.starts[:-1]]]
    cells = np.flatnonzero(probability >= best[word] / 3)
    return list(
        dict.fromkeys(map(effects.text, word[cells].tolist(), effects.pairs[cells].tolist()))
    )


def _part(effects: ContextEffects, part: int) -> dict[str, Any]:
    """The component's content, each word beside its details: side by side they compress well."""
    drawn = content(effects, [by_evidence(effects)], part=part)
    return drawn | {"words": [(word, _details(effects, word)) for word in drawn["words"]]}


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


def _details(effects: ContextEffects, word: GlossedWord) -> list[object] | None:
    """Its headword and part of the score, then the translations that its `alternatives` lack."""
    if (number := word.word) is None:
        return None
    rows = [effects.headword(number), signed(effects.explanation.contributions[number])]
    if not word.more:
        return [*rows]
    cells = effects.ranked[effects.cells(number)][-word.more :]
    shares = effects.translations.probability[cells].tolist()
    listed = 1 if word.more == 1 else sum(share >= _LEAST_LISTED for share in shares)
    names = [effects.text(number, pair) for pair in effects.pairs[cells[:listed]].tolist()]
    if rest := shares[listed:]:
        names.append(counted(len(rest), "other"))
    return [*rows, *zip(names, map(percent, [*shares[:listed], sum(rest)]), strict=False)]
