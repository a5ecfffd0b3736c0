"""Reads and writes files, and turns the operating system's errors into findings."""

import contextlib
import errno
import os
import stat
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from designer import limits
from designer.findings import Finding, HullboxError, Place, input_error
from designer.text.suggestions import nearest

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

# The app rewords these two, for a player who has followed a link and typed no path.
THIS_FILE = "this file"
CHECK_THE_PATH = "Check the path."


def read_bytes(path: Path, most: int = limits.FILE_BYTES, named_at: Place | None = None) -> bytes:
    """Read a file of at most `most` bytes. `named_at` is where another file referred to it."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise read_error("bad-file", "is a folder or a device. Name a file.", path, named_at)
        if status.st_size > most:
            raise too_large_error(path, most, named_at)
        return path.read_bytes()
    except FileNotFoundError:
        neighbours: list[str] = []
        with contextlib.suppress(OSError):
            neighbours = os.listdir(path.parent)
        raise missing_file_error(path, neighbours, named_at) from None
    except (OSError, ValueError) as error:
        raise read_error(
            "bad-file", f"cannot be read: {os_reason(error)}.", path, named_at
        ) from None


def read_error(rule: str, complaint: str, path: Path, named_at: Place | None) -> HullboxError:
    """Return the error for an unreadable file, placed at the reference to it if there is one."""
    if named_at:
        return input_error(rule, f'"{path}" {complaint}', named_at)
    return input_error(rule, f"{THIS_FILE} {complaint}", Place(str(path)))


def too_large_error(path: Path, most: int, named_at: Place | None) -> HullboxError:
    """Return the error for a file of more than `most` bytes."""
    return read_error("too-large", f"is over the limit of {most:,} bytes.", path, named_at)


def missing_file_error(
    path: Path, neighbours: Iterable[str], named_at: Place | None
) -> HullboxError:
    """Return the error for a file that is not there. `neighbours` are the names in its folder."""
    near = nearest(path.name, neighbours)
    advice = f'Did you mean "{near}"?' if near else CHECK_THE_PATH
    return read_error("missing-file", f"does not exist. {advice}", path, named_at)


def os_reason(error: Exception) -> str:
    """Return the operating system's reason for a failure, in lower case."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def write_error(path: Path | str, error: OSError) -> HullboxError:
    """Return the error for a write that the system refused, with a remedy for its cause."""
    message = f"cannot be written: {os_reason(error)}. {_remedy(error)}"
    return input_error("cannot-write", message, Place(str(path)))


def _remedy(error: OSError) -> str:
    if error.errno in _DISK_FULL:
        return "Make room, or choose another place."
    if isinstance(error, PermissionError):  # Windows says the same of a file that is in use
        return "If another program has it open, close the file. If not, choose another place."
    return "Choose another place."


def is_writable(path: Path) -> bool:
    """Return whether a file is writable, both by its mode and by this process."""
    return bool(path.stat().st_mode & 0o222) and os.access(path, os.W_OK)


def require_writable(path: Path) -> None:
    """Refuse a read-only file, which a rename would replace regardless."""
    if not is_writable(path):
        message = "this file is read-only, and is left as it is. Make it writable, or use a copy."
        raise input_error("cannot-write", message, Place(str(path)))


def write_files(files: Iterable[tuple[Path, bytes]]) -> None:
    """Write all the files to temporary names, and then replace whatever is at their paths."""
    with Drafts() as drafts:
        for path, data in files:
            drafts.add(path, data)
        drafts.commit()


class PartlyCommittedError(HullboxError):
    """Some files could not be replaced or removed. Those are `untouched`, and the rest are done."""

    def __init__(self, failures: Mapping[Path, Finding]) -> None:
        super().__init__(failures.values())
        self.untouched = frozenset(failures)


class _Draft(NamedTuple):
    path: Path  # as it was asked for, to name in an error
    file: str
    target: str


class Drafts:
    """Temporary files, each beside its target, so that all the targets are written or none.

    Leaving the `with` block removes whatever was not committed, and the folders made for it.
    """

    def __init__(self) -> None:
        self._token = os.urandom(4).hex()
        self._drafts: list[_Draft] = []
        self._ready_folders: set[Path] = set()
        self._new_folders: list[Path] = []  # the innermost first

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for draft in self._drafts:
            with contextlib.suppress(OSError, ValueError):
                os.unlink(draft.file)
        for folder in self._new_folders:
            with contextlib.suppress(OSError):  # as when something else has been put in it
                folder.rmdir()

    def add(self, path: Path, data: bytes, follow_link: bool = True) -> None:
        """Write a draft. Without `follow_link`, a link at the path is itself what is replaced."""
        try:
            self._make_folder_for(path)
            target, mode = _resolve_target(path, follow_link)
            name = f".hullbox-{self._token}-{len(self._drafts)}"
            draft = _Draft(path, os.path.join(os.path.dirname(target), name), target)
            self._drafts.append(draft)  # first, since an interrupt can come as the file opens
            with open(draft.file, "xb") as file:
                file.write(data)
            if mode is not None:
                os.chmod(draft.file, mode)
        except OSError as error:
            raise write_error(path, error) from None

    def commit(self, removing: Sequence[Path] = ()) -> None:
        """Remove some files, and put every draft in its place, in the order they were added.

        A file that another program holds does not stop the others: PartlyCommittedError names it.
        """
        try:
            failures = self._apply(removing)
        except BaseException:  # interrupted with some already replaced, so finish the rest
            self._apply(removing, is_resumed=True)
            raise
        if failures:
            raise PartlyCommittedError(failures)
        self._drafts, self._new_folders = [], []

    def _apply(self, removing: Sequence[Path], is_resumed: bool = False) -> dict[Path, Finding]:
        failures = {}
        for path in removing:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                failures[path] = _not_removed(path, error)
        for draft in self._drafts:
            if is_resumed and not os.path.exists(draft.file):
                continue
            try:
                os.replace(draft.file, draft.target)
            except OSError as error:
                failures[draft.path] = _not_replaced(draft.path, error)
        return failures

    def _make_folder_for(self, path: Path) -> None:
        if "\0" in str(path):
            raise OSError(errno.EINVAL, "its name has a null character")
        if path.parent not in self._ready_folders:
            self._new_folders[:0] = _missing_folders(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._ready_folders.add(path.parent)


def _not_removed(path: Path, error: OSError) -> Finding:
    message = f"this file is out of date, and cannot be removed: {os_reason(error)}. Delete it."
    return Finding("cannot-write", message, Place(str(path)), unreadable=True)


def _not_replaced(path: Path, error: OSError) -> Finding:
    complaint = "this file was not replaced" if os.path.lexists(path) else "cannot be written"
    message = f"{complaint}: {os_reason(error)}. {_remedy(error)}"
    return Finding("cannot-write", message, Place(str(path)), unreadable=True)


def _missing_folders(path: Path) -> list[Path]:
    """Return the folders that must be made to hold a file, the innermost first."""
    for parent in path.parents:
        if os.path.isfile(parent):
            message = "this is a file, where a folder is needed. Move it, or choose another place."
            raise input_error("cannot-write", message, Place(str(parent)))
    return [parent for parent in path.parents if not os.path.lexists(parent)]


def _resolve_target(path: Path, follow_link: bool) -> tuple[str, int | None]:
    """Return where a write to `path` lands, and the permissions of the file that is there."""
    if not follow_link and path.is_symlink():
        return str(path), None
    try:
        status = path.stat()
    except FileNotFoundError:
        return str(path), None
    if not stat.S_ISREG(status.st_mode):
        message = "is a folder or a device. Name a file to write."
        raise input_error("cannot-write", message, Place(str(path)))
    require_writable(path)
    return os.path.realpath(path), stat.S_IMODE(status.st_mode)
