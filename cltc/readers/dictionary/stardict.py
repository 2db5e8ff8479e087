"""StarDict: an .ifo header, an .idx index into the .dict articles, and forms in .syn."""

import re
from collections.abc import Iterator, Mapping

from cltc.readers.dictionary.articles import add_article
from cltc.readers.dictionary.collector import Collector
from cltc.readers.dictionary.definitions import WIKTIONARY_CREDIT
from cltc.readers.dictionary.sizes import check_entry_count
from cltc.readers.dictionary.tei import freedict_credit
from cltc.readers.files import check_text_size, wrong_kind
from cltc.readers.records import Dictionary

_TEXT_TYPES = "mlghxw"  # Plain text and kinds of markup. Others are sounds, pictures and phonetics.


def read_stardict(parts: Mapping[str, bytes], name: str) -> Dictionary:
    """`parts` are the files by extension. A word's number in the index stands in for its line."""
    header = dict(re.findall(r"(?m)^(\w+)=(.*?)\r?$", parts[".ifo"].decode(errors="replace")))
    width = 8 if header.get("idxoffsetbits") == "64" else 4
    articles, collector, words, size = parts[".dict"], Collector(name), [], 0
    for number, (word, place) in enumerate(_records(parts[".idx"], width + 4), 1):
        start, length = int.from_bytes(place[:width]), int.from_bytes(place[width:])
        if start + length > len(articles):
            raise wrong_kind(name, "damaged or cut short", "Download it again.")
        check_entry_count(number, name)
        check_text_size(name, size := size + length)  # Many words may share one article.
        fields = articles[start : start + length]
        add_article(collector, number, word, _text(fields, header.get("sametypesequence", "")))
        words.append(word)
    for form, place in _records(parts.get(".syn", b""), 4):
        if (lemma := int.from_bytes(place)) < len(words):
            collector.add_forms(words[lemma], [form])
    title = header.get("bookname", "")
    credit = WIKTIONARY_CREDIT if "wiktionary" in title.lower() else freedict_credit(title)
    return collector.dictionary(credit or name)


def _records(index: bytes, size: int) -> Iterator[tuple[str, bytes]]:
    """Each word, which a zero byte ends, and the `size` bytes after it."""
    start = 0
    while (end := index.find(b"\0", start)) >= 0:
        yield index[start:end].decode(errors="replace"), index[end + 1 : end + 1 + size]
        start = end + 1 + size


def _text(article: bytes, types: str) -> str:
    """An article's fields of text. Each begins with its type, unless `types` lists them."""
    texts, remaining = [], list(types)
    while article and (remaining or not types):
        kind, article = (remaining.pop(0), article) if types else (chr(article[0]), article[1:])
        if types and not remaining:
            field, article = article, b""
        elif kind.islower():
            field, _, article = article.partition(b"\0")
        else:
            field, article = b"", article[4 + int.from_bytes(article[:4]) :]
        if kind in _TEXT_TYPES:
            texts.append(field.decode(errors="replace"))
    return "\n".join(texts)
