"""One save: what it changes, in every file that it touches."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from designer.findings import HullboxError, Place, input_error


class Change(NamedTuple):
    """A file's real path, and its bytes before and after. None is for no file."""

    file: str
    old: bytes | None
    new: bytes | None

    def backwards(self) -> "Change":
        """The change that takes this one back."""
        return Change(self.file, self.new, self.old)


class Origin(NamedTuple):
    """Where in the app a step was asked for: a device, one of its tabs, and a press in that."""

    device: str
    tab: str
    press: str

    @property
    def step_id(self) -> str:
        """The id of the step that it makes. So one press can never make two."""
        return ".".join(self)

    @classmethod
    def of(cls, step_id: str) -> "Origin | None":
        """The origin of a step. One that the command made has none."""
        parts = step_id.split(".")
        return cls(*parts) if len(parts) == len(cls._fields) else None


def random_id() -> str:
    """An id that no other step has."""
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Step:
    """Changes that happen together or not at all, and are undone together."""

    title: str
    changes: tuple[Change, ...]
    id: str = field(default_factory=random_id)

    def to_write(self, undone: bool) -> list[Change]:
        """The changes that put it in force, or that undo it."""
        if undone:
            return [change.backwards() for change in reversed(self.changes)]
        return list(self.changes)


def short_path(file: str) -> str:
    """A real path as a player would type it: from the current folder, if it is inside that."""
    if not os.path.isabs(file):
        return file
    return file.removeprefix(os.path.join(os.path.realpath(os.curdir), ""))


def changed_meanwhile(change: Change) -> HullboxError:
    """The error for a file that no longer holds what it held when it was read."""
    message = (
        "something else changed this file while Hullbox was working on it, so nothing was saved. "
        "Try again."
    )
    return input_error("changed-file", message, Place(short_path(change.file)))
