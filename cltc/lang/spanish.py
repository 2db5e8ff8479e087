"""Spanish words."""

import re

from cltc.lang.base import Language, table
from cltc.lang.numbers import ordinal
from cltc.lang.spaced import SpacedTokeniser, grammar

_CLITICS = re.compile(r"(.{2,}?)(?:(?:me|te|se|nos|os)(?:l[oae]s?)?|l[oae]s?)")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
_ORDINAL = re.compile(r"(\d+)(?:[oa]|er|r[oa])")


class SpanishTokeniser(SpacedTokeniser):
    grammar = grammar(
        determiners="""
            el la los las: the; un una: a; unos unas algún alguna algunos algunas: some;
            del: of the; al: to the; este esta: this; estos estas: these;
            ese esa aquel aquella: that;
            esos esas aquellos aquellas: those; mi mis: my; tu tus: your; su sus: his, her, their;
            nuestro nuestra nuestros nuestras: our; cada: each; cuyo cuya cuyos cuyas: whose;
            otro otra otros otras: other
        """,
        before_verbs="""
            se: oneself; me: me; te: you; nos: us; os: you; le: to him, to her; les: to them;
            lo: it, him; yo: I; tú usted ustedes vosotros: you; él: he; ella: she; nosotros: we;
            ellos ellas: they; quien quienes: who; he has ha hemos han haya hayan: have;
            había habían hubiera hubieran hubiese: had; habrá habrán: will have;
            habría habrían: would have; haber habiendo: have
        """,
        conjunctions="""
            y e: and; o u: or; pero sino: but; que: that; si: if; porque: because; aunque: although;
            como: as; cuando: when; donde: where; mientras: while; pues: since; ni: nor
        """,
        negations="no: not; nunca jamás: never; tampoco: neither",
        others="""
            de: of; a: to; en: in; con: with; por: by, for; para: for; sin: without;
            sobre: on, about; entre: between; desde: from; hasta: until; hacia: towards;
            contra: against;
            ante: before; tras: after; durante: during; mediante: by means of; esto: this;
            eso ello: that; cual cuales: which; qué: what; mí: me; ti: you; sí: yes, oneself;
            más: more; muy: very; tan: so; ya: already; también: also; todo toda todos todas: all
        """,
    )
    irregular = table("""
        gran: grande; buen: bueno; primer: primero; tercer: tercero; vino: venir; ve: ver;
        da dan dio dieron: dar; di: decir; haz: hacer; pon: poner; hay: haber; fui fuera: ser;
        sé: saber; va van vamos: ir
    """)
    auxiliaries = ("ser", "estar")
    titles = ("señor", "señora", "sr", "sra", "don", "doña", "doctor", "doctora")
    verb_endings = table("""
        a an aba aban ó aron ado ada ados adas ando: ar; o: ar er ir; e en: er ir ar;
        ía ían ió ieron ido ida idos idas iendo: er ir; ará arán aría: ar;
        erá erán: er; irá irán: ir
    """)
    decimal_comma = True

    def _keys(self, spelling: str, folded: str) -> list[str]:
        # Pronouns that are written onto a verb leave its stress marked: cómpralo, dándole.
        if folded not in self.headwords and (match := _CLITICS.fullmatch(folded)):
            host = match[1].translate(_UNSTRESSED)
            if host != match[1] or host.endswith(("ar", "er", "ir", "ndo")):
                verbs = (self.irregular.get(host), self._lemma(host), self._verb(host))
                for verb in filter(None, verbs):
                    if verb.endswith("r") and verb in self.headwords:
                        return [verb]
        keys = super()._keys(spelling, folded)
        # "Estado" is a noun far more often than it is "been".
        return keys[::-1] if folded == "estado" else keys

    def _ordinal(self, folded: str) -> str | None:
        match = _ORDINAL.fullmatch(folded)
        return ordinal(int(match[1])) if match else None


LANGUAGE = Language(SpanishTokeniser)
