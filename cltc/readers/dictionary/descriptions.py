"""Tell a translation from a description of the word, and from an encyclopaedic tail."""

import re

from cltc.readers.marks import Mark

# Plain ints, since arithmetic on a flag is slow.
FUNCTION_WORD = int(Mark.GRAMMAR | Mark.AFFIX | Mark.COUNTER)
_NOUN, _NAME = int(Mark.NOUN), int(Mark.NAME)

# How a description begins, whatever the part of speech.
DESCRIPTION = (
    r"(?:(?:only |also |often |usually |chiefly )?used (?:to|in|for|as|with|when|after|before|at"
    r"|by|on|only|instead|between) [^ /\n]++ |after an? [\w ]{1,30}, "
    r"|(?:indicates|denotes|expresses|emphasi[sz]es|introduces|signifies|refers to) "
    r"|(?-i:Forms|Marks|Indicating|Denoting|Expressing) "
    r"|forms (?:the|an?|nouns|verbs|adjectives|adverbs)\b"
    r"|(?:an? )?(?:counter|classifier|measure word|suffix|prefix|particle|interjection) "
    r"(?:for|used|indicating|expressing|denoting|forming|meaning|that) "
    r"|(?:the )?name of the [\w -]{0,30}letter|the (?:\w+ letter of the|letter \w\b)"
    r"|see (?:the entry|also) |as in |also an? |said (?:of|when) |e\.g\.)"
)
_DESCRIPTION = re.compile(DESCRIPTION, re.IGNORECASE)
# In a function word's gloss, any term of grammar shows a description.
_GRAMMAR_TERM = re.compile(
    r"(?i)\b(?:particle|(?:suf|pre|af)fix|marker|article|pronoun|conjunction|preposition|verb|noun"
    r"|adjective|adverb|tense|singular|plural|clause|sentence|emphasis|honorific|polite|ending"
    r"|copula|form|indicat|express|denot|nominali|accusative|dative|genitive|object|used"
    r"|indicator|phrase)"
    r"(?:s|es|ing|zes|zing)?\b"
)
_TAIL = re.compile(
    r"(?i)(?:esp|usu|e\.g|i\.e|etc|approx|lit)\b|about \d"
    r"|(?:especially|usually|often|typically|particularly"
    r"|literally|such as|as in|as one|as a|which|whose|who|where|used|including|called|named"
    r"|known|founded|made|similar to|an?(?: [^ ]+){2}|the(?: [^ ]+){3}) "
)
_BETWEEN_SYNONYMS = re.compile(r",(?!\d) *")
_LONGEST_SYNONYM = 5  # In words.


def translations(gloss: str, mark: int) -> list[str]:
    """The translations in a gloss: "house, home" has two, and "indicates a question" none."""
    if _DESCRIPTION.match(gloss):
        return []
    first, *rest = _BETWEEN_SYNONYMS.split(gloss)
    if mark & _NAME:
        return [first] if first else []
    found = [first]
    for part in rest:
        # A synonym is short, or about as long as the first gloss.
        is_longer = part.removeprefix("to ").count(" ") > max(2, first.count(" ") + 1)
        if is_longer or first.count(" ") > _LONGEST_SYNONYM or _TAIL.match(part):
            break
        found.append(part.removeprefix("or "))
    if is_function_word(mark) and any(map(_describes_grammar, found)):
        return []
    return [part for part in found if part]


def is_function_word(mark: int) -> bool:
    return bool(mark & FUNCTION_WORD) and not mark & _NOUN


def _describes_grammar(gloss: str) -> bool:
    return " " in gloss and (
        gloss.count(" ") > _LONGEST_SYNONYM or bool(_GRAMMAR_TERM.search(gloss))
    )
