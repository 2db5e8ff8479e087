"""Word pairs and spreadsheets: a word, one or many translations, and perhaps a weight."""

import html
import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from cltc.errors import InputError
from cltc.readers.delimited import FileRow, find_separator, numbered_lines, read_rows
from cltc.readers.dictionary.articles import are_articles, article_glosses
from cltc.readers.dictionary.collector import NO_TRANSLATION
from cltc.readers.dictionary.glosses import unique
from cltc.readers.dictionary.sizes import check_entry_count, check_translation_count
from cltc.readers.dictionary.tags import marks_named, part_of_speech
from cltc.readers.dictionary.weights import is_weight, read_weights
from cltc.readers.excel import fullest, left_out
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
    "pos": "pos part 品詞",
    "other": "id no note notes comment comments example examples tag tags 備考",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
# Columns known by their whole name only: "common name" holds translations.
_EXACT_ROLES = {"common": "common", "marks": "marks", "form of": "lemma"}
CREDIT = "# Credit: "
_HEADER_ROWS = 10
_LONGEST_TYPICAL_HEADWORD = 30
_MOST_SPACES_IN_TYPICAL_GLOSS = 5
_YES, _NO = ("yes", "true", "1", "x"), ("no", "false", "0")
_NOTE = re.compile(r"(?<!\S)\([^()]*\)")
_BETWEEN_WORDS = re.compile(r"[;|\n、；]|,(?!\d)|<br ?/?>|(?<![<\d])/")
_ENTITY = re.compile(r"&(?:amp|nbsp|quot|apos|#\d+);")
_NEEDS_SPLITTING = re.compile(r"[(;|\n、；,/<]")
# "強盗 robbery; theft" and "Raub = robbery, theft" have no column before the semicolon or comma.
_WORD_THEN_GLOSSES = re.compile(r"[^\x00-\u024f\s]+\s+[A-Za-z]|[^,;|\t]+ [=-] ")


class _Layout(NamedTuple):
    """Which column holds what. Without `translations`, all cells after the word are."""

    word: int = 0
    translations: tuple[int, ...] = ()
    english_first: bool | None = None
    roles: dict[str, int] = {}  # noqa: RUF012


def pair_rows(text: str, name: str) -> list[FileRow]:
    separator = find_separator(text)
    sample = [line for line in text[:20_000].split("\n") if line.strip() and line[0] != "#"]
    is_spaced = sum(bool(_WORD_THEN_GLOSSES.match(line)) for line in sample) * 2 > len(sample)
    # In "犬,dog; hound" the semicolon is between translations.
    if separator == ";" and all(re.match(r"[^,;]+,\S(?:[^;]|; )*$", line) for line in sample):
        separator = ","
    if separator and (separator == "\t" or not is_spaced):
        return read_rows(text, separator, name)
    return [FileRow(number, _split_at_space(line)) for number, line in numbered_lines(text, name)]


def is_header(cells: list[str]) -> bool:
    return _header_layout(cells) is not None


def without_comments(rows: list[FileRow]) -> list[FileRow]:
    return [row for row in rows if not row.cells[0].startswith("# ")]


def read_sheets_of_pairs(
    sheets: dict[str, list[FileRow]], name: str
) -> tuple[Dictionary, bool | None]:
    """The fullest sheet, with every sheet that has its header."""
    main = without_comments(sheets[fullest(sheets)])
    start, _ = _find_layout(main, name)
    header = [*map(name_key, main[start - 1].cells)] if start else None
    rows: list[FileRow] = []
    unused = []
    for sheet, own in sheets.items():
        heads = [[*map(name_key, row.cells)] for row in own[:_HEADER_ROWS]]
        if header in heads:
            rows += own[heads.index(header) + 1 if rows else 0 :]
        elif sheet == fullest(sheets):
            rows += own
        else:
            unused.append(left_out(name, sheet, own))
    dictionary, english_first = read_pairs(rows, name)
    skipped = [*dictionary.skipped, *(row for own, _ in unused for row in own)]
    return replace(dictionary, skipped=skipped, notes=[note for _, note in unused]), english_first


def read_pairs(rows: list[FileRow], name: str) -> tuple[Dictionary, bool | None]:
    """The entries as written, and whether the header puts English first."""
    credits = [cells[0].removeprefix(CREDIT) for _, cells in rows if cells[0].startswith(CREDIT)]
    rows = without_comments(rows)
    start, layout = _find_layout(rows, name)
    skipped = [Skipped(name, row.line, "above the header") for row in rows[: max(start - 1, 0)]]
    rows = [row for row in rows[start:] if not start or row.cells != rows[start - 1].cells]
    fields = [_fields(row.cells, layout) for row in rows]
    if are_articles([field.translations for field in fields[:200]]):
        fields = [
            f._replace(translations="\n".join(article_glosses(f.translations))) for f in fields
        ]
    weights = read_weights([field.weight for field in fields])
    # Where some rows say that they are not common, a blank is a row that the user added.
    blank_is_common = any(field.common in _NO for field in fields)
    merged: dict[tuple[str, str, bool, float, str, str, int], list[str]] = {}
    size = 0
    for (line, _), field, weight in zip(rows, fields, weights, strict=True):
        words, glosses = split_cell(field.word), split_cell(field.translations)
        if not (words and glosses):
            skipped.append(Skipped(name, line, NO_TRANSLATION if words else "no word"))
        elif weight is None:
            skipped.append(
                Skipped(name, line, f"the weight {field.weight} is not a number above 0")
            )
        else:
            check_translation_count(size := size + len(words) * len(glosses), name)
            common = field.common in _YES or (blank_is_common and not field.common)
            # Rows that agree in all else merge. In a table with marks, each row is an entry.
            row = line if "marks" in layout.roles else 0
            for word in words:
                key = word, field.reading, common, weight, field.marks, field.lemma, row
                merged.setdefault(key, []).extend(glosses)
            check_entry_count(len(merged), name)
    entries = [
        Entry(word, own, reading, common, weight, _marks(marks, len(own), layout), lemma)
        for (word, reading, common, weight, marks, lemma, row), glosses in merged.items()
        for own in [tuple(glosses) if row else unique(glosses)]
    ]
    credit = " ".join(credits) or name
    return Dictionary(entries, name, credit=credit, skipped=skipped), layout.english_first


class _Fields(NamedTuple):
    word: str
    translations: str
    weight: str = ""
    reading: str = ""
    common: str = ""
    marks: str = ""
    lemma: str = ""


def _fields(cells: list[str], layout: _Layout) -> _Fields:
    if len(cells) == 2 and not (layout.word or layout.roles):
        return _Fields(*cells)
    row = dict(enumerate(cells))
    named = {role: row.pop(column, "").strip() for role, column in layout.roles.items()}
    columns = layout.translations or [column for column in row if column > layout.word]
    translations = [cell for column in columns if (cell := row.get(column, "").strip())]
    weight = named.get("weight", "")
    if not layout.translations:
        if not weight and len(translations) > 1 and is_weight(translations[-1]):
            weight = translations.pop()
            # An unquoted 1,200 in a file with commas between its cells arrives as two.
            while len(translations) > 1 and _are_thousands(translations[-1], weight):
                weight = f"{translations.pop()},{weight}"
        elif len(translations) > 1 and cells[-2].strip() == weight:
            weight += f",{translations.pop()}" if _are_thousands(weight, translations[-1]) else ""
    return _Fields(
        row.get(layout.word, ""),
        "\n".join(translations),
        weight,
        named.get("reading", ""),
        named.get("common", "").casefold(),
        named.get("marks") or named.get("pos", ""),
        named.get("lemma", ""),
    )


def _are_thousands(left: str, right: str) -> bool:
    return bool(re.fullmatch(r"\d{1,3}(?:,\d{3})+", f"{left},{right}"))


def _marks(cell: str, glosses: int, layout: _Layout) -> Sequence[int]:
    if not cell:
        return ()
    if "marks" in layout.roles:
        return marks_named(cell, glosses)
    return (mark,) * glosses if (mark := part_of_speech(cell)) else ()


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
    roles |= {column: _EXACT_ROLES[key] for column, key in names.items() if key in _EXACT_ROLES}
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
    others = ("weight", "reading", "pos", *_EXACT_ROLES.values())
    first = {role: column for column, role in reversed(roles.items()) if role and role in others}
    # Translations may run on past the header's last column.
    runs_on = (named or rest) == [c for c in rest if c >= rest[0]] and "other" not in known
    english_first = word in english if english else None
    return _Layout(word, () if runs_on else tuple(named or rest), english_first, first)


def _split_at_space(line: str) -> list[str]:
    if " = " in line or " - " in line:
        return re.split(" [=-] ", line, maxsplit=1)
    word, *rest = line.split()
    if len(rest) > 1 and is_weight(rest[-1]):
        return [word, " ".join(rest[:-1]), rest[-1]]
    return [word, " ".join(rest)]


def split_cell(cell: str) -> list[str]:
    parts = [cell]
    if _NEEDS_SPLITTING.search(cell):
        # The semicolon of "R&amp;D", copied from a web page, separates nothing.
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
        parts = _BETWEEN_WORDS.split(_NOTE.sub("", cell))
    return [" ".join(words) for part in parts if (words := part.split())]


def are_documents(entries: Sequence[Entry]) -> bool:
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
