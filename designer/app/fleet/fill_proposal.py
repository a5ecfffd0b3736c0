"""The fleet screen's proposal of ships that would fill the fleet to its limit."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from designer.analysis.filling import Counts
from designer.app.core import entrants
from designer.app.core.context import RequestContext, version_of
from designer.app.core.running_searches import RunningSearch
from designer.app.core.samples import sample_reference, samples
from designer.app.fleet.classes import available_classes, class_reference
from designer.arithmetic import exact
from designer.edit import fleets
from designer.edit.classes import find_design
from designer.edit.ship_entries import OpenFleet
from designer.findings import HullboxError, errors_among
from designer.searches.fleet_choice import FleetChoice, choose_fleet
from designer.views.improvements import choice_sentences

_MAX_CLASSES_TRIED = 40  # to fill an empty fleet from
_MAX_SAMPLES_USED = 4


def fill_proposal(context: RequestContext, opened: OpenFleet) -> dict[str, Any]:
    """Return the template's variables: the classes on offer, those ticked, and the ships to add."""
    fleet = opened.fleet
    offered = available_classes(context, fleet)
    default = _default_classes(context, opened, list(offered))
    if not default:
        designs = samples("design", fleet.game.name)
        offered = {sample_reference(info.file): info.name for info in designs}
        default = _first_navy(opened, list(offered))[:_MAX_SAMPLES_USED]
    in_library = (
        [] if fleet.book.rules.stock else context.workspace.library.classes(fleet.game.name)
    )
    navies = {
        f"{each.source}: {each.short_navy}": f"Any of {each.short_navy or each.source}"
        for each in in_library
    }
    offered |= navies
    wanted = [reference for reference in context.query_list("fill") if reference in offered]
    wanted = wanted or default
    proposal: dict[str, Any] = {
        "offered": offered,
        "wanted": wanted,
        "orders": [],
        "faults": (),
        "search": None,
    }
    proposal["enemies"] = entrants.enemies_for(context, fleet.game.name)
    try:
        offer = fleets.offer_to_fill(opened, wanted)
        by_points, is_proven = fleets.propose_fill(offer)
        search = _search_against_enemy(context, offer, by_points, wanted)
    except HullboxError as error:
        return proposal | {"faults": error.findings}
    if search:
        proposal |= {"search": search, "faults": search.faults}
        if not search.answer:
            return proposal
        proposal["sentences"] = choice_sentences(search.answer)
    orders = offer.purchases(search.answer.counts if search and search.answer else by_points)
    # An order names its class as the fleet's file would. The page needs the reference it gave.
    as_asked = {find_design(opened, each).reference: each for each in wanted if each not in navies}
    rows = [
        {
            "class": as_asked.get(order.found.reference, order.found.reference),
            "name": order.name,
            "count": order.number,
            "cost": exact(fleet.recruit(order.found.design).price * order.number),
        }
        for order in orders
    ]
    counts = [[row["class"], row["count"]] for row in rows]
    return proposal | {"orders": rows, "counts": counts, "is_proven": is_proven}


def _search_against_enemy(
    context: RequestContext, offer: fleets.FillOffer, by_points: Counts, wanted: Sequence[str]
) -> RunningSearch[FleetChoice] | None:
    """Return the search for the best choice, if the address names an enemy and anything fits."""
    name = context.query.get("enemy")
    if not (name and any(by_points)):
        return None
    enemy = entrants.read_entrant(context, name, context.workspace)
    seed = entrants.USUAL_SEED
    # Its classes may be anywhere in the folder, so any change there begins the search again.
    key = version_of(repr((context.query["file"], name, wanted, context.index.scan())).encode())
    search = partial(choose_fleet, offer.fleet, offer.ships, by_points, enemy, seed)
    return context.state.searches.open(key, search)


def _default_classes(context: RequestContext, opened: OpenFleet, offered: list[str]) -> list[str]:
    """Return the classes that the fleet has paid for, or else one navy of the event or folder."""
    fleet = opened.fleet
    paid_for = dict.fromkeys(ship.appraisal for ship in fleet.ships if not ship.free)
    if paid_for:
        return [class_reference(design, fleet) for design in paid_for]
    in_folder = [info.file for info in context.index.files("design", fleet.game.name)]
    candidates = offered if fleet.book.rules.stock else in_folder
    return _first_navy(opened, candidates[:_MAX_CLASSES_TRIED])


def _first_navy(opened: OpenFleet, references: Sequence[str]) -> list[str]:
    """Return the legal classes of the first navy that suits the fleet.

    A navy's classes are of one faction, and are kept in one folder.
    """
    navies: dict[tuple[object, Path], list[str]] = {}
    for reference in references:
        with suppress(HullboxError):
            design = find_design(opened, reference).design
            suits = not opened.document.has(["faction"]) or design.book is opened.fleet.book
            if suits and not errors_among(design.findings):
                navy = design.book, Path(design.node.place.file).parent
                navies.setdefault(navy, []).append(reference)
    return next(iter(navies.values())) if navies else []
