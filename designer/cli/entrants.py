"""Reads the fleet or the design that a player names as a side."""

from designer.cli.arguments import ask_if_ambiguous, is_class_name
from designer.findings import Finding, as_warnings
from designer.reading.classes import find_class
from designer.reading.inputs import read
from designer.trials.sides import Entrant, entrant_in
from designer.workspace.workspace import Workspace


def entrant_named(name: str, workspace: Workspace, findings: list[Finding]) -> Entrant:
    """Read a side from a file, or else look it up as a class. Its warnings join `findings`."""
    if is_class_name(name):
        return ask_if_ambiguous([name], lambda chosen: [find_class(chosen[0], workspace)])[0]
    reading = read([name], workspace)
    reading.require_readable()
    findings += [each for each in as_warnings(reading.findings) if each not in findings]
    return entrant_in(reading, name)
