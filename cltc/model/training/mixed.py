"""Source-language documents that were given among the labelled English ones."""

from collections.abc import Sequence

from cltc.lang import english
from cltc.lang.identification import identify, written_in_han
from cltc.lang.scripts import beyond_latin
from cltc.readers import Corpus, suggest_language

_OPENING_CHARACTERS = 300
# Function words are about 40% of English prose. Other languages match a few by accident.
_ENGLISH_FUNCTION_SHARE = 0.25
_FEWEST_WORDS = 6  # On less, the identifier mistakes English headlines for other languages.


def separate(labelled: Corpus, language: str | None) -> tuple[Corpus, Corpus]:
    """The English documents, and those in `language`, which is guessed if None.

    A corpus is left whole if under two English classes would remain: it is then the wrong file.
    """
    texts, labels = labelled.texts, labelled.labels or ()
    foreign = _rows_in(language, texts)
    kept = sorted(set(range(len(texts))) - set(foreign))
    if not foreign or len(kept) < len(texts) / 10 or len({labels[row] for row in kept}) < 2:
        return labelled, Corpus([], [])

    def take(rows: list[int]) -> Corpus:
        return Corpus([texts[r] for r in rows], [labels[r] for r in rows], name=labelled.name)

    return take(kept), take(foreign)


def _rows_in(language: str | None, texts: Sequence[str]) -> list[int]:
    openings = [text[:_OPENING_CHARACTERS] for text in texts]
    rows = {row for row, text in enumerate(openings) if beyond_latin(text)}
    if not written_in_han(language):
        doubtful = {row: text for row, text in enumerate(openings) if not _may_be_english(text)}
        language = language or suggest_language(list(doubtful.values()))
        if language not in (None, "en"):
            rows |= {row for row, text in doubtful.items() if identify(text) == language}
    return sorted(rows)


def _may_be_english(text: str) -> bool:
    """A quick test that spares most documents the language identifier."""
    stems = english.stems(english.words(text))
    function_words = len(stems) - sum(map(english.is_content, stems))
    return len(stems) < _FEWEST_WORDS or function_words >= _ENGLISH_FUNCTION_SHARE * len(stems)
