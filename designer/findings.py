"""Errors, warnings and notes about input: where each applies, and how to fix it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]


class _Position(NamedTuple):
    file: str = ""
    line: int = 0
    column: int = 0


class Place(_Position):
    """A position in a file, counted from 1. Line 0 is the file as a whole.

    `key` leads from the top of the file to the value there, as in `("systems", 2)`. It is not
    part of the tuple, so two places are equal when their positions are.
    """

    key: KeyPath

    def __new__(cls, file: str = "", line: int = 0, column: int = 0, key: KeyPath = ()) -> Self:
        place = tuple.__new__(cls, (file, line, column))
        place.key = key
        return place

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


NOWHERE = Place()


@dataclass(frozen=True)
class Fix:
    """One edit that resolves a finding, in the file that the finding names.

    `set` gives the key a value, `append` adds an item to its list, `rename` gives it a new name,
    and `remove` deletes it.
    """

    title: str
    action: Literal["set", "append", "rename", "remove"]
    key: KeyPath
    value: str | int | None = None


class Argument(NamedTuple):
    """An option of the request, such as `card`, and a value for it if one is known to work.

    Each face words it in its own way: the command as a flag, and a form as a field.
    """

    name: str
    value: str = ""


@dataclass(frozen=True)
class Finding:
    """One fault or remark. `unreadable` marks input that was not understood at all."""

    rule: str
    message: str
    place: Place = NOWHERE
    severity: Severity = "error"
    design: str | None = None
    unreadable: bool = False
    fix: Fix | None = field(default=None, compare=False)
    argument: Argument | None = None
    # What it is about, where code needs more than its rule: a system, or an event's condition.
    subject: str = field(default="", compare=False, repr=False)

    @property
    def key(self) -> KeyPath:
        """The path of the key that it concerns. It is empty for the file as a whole."""
        return self.place.key

    def __str__(self) -> str:
        """Return the line for a caller in Python, with any argument written as a keyword."""
        hint = ""
        if self.argument and self.argument.value:
            hint = f'Try {self.argument.name}="{self.argument.value}".'
        return self.worded(hint)

    def worded(self, hint: str) -> str:
        """Return the finding as one line, with the caller's hint after the message."""
        message = f"{self.message} {hint}".strip()
        return f"{str(self.place) or 'hullbox'}: {self.severity}: {message} [{self.rule}]"


class HullboxError(Exception):
    """The input is at fault, and `findings` say how. Any other exception is a bug in Hullbox."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__("\n".join(map(str, self.findings)))

    def __reduce__(self) -> tuple[type[Self], tuple[Iterable[Finding]]]:
        """Pickle it by its findings, so that it can be raised in another process."""
        return type(self), (self.findings,)


def input_error(
    rule: str,
    message: str,
    place: Place = NOWHERE,
    *,
    fix: Fix | None = None,
    argument: Argument | None = None,
) -> HullboxError:
    """Return the error to raise for one piece of input that cannot be understood."""
    finding = Finding(rule, message, place, unreadable=True, fix=fix, argument=argument)
    return HullboxError([finding])


def bad_argument(name: str, message: str, instead: str = "") -> HullboxError:
    """Return the error to raise when a request is at fault, and not a file."""
    return input_error("bad-option", message, argument=Argument(name, instead))


def errors_among(findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings that are neither warnings nor notes."""
    return [finding for finding in findings if finding.severity == "error"]


def exit_status(findings: Iterable[Finding]) -> int:
    """Return 2 if some input is unreadable, 1 if a rule is broken, and otherwise 0."""
    return max((2 if error.unreadable else 1 for error in errors_among(findings)), default=0)


def as_warnings(findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings with each error lowered to a warning."""
    return [replace(f, severity="warning") if f.severity == "error" else f for f in findings]
