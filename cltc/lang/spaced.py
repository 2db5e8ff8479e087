"""Words of languages that are written with spaces. A language's module adds what it knows."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from itertools import accumulate, chain, compress, count, pairwise
from typing import ClassVar

import regex
import simplemma
import Stemmer
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from cltc.lang import base, folding
from cltc.lang.base import Language, Memo, Parse, Span, Tokeniser, Unit, punctuation, table
from cltc.lang.romanisation import romanised
from cltc.lang.scripts import starts_in_latin
from cltc.lang.sounds import transcribed
from cltc.lang.tokens import Senses, Tag, Token

SHORTEST_COMPOUND_PART = 4
SHORTEST_STEM = 4  # A shorter one is shared by unrelated words.
LONGEST_ACRONYM = 4
LONGEST_WORD = 60
LONGEST_UNSPACED_WORD = 20
LONGEST_PHRASE = 5

# \p{M} keeps the vowel signs of Indic scripts inside their words.
_RUN = r"[\p{L}\p{M}\p{N}]+"
_NUMBER = r"\d+(?:[.,:]\d+|[ \xa0\u202f]\d{3}\b)*+"
# One line break is a space, unless a capital follows it.
_PIECE = regex.compile(
    rf"https?://\S+|@\w+|{_NUMBER}(?![\p{{L}}\p{{M}}])|{_RUN}(?:['’ʼ‐·׳״-]{_RUN})*׳?"
    r"|\n(?=\s*\n|\p{Lu})|\S"
)
_PART = regex.compile(rf"{_RUN}['’ʼ]?|.")
_NOT_A_WORD = regex.compile(r"https?://|@|\P{L}*\Z")
_IS_NUMBER = re.compile(_NUMBER)
_UNSPACED_SCRIPT = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_LEMMATISER_CODES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}
_STEMMER_CODES = {"nb": "no", "nn": "no", "hr": "sr", "bs": "sr"}

# Roles: w word in lower case, W capitalised word, N name, t title, a form of "be" or "have",
# d determiner, s word that a verb follows, c conjunction, g other grammar, : opening punctuation.
_NEGATED = re.compile(rb"![!gsad]*+([wW])|([wWa])[gs]*!")


def grammar(**by_role: str) -> dict[str, tuple[str, str]]:
    """Each grammar word's role and hint, from a `table` for each role."""
    roles = {
        "determiners": "d",
        "before_verbs": "s",
        "conjunctions": "c",
        "negations": base.NEGATION,
    }
    return {
        folding.fold(word): (roles.get(name, "g"), hint)
        for name, rows in by_role.items()
        for word, hint in table(rows).items()
    }


class SpacedTokeniser(Tokeniser):
    # Also a word that is hyphenated at the end of a line.
    ignored = re.compile(
        rf"(?=[-{folding.INVISIBLE}])"
        rf"(?:\xad\r?\n|[{folding.INVISIBLE}]+|(?<=[^\W\d_]{{2}})-\r?\n(?=[a-zß-ÿа-я]))"
    )
    fold = staticmethod(folding.fold)
    grammar: ClassVar[Mapping[str, tuple[str, str]]] = {}
    # The lemmas of the forms that the lemmatiser misses: "form: lemma".
    irregular: ClassVar[Mapping[str, str]] = {}
    # "Be" and "have". Their forms are so frequent that they outweigh any homograph.
    auxiliaries: ClassVar[Collection[str]] = ()
    titles: ClassVar[Collection[str]] = ()
    # A verb form's ending, with the endings that its infinitive may have.
    verb_endings: ClassVar[Mapping[str, str]] = {}
    decimal_comma = False

    def __init__(
        self, headwords: Collection[str], language: str, senses: Callable[[str], Senses]
    ) -> None:
        super().__init__(headwords, language, senses)
        self._second_words: dict[str, set[str]] = {}
        for key in headwords:
            if " " in key:
                first, second = key.split(" ", 2)[:2]
                self._second_words.setdefault(first, set()).add(second)
        self._folded = Memo(self.fold)
        self._openings = Memo(self._phrase_openings)
        self._phrases: Memo[tuple[str, ...], Unit | None] = Memo(self._phrase)
        self._units: Memo[str, list[Unit]] = Memo(self._cut)
        self._in_context: Memo[tuple[int, Unit], Token | None] = Memo(
            lambda pair: self._after(chr(pair[0]), pair[1])
        )

    def parse(self, text: str) -> Parse:
        pieces = _PIECE.findall(text)
        units_of = list(map(self._units.__getitem__, pieces))
        last_of = self._join_phrases(pieces, units_of)

        def spans() -> list[Span]:
            places = [piece.span() for piece in _PIECE.finditer(text)]
            found: list[Span] = []
            for number, (units, (start, _)) in enumerate(zip(units_of, places, strict=True)):
                if len(units) == 1:
                    found.append((start, places[last_of.get(number, number)][1]))
                elif units:
                    ends = list(accumulate((len(unit.text) for unit in units), initial=start))
                    found += pairwise(ends)
            return found

        parse = Parse(list(chain.from_iterable(units_of)), spans)
        before = base.END.encode() + parse.roles
        parse.tokens = list(
            map(self._in_context.__getitem__, zip(before, parse.units, strict=False))
        )
        return parse

    def negated(self, parse: Parse) -> Iterator[int]:
        return (match.start(1 if match[1] else 2) for match in parse.find(_NEGATED))

    def _join_phrases(self, pieces: list[str], units_of: list[list[Unit]]) -> dict[int, int]:
        """Make neighbours that form a headword one unit. Returns each such phrase's last piece."""
        last_of: dict[int, int] = {}
        if not self._second_words:
            return last_of
        following = map(self._folded.__getitem__, pieces[1:])
        openings = map(self._openings.__getitem__, pieces)
        done = 0
        for first in compress(count(), map(frozenset.__contains__, openings, following)):
            if first < done:
                continue
            for end in range(min(first + LONGEST_PHRASE, len(pieces)), first + 1, -1):
                words = [self._folded[piece] for piece in pieces[first + 1 : end]]
                rest = " ".join(words)
                heads = self._heads[pieces[first]]
                key = next((k for head in heads if (k := f"{head} {rest}") in self.headwords), None)
                if key and (unit := self._phrases[key, *pieces[first:end]]):
                    units_of[first:end] = [[unit]] + [[]] * (end - first - 1)
                    last_of[first], done = end - 1, end
                    break
        return last_of

    @cached_property
    def _heads(self) -> Memo[str, list[str]]:
        """The forms in which a word may begin a phrase: as it stands, or as its lemma."""

        def heads(piece: str) -> list[str]:
            units = self._units[piece]
            token = units[0].token if len(units) == 1 else None
            forms = [self.fold(piece), *((token.key, token.lemma) if token else ())]
            return [form for form in dict.fromkeys(forms) if form in self._second_words]

        return Memo(heads)

    def _phrase_openings(self, piece: str) -> frozenset[str]:
        return frozenset().union(*(self._second_words[head] for head in self._heads[piece]))

    def _phrase(self, key_and_pieces: tuple[str, ...]) -> Unit | None:
        key, *pieces = key_and_pieces
        units = [unit for piece in pieces for unit in self._units[piece]]
        text, named = " ".join(pieces), pieces[-1][0].isupper()
        if all(unit.token is None or unit.role == "a" for unit in units):
            return None
        # An article and its noun are two words, whatever else they mean together: "die Bank".
        if units[0].role == "d" and not (named and self.senses(key) & Senses.NAME):
            return None
        if any(unit.role == base.NEGATION for unit in units[1:]) or units[-1].role == "d":
            return None
        return Unit(text, "W" if named and pieces[0][0].isupper() else "w", Token(key))

    def _cut(self, piece: str) -> list[Unit]:
        if _IS_NUMBER.fullmatch(piece):
            return [Unit(piece, base.NUMERAL, Token(piece, "number", gloss=self._number(piece)))]
        if _NOT_A_WORD.match(piece):
            if len(piece) > 1:
                return [Unit(piece, base.PUNCTUATION)]
            return [Unit(piece, ":") if piece in ':"“„«»‘¿¡—–' else punctuation(piece)]
        if unit := self._whole(piece):
            return [unit]
        return self._parts(piece)

    def _parts(self, piece: str) -> list[Unit]:
        """A word that the dictionary lacks, cut where it can be."""
        parts = _PART.findall(piece)
        if len(parts) > 1 and not (piece[0].isupper() and self._is_one_name(parts)):
            return [unit for part in parts for unit in self._cut(part)]
        if _UNSPACED_SCRIPT.match(piece):
            return [Unit(part, "w", Token(self.fold(part))) for part in self._unspaced(piece)]
        return self._compound(piece) or [self._unknown(piece)]

    def _is_one_name(self, parts: list[str]) -> bool:
        """O'Brien is, but L'Europe is not."""
        return len(parts) == 2 and self.fold(parts[0]) not in self.grammar and parts[1][0].isupper()

    def _unspaced(self, piece: str) -> Iterator[str]:
        return base.cut_at_headwords(
            piece, lambda part: self.fold(part) in self.headwords, LONGEST_UNSPACED_WORD
        )

    def _number(self, digits: str) -> str:
        plain = re.sub(r"\s", "," if not self.decimal_comma else ".", digits)
        if self.decimal_comma and re.fullmatch(r"\d{1,3}(?:\.\d{3})*(?:,\d+)?|\d+,\d+", plain):
            return plain.translate(str.maketrans(".,", ",."))
        return romanised(plain)

    def _whole(self, piece: str) -> Unit | None:
        """`piece` as one word, if it is grammar or a form of a headword."""
        folded = self.fold(piece)
        if folded in self.grammar:
            role, hint = self.grammar[folded]
            return Unit(piece, role, hint=hint)
        folded = folded if folded in self.headwords else folded.rstrip("'")
        keys = self._keys(piece.rstrip("'’ʼ"), folded)
        if not keys:
            return None
        senses = self.senses(keys[0])
        unlisted = not self.grammar and senses & Senses.GRAMMAR and keys[0] == folded
        if unlisted or senses == Senses.DESCRIBED:
            return Unit(piece, "g", hint="")
        token = Token(keys[0], lemma=keys[1] if len(keys) > 1 else "")
        if keys[0] in self.auxiliaries:
            return Unit(piece, "a", token)
        return Unit(
            piece, "t" if folded in self.titles else "W" if piece[0].isupper() else "w", token
        )

    def _keys(self, spelling: str, folded: str) -> list[str]:
        """The headwords that a word may be a form of, the likeliest first."""
        listed = [folded] if folded in self.headwords else []
        if spelling.isupper() and 1 < len(spelling) <= LONGEST_ACRONYM:
            return listed
        lemma = self.irregular.get(folded) or self._lemma(spelling)
        if lemma != folded and lemma in self.headwords:
            return [lemma, *listed] if lemma in self.auxiliaries else [*listed, lemma]
        if listed or not self._may_be_inflected(spelling):
            return listed
        key = self._unlisted_form(folded) or self._headword_of_stem.get(self._stems([folded])[0])
        return [key] if key else []

    def _may_be_inflected(self, spelling: str) -> bool:
        """Whether to guess at an unlisted word's headword. A guess would ruin a name."""
        return not spelling[0].isupper() or self._is_known(spelling.lower())

    def _unlisted_form(self, folded: str) -> str | None:
        return self._verb(folded)

    def _verb(self, form: str) -> str | None:
        """The infinitive that `form` would have if it were a regular verb."""
        for cut in range(max(len(form) - 5, 2), len(form)):
            for ending in self.verb_endings.get(form[cut:], "").split():
                if form[:cut] + ending in self.headwords:
                    return form[:cut] + ending
        return None

    def _lemma(self, spelling: str) -> str:
        if self._lemmatiser_code and len(spelling) <= LONGEST_WORD:
            plain = spelling if spelling.isascii() else self.fold(spelling)
            cased = spelling if plain == spelling.casefold() else plain
            return self.fold(simplemma.lemmatize(cased, lang=self._lemmatiser_code))
        return self.fold(spelling)

    def _is_known(self, spelling: str) -> bool:
        code = self._lemmatiser_code
        return not code or simplemma.is_known(spelling, lang=code)

    @cached_property
    def _lemmatiser_code(self) -> str | None:
        code = _LEMMATISER_CODES.get(self.language, self.language)
        return code if code in SUPPORTED_LANGUAGES else None

    def _unknown(self, piece: str) -> Unit:
        key = self.fold(piece)
        if piece[0].isdigit():
            return Unit(
                piece, base.NUMERAL, Token(key, "number", gloss=self._ordinal(key) or piece)
            )
        if piece.islower() or piece.upper() == piece.lower():
            return Unit(piece, "w", Token(key))
        if self._may_be_inflected(piece):  # Only its place can tell it from an ordinary word.
            return Unit(piece, "W", Token(key))
        return Unit(piece, "N", self._as_name(Token(key, "name", Tag.NAME), piece))

    def _ordinal(self, folded: str) -> str | None:
        """The English for digits with an ending, such as 1er."""
        return None

    def _as_name(self, token: Token, written: str) -> Token:
        if starts_in_latin(written):
            return token._replace(gloss=written.rstrip("'’ʼ"))
        gloss = romanised(written)
        return token._replace(gloss=gloss, sound=transcribed(gloss))

    def _after(self, before: str, unit: Unit) -> Token | None:
        """A unit's token, given the role of the unit before it."""
        token = unit.token
        if token is None or token.kind != "word":
            return token
        if unit.role == "W" and " " not in token.key:
            if token.key not in self.headwords and before not in ".:":
                return self._as_name(token._replace(kind="name", tag=Tag.NAME), unit.text)
            tag = Tag.SURE_NAME if before == "t" else Tag.NAME if before == "N" else Tag.MAYBE_NAME
            return self._as_name(token._replace(tag=tag), unit.text)
        if before == "d":
            # "L'été" is summer after all.
            keys = (
                (token.lemma, token.key)
                if unit.role == "a" and token.lemma
                else (token.key, token.lemma)
            )
            return token._replace(key=keys[0], lemma=keys[1], tag=Tag.NOUN)
        if before in "s!" or unit.role == "a":
            return token._replace(tag=Tag.VERB, lemma=token.lemma or self._other_verb(token))
        if before == "a":
            return token._replace(tag=Tag.NOT_NOUN, lemma=token.lemma or self._other_verb(token))
        return token

    def _other_verb(self, token: Token) -> str:
        verb = None if self.senses(token.key) & Senses.VERB else self._verb(token.key)
        return verb if verb and verb != token.key else ""

    def _compound(self, piece: str) -> list[Unit]:
        """Cut a word wholly into headwords, the first as long as can be."""
        if len(piece) > LONGEST_WORD or not self._may_be_compound(piece):
            return []
        shortest = SHORTEST_COMPOUND_PART
        for cut in range(len(piece) - shortest, shortest - 1, -1):
            first = self._modifier(self.fold(piece[:cut]))
            if not first:
                continue
            head = piece[cut:].capitalize() if piece[0].isupper() else piece[cut:]
            whole = (
                self._whole(head)
                if self._is_known(head) or self.fold(head) in self.headwords
                else None
            )
            rest = (
                [Unit(piece[cut:], "w", whole.token)]
                if whole and whole.token
                else self._compound(piece[cut:])
            )
            if rest:
                return [Unit(piece[:cut], "w", Token(first)), *rest]
        return []

    def _may_be_compound(self, piece: str) -> bool:
        return not piece[0].isupper() or len(piece) > 3 * SHORTEST_COMPOUND_PART

    def _modifier(self, part: str) -> str | None:
        """The headword of a compound's first part. A linking letter may follow: Arbeit-s-markt."""
        forms = (part, part[:-1]) if len(part) > SHORTEST_COMPOUND_PART else (part,)
        return next((form for form in forms if form in self.headwords), None)

    def _stems(self, words: list[str]) -> list[str]:
        try:
            code = _STEMMER_CODES.get(self.language, self.language)
            return Stemmer.Stemmer(code, 0).stemWords(words)
        except KeyError:  # Snowball has no stemmer for this language.
            return words

    @cached_property
    def _headword_of_stem(self) -> dict[str, str]:
        # Longest first, so that the shortest headword of a stem is the one that stays.
        single = sorted((key for key in self.headwords if " " not in key), key=len, reverse=True)
        stems = zip(self._stems(single), single, strict=True)
        return {stem: key for stem, key in stems if len(stem) >= SHORTEST_STEM}


LANGUAGE = Language(SpacedTokeniser)
