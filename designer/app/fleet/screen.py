"""The fleet screen: the roster against its limit, with tabs for the campaign and the settings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer.analysis.fixes import with_searched_fixes
from designer.app.core import pictures, undo
from designer.app.core.choices import file_choices
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import design_reference
from designer.app.core.forms import FormBuilder, common_keys
from designer.app.core.roster import ships_by_handle
from designer.app.fleet import refits
from designer.app.fleet.copies import copies_of_fleet
from designer.app.fleet.event_check import event_check
from designer.app.fleet.fill_proposal import fill_proposal
from designer.app.fleet.repair_panel import repair_panel
from designer.app.fleet.ship_panel import ship_panel
from designer.arithmetic import exact
from designer.campaign.bills import repair_bill
from designer.edit.ship_entries import OpenFleet
from designer.edit.validation import require_kind
from designer.files.shipped import is_shipped
from designer.findings import Finding, HullboxError, errors_among
from designer.fleet.damage import UNHURT
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.keys import fleet_keys
from designer.fleet.ship import Ship
from designer.pack.forces import Force
from designer.reading.refits import PENDING_REFIT
from designer.rules.design import Design
from designer.views.roster import cost_text, damage_phrases

_SETTINGS = (
    "limit",
    "player",
    "currency",
    "side",
    "prefix",
    "colour",
    "words",
    "rules",
    "notes",
    "background",
)
_MAX_FIGURE_COLUMNS = 4
_PAGE_SIZE = 50


class RosterRow(NamedTuple):
    """A ship's row on the roster. `ship` is None if its design could not be priced."""

    position: int
    handle: str
    listed: Listed
    ship: Ship | None
    findings: Sequence[Finding]
    file: str = ""  # of its design, if that is one of the folder's own
    deleted: str = ""  # the id of the step that deleted its design, if that can be undone


def current_fleet(context: RequestContext) -> OpenFleet:
    """Return the screen's fleet, even if some of its ships cannot be priced."""
    document = require_kind(context.open_document(), "fleet")
    reading = context.read(context.file)
    if not reading.fleets:
        raise HullboxError(reading.findings)
    return OpenFleet(document, reading.fleets[0], reading.workspace)


def show(context: RequestContext) -> View:
    """Return the screen. The class picker and the portraits are loaded as parts."""
    opened = current_fleet(context)
    fleet = opened.fleet
    reading = context.read(context.file)
    findings = (
        with_searched_fixes(reading) if opened.document.has(["designs"]) else reading.findings
    )
    event = event_check(context, fleet, findings)
    # A pending refit is left out, since the screen asks about it in a strip of its own.
    findings = [finding for finding in findings if finding.rule != PENDING_REFIT]
    builder = FormBuilder(
        opened.document,
        findings=[*findings, *event.findings] if event else list(findings),
        extra_choices=file_choices(context, fleet.book),
    )
    rows = list(_roster_rows(context, fleet, builder))
    other_findings = [finding for finding in builder.findings if finding.severity != "note"]
    builder.findings = []  # they are shown above every tab, and so not at their controls as well
    keys = {key.name: key for key in fleet_keys(fleet.game, fleet.book)}
    limit = event.limit if event else fleet.limit
    is_campaign_tab = context.query.get("tab") == "campaign"
    ship_to_show = None
    for row in rows:
        if row.handle == context.query.get("ship"):
            ship_to_show = {"row": row, **ship_panel(context, fleet, row.ship)}
    variables = {
        "fleet": fleet,
        "game": fleet.game,
        "text": opened.document.source.text,
        "colour": Force(fleet.ships, fleet).colour(),
        "rows": rows,
        "page": _current_page(context, len(rows)),
        "pages": range(0, len(rows), _PAGE_SIZE),
        "figures": _figure_columns(fleet),
        "figure": _figure,
        "state": damage_phrases,
        "cost_text": cost_text,
        "limit": limit,
        "spare": None if limit is None else exact(limit - fleet.cost),
        "refits": refits.questions(context),
        "battles": context.index.battles_of(context.file),
        "errors": errors_among(findings),
        "settings": [
            builder.control(keys[name], (name,)) for name in _SETTINGS if keys[name].allowed
        ],
        # A stepper would write a line in the log for each tap.
        "funds": replace(builder.control(keys["funds"], ("funds",)), widget="text"),
        "other_findings": other_findings,
        "bills": {
            row.position: repair_bill(row.ship, UNHURT)
            for row in rows
            if row.ship and row.ship.damage.as_data()
        },
        "repairs": repair_panel(context, fleet) if is_campaign_tab else None,
        "copies": copies_of_fleet(context) if is_campaign_tab else [],
        "events": context.index.files("rules", fleet.game.name),
        "event": event,
        "library_sources": " ".join(context.workspace.library.names()),
        "proposal": fill_proposal(context, opened) if "fill" in context.query else None,
        "chosen": ship_to_show,
    }
    return View("fleet.html", variables, title=fleet.name)


def show_portrait(context: RequestContext) -> View:
    """Return the picture of one of the fleet's classes."""
    url = ""
    for fleet in context.read(context.file).fleets:
        ships = [ship for ship in fleet.ships if ship.design.name == context.query.get("class")]
        if ships:
            url = pictures.portrait_url(ships[0], Force(fleet.ships, fleet), context.workspace)
    return View("parts/portrait.html", {"source": url})


def _current_page(context: RequestContext, row_count: int) -> range:
    """Return the positions of the rows to show."""
    wanted = max(0, min(context.query_int("from", default=0), row_count - 1))
    first = wanted - wanted % _PAGE_SIZE
    return range(first, min(first + _PAGE_SIZE, row_count))


def _roster_rows(
    context: RequestContext, fleet: Fleet, builder: FormBuilder
) -> Iterator[RosterRow]:
    """Yield a row for each ship. A design's errors are shown at its first ship."""
    for position, (handle, listed) in enumerate(ships_by_handle(fleet).items()):
        findings = builder.take_findings(("ships", listed.entry))
        row = RosterRow(position, handle, listed, ship=None, findings=findings)
        if isinstance(listed, Ship):
            of_design = [each for each in builder.findings if each.design == listed.design.name]
            builder.findings = [each for each in builder.findings if each not in of_design]
            file = listed.appraisal.node.place.file
            has_own_file = file != fleet.file and not is_shipped(Path(file))
            yield row._replace(
                ship=listed,
                findings=findings + errors_among(of_design),
                file=Path(file).as_posix() if has_own_file else "",
            )
        else:
            reference = design_reference(builder.document.get(["ships", listed.entry]))
            yield row._replace(deleted=_step_that_deleted_design(context, str(reference)))


def _step_that_deleted_design(context: RequestContext, reference: str) -> str:
    path = context.file.parent / reference
    with_suffix = Path(f"{path}.yaml")
    return undo.step_that_deleted(context, path) or undo.step_that_deleted(context, with_suffix)


def _figure(ship: Ship, name: str) -> object:
    """Return a key of a ship's design as a plain number, if the game makes one of it."""
    given = getattr(ship.design, name)
    if type(given) is int:  # and not a bool
        return given
    survey = ship.appraisal.survey
    return survey.tracks[name].boxes if name in survey.tracks else survey.figures.get(name, "")


def _figure_columns(fleet: Fleet) -> list[str]:
    """Return the first few of the game's common keys that are plain numbers."""
    if not fleet.ships:
        return []
    common = common_keys(fleet.game).difference(Design.model_fields)
    names = [name for name in fleet.game.design.model_fields if name in common]
    numeric = [name for name in names if type(_figure(fleet.ships[0], name)) is int]
    return numeric[:_MAX_FIGURE_COLUMNS]
