"""Tell a translation from a description of the word, and from an encyclopaedic tail."""

import re

from cltc.readers.marks import Mark

# Plain ints, since arithmetic on a flag is slow.
FUNCTION_WORD = int(Mark.GRAMMAR | Mark.AFFIX | Mark.COUNTER)
_NOUN, _NAME = int(Mark.NOUN), int(Mark.NAME)

# How a description begins, whatever the part of speech.
DESCRIPTION = (
    r"(?:(?:only |also |often |usually |chiefly |word |[Ee]xpression )?used (?:to|in|for|as|with"
    r"|when|after|before|at|by|on|only|instead|between|esp\.) [^ /\n]++ |after an? [\w ]{1,30}, "
    r"|(?:indicates|denotes|expresses|emphasi[sz]es|introduces|signifies|refers to) "
    r"|(?-i:Forms|Marks|Indicating|Denoting|Expressing) "
    r"|forms (?:the|an?|nouns|verbs|adjectives|adverbs)\b"
    r"|(?:an? |noun |verb )?(?:counter|classifier|measure word|suffix|prefix|particle"
    r"|interjection|auxiliary (?:verb|adjective)) (?:for|used|indicating|expressing|denoting"
    r"|forming|introducing|meaning|that) |(?:nominalizing )?suffix (?:on|of) "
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
    r"|(?:loosely|in this sense)$|(?:especially|usually|often|typically|particularly|mainly|mostly"
    r"|chiefly|formerly|originally"
    r"|literally|such as|as in|as one|as a|which|whose|who|where|used|including|called|named"
    r"|known|founded|made|similar to|an?(?: [^ ]+){2}|the(?: [^ ]+){3}) "
)
_BETWEEN_SYNONYMS = re.compile(r",(?!\d) *")
# What stands for words to come: "to try ...", "flax etc", "to order something".
_OPEN_END = re.compile(
    r"^(?:\.\.\.|…) *|(?: *(?:\.\.\.|…)[.?!]?| etc\b\.?|(?<!how) to do something)$"
)
_OBJECT = re.compile(r"(?<! do)(?: (?:or )?some(?:thing|one|body))+$")
_ONLY_ALTERNATIVES = re.compile(r"[^\W\d]+(?: ?/ ?[^\W\d]{2,})+")
_ALTERNATIVE = re.compile(r"(?<=[^\W\d])/[^\W\d]{2,}| /(?: .*|\w+ing\b.*|$)")
_LONGEST_SYNONYM = 5  # In words.


def translations(gloss: str, mark: int) -> list[str]:
    """The translations in a gloss: "house, home" has two, and "indicates a question" none."""
    if _DESCRIPTION.match(gloss):
        return []
    first, *rest = _BETWEEN_SYNONYMS.split(gloss)
    if mark & _NAME:
        return [first] if first else []
    found = [first]
    is_definition = len(first.removeprefix("to ").split()) >= _LONGEST_SYNONYM
    for part in rest:
        # A synonym is short, or about as long as the first gloss.
        is_longer = part.removeprefix("to ").count(" ") > max(2, first.count(" ") + 1)
        if is_longer or is_definition or _TAIL.match(part):
            break
        found.append(part.removeprefix("or "))
    if is_function_word(mark) and any(map(_describes_grammar, found)):
        return []
    return [each for part in found for each in _plain(part) if each]


def _plain(gloss: str) -> list[str]:
    """Two glosses for "jam/jelly", and only the first alternative of "to wet/soil oneself"."""
    gloss = _OPEN_END.sub("", gloss)
    if "/" in gloss:
        if _ONLY_ALTERNATIVES.fullmatch(gloss):
            return gloss.replace(" ", "").split("/")
        if (again := f"/{gloss.partition(' ')[0]} ") in gloss:  # "to appear/to look"
            return [_plain(each)[0] for each in re.split(f"/(?={re.escape(again[1:])})", gloss)]
        gloss = _ALTERNATIVE.sub("", gloss)
    return [_OBJECT.sub("", gloss) if gloss.startswith("to ") else gloss]


def is_function_word(mark: int) -> bool:
    return bool(mark & FUNCTION_WORD) and not mark & _NOUN


def _describes_grammar(gloss: str) -> bool:
    return " " in gloss and (
        gloss.count(" ") > _LONGEST_SYNONYM or bool(_GRAMMAR_TERM.search(gloss))
    )
