"""The options that commands share for rolling dice and aiming."""

from typing import Annotated

import typer

from designer.cli.arguments import parse_values
from designer.dice.roller import Dice
from designer.findings import input_error
from designer.text.parsing import parse_int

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
Lose = Annotated[
    list[str] | None,
    typer.Option(metavar="WEAPON", help="A weapon to lose, if one must go. Repeatable."),
]


def dice_from(rolls: str | None, seed: int | None) -> Dice:
    """Return dice that replay the player's `--dice`, or else roll at random."""
    if rolls is not None and seed is not None:
        raise input_error("bad-option", "choose one of --dice and --seed.")
    return Dice(None if rolls is None else parse_values("--dice", rolls, parse_int), seed)
