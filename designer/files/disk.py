"""Reading a file, and writing outputs, with the system's refusals put into plain words."""

import contextlib
import errno
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from designer import limits
from designer.files.spelling import nearest
from designer.findings import Argument, HullboxError, Place, unreadable

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def read_bytes(path: Path, most: int = limits.FILE_BYTES, named_at: Place | None = None) -> bytes:
    """A file's bytes. `named_at` is where another file referred to it, if one did."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise refusal("bad-file", "is a folder or a device. Name a file.", path, named_at)
        if status.st_size > most:
            raise too_large(path, most, named_at)
        return path.read_bytes()
    except FileNotFoundError:
        neighbours: list[str] = []
        with contextlib.suppress(OSError):
            neighbours = os.listdir(path.parent)
        raise missing(path, neighbours, named_at) from None
    except (OSError, ValueError) as error:
        raise refusal("bad-file", f"cannot be read: {cause(error)}.", path, named_at) from None


def refusal(rule: str, complaint: str, path: Path, named_at: Place | None) -> HullboxError:
    """The error for a file that cannot be read, placed at the reference to it if there is one."""
    if named_at:
        return unreadable(rule, f'"{path}" {complaint}', named_at)
    return unreadable(rule, f"this file {complaint}", Place(str(path)))


def too_large(path: Path, most: int, named_at: Place | None) -> HullboxError:
    """The error for a file of more than so many bytes."""
    return refusal("too-large", f"is over the limit of {most:,} bytes.", path, named_at)


def missing(path: Path, neighbours: Iterable[str], named_at: Place | None) -> HullboxError:
    """The error for a file that is not there. `neighbours` are the names in its folder."""
    near = nearest(path.name, neighbours)
    advice = f'Did you mean "{near}"?' if near else "Check the path."
    return refusal("missing-file", f"does not exist. {advice}", path, named_at)


def cause(error: Exception) -> str:
    """The system's reason for a failure, fit to stand in a sentence."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def cannot_write(path: Path | str, error: OSError) -> HullboxError:
    """The error for a write that the system refused, with the remedy that suits its reason."""
    advice = "Choose another place."
    if error.errno in _NO_ROOM:
        advice = "Make room, or choose another place."
    elif isinstance(error, PermissionError):  # Windows says the same of a file that is in use
        advice = "If another program has it open, close the file. If not, choose another place."
    message = f"cannot be written: {cause(error)}. {advice}"
    return unreadable("cannot-write", message, Place(str(path)))


def require_writable(path: Path) -> None:
    """Refuse a read-only file, which a rename would replace regardless."""
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        message = "this file is read-only, and is left as it is. Make it writable, or use a copy."
        raise unreadable("cannot-write", message, Place(str(path)))


def write_files(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path] = ()) -> list[Path]:
    """Write every file or none: each waits beside its place until the last one is on disk."""
    protected = {_identity(path) for path in inputs} - {None}
    staged: list[tuple[Path, str, str]] = []
    folders: set[Path] = set()
    made: list[Path] = []  # folders, the innermost first
    path, run, is_ready = Path(), os.urandom(4).hex(), False
    try:
        for path, data in files:
            if "\0" in str(path):
                raise OSError(errno.EINVAL, "its name has a null character")
            if path.parent not in folders:
                made[:0] = _folders_lacking(path)
                path.parent.mkdir(parents=True, exist_ok=True)
                folders.add(path.parent)
            target, mode = _target(path, protected)
            draft = os.path.join(os.path.dirname(target), f".hullbox-{run}-{len(staged)}")
            staged.append((path, draft, target))  # first, since a stop can come as the file opens
            with open(draft, "xb") as file:
                file.write(data)
            if mode is not None:
                os.chmod(draft, mode)
        is_ready = True
        for path, draft, target in staged:  # noqa: B007 - a failure names the path
            os.replace(draft, target)
    except BaseException as error:
        if is_ready and not isinstance(error, OSError):  # stopped, too late to leave none
            for _, draft, target in staged:
                with contextlib.suppress(OSError):  # as when it is in its place already
                    os.replace(draft, target)
        _clear_away([draft for _, draft, _ in staged], made)
        if isinstance(error, OSError):
            raise cannot_write(path, error) from None
        raise
    return [path for path, _, _ in staged]


def _folders_lacking(path: Path) -> list[Path]:
    """Those that must be made to hold a file, the innermost first."""
    if obstacle := next(filter(os.path.isfile, path.parents), None):
        message = "this is a file, where a folder is needed. Move it, or choose another place."
        raise unreadable("cannot-write", message, Place(str(obstacle)))
    return [each for each in path.parents if not os.path.lexists(each)]


def _clear_away(drafts: Iterable[str], folders: Iterable[Path]) -> None:
    for draft in drafts:
        with contextlib.suppress(OSError):
            os.unlink(draft)
    for folder in folders:
        with contextlib.suppress(OSError):  # as when something else has been put in it
            folder.rmdir()


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def _target(path: Path, protected: set[tuple[int, int] | None]) -> tuple[str, int | None]:
    """Where a write to `path` lands, and the permissions of the file that is there."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return str(path), None
    if (status.st_dev, status.st_ino) in protected:
        message = "this output would replace one of the inputs. Choose another."
        raise unreadable("cannot-write", message, Place(str(path)), argument=Argument("output"))
    if not stat.S_ISREG(status.st_mode):
        message = "is a folder or a device. Name a file to write."
        raise unreadable("cannot-write", message, Place(str(path)))
    require_writable(path)
    return os.path.realpath(path), stat.S_IMODE(status.st_mode)
