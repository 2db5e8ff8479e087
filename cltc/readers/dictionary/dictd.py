"""dictd, as FreeDict and Debian ship it: articles in .dict.dz, and an .index into them.

adoptif /adɔptif/ <adj>
1. adoptive
2. adopted
"""

import base64
import re
from collections.abc import Iterator
from itertools import pairwise

from cltc.readers.dictionary.collector import Collector
from cltc.readers.dictionary.definitions import add_definitions
from cltc.readers.dictionary.glosses import strip_notes, unique
from cltc.readers.dictionary.sizes import check_entry_count, check_translation_count
from cltc.readers.dictionary.tei import freedict_credit, freedict_part_of_speech
from cltc.readers.files import check_text_size, wrong_kind
from cltc.readers.records import Dictionary

INDEX_LINE = re.compile(
    rb"(?m)^([^\t\n]*)\t([A-Za-z0-9+/]{1,8})\t([A-Za-z0-9+/]{1,8})(?![^\t\r\n])"
)

_HEAD = re.compile(
    r"(?P<words>[^/<]*?)(?: /(?P<reading>[^/]+)/[^<]*?)?(?: <(?P<tags>[\w, .-]+)>)?\s*"
)
_MARKED_HEAD = re.compile(r"[^\s/<][^/<]{0,100}(?: /[^/\s][^/]*/(?: |$)| <[a-z][\w, .-]*>$)")
_NUMBERING = re.compile(r"\s*(?:\d+|[IVX]+)\.(?: +|$)")
_ASIDE = re.compile(r'\s*(?:"|(?:Note|[Ss]ee(?: also)?|Synonyms?|Antonyms?):)')
_TAGS = re.compile(r"<([^<>]*)>")


def is_dictd(text: str) -> bool:
    lines = [line for line in text[-20_000:].split("\n")[-200:] if line.strip()]
    heads = [bool(_MARKED_HEAD.match(line)) and "\t" not in line for line in lines]
    # A head is followed by its translations, where a list of pairs has one on every line.
    alternate = sum(head and not after for head, after in pairwise(heads))
    return text.lstrip().startswith("00-database") or alternate * 4 > len(lines) > 3


def read_dictd(text: str, name: str) -> Dictionary:
    """Without the index, an article starts at a word with a pronunciation or a part of speech."""
    check_translation_count(text.count("\n"), name)
    lines = text.split("\n")
    starts: list[int] = []
    for number, line in enumerate(lines):
        if not line[:1].strip() or _NUMBERING.match(line):
            continue
        # Any other word is a head too, unless it translates the head just above.
        if _MARKED_HEAD.match(line) or (starts and starts[-1] != number - 1):
            starts += [] if starts and starts[-1] == number - 1 and "/" not in line else [number]
    if not starts:
        raise wrong_kind(
            name, "a dictd file that cannot be read without its .index", "Give both in one zip."
        )
    ends = [*starts[1:], len(lines)]
    articles = ((start + 1, lines[start:end]) for start, end in zip(starts, ends, strict=True))
    return _read(articles, text, name)


def read_indexed_dictd(index: bytes, articles: bytes, name: str) -> Dictionary:
    """An article's number in the file stands in for its line."""
    check_entry_count(index.count(b"\n"), name)
    places = {
        (_number(start), _number(length))
        for word, start, length in INDEX_LINE.findall(index)
        if not word.replace(b"-", b"").startswith(b"00database")
    }
    check_text_size(name, max(sum(length for _, length in places), len(articles)))
    texts = (articles[at : at + size].decode(errors="replace") for at, size in sorted(places))
    numbered = enumerate((text.strip().split("\n") for text in texts), 1)
    return _read(numbered, articles.decode(errors="replace"), name)


def _number(digits: bytes) -> int:
    return int.from_bytes(base64.b64decode(digits.rjust(8, b"A")))


def _read(articles: Iterator[tuple[int, list[str]]], text: str, name: str) -> Dictionary:
    collector = Collector(name)
    for line, (first, *body) in articles:
        head = _HEAD.fullmatch(first[:300])
        words = unique(map(str.strip, strip_notes(head["words"], "()").split(","))) if head else ()
        reading, tags = (head["reading"] or "", head["tags"] or "") if head else ("", "")
        senses = list(_senses(body, tags))
        if not sum(add_definitions(collector, line, word, senses, reading) for word in words):
            collector.skip(line)
    title = re.search(r"(?m)^\s*([\w -]{1,60} FreeDict(?:\+WikDict)? [Dd]ictionary)", text)
    return collector.dictionary(freedict_credit(title[1] if title else "") or name)


def _senses(lines: list[str], tags: str) -> Iterator[tuple[str, int]]:
    """Lines indented more deeply than the first translation are examples and notes."""
    lines = [line for line in lines if line.strip() and not _ASIDE.match(line)]
    indents = [len(line) - len(line.lstrip()) for line in lines]
    for line, indent in zip(lines, indents, strict=True):
        if number := _NUMBERING.match(line):
            line = line[number.end() :]
        if number or indent <= indents[0]:
            own = freedict_part_of_speech(tags or ",".join(_TAGS.findall(line)))
            yield _TAGS.sub("", line), own
