"""Many strings in two arrays. A model has a million, and a document needs a few hundred."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from cltc.model.arrays import Bools, Ints, ranges, starts_of


@dataclass(frozen=True, eq=False)
class Strings:
    utf8: Ints  # The bytes of all the strings, end to end.
    sizes: Ints  # Of each string, in bytes.

    @staticmethod
    def of(strings: Sequence[str]) -> "Strings":
        if not any(strings):
            return Strings(np.zeros(0, np.uint8), np.zeros(len(strings), np.int32))
        joined = np.frombuffer("\0".join([*strings, ""]).encode("utf-8", "replace"), np.uint8)
        if len(ends := np.flatnonzero(joined == 0)) == len(strings):
            return Strings(joined[joined > 0], (np.diff(ends, prepend=-1) - 1).astype(np.int32))
        encoded = [string.encode("utf-8", "replace") for string in strings]
        sizes = np.fromiter(map(len, encoded), np.int32, len(encoded))
        return Strings(np.frombuffer(b"".join(encoded), np.uint8), sizes)

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, number: int) -> str:
        starts = self._starts
        return self._bytes[starts[number] : starts[number + 1]].decode("utf-8", "replace")

    def __iter__(self) -> Iterator[str]:
        data = self._bytes
        return (data[a:b].decode("utf-8", "replace") for a, b in pairwise(self._starts.tolist()))

    def __add__(self, other: "Strings") -> "Strings":
        return Strings(np.append(self.utf8, other.utf8), np.append(self.sizes, other.sizes))

    def take(self, numbers: Ints) -> "Strings":
        sizes = self.sizes[numbers]
        return Strings(self.utf8[ranges(self._starts[numbers], sizes)], sizes)

    def capitalised(self) -> Bools:
        """Which of the strings begin with a capital from A to Z."""
        first = np.pad(self.utf8, (0, 1))[self._starts[:-1]]
        return (first >= ord("A")) & (first <= ord("Z")) & (self.sizes > 0)

    @cached_property
    def _starts(self) -> Ints:
        return starts_of(self.sizes)

    @cached_property
    def _bytes(self) -> bytes:
        return self.utf8.tobytes()
