"""French words."""

import re
from collections.abc import Iterator

from cltc.lang import folding
from cltc.lang.base import Language, Parse, Unit, negation, table
from cltc.lang.spaced import SpacedTokeniser, grammar
from cltc.lang.tokens import Senses, Tag, Token

_SECOND_NEGATIONS = table("""
    pas plus jamais rien aucun aucune personne guère point ni
""")
# "Ne" comes before the verb, or before its auxiliary: il n'a pas été arrêté.
_NEGATED = re.compile(rb"![sd]*+(?:[as][!gsa]*+(w)|([was]))")
# A participle after "avoir" or "être" is a verb, and "avoir" then only makes its tense.
_COMPOUND_TENSE = re.compile(rb"a(?=[ghs]*([wa])([wa])?)")
_PARTICIPLE_ENDINGS = ("é", "ée", "és", "ées", "i", "u", "û", "is", "it", "ert", "int")


def fold(text: str) -> str:
    return folding.fold(text).replace("œ", "oe")


class FrenchTokeniser(SpacedTokeniser):
    fold = staticmethod(fold)
    grammar = grammar(
        determiners="""
            le la les l': the; un une: a; du: of the; des: some, of the; au aux: to the;
            ce cet cette: this; ces: these; mon ma mes: my; ton ta tes: your;
            son sa ses: his, her;
            notre nos: our; votre vos: your; leur leurs: their; chaque: each; quelques: some;
            quel quelle quels quelles: which
        """,
        before_verbs="""
            je j': I; tu vous te t': you; il: he, it; elle: she; on: one; nous: we; ils elles: they;
            me m': me; se s': oneself; lui: him; y: there; qui: who; c': it;
            peut peuvent peux pourra: can; pourrait pourraient pu: could
        """,
        conjunctions="""
            et: and; ou: or; mais: but; que qu': that; si: if; car parce puisque puisqu': because;
            comme: as; quand lorsque lorsqu': when; où: where; dont: of which; donc or: so;
            ni: nor
        """,
        titles="m. mm. mr: Mr; mme: Mrs; mlle: Miss; dr. dr: Dr",
        negations="ne n': not",
        others="""
            de d': of; à: to, at; en dans: in; avec: with; par: by; pour: for; sans: without;
            sur: on; sous: under; entre: between; depuis dès: since; vers: towards; contre: against;
            chez: at; pendant durant lors: during; jusque jusqu': until; parmi: among;
            selon: according to; il_y_a: there is, ago; il_y_avait: there was; grâce_à: thanks to;
            à_l'égard: towards; à_cause en_raison: because of; au_cours au_long: during;
            au_sein: within; à_partir: from; au_lieu: instead; à_travers: through; face_à: facing;
            quant_à: as for; afin: in order; alors: then, while; ainsi_que: as well as;
            en_faveur: in favour; en_matière: in matters; dans_le_cadre: as part; en_tant: as;
            sur_le_plan: in terms; face_au face_aux: facing the; grâce_au grâce_aux: thanks to the;
            en_mesure: able; à_propos au_sujet: about; de_la_part: on behalf; pas: not;
            ceci cela ça celui celle: that; ceux celles: those; moi: me; toi: you; eux: them;
            lequel laquelle lesquels lesquelles: which; quoi: what; plus: more; très: very;
            aussi: also; tout toute tous toutes: all; t ci
        """,
    )
    also_nouns = ("son", "ton", "pas", "or", "car", "vers", "tout")
    irregular = table("est sommes suis êtes fut soit être: être; a avions as aura eu: avoir")
    auxiliaries = ("être", "avoir")
    titles = ("monsieur", "madame", "docteur")
    verb_endings = table("""
        e es ent ez ons é ée és ées ait aient ant era eront erait: er; i ie is ies: ir; it: ir ire;
        u ue us: re
    """)
    derivations = table("ivement: if; eusement: eux; ellement: el; ement: e -; ment: -")
    number_endings = table("er ers re ère e es ème eme: {nth}; h: {n} o'clock")
    decimal_comma = True

    def parse(self, text: str, pieces: list[str]) -> Parse:
        parse = super().parse(text, pieces)
        for match in parse.find(_COMPOUND_TENSE):
            token = parse.tokens[match.start()]
            if not token or token.tag != Tag.AUXILIARY:
                continue
            word = parse.tokens[place := match.start(1)]
            if match[2] and word and self.senses(word.key) & Senses.ADVERB:
                word = parse.tokens[place := place + 1]
            if word and (verb := self._participle(word, parse.units[place].text)):
                parse.tokens[place] = verb
                if token.key == "avoir":
                    parse.make_grammar(match.start(), "have", "a")
        return parse

    def _participle(self, token: Token, text: str) -> Token | None:
        if token.kind != "word" or not text.endswith(_PARTICIPLE_ENDINGS):
            return None
        if token.tag == Tag.AUXILIARY:
            return token
        lemma = self.lemmas.lemma(text)
        for key in (lemma, token.lemma, token.key, self._verb(self.fold(text)) or ""):
            if self.senses(key) & Senses.VERB:
                return Token(key, tag=Tag.VERB)
        return None

    def _negation(self, unit: Unit) -> Token | None:
        # "Ne" may be left out, or mean "only".
        return negation("pas", "not") if unit.text.lower() == "pas" else None

    def negated(self, parse: Parse) -> Iterator[int]:
        for match in parse.find(_NEGATED):
            rest = parse.units[match.start() : match.end() + 3]
            # "Ne ... que" means "only".
            if any(unit.text.lower() in _SECOND_NEGATIONS for unit in rest):
                yield match.start(1 if match[1] else 2)


LANGUAGE = Language(FrenchTokeniser, fold)
