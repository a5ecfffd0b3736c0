"""Reading text in whatever encoding it was saved, and writing files atomically."""

import codecs
import contextlib
import os
import re
import stat
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from designer import limits
from designer.findings import Place, unreadable

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class Source:
    """A file's text with `\\n` line ends, and what it takes to save it as it was."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""
    newline: str = "\n"

    def encoded(self) -> bytes:
        return self.mark + self.text.replace("\n", self.newline).encode(self.encoding)


def read_bytes(path: Path, most: int = limits.FILE_BYTES, place: Place | None = None) -> bytes:
    """A file's bytes. `place` is where the file was named, if another file named it."""
    what = f'"{path}"' if place else "this file"
    place = place or Place(str(path))
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise unreadable("bad-file", f"{what} is a folder or a device. Name a file.", place)
        if path.stat().st_size > most:
            raise unreadable("too-large", f"{what} is over the limit of {most:,} bytes.", place)
        return path.read_bytes()
    except FileNotFoundError:
        message = f"{what} does not exist. {_nearby(path)}"
        raise unreadable("missing-file", message, place) from None
    except (OSError, ValueError) as error:
        raise unreadable("bad-file", f"{what} cannot be read: {_cause(error)}.", place) from None


def _nearby(path: Path) -> str:
    from designer.files.spelling import nearest

    with contextlib.suppress(OSError):
        if near := nearest(path.name, os.listdir(path.parent)):
            return f'Did you mean "{near}"?'
    return "Check the path."


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_source(path: Path, place: Place | None = None) -> Source:
    data = read_bytes(path, place=place)
    mark, encoding = _encoding(data)
    try:
        text = data[len(mark) :].decode(encoding)
    except UnicodeDecodeError:
        message = "this is not a text file, or it is cut off. Save it as UTF-8."
        raise unreadable("bad-file", message, Place(str(path))) from None
    newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if found := CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        column = found.start() - text.rfind("\n", 0, found.start())
        message = (
            f"there is a control character (U+{ord(found[0]):04X}) here. "
            "Delete it, or check that this is a text file."
        )
        raise unreadable("bad-file", message, Place(str(path), line, column))
    return Source(text, encoding, mark, newline)


def _encoding(data: bytes) -> tuple[bytes, str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return mark, encoding
    if data[1:4:2] == b"\0\0":
        return b"", "utf-16-le"
    if data[0:4:2] == b"\0\0":
        return b"", "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return b"", "cp1252"
    return b"", "utf-8"


def exists(path: Path) -> bool:
    """Whether there is a file here. A name that the system refuses is no file."""
    return os.path.isfile(path)


def beside(place: Place, reference: str) -> Path:
    """The path that a reference in a file stands for."""
    joined = os.path.join(os.path.dirname(place.file), reference.replace("\\", "/"))
    tidy = os.path.normpath(joined)  # wrong after a linked folder, so it is checked
    same = ".." not in reference or os.path.realpath(tidy) == os.path.realpath(joined)
    return Path(tidy if same else joined)


def write_files(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path] = ()) -> list[Path]:
    """Write every file or none: each waits beside its place until the last one is on disk."""
    protected = {_identity(path) for path in inputs} - {None}
    staged: list[tuple[Path, str, str]] = []
    folders: set[Path] = set()
    path = Path()
    try:
        for path, data in files:
            if path.parent not in folders:
                path.parent.mkdir(parents=True, exist_ok=True)
                folders.add(path.parent)
            target, mode = _target(path, protected)
            draft = os.path.join(os.path.dirname(target), f".hullbox-{os.getpid()}-{len(staged)}")
            with open(draft, "xb") as file:
                staged.append((path, draft, target))
                file.write(data)
            if mode is not None:
                os.chmod(draft, mode)
        for path, draft, target in staged:  # noqa: B007 - a failure names the path
            os.replace(draft, target)
    except BaseException as error:
        for _, draft, _ in staged:
            with contextlib.suppress(OSError):
                os.unlink(draft)
        if isinstance(error, OSError):
            message = f"cannot be written: {_cause(error)}. Make room, or choose another place."
            raise unreadable("cannot-write", message, Place(str(path))) from None
        raise
    return [path for path, _, _ in staged]


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _target(path: Path, protected: set[tuple[int, int] | None]) -> tuple[str, int | None]:
    """Where a write to `path` lands, and the permissions of the file that is there."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return str(path), None
    if (status.st_dev, status.st_ino) in protected:
        message = "this output would replace one of the inputs. Choose another with -o."
        raise unreadable("cannot-write", message, Place(str(path)))
    if not stat.S_ISREG(status.st_mode):
        message = "is a folder or a device. Name a file to write."
        raise unreadable("cannot-write", message, Place(str(path)))
    return os.path.realpath(path), stat.S_IMODE(status.st_mode)


class FileNames:
    """Turns any names into file names that are safe on every system and never collide."""

    def __init__(self, *taken: str) -> None:
        self._uses = dict.fromkeys(taken, 1)

    def claim(self, name: str) -> str:
        letters = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in letters)
        stem = "-".join(kept.split()).encode()[:120].decode(errors="ignore").rstrip("-") or "ship"
        if _WINDOWS_DEVICE.fullmatch(stem):
            stem += "-ship"
        free = stem
        while free in self._uses:
            self._uses[stem] += 1
            free = f"{stem}-{self._uses[stem]}"
        self._uses[free] = 1
        return free
