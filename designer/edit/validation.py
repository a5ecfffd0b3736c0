"""Documents checked on their way into an edit, and read back on their way out of it."""

from collections import Counter
from dataclasses import replace

from designer.files.document import CONVERT, Document
from designer.findings import Finding, HullboxError, Place, input_error
from designer.reading.designs import kind_of
from designer.reading.inputs import Reading, read
from designer.workspace.workspace import Workspace


def require_kind(document: Document, *kinds: str) -> Document:
    """The document, if it is a Hullbox file of one of these kinds. No other tool's is edited."""
    if "game" not in document.tree:
        message = (
            'this has no "game", so it is not a Hullbox file and is left as it is. '
            "If it is from another tool, export it as one first."
        )
        raise input_error("cannot-edit", message, document.place, argument=CONVERT)
    if (kind := kind_of(document.tree)) not in kinds:
        message = f"this is a {kind} file. Name a {kinds[0]} file."
        raise input_error("cannot-edit", message, document.place)
    return document


def preview(document: Document, workspace: Workspace) -> Reading:
    """What would be read from the document's file if it were saved."""
    return read([document.path], workspace.including(document))


def require_understood(document: Document, reading: Reading, workspace: Workspace) -> None:
    """Raise if an edit put in something that cannot be understood. `reading` is its preview.

    A broken rule is no reason to refuse it, and nor is a fault that the file already had.
    """
    added = Counter(finding.message for finding in reading.findings if finding.unreadable)
    if added and workspace.is_file(document.path):
        added -= Counter(finding.message for finding in read([document.path], workspace).findings)
    if added:
        raise HullboxError(_refusal(f, document) for f in reading.findings if f.message in added)


def _refusal(finding: Finding, document: Document) -> Finding:
    """A fault in a text that will not be saved has no line to point at, and nothing to fix."""
    if finding.place.file != document.place.file:
        return finding
    place = Place(finding.place.file, key=finding.key)
    return replace(
        finding, place=place, message=f"{finding.message} Nothing was changed.", fix=None
    )
