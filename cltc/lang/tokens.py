"""What a tokeniser returns."""

from enum import IntEnum, auto
from typing import Literal, NamedTuple

Kind = Literal["word", "name", "number", "grammar"]


class Tag(IntEnum):
    """The part of speech that the sentence suggests for one occurrence of a word."""

    NONE = 0
    NOUN = auto()
    VERB = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    AFFIX = auto()
    NOT_NOUN = auto()  # In German, any word in lower case.
    AUXILIARY = auto()  # A form of "be" or "have", whatever else it can be.
    NEGATION = auto()  # It stands for the English of its `gloss`, whatever the dictionary says.
    # These two are names only if the dictionary or the English documents know them as such.
    MAYBE_NAME = auto()
    LIKELY_NAME = auto()
    NAME = auto()
    SURE_NAME = auto()  # Beside a title.


class Senses:
    """The kinds of sense that the dictionary gives a headword, as bits. OTHER if it does not say.

    Plain ints, since arithmetic on a flag is slow.
    """

    NOUN, VERB, ADVERB, NAME, GRAMMAR, OTHER = (1 << bit for bit in range(6))
    DESCRIBED = 1 << 6  # A grammar word with a description in place of a translation.


class Token(NamedTuple):
    """A word apart from its place in the text."""

    key: str  # Its headword, or its folded spelling if it has none.
    kind: Kind = "word"
    tag: Tag = Tag.NONE
    # English that needs no dictionary: a name's spelling, a number's value, a grammar word's role.
    gloss: str = ""
    lemma: str = ""  # A second headword that it may be a form of.
    reading: str = ""  # How it is pronounced here, which chooses among a headword's entries.
    sound: str = ""  # For a foreign name in transcription, by which to find its English spelling.


SENTENCE_END = Token(".", "grammar")


class Word(NamedTuple):
    """A token at `text[start:end]`."""

    start: int
    end: int
    token: Token
    negated: bool = False

    @property
    def key(self) -> str:
        return self.token.key

    @property
    def kind(self) -> Kind:
        return self.token.kind

    @property
    def gloss(self) -> str:
        return self.token.gloss

    @property
    def ends_sentence(self) -> bool:
        return self.token is SENTENCE_END
