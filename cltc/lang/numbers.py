"""Numbers, dates and counters, in English."""

import re
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal

from cltc.lang.tokens import Token

_MONTHS = "January February March April May June July August September October November December"
_DIGITS = dict(zip("〇零一二两三四五六七八九", "001223456789", strict=True))
_TO_DIGITS = str.maketrans(_DIGITS)
_TENS = {"十": 10, "百": 100, "千": 1000, "십": 10, "백": 100, "천": 1000}
_MYRIADS = {
    "万": 10**4,
    "億": 10**8,
    "亿": 10**8,
    "兆": 10**12,
    "만": 10**4,
    "억": 10**8,
    "조": 10**12,
}
_PART = re.compile(r"\d+(?:\.\d+)?|.")
_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))
_LONGEST = 24
HAN_NUMERAL = rf"(?:\d+(?:[.,]\d+)*|[{''.join([*_DIGITS, *_TENS, *_MYRIADS])}])+"
_WELL_FORMED = re.compile(HAN_NUMERAL)


def han_value(numeral: str) -> Decimal | None:
    """The value of 800万, 二十五, 1億2,000万 or 二〇一八."""
    if len(numeral) > _LONGEST or not _WELL_FORMED.fullmatch(numeral):
        return None
    plain = numeral.replace(",", "").translate(_TO_DIGITS)
    total = group = digits = Decimal(0)
    for part in _PART.findall(plain):
        if part in _TENS:
            group, digits = group + (digits or 1) * _TENS[part], Decimal(0)
        elif part in _MYRIADS:
            scale = _MYRIADS[part]
            # 万亿 multiplies what went before, while 1億2000万 adds to it.
            before, total = (total, Decimal(0)) if total < scale else (Decimal(0), total)
            total += (before + group + digits or 1) * scale
            group = digits = Decimal(0)
        elif part == ".":
            return None
        else:
            digits = Decimal(part)
    return total + group + digits


def cardinal(value: Decimal) -> str:
    """As a newspaper writes it: 2018, 25,000, 8 million."""
    for scale, name in _SCALES:
        if value >= scale and not value % (scale // 100):
            return f"{(value / scale).normalize():,f} {name}"
    return format(value.normalize(), ",f" if value >= 10_000 else "f")


def ordinal(value: Decimal | int) -> str:
    number = int(value)
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 11 <= number % 100 <= 13 else ending}"


def counted(value: Decimal, pattern: str) -> str:
    """Fill in a counter's pattern: the first of its alternatives, parted by |, that fits.

    {n} is any number, {nth} its ordinal, and {s} a plural's ending. {one}, {month}, {day}, {hour}
    and {year} fit only the values that they can have.
    """
    whole = value == value.to_integral_value()
    fields = {"n": cardinal(value), "nth": ordinal(value), "s": "" if value == 1 else "s"}
    if value == 1:
        fields["one"] = "1"
    if whole and 1 <= value <= 12:
        fields["month"] = _MONTHS.split()[int(value) - 1]
    if whole and 1 <= value <= 31:
        fields["day"] = fields["nth"]
    if whole and value <= 24:
        fields["hour"] = fields["n"]
    if whole and 1001 <= value <= 2200:
        fields["year"] = fields["n"]
    for alternative in pattern.split("|"):
        with suppress(KeyError):
            return alternative.strip().format_map(fields)
    return fields["n"]


class Counters:
    """Reads a numeral with its counter, such as 19日, 第3回 or 百分之五, as one word."""

    def __init__(self, after: Mapping[str, str], before: Mapping[str, str]) -> None:
        self.after, self.before = after, before
        prefixes, counters = ("|".join(map(re.escape, each)) for each in (before, after))
        self._whole = re.compile(f"({prefixes})?({HAN_NUMERAL})({counters})?")

    def read(self, text: str) -> Token | None:
        match = self._whole.fullmatch(text)
        if not match or (value := han_value(match[2])) is None:
            return None
        prefix, _, counter = match.groups()
        if prefix and counter and self.after[counter] != "{n}":
            # An ordinal is followed by the counter's noun: 第3日 is the 3rd day.
            noun = self.after[counter].split("|")[-1].replace("{s}", "").partition("} ")[2]
            pattern = f"{self.before[prefix]} {noun}"
        else:
            pattern = self.before[prefix] if prefix else self.after.get(counter, "{n}")
        return Token(text, "number", gloss=counted(value, pattern))
