"""Reading every dictionary format at full size. Formats with no full file are made from EDICT."""

import gzip
from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from pathlib import Path

from benchmarks.timing import Row, seconds
from cltc.readers import Entry, read_dictionary


def _edict2(entry: Entry) -> str:
    return f"{entry.headword} [{entry.reading or 'あ'}] /(n) {'/'.join(entry.glosses)}/EntL1X/"


def _jmdict(entry: Entry) -> str:
    glosses = "".join(f"<gloss>{escape(gloss)}</gloss>" for gloss in entry.glosses)
    return (
        f"<entry><k_ele><keb>{escape(entry.headword)}</keb></k_ele>"
        f"<r_ele><reb>{entry.reading}</reb></r_ele><sense>{glosses}</sense></entry>"
    )


def _tei(entry: Entry) -> str:
    quotes = "".join(f'<cit type="trans"><quote>{escape(g)}</quote></cit>' for g in entry.glosses)
    return (
        f"<entry><form><orth>{escape(entry.headword)}</orth></form><sense>{quotes}</sense></entry>"
    )


def _pairs(entry: Entry) -> str:
    return "\n".join(f"{entry.headword}\t{gloss}" for gloss in entry.glosses).replace('"', "")


# Each format's file name, the frame around its entries, and one entry.
MADE: dict[str, tuple[str, str, Callable[[Entry], str]]] = {
    "EDICT2": ("edict2.txt", "{}", _edict2),
    "JMdict": ("jmdict.xml", "<JMdict>\n{}\n</JMdict>", _jmdict),
    "FreeDict TEI": ("words.tei", '<TEI xmlns="http://www.tei-c.org/ns/1.0">\n{}\n</TEI>', _tei),
    "word pairs": ("pairs.tsv", "{}", _pairs),
}


def dictionary_rows(dictionaries: Path, folder: Path) -> Iterator[Row]:
    edict = dictionaries / "edict.gz"
    entries = read_dictionary(edict).entries
    files = {
        "EDICT": edict,
        "CC-CEDICT": dictionaries / "cedict_ts.u8.gz",
        "Ding": dictionaries / "ding-de-en.txt.gz",
    }
    for name, (file, frame, write) in MADE.items():
        files[name] = folder / f"{file}.gz"
        files[name].write_bytes(
            gzip.compress(frame.format("\n".join(map(write, entries))).encode(), 1)
        )
    for name, path in files.items():
        reading = seconds(partial(read_dictionary, path))
        times = reading / seconds(partial(_split, path))
        yield f"Reading {name}, {reading:.1f} s", "Splitting it into words", f"{times:.1f}x", ""


def _split(path: Path) -> None:
    for line in gzip.decompress(path.read_bytes()).decode(errors="replace").splitlines():
        line.split()
