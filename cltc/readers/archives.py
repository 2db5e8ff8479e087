"""Folders and archives. Zip files also hold Excel workbooks, Word documents and models."""

import io
import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cltc.errors import InputError
from cltc.readers.files import (
    Upload,
    check_size,
    check_table_size,
    encoding_of,
    read_path,
    wrong_kind,
)

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@contextmanager
def _open_zip(file: Upload) -> Iterator[zipfile.ZipFile]:
    check_table_size(file.name, file.data.count(b"PK\x01\x02"))  # Its members.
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
    """The format, "excel" or "zip" (for tar too), or None for a file that is neither."""
    if _is_tar(file):
        return "zip"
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
    if "xl/workbook.xml" in names:
        return "excel"
    if "xl/workbook.bin" in names:
        raise wrong_kind(file.name, "a binary workbook (.xlsb)", "Save it as .xlsx or CSV.")
    if "[Content_Types].xml" in names:
        raise wrong_kind(file.name, "an Office document")
    return "zip"


def is_zip(file: Upload) -> bool:
    return file.data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def members(file: Upload) -> list[Upload]:
    """The files in an archive, by path, without the hidden ones that desktops add."""
    found = _untar(file) if _is_tar(file) else unpack(file)
    return sorted(member for member in found if not _is_hidden(member.name))


def files_under(folder: Path) -> list[Upload]:
    files, size = [], 0
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not _is_hidden(path.relative_to(folder).as_posix()):
            files.append(read_path(path, path.as_posix()))
            check_size("The set of files", size := size + len(files[-1].data), unpacked=False)
    return files


def _is_tar(file: Upload) -> bool:
    return file.data[257:263] in (b"ustar\0", b"ustar ")


def _untar(file: Upload) -> Iterator[Upload]:
    """Only into memory, and only regular files: links are never followed."""
    size = 0
    try:
        with tarfile.open(fileobj=io.BytesIO(file.data), mode="r:", errors="replace") as archive:
            for count, item in enumerate(archive, 1):
                check_size(file.name, size := size + item.size)
                check_table_size(file.name, count)
                if item.isfile() and (stream := archive.extractfile(item)):
                    yield Upload(item.name.removeprefix("./"), stream.read())
    except tarfile.TarError:
        raise wrong_kind(file.name, "damaged or cut short", "Download or pack it again.") from None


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


def _is_hidden(path: str) -> bool:
    return any(
        part.startswith(".") or part in ("__MACOSX", "Thumbs.db", "desktop.ini")
        for part in path.removeprefix("./").split("/")
    )
