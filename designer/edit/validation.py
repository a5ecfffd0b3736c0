"""Checks a document before an edit, and reads it back after one."""

from collections import Counter
from dataclasses import replace

from designer.files.document import CONVERT, Document
from designer.findings import Finding, HullboxError, Place, input_error
from designer.reading.designs import kind_of
from designer.reading.inputs import Reading, read
from designer.workspace.workspace import Workspace


def require_kind(document: Document, *kinds: str) -> Document:
    """Return the document. Raises unless it is a Hullbox file of one of these kinds."""
    if "game" not in document.tree:
        message = (
            'this has no "game", so it is not a Hullbox file and is left as it is. '
            "If it is from another tool, export it as one first."
        )
        raise input_error("cannot-edit", message, document.place, argument=CONVERT)
    kind = kind_of(document.tree)
    if kind not in kinds:
        message = f"this is a {kind} file. Name a {kinds[0]} file."
        raise input_error("cannot-edit", message, document.place)
    return document


def preview(document: Document, workspace: Workspace) -> Reading:
    """Return what would be read from the document's file if it were saved."""
    return read([document.path], workspace.including(document))


def require_understood(document: Document, reading: Reading, workspace: Workspace) -> None:
    """Raise if an edit put in something that cannot be understood. `reading` is its preview.

    A broken rule is no reason to refuse it, and nor is a fault that the file already had.
    """
    added = Counter(finding.message for finding in reading.findings if finding.unreadable)
    if added and workspace.is_file(document.path):
        added -= Counter(finding.message for finding in read([document.path], workspace).findings)
    if added:
        raise HullboxError(
            _refusal(finding, document) for finding in reading.findings if finding.message in added
        )


def _refusal(finding: Finding, document: Document) -> Finding:
    """Strip a finding of its line and its fix, because the text it points at will not be saved."""
    if finding.place.file != document.place.file:
        return finding
    place = Place(finding.place.file, key=finding.key)
    return replace(
        finding, place=place, message=f"{finding.message} Nothing was changed.", fix=None
    )
