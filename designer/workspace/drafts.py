"""Writes files through temporary drafts beside them, keeping their links, owners and modes.

A draft is usually renamed over its file, which is atomic. Where that would break hard links or
change the owner, the file is overwritten in place instead. Meanwhile its draft is renamed to be a
marker, which says that the file may be half written.
"""

import os
import stat
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from designer.files.disk import require_writable, write_error
from designer.findings import Place, input_error
from designer.workspace.real_paths import Identity, identity
from designer.workspace.steps import Change, file_changed_error, short_path


class Write(NamedTuple):
    """A change to one file, and the name of its draft."""

    file: str
    old: bytes | None
    new: bytes | None
    draft_name: str

    @classmethod
    def of(cls, change: Change, step_id: str) -> "Write":
        """Name a change's draft. Keep this scheme: journals on players' disks depend on it."""
        checksum = zlib.crc32(os.fsencode(change.file))
        return cls(*change, draft_name=f".hullbox-{step_id}-{checksum:08x}")

    @property
    def folder(self) -> str:
        return os.path.dirname(self.file)

    @property
    def draft(self) -> str:
        return os.path.join(self.folder, self.draft_name)

    @property
    def marker(self) -> str:
        return f"{self.draft}-writing"

    def moved_to(self, folder: str) -> "Write":
        """Return this write as it is after its folder, with the draft, has moved to `folder`."""
        return self._replace(file=os.path.join(folder, os.path.basename(self.file)))


def read_if_exists(file: str) -> bytes | None:
    """Return a file's bytes, or None if there is no such file."""
    with _as_write_error(file):
        try:
            return Path(file).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None


def make_folder_of(file: str) -> None:
    """Make the folders that a new file needs."""
    with _as_write_error(file):
        os.makedirs(os.path.dirname(file), exist_ok=True)


def write_all(writes: Sequence[Write], on_written: Callable[[Write], None] | None = None) -> None:
    """Write every draft, check that no file has changed, and only then put each in place.

    A file whose old and new bytes are the same is checked, and is not touched.
    """
    _require_distinct_files(writes)
    changing = [write for write in writes if write.old != write.new]
    try:
        in_place = [_write_draft(write) for write in changing]
        for write in writes:
            if read_if_exists(write.file) != write.old:
                raise file_changed_error(write.file)
        for write, is_in_place in zip(changing, in_place, strict=True):
            if write.old is None and os.path.exists(write.file):
                # Two new names can be seen to mean one file only once the first is made.
                _require_distinct_files(writes)
                raise file_changed_error(write.file)
            _install_draft(write, is_in_place)
            if on_written:
                on_written(write)
    finally:
        clean_up(changing)


def roll_back(completed: Sequence[Write]) -> None:
    """Reverse writes, the last first, so that the files pass only through earlier states."""
    write_all([write._replace(old=write.new, new=write.old) for write in reversed(completed)])


def repair(write: Write) -> None:
    """Restore a half-written file's old bytes, unless it has been edited since."""
    if write.old is None or write.new is None or not os.path.exists(write.marker):
        return
    current = read_if_exists(write.file)
    if current is None or not _is_partial_overwrite(current, write.old, write.new):
        return
    with _as_write_error(write.file):
        if current != write.old:
            _overwrite(write.file, write.old)
        os.unlink(write.marker)


def clean_up(writes: Sequence[Write]) -> None:
    """Repair half-written files, then delete drafts and markers. Raises if a repair fails."""
    for write in writes:
        repair(write)
    # In reverse, since recovery takes a missing draft before a remaining one for a finished write.
    for write in reversed(writes):
        for leftover in (write.draft, write.marker):
            with suppress(OSError):
                os.unlink(leftover)


def write_durably(file: BinaryIO, data: bytes) -> None:
    """Replace an open file's contents, and sync them so that they survive a power cut."""
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())


def sync_folder(folder: Path | str) -> None:
    """Sync a folder's entries so that they survive a power cut, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _require_distinct_files(writes: Sequence[Write]) -> None:
    """Refuse two writes to one file, since the second would wipe out the first."""
    seen: dict[Identity | str, str] = {}
    for write in writes:
        file_id = identity(write.file)
        # Some network disks give every file the inode 0.
        key = file_id if file_id and file_id[1] else write.file
        if key in seen:
            message = (
                f"this is the same file as {short_path(seen[key])}, and one edit cannot change it "
                "as two. Nothing was saved."
            )
            raise input_error("same-file", message, Place(short_path(write.file)))
        seen[key] = write.file


def _write_draft(write: Write) -> bool:
    """Write the draft, and return whether the file must be overwritten in place."""
    with _as_write_error(write.file):
        original = None
        if write.old is not None and os.path.exists(write.file):
            require_writable(Path(short_path(write.file)))
            original = os.stat(write.file)
        if write.new is None:
            return False
        make_folder_of(write.file)
        # Always create it, or a link with its name could make us change another file's owner.
        with suppress(FileNotFoundError):
            os.unlink(write.draft)
        with open(write.draft, "xb", opener=_open_private if original else None) as draft:
            is_in_place = original is not None and not _copy_attributes(draft, original)
            write_durably(draft, write.new)
        return is_in_place


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _copy_attributes(draft: BinaryIO, original: os.stat_result) -> bool:
    """Give a draft its file's owner, group and mode. Return whether it can replace the file."""
    if original.st_nlink > 1:
        return False
    descriptor = draft.fileno()
    owner = original.st_uid, original.st_gid
    try:
        if _owner_of(descriptor) != owner:
            os.fchown(descriptor, *owner)
        if hasattr(os, "fchmod"):  # Windows has no mode but read-only, which was refused
            os.fchmod(descriptor, stat.S_IMODE(original.st_mode))
    except OSError:
        return False
    return _owner_of(descriptor) == owner  # some disks ignore the request


def _owner_of(descriptor: int) -> tuple[int, int]:
    status = os.fstat(descriptor)
    return status.st_uid, status.st_gid


def _install_draft(write: Write, is_in_place: bool) -> None:
    with _as_write_error(write.file):
        if write.new is None:
            os.unlink(write.file)
        elif is_in_place:
            os.replace(write.draft, write.marker)
            sync_folder(write.folder)
            _overwrite(write.file, write.new)
            os.unlink(write.marker)
        else:
            os.replace(write.draft, write.file)
    sync_folder(write.folder)


def _overwrite(path: str, data: bytes) -> None:
    # It is not emptied first, so that a full disk still has room for the old bytes.
    with open(path, "r+b") as file:
        write_durably(file, data)


def _is_partial_overwrite(current: bytes, old: bytes, new: bytes) -> bool:
    """Return whether an interrupted overwrite, either way, could have left `current`.

    After a power cut the blocks may have landed in any order, and added ones may be zeros.
    """
    shorter, longer = sorted((old, new), key=len)
    if not len(shorter) <= len(current) <= len(longer):
        return False
    padded = shorter.ljust(len(longer), b"\0")
    return all(byte in (padded[index], longer[index]) for index, byte in enumerate(current))


@contextmanager
def _as_write_error(file: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise write_error(short_path(file), error) from None
