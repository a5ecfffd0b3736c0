"""The fleet screen: its roster against its limit, one ship's record, and its campaign."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, groupby, islice
from pathlib import Path
from typing import Any, NamedTuple, get_args

from designer.analysis.fixes import with_searched_fixes
from designer.app import aboard, history, pictures, refits, repairing
from designer.app.design import file_offers, usual_keys
from designer.app.forms import Form
from designer.app.home import samples
from designer.app.visit import View, Visit
from designer.campaign.yard import repair_bill
from designer.edit import fleets
from designer.edit.classes import find_design
from designer.edit.entries import OpenFleet
from designer.edit.review import require_kind
from designer.edit.systems import Entry
from designer.files.shipped import SAMPLE, is_shipped
from designer.files.spelling import exact
from designer.files.tree import Map
from designer.findings import Finding, HullboxError, errors_among
from designer.fleet import boxes
from designer.fleet.damage import UNHURT, Account, Section
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship
from designer.pack.forces import Force
from designer.reading.inputs import read
from designer.reading.refits import UNSETTLED
from designer.reading.stock import stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.design import Design
from designer.views.conditions import conditions
from designer.views.keys import fleet_keys
from designer.views.roster import changed_figures, state
from designer.views.systems import systems_of
from designer.workspace.workspace import Workspace

_SETTINGS = ("limit", "player", "currency", "side", "prefix", "colour", "rules", "notes")
_FIGURES = 4
_AT_A_TIME = 50
_MOST_TRIED = 40  # classes, to fill an empty fleet from


class Row(NamedTuple):
    """A ship's line on the roster. `ship` is None if its design could not be priced."""

    position: int
    handle: str  # what the page calls it
    listed: Listed
    ship: Ship | None
    findings: Sequence[Finding]
    file: str = ""  # of its design, if that is one of the folder's own
    deleted: str = ""  # the id of the step that deleted its design, if that can be undone


def opened(visit: Visit) -> OpenFleet:
    """The screen's fleet, though some of its ships may not be understood."""
    document, reading = (
        require_kind(visit.workspace.open(visit.file), "fleet"),
        visit.read(visit.file),
    )
    if not reading.fleets:
        raise HullboxError(reading.findings)
    return OpenFleet(document, reading.fleets[0], reading.workspace)


def by_handle(fleet: Fleet) -> dict[str, Listed]:
    """Each ship by its id, which it keeps through others' edits. A repeated id is numbered."""
    ships: dict[str, Listed] = {}
    for ship in fleet.roster:
        handles = (f"{ship.id} #{n}" if n > 1 else ship.id for n in count(1))
        ships[next(each for each in handles if each not in ships)] = ship
    return ships


def show(visit: Visit) -> View:
    """The whole screen, but for the classes that can be added."""
    fleet, document = opened(visit).fleet, visit.workspace.open(visit.file)
    reading = visit.read(visit.file)
    findings = with_searched_fixes(reading) if document.has(["designs"]) else reading.findings
    event = _event(visit, fleet, findings)
    findings = [each for each in findings if each.rule != UNSETTLED]  # which the strip tells of
    form = Form(
        document,
        [*findings, *(event["findings"] if event else ())],
        offers=file_offers(visit, fleet.book),
    )
    keys = {key.name: key for key in fleet_keys(fleet.game, fleet.book)}
    rows = list(_rows(visit, fleet, form))
    limit = event["limit"] if event else fleet.limit
    unplaced = [each for each in form.findings if each.severity != "note"]
    form.findings = []  # they are shown above every tab, and so not at their fields as well
    chosen = next((row for row in rows if row.handle == visit.query.get("ship")), None)
    first = int(visit.query["from"]) if visit.query.get("from", "").isdecimal() else 0
    first = max(0, min(first, len(rows) - 1)) // _AT_A_TIME * _AT_A_TIME
    context = {
        "fleet": fleet,
        "game": fleet.game,
        "text": document.source.text,
        "colour": Force(fleet.ships, fleet).colour(),
        "rows": rows,
        "page": range(first, min(first + _AT_A_TIME, len(rows))),
        "pages": range(0, len(rows), _AT_A_TIME),
        "figures": _figure_names(fleet),
        "figure": _figure,
        "state": state,
        "limit": limit,
        "spare": None if limit is None else exact(limit - fleet.cost),
        "refits": refits.questions(visit),
        "battles": visit.listing.battles_of(visit.file),
        "errors": errors_among(findings),
        "findings": findings,
        "settings": [form.control(keys[name], (name,)) for name in _SETTINGS if keys[name].allowed],
        # A stepper would write a line in the log for each tap.
        "funds": replace(form.control(keys["funds"], ("funds",)), widget="text"),
        "other_findings": unplaced,
        "bills": {
            row.position: repair_bill(row.ship, UNHURT)
            for row in rows
            if row.ship and row.ship.damage.as_data()
        },
        "repairs": repairing.panel(visit, fleet, by_handle(fleet))
        if visit.query.get("tab") == "campaign"
        else None,
        "events": visit.listing.all("rules", fleet.game.name),
        "event": event,
        "shelf": " ".join(visit.workspace.library.names()),
        "proposal": _proposal(visit) if "fill" in visit.query else None,
        "chosen": chosen and _record(visit, fleet, chosen),
    }
    return View("fleet.html", context, fleet.name)


def _rows(visit: Visit, fleet: Fleet, form: Form) -> Iterator[Row]:
    """Each finding stands at the first ship that it is about."""
    seen: set[object] = set()
    for position, (handle, listed) in enumerate(by_handle(fleet).items()):
        findings = form.claim(("ships", listed.entry)) if form.findings else []
        if not isinstance(listed, Ship):
            yield Row(position, handle, listed, None, findings, deleted=_deleted(visit, listed))
            continue
        file = listed.appraisal.node.place.file
        if listed.appraisal not in seen:
            seen.add(listed.appraisal)
            own = [each for each in form.findings if each.design == listed.design.name]
            form.findings = [each for each in form.findings if each not in own]
            findings += [each for each in own if each.severity == "error"]
        is_own = file != fleet.file and not is_shipped(Path(file))
        yield Row(
            position, handle, listed, listed, findings, Path(file).as_posix() if is_own else ""
        )


def _deleted(visit: Visit, listed: Listed) -> str:
    entry = visit.workspace.open(visit.file).get(["ships", listed.entry])
    path = visit.file.parent / str(entry.get("design") if isinstance(entry, Map) else entry)
    return history.deletion_of(visit, path) or history.deletion_of(visit, Path(f"{path}.yaml"))


def _figure(ship: Ship, name: str) -> object:
    """A key of a ship's design as a plain number, if the game makes one of it."""
    survey, given = ship.appraisal.survey, getattr(ship.design, name)
    if type(given) is int:
        return given
    return survey.tracks[name].boxes if name in survey.tracks else survey.figures.get(name, "")


def _figure_names(fleet: Fleet) -> list[str]:
    """The first few of the game's own keys that are plain numbers, to head the roster's columns."""
    if not fleet.ships:
        return []
    ship = fleet.ships[0]
    own = (name for name in fleet.game.design.model_fields if name not in Design.model_fields)
    names = (
        name
        for name in own
        if name in ship.appraisal.survey.tracks or type(_figure(ship, name)) is int
    )
    return list(islice((name for name in names if name in usual_keys(fleet.game)), _FIGURES))


def _event(visit: Visit, fleet: Fleet, usual: Sequence[Finding]) -> dict[str, Any] | None:
    """An event's conditions with whether each is met, and what else its rules find."""
    if not (file := _event_file(visit, fleet)):
        return None
    reading = visit.read(visit.file)
    if "event" in visit.query:
        reading = read([visit.file], Workspace(visit.folder, [file]))
    errors, judged = errors_among(reading.findings), next(iter(reading.fleets), fleet)
    is_whole = not any(each.unreadable and each.place.file == str(file) for each in errors)
    return {
        "file": file.as_posix(),
        "is_own": "event" not in visit.query,
        "reference": visit.workspace.reference(file, visit.workspace.folder_of(visit.file)),
        "limit": judged.limit,
        "conditions": [
            (each.text, not any(f.rule in each.rules and each.sign in f.message for f in errors))
            for each in (conditions(judged.book, reading.workspace) if is_whole else ())
        ],
        "findings": [
            f
            for f in reading.findings
            if f.severity != "note" and f not in usual and f.rule != UNSETTLED
        ],
        "errors": errors,
    }


def _event_file(visit: Visit, fleet: Fleet) -> Path | None:
    """The event that was chosen, or that the fleet is entered in, or that it is built for."""
    if name := visit.query.get("event"):
        return visit.path(name)
    own = fleet.node.get("event")
    beside = visit.workspace.beside(fleet.node.place, own) if isinstance(own, str) else None
    built_for = beside if beside and visit.workspace.is_file(beside) else None
    return visit.listing.event_over(visit.query["file"]) or built_for


def classes_on_offer(visit: Visit, fleet: Fleet) -> dict[str, str]:
    """The name of each class that the fleet has or the folder holds, by how to ask for it."""
    offered = {reference_to(design, fleet): str(design.design.name) for design in fleet.designs}
    if stock := [str(node["name"]) for node in stock_of(fleet.book, visit.workspace)]:
        return offered | {name: name for name in stock if name not in offered.values()}
    return offered | {
        each.file: each.name
        for each in visit.listing.all("design", fleet.game.name)
        if each.file not in offered
    }


def reference_to(design: Appraisal, fleet: Fleet) -> str:
    """How to ask for one of a fleet's designs: by its name, its file, or its name as a sample."""
    path = Path(design.node.place.file)
    if design.node.place.file == fleet.file:
        return str(design.design.name)
    return SAMPLE + path.stem if is_shipped(path) else path.as_posix()


def _one_navy(own: OpenFleet, references: Sequence[str]) -> list[str]:
    """The legal classes of the first navy that suits the fleet.

    A navy's classes are of one faction, and are kept in one folder.
    """
    has_faction = own.document.has(["faction"])
    navies: dict[tuple[object, Path], list[str]] = {}
    for reference in references:
        with suppress(HullboxError):
            design = find_design(own, reference)[1]
            suits = not has_faction or design.book is own.fleet.book
            if suits and not errors_among(design.findings):
                navy = design.book, Path(design.node.place.file).parent
                navies.setdefault(navy, []).append(reference)
    return next(iter(navies.values()), [])


def _proposal(visit: Visit) -> dict[str, Any]:
    """What would fill the fleet. By default it is chosen from the classes that the fleet has."""
    own = opened(visit)
    offered = classes_on_offer(visit, own.fleet)
    has_stock = bool(own.fleet.book.rules.stock)
    paid_for = dict.fromkeys(ship.appraisal for ship in own.fleet.ships if not ship.free)
    usual = [reference_to(design, own.fleet) for design in paid_for]
    if not usual:
        files = [each.file for each in visit.listing.all("design", own.fleet.game.name)]
        usual = _one_navy(own, (list(offered) if has_stock else files)[:_MOST_TRIED])
    shelved = [] if has_stock else visit.workspace.library.classes(own.fleet.game.name)
    navies = {
        f"{each.source}: {each.short_navy}": f"Any of {each.short_navy or each.source}"
        for each in shelved
    }
    if not usual:
        own_game = [each for each in samples("design") if each.game == own.fleet.game.name]
        offered = {SAMPLE + Path(each.file).stem: each.name for each in own_game}
        usual = _one_navy(own, list(offered))[:4]
    offered |= navies
    wanted = [each for each in visit.query["fill"].split("\n") if each in offered] or usual
    proposal: dict[str, Any] = {
        "offered": offered,
        "wanted": wanted,
        "orders": [],
        "faults": (),
        "is_proven": True,
    }
    try:
        orders, proposal["is_proven"] = fleets.propose_fill(own, wanted)
    except HullboxError as error:
        return proposal | {"faults": error.findings}
    by_reference = {find_design(own, each).reference: each for each in wanted if each not in navies}
    for order in orders:
        asked = by_reference.get(order.found.reference, order.found.reference)
        price = own.fleet.recruit(order.found.design).price
        proposal["orders"].append(
            {
                "class": asked,
                "name": order.name,
                "count": order.number,
                "cost": exact(price * order.number),
            }
        )
    return proposal | {"counts": [[each["class"], each["count"]] for each in proposal["orders"]]}


def loadout_of(ship: Ship) -> list[Entry]:
    """What a ship carries, with like things on one line."""
    groups = [list(group) for _, group in groupby((each.spec for each in ship.loadout), str)]
    return [Entry(position, len(group), group[0]) for position, group in enumerate(groups)]


def _record(visit: Visit, fleet: Fleet, row: Row) -> dict[str, Any]:
    """One ship: its card to mark, what it carries, and where else it could go."""
    others = [
        each
        for each in visit.listing.all("fleet", fleet.game.name)
        if each.file != visit.query["file"] and not visit.listing.event_over(each.file)
    ]
    record: dict[str, Any] = {
        "row": row,
        "classes": classes_on_offer(visit, fleet),
        "fleets": others,
    }
    if ship := row.ship:
        catalogue = ship.appraisal.book.loadout
        cards, faults = pictures.cards_of(ship, Force(fleet.ships, fleet), visit.workspace)
        marks = ship.damage.all_marks()
        record |= {
            "cards": cards,
            "faults": faults,
            "class": reference_to(ship.appraisal, fleet),
            "changed": changed_figures(ship),
            "loadout": [
                (aboard.line_of(each, catalogue), aboard.particulars(each.spec, catalogue))
                for each in loadout_of(ship)
            ],
            "can_carry": [
                (kind.forms[0].example, kind.name)
                for kind in systems_of(ship.appraisal.book, "loadout")
            ],
            "accounts": [
                (section, name, len(marks.get(Account(section, name), ())), size)
                for section in get_args(Section)
                for name, size in boxes.sizes(ship, section).items()
                if size
            ],
        }
    return record
