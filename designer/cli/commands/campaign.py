"""Commands for the time between turns and between battles: repair and log."""

from dataclasses import replace
from typing import Annotated

import typer

from designer.campaign import repairs
from designer.cli import saving, word_parsing
from designer.cli.arguments import FleetFile, Json, Rules
from designer.cli.dice import Rolls, Seed, dice_from
from designer.cli.terminal import emit, emit_json
from designer.cli.text import combat
from designer.cli.text.screen import TextLine, table
from designer.combat.events import Common, EventCode, Events
from designer.combat.rules import combat_of
from designer.edit import campaign
from designer.edit.ship_entries import open_fleet, open_fleet_with_faults
from designer.findings import input_error
from designer.saving.steps import save
from designer.views.odds import result_data
from designer.workspace.workspace import editing

app = typer.Typer()


class _Event(EventCode):
    GAME_MENDS_NOTHING = "told", "this game mends nothing between battles"
    NOTHING_CHANGES = "told", "nothing changes at the end of this turn"
    NOTHING_TO_MEND = "told", "there is nothing to mend"


@app.command()
def repair(
    fleet: FleetFile,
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
    """
    rolls = dice_from(dice, seed)
    events = Events()
    in_battle = bool(end_turn or control)
    if [bool(only), resupply, after_battle, in_battle].count(True) > 1:
        message = "choose one of --only, --resupply, --after-battle and --end-turn."
        raise input_error("bad-option", message)
    if (boxes is not None and not only) or (control and not ship):
        raise input_error("bad-option", "--boxes goes with --only, and --control with one ship.")
    with editing(rules=rules or ()) as workspace:
        opened = open_fleet(workspace.open(fleet), workspace)
        ships = [opened.fleet.find(ship)] if ship else opened.fleet.ships
        if in_battle:
            parties = word_parsing.parse_parties(word_parsing.split_items(control or ()))
            new_damage = repairs.repair_at_end_of_turn(ships, parties, rolls, events)
        elif only:
            new_damage = repairs.repair_part(ships, only, str(fleet), boxes)
        elif resupply:
            new_damage = repairs.resupply(ships)
        elif after_battle:
            new_damage = repairs.repair_after_battle(ships)
        else:
            new_damage = repairs.repair_all(ships)
        verb = "Resupplied" if resupply else "Repaired"
        operation = campaign.repair_operation(
            opened, new_damage, verb, is_free=in_battle or after_battle
        )
        saved = save(operation, workspace)
    saved_fleet = saved.readings[0].fleets[0]
    revived = [repaired.name for repaired in repairs.revived_ships(new_damage)]
    if revived:
        events.append(Common.NO_LONGER_DESTROYED(ships=revived))
    new_entries = saved_fleet.log[len(opened.fleet.log) :]
    events += [Common.TOLD(text=entry.text) for entry in new_entries]
    if after_battle and not combat_of(opened.fleet.game).turn.mends_after_battle:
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
    fleet: FleetFile,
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
    """
    with editing(rules=rules or ()) as workspace:
        opened = open_fleet_with_faults(workspace.open(fleet), workspace)
        entries, findings = opened.fleet.log, workspace.notices
        if text:
            saved = save(campaign.log_operation(opened, " ".join(text), day), workspace)
            entries = saved.readings[0].fleets[0].log[-1:]
            findings = saving.warnings_after(saved)
    if as_json:
        lines = [{"date": str(entry.date), "text": str(entry.text)} for entry in entries]
        emit_json({"log": lines, "funds": opened.fleet.funds}, findings)
    else:
        rows = table("ll", (), [(entry.date, " ".join(entry.text.split())) for entry in entries])
        emit(rows if entries else [TextLine("The log is empty.")], findings)
