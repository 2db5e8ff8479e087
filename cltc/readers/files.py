"""A path or an upload becomes bytes, and bytes become text."""

import bz2
import gzip
import io
import lzma
import os
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from cltc import limits
from cltc.errors import InputError


class Upload(NamedTuple):
    """A file held in memory."""

    name: str
    data: bytes


Source = str | os.PathLike | Upload

_DECOMPRESSORS: dict[bytes, Callable[..., Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_UNREADABLE = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*": "an image",
    rb"\{\\rtf": "a Word (RTF) document",
    rb"\x80[\x02-\x05]": "a Python pickle",
    rb"PAR1\x15": "a Parquet table",
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "not packed as zip, tar, gzip, bzip2 or xz",
    rb"(?i)\s*<(!doctype html|html[ >])": "a web page",
}


def load(source: Source) -> Upload:
    """The file's name and bytes, unpacked if it is compressed."""
    file = source if isinstance(source, Upload) else read_path(Path(source), Path(source).name)
    check_size(file.name, len(file.data), unpacked=False)
    packed = io.BytesIO(file.data)
    with decompressed(packed, file.name) as stream:
        if stream is not packed:
            # A size field can lie, so measure first, keeping nothing.
            check_size(file.name, stream.seek(limits.UNPACKED_BYTES + 1))
            stream.seek(0)
            file = Upload(file.name, stream.read())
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
    check_text_size(file.name, len(file.data))
    encoding = encoding or encoding_of(file.data)
    if encoding is None:
        raise wrong_kind(file.name, "not a text file")
    with decoding(file.name, encoding):
        text = file.data.decode(encoding).removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text, encoding


@contextmanager
def decoding(name: str, encoding: str) -> Iterator[None]:
    try:
        yield
    except LookupError:
        raise InputError(
            f"{encoding!r} is not a known encoding. Try one such as utf-8, cp932 or gb18030."
        ) from None
    except ValueError:
        raise InputError(
            f"{name} cannot be read as {encoding}. Name its encoding, or save it as UTF-8."
        ) from None


def encoding_of(data: bytes) -> str | None:
    # Most files are UTF-8, and chardet is slow to load. Zeros are UTF-16's, escapes ISO-2022's.
    if b"\0" not in data and b"\x1b" not in data:
        with suppress(UnicodeDecodeError):
            data.decode()
            return "utf-8"
    import chardet

    # chardet weighs only the start of what it is given, and plain ASCII tells it nothing.
    non_ascii = re.search(rb"[^\t-\r -~]", data)
    sample = data[max(non_ascii.start() - 100, 0) :] if non_ascii else data
    found = chardet.detect(sample, max_bytes=len(sample), prefer_superset=True, compat_names=False)
    return found["encoding"]


def suffix(name: str) -> str:
    """The extension that tells the format: ".csv" for "News.CSV.gz"."""
    return PurePosixPath(re.sub(r"\.(?:gz|bz2|xz)$", "", name.lower())).suffix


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


def check_text_size(name: str, size: int, limit: int | None = None) -> None:
    if size > (limit := limit or limits.TEXT_BYTES):
        raise too_large(name, limit >> 20, "MB of text")


def check_table_size(name: str, rows: int, cells: int = 0) -> None:
    """A table is held as a full rectangle, so a few far-apart cells could take all memory."""
    if rows > limits.ROWS:
        raise too_large(name, limits.ROWS, "rows")
    if cells > limits.CELLS:
        raise too_large(name, limits.CELLS, "cells")


def too_large(name: str, limit: int, things: str) -> InputError:
    return InputError(f"{name}: over the limit of {limit:,} {things}. Use a part of it.")


def read_path(path: Path, name: str) -> Upload:
    try:
        check_size(name, path.stat().st_size, unpacked=False)
        # A name in another encoding than the system's could not be shown or saved.
        return Upload(os.fsencode(name).decode(errors="replace"), path.read_bytes())
    except OSError as error:
        raise InputError(f"{path} cannot be opened ({error.strerror}). Check the path.") from None


@contextmanager
def decompressed(stream: IO[bytes], name: str) -> Iterator[IO[bytes]]:
    """The stream's contents: itself, unless it is compressed."""
    start = stream.read(10)
    stream.seek(0)
    found = (opener for magic, opener in _DECOMPRESSORS.items() if re.match(magic, start))
    try:
        yield opener(stream) if (opener := next(found, None)) else stream
    except (OSError, EOFError, zlib.error, lzma.LZMAError):
        raise wrong_kind(name, "damaged or cut short", "Download or pack it again.") from None
