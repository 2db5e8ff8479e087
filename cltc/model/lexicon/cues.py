"""What its sentence says about one occurrence of a word, packed into one integer. Zero: nothing."""

from cltc.model.arrays import Ints

NO_SOURCE = -1
_TAG_BITS = 4
ENTRY_BITS = 8  # Later entries of a headword share the last bit.
SOURCE_BITS = 25
CUE_BITS = _TAG_BITS + ENTRY_BITS + SOURCE_BITS


def pack(tag: int, misread_entries: int, other: int) -> int:
    return tag | misread_entries << _TAG_BITS | (other + 1) << (_TAG_BITS + ENTRY_BITS)


def tags(cues: Ints) -> Ints:
    """Each word's `lang.Tag`."""
    return cues & (2**_TAG_BITS - 1)


def misread_entries(cues: Ints) -> Ints:
    """A bit for each entry of the headword that is pronounced otherwise than the word is here."""
    return cues >> _TAG_BITS & (2**ENTRY_BITS - 1)


def others(cues: Ints) -> Ints:
    """A second source word that each word may be (a lemma, or a name), or NO_SOURCE."""
    return (cues >> (_TAG_BITS + ENTRY_BITS)) - 1
