"""Gives files new bytes by way of drafts beside them, keeping their links, owners and modes.

A draft usually replaces its file, which cannot be left half done. But that would part a file from
its hard links, or give it to whoever saved it. Such a file is overwritten in place, and for that
time its draft is renamed to be a marker, which says that the file may be half written.
"""

import os
import stat
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from designer.files.disk import cannot_write, require_writable
from designer.findings import HullboxError, Place, input_error
from designer.workspace.real_paths import Identity, identity
from designer.workspace.steps import Change, changed_meanwhile, short_path


class Write(NamedTuple):
    """A change, and the name of its draft."""

    file: str
    old: bytes | None
    new: bytes | None
    draft_name: str

    @classmethod
    def of(cls, change: Change, step_id: str) -> "Write":
        """Journals on players' disks depend on how the draft is named."""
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

    def backwards(self) -> "Write":
        """The write that takes this one back."""
        return self._replace(old=self.new, new=self.old)

    def moved_to(self, folder: str) -> "Write":
        """The same write, in a folder that has been moved with the draft in it."""
        return self._replace(file=os.path.join(folder, os.path.basename(self.file)))


def read_if_exists(file: str) -> bytes | None:
    """What a file holds now, or None if there is no such file."""
    with _reporting(file):
        try:
            return Path(file).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None


def make_folder_of(file: str) -> None:
    """Make the folders that a new file needs."""
    with _reporting(file):
        os.makedirs(os.path.dirname(file), exist_ok=True)


def write_all(writes: Sequence[Write], on_each: Callable[[Write], None] | None = None) -> None:
    """Write every draft, check that no file has changed, and only then put each in place.

    A file whose old and new bytes are the same is checked, and is not touched.
    """
    _require_distinct_files(writes)
    changing = [write for write in writes if write.old != write.new]
    try:
        in_place = [_write_draft(write) for write in changing]
        for write in writes:
            if read_if_exists(write.file) != write.old:
                raise _changed_meanwhile(write)
        for write, is_in_place in zip(changing, in_place, strict=True):
            if write.old is None and os.path.exists(write.file):
                # Two new names can be seen to mean one file only once the first is made.
                _require_distinct_files(writes)
                raise _changed_meanwhile(write)
            _put(write, is_in_place)
            if on_each:
                on_each(write)
    finally:
        clean_up(changing)


def roll_back(made: Sequence[Write]) -> None:
    """Reverse writes, the last first, so that the files pass through no new state."""
    write_all([write.backwards() for write in reversed(made)])


def repair(write: Write) -> None:
    """Give a half-written file its old bytes. One that has been edited since is left alone."""
    if write.old is None or write.new is None or not os.path.exists(write.marker):
        return
    held = read_if_exists(write.file)
    if held is None or not _is_mixture(held, write.old, write.new):
        return
    with _reporting(write.file):
        if held != write.old:
            _overwrite(write.file, write.old)
        os.unlink(write.marker)


def clean_up(writes: Sequence[Write]) -> None:
    """Leave no file half written, and then no draft or marker. Raises if a repair fails."""
    for write in writes:
        repair(write)
    # The last goes first, since a missing draft before one that remains means a finished write.
    for write in reversed(writes):
        for leftover in (write.draft, write.marker):
            with suppress(OSError):
                os.unlink(leftover)


def write_durably(file: BinaryIO, data: bytes) -> None:
    """Make these the whole of an open file's bytes, in a way that outlasts a power cut."""
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())


def sync_folder(folder: Path | str) -> None:
    """Make the names in a folder outlast a power cut, on the systems that allow it."""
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
        found = identity(write.file)
        # Some network disks give every file the inode 0.
        key = found if found and found[1] else write.file
        if key in seen:
            message = (
                f"this is the same file as {short_path(seen[key])}, and one edit cannot change it "
                "as two. Nothing was saved."
            )
            raise input_error("same-file", message, Place(short_path(write.file)))
        seen[key] = write.file


def _write_draft(write: Write) -> bool:
    """Returns whether the file must be overwritten in place."""
    with _reporting(write.file):
        original = None
        if write.old is not None and os.path.exists(write.file):
            require_writable(Path(short_path(write.file)))
            original = os.stat(write.file)
        if write.new is None:
            return False
        make_folder_of(write.file)
        # It is made afresh, so that a link of its name cannot hand another file to a new owner.
        with suppress(FileNotFoundError):
            os.unlink(write.draft)
        with open(write.draft, "xb", opener=_open_private if original else None) as draft:
            is_in_place = original is not None and not _take_on_attributes(draft, original)
            write_durably(draft, write.new)
        return is_in_place


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _take_on_attributes(draft: BinaryIO, original: os.stat_result) -> bool:
    """Give a draft its file's owner, group and mode. Returns whether it can replace the file."""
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


def _put(write: Write, is_in_place: bool) -> None:
    with _reporting(write.file):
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


def _is_mixture(held: bytes, old: bytes, new: bytes) -> bool:
    """Whether overwriting one with the other could have left this, stopping at any point.

    After a power cut the blocks may have landed in any order, and added ones may be zeros.
    """
    shorter, longer = sorted((old, new), key=len)
    if not len(shorter) <= len(held) <= len(longer):
        return False
    padded = shorter.ljust(len(longer), b"\0")
    return all(byte in (padded[index], longer[index]) for index, byte in enumerate(held))


def _changed_meanwhile(write: Write) -> HullboxError:
    return changed_meanwhile(Change(write.file, write.old, write.new))


@contextmanager
def _reporting(file: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise cannot_write(short_path(file), error) from None
