"""The English side of a model."""

from dataclasses import dataclass

from cltc.model.arrays import Floats


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The English training documents' words: content words first, the most widespread first."""

    stems: list[str]
    spellings: list[str]  # Each stem's most frequent real word.
    counts: Floats
    idf: Floats  # For the content words only.
    capitalised: Floats  # The share of each word's uses that have a capital within a sentence.

    @property
    def content(self) -> int:
        return len(self.idf)
