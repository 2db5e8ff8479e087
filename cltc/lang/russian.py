"""Russian words."""

from cltc.lang import folding
from cltc.lang.base import Language
from cltc.lang.spaced import SpacedTokeniser, grammar


def fold(text: str) -> str:
    """Most texts write ё as е."""
    return folding.fold(text).replace("ё", "е")


class RussianTokeniser(SpacedTokeniser):
    fold = staticmethod(fold)
    grammar = grammar(
        conjunctions="""
            и: and; а но: but; или: or; что: that; чтобы: so that; если: if; как: as; когда: when;
            где: where; который которая которое которые которых: which
        """,
        negations="не: not",
        others="""
            в во: in; на: on; с со: with; к ко: to; у при: at; о об: about; от из: from; до: until;
            по: along, by; за: for, behind; для: for; без: without; под: under; над: over;
            я: I; ты вы: you; он: he; она: she; оно: it; мы: we; они: they; его: him, his;
            ее: her; их: them, their; это этот эта: this; эти: these; тот та то: that;
            был была было были: was; будет будут: will; бы: would; ли: question; же
        """,
    )
    decimal_comma = True


LANGUAGE = Language(RussianTokeniser, fold)
