"""Zips: a backup of the whole folder, and the files of one that is dropped on the page."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path

from designer import limits
from designer.app.listing import TEXT_SUFFIXES
from designer.app.messages import Reply
from designer.app.visit import Visit
from designer.files.spelling import quoted
from designer.findings import unreadable

FONT_SUFFIXES = (".ttf", ".woff", ".woff2")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
KEPT_SUFFIXES = (*TEXT_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES)
_HIDDEN = re.compile(r"(^|/)\.[^./]")


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """These files as one. They are given no dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def backup(visit: Visit) -> Reply:
    """Every file that Hullbox can use, just as it is."""
    visit.listing.look()
    names = visit.listing.names(*KEPT_SUFFIXES)
    data = zipped((name, visit.workspace.data(Path(name), limits.ZIP_BYTES)) for name in names)
    return Reply(data, "application/zip", f"hullbox-{date.today()}.zip")


def unzipped(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The files of a zip, less any that are hidden. No more is unpacked than its list admits to."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            size = sum(each.file_size for each in members)
            if len(members) > limits.ZIP_FILES or size > limits.ZIP_BYTES:
                message = (
                    f"{quoted(name)} holds over {limits.ZIP_FILES:,} files or {limits.ZIP_BYTES:,} "
                    "bytes. Unpack it, and drop the files that you need."
                )
                raise unreadable("too-large", message)
            for each in members:
                if not _HIDDEN.search(each.filename):
                    with archive.open(each) as file:
                        yield each.filename, file.read(each.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        message = f"{quoted(name)} is damaged or locked, so nothing was taken from it."
        raise unreadable("bad-file", message) from None
