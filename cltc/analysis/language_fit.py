"""Noticing documents in the wrong language, which a user who cannot read them would miss."""

from collections.abc import Sequence

from cltc.model.checks import GOOD_COVERAGE, _clashes
from cltc.readers import suggest_language
from cltc.text.languages import language_name


def other_language(texts: Sequence[str], expected: str, coverage: float) -> str | None:
    """The name of the language that `texts` seem to be in, unless it is the expected one."""
    # Japanese and Chinese share so many characters that coverage cannot tell them apart.
    if coverage >= GOOD_COVERAGE and expected not in ("ja", "zh"):
        return None
    written = suggest_language(texts)
    return language_name(written) if written and _clashes(written, expected, texts) else None
