"""Commands that fight with the ships of fleets, and save what happens: attack and damage."""

from pathlib import Path
from typing import Annotated

import typer

from designer.cli import saving, words
from designer.cli.arguments import FleetFile, Json, Rules, ShipName, amount
from designer.cli.dice import Lose, Pushed, Resolution, Rolls, Seed, Swarm, dice_from
from designer.cli.terminal import emit, emit_json
from designer.cli.text import combat
from designer.edit.combat import table_for
from designer.files.spelling import listed, number, whole
from designer.findings import unreadable
from designer.fleet.model import DamageEntry
from designer.games.wounds import Events
from designer.play import record
from designer.play.actions import Assault, Hit
from designer.play.choices import combat_of
from designer.saving.steps import save
from designer.views import odds as views
from designer.views.keys import keys_of
from designer.views.odds import result_data
from designer.workspace.workspace import editing

app = typer.Typer()

Side = Annotated[str | None, typer.Option(help="The side or shield that is hit.")]
InBattle = Annotated[
    Path | None,
    typer.Option("--battle", metavar="FILE", help="Act in this battle, and change no fleet."),
]


def _several(flag: str, metavar: str, text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        flag, metavar=metavar, help=f"{text} Repeatable."
    )
    return option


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
        _several("--with", "SYSTEM", "What fires. Default: all that bear and work."),
    ] = None,
    at: Annotated[
        list[str] | None, _several("--at", "SYSTEM", "A system or group of the target to aim at.")
    ] = None,
    defend: Annotated[
        list[str] | None, _several("--defend", "SYSTEM", "What defends the target, or none.")
    ] = None,
    near: Annotated[
        list[str] | None, _several("--near", "SHIP", "One of the target's fleet, for arc dice.")
    ] = None,
    given: Annotated[
        list[str] | None, _several("--given", "KEY=VALUE", "What no record holds, such as speed=6.")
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
        raise unreadable("bad-option", "--odds rolls no dice. Leave out --dice and --seed.")
    with editing(rules=rules or ()) as workspace:
        table = table_for(battle, workspace)
        firer_key, firer = table.find(fleet, ship)
        others = [table.find(target_fleet, name) for name in (target, *(near or ()))]
        target_key, target_ship = others[0]
        figures = f"Target:{','.join(given)}" if given else "Target"
        options = {"resolution": resolution, "swarm": swarm, "pushed": pushed}
        action = Assault(
            firer=firer_key,
            target=target_key,
            range=amount("--range", distance, number),
            arc=arc,
            side=side,
            weapons=words.items(weapons or ()),
            at=words.items(at or ()),
            near=[key for key, _ in others[1:]],
            defenders=words.items(defend) if defend else None,
            given=words.aim(figures, (), options, keys_of(combat_of(firer.game).aim)),
            lose=lose or (),
        )
        if odds:
            forecast, held = table.foresee(action)
            view = views.of_attack(f"{firer.name} attacks {target_ship.name}", forecast, held)
            return emit_json(view.data) if as_json else emit(combat.odds(view), workspace.notices)
        played, findings = table.attack(action, rolls), rolls.warnings()
        if not dry_run:
            findings += saving.warnings(save(played.operation, workspace))
    before = {firer_key: firer} | dict(others)
    after = {key: played.ships[key] for key in before}
    if as_json:
        return emit_json(views.result_data(list(after.values()), played.events, rolls), findings)
    changed = [
        new
        for key, new in after.items()
        if key == target_key or not new.damage.same_as(before[key].damage)
    ]
    return emit(combat.account(played.events, rolls, changed, saved=not dry_run), findings)


@app.command()
def damage(
    fleet: FleetFile,
    ship: ShipName,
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
    pushed: Pushed = False,
    settings: Annotated[
        list[str] | None, _several("--set", "KEY=VALUE", "Enter a result from the table.")
    ] = None,
    mark: Annotated[list[str] | None, _several("--mark", "BOX,...", "Strike these boxes.")] = None,
    clear: Annotated[list[str] | None, _several("--clear", "BOX,...", "Clear these boxes.")] = None,
    battle: InBattle = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Apply damage by the game's rules or copy it from a card, and save the result.

    \b
    hullbox damage home.yaml Vanguard 7
    hullbox damage home.yaml H1 --set hull=+5 --set out=ftl,pds --set spent.salvo=2
    hullbox damage home.yaml H1 --mark fighters-7,salvo-2 --clear hull-5
    """
    given, rolls, copied = given or [], dice_from(dice, seed), bool(settings or mark or clear)
    options = {"side": side, "pierce": pierce, "pushed": pushed}
    choices = {name: value for name, value in options.items() if value}
    rolled = bool(choices or lose or dice or seed or (given and not settings))
    if (copied and rolled) or (not copied and len(given) != 1):
        message = "give either a number of damage points, or --set, --mark and --clear."
        raise unreadable("bad-option", message)
    with editing(rules=rules or ()) as workspace:
        table, events = table_for(battle, workspace), Events()
        key, before = table.find(fleet, ship)
        if copied:
            typed = [*(settings or ()), *given]
            after = record.with_entries(
                before, [words.setting(t, keys_of(DamageEntry)) for t in typed]
            )
            after = record.with_boxes(after, words.items(mark or ()), words.items(clear or ()))
            if mended := record.mended(before, after):
                events.tell(f"no longer out: {listed(mended, 'and')}", "mended", before.name)
            entered = ", ".join((*typed, *(mark or ()), *(clear or ())))
            operation = table.record(key, after, f"Recorded {entered} on {before.name}")
        else:
            points = amount("the damage", given[0], whole)
            played = table.hit(Hit(key, points, choices, lose or ()), rolls)
            operation, after = played.operation, played.ships[key]
            events += played.events
        findings = [*rolls.warnings(), *saving.warnings(save(operation, workspace))]
    if as_json:
        emit_json(result_data([after], events, rolls), findings)
    else:
        emit(combat.account(events, rolls, [after]), findings)
