"""Time whole `hullbox trial` commands: a small and a large trial of each game; and each search.

Run it with `python benchmarks/trials.py`. It exits with 1 if a target is missed.
"""

import argparse
import shutil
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
_EMPTY_FLEET = "{game: full-thrust, name: Home, limit: 1500}"
# Each search's words, and the most seconds that it should take.
SEARCHES = {
    "price, a weapon": ("price pulse-torpedo --game full-thrust", 30),
    "price, a defence": ("price screen-1 --game full-thrust", 30),
    "price, Sky Galleons": ("price heavy-gun --game sky-galleons", 30),
    "improve, a destroyer": ("improve azimuth", 60),
    "improve, a battleship against a fleet": ("improve zenith --against cinder-reach.yaml", 60),
    "improve, Sky Galleons": ("improve curlew", 60),
    "fleet fill": (
        "fleet fill home.yaml azimuth equinox sextant zenith --against cinder-reach.yaml",
        60,
    ),
}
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


def time_searches(hullbox: str, scratch: Path) -> bool:
    """Print a row for each search, and return whether any missed its target."""
    print("\n| Search | By the clock | Target |\n|---|--:|--:|")
    shutil.copytree(FLEETS / "full-thrust", scratch, dirs_exist_ok=True)
    (scratch / "home.yaml").write_text(_EMPTY_FLEET, encoding="utf-8")
    is_slow = False
    for name, (words, target) in SEARCHES.items():
        seconds = run([hullbox, *words.split(), "--seed", "1"], scratch).wall
        print(f"| {name} | {seconds:.0f} s | {target} s |", flush=True)
        is_slow |= seconds > target
    return is_slow


def main() -> int:
    """Print a row for each trial, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1, help="runs of each trial")
    parser.add_argument("--only", default="", help="a game, or searches")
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
        is_search_slow = options.only in "searches" and time_searches(hullbox, Path(scratch))
    if memory:
        print(f"\nFull Thrust's fleets took {memory:.0f} MB, against a target of {MOST_MEGABYTES}.")
    is_slow = floors.get(MEASURED, 0) > MOST_FLOORS or is_search_slow
    return int(is_slow or memory > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
