"""A line of a document with its glosses, so that someone who cannot read it can choose."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cltc.analysis.evaluation.collection import Collection
from cltc.analysis.wording import shortened
from cltc.model.model import ReadDocument

_WORDS = 18
_WORDS_BEFORE = 4
_LONGEST_GAP = 24
_LONGEST_PLAIN = 100


class Piece(NamedTuple):
    """A word, or the text between two words, which has no gloss."""

    text: str
    gloss: str = ""
    marked: bool = False


def passage(
    collection: Collection, method: str, number: int, uses: Sequence[int] = (), query: str = ""
) -> list[Piece]:
    """The words around the first of `uses`, or else around `query`, or else the opening."""
    text, first = collection.corpus.texts[number], collection.documents.starts[number]
    marked = [use - first for use in uses]
    found = re.search(re.escape(query), text, re.IGNORECASE) if query and not marked else None
    read = _read(collection, number, None if found else max(marked[:1], default=0) + _WORDS)
    if not read.words:
        return [Piece(_one_line(text, _LONGEST_PLAIN))]
    places = read.known[[each for each in marked if each < len(read.known)]].tolist()
    if found:
        start, end = found.span()
        places = [n for n, word in enumerate(read.words) if word.end > start and word.start < end]
    opening = max(places[0] - _WORDS_BEFORE, 0) if places else 0
    known = dict(zip(read.known.tolist(), range(first, first + len(read.known)), strict=True))
    readings = collection.readings(method)

    pieces = [Piece("…")] if opening else []
    done = read.words[opening].start if opening else 0
    for place, word in enumerate(read.words[opening : opening + _WORDS], opening):
        gloss = ""
        if place in known:
            gloss = "not " * word.negated + collection.model.gloss(readings[known[place]], word)
        pieces.append(Piece(_one_line(text[done : word.start], _LONGEST_GAP)))
        surface = _one_line(text[max(done, word.start) : word.end], _LONGEST_PLAIN)
        pieces.append(Piece(surface, gloss, place in places))
        done = max(done, word.end)
    pieces.append(
        Piece("…" if opening + _WORDS < len(read.words) else _one_line(text[done:], _LONGEST_GAP))
    )
    return [piece for piece in pieces if piece.text]


def _read(collection: Collection, number: int, words: int | None) -> ReadDocument:
    """The document, or a head of it that has this many of its known words."""
    text, documents = collection.corpus.texts[number], collection.documents
    first, end = documents.starts[number : number + 2]
    if words is not None and (share := 1.5 * words / max(end - first, 1)) < 0.5:
        head = collection.model.read(text[: int(share * len(text))])
        # One word more than is shown, since the cut may have split the last.
        wanted = documents.source[first : first + words + 1]
        if np.array_equal(head.documents.source[: words + 1], wanted):
            return head
    return collection.model.read(text)


def _one_line(text: str, most: int) -> str:
    return re.sub(r"\s+", " ", shortened(text, most))
