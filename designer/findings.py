"""What Hullbox has to say about its input, and where in which file it applies."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """A position in a file, counted from 1. Line 0 is the file as a whole."""

    file: str = ""
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


NOWHERE = Place()


@dataclass(frozen=True)
class Finding:
    """One fault or remark. `unreadable` marks input that was not understood at all."""

    rule: str
    message: str
    place: Place = NOWHERE
    severity: Severity = "error"
    design: str | None = None
    unreadable: bool = False

    def __str__(self) -> str:
        return f"{str(self.place) or 'hullbox'}: {self.severity}: {self.message} [{self.rule}]"


class HullboxError(Exception):
    """The input is at fault, and `findings` say how. Any other exception is a bug in Hullbox."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__("\n".join(map(str, self.findings)))


def unreadable(rule: str, message: str, place: Place = NOWHERE) -> HullboxError:
    """The error to raise for one piece of input that cannot be understood."""
    return HullboxError([Finding(rule, message, place, unreadable=True)])


def exit_status(findings: Iterable[Finding]) -> int:
    """0 when all is well, 1 when a rule is broken, 2 when something cannot be read."""
    return max((1 + f.unreadable for f in findings if f.severity == "error"), default=0)


def as_warnings(findings: Iterable[Finding]) -> list[Finding]:
    """The findings of a job that goes on though a rule is broken."""
    return [replace(f, severity="warning") if f.severity == "error" else f for f in findings]
