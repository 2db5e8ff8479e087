"""Find a table's header, and name its columns."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from statistics import median
from typing import NamedTuple

from cltc.readers.delimited import FileRow
from cltc.readers.labels import label_key
from cltc.readers.records import Skipped

_TEXT = (
    "text content contents body document doc sentence review tweet article message utterance "
    "comment story post answer response feedback texts documents sentences articles comments "
    "reviews kommentar antwort artikel commentaire réponse comentario respuesta artículo "
    "inhalt texte texto текст 本文 テキスト 文章 文書 内容 文本"
    " 正文 內容 記事 回答 コメント 评论"
)
_LABEL = (
    "label labels class category topic sentiment intent genre target klasse kategorie catégorie "
    "categoría метка класс категория ラベル 分類 カテゴリ カテゴリー クラス "
    "标签 类别 分类 標籤 類別"
)
TEXT_NAMES = frozenset(_TEXT.split())
LABEL_NAMES = frozenset(_LABEL.split())

_OTHER_NAMES = frozenset(["id", "title", "headline", "description", "abstract", "summary", "url"])
_NUMBER = re.compile(r"\s*[+-]?(?:\d++[.,]?\d*+|[.,]\d++)(?:[eE][+-]?\d+)?\s*")
_TITLE_ROWS = 20
_LONGEST_NAME = 60
_TITLE_ROWS_OF_A_LIST = 4


class FileTable(NamedTuple):
    """Named columns over rows of data. A row may be shorter or longer than `names`."""

    names: list[str]
    rows: list[FileRow]
    skipped: list[Skipped]
    has_header: bool = True
    notes: Sequence[str] = ()


def name_key(name: str) -> str:
    return label_key(name.replace("_", " ")).strip("#*: ")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def make_table(rows: list[FileRow], name: str, chosen: Collection[str]) -> FileTable:
    """`chosen` holds column names that the user gave, which also reveal the header."""
    known = TEXT_NAMES | LABEL_NAMES | _OTHER_NAMES | set(map(name_key, chosen))
    index = _find_header(rows, known)
    if index is None:
        return FileTable(distinct_names([""] * _width(rows)), rows, [], has_header=False)
    header = rows[index].cells
    skipped = [Skipped(name, row.line, "above the header") for row in rows[:index]]
    guess = (
        f"Line {rows[index].line} of {name} was read as the header. If it is a document, add a "
        "header row such as text,label."
    )
    notes = [] if _is_surely_header(header, known, chosen) else [guess]
    data = [row for row in rows[index + 1 :] if row.cells != header]
    return FileTable(distinct_names(header), data, skipped, notes=notes)


def _is_surely_header(cells: list[str], known: frozenset[str], chosen: Collection[str]) -> bool:
    """One familiar name among others may be a document's label, such as "review"."""
    keys = {name_key(cell) for cell in cells} - {""}
    decisive = {"text", "label", *map(name_key, chosen)}
    return keys <= known or len(keys & known) > 1 or bool(keys & decisive)


def _width(rows: list[FileRow]) -> int:
    """The usual number of cells, or 1 if the rows are sentences that were cut at their commas."""
    later = [cell for row in rows[:500] for cell in row.cells[1:]]
    if all(cell.startswith(" ") for cell in later) and len(set(later)) >= len(later) * 0.8:
        return 1
    widths = Counter(len(row.cells) for row in rows)
    return min(widths, key=lambda width: (-widths[width], width))


def _find_header(rows: list[FileRow], known: frozenset[str]) -> int | None:
    sample = [[cell.strip() for cell in row.cells] for row in rows[:500]]
    filled = [sum(map(bool, cells)) for cells in sample]
    for index, cells in enumerate(sample[:_TITLE_ROWS]):
        hits = sum(name_key(cell) in known for cell in cells if len(cell) <= _LONGEST_NAME)
        if not hits or not _could_be_header(cells, sample[index + 1 :]):
            continue
        if filled[index] > 1:
            if hits > 1 or filled[index] > max(filled[:index], default=0):
                return index
        elif (
            index == 0 or "text" in map(name_key, cells) or _heads_a_list(sample, index)
        ) and not any(
            sum(map(bool, below)) > 1 and known & set(map(name_key, below))
            for below in sample[index:_TITLE_ROWS]
        ):
            return index
    # No familiar name: the first row of full width is a header if it is unlike the rest.
    first = next((i for i, count in enumerate(filled[:_TITLE_ROWS]) if count > 1), None)
    if first is None or sum(count > 1 for count in filled) * 4 < len(filled):
        return _unfamiliar_list_header(rows, sample)
    cells, below = sample[first], sample[first + 1 :]
    return first if _could_be_header(cells, below) and _stands_out(cells, below) else None


def _heads_a_list(sample: list[list[str]], index: int) -> bool:
    """Whether a row of one cell is a name near the top, with only longer documents below it."""
    name, *below = ("".join(cells) for cells in sample[index:])
    is_shorter = bool(below) and _size(name) * 2 < median(map(_size, below))
    return index <= _TITLE_ROWS_OF_A_LIST and is_shorter and _reads_as_name(name)


def _size(text: str) -> int:
    """In bytes, since a Chinese or Japanese character says as much as several letters."""
    return len(text.encode(errors="replace"))


def _unfamiliar_list_header(rows: list[FileRow], sample: list[list[str]]) -> int | None:
    """In one column, a name above sentences that follows a title or is in other letters."""
    texts = ["".join(cells) for cells in sample]
    for index in reversed(range(min(_TITLE_ROWS_OF_A_LIST + 1, len(rows) - 2))):
        below = texts[index + 1 :]
        if _heads_a_list(sample, index) and sum(map(_reads_as_name, below)) * 10 < len(below):
            follows_title = index > 0 and (
                rows[index].line > rows[index - 1].line + 1
                or all(map(_reads_as_name, texts[:index]))
            )
            if follows_title or (texts[index].isascii() and not any(map(str.isascii, below))):
                return index
    return None


def _could_be_header(cells: list[str], below: list[list[str]]) -> bool:
    """Names are short, and do not come again in their own column as a label would."""
    recurs = any(
        name and name.casefold() == cell.casefold()
        for row in below
        if row != cells
        for name, cell in zip(cells, row, strict=False)
    )
    return not recurs and max(map(len, cells)) <= _LONGEST_NAME


def _stands_out(cells: list[str], below: list[list[str]]) -> bool:
    """Every cell reads as a name, and some column's values are plainly of another kind."""
    unlike = False
    for column, name in enumerate(cells):
        values = [row[column] for row in below if len(row) > column and row[column]]
        if not values:
            continue
        is_short = len(name) * 2 < median(map(len, values))
        is_category = len(set(values)) * 2 <= len(values)
        is_numeric = all(map(is_number, values))
        if not _reads_as_name(name) or (
            " " in name and not (is_short or is_category or is_numeric)
        ):
            return False
        if not is_numeric and all(re.search(r"\d", cell) for cell in (name, *values)):
            return False
        unlike = unlike or is_short or is_category or is_numeric
    return unlike


def _reads_as_name(cell: str) -> bool:
    # Chinese and Japanese have no spaces to count words by.
    words = len(cell.split()) + len(re.findall("[\u3040-\u9fff]", cell)) // 3
    return words <= 3 and not is_number(cell) and not cell.endswith((".", "。", "!", "！"))


def distinct_names(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)
