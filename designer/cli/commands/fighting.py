"""Commands that fight with the ships of fleets, and save what happens: attack and damage."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from designer.battle.actions import CopyRecord
from designer.battle.attacks import attack_odds
from designer.battle.log import heading
from designer.battle.orders import read_attack, read_damage
from designer.campaign import records
from designer.cli import saving, word_parsing
from designer.cli.arguments import FleetFile, Json, Rules, ShipName, parse_value
from designer.cli.dice import Lose, Pushed, Resolution, Rolls, Seed, Swarm, dice_from
from designer.cli.terminal import emit, emit_json
from designer.cli.text import combat
from designer.combat.events import Common, Event
from designer.combat.rules import combat_of
from designer.edit.combat import Table, table_for
from designer.edit.damage_from_copy import take_damage_from
from designer.edit.ship_entries import open_fleet
from designer.findings import Argument, HullboxError, input_error
from designer.fleet.marking import with_boxes
from designer.fleet.model import DamageEntry
from designer.fleet.ship import Ship
from designer.rules.keys import keys_of
from designer.saving.steps import save
from designer.text.parsing import parse_int, parse_number
from designer.text.spelling import slug
from designer.views import odds as views
from designer.views.battles import events_to_show
from designer.views.odds import result_data
from designer.workspace.workspace import editing

app = typer.Typer()

Side = Annotated[str | None, typer.Option(help="The side or shield that is hit.")]
InBattle = Annotated[
    Path | None,
    typer.Option("--battle", metavar="FILE", help="Act in this battle, and change no fleet."),
]


def _repeatable(flag: str, metavar: str, text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        flag, metavar=metavar, help=f"{text} Repeatable."
    )
    return option


@contextmanager
def _pointing_to_given(given: Sequence[str]) -> Iterator[None]:
    """Have a fault in the target's figures name `--given`, since `attack` has no `--target`."""
    names = {"target"}
    # The engine reports some of these keys, such as `sensors`, as options in their own right.
    for setting in re.split("[,;]", ",".join(given)):
        key, _, _ = setting.partition("=")
        names.add(slug(key))
    try:
        yield
    except HullboxError as error:
        findings = []
        for finding in error.findings:
            if finding.argument and finding.argument.name in names:
                findings.append(replace(finding, argument=Argument("given")))
            else:
                findings.append(finding)
        raise HullboxError(findings) from error


def _find_near(table: Table, name: str, target_fleet: Path, own_fleet: Path) -> str:
    """Return the key of a ship of the target's fleet, or else of one of the firer's."""
    try:
        return table.find(target_fleet, name)
    except HullboxError as not_theirs:
        try:
            return table.find(own_fleet, name)
        except HullboxError as not_ours:
            findings = dict.fromkeys([*not_theirs.findings, *not_ours.findings])
            raise HullboxError(findings) from None


@app.command()
def attack(
    fleet: FleetFile,
    ship: ShipName,
    target_fleet: Annotated[Path, typer.Argument(metavar="TARGET_FLEET")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    distance: Annotated[str, typer.Option("--range", metavar="N")],
    arc: Annotated[str | None, typer.Option(help="Where the target lies. Default: ahead.")] = None,
    side: Side = None,
    weapons: Annotated[
        list[str] | None,
        _repeatable("--with", "SYSTEM", "What fires. Default: all that bear and work."),
    ] = None,
    at: Annotated[
        list[str] | None,
        _repeatable("--at", "SYSTEM", "A system or group of the target to aim at."),
    ] = None,
    defend: Annotated[
        list[str] | None, _repeatable("--defend", "SYSTEM", "What defends the target, or none.")
    ] = None,
    near: Annotated[
        list[str] | None,
        _repeatable("--near", "SHIP", "A ship of either fleet that arc dice or a blast can reach."),
    ] = None,
    given: Annotated[
        list[str] | None,
        _repeatable("--given", "KEY=VALUE", "What no record holds, such as speed=6."),
    ] = None,
    lose: Lose = None,
    dice: Rolls = None,
    seed: Seed = None,
    resolution: Resolution = None,
    swarm: Swarm = False,
    pushed: Pushed = False,
    odds: Annotated[
        bool, typer.Option("--odds", help="Give the exact odds, and roll nothing.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Roll it, but save nothing.")] = False,
    battle: InBattle = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Have one ship attack another, and save both fleets.

    \b
    hullbox attack home.yaml Vanguard raiders.yaml Jackal --range 9
    hullbox attack home.yaml H1 raiders.yaml R2 --range 20 --arc FS --with beam-3 --odds
    """
    rolls = dice_from(dice, seed)
    if odds and (dice is not None or seed is not None):
        raise input_error("bad-option", "--odds rolls no dice. Leave out --dice and --seed.")
    with editing(rules=rules or ()) as workspace, _pointing_to_given(given or ()):
        table = table_for(battle, workspace)
        firer_key = table.find(fleet, ship)
        target_key = table.find(target_fleet, target)
        near_keys = [_find_near(table, name, target_fleet, fleet) for name in near or ()]
        before = table.battle
        aim_keys = keys_of(combat_of(before.ship(firer_key).game).weapons.aim_model)
        figures = f"Target:{','.join(given)}" if given else "Target"
        options = {"resolution": resolution, "swarm": swarm, "pushed": pushed}
        order = read_attack(
            before,
            firer_key,
            target_key,
            parse_value("--range", distance, parse_number),
            arc=arc,
            side=side,
            weapons=word_parsing.split_items(weapons or ()),
            at=word_parsing.split_items(at or ()),
            near=near_keys,
            defenders=word_parsing.split_items(defend) if defend else None,
            given=word_parsing.parse_aim(figures, (), options, aim_keys),
            lose=lose or (),
        )
        if odds:
            view = views.attack_view(str(heading(before, order)), *attack_odds(before, order))
            if as_json:
                emit_json(view.data)
            else:
                emit(combat.odds_lines(view), workspace.notices)
            return
        operation, result = table.play(order, rolls)
        findings = rolls.warnings()
        if not dry_run:
            findings += saving.warnings_after(save(operation, workspace))
    after = {key: result.battle.ship(key) for key in order.ships}
    events = events_to_show(result)
    if as_json:
        emit_json(result_data(list(after.values()), events, rolls), findings)
        return
    shown = [new for key, new in after.items() if key == target_key or new is not before.ship(key)]
    emit(combat.event_lines(events, rolls, shown, saved=not dry_run), findings)


@app.command()
def damage(
    fleet: FleetFile,
    ship: Annotated[
        str | None, typer.Argument(metavar="SHIP", help="A ship's name or id. Not with --from.")
    ] = None,
    given: Annotated[
        list[str] | None,
        typer.Argument(metavar="N", help="Points of damage; or, after --set, more settings."),
    ] = None,
    side: Side = None,
    dice: Rolls = None,
    seed: Seed = None,
    lose: Lose = None,
    pierce: Annotated[
        int, typer.Option(metavar="N", help="How much of the damage skips armour.")
    ] = 0,
    missiles: Annotated[
        bool, typer.Option("--missiles", help="It is from missiles or craft, so it does not wait.")
    ] = False,
    pushed: Pushed = False,
    settings: Annotated[
        list[str] | None, _repeatable("--set", "KEY=VALUE", "Enter a result from the table.")
    ] = None,
    mark: Annotated[
        list[str] | None, _repeatable("--mark", "BOX,...", "Strike these boxes.")
    ] = None,
    clear: Annotated[
        list[str] | None, _repeatable("--clear", "BOX,...", "Clear these boxes.")
    ] = None,
    copy: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Add every ship's marks in this copy."),
    ] = None,
    battle: InBattle = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Apply damage by the game's rules or copy it from a card, and save the result.

    \b
    hullbox damage home.yaml Vanguard 7
    hullbox damage home.yaml H1 --set hull=+5 --set out=ftl,pds --set spent.salvo=2
    hullbox damage home.yaml H1 --mark fighters-7,salvo-2 --clear hull-5
    hullbox damage home.yaml --from downloaded.yaml
    """
    given = given or []
    rolls = dice_from(dice, seed)
    options = {"side": side, "pierce": pierce, "missiles": missiles, "pushed": pushed}
    options = {name: value for name, value in options.items() if value}
    is_copied = bool(settings or mark or clear)
    is_rolled = bool(options or lose or dice or seed or (given and not settings))
    if copy:
        if ship or is_copied or is_rolled or battle:
            message = "--from is for the whole fleet. Give no ship, other damage or battle with it."
            raise input_error("bad-option", message)
        _take_damage_from(fleet, copy, rules or (), as_json)
        return
    if ship is None:
        raise input_error("bad-option", "name a ship, or give --from and a copy of the fleet.")
    if (is_copied and is_rolled) or (not is_copied and len(given) != 1):
        message = "give either a number of damage points, or --set, --mark and --clear."
        raise input_error("bad-option", message)
    with editing(rules=rules or ()) as workspace:
        table = table_for(battle, workspace)
        key = table.find(fleet, ship)
        before = table.battle.ship(key)
        if is_copied:
            action = _copy_record_action(
                key, before, [*(settings or ()), *given], mark or [], clear or []
            )
            operation, result = table.play(action, rolls)
            events = _repair_events(before, result.battle.ship(key))
        else:
            points = parse_value("the damage", given[0], parse_int)
            hit = read_damage(table.battle, key, points, options, lose or ())
            operation, result = table.play(hit, rolls)
            events = events_to_show(result)
        findings = [*rolls.warnings(), *saving.warnings_after(save(operation, workspace))]
    after = result.battle.ship(key)
    if as_json:
        emit_json(result_data([after], events, rolls), findings)
    else:
        emit(combat.event_lines(events, rolls, [after]), findings)


def _take_damage_from(fleet: Path, copy: Path, rules: Sequence[str], as_json: bool) -> None:
    with editing(rules=rules) as workspace:
        opened = open_fleet(workspace.open(fleet), workspace)
        operation, ships = take_damage_from(opened, open_fleet(workspace.open(copy), workspace))
        findings = saving.warnings_after(save(operation, workspace))
    events = [Common.TOLD(text=operation.title)]
    no_dice = dice_from(None, None)
    if as_json:
        emit_json(result_data(ships, events, no_dice), findings)
    else:
        emit(combat.event_lines(events, no_dice, ships), findings)


def _copy_record_action(
    key: str, ship: Ship, settings: list[str], mark: list[str], clear: list[str]
) -> CopyRecord:
    entries = [word_parsing.parse_setting(text, keys_of(DamageEntry)) for text in settings]
    after = with_boxes(
        records.with_entries(ship, entries),
        word_parsing.split_items(mark),
        word_parsing.split_items(clear),
    )
    entered = ", ".join([*settings, *mark, *clear])
    return CopyRecord(key, after.damage, title=f"Recorded {entered} on {ship.name}")


def _repair_events(before: Ship, after: Ship) -> list[Event]:
    """Return an event for the systems no longer out, since `--set out=` replaces the list."""
    systems = records.repaired_systems(before, after)
    return [Common.NO_LONGER_OUT(before.name, systems=systems)] if systems else []
