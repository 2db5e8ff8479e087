"""What the readers return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cltc.errors import InputError
from cltc.readers.cells import cell_text


class AmbiguousChoice(InputError):
    """The file does not settle the keyword `option`: ask the user for one of `choices`."""

    def __init__(self, message: str, option: str, choices: Sequence[str]) -> None:
        super().__init__(message)
        self.option = option
        self.choices = list(choices)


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
    # How the file was read. Each is None where it does not apply.
    format: str | None = None
    encoding: str | None = None
    text_column: str | None = None
    label_column: str | None = None
    lines: Sequence[int] = ()  # Where each document starts in its file.
    # What the user must be told openly, such as a whole file that was left out.
    notes: Sequence[str] = ()

    def __post_init__(self) -> None:
        """A Series or an array becomes a list, and a missing label becomes ""."""
        if not isinstance(self.texts, list | tuple | str):
            object.__setattr__(self, "texts", list(self.texts))
        if self.labels is not None:
            object.__setattr__(self, "labels", [*map(cell_text, self.labels)])


class Entry(NamedTuple):
    """One spelling of a source word with its English glosses, in the dictionary's order.

    `marks` is empty, or holds the bits of `Mark` for each gloss. An entry with a `lemma` is a form
    or variant of that word, and has the glosses of one of its entries.
    """

    headword: str
    glosses: Sequence[str]
    reading: str = ""
    common: bool = False
    weight: float = 1.0
    marks: Sequence[int] = ()
    lemma: str = ""


class Edit(NamedTuple):
    """Add a translation, or remove one. Removing with no translation removes the whole word."""

    headword: str
    translation: str
    remove: bool = False


@dataclass(frozen=True)
class Dictionary:
    """One dictionary file. A headword may have several entries."""

    entries: Sequence[Entry] = field(repr=False)
    name: str = ""
    credit: str = ""
    language: str | None = None
    skipped: Sequence[Skipped] = ()
    # How the file was read. `english_first` says that its two sides were exchanged.
    format: str | None = None
    encoding: str | None = None
    english_first: bool = False
    notes: Sequence[str] = ()  # As in a `Corpus`.
