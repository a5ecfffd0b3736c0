"""The end of every editing command: save its operation, and say how things now stand."""

from collections.abc import Iterable, Sequence

from designer.cli.terminal import emit
from designer.cli.text import designs, fleets
from designer.cli.text.screen import TextLine
from designer.edit.operation import Operation
from designer.files.document import Document
from designer.findings import Finding, as_warnings
from designer.reading.inputs import Reading
from designer.saving.steps import Saved, save
from designer.workspace.workspace import Workspace

_ROSTER_SHIPS = 30


def warnings(saved: Saved) -> list[Finding]:
    """What is wrong after an edit. The edit stands, so none of it is an error."""
    return _as_warnings(saved.findings, saved.readings)


def _as_warnings(findings: Iterable[Finding], readings: Iterable[Reading]) -> list[Finding]:
    read = (each for reading in readings for each in reading.findings)
    return as_warnings(dict.fromkeys((*findings, *read)))


def announce(title: str, readings: Sequence[Reading], findings: Iterable[Finding]) -> None:
    """Say what was done, and then each design's budgets or each fleet's roster."""
    lines = [TextLine(title, "good")]
    for held in (held for reading in readings for held in reading.inputs):
        lines += [line for design in held.designs for line in designs.standing(design)]
        lines += [line for fleet in held.fleets for line in fleets.roster(fleet, _ROSTER_SHIPS)]
    emit(lines, _as_warnings(findings, readings))


def perform(operation: Operation, workspace: Workspace) -> None:
    """Save an operation, and say so."""
    saved = save(operation, workspace)
    announce(operation.title, saved.readings, saved.findings)


def save_and_announce(workspace: Workspace, title: str, document: Document) -> None:
    """The same, for an edit to one document."""
    perform(Operation(title, [document]), workspace)
