"""Symbols that were placed by hand keep their places when their battery is renamed."""

from designer.campaign.renaming import renamed_mounts
from designer.files.document import Document
from designer.files.edits import content_of
from designer.files.tree import plain
from designer.fleet.part_names import resolve_name, stable_name
from designer.games.game import full_game
from designer.reading.inputs import read
from designer.rules.appraisal import Appraisal
from designer.saving.planned_step import PlannedStep


def update_places(plan: PlannedStep) -> None:
    """Rename the keys of `places` in the step's designs, to match any renamed mounts."""
    for document in list(plan.documents.values()):
        path = document.path
        new_designs = [
            new for new in plan.reading_after(path).designs if _has_places(new, document)
        ]
        if new_designs and plan.before.is_file(path):
            before = read([path], plan.before.scratch_copy()).designs
            old_designs = {old.node.place.key: old for old in before if _has_places(old, document)}
            for new in new_designs:
                if new.node.place.key in old_designs:
                    document = _rename_places(document, old_designs[new.node.place.key], new)
            plan.put(document)


def _has_places(design: Appraisal, document: Document) -> bool:
    """Return whether a design is written in this document, and has places for mounts."""
    place = design.node.place
    is_written_here = place.file == str(document.path) and place.line > 0
    return is_written_here and bool(full_game(design.game).assemblies and design.design.places)


def _rename_places(document: Document, old: Appraisal, new: Appraisal) -> Document:
    renamed, places = renamed_mounts(old, new), new.node["places"]
    if not renamed or content_of(places) != content_of(old.node["places"]):
        return document
    moved = {}
    for name, point in plain(places).items():
        key = resolve_name(name, old.survey.outs, old)
        moved[stable_name(renamed[key], new) if key in renamed else name] = point
    return document.set([*new.node.place.key, "places"], moved)
