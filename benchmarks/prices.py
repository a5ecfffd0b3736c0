"""Print the tables of docs/games/fair-prices.md: `price` over a selection of each catalogue.

Run it with `python benchmarks/prices.py`.
"""

import argparse
from typing import NamedTuple

import designer

SEED = 1
HEADINGS = "| System | Worth | Fair cost | Listed cost |\n|---|--:|--:|--:|"


class Selection(NamedTuple):
    """Systems that are priced under the same rules, as a design has them."""

    game: str
    systems: tuple[str, ...]
    rules: tuple[str, ...] = ()
    against: str | None = None


TABLES = {
    "Full Thrust": (
        Selection("full-thrust", ("beam-1", "beam-3", "pulse-torpedo", "salvo-rack")),
        Selection("full-thrust", ("screen-1", "screen-2")),
        # On human hulls, so that they have the same measure as the human weapons.
        Selection("full-thrust", ("k-gun-1", "k-gun-3", "mkp", "pulser", "plasma-bolt-launcher-1")),
        Selection("full-thrust", ("alc-2", "heavy-alc-2"), ("arc-lightning",)),
        Selection(
            "full-thrust",
            ("graser-2", "plasma-cannon-2", "phaser-2", "gatling-battery"),
            ("continuum",),
        ),
    ),
    "Talon": (
        Selection("talon", ("torpedo", "wave-motion-gun", "disruptor", "missile", "fusion-cannon")),
    ),
    "Delta Vector": (
        Selection(
            "delta-vector",
            ("beam-laser", "cannon", "minigun", "shotgun", "missile", "swarm", "torpedo", "mine"),
            against="pulse-laser",
        ),
    ),
    "Sky Galleons": (
        Selection("sky-galleons", ("hotchkiss-3", "long-gun-6", "heavy-gun"), against="long-gun-4"),
    ),
}


def span(figures: list[float], places: int) -> str:
    """Return a figure and its interval. As in the command, no worth is shown below 0."""
    value, low, high = (f"{max(0, figure):.{places}f}" for figure in figures)
    return f"{value} ({low}–{high})"


def row(system: str, selection: Selection) -> tuple[str, str]:
    """Return the weapon that a system was measured against, and the system's row."""
    game, _, rules, against = selection
    data = designer.price(system, game=game, rules=rules, against=against, seed=SEED).data
    worth = span([data["ratio"], *data["ratio_interval"]], places=2)
    fair = span([data["fair_cost"], *data["interval"]], places=0)
    if data["is_at_least"]:
        worth, fair = f"Over {data['ratio']:.2f}", f"Over {data['fair_cost']:.0f}"
    elif data["interval"][1] <= 0:
        fair = "None"
    return data["against"], f"| `{data['system']}` | {worth} | {fair} | {data['cost']} |"


def main() -> None:
    """Print a table for each game, and a new one if its reference weapon changes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the tables whose titles have this text")
    only = parser.parse_args().only.lower()
    for title in (each for each in TABLES if only in each.lower()):
        reference = None
        for selection in TABLES[title]:
            for system in selection.systems:
                against, line = row(system, selection)
                if against != reference:
                    reference = against
                    print(f"\n## {title}, against `{against}`\n\n{HEADINGS}")
                print(line, flush=True)


if __name__ == "__main__":
    main()
