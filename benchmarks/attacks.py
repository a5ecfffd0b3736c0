"""Times one attack through the engine's step, in each game, and then a million in a row.

Run it with `python benchmarks/attacks.py`. Two sample cruisers fight duels to the death, at
ranges that change every turn. So the time covers damaged ships, threshold checks and kills.
"""

import argparse
import random
import resource
import time
from contextlib import suppress

from designer import HullboxError
from designer.battle.actions import AttackOrder, NextTurn
from designer.battle.apply import apply
from designer.battle.state import Battle, ShipState
from designer.dice.roller import Dice
from designer.files.shipped import FLEETS
from designer.fleet.ship import Ship
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace

TARGET_MS = 0.2
LONGEST_DUEL = 12  # turns
# For each game: two sample fleets, each with the index of its cruiser; and the longest range.
DUELS = {
    "full-thrust": (("meridian-league", 1), ("cinder-reach", 1), 30),
    "talon": (("terran-watch", 1), ("talon-wing", 1), 3),
    "delta-vector": (("orbital-patrol", 0), ("trojan-militia", 0), 24),
    "starmada": (("regency-navy", 1), ("veil-reavers", 1), 12),
    "sky-galleons": (("canal-squadron", 0), ("ochre-armada", 0), 4),
    "ironclads": (("estuary-flotilla", 0), ("estuary-flotilla", 1), 12),
}


def sample_ship(game: str, fleet: str, index: int) -> Ship:
    """Return one ship of a sample fleet."""
    return read([FLEETS / game / f"{fleet}.yaml"], Workspace()).fleets[0].ships[index]


def time_attacks(game: str, count: int) -> float:
    """Return the mean CPU time of an attack in milliseconds, over so many of them."""
    red, blue, longest = DUELS[game]
    ships = {"1/Red": sample_ship(game, *red), "2/Blue": sample_ship(game, *blue)}
    start = Battle({key: ShipState(ship, side) for side, (key, ship) in enumerate(ships.items())})
    ranges = random.Random(1)
    dice = Dice(seed=1)
    battle = start
    attacks = 0
    seconds = 0.0
    while attacks < count:
        for firer, target in (("1/Red", "2/Blue"), ("2/Blue", "1/Red")):
            with suppress(HullboxError):  # nothing can fire, which is not counted as an attack
                began = time.process_time()
                order = AttackOrder(ship=firer, target=target, range=ranges.randint(1, longest))
                battle = apply(battle, order, dice).battle
                seconds += time.process_time() - began
                attacks += 1
        is_over = battle.losses() or battle.turn == LONGEST_DUEL
        battle = start if is_over else apply(battle, NextTurn(), dice).battle
        dice.used.clear()
    return 1000 * seconds / attacks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--in-a-row", type=int, default=1_000_000, metavar="N")
    in_a_row = parser.parse_args().in_a_row
    for game in DUELS:
        milliseconds = time_attacks(game, 3_000)
        verdict = "" if milliseconds <= TARGET_MS else f"  over {TARGET_MS}"
        print(f"{game:14}{milliseconds:6.3f} ms{verdict}")
    if in_a_row:
        milliseconds = time_attacks("full-thrust", in_a_row)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"{in_a_row:,} in a row: {milliseconds:.3f} ms each, in {megabytes} MB")


if __name__ == "__main__":
    main()
