"""Table 1 of the paper."""

from typing import NamedTuple

from cltc.analysis.evaluation.measures import MEASURES
from cltc.model.methods import METHODS

SIGNIFICANT = 0.05


class Estimate(NamedTuple):
    """A score with its 95% bootstrap interval, and its paired test against another method."""

    value: float
    low: float
    high: float
    difference: float | None = None
    p_value: float | None = None

    @property
    def verdict(self) -> str:
        if self.difference is None or self.p_value is None:
            return ""
        if abs(self.difference) < 1e-7:
            return "the same"
        if self.p_value >= SIGNIFICANT:
            return "could be chance"
        return "better" if self.difference > 0 else "worse"

    def with_interval(self) -> str:
        return f"{self.value:.3f} ({self.low:.2f}–{self.high:.2f})"

    def comparison(self) -> str:
        if self.verdict in ("", "the same") or self.p_value is None:
            return self.verdict
        p = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"
        return f"{self.verdict} ({self.difference:+.3f}, {p})"


class MethodScores(NamedTuple):
    break_even: Estimate
    f1: Estimate
    accuracy: Estimate


class ScoreTable(NamedTuple):
    positive: str | None  # The class of `break_even` and `f1`. None averages over the classes.
    against: str
    rows: dict[str, MethodScores]  # Every method, then the reference rows.

    def conclusion(self, measure: str) -> str:
        """One sentence on which methods differ from `against` by more than chance."""
        verdicts = {
            name: getattr(self.rows[name], measure).verdict for name in METHODS if name in self.rows
        }
        better, worse = ([n for n in verdicts if verdicts[n] == v] for v in ("better", "worse"))
        on = f"On {'F1' if measure == 'f1' else MEASURES[measure].lower()},"
        if better:
            verb = "beat" if 1 < len(better) < len(METHODS) - 1 else "beats"
            return f"{on} {_named(better)} {verb} {self.against} by more than chance."
        if worse:
            return f"{on} {self.against} beats {_named(worse)} by more than chance."
        if len(verdicts) == 2:
            return f"{on} the gap between {_named(list(verdicts))} could be chance."
        return f"{on} no method differs from {self.against} by more than chance."


def _named(names: list[str]) -> str:
    if len(names) == len(METHODS) - 1:
        return "every other method"
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
