"""Commands that play the game: damage, repair, fire and odds."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from designer.cli.arguments import (
    FleetFile,
    GameOption,
    Json,
    Rules,
    ShipName,
    amount,
    complete_game,
    complete_system,
    numbers,
)
from designer.cli.terminal import tell
from designer.findings import unreadable

if TYPE_CHECKING:
    from designer.rules.dice import Dice

app = typer.Typer()

Rolls = Annotated[
    str | None, typer.Option("--dice", metavar="3,4", help="The dice that you rolled, in order.")
]
Seed = Annotated[int | None, typer.Option(help="Roll the same dice as an earlier run.")]
Target = Annotated[str, typer.Option(metavar="T", help="Name, or Name:screens=1,hull=8.")]
Near = Annotated[
    list[str] | None, typer.Option(metavar="T", help="A ship that arc dice can reach. Repeatable.")
]
Resolution = Annotated[
    str | None, typer.Option(help="Where a game has several: standard, margin or steps.")
]
Swarm = Annotated[bool, typer.Option("--swarm", help="Add the weapons' steps into one attack.")]
Pushed = Annotated[bool, typer.Option("--pushed", help="The ship has pushed its reactor.")]


def _dice(rolls: str | None, seed: int | None) -> "Dice":
    from designer.files.spelling import whole
    from designer.rules.dice import Dice

    if rolls is not None and seed is not None:
        raise unreadable("bad-option", "choose one of --dice and --seed.")
    return Dice(None if rolls is None else numbers("--dice", rolls, whole), seed)


@app.command()
def damage(
    fleet: FleetFile,
    ship: ShipName,
    given: Annotated[
        list[str] | None,
        typer.Argument(metavar="N", help="Points of damage; or, after --set, more settings."),
    ] = None,
    side: Annotated[str | None, typer.Option(help="The shield that is hit.")] = None,
    dice: Rolls = None,
    seed: Seed = None,
    lose: Annotated[
        list[str] | None,
        typer.Option(metavar="WEAPON", help="A weapon to lose, if one must go. Repeatable."),
    ] = None,
    pierce: Annotated[
        int, typer.Option(metavar="N", help="How much of the damage skips armour.")
    ] = 0,
    pushed: Pushed = False,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="Enter a result from the table. Repeatable."
        ),
    ] = None,
    rules: Rules = None,
) -> None:
    """Apply damage by the game's rules, and save the result.

    \b
    hullbox damage home.yaml Vanguard 7
    hullbox damage home.yaml H1 --set hull=5 --set out=ftl,pds --set spent.salvo=2
    """
    from designer.files.spelling import slug, whole
    from designer.fleet.combat import Hits
    from designer.jobs import campaign

    given = given or []
    if len(given) == 1 and not settings:
        points = amount("the damage", given[0], whole)
        hits = Hits(points, side and slug(side), lose or (), pierce, pushed)
        tell(campaign.damage(fleet, ship, hits, _dice(dice, seed), rules or ()))
    elif settings and not any((side, dice, seed, lose, pierce, pushed)):
        tell(campaign.set_damage(fleet, ship, [*settings, *given], rules or ()))
    else:
        raise unreadable("bad-option", "give either a number of damage points, or --set alone.")


@app.command()
def repair(
    fleet: FleetFile,
    ship: Annotated[
        str | None, typer.Argument(metavar="[SHIP]", help="Default: every ship.")
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="WHAT", help="One track, system or kind of ammunition.")
    ] = None,
    after_battle: Annotated[
        bool, typer.Option("--after-battle", help="Only what the game mends between battles.")
    ] = False,
    rules: Rules = None,
) -> None:
    """Mend damage.

    \b
    hullbox repair home.yaml --after-battle
    hullbox repair home.yaml Vanguard --only hull
    """
    from designer.jobs import campaign

    tell(campaign.repair(fleet, ship, only, after_battle, rules or ()))


@app.command()
def fire(
    weapon: Annotated[str, typer.Argument(metavar="WEAPON", autocompletion=complete_system)],
    game: GameOption,
    distance: Annotated[str, typer.Option("--range", metavar="N")],
    target: Target = "Target",
    near: Near = None,
    dice: Rolls = None,
    seed: Seed = None,
    resolution: Resolution = None,
    swarm: Swarm = False,
    pushed: Pushed = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Resolve one attack.

    \b
    hullbox fire "3x beam-2" --game GAME --range 10 --target Red:screens=1
    """
    from designer.files.spelling import number
    from designer.jobs import firing

    order = firing.Order(
        weapon,
        game,
        amount("--range", distance, number),
        rules or (),
        target,
        near or (),
        resolution,
        swarm,
        pushed,
    )
    tell(firing.fire(order, _dice(dice, seed)), as_json)


@app.command()
def odds(
    subjects: Annotated[list[str], typer.Argument(metavar="WEAPON | PATH...")],
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", autocompletion=complete_game, help="The weapon's game."
        ),
    ] = None,
    distance: Annotated[str | None, typer.Option("--range", metavar="N")] = None,
    target: Target = "Target",
    near: Near = None,
    resolution: Resolution = None,
    swarm: Swarm = False,
    pushed: Pushed = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the charts as .svg or .pdf."),
    ] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Exact odds of a weapon, or of designs side by side.

    \b
    hullbox odds beam-3 --game GAME --range 20 --target Red:screens=2
    hullbox odds pioneer.yaml picket.yaml -o odds.pdf
    """
    from designer.files.spelling import number
    from designer.jobs import odds as job
    from designer.jobs.firing import Order
    from designer.reading.run import read

    if game and distance is not None:
        span = amount("--range", distance, number)
        order = Order(
            " ".join(subjects),
            game,
            span,
            rules or (),
            target,
            near or (),
            resolution,
            swarm,
            pushed,
        )
        tell(job.of_weapon(order, output), as_json)
    elif any((game, distance, target != "Target", near, resolution, swarm, pushed)):
        raise unreadable(
            "bad-option", "a weapon needs both --game and --range, and designs take neither."
        )
    else:
        tell(job.of_designs(read(subjects, rules or ()), output), as_json)
