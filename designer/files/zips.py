"""Zips, made and unpacked within bounds."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from designer import limits
from designer.files.spelling import quoted
from designer.findings import unreadable

_HIDDEN = re.compile(r"(^|/)\.[^./]")


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """These files as one. They are given no dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The files of a zip, less any that are hidden. No more is unpacked than its list admits to."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            size = sum(each.file_size for each in members)
            if len(members) > limits.ZIP_FILES or size > limits.ZIP_BYTES:
                message = (
                    f"{quoted(name)} holds over {limits.ZIP_FILES:,} files or {limits.ZIP_BYTES:,} "
                    "bytes. Unpack it, and take the files that you need."
                )
                raise unreadable("too-large", message)
            for each in members:
                if not _HIDDEN.search(each.filename):
                    with archive.open(each) as file:
                        yield each.filename, file.read(each.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        message = f"{quoted(name)} is damaged or locked, so nothing was taken from it."
        raise unreadable("bad-file", message) from None
