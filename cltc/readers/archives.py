"""Zip files, which also hold Excel workbooks, Word documents and models."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from cltc.errors import InputError
from cltc.readers.files import Upload, check_size, encoding_of, wrong_kind

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@contextmanager
def _open_zip(file: Upload) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            check_size(file.name, sum(item.file_size for item in archive.infolist()))
            yield archive
    except InputError:
        raise
    except Exception:  # Each decompressor has errors of its own, and a password has another.
        raise wrong_kind(
            file.name, "damaged or has a password", "Save it again, without a password."
        ) from None


def container_format(file: Upload) -> str | None:
    """The format, "excel" or "zip", or None for a file that is neither."""
    if file.data.startswith(_OLD_OFFICE):
        if "WordDocument".encode("utf-16-le") in file.data:
            raise wrong_kind(file.name, "a Word document")
        return "excel"
    if not is_zip(file):
        return None
    with _open_zip(file) as archive:
        names = archive.namelist()
    if "word/document.xml" in names:
        raise wrong_kind(file.name, "a Word document")
    if "content.xml" in names and "mimetype" in names:
        raise wrong_kind(file.name, "an OpenDocument file", "Save it as .xlsx, CSV or plain text.")
    if any(name.endswith(".npy") for name in names):
        raise wrong_kind(file.name, "a trained model", "Open it as a model instead.")
    return "excel" if "xl/workbook.xml" in names else "zip"


def is_zip(file: Upload) -> bool:
    return file.data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def members(file: Upload) -> list[Upload]:
    """The files in a zip, by path, without the hidden ones that desktops add."""
    return sorted(member for member in unpack(file) if not is_hidden(member.name))


def unpack(file: Upload) -> Iterator[Upload]:
    with _open_zip(file) as archive:
        items = [item for item in archive.infolist() if not item.filename.endswith(("/", "\\"))]
        for item, path in zip(items, _paths(items), strict=True):
            with archive.open(item) as stream:
                # Read no more than the declared size, which was checked against the limit.
                yield Upload(path, stream.read(item.file_size))


def _paths(items: list[zipfile.ZipInfo]) -> list[str]:
    """Windows and macOS write names in an encoding of their own, and do not say which."""
    says_utf8 = 0x800
    raw = {item: item.filename.encode("cp437") for item in items if not item.flag_bits & says_utf8}
    encoding = encoding_of(b"\n".join(raw.values())) or "cp437"
    names = {item: name.decode(encoding, "replace") for item, name in raw.items()}
    return [names.get(item, item.filename).replace("\\", "/") for item in items]


def is_hidden(path: str) -> bool:
    return any(
        part.startswith(".") or part in ("__MACOSX", "Thumbs.db", "desktop.ini")
        for part in path.removeprefix("./").split("/")
    )
