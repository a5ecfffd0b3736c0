"""Makes zips, and unpacks them within limits."""

import io
import re
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from designer import limits
from designer.findings import input_error
from designer.text.words import quoted

_HIDDEN = re.compile(r"(^|/)\.[^./]")
_UTF8_FLAG = 0x800
_UNICODE_PATH = 0x7075  # the extra field in which Info-ZIP, 7-Zip and WinRAR keep the true name
_FIELD_HEAD = struct.Struct("<HH")  # an extra field's id and size


def zip_files(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Return a zip of the files. It has no dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzip_files(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield a zip's files, except hidden ones. None is read past the size that it declares."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            size = sum(member.file_size for member in members)
            if len(members) > limits.ZIP_FILES or size > limits.ZIP_BYTES:
                message = (
                    f"{quoted(name)} holds over {limits.ZIP_FILES:,} files or {limits.ZIP_BYTES:,} "
                    "bytes. Unpack it, and take the files that you need."
                )
                raise input_error("too-large", message)
            for member in members:
                path = _decode_name(member)
                if not _HIDDEN.search(path):
                    with archive.open(member) as file:
                        yield path, file.read(member.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        message = f"{quoted(name)} is damaged or locked, so nothing was taken from it."
        raise input_error("bad-file", message) from None


def _decode_name(member: zipfile.ZipInfo) -> str:
    """Return a file's name. Without the UTF-8 flag, `zipfile` takes any name for code page 437."""
    if member.flag_bits & _UTF8_FLAG:
        return member.filename
    stored = member.orig_filename.encode("cp437")
    try:
        # The tools of macOS and Linux write UTF-8, and do not say so.
        name = (_unicode_path(member.extra, stored) or stored).decode("utf-8")
    except UnicodeDecodeError:
        # Windows writes its own code page. This one has the Latin letters of 437, and more.
        name = stored.decode("cp850")
    # macOS keeps an accent apart from its letter, which a file that refers to this one does not.
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _unicode_path(extra: bytes, stored: bytes) -> bytes | None:
    """Return the UTF-8 name from an extra field, if its checksum shows that it is up to date."""
    expected = struct.pack("<BI", 1, zlib.crc32(stored))
    start = 0
    while start + _FIELD_HEAD.size <= len(extra):
        field_id, size = _FIELD_HEAD.unpack_from(extra, start)
        start += _FIELD_HEAD.size
        field = extra[start : start + size]
        if field_id == _UNICODE_PATH and field.startswith(expected):
            return field.removeprefix(expected)
        start += size
    return None
