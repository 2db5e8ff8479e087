"""An explanation as HTML that needs no script, since notebooks remove scripts from saved output."""

from markupsafe import Markup

from cltc.analysis.document.context_effects import ContextEffects
from cltc.analysis.document.explanation import Explanation
from cltc.analysis.document.fit import no_fit
from cltc.analysis.document.glossing import PART_CHARACTERS, GlossedWord, glossed, parts
from cltc.analysis.document.sources import credit_sentences
from cltc.analysis.wording import percent
from cltc.render.document import Colouring, by_evidence
from cltc.render.markup import joined, tag

_WORD = (
    "display: inline-block; vertical-align: top; text-align: center; "
    "margin: 0 1px .4em; padding: 0 .2em; border-radius: .3em"
)


def glossed_document(explanation: Explanation) -> Markup:
    """Hovering over a word lists its likeliest translations."""
    if explanation.label is None:
        return tag("p", f"No class. {explanation.reason}")
    effects = ContextEffects(explanation)
    colouring = by_evidence(effects)
    words = (joined(word.before, _word(word, colouring)) for word in glossed(effects, 0))
    cut = [f"Only the first {PART_CHARACTERS:,} characters are shown."] * (parts(explanation) > 1)
    return tag(
        "div",
        tag(
            "p",
            tag(
                "b", f"{explanation.label} {percent(explanation.probabilities[explanation.label])}"
            ),
            f" by {explanation.method}. ",
            no_fit(explanation) or "",
            *(joined(tag("span", " ■ ", style=f"color: {c}"), says) for c, says in colouring.key),
        ),
        tag(
            "div",
            *words,
            lang=explanation.model.language,
            dir="auto",
            style="white-space: pre-line",
        ),
        tag("small", " ".join(cut + credit_sentences(explanation.model))),
    )


def _word(word: GlossedWord, colouring: Colouring) -> Markup:
    if not word.text:
        return Markup()
    if word.kind == "grammar":
        return tag("span", word.text, title=word.alternatives[0][0])
    strength = 0 if word.word is None else colouring.strengths[word.word]
    tint = f"{colouring.key[int(strength < 0)][0]}{round(130 * abs(strength)):02x}"
    gloss = "not " * word.negated + (word.alternatives[0][0] if word.alternatives else "?")
    return tag(
        "span",
        word.text,
        tag("small", gloss, lang="en", style="display: block"),
        title=", ".join(" ".join(each) for each in word.alternatives),
        style=f"{_WORD}; background: {tint}",
    )
