"""English words and their stems, for documents and glosses alike."""

import re
import unicodedata

import Stemmer

from cltc.lang.base import table
from cltc.lang.folding import INVISIBLE

_ADDRESS = re.compile(r"https?://\S+|@\w+")
_NEGATED = re.compile(r"\b(?:can'?no|can'|won'|shan')t\b|n't\b")
_CLITIC = re.compile(r"'(?:s|re|ve|ll|d|m)\b")
_ACCENT = re.compile(f"[\u0300-\u036f{INVISIBLE}]")
_CAPITALISED = re.compile(r" (?<=[A-Za-z,] )([A-Z][A-Za-z]+)")
_SEPARATORS = bytes(
    code if chr(code) in "\nabcdefghijklmnopqrstuvwxyz0123456789" else 32 for code in range(256)
)

# The stem of a name or number that the English documents lack. It is never a feature.
NO_WORD = ""

# Words that carry no topic. Negations are not among them: they turn a sentiment round.
_FUNCTION_WORDS = """
    a an the this that these those some any each every such other another
    i me my myself you your yours yourself he him his himself she her hers herself it its
    itself we our ours ourselves they them their theirs themselves oneself one
    something somebody someone who whom whose which what
    am is are was were be been being have has had having do does did doing
    will would shall should can could may might must
    and or but if as than so because while although though whether also then there here
    of to in on at by for with from into onto about through during between over under up out off
    very just too both either etc
"""
# A stemmer leaves "said" apart from "say". Forms that are often other words ("left") are not here.
_IRREGULAR = table("""
    said: say; told: tell; made: make; took taken: take; came: come; went gone: go;
    gave given: give; got gotten: get; knew known: know; seen: see; held: hold; brought: bring;
    began begun: begin; kept: keep; wrote written: write; stood: stand; heard: hear; meant: mean;
    met: meet; ran: run; paid: pay; sat: sit; spoke spoken: speak; led: lead; grew grown: grow;
    lost: lose; sent: send; fell fallen: fall; built: build; understood: understand;
    drew drawn: draw; spent: spend; broke broken: break; bought: buy; sold: sell; caught: catch;
    fought: fight; sought: seek; taught: teach; chose chosen: choose; drove driven: drive;
    threw thrown: throw; flew flown: fly; struck: strike; became: become; felt: feel; found: find;
    thought: think; wore worn: wear; ate eaten: eat; sang sung: sing; stole stolen: steal;
    fled: flee; hid hidden: hide; won: win; withdrew withdrawn: withdraw; shown: show; beaten: beat;
    risen: rise; saw: see; slept: sleep; men: man; women: woman; children: child; feet: foot
""")


def plain(text: str) -> str:
    """Lower-case words with only spaces and the text's own line breaks between them."""
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text.replace("’", "'")))
    text = text.casefold()
    if "@" in text or "://" in text:
        text = _ADDRESS.sub(" ", text)
    if "'t" in text or "cannot" in text:
        text = _NEGATED.sub(" not", text)
    text = _CLITIC.sub("", text)
    return text.encode("ascii", "replace").translate(_SEPARATORS).decode()


def words(text: str) -> list[str]:
    return plain(text).split()


def capitalised(text: str) -> list[str]:
    """The words that have a capital though they begin no sentence."""
    return _CAPITALISED.findall(text)


def stems(spellings: list[str]) -> list[str]:
    return snowball_stems(list(map(_IRREGULAR.get, spellings, spellings)))


def snowball_stems(spellings: list[str]) -> list[str]:
    # A stemmer cannot be shared between threads, and costs nothing to make.
    return Stemmer.Stemmer("english", 0).stemWords(spellings)


_FUNCTION_STEMS = frozenset(stems(_FUNCTION_WORDS.split()))


def looks_inflected(gloss: str) -> bool:
    """Or like an exclamation. Either way, another gloss with its stem would read better."""
    last = gloss.rpartition(" ")[2]
    if last.endswith("!"):
        return True
    if gloss.startswith("to ") or not last.islower():
        return False
    return last in _IRREGULAR or (last.endswith(("ing", "ed", "s")) and not last.endswith("ss"))


def is_function_word(word: str) -> bool:
    return len(word) > 1 and word in _FUNCTION_STEMS


def is_content(stem: str) -> bool:
    return stem not in _FUNCTION_STEMS and not stem.isdigit() and stem != NO_WORD
