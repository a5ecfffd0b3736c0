"""The last step of every editing command: save its operation, and print the result."""

from collections.abc import Iterable, Sequence
from itertools import chain

from designer.cli.terminal import emit
from designer.cli.text import designs, fleets
from designer.cli.text.screen import TextLine
from designer.edit.operation import Operation
from designer.files.document import Document
from designer.findings import Finding, as_warnings
from designer.reading.inputs import Reading
from designer.saving.steps import Saved, save
from designer.workspace.workspace import Workspace

_MAX_ROSTER_SHIPS = 30


def warnings_after(saved: Saved) -> list[Finding]:
    """Return the findings after an edit. It has been saved, so errors become warnings."""
    return _as_warnings(saved.findings, saved.readings)


def _as_warnings(findings: Iterable[Finding], readings: Iterable[Reading]) -> list[Finding]:
    combined = chain(findings, *(reading.findings for reading in readings))
    return as_warnings(dict.fromkeys(combined))


def announce(title: str, readings: Sequence[Reading], findings: Iterable[Finding]) -> None:
    """Print the title, and then each design's budgets or each fleet's roster."""
    lines = [TextLine(title, "good")]
    for reading in readings:
        for source in reading.inputs:
            for design in source.designs:
                lines += designs.budget_lines(design)
            for fleet in source.fleets:
                lines += fleets.roster(fleet, _MAX_ROSTER_SHIPS)
    emit(lines, _as_warnings(findings, readings))


def save_and_announce(operation: Operation, workspace: Workspace) -> None:
    """Save an operation, and print the result."""
    saved = save(operation, workspace)
    announce(operation.title, saved.readings, saved.findings)


def save_document(workspace: Workspace, title: str, document: Document) -> None:
    """Save an edit to one document, and print the result."""
    save_and_announce(Operation(title, [document]), workspace)
