"""One method's mistakes: their causes, and what to fix first."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from cltc.analysis.diagnosis.causes import CAUSES, Mistake, find_causes
from cltc.analysis.diagnosis.suspects import Suspect, UnknownWord, find_suspects, find_unknown_words
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.model.methods import DEFAULT_METHOD
from cltc.progress import Progress, part, silent


@dataclass(frozen=True, eq=False)
class Diagnosis:
    method: str
    mistakes: list[Mistake]  # The most certain first.
    words: list[Suspect]  # The most harmful first, like `translations`.
    translations: list[Suspect]
    unknown_words: list[UnknownWord]

    @cached_property
    def causes(self) -> dict[str, int]:
        """The mistakes of each cause. "label" and "misfit" are listed only if they have any."""
        sizes = Counter(mistake.cause for mistake in self.mistakes)
        return {c: sizes[c] for c in CAUSES if sizes[c] or c not in ("label", "misfit")}

    def leads(self, cause: str | None = None) -> list[Mistake]:
        """The mistakes by cause, or those of one. The likeliest translations come first."""
        chosen = (mistake for mistake in self.mistakes if cause in (None, mistake.cause))
        return sorted(chosen, key=lambda m: (list(CAUSES).index(m.cause), -(m.probability or 0)))


def diagnose(
    evaluation: Evaluation, method: str = DEFAULT_METHOD, progress: Progress = silent
) -> Diagnosis:
    mistakes = find_causes(evaluation, method, part(progress, 0, 0.75))
    words, translations = find_suspects(evaluation, method, part(progress, 0.75, 1))
    return Diagnosis(method, mistakes, words, translations, find_unknown_words(evaluation, method))
