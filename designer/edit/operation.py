"""One act of a player's, as a value. It is the same from either face, and is saved as one step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from designer.files.document import Document
from designer.findings import Finding
from designer.fleet.fleet import Fleet


@dataclass(frozen=True)
class Operation:
    """All that one act changes. `designer.saving` adds what follows from it in other files."""

    title: str
    documents: Sequence[Document] = ()  # edited, and refused if they can no longer be understood
    files: Mapping[Path, bytes | None] = field(default_factory=dict)  # as given. None deletes
    findings: Sequence[Finding] = ()  # for the player, of what it did besides
    # Files that it has a bearing on without changing them, which the history should still note.
    also_in_history: Sequence[Path] = ()
    # New files that are the very ones that others have been missing, and so may take their paths.
    restores: Sequence[Path] = ()
    is_typed: bool = False  # it is a text that is saved as it is typed, and may be half written
    read: Sequence[Fleet] = ()  # the fleets that it was made from, so none is read twice


def combine_operations(title: str, operations: Sequence[Operation]) -> Operation:
    """Operations on separate files, as one."""
    return Operation(
        title,
        documents=[document for each in operations for document in each.documents],
        files={path: data for each in operations for path, data in each.files.items()},
        findings=[finding for each in operations for finding in each.findings],
        also_in_history=[path for each in operations for path in each.also_in_history],
        restores=[path for each in operations for path in each.restores],
        read=[fleet for each in operations for fleet in each.read],
    )
