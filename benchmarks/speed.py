"""Time whole `hullbox` commands, in turns with a floor that only imports their libraries.

Run it with the Python that Hullbox is installed in. It exits with 1 if a target is missed.
"""

import argparse
import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

FLOOR = (
    "import typer, yaml, reportlab.pdfgen.canvas, pydantic; pydantic.create_model('M', a=(int, 0))"
)
ARCS = ("F", "FS", "AS", "A", "AP", "FP")
MOST_MEGABYTES = 200  # for 1,000 ships
MOST_GROWTH = 12  # the time for 10,000 ships over the time for 1,000


@dataclass(frozen=True)
class Job:
    command: str
    ships: int
    most_floors: float | None = None

    def __str__(self) -> str:
        return f"{self.command.capitalize()} {self.ships:,}"


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float


@dataclass(frozen=True)
class Result:
    """Medians over the turns, but for memory, which is the highest."""

    cost: Cost
    floor: float
    floors: float


THOUSAND, TEN_THOUSAND = Job("export", 1_000, 15), Job("export", 10_000)
JOBS = (Job("export", 1, 1.5), Job("export", 100, 3), THOUSAND, Job("print", 100, 4))


def share(mass: int, percent: int) -> int:
    """A share of a ship's mass, with halves rounded up as the game does."""
    return (mass * percent + 50) // 100


def arcs(dice: random.Random, count: int) -> str:
    first = dice.randrange(len(ARCS))
    return " ".join(ARCS[(first + step) % len(ARCS)] for step in range(count))


def system(dice: random.Random) -> tuple[str, int]:
    """A weapon or defence, and its mass."""
    spread = dice.randint(1, 3)
    return dice.choice(
        (
            ("pds", 1),
            ("beam-1", 1),
            (f"beam-2 {arcs(dice, 3)}", 2),
            (f"beam-2 {arcs(dice, 3)}", 2),
            (f"beam-3 {arcs(dice, spread)}", 3 + spread),
            (f"beam-3 {arcs(dice, 3)}", 6),
            (f"beam-4 {arcs(dice, spread)}", 6 + 2 * spread),
            (f"pulse-torpedo {arcs(dice, spread)}", 3 + spread),
            (f"salvo-rack {arcs(dice, 3)}", 4),
        )
    )


def design(dice: random.Random) -> str:
    """The figures and systems of a legal Full Thrust design that uses all of its mass."""
    mass, thrust = dice.randint(60, 250), dice.randint(2, 6)
    hull, armour = share(mass, dice.randint(22, 38)), share(mass, dice.randint(0, 8))
    controls = 1 + mass // 60
    room = mass - hull - armour - controls - share(mass, 5 * thrust) - share(mass, 10)
    systems = ["fire-control"] * controls
    while room:
        name, weight = system(dice)
        if weight <= room:
            systems.append(name)
            room -= weight
    figures = f"mass: {mass}", f"hull: {hull}", f"armour: {armour}", f"thrust: {thrust}", "ftl: yes"
    entries = (f"  - {systems.count(name)}x {name}" for name in sorted(set(systems)))
    return "\n    ".join((*figures, "systems:", *entries))


def fleet(ships: int) -> str:
    """A fleet file in which no two ships share a design. It is the same on every run."""
    dice = random.Random(1)
    designs: dict[str, None] = {}
    while len(designs) < ships:
        designs[design(dice)] = None
    lines = ["format: 1", "game: full-thrust", "name: Benchmark", "designs:"]
    lines += [f"  - name: Class {n}\n    {text}" for n, text in enumerate(designs, start=1)]
    lines += [
        "ships:",
        *(f"  - {{design: Class {n}, name: Ship {n}}}" for n in range(1, ships + 1)),
    ]
    return "\n".join(lines) + "\n"


def run(command: Sequence[str | Path], folder: Path) -> Cost:
    # An installed program has its bytecode compiled, so keep some whatever the shell says.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    log = folder / "log.txt"
    with log.open("wb") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{log.read_text()[-2000:]}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss * unit / 1e6)


def run_job(job: Job, folder: Path) -> Cost:
    source, output = folder / f"fleet-{job.ships}.yaml", folder / "output"
    if not source.exists():
        source.write_text(fleet(job.ships), encoding="utf-8")
    target = output / "fleet.pdf" if job.command == "print" else output
    hullbox = Path(sys.executable).with_name("hullbox")
    cost = run((hullbox, job.command, source, "-o", target), folder)
    if job.command == "export" and len(list(output.glob("*.svg"))) != job.ships:
        sys.exit(f"{job} did not write one SVG for each ship.")
    shutil.rmtree(output)
    return cost


def run_floor(folder: Path) -> Cost:
    return run((sys.executable, "-c", FLOOR), folder)


def measure(jobs: Sequence[Job], turns: int, folder: Path) -> dict[Job, Result]:
    run_floor(folder)  # these three compile the bytecode, and are not counted
    for command in ("export", "print"):
        run_job(Job(command, 1), folder)
    samples: dict[Job, list[tuple[Cost, Cost]]] = {job: [] for job in jobs}
    for _ in range(turns):
        for job in jobs:
            samples[job].append((run_floor(folder), run_job(job, folder)))
    return {job: summary(pairs) for job, pairs in samples.items()}


def summary(pairs: Sequence[tuple[Cost, Cost]]) -> Result:
    costs = [cost for _, cost in pairs]
    return Result(
        Cost(
            median(cost.cpu for cost in costs),
            median(cost.wall for cost in costs),
            max(cost.megabytes for cost in costs),
        ),
        median(floor.cpu for floor, _ in pairs),
        median(cost.cpu / floor.cpu for floor, cost in pairs),
    )


def targets(results: dict[Job, Result]) -> Iterator[tuple[str, float, float]]:
    """What each target is, the figure seen, and the most that it may be."""
    for job, result in results.items():
        if job.most_floors:
            yield f"{job}, in floors", result.floors, job.most_floors
    yield f"{THOUSAND}, in MB", results[THOUSAND].cost.megabytes, MOST_MEGABYTES
    if TEN_THOUSAND in results:
        growth = results[TEN_THOUSAND].cost.cpu / results[THOUSAND].cost.cpu
        yield f"{TEN_THOUSAND}, over the time for 1,000", growth, MOST_GROWTH


def report(results: dict[Job, Result]) -> Iterator[str]:
    yield "| Job | CPU s | Wall s | Floor, CPU s | Floors | Peak MB |\n|---|--:|--:|--:|--:|--:|"
    for job, result in results.items():
        cost = result.cost
        yield (
            f"| {job} | {cost.cpu:.2f} | {cost.wall:.2f} | {result.floor:.3f} "
            f"| {result.floors:.2f} | {cost.megabytes:.0f} |"
        )
    yield "\n| Target | At most | Seen | Met |\n|---|--:|--:|---|"
    for name, seen, most in targets(results):
        yield f"| {name} | {most:g} | {seen:.2f} | {'yes' if seen <= most else 'no'} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5, help="runs of each job (default: 5)")
    parser.add_argument("--large", action="store_true", help="also export 10,000 ships")
    parser.add_argument("--fleet", type=int, metavar="N", help="only show the fleet of N ships")
    options = parser.parse_args()
    if options.turns < 1:
        parser.error("--turns should be 1 or more")
    if options.fleet is not None:
        print(fleet(options.fleet), end="")
        return 0
    jobs = (*JOBS, TEN_THOUSAND) if options.large else JOBS
    with tempfile.TemporaryDirectory() as folder:
        results = measure(jobs, options.turns, Path(folder))
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("\n".join(report(results)))
    return int(any(seen > most for _, seen, most in targets(results)))


if __name__ == "__main__":
    sys.exit(main())
