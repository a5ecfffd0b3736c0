"""One save: what it changes, in every file that it touches."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from designer.findings import HullboxError, Place, input_error


class Change(NamedTuple):
    """A file's real path, and its bytes before and after. None means that it does not exist."""

    file: str
    old: bytes | None
    new: bytes | None


class Origin(NamedTuple):
    """Where in the app a step came from: a device, a tab on it, and a button press in that."""

    device: str
    tab: str
    press: str

    @property
    def step_id(self) -> str:
        """The id of the step that it makes, so that a repeated press cannot make two steps."""
        return ".".join(self)

    @classmethod
    def of(cls, step_id: str) -> "Origin | None":
        """Return the origin in a step's id, or None if the step came from the command line."""
        parts = step_id.split(".")
        return cls(*parts) if len(parts) == len(cls._fields) else None


def random_id() -> str:
    """Return a new, unique step id."""
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Step:
    """Changes that happen together or not at all, and are undone together."""

    title: str
    changes: tuple[Change, ...]
    id: str = field(default_factory=random_id)

    def to_write(self, undone: bool) -> list[Change]:
        """Return the changes that apply this step, or those that undo it."""
        if undone:
            return [Change(file, old=new, new=old) for file, old, new in reversed(self.changes)]
        return list(self.changes)


def short_path(file: str) -> str:
    """Return a real path relative to the current folder, if it is inside that."""
    if not os.path.isabs(file):
        return file
    return file.removeprefix(os.path.join(os.path.realpath(os.curdir), ""))


def file_changed_error(file: str) -> HullboxError:
    """Return the error for a file that has changed since it was read."""
    message = (
        "something else changed this file while Hullbox was working on it, so nothing was saved. "
        "Try again."
    )
    return input_error("changed-file", message, Place(short_path(file)))
