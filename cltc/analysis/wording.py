"""Numbers and texts as people read them."""

import math

NO_CLASS_NAME = "(no class)"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(probability: float) -> str:
    """Only certainty reads as 100%, and only impossibility as 0%."""
    if 0 < probability < 0.001:
        return "<0.1%"
    if 0.999 < probability < 1:
        return ">99.9%"
    return f"{probability:.1%}" if 0.4905 < abs(probability - 0.5) < 0.5 else f"{probability:.0%}"


def chance(log10: float) -> str:
    """A probability from its logarithm, as "1 in …" where it is too small for `percent`."""
    if log10 >= -3:
        return percent(min(10**log10, math.nextafter(1, 0)))
    if log10 > -5:
        return f"1 in {round(10**-log10, -3):,.0f}"
    return f"1 in 10{str(round(-log10)).translate(_RAISED)}"


def signed(value: float) -> str:
    return f"{value:+.2f}".replace("-0.00", "+0.00").replace("-", "−")


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 document" and "1,200 documents"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def shortened(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)
