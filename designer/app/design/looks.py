"""The actions that change how a ship looks: another generated hull, or the player's own picture."""

import re

from designer.app.core.context import RequestContext
from designer.app.core.messages import bad_request
from designer.app.design.screen import current_design
from designer.app.files.uploads import uploaded_picture
from designer.edit.operation import Operation
from designer.reading import art
from designer.reading.hull_pictures import bow_of
from designer.rules.design import BOWS

_NUMBERED = re.compile(r"(.*?)(?: (\d{1,6}))?")


def _step_hull(context: RequestContext) -> None:
    """Any word chooses a hull, so the hulls are those of the name with each number after it."""
    design = current_design(context).design
    name = str(design.name)
    look = str(design.look or name)
    numbered = _NUMBERED.fullmatch(look)
    assert numbered
    stem, number = (name, 1) if look == name else (numbered[1], int(numbered[2] or 1))
    number = max(1, number + context.form_int("by"))
    look = stem if number == 1 else f"{stem} {number}"
    document = context.open_document()
    document = document.delete(["look"]) if look == name else document.set(["look"], look)
    context.save_document("Chose another hull", document)


def _use_picture(context: RequestContext) -> None:
    """Save a dropped picture beside the design, as its hull."""
    path, data = uploaded_picture(context)
    document = context.open_document().set(["silhouette"], context.reference_to(path))
    document = document.delete(["bow"]).delete(["places"])
    _save(context, Operation(f"Made {path.name} the hull", [document], files={path: data}))


def _turn_picture(context: RequestContext) -> None:
    design = current_design(context)
    reference = design.silhouette
    if not art.is_picture(reference):
        raise bad_request()
    bow = design.design.bow or bow_of(reference, context.workspace)
    turned = BOWS[BOWS.index(bow) - 1]
    document = context.open_document().set(["bow"], turned).delete(["places"])
    _save(context, Operation("Turned the picture", [document]))


def _drop_picture(context: RequestContext) -> None:
    document = context.open_document()
    for key in ("silhouette", "bow", "places"):
        document = document.delete([key])
    _save(context, Operation("Took the picture off", [document]))


def _save(context: RequestContext, operation: Operation) -> None:
    """Places by hand do not suit another outline. Their loss is told, with a way to undo it."""
    had_places = current_design(context).design.places
    notice = f"{operation.title}, and put the symbols back in their usual places."
    context.save(operation, notice=notice if had_places else "")


ACTIONS = {
    "step-hull": _step_hull,
    "take-hull": _use_picture,
    "turn-picture": _turn_picture,
    "drop-picture": _drop_picture,
}
