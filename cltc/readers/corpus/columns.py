"""Choose a table's text and label columns."""

from collections.abc import Collection, Mapping, Sequence

from cltc.readers.headers import LABEL_NAMES, TEXT_NAMES, is_number, name_key
from cltc.readers.labels import label_key
from cltc.readers.language import suggest_language
from cltc.readers.records import AmbiguousChoice

Columns = Mapping[str, Sequence[str]]


def named_column(columns: Columns, wanted: str, option: str, file: str) -> str:
    """The column that the user named, in any case, or numbered from 1."""
    if wanted in columns:
        return wanted
    by_number = {str(number): name for number, name in enumerate(columns, 1)}
    by_key = {name_key(name): name for name in columns}
    if found := by_key.get(name_key(wanted)) or by_number.get(wanted):
        return found
    raise _ask(f"{file} has no column {wanted!r}", option, list(columns))


def text_column_of(columns: Columns, file: str) -> str:
    named = _by_name(columns, "text", TEXT_NAMES)
    if len(named) == 1 and _key(named[0]) == "text":
        return named[0]
    candidates = [name for name in columns if _key(name) not in LABEL_NAMES] or list(columns)
    lengths = {name: sum(map(_prose_length, columns[name])) for name in candidates}
    candidates = [c for c in candidates if lengths[c] and not like_labels(columns[c])] or candidates
    # A column named "english" beside foreign text holds its translations.
    others = [name for name in candidates if _key(name) != "english"]
    if others != candidates and any(_is_foreign(columns[name]) for name in others):
        candidates = others
    longest = max(lengths[name] for name in candidates)
    if not longest and not named:
        raise _ask(f"No column of {file} looks like documents", "text_column", list(columns))
    rivals = [name for name in candidates if lengths[name] * 2 >= longest]
    if named:
        # A column called "comment" or "document" may be a side note beside far longer text.
        rivals = [name for name in rivals if name in named] or named + rivals
    if len(rivals) > 1:
        raise _ask(f"Several columns of {file} could hold the documents", "text_column", rivals)
    return rivals[0]


def label_column_of(columns: Columns, file: str, *, required: bool, has_header: bool) -> str | None:
    """`columns` are those other than the text."""
    candidates = _by_name(columns, "label", LABEL_NAMES)
    if not candidates and (required or not has_header):
        candidates = [
            name for name in columns if _repeats(columns[name]) and _key(name) != "english"
        ]
    if not candidates and required and not has_header:
        # Too few rows for any label to come twice.
        candidates = [name for name in columns if not all(map(is_number, columns[name]))]
    if len(candidates) == 1:
        return candidates[0]
    if required and candidates:
        raise _ask(f"Several columns of {file} could hold the labels", "label_column", candidates)
    if required and columns:
        raise _ask(f"No column of {file} looks like labels", "label_column", list(columns))
    return None


def _by_name(columns: Columns, best: str, others: Collection[str]) -> list[str]:
    exact = [name for name in columns if name_key(name) == best]
    exact = exact or [name for name in columns if _key(name) == best]
    return exact or [name for name in columns if _key(name) in others]


def _key(name: str) -> str:
    """A nested field, such as data.text, goes by its last part."""
    return name_key(name.rpartition(".")[2])


def _is_foreign(values: Sequence[str]) -> bool:
    return suggest_language(values) not in (None, "en")


def _prose_length(cell: str) -> int:
    """In bytes, so that a Japanese sentence outweighs an English label."""
    if is_number(cell) or cell.startswith(("http://", "https://")):
        return 0
    return len(cell.encode(errors="replace"))


def like_labels(values: Sequence[str]) -> bool:
    return _repeats(values) and all(
        len(value.split()) <= 4 and len(value) <= 30 for value in values
    )


def _repeats(values: Sequence[str]) -> bool:
    filled = [key for value in values if (key := label_key(value[:200]))]
    return bool(filled) and len(set(filled)) <= len(filled) * 0.75


def _ask(problem: str, option: str, choices: list[str]) -> AmbiguousChoice:
    shown = ", ".join(choices[:12]) + (", …" if len(choices) > 12 else "")
    return AmbiguousChoice(
        f"{problem}. Choose the {option.replace('_', ' ')} from: {shown}.", option, choices
    )
