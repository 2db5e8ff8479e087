"""What a dictionary says about a gloss: its part of speech, its kind of name and its usage."""

from enum import IntFlag


class Mark(IntFlag):
    """Entries hold these bits as plain ints, 0 where nothing is known. Model files store them."""

    NOUN = 1 << 0
    VERB = 1 << 1
    ADJECTIVE = 1 << 2
    ADVERB = 1 << 3
    NUMERAL = 1 << 4
    COUNTER = 1 << 5
    INTERJECTION = 1 << 6
    AFFIX = 1 << 7

    ARTICLE = 1 << 8
    PREPOSITION = 1 << 9
    PRONOUN = 1 << 10
    CONJUNCTION = 1 << 11
    PARTICLE = 1 << 12
    AUXILIARY = 1 << 13
    GRAMMAR = ARTICLE | PREPOSITION | PRONOUN | CONJUNCTION | PARTICLE | AUXILIARY

    PERSON = 1 << 14
    SURNAME = 1 << 15
    PLACE = 1 << 16
    ORGANISATION = 1 << 17
    OTHER_NAME = 1 << 18
    NAME = PERSON | SURNAME | PLACE | ORGANISATION | OTHER_NAME

    PART_OF_SPEECH = (1 << 19) - 1  # All of the above.

    ARCHAIC = 1 << 19
    RARE = 1 << 20
    SLANG = 1 << 21
    VULGAR = 1 << 22
    REGIONAL = 1 << 23
    UNUSUAL = ARCHAIC | RARE | SLANG | VULGAR | REGIONAL

    INFORMAL = 1 << 24
    TECHNICAL = 1 << 25
    ABBREVIATION = 1 << 26
    # The dictionary only describes this grammar word. The gloss is its kind, such as "particle".
    DESCRIPTION = 1 << 27
