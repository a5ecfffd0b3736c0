"""One action of a player's, as a value. Every face builds these, and each is saved as a step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from designer.files.document import Document
from designer.findings import Finding
from designer.fleet.fleet import Fleet


@dataclass(frozen=True)
class Operation:
    """All that one action changes. `designer.saving` adds the changes to dependent files."""

    title: str
    documents: Sequence[Document] = ()  # edited files, refused if they become unreadable
    files: Mapping[Path, bytes | None] = field(default_factory=dict)  # unchecked; None deletes
    findings: Sequence[Finding] = ()  # notes and warnings about its side effects
    # Files that it affects without changing them, which the history should still list.
    also_in_history: Sequence[Path] = ()
    # New files that are allowed to satisfy other files' broken references.
    restores: Sequence[Path] = ()
    is_typed: bool = False  # the text is saved while it is typed, and may be half written
    read: Sequence[Fleet] = ()  # the fleets that it was made from, so none is read twice


def combine_operations(title: str, operations: Sequence[Operation]) -> Operation:
    """Combine operations on separate files into one."""
    return Operation(
        title,
        documents=[document for part in operations for document in part.documents],
        files={path: data for part in operations for path, data in part.files.items()},
        findings=[finding for part in operations for finding in part.findings],
        also_in_history=[path for part in operations for path in part.also_in_history],
        restores=[path for part in operations for path in part.restores],
        read=[fleet for part in operations for fleet in part.read],
    )
