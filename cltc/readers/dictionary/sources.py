"""Where to get a dictionary. docs/formats.md has the full list."""

from cltc.lang.languages import LANGUAGES

_BEST = {
    "ja": "EDICT or JMdict from https://www.edrdg.org/",
    "zh": "CC-CEDICT from https://www.mdbg.net/chinese/dictionary?page=cc-cedict",
    "de": "Ding from https://dict.tu-chemnitz.de/",
}


def where_to_get_dictionary(language: str | None) -> str:
    """One sentence, for a language code or for a language that is not known yet."""
    name = LANGUAGES.get(language or "") if language != "und" else None
    source = _BEST.get(language or "") or (
        f"{f'the {name}-English' if name else 'a'} StarDict or tab file from "
        "https://github.com/Vuizur/Wiktionary-Dictionaries or a dictionary into English from "
        "https://freedict.org/"
    )
    return f"Download {source} (free), and give the file as it comes."
