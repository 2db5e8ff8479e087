"""Spanish words."""

import re

from cltc.lang.base import Language, Unit, table
from cltc.lang.spaced import SpacedTokeniser, grammar
from cltc.lang.tokens import Tag, Token

_CLITICS = re.compile(r"(.{2,}?)(?:(?:me|te|se|nos|os)(?:l[oae]s?)?|l[oae]s?)")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


class SpanishTokeniser(SpacedTokeniser):
    grammar = grammar(
        determiners="""
            el la los las: the; un una: a; unos unas algún alguna algunos algunas: some;
            del: of the; al: to the; este esta: this; estos estas: these;
            ese esa aquel aquella: that; esos esas aquellos aquellas: those; mi mis: my;
            tu tus: your; su sus: his, her, their; nuestro nuestra nuestros nuestras: our;
            cada: each; ningún ninguna: no; cuyo cuya cuyos cuyas: whose;
            otro otra otros otras: other
        """,
        before_verbs="""
            se: oneself; me: me; te: you; nos: us; os: you; le: to him, to her; les: to them;
            lo: it, him; yo: I; tú usted ustedes vosotros: you; él: he; ella: she; nosotros: we;
            ellos ellas: they; quien quienes: who; he has ha hemos han haya hayan: have;
            había habían hubiera hubieran hubiese: had; habrá habrán: will have;
            habría habrían: would have; haber habiendo: have;
            puede pueden puedo podemos pueda puedan podrá podrán: can; podría podrían pudo: could
        """,
        conjunctions="""
            y e: and; o u: or; pero sino: but; que: that; si: if; porque: because; aunque: although;
            como: as; cuando: when; donde: where; mientras: while; pues: since; ni: nor
        """,
        titles="sr. sr: Mr; sra. sra: Mrs; dr. dra. dr dra: Dr",
        negations="no: not; nunca jamás: never; tampoco: neither",
        others="""
            de: of; a: to; en: in; con: with; por: by, for; para: for; sin: without;
            sobre: on, about; entre: between; desde: from; hasta: until; hacia: towards;
            contra: against; ante: before; tras: after; durante: during; mediante: by means of;
            según: according to; en_torno_a en_torno alrededor_de: around;
            a_pesar_de pese_a: despite; debido_a: because of; gracias_a: thanks to;
            a_través_de a_través: through; acerca_de: about; junto_a: beside; frente_a: facing;
            respecto_a con_respecto_a en_cuanto_a: as for; a_partir_de: from;
            en_lugar_de en_vez_de: instead of; por_parte_de: by; a_lo_largo_de: along;
            bajo_la bajo_el bajo_los bajo_las: under the; tal_como tal_y_como: as;
            a_favor_de a_favor: in favour of; a_causa: because; fuera_de fuera_del: outside;
            esto: this; eso ello: that; cual cuales: which; qué: what; mí: me; ti: you;
            sí: yes, oneself; más: more; muy: very; tan así: so; ya: already; también: also;
            todo toda todos todas: all
        """,
    )
    also_nouns = ("este", "sobre", "sí")
    irregular = table("""
        gran: grande; buen: bueno; primer: primero; tercer: tercero; vino: venir; ve: ver;
        da dan dio dieron: dar; di: decir; haz: hacer; pon: poner; hay: haber; fui fuera: ser;
        sé: saber; visto: ver; estado: estado; dado: dar; va van vamos: ir
    """)
    auxiliaries = ("ser", "estar")
    titles = ("señor", "señora", "don", "doña", "doctor", "doctora")
    verb_endings = table("""
        a an aba aban ó aron ado ada ados adas ando: ar; o: ar er ir; e en: er ir ar;
        ía ían ió ieron ido ida idos idas iendo: er ir; ará arán aría: ar;
        erá erán: er; irá irán: ir
    """)
    derivations = table("amente ísimo ísima ísimos ísimas: o e -; mente: -")
    number_endings = table("o a er ro ra: {nth}")
    decimal_comma = True

    def _after(self, before: str, unit: Unit) -> Token | None:
        if before == "s" and unit.text == "estado" and "estar" in self.headwords:  # Ha estado.
            return Token("estar", tag=Tag.AUXILIARY, lemma="estado")
        return super()._after(before, unit)

    def _keys(self, spelling: str, folded: str) -> list[str]:
        # Pronouns that are written onto a verb leave its stress marked: cómpralo, dándole.
        if folded not in self.headwords and (match := _CLITICS.fullmatch(folded)):
            host = match[1].translate(_UNSTRESSED)
            if host != match[1] or host.endswith(("ar", "er", "ir", "ndo")):
                verbs = (self.irregular.get(host), self.lemmas.lemma(host), self._verb(host))
                for verb in filter(None, verbs):
                    if verb.endswith("r") and verb in self.headwords:
                        return [verb]
        return super()._keys(spelling, folded)


LANGUAGE = Language(SpanishTokeniser)
