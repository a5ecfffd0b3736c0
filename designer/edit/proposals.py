"""Saves a design that `improve` has proposed, as a variant of the one that it was made from."""

from functools import partial
from pathlib import Path

from designer.edit.designs import copy_design
from designer.edit.operation import Operation
from designer.edit.variants import has_free_file, lettered_name
from designer.files.document import Document
from designer.files.tree import Map, as_list, plain
from designer.findings import Place, input_error
from designer.reading.designs import kind_of
from designer.rules.appraisal import Appraisal
from designer.rules.layers import FOLDERS
from designer.text.spelling import slug
from designer.workspace.workspace import Workspace


def require_free_for_proposal(path: Path, workspace: Workspace, overwrite: bool) -> None:
    """Raise HullboxError unless a proposal may be written here, once the sides have been read."""
    if workspace.store.real(path) in map(workspace.store.real, workspace.files_read):
        message = "the search reads this file, so it cannot also write it. Choose another name."
        raise input_error("exists", message, Place(str(path)))
    old = workspace.peek(path) if overwrite and workspace.is_file(path) else None
    if not (isinstance(old, Map) and kind_of(old) == "design"):
        workspace.require_absent(path)


def variant_name(original: Appraisal, beside: Path, workspace: Workspace) -> str:
    """Return the design's name with the first letter that no file beside this one has."""
    return lettered_name(str(original.design.name), partial(has_free_file, beside, workspace))


def save_proposal(
    original: Appraisal,
    proposed: Appraisal,
    path: Path,
    workspace: Workspace,
    overwrite: bool = False,
) -> Operation:
    """Write a proposal as a new design. It keeps the original's look, as a sister class would."""
    without_it = workspace.with_files({path: None}) if overwrite else workspace
    name = variant_name(original, path, without_it)
    document = copy_design(proposed, name, path, without_it)
    if not original.node.place.key:  # a design in a fleet may have its rules from that fleet
        document = _under_the_same_files(document, original, workspace)
    document = document.set(["look"], str(original.design.look or original.design.name))
    if overwrite and workspace.is_file(path):
        document = workspace.document(path, document.source, saved=workspace.data(path))
    return Operation(f"Made the variant {name}", [document])


def _under_the_same_files(copy: Document, original: Appraisal, workspace: Workspace) -> Document:
    """A copy has its rules written into it. A variant should follow any later change to them."""
    folder = workspace.folder_of(copy.path)
    shipped = {name for role in FOLDERS for name in original.game.shipped(role)}

    def relinked(reference: object) -> object:
        if isinstance(reference, str) and slug(reference) not in shipped:
            return workspace.relink(reference, folder)
        return plain(reference)

    for key in ("faction", "rules"):
        references = list(map(relinked, as_list(original.node.get(key))))
        if references:
            copy = copy.set([key], references if key == "rules" else references[0])
        else:
            copy = copy.delete([key])
    return copy
