"""Time whole `hullbox trial` commands: a small and a large trial of each game; and `price`.

Run it with `python benchmarks/trials.py`. It exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from speed import FLOOR, megabytes, run

from designer.files.shipped import FLEETS

BATTLES = 200
MEASURED = "full-thrust", "Two fleets"  # the trial that has targets
MOST_FLOORS = 30
MOST_MEGABYTES = 300
MOST_SECONDS_FOR_A_PRICE = 30
PRICE = "pulse-torpedo", "--game", "full-thrust"
# For each game: two classes, and then two fleets.
TRIALS = {
    "full-thrust": (
        ("meridian-league/equinox", "cinder-reach/crucible"),
        ("meridian-league", "cinder-reach"),
    ),
    "talon": (("terran-watch/headland", "talon-wing/goshawk"), ("terran-watch", "talon-wing")),
    "delta-vector": (
        ("orbital-patrol/lagrange", "orbital-patrol/hohmann"),
        ("orbital-patrol", "trojan-militia"),
    ),
    "starmada": (
        ("regency-navy/seneschal", "regency-navy/chamberlain"),
        ("regency-navy", "veil-reavers"),
    ),
    "sky-galleons": (
        ("canal-squadron/bittern", "canal-squadron/curlew"),
        ("canal-squadron", "ochre-armada"),
    ),
    "broadsides": (
        ("salt-brethren/short-measure", "trade-wind-squadron/fair-warning"),
        ("salt-brethren", "trade-wind-squadron"),
    ),
}


def main() -> int:
    """Print a row for each trial, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1, help="runs of each trial")
    parser.add_argument("--only", default="", help="the games whose names have this text")
    options = parser.parse_args()
    hullbox = str(Path(sys.executable).with_name("hullbox"))
    floors = {}
    memory = 0.0
    print("| Game | Sides | By the clock | CPU time | In floors |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for game in (name for name in TRIALS if options.only in name):
            for kind, sides in zip(("Two classes", "Two fleets"), TRIALS[game], strict=True):
                files = [str(FLEETS / game / f"{side}.yaml") for side in sides]
                command = [hullbox, "trial", *files, "--battles", str(BATTLES), "--seed", "1"]
                floor = [run([sys.executable, "-c", FLOOR], Path(scratch)).wall for _ in range(5)]
                costs = [run(command, Path(scratch)) for _ in range(options.turns)]
                wall, cpu = median(c.wall for c in costs), median(c.cpu for c in costs)
                floors[game, kind] = wall / median(floor)
                row = f"| {game} | {kind} | {wall:.1f} s | {cpu:.1f} s | {floors[game, kind]:.0f} |"
                print(row, flush=True)
                if (game, kind) == MEASURED and sys.platform == "linux":
                    memory = megabytes(command, Path(scratch))
        price = run([hullbox, "price", *PRICE, "--seed", "1"], Path(scratch)).wall
    print(f"\nA price took {price:.1f} s, against a target of {MOST_SECONDS_FOR_A_PRICE}.")
    if memory:
        print(f"\nFull Thrust's fleets took {memory:.0f} MB, against a target of {MOST_MEGABYTES}.")
    is_slow = floors.get(MEASURED, 0) > MOST_FLOORS or price > MOST_SECONDS_FOR_A_PRICE
    return int(is_slow or memory > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
