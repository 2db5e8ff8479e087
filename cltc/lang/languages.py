"""The source languages on offer, by ISO 639 code."""

from cltc.errors import InputError

_NAMES = """
    ja Japanese, zh Chinese, af Afrikaans, sq Albanian, am Amharic, ar Arabic, hy Armenian,
    as Assamese, az Azerbaijani, eu Basque, be Belarusian, bn Bengali, bs Bosnian, br Breton,
    bg Bulgarian, my Burmese, ca Catalan, hr Croatian, cs Czech, da Danish, nl Dutch, eo Esperanto,
    et Estonian, fo Faroese, fi Finnish, fr French, gl Galician, ka Georgian, de German, el Greek,
    gu Gujarati, ht Haitian Creole, ha Hausa, he Hebrew, hi Hindi, hu Hungarian, is Icelandic,
    ig Igbo, id Indonesian, ga Irish, it Italian, jv Javanese, kn Kannada, kk Kazakh, km Khmer,
    rw Kinyarwanda, ko Korean, ku Kurdish, ky Kyrgyz, lo Lao, la Latin, lv Latvian, lt Lithuanian,
    lb Luxembourgish, mk Macedonian, mg Malagasy, ms Malay, ml Malayalam, mt Maltese, mi Maori,
    mr Marathi, mn Mongolian, ne Nepali, no Norwegian, nb Norwegian Bokmål, nn Norwegian Nynorsk,
    oc Occitan, or Odia, ps Pashto, fa Persian, pl Polish, pt Portuguese, pa Punjabi, ro Romanian,
    ru Russian, gd Scottish Gaelic, sr Serbian, si Sinhala, sk Slovak, sl Slovenian, so Somali,
    es Spanish, sw Swahili, sv Swedish, tl Tagalog, ta Tamil, te Telugu, th Thai, tr Turkish,
    uk Ukrainian, ur Urdu, uz Uzbek, vi Vietnamese, cy Welsh, xh Xhosa, yi Yiddish, yo Yoruba,
    zu Zulu, und Another language with spaces
"""
LANGUAGES = dict(pair.strip().split(" ", 1) for pair in _NAMES.split(","))


def language_name(code: str) -> str:
    """A word that fits in "a ... dictionary"."""
    return "English" if code == "en" else LANGUAGES.get(code, code) if code != "und" else "foreign"


def language_code(given: str) -> str:
    """The code for "ja", "zh-TW" or "German"."""
    wanted = given.strip().lower()
    for code, name in LANGUAGES.items():
        if wanted == name.lower() or wanted.replace("_", "-").split("-")[0] == code:
            return code
    raise InputError(
        f"{given!r} is not a source language that cltc knows. Use a code such as ja, zh or de, "
        "or und for any other language that is written with spaces."
    )
