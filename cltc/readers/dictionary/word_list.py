"""Word pairs and spreadsheets: a word, one or many translations, and perhaps a weight."""

import math
import re
import unicodedata
from statistics import median
from typing import NamedTuple

from cltc.errors import InputError
from cltc.readers.delimited import FileRow, find_separator, read_rows
from cltc.readers.dictionary.glosses import NO_TRANSLATION, unique
from cltc.readers.files import wrong_kind
from cltc.readers.headers import LABEL_NAMES, TEXT_NAMES, is_number, name_key
from cltc.readers.language import spread
from cltc.readers.records import Dictionary, Entry, Skipped

_ROLES = {
    "english": "english en eng englisch anglais inglés 英語 英语 英文 英訳 английский",
    "gloss": "translation translations gloss glosses meaning meanings definition target tgt "
    "übersetzung 訳 訳語 意味 翻译 释义 перевод",
    "word": "word words headword source src term lemma foreign entry expression kanji hanzi wort "
    "japanese chinese german french spanish russian korean portuguese italian deutsch "
    "ja zh de fr es ru ko pt 単語 見出し語 日本語 中文 词 词语 слово",
    "weight": "weight probability prob p score count frequency freq gewicht 重み 权重",
    "reading": "reading kana furigana pinyin pronunciation romaji 読み よみ 拼音",
    "other": "id no note notes comment comments pos part example examples tag tags 品詞 備考",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
CREDIT = "# Credit: "
_HEADER_ROWS = 10
_LONGEST_TYPICAL_HEADWORD = 30
_MOST_SPACES_IN_TYPICAL_GLOSS = 5
_YES = ("yes", "true", "1", "x")
_NOTE = re.compile(r"(?<!\S)\([^()]*\)")
_BETWEEN_WORDS = re.compile(r"[;|\n、；]|,(?!\d)|(?<![<\d])/")
_NEEDS_SPLITTING = re.compile(r"[(;|\n、；,/]")


class _Layout(NamedTuple):
    """Which column holds what. Without `translations`, all cells after the word are."""

    word: int = 0
    translations: tuple[int, ...] = ()
    weight: int | None = None
    reading: int | None = None
    english_first: bool | None = None
    common: int | None = None


def pair_rows(text: str, name: str) -> list[FileRow]:
    if separator := find_separator(text):
        return read_rows(text, separator, name)
    lines = enumerate(text.split("\n"), 1)
    return [FileRow(number, _split_at_space(line)) for number, line in lines if line.strip()]


def without_comments(rows: list[FileRow]) -> list[FileRow]:
    return [row for row in rows if not row.cells[0].startswith("# ")]


def read_pairs(rows: list[FileRow], name: str) -> tuple[Dictionary, bool | None]:
    """The entries as written, and whether the header puts English first."""
    credits = [cells[0].removeprefix(CREDIT) for _, cells in rows if cells[0].startswith(CREDIT)]
    rows = without_comments(rows)
    start, layout = _find_layout(rows, name)
    skipped = [Skipped(name, row.line, "above the header") for row in rows[: max(start - 1, 0)]]
    header = rows[start - 1].cells if start else None
    # An Entry has one weight, so a word's rows merge only where their weights agree.
    merged: dict[tuple[str, str, bool, float], list[str]] = {}
    for line, cells in rows[start:]:
        row = dict(enumerate(cells))
        weight_cell = row.pop(layout.weight, "") if layout.weight is not None else ""
        reading = row.pop(layout.reading, "").strip() if layout.reading is not None else ""
        common = layout.common is not None and name_key(row.pop(layout.common, "")) in _YES
        columns = layout.translations or [column for column in row if column > layout.word]
        translations = [row.get(column, "") for column in columns]
        if not layout.translations:
            translations = [cell for cell in translations if cell.strip()]
            if not weight_cell and len(translations) > 1 and is_number(translations[-1]):
                weight_cell = translations.pop()
        words = _split(row.get(layout.word, ""))
        glosses = [gloss for cell in translations for gloss in _split(cell)]
        weight = _weight(weight_cell)
        if cells == header:
            skipped.append(Skipped(name, line, "repeats the header"))
        elif not (words and glosses):
            skipped.append(Skipped(name, line, NO_TRANSLATION if words else "no word"))
        elif weight is None:
            skipped.append(Skipped(name, line, f"the weight {weight_cell} is not a number above 0"))
        else:
            for word in words:
                merged.setdefault((word, reading, common, weight), []).extend(glosses)
    entries = [
        Entry(word, unique(glosses), reading, common, weight)
        for (word, reading, common, weight), glosses in merged.items()
    ]
    if _are_documents(entries):
        raise is_a_corpus(name)
    credit = " ".join(credits) or name
    return Dictionary(entries, name, credit=credit, skipped=skipped), layout.english_first


def _find_layout(rows: list[FileRow], name: str) -> tuple[int, _Layout]:
    """The index of the first row of data, and what its columns hold."""
    widest = 0
    for index, (_, cells) in enumerate(rows[:_HEADER_ROWS]):
        keys = [name_key(cell) for cell in cells if cell.strip()]
        # Only a title may stand above the header: "Wort, word" among other pairs is an entry.
        if len(keys) > widest:
            if layout := _header_layout(cells):
                return index + 1, layout
            if TEXT_NAMES.intersection(keys) and LABEL_NAMES.intersection(keys):
                raise is_a_corpus(name)
        widest = max(widest, len(keys))
    sample = [row.cells for row in rows[:200]]
    word = 0
    while sample and all(len(cells) > word + 2 and _is_filler(cells[word]) for cells in sample):
        word += 1
    return 0, _Layout(word)


def _is_filler(cell: str) -> bool:
    return not cell.strip() or is_number(cell)


def _header_layout(cells: list[str]) -> _Layout | None:
    names = {column: name_key(cell) for column, cell in enumerate(cells) if cell.strip()}
    roles = {column: _ROLE_OF.get(re.split(r"[ \d(]", key)[0]) for column, key in names.items()}
    # By its whole name only: "common name" holds translations.
    roles |= {column: "common" for column, key in names.items() if key == "common"}
    known = [role for role in roles.values() if role]
    if len(known) < 2 and not ("gloss" in known and all(map(str.isascii, cells))):
        return None
    columns = [
        column for column, role in roles.items() if role in ("english", "gloss", "word", None)
    ]
    if len(columns) < 2:
        return None
    word, *rest = columns
    english = [column for column in columns if roles[column] == "english"]
    named = english if english and word not in english else [c for c in rest if roles[c]]
    first = {role: column for column, role in reversed(roles.items())}
    # Translations may run on past the header's last column.
    runs_on = (named or rest) == [c for c in rest if c >= rest[0]] and "other" not in known
    return _Layout(
        word,
        () if runs_on else tuple(named or rest),
        first.get("weight"),
        first.get("reading"),
        word in english if english else None,
        first.get("common"),
    )


def _split_at_space(line: str) -> list[str]:
    if " = " in line or " - " in line:
        return re.split(" [=-] ", line, maxsplit=1)
    word, *rest = line.split()
    if len(rest) > 1 and is_number(rest[-1]):
        return [word, " ".join(rest[:-1]), rest[-1]]
    return [word, " ".join(rest)]


def _split(cell: str) -> list[str]:
    parts = _BETWEEN_WORDS.split(_NOTE.sub("", cell)) if _NEEDS_SPLITTING.search(cell) else [cell]
    return [" ".join(words) for part in parts if (words := part.split())]


def _weight(cell: str) -> float | None:
    number = unicodedata.normalize("NFKC", cell).strip().replace(",", ".") or "1"
    weight = float(number) if is_number(number) else 0
    return weight if 0 < weight < math.inf else None


def _are_documents(entries: list[Entry]) -> bool:
    """Sentences on either side, or a handful of labels as the only translations."""
    sample = spread(entries, 1000)
    return len(sample) > 1 and (
        median(len(entry.headword) for entry in sample) > _LONGEST_TYPICAL_HEADWORD
        or median(entry.glosses[0].count(" ") for entry in sample) > _MOST_SPACES_IN_TYPICAL_GLOSS
        or len({entry.glosses for entry in sample}) * 30 < len(sample)
    )


def is_a_corpus(name: str) -> InputError:
    return wrong_kind(
        name,
        "a corpus, not a dictionary",
        "Give it as documents. A dictionary has a word and its English translation on each row.",
    )
