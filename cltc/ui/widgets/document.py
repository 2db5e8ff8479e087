"""The glossed document, whose words can be clicked."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cltc.analysis.document.context_effects import Senses
from cltc.analysis.document.glossing import glossed
from cltc.analysis.wording import percent
from cltc.model.arrays import Floats
from cltc.ui.widgets.components import mount
from cltc.ui.widgets.literal import counted


class Colouring(NamedTuple):
    name: str
    strengths: Floats  # For each word, from -1 to 1.
    key: list[tuple[str, str]]  # A colour and its meaning: for positive strengths, then negative.


def document(
    senses: Senses,
    colourings: Sequence[Colouring],
    *,
    key: str,
    selected: int | None,
    on_word: Callable[[int], None],
    height: str,
    visit: object,
    part: int = 0,
    offers: Sequence[int] = (),
) -> None:
    """`on_word` is a callback. A new `visit` scrolls to the top; `offers` are words to try."""
    words = glossed(senses, part)
    content = {
        "language": senses.explanation.model.language,
        "height": height,
        "words": words,
        "colourings": [
            {
                "name": name,
                "key": meanings,
                "strengths": [
                    0 if each.word is None else round(float(strengths[each.word]), 2)
                    for each in words
                    if each.text
                ],
            }
            for name, strengths, meanings in colourings
        ],
        "offers": [(word, senses.headword(word), senses.gloss(word)) for word in offers],
        "coverage": _coverage(senses),
    }

    def clicked(word: int) -> None:
        if word in range(len(senses)):  # A click can arrive just after the document has changed.
            on_word(word)

    # As one string, the browser sees at once whether it has to lay the words out again.
    data = {"content": json.dumps(content), "selected": selected, "visit": str(visit)}
    mount("document", key, data, "word", clicked)


def _coverage(senses: Senses) -> str:
    known, total = len(senses), len(senses.explanation.read.words)
    share = percent(senses.explanation.coverage)
    return f"{known:,} of {counted(total, 'word')} in the dictionary ({share})"
