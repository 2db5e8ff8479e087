"""German words."""

import re
from collections.abc import Iterator

from cltc.lang import base
from cltc.lang.base import Language, Parse, Unit, table
from cltc.lang.numbers import ordinal
from cltc.lang.spaced import SpacedTokeniser, grammar
from cltc.lang.tokens import Senses, Tag, Token

_PARTICLES = table("""
    ab an auf aus bei dar durch ein entgegen fern fest fort frei heraus herum hervor her hin hinzu
    hoch los mit nach nahe nieder statt teil über um unter voran voraus vorbei vor weg weiter
    wieder zu zurück zusammen bekannt wahr bereit offen
""")
_MONTHS = table("""
    Januar Februar März April Mai Juni Juli August September Oktober November Dezember
""")
_UNITS = table("Uhr: o'clock; Prozent %: percent; Millionen Mio: million; Milliarden Mrd: billion")
_ADJECTIVE_ENDING = re.compile(r"e[mnrs]?$")
# The last word of a clause, which may be the particle of a separable verb.
_CLAUSE_END = re.compile(rb"[wgd](?=[-h.:c]|\Z)")
_NUMBER = re.compile(rb"#(?=\.[Wwp]|[W-])")
# "Nicht" stands before what it negates, or ends the clause whose verb it negates.
_NEGATED = re.compile(rb"![gd]*+([wWp])?")
_MAY_BE_VERB = Senses.VERB | Senses.OTHER


class GermanTokeniser(SpacedTokeniser):
    grammar = grammar(
        determiners="""
            der die das den dem: the; des: of the; ein eine einen einem einer eines: a;
            im: in the; am beim: at the; ins: into the; ans zum zur: to the; vom: of the;
            aufs: on the; fürs: for the; ums: around the; durchs: through the; übers: over the;
            dieser diese dieses diesen diesem: this; jener jene jenes jenen: that;
            jeder jede jedes jeden jedem: each; mein meine meinem meiner meines: my;
            dein deine deinen deinem deiner: your; seine seinen seinem seiner seines: his;
            ihre ihren ihrem ihrer ihres: her, their; unser unsere unseren unserem unserer: our;
            deren dessen: whose; welche welcher welches welchen: which; alle allen aller: all;
            einige einigen einiger: some
        """,
        conjunctions="""
            und sowie: and; oder: or; aber sondern doch: but; dass: that; wenn falls: if;
            ob: whether; weil denn: because; da: since, there; obwohl: although; als: as, than;
            wie: how, like
        """,
        titles="dr. dr: Dr",
        negations="nicht: not; nie niemals: never; kein keine keinen keinem keiner keines: no",
        others="""
            ich: I; du dich dir euch: you; er: he; sie: she, they; es: it; wir: we; man: one;
            mich mir: me; uns: us; ihn ihm: him; ihr: her, their; ihnen: them; sich: oneself;
            dies: this; denen: whom; wer: who; was: what; wo: where;
            bin bist ist sind seid sei seien: is, are; war waren: was; wäre wären: would be;
            sein: be, his; gewesen: been; habe hast hat haben habt: have; hatte hatten gehabt: had;
            hätte hätten: would have; wird werden werde wirst: will, is being;
            wurde wurden worden: passive; würde würden: would; kann können könne kannst: can;
            konnte konnten könnte könnten: could; muss müssen müsse musste mussten: must;
            soll sollen solle sollte sollten: should; in: in; an bei: at; auf: on; aus: out of;
            mit: with; nach: after, to; von: of, from; zu: to; für: for; durch: through;
            gegen: against; ohne: without; um: around, to; über: over, about; unter: under;
            vor: before; hinter: behind; neben: beside; zwischen: between; seit: since; bis: until;
            ab: from; während: during; wegen aufgrund: because of; laut: according to;
            gegenüber: towards; pro: per; trotz: despite; möchte möchten: would like;
            so: so; auch: also; noch: still;
            schon: already; nur: only; sehr: very; dann: then; ja mal eben zwar; also: so;
            dabei: in doing so; damit: with it, so that; dafür: for it; dazu: to it; davon: of it;
            darauf: on it; daran: at it; darüber: about it; darin: in it
        """,
    )
    also_nouns = ("würde", "soll", "sein", "laut")
    irregular = table("erste ersten erster erstes erstem: erste; viele vielen vieler: viele")
    number_endings = {
        f"-jährige{ending}": "{n}-year-old" for ending in ("", "m", "n", "r", "s")
    } | table("er ern: {n}s")
    titles = ("herr", "herrn")
    capitalises_nouns = True
    decimal_comma = True

    def parse(self, text: str, pieces: list[str]) -> Parse:
        parse = super().parse(text, pieces)
        for match in parse.find(_NUMBER):
            self._join_number(parse, match.start())
        for match in parse.find(_CLAUSE_END):
            if parse.units[match.start()].text in _PARTICLES:
                self._join_particle(parse, match.start())
        return parse

    def negated(self, parse: Parse) -> Iterator[int]:
        for match in parse.find(_NEGATED):
            verb = self._verb_before(parse, match.start())
            # A separable verb's particle is grammar by now: "steht nicht fest".
            if match[1] and parse.tokens[match.start(1)]:
                yield match.start(1)
            elif verb is not None:
                yield verb

    def _verb_before(self, parse: Parse, end: int) -> int | None:
        start = max(parse.roles.rfind(mark, 0, end) for mark in b"-.:c!") + 1
        for place, token in enumerate(parse.tokens[start:end], start):
            if (
                token
                and token.tag in (Tag.VERB, Tag.NOT_NOUN)
                and self.senses(token.key) & _MAY_BE_VERB
            ):
                return place
        return None

    def _join_particle(self, parse: Parse, place: int) -> None:
        """Give a separable verb its particle back: "findet ... statt" is stattfinden."""
        particle = self.fold(parse.units[place].text)
        start = max(parse.roles.rfind(b".", 0, place), place - 40) + 1
        for verb in range(place - 1, start - 1, -1):
            token, unit = parse.tokens[verb], parse.units[verb]
            if token is None or not (unit.role == "w" or verb == start) or token.kind != "word":
                continue
            infinitive = self.lemmas.lemma(unit.text.lower())
            if infinitive.endswith("n") and (key := particle + infinitive) in self.headwords:
                parse.tokens[verb] = Token(key, tag=Tag.VERB)
                parse.make_grammar(place, f"part of {key}")
                return

    def _join_number(self, parse: Parse, place: int) -> None:
        """A dot makes an ordinal, unless it ends a sentence: am 19. Mai, der 3. Platz."""
        digits, following = parse.units[place].text, parse.text(place + 1, place + 3)
        ordinal_here = following[1:] in _MONTHS or parse.roles[place - 1 : place] == b"d"
        if following[0] == "." and digits.isdecimal() and len(digits) < 3 and ordinal_here:
            gloss = ordinal(int(digits))
        elif parse.units[place + 1].text in _UNITS:
            gloss = f"{self._number(digits) or digits} {_UNITS[parse.units[place + 1].text]}"
        else:
            return
        token = Token(self.fold(parse.text(place, place + 2)), "number", gloss=gloss)
        parse.join(place, place + 2, token, base.NUMERAL)

    def _phrase_forms(self, piece: str) -> list[str]:
        # "Im Vereinigten Königreich" is listed as "Vereinigtes Königreich".
        stem = _ADJECTIVE_ENDING.sub("", folded := self.fold(piece))
        declined = [stem + ending for ending in ("e", "er", "es")] if stem != folded else []
        return super()._phrase_forms(piece) + (declined if len(stem) > 3 else [])

    def _may_be_inflected(self, spelling: str) -> bool:
        return spelling.islower() or self.lemmas.may_know(spelling)

    def _may_be_compound(self, piece: str) -> bool:
        if piece.islower() and piece.endswith("ieren"):  # A borrowed verb.
            return False
        return len(piece) > 10 or self._may_be_inflected(piece)

    def _after(self, before: str, unit: Unit) -> Token | None:
        token = unit.token
        if unit.hint is not None:
            noun = token and unit.text[0].isupper() and before not in ".:"
            return token if noun else self._negation(unit)
        if token is None or token.kind != "word" or " " in token.key or unit.role == "p":
            return token
        # Nouns are capitalised, so "waren" is no form of "Ware".
        if unit.role == "w":
            # Adverbs take no ending.
            declined = _ADJECTIVE_ENDING.fullmatch(self.fold(unit.text).removeprefix(token.key))
            adjective = declined and not self.senses(token.key) & Senses.VERB
            return token._replace(tag=Tag.ADJECTIVE if adjective else Tag.NOT_NOUN)
        if before == "d" and token.key in self.headwords:
            return token._replace(tag=Tag.NOUN)
        return self._as_name(token._replace(tag=Tag.MAYBE_NAME), unit.text)


LANGUAGE = Language(GermanTokeniser)
