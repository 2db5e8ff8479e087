"""A model that has learned from corrections, beside the one that it came from."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.evaluation.review import CHANGED, Review
from cltc.analysis.evaluation.scoring import Evaluation
from cltc.analysis.evaluation.sorting import Outcome
from cltc.analysis.top_n import top_and_rest
from cltc.analysis.wording import counted
from cltc.model.methods import DEFAULT_METHOD
from cltc.model.model import Model
from cltc.progress import Progress, part, silent
from cltc.readers import Corpus

_MOVES = 4
_MARK = ", corrected"


class Relearned(NamedTuple):
    collection: Collection  # Under the new model.
    before: Outcome
    corrections: Mapping[str, str]
    base: Model  # The model from before any of these corrections.

    def summary(self, evaluation: Evaluation | None = None) -> str:
        """What changed. With an `evaluation` of the new model, also whether it helped."""
        review = Review(self.collection, DEFAULT_METHOD, self.corrections, self.before)
        changed, names = review.select(CHANGED), self.collection.model.classes
        old, new = self.before.predicted, review.outcome.predicted
        moves = Counter(zip(old[changed].tolist(), new[changed].tolist(), strict=True))
        top, rest = top_and_rest(moves.most_common(), _MOVES)
        listed = [f"{size:,} from “{names[a]}” to “{names[b]}”" for (a, b), size in top]
        listed += [f"{sum(size for _, size in rest):,} in other ways"] * bool(rest)
        said = f"Learned from {counted(len(self.corrections), 'checked document')}. "
        if listed:
            said += f"{counted(len(changed), 'other')} changed class: {', '.join(listed)}."
        else:
            said += "No other document changed class."
        if evaluation:
            scored = evaluation.scored
            was, now = (np.sum(each[scored] == evaluation.truth[scored]) for each in (old, new))
            said += (
                f" Of the {len(scored):,} scored, {was:,} were right before and {now:,} are now."
            )
        return said


def learn(
    collection: Collection,
    corrections: Mapping[str, str],
    earlier: Relearned | None = None,
    progress: Progress = silent,
) -> Relearned:
    """`corrections` gives a class for some texts, which need not be in the collection.

    A further round starts from the same model as the `earlier` one, so that no correction counts
    twice and one that was taken back leaves no trace.
    """
    base = earlier.base if earlier else collection.model
    given = Corpus(list(corrections), list(corrections.values()))
    before = collection.outcome(DEFAULT_METHOD, part(progress, 0, 0.1))
    encoded = collection.documents if base.lexicon is collection.model.lexicon else None
    model = base.relearn(collection.corpus.texts, given, part(progress, 0.1, 0.7), encoded)
    name = f"{base.name.rpartition(_MARK)[0] or base.name[:60]}{_MARK} ({len(corrections):,})"
    new = collection.under(replace(model, name=name))
    new.readings(DEFAULT_METHOD, part(progress, 0.7, 1))
    return Relearned(new, before, dict(corrections), base)
