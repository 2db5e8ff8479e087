"""A word's article in HTML or plain text, as StarDict and tab files hold it."""

import html
import re
from collections.abc import Iterator, Sequence

from cltc.readers.dictionary.collector import Collector
from cltc.readers.dictionary.definitions import add_definitions, read_definition
from cltc.readers.dictionary.tags import NOT_WORDS, part_of_speech

TAG = re.compile(
    r"</?(?:[abipuk]|br|hr|div|span|font|[ou]l|li|d[ltd]|em|strong|su[bp]|small|big|h\d|t[rdh]|table"
    r"|img|blockquote|abr|dtrn|kref|co?|def|gr|ruby)(?:\s[^<>]*+)?/?>",
    re.IGNORECASE,
)
# Examples, and XDXF's copy of the headword. The bound keeps an unclosed tag cheap.
_ASIDE = re.compile(
    r"<(ex|k|dl|rt|style|script|details|blockquote)\b[^<>]*>.{0,5000}?</\1>"
    r"|<(\w+) [^<>]*class=.[^<>]*example[^<>]*>.{0,5000}?</\2>",
    re.IGNORECASE | re.DOTALL,
)
_BREAK = re.compile(r"</?(?:br|hr|div|p|[ou]l|li|h\d|tr|def)\b[^<>]*>", re.IGNORECASE)
_EMPHASISED = re.compile(
    r"\s*<(b|i|em|strong|abr|font|span|gr)\b[^<>]*>([^<>]{1,30})</\1>(.*)", re.I
)
_NUMBERING = re.compile(r"(?:^|\s)\d{1,2}[.)]\s")
_PRONUNCIATION = re.compile(r"^\s*/[^/]*/")


def add_article(collector: Collector, line: int, word: str, markup: str) -> None:
    """Each part of speech becomes an entry."""
    if not sum(add_definitions(collector, line, word, part) for part in _parts(markup, word)):
        collector.skip(line)


def article_glosses(markup: str) -> list[str]:
    """Only the glosses, for an article in a table's cell."""
    senses = (
        read_definition(text, "", mark)[0] for part in _parts(markup, "") for text, mark in part
    )
    return [gloss for glosses, _ in senses for gloss in glosses]


def are_articles(cells: Sequence[str]) -> bool:
    """A stray tag in a list of plain words is the user's own text, and stays."""
    return sum(bool(TAG.search(cell)) for cell in cells) * 2 > len(cells)


def _parts(markup: str, word: str) -> Iterator[list[tuple[str, int]]]:
    # Where the senses are a list, the text around it is etymology and the like.
    has_list = "<li" in markup.lower()
    marked = re.sub(r"(?i)<li\b[^<>]*>", "\n\0", _ASIDE.sub("", markup))
    lines = [line for line in _BREAK.sub("\n", marked).split("\n") if line.strip("\0 ")]
    senses: list[tuple[str, int]] = []
    heading = ""
    for line in lines:
        if found := _heading(line, is_last=line is lines[-1]):
            yield senses
            senses, (heading, line) = [], found
        if heading in NOT_WORDS or (has_list and not line.startswith("\0")):
            continue
        text = html.unescape(re.sub(r"\0|<[^<>]*>", "", line))
        if len(lines) == 1 or text.strip() != word:
            parts = _NUMBERING.split(_PRONUNCIATION.sub("", text))
            senses += [(part, part_of_speech(heading)) for part in parts if part.strip()]
    yield senses


def _heading(line: str, is_last: bool) -> tuple[str, str] | None:
    """The part of speech that a line starts with, and the rest of the line."""
    emphasised = _EMPHASISED.match(line)
    name, rest = (emphasised[2], emphasised[3]) if emphasised else (line, "")
    name = name.strip().lower()
    # With nothing after it, "noun" is a translation. So is "article" unless it stands out.
    if (is_last and not rest.strip()) or len(name) > 30 or "," in name:
        return None
    is_plain_heading = name in ("noun", "verb", "adjective", "adverb") or name.endswith(".")
    if (emphasised or is_plain_heading) and (part_of_speech(name) or name in NOT_WORDS):
        return name, rest
    return (name, rest) if emphasised and name in ("phrase", "proverb", "symbol") else None
