"""Dictionaries that are several files: in an archive, in a folder, or side by side."""

import re
from collections.abc import Sequence
from pathlib import Path

from cltc.errors import InputError
from cltc.readers.archives import container_format, files_under, members
from cltc.readers.dictionary import dictd, stardict, yomitan
from cltc.readers.files import Source, Upload, check_size, load, read_path, wrong_kind
from cltc.readers.records import Dictionary

_PART = re.compile(r"(.*)(\.(?:ifo|idx|syn|index|dict))(?:\.dz|\.gz)?", re.IGNORECASE)
_BESIDE_A_DICTIONARY = re.compile(
    r"(?i)(?:.*/)?(?:copying|licen[sc]e|readme|changelog|install)[^/]*"
)


def dictionary_files(source: Source) -> tuple[str, list[Upload]]:
    """The dictionary's name, and every file that may belong to it."""
    if not isinstance(source, Upload):
        path = Path(source)
        if path.is_dir():
            return path.resolve().name, files_under(path)
        if (part := _PART.fullmatch(path.name)) and path.exists():
            siblings = (
                each for each in sorted(path.parent.iterdir()) if _stem(each.name) == part[1]
            )
            return path.name, [read_path(each, each.name) for each in siblings]
    file = load(source)
    return file.name, members(file) if container_format(file) == "zip" else [file]


def read_bundle(files: Sequence[Upload], name: str) -> tuple[str, Dictionary] | None:
    """The format and the dictionary, if the files are one of the formats that have several."""
    if any(yomitan.BANK_NAME.fullmatch(file.name) for file in files):
        return "yomitan", yomitan.read_yomitan(files, name)
    stem, parts, size = _stem(main_file(files, name).name), {}, 0
    for file in files:
        if (part := _PART.fullmatch(file.name)) and part[1] == stem and file.data:
            parts[part[2].lower()] = data = load(file).data
            check_size(name, size := size + len(data))
    if {".ifo", ".idx", ".dict"} <= parts.keys():
        return "stardict", stardict.read_stardict(parts, name)
    if {".index", ".dict"} <= parts.keys():
        return "dictd", dictd.read_indexed_dictd(parts[".index"], parts[".dict"], name)
    if parts.keys() == {".index"}:
        raise wrong_kind(name, "only a dictd index", "Give the .dict.dz file that comes with it.")
    if parts.keys() - {".dict"}:
        raise incomplete_stardict(name)
    return None


def main_file(files: Sequence[Upload], name: str) -> Upload:
    """Dictionaries are often published beside a licence and a read-me."""
    content = [file for file in files if not _BESIDE_A_DICTIONARY.fullmatch(file.name)] or files
    return max(content, key=lambda file: len(file.data), default=Upload(name, b""))


def is_stardict_articles(file: Upload) -> bool:
    """Of the two formats with a .dict file, only StarDict has HTML or zero bytes in it."""
    markup = re.search(rb"\0|</(?:[bik]|li|div|font|span)>|<br", file.data[:5000])
    return bool(_stem(file.name) and markup)


def incomplete_stardict(name: str) -> InputError:
    return wrong_kind(
        name,
        "only a part of a StarDict dictionary",
        "Give its .ifo, .idx, .dict.dz and any .syn file together, in one zip or tar file.",
    )


def _stem(name: str) -> str | None:
    part = _PART.fullmatch(name)
    return part[1] if part else None
