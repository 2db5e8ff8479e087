"""What the readers return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Skipped(NamedTuple):
    """A row that was not used."""

    file: str
    line: int
    reason: str


@dataclass(frozen=True)
class Corpus:
    """Documents in file order. `labels` and every column run parallel to `texts`."""

    texts: Sequence[str]
    labels: Sequence[str] | None = None
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    skipped: Sequence[Skipped] = ()
    name: str = ""


class Entry(NamedTuple):
    """One spelling of a source word with its English glosses, in the dictionary's order."""

    headword: str
    glosses: Sequence[str]
    reading: str = ""
    common: bool = False
    weight: float = 1.0


@dataclass(frozen=True)
class Dictionary:
    """One dictionary file. A headword may have several entries."""

    entries: Sequence[Entry]
    name: str = ""
    credit: str = ""
    language: str | None = None
    # Traditional Chinese characters to simplified ones, where the file gives them.
    simplified: Mapping[str, str] = field(default_factory=dict)
    skipped: Sequence[Skipped] = ()
