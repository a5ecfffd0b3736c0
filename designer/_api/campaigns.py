"""The public way to give income, repairs and log lines to many fleets at once."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

from designer._api import keywords
from designer._api.documents import key_path
from designer._api.paths import Paths, as_paths
from designer._api.results import Report, report_on
from designer.campaign.repairs import RepairOrder
from designer.edit import many_fleets
from designer.findings import bad_argument, input_error
from designer.reading.inputs import read
from designer.saving.steps import save
from designer.text.words import join_words
from designer.workspace.workspace import editing


def update_fleets(
    paths: Paths,
    *,
    set: Mapping[str, object] | None = None,
    income: int | Fraction | None = None,
    repair: str | None = None,
    boxes: int | None = None,
    log: str | None = None,
    date: str | None = None,
    rules: Paths = (),
) -> Report:
    """Change these fleets, and every fleet in these folders, as one step. Return them as saved.

    Keys are `set` first, and then come the `income`, the repairs and the line for the `log`.
    `repair` is "full", "resupply", "after-battle", or one part, of which `boxes` may limit it.
    If any fleet cannot be read or cannot pay, it raises HullboxError and changes none.
    """
    with editing(rules=as_paths(rules)) as workspace:
        fleets = many_fleets.open_fleets(list(map(Path, as_paths(paths))), workspace)
        edits = []
        if set:
            settings = keywords.read("set", set)
            changes = [(key_path(key), value) for key, value in settings.items()]
            title = f"Set {join_words(settings, 'and')}"
            edits.append(many_fleets.set_edit(title, lambda _: changes))
        if income is not None:
            edits.append(many_fleets.income_edit(keywords.read("income", income)))
        if repair or boxes is not None:
            edits.append(many_fleets.repair_edit(_repair_order(repair, boxes), fleets))
        if log:
            day = keywords.read("date", date or "")
            edits.append(many_fleets.log_edit(keywords.read("log", log), day))
        if not edits:
            raise input_error("bad-option", "give at least one of set, income, repair and log.")
        saved = save(many_fleets.edit_fleets(fleets, edits), workspace)
    return report_on(read([opened.document.path for opened in fleets], saved.workspace))


def _repair_order(repair: str | None, boxes: int | None) -> RepairOrder:
    match keywords.read("repair", repair or "full"):
        case "full" | "resupply" | "after-battle" as kind:
            if boxes is not None:
                raise bad_argument("boxes", 'boxes goes with one part, as in repair="hull".')
            return RepairOrder(kind)
        case part:
            limit = None if boxes is None else keywords.read("boxes", boxes)
            return RepairOrder("part", part=part, boxes=limit)
