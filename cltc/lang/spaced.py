"""Words of languages that are written with spaces. A language's module adds what it knows."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import accumulate, chain, pairwise
from typing import ClassVar

import regex

from cltc.lang import base, folding
from cltc.lang.base import Language, Memo, Parse, Span, Tokeniser, Unit, punctuation, table
from cltc.lang.lemmas import LONGEST_WORD, Lemmatiser
from cltc.lang.numbers import ordinal
from cltc.lang.phrases import Phrases
from cltc.lang.romanisation import romanised
from cltc.lang.scripts import starts_in_latin
from cltc.lang.sounds import transcribed
from cltc.lang.tokens import Senses, Tag, Token

SHORTEST_COMPOUND_PART = 4
_LINKS = tuple("senoiоеο")  # What may join the parts of a compound.
LONGEST_ACRONYM = 4
LONGEST_UNSPACED_WORD = 20

# \p{M} keeps the vowel signs of Indic scripts inside their words.
_RUN = r"[\p{L}\p{M}\p{N}]+"
_NUMBER = r"\d++(?:[.,:]\d+|[ \xa0\u202f]\d{3}\b)*+"
# An address, a number, an abbreviation with dots, an initial or title with its dot, a word, and a
# line break that ends a sentence.
_PIECE = regex.compile(
    rf"https?:\S*|@\w+|&[a-z]{{2,4}};|{_NUMBER}(?![\p{{L}}\p{{M}}]|-\p{{L}})"
    rf"|\p{{Lu}}{{1,2}}\.(?:[ \xa0]?\p{{Lu}}{{1,2}}\.)+|(?:\p{{Lu}}|[DMS]ra?)\.(?=[ \xa0]\p{{Lu}})"
    rf"|{_RUN}(?:['’ʼ‐·׳״-]{_RUN})*׳?|\n(?=\s*\n|\p{{Lu}})|\S"
)
_PART = regex.compile(rf"{_RUN}['’ʼ]?|.")
_NOT_A_WORD = regex.compile(r"https?:|[@&]|\P{L}*\Z")
_IS_NUMBER = re.compile(_NUMBER)
_ENDING = re.compile(r"(\d{1,9})(.+)")
_UNSPACED_SCRIPT = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")

# Roles: w word in lower case, W capitalised word, N name, t title, a form of "be" or "have",
# d determiner, s word that a verb follows, c conjunction, g other grammar, : opening punctuation,
# p part of a compound, h hyphen.
_ROLES = {
    "determiners": "d",
    "before_verbs": "s",
    "conjunctions": "c",
    "negations": base.NEGATION,
    "titles": "t",
}
_NEGATED = re.compile(rb"![!gsad]*([wWa])|([wWa])[gs]*!(?![!gsd]*[wWa])")
_BESIDE_NAME = re.compile(rb"W(?:(?<=[NWt]W)|(?<=NhW)|(?<!dW)(?=h?N))")


def grammar(**by_role: str) -> dict[str, tuple[str, str]]:
    """Each grammar word's role and hint, from a `table` for each role. _ joins a phrase."""
    return {
        folding.fold(word).replace("_", " "): (_ROLES.get(name, "g"), hint)
        for name, rows in by_role.items()
        for word, hint in table(rows).items()
    }


class SpacedTokeniser(Tokeniser):
    # Also the hyphen of a word that is broken at the end of a line.
    ignored = re.compile(
        rf"[-{folding.INVISIBLE}](?:(?<=\xad)\r?\n|(?<!-)|(?<=[^\W\d_]{{2}}-)\r?\n(?=[a-zß-ÿа-я]))"
    )
    fold = staticmethod(folding.fold)
    grammar: ClassVar[Mapping[str, tuple[str, str]]] = {}
    # The grammar words that are nouns after a determiner.
    also_nouns: ClassVar[Collection[str]] = ()
    # The lemmas of the forms that the lemmatiser misses or mistakes.
    irregular: ClassVar[Mapping[str, str]] = {}
    # "Be" and "have". Their forms are so frequent that they outweigh any homograph.
    auxiliaries: ClassVar[Collection[str]] = ()
    titles: ClassVar[Collection[str]] = ()
    # A verb form's ending, with the endings that its infinitive may have.
    verb_endings: ClassVar[Mapping[str, str]] = {}
    # The same for adverbs and superlatives, and their adjectives. - is no ending.
    derivations: ClassVar[Mapping[str, str]] = {}
    # What may be written onto digits, with its English: {n} is the number and {nth} its ordinal.
    number_endings: ClassVar[Mapping[str, str]] = {}
    decimal_comma = False
    capitalises_nouns = False

    def __init__(
        self, headwords: Collection[str], language: str, senses: Callable[[str], int]
    ) -> None:
        super().__init__(headwords, language, senses)
        self.lemmas = Lemmatiser(headwords, language, self.fold)
        self._infinitives = tuple(set(" ".join(self.verb_endings.values()).split()))
        self._phrases = Phrases(chain(headwords, self.grammar), self.fold, self._phrase_forms)
        self._phrase_units: Memo[tuple[str, ...], Unit | None] = Memo(self._phrase)
        self._units: Memo[str, list[Unit]] = Memo(self._cut)
        self._in_context: Memo[tuple[int, Unit], Token | None] = Memo(
            lambda pair: self._after(chr(pair[0]), pair[1])
        )

    def segment(self, text: str) -> list[str]:
        return _PIECE.findall(text)

    def parse(self, text: str, pieces: list[str]) -> Parse:
        units_of = list(map(self._units.__getitem__, pieces))
        last_of, done = {}, 0
        for first, end, key in self._phrases.find(pieces):
            if first >= done and (unit := self._phrase_units[key, *pieces[first:end]]):
                units_of[first:end] = [[unit]] + [[]] * (end - first - 1)
                last_of[first], done = end - 1, end

        def spans() -> list[Span]:
            places = [piece.span() for piece in _PIECE.finditer(text)]
            found: list[Span] = []
            for number, (units, (start, _)) in enumerate(zip(units_of, places, strict=True)):
                if len(units) == 1:
                    found.append((start, places[last_of.get(number, number)][1]))
                elif units:
                    found += pairwise(accumulate((len(u.text) for u in units), initial=start))
            return found

        parse = Parse(list(chain.from_iterable(units_of)), spans)
        after = zip(base.END.encode() + parse.roles, parse.units, strict=False)
        parse.tokens = list(map(self._in_context.__getitem__, after))
        parse.spread_names(
            {
                token: token._replace(tag=tag)
                for match in parse.find(_BESIDE_NAME)
                if (token := parse.tokens[match.start()]) and token.tag == Tag.MAYBE_NAME
                if (tag := self._beside_name(parse, match.start())) != token.tag
            }
        )
        return parse

    def _beside_name(self, parse: Parse, place: int) -> Tag:
        before = chr(parse.roles[place - 1]) if place else base.END
        if before == "t":
            return Tag.SURE_NAME
        if before == "W" and parse.roles[place + 1 : place + 2] != b"N":
            # Two capitals prove nothing (Tribunal Supremo) unless the first is a name.
            first = parse.tokens[place - 1]
            if not first or first.kind != "name" or self.capitalises_nouns:
                return Tag.MAYBE_NAME
            return Tag.NAME
        return Tag.LIKELY_NAME if self.capitalises_nouns or before in ".:W" else Tag.NAME

    def negated(self, parse: Parse) -> Iterator[int]:
        return (match.start(1 if match[1] else 2) for match in parse.find(_NEGATED))

    def _phrase_forms(self, piece: str) -> list[str]:
        token = self._units[piece][0].token if len(self._units[piece]) == 1 else None
        return [self.fold(piece), *((token.key, token.lemma) if token else ())]

    def _phrase(self, key_and_pieces: tuple[str, ...]) -> Unit | None:
        key, *pieces = key_and_pieces
        if key in self.grammar:
            role, hint = self.grammar[key]
            return Unit(" ".join(pieces), role, hint=hint)
        roles = "".join(unit.role for piece in pieces for unit in self._units[piece])
        named = pieces[-1][0].isupper()
        # An article and its noun are two words, whatever else they mean together: "die Bank".
        # Names and set adverbs are one: "La Haye", "al menos".
        if roles[0] == "d" and not self.senses(key) & (Senses.NAME if named else Senses.ADVERB):
            return None
        if not re.search("[wWNt]", roles) or re.search("[#.]|.!|d$", roles.replace(".N", "N")):
            return None
        return Unit(" ".join(pieces), "W" if named and roles[0] in "WNd" else "w", Token(key))

    def _cut(self, piece: str) -> list[Unit]:
        if number := self._number(piece):
            return [Unit(piece, base.NUMERAL, Token(self.fold(piece), "number", gloss=number))]
        if _NOT_A_WORD.match(piece):
            if len(piece) > 1:
                return [Unit(piece, base.PUNCTUATION)]
            if piece == "-":
                return [Unit(piece, "h")]
            return [Unit(piece, ":") if piece in ':"“„«»‘¿¡—–' else punctuation(piece)]
        if unit := self._whole(piece):
            return [unit]
        return self._parts(piece)

    def _number(self, piece: str) -> str | None:
        if _IS_NUMBER.fullmatch(piece):
            plain = romanised(re.sub(r"\s", "." if self.decimal_comma else ",", piece))
            if self.decimal_comma and re.fullmatch(r"\d{1,3}(\.\d{3})*(,\d+)?|\d+,\d+", plain):
                return plain.translate(str.maketrans(".,", ",."))
            return plain
        match = _ENDING.fullmatch(self.fold(piece))
        if match and match[2] in self.number_endings:
            return self.number_endings[match[2]].format(n=match[1], nth=ordinal(int(match[1])))
        return None

    def _whole(self, piece: str) -> Unit | None:
        """`piece` as one word, if it is grammar or a form of a headword."""
        folded = self.fold(piece)
        if folded in self.grammar:
            role, hint = self.grammar[folded]
            noun = folded in self.also_nouns and folded in self.headwords
            return Unit(piece, role, Token(folded, tag=Tag.NOUN) if noun else None, hint)
        if self._is_initial(piece):
            return Unit(piece, "N", Token(f"{folded[0]}.", "name", Tag.NAME, piece))
        # Dictionaries list "qu'il" and "d'un" only to say what they are made of.
        elided, apostrophe, rest = folded.partition("'")
        made_of_grammar = rest and elided + apostrophe in self.grammar
        if made_of_grammar and (rest in self.grammar or self._is_auxiliary(rest)):
            return None
        keys = self._keys(piece, folded)
        if not keys:
            return None
        senses = self.senses(keys[0])
        marked = not self.grammar and senses & Senses.GRAMMAR and keys[0] == folded
        if marked or senses == Senses.DESCRIBED:
            return Unit(piece, "g", hint="")
        token = Token(keys[0], lemma=keys[1] if len(keys) > 1 else "")
        if keys[0] in self.auxiliaries:
            return Unit(piece, "a", token._replace(tag=Tag.AUXILIARY))
        # "Puede" is a form of the verb "poder", and "poderes" of the noun.
        if keys[0].endswith(self._infinitives) and not folded.startswith(keys[0]):
            token = token._replace(tag=Tag.VERB)
        return Unit(
            piece, "t" if folded in self.titles else "W" if piece[0].isupper() else "w", token
        )

    def _is_initial(self, piece: str) -> bool:
        letter = piece.removesuffix(".")
        if len(letter) > 1 or not letter.isupper():
            return False
        # Without a list of grammar words, a lone capital may as well be one of those.
        return letter != piece or bool(self.grammar and not self._is_auxiliary(letter.lower()))

    def _is_auxiliary(self, folded: str) -> bool:
        return (self.irregular.get(folded) or self.lemmas.lemma(folded)) in self.auxiliaries

    def _keys(self, spelling: str, folded: str) -> list[str]:
        """The headwords that a word may be a form of, the likeliest first."""
        listed = [folded] if folded in self.headwords else []
        acronym = spelling.isupper() and 1 < len(spelling.replace(".", "")) <= LONGEST_ACRONYM
        if acronym or "'" in folded or "." in folded:
            spellings = (
                folded,
                folded.rstrip("'"),
                folded.replace(" ", ""),
                folded.replace(".", ". ").strip(),
                folded.replace(".", ""),
            )
            return [key for key in spellings if key in self.headwords][:1]
        lemma = self.irregular.get(folded) or self.lemmas.lemma(spelling)
        if lemma != folded and lemma in self.headwords:
            return [lemma, *listed] if lemma in self.auxiliaries else [*listed, lemma]
        if listed or not self._may_be_inflected(spelling):
            return listed
        key = self._verb(folded) or self._underived(folded) or self.lemmas.by_stem(folded)
        return [key] if key else []

    def _may_be_inflected(self, spelling: str) -> bool:
        """Whether to guess at an unlisted word's headword. A guess would ruin a name."""
        return not spelling[0].isupper() or self.lemmas.may_know(spelling.lower())

    def _verb(self, form: str) -> str | None:
        """The infinitive that `form` would have if it were a regular verb."""
        for cut in range(max(len(form) - 5, 2), len(form)):
            for ending in self.verb_endings.get(form[cut:], "").split():
                if form[:cut] + ending in self.headwords:
                    return form[:cut] + ending
        return None

    def _underived(self, form: str) -> str | None:
        for ending, replacements in self.derivations.items():
            for replacement in replacements.split() if form.endswith(ending) else ():
                if (key := form.removesuffix(ending) + replacement.strip("-")) in self.headwords:
                    return key
        return None

    def _parts(self, piece: str) -> list[Unit]:
        """A word that the dictionary lacks, cut where it can be."""
        parts = _PART.findall(piece)
        # O'Brien is one name, but L'Europe is two words.
        one_name = len(parts) == 2 and parts[1][0].isupper() and len(parts[0]) == 2
        one_name |= piece[0].isupper() and parts[1:] == ["s"]  # Sainsbury's.
        if (
            len(parts) > 1
            and "." not in piece
            and (self.fold(parts[0]) in self.grammar or not one_name)
        ):
            return [unit for part in parts for unit in self._cut(part)]
        if _UNSPACED_SCRIPT.match(piece):
            return [Unit(part, "w", Token(self.fold(part))) for part in self._unspaced(piece)]
        return self._compound(piece) or [self._unknown(piece)]

    def _unspaced(self, piece: str) -> Iterator[str]:
        return base.cut_at_headwords(
            piece, lambda part: self.fold(part) in self.headwords, LONGEST_UNSPACED_WORD
        )

    def _compound(self, piece: str) -> list[Unit]:
        """Cut a word wholly into headwords, the first as long as can be."""
        if len(piece) > LONGEST_WORD or not self._may_be_compound(piece):
            return []
        for cut in range(len(piece) - SHORTEST_COMPOUND_PART, SHORTEST_COMPOUND_PART - 1, -1):
            if not (first := self._modifier(self.fold(piece[:cut]))):
                continue
            last = self._whole(piece[cut:].capitalize() if piece[0].isupper() else piece[cut:])
            rest = [Unit(piece[cut:], "p", last.token)] if last and last.token else None
            if rest := rest or self._compound(piece[cut:]):
                return [Unit(piece[:cut], "p", Token(first)), *rest]
        return []

    def _may_be_compound(self, piece: str) -> bool:
        # Languages with rules of their own here write their compounds apart.
        return not self.grammar and (piece.islower() or len(piece) > 3 * SHORTEST_COMPOUND_PART)

    def _modifier(self, part: str) -> str | None:
        """The headword of a compound's first part. A linking letter may follow: Arbeit-s-markt."""
        forms = (part, part[:-1]) if part[SHORTEST_COMPOUND_PART:].endswith(_LINKS) else (part,)
        return next((form for form in forms if form in self.headwords), None)

    def _unknown(self, piece: str) -> Unit:
        key = self.fold(piece).rstrip("'")
        if piece[0].isdigit():
            return Unit(piece, base.NUMERAL, Token(key, "number", gloss=piece))
        if piece.islower() or piece.upper() == piece.lower():
            return Unit(piece, "w", Token(key))
        if piece.istitle() and len(piece) > 1 and self._may_be_inflected(piece):
            return Unit(piece, "W", Token(key))  # Only its place can tell it from a name.
        return Unit(piece, "N", self._as_name(Token(key, "name", Tag.NAME), piece))

    def _as_name(self, token: Token, written: str) -> Token:
        if starts_in_latin(written):
            return token._replace(gloss=written.rstrip("'’ʼ"))
        gloss = romanised(written)
        return token._replace(gloss=gloss, sound=transcribed(gloss))

    def _negation(self, unit: Unit) -> Token | None:
        if unit.role != base.NEGATION or not unit.hint:
            return None
        return base.negation(self.fold(unit.text), unit.hint)

    def _after(self, before: str, unit: Unit) -> Token | None:
        """A unit's token, given the role of the unit before it."""
        token = unit.token
        if unit.hint is not None:
            return token if before == "d" and token else self._negation(unit)
        if token is None or token.kind != "word" or " " in token.key:
            return token
        if unit.role == "W":
            if before in ".:" and token.tag == Tag.VERB:
                return token
            # Within a sentence, a capital on a verb form makes a name: Tim Lee, not "reads".
            unlikely = token.key not in self.headwords or token.tag == Tag.VERB
            if unlikely and before not in ".:":
                return self._as_name(token._replace(kind="name", tag=Tag.NAME), unit.text)
            return self._as_name(token._replace(tag=Tag.MAYBE_NAME), unit.text)
        if before == "d":
            # "L'été" is summer after all, but "l'a" is a pronoun and its verb.
            if unit.role == "a" and token.lemma and len(unit.text) > 1:
                return Token(token.lemma, tag=Tag.NOUN, lemma=token.key)
            # French "le" and "la" are pronouns too, so a plain verb form stays a verb.
            return token if token.tag else token._replace(tag=Tag.NOUN)
        if before in "s!a" and not token.tag:
            verb = None if self.senses(token.key) & Senses.VERB else self._verb(token.key)
            tag = Tag.VERB if before == "s" else Tag.NOT_NOUN
            return token._replace(tag=tag, lemma=token.lemma or verb or "")
        return token


LANGUAGE = Language(SpacedTokeniser)
