"""A path or an upload becomes bytes, and bytes become text."""

import gzip
import io
import os
import re
import zlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cltc import limits
from cltc.errors import InputError


class Upload(NamedTuple):
    """A file held in memory."""

    name: str
    data: bytes


Source = str | os.PathLike | Upload

_BYTES_PER_CELL = 40
_UNREADABLE = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*": "an image",
    rb"\{\\rtf": "a Word (RTF) document",
    rb"\x80[\x02-\x05]": "a Python pickle",
    rb"PAR1\x15": "a Parquet table",
    rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|.{257}ustar[\x00 ]": "not packed as zip or gzip",
    rb"(?i)\s*<(!doctype html|html[ >])": "a web page",
}


def load(source: Source) -> Upload:
    """The file's name and bytes, unpacked if it is gzipped."""
    file = source if isinstance(source, Upload) else read_path(Path(source), Path(source).name)
    check_size(file.name, len(file.data), unpacked=False)
    if file.data.startswith(b"\x1f\x8b"):
        file = _gunzip(file)
    if not file.data or file.data.isspace():
        raise InputError(f"{file.name} is empty. Choose a file that has something in it.")
    if suffix(file.name) == ".cltc":
        raise wrong_kind(file.name, "a trained model", "Open it as a model instead.")
    for signature, kind in _UNREADABLE.items():
        if re.match(signature, file.data, re.DOTALL):
            raise wrong_kind(file.name, kind)
    return file


def decode(file: Upload, encoding: str | None) -> tuple[str, str]:
    """The file's text, with every line ending as "\\n", and the encoding that was used."""
    encoding = encoding or encoding_of(file.data)
    if encoding is None:
        raise wrong_kind(file.name, "not a text file")
    try:
        text = file.data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise InputError(
            f"{encoding!r} is not a known encoding. Try one such as utf-8, cp932 or gb18030."
        ) from None
    except ValueError:
        raise InputError(
            f"{file.name} cannot be read as {encoding}. Name its encoding, or save it as UTF-8."
        ) from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text, encoding


def encoding_of(data: bytes) -> str | None:
    import chardet

    # chardet weighs only the start of what it is given, and plain ASCII tells it nothing.
    non_ascii = re.search(rb"[^\t-\r -~]", data)
    if not non_ascii:
        return "utf-8"
    sample = data[max(non_ascii.start() - 100, 0) :]
    found = chardet.detect(sample, max_bytes=len(sample), prefer_superset=True, compat_names=False)
    return found["encoding"]


def suffix(name: str) -> str:
    """The extension that tells the format: ".csv" for "News.CSV.gz"."""
    return PurePosixPath(name.lower().removesuffix(".gz")).suffix


def wrong_kind(
    name: str, kind: str, cure: str = "Save its contents as plain text, CSV or Excel."
) -> InputError:
    return InputError(f"{name} is {kind}. {cure}")


def check_format(format: str | None, formats: Sequence[str]) -> None:
    if format is not None and format not in formats:
        raise InputError(f"{format!r} is not a known format. Choose from {', '.join(formats)}.")


def check_size(name: str, size: int, *, unpacked: bool = True) -> None:
    limit = limits.UNPACKED_BYTES if unpacked else limits.UPLOAD_BYTES
    if size > limit:
        verb = "unpacks to more" if unpacked else "is larger"
        raise InputError(f"{name} {verb} than the limit of {limit >> 20:,} MB. Use a part of it.")


def check_cell_count(name: str, cells: int) -> None:
    """A table is held as a full rectangle, so a few far-apart cells could take all memory."""
    check_size(name, cells * _BYTES_PER_CELL)


def read_path(path: Path, name: str) -> Upload:
    try:
        check_size(name, path.stat().st_size, unpacked=False)
        # A name in another encoding than the system's could not be shown or saved.
        return Upload(os.fsencode(name).decode(errors="replace"), path.read_bytes())
    except OSError as error:
        raise InputError(f"{path} cannot be opened ({error.strerror}). Check the path.") from None


def _gunzip(file: Upload) -> Upload:
    try:
        with gzip.open(io.BytesIO(file.data)) as stream:
            # Gzip's own size field can lie, so measure first, keeping nothing.
            check_size(file.name, stream.seek(limits.UNPACKED_BYTES + 1))
            stream.seek(0)
            return Upload(file.name, stream.read())
    except (OSError, EOFError, zlib.error):
        raise wrong_kind(file.name, "damaged or cut short", "Download or pack it again.") from None
