"""Print the tables of docs/games/fair-prices.md: `price` over a selection of each catalogue.

Run it with `python benchmarks/prices.py`.
"""

import argparse
from typing import NamedTuple

import designer

SEED = 1
HEADINGS = "| System | Worth | Of | Fair cost | Listed cost |\n|---|--:|---|--:|--:|"


class Selection(NamedTuple):
    """The systems of one table, as a design has them."""

    title: str
    game: str
    systems: tuple[str, ...]
    rules: tuple[str, ...] = ()
    against: str | None = None


SELECTIONS = (
    Selection(
        "Fleet Books: human weapons",
        "full-thrust",
        ("beam-1", "beam-3", "pulse-torpedo", "needle-beam", "submunition", "salvo-rack"),
    ),
    Selection("Fleet Books: defences", "full-thrust", ("screen-1", "screen-2", "pds")),
    # On human hulls, so that they have the same measure as the human weapons.
    Selection(
        "Fleet Books: Kra’Vak and Phalon weapons",
        "full-thrust",
        ("k-gun-1", "k-gun-3", "mkp", "pulser", "plasma-bolt-launcher-1"),
    ),
    # On a living ship, since its power is what limits them.
    Selection("Fleet Books: Sa’Vasku weapons", "full-thrust", ("pod-launcher",), ("savasku",)),
    Selection("Arc Lightning", "full-thrust", ("alc-2", "heavy-alc-2"), ("arc-lightning",)),
    Selection(
        "Continuum",
        "full-thrust",
        ("graser-2", "plasma-cannon-2", "phaser-2", "gatling-battery"),
        ("continuum",),
    ),
    Selection(
        "Talon", "talon", ("torpedo", "wave-motion-gun", "disruptor", "missile", "fusion-cannon")
    ),
    Selection(
        "Delta Vector",
        "delta-vector",
        ("beam-laser", "cannon", "minigun", "shotgun", "missile", "swarm", "torpedo", "mine"),
        against="pulse-laser",
    ),
    Selection(
        "Sky Galleons",
        "sky-galleons",
        ("hotchkiss-3", "long-gun-6", "heavy-gun"),
        against="long-gun-4",
    ),
)


def span(figures: list[float], places: int) -> str:
    """Return a figure and its interval. As in the command, no worth is shown below 0."""
    value, low, high = (f"{max(0, figure):.{places}f}" for figure in figures)
    return f"{value} ({low} to {high})"


def row(system: str, selection: Selection) -> str:
    """Return one system's row."""
    _, game, _, rules, against = selection
    data = designer.price(system, game=game, rules=rules, against=against, seed=SEED).data
    worth = span([data["ratio"], *data["ratio_interval"]], places=2)
    fair = span([data["fair_cost"], *data["interval"]], places=0)
    if data["is_at_least"]:
        worth, fair = f"Over {data['ratio']:.2f}", f"Over {data['fair_cost']:.0f}"
    elif data["interval"][1] <= 0:
        fair = "Not worth its mass"
    return f"| `{data['system']}` | {worth} | `{data['against']}` | {fair} | {data['cost']} |"


def main() -> None:
    """Print a table for each selection."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the tables whose titles have this text")
    only = parser.parse_args().only.lower()
    for selection in (each for each in SELECTIONS if only in each.title.lower()):
        print(f"### {selection.title}\n\n{HEADINGS}")
        for system in selection.systems:
            print(row(system, selection), flush=True)
        print()


if __name__ == "__main__":
    main()
