"""Commands for the time between turns and between battles: repair and log."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from designer.campaign import repairs
from designer.cli import saving, word_parsing
from designer.cli.arguments import Json, Rules
from designer.cli.dice import Rolls, Seed, dice_from
from designer.cli.many_fleets import save_fleets
from designer.cli.terminal import emit, emit_json
from designer.cli.text import combat
from designer.cli.text.fleets import log_lines
from designer.cli.text.screen import TextLine
from designer.combat.events import Common, EventCode, Events
from designer.combat.rules import turn_rules_of
from designer.edit import campaign, many_fleets
from designer.edit.ship_entries import open_fleet, open_fleet_with_faults
from designer.findings import input_error
from designer.fleet.model import LogLine
from designer.saving.steps import save
from designer.views.odds import result_data
from designer.views.report import fleet_summary, log_data
from designer.workspace.workspace import Workspace, editing

app = typer.Typer()

FleetOrFolder = Annotated[
    Path, typer.Argument(metavar="FLEET", help="A fleet file, or a folder for every fleet in it.")
]


class _Event(EventCode):
    GAME_MENDS_NOTHING = "told", "this game mends nothing between battles"
    NOTHING_CHANGES = "told", "nothing changes at the end of this turn"
    NOTHING_TO_MEND = "told", "there is nothing to mend"


def _repair_order(
    only: str | None, boxes: int | None, resupply: bool, after_battle: bool
) -> repairs.RepairOrder:
    if only:
        return repairs.RepairOrder("part", part=only, boxes=boxes)
    if resupply:
        return repairs.RepairOrder("resupply")
    return repairs.RepairOrder("after-battle" if after_battle else "full")


@app.command()
def repair(
    fleet: FleetOrFolder,
    ship: Annotated[
        str | None, typer.Argument(metavar="[SHIP]", help="Default: every ship.")
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="WHAT", help="One track, system or kind of ammunition.")
    ] = None,
    boxes: Annotated[
        int | None, typer.Option(metavar="N", help="With --only: just so many.")
    ] = None,
    resupply: Annotated[
        bool, typer.Option("--resupply", help="Only the ammunition and craft that are spent.")
    ] = False,
    after_battle: Annotated[
        bool, typer.Option("--after-battle", help="Only what the game mends between battles.")
    ] = False,
    end_turn: Annotated[
        bool, typer.Option("--end-turn", help="Only what happens at the end of a turn.")
    ] = False,
    control: Annotated[
        list[str] | None,
        typer.Option(metavar="SYSTEM=N", help="End the turn with N parties at work. Repeatable."),
    ] = None,
    dice: Rolls = None,
    seed: Seed = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Mend damage. A fleet with funds pays, unless the ship mends itself.

    \b
    hullbox repair home.yaml --after-battle
    hullbox repair home.yaml Vanguard --only hull --boxes 3
    hullbox repair home.yaml Vanguard --control drive=2 --control fire-control
    hullbox repair campaign/ --resupply
    """
    rolls = dice_from(dice, seed)
    events = Events()
    in_battle = bool(end_turn or control)
    if [bool(only), resupply, after_battle, in_battle].count(True) > 1:
        message = "choose one of --only, --resupply, --after-battle and --end-turn."
        raise input_error("bad-option", message)
    if (boxes is not None and not only) or (control and not ship):
        raise input_error("bad-option", "--boxes goes with --only, and --control with one ship.")
    order = _repair_order(only, boxes, resupply, after_battle)
    with editing(rules=rules or ()) as workspace:
        if workspace.store.is_folder(fleet):
            if ship or in_battle:
                message = "a ship's name and --end-turn go with one fleet, and not with a folder."
                raise input_error("bad-option", message)
            fleets = many_fleets.open_fleets([fleet], workspace)
            save_fleets(fleets, many_fleets.repair_edit(order, fleets), workspace, as_json)
            return
        opened = open_fleet(workspace.open(fleet), workspace)
        ships = [opened.fleet.find(ship)] if ship else opened.fleet.ships
        if in_battle:
            parties = word_parsing.parse_parties(word_parsing.split_items(control or ()))
            new_damage = repairs.repair_at_end_of_turn(ships, parties, rolls, events)
        else:
            new_damage = order.carried_out(ships, str(fleet))
        operation = campaign.repair_operation(
            opened, new_damage, order.verb, is_free=in_battle or order.is_free
        )
        saved = save(operation, workspace)
    saved_fleet = saved.readings[0].fleets[0]
    revived = [repaired.name for repaired in repairs.revived_ships(new_damage)]
    if revived:
        events.append(Common.NO_LONGER_DESTROYED(ships=revived))
    new_entries = saved_fleet.log[len(opened.fleet.log) :]
    events += [Common.TOLD(text=entry.text) for entry in new_entries]
    if after_battle and not turn_rules_of(opened.fleet.game).mends_after_battle:
        events.append(_Event.GAME_MENDS_NOTHING())
    elif not (new_damage or events):
        events.append(_Event.NOTHING_CHANGES() if in_battle else _Event.NOTHING_TO_MEND())
    after = [replace(repaired, damage=damage) for repaired, damage in new_damage.items()]
    findings = [*rolls.warnings(), *saving.warnings_after(saved)]
    if as_json:
        emit_json(result_data(after, events, rolls) | {"funds": saved_fleet.funds}, findings)
    else:
        emit(combat.event_lines(events, rolls, after), findings)


@app.command()
def log(
    fleet: FleetOrFolder,
    text: Annotated[
        list[str] | None, typer.Argument(metavar="[TEXT]", help="A line to add.")
    ] = None,
    day: Annotated[
        str, typer.Option("--date", metavar="DATE", help="For that line. Default: today.")
    ] = "",
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """List a fleet's dated history, or add to it.

    \b
    hullbox log home.yaml
    hullbox log home.yaml "Held the jump point"
    hullbox log campaign/ "Week 4 begins"
    """
    with editing(rules=rules or ()) as workspace:
        if workspace.store.is_folder(fleet):
            _log_folder(fleet, " ".join(text or ()), day, workspace, as_json)
            return
        opened = open_fleet_with_faults(workspace.open(fleet), workspace)
        entries, findings = opened.fleet.log, workspace.notices
        if text:
            saved = save(campaign.log_operation(opened, " ".join(text), day), workspace)
            entries = saved.readings[0].fleets[0].log[-1:]
            findings = saving.warnings_after(saved)
    if as_json:
        emit_json({"log": log_data(entries), "funds": opened.fleet.funds}, findings)
    else:
        emit(_log_or_empty(entries), findings)


def _log_or_empty(entries: Sequence[LogLine]) -> list[TextLine]:
    return log_lines(entries) or [TextLine("The log is empty.")]


def _log_folder(folder: Path, text: str, day: str, workspace: Workspace, as_json: bool) -> None:
    """Add a line to the log of every fleet in a folder; or with no text, list each log."""
    opened = many_fleets.open_fleets([folder], workspace)
    fleets = [each.fleet for each in opened]
    if text:
        save_fleets(opened, many_fleets.log_edit(text, day), workspace, as_json)
    elif as_json:
        summaries = [fleet_summary(fleet) | {"log": log_data(fleet.log)} for fleet in fleets]
        emit_json({"fleets": summaries}, workspace.notices)
    else:
        lines = []
        for fleet in fleets:
            lines += [TextLine(f"{fleet.file}: {fleet.name}", "heading"), *_log_or_empty(fleet.log)]
        emit(lines, workspace.notices)
