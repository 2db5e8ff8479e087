"""French words."""

import re
from collections.abc import Iterator

from cltc.lang import folding
from cltc.lang.base import Language, Parse, table
from cltc.lang.spaced import SpacedTokeniser, grammar

_SECOND_NEGATIONS = table("""
    pas plus jamais rien aucun aucune personne guère point ni
""")
# "Ne" comes before the verb, or before its auxiliary: il n'a pas été arrêté.
_NEGATED = re.compile(rb"![sd]*+(?:[as][!gsa]*+(w)|([was]))")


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
        negations="ne n': not",
        others="""
            de d': of; à: to, at; en dans: in; avec: with; par: by; pour: for; sans: without;
            sur: on; sous: under; entre: between; depuis dès: since; vers: towards; contre: against;
            chez: at; pendant durant lors: during; jusque jusqu': until; parmi: among;
            selon: according to; pas: not; ceci cela ça celui celle: that; ceux celles: those;
            moi: me; toi: you; eux: them; lequel laquelle lesquels lesquelles: which; quoi: what;
            plus: more; très: very; aussi: also; tout toute tous toutes: all; t ci
        """,
    )
    also_nouns = ("son", "ton", "pas", "or", "car", "vers", "tout")
    irregular = table("sommes suis êtes fut soit être: être; avions as aura eu: avoir")
    auxiliaries = ("être", "avoir")
    titles = ("monsieur", "madame", "mme", "docteur")
    verb_endings = table("""
        e es ent ez ons é ée és ées ait aient ant era eront erait: er; i ie is ies it: ir;
        u ue us: re
    """)
    number_endings = table("er ers re ère e es ème eme: {nth}; h: {n} o'clock")
    decimal_comma = True

    def negated(self, parse: Parse) -> Iterator[int]:
        for match in parse.find(_NEGATED):
            rest = parse.units[match.start() : match.end() + 3]
            # "Ne ... que" means "only".
            if any(unit.text.lower() in _SECOND_NEGATIONS for unit in rest):
                yield match.start(1 if match[1] else 2)


LANGUAGE = Language(FrenchTokeniser, fold)
