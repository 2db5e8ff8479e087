"""The style sheets, scripts and markup in `assets/`."""

from functools import cache
from pathlib import Path


@cache
def asset(name: str) -> str:
    return (Path(__file__).parent / "assets" / name).read_text(encoding="utf-8")
