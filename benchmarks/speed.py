"""Time whole `hullbox` commands, in turns with a floor that only imports their libraries.

Run it with the Python that Hullbox is installed in. It exits with 1 if a target is missed.
"""

import argparse
import contextlib
import math
import os
import platform
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

FLOOR = (
    "import typer, yaml, reportlab.pdfgen.canvas, pydantic; pydantic.create_model('M', a=(int, 0))"
)
ARCS = ("F", "FS", "AS", "A", "AP", "FP")
MOST_MEGABYTES = 250  # for 1,000 ships


@dataclass(frozen=True)
class Job:
    """A command line, in which FLEET is a new copy of the fleet and OUT is an empty place."""

    title: str
    ships: int
    words: str
    most_floors: float = math.inf
    files: int = 0  # how many it must write
    most_seconds: float = math.inf
    classes: int | None = None  # by default, one for each ship
    is_repeat: bool = False  # it has been run once already, and one ship has since been renamed


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float


EXPORT = "export FLEET -o OUT"
ATTACK = "attack FLEET 'Ship 1' FLEET 'Ship 2' --arc FS --range 9 --seed 1"
RENAME = "fleet set FLEET 'Ship 5' name=X"
THOUSAND = Job("Export 1,000", 1_000, EXPORT, 20, 1_000)
JOBS = (
    Job("Export 1 ship", 1, EXPORT, 1.7, 1),
    Job("Export 100", 100, EXPORT, 3.8, 100),
    THOUSAND,
    Job("Export 100 again, with one changed", 100, EXPORT, 1.8, 100, is_repeat=True),
    Job("Export 1,000 again, with one changed", 1_000, EXPORT, 6, 1_000, is_repeat=True),
    Job("Print 100", 100, "print FLEET -o OUT/fleet.pdf", 4.6, 1),
    Job("`fleet add`, in a fleet of 20", 20, "fleet add FLEET 'Class 1'", 1.6),
    Job("`damage`", 20, "damage FLEET 'Ship 1' 9 --seed 1", 1.6),
    Job("`attack`", 20, ATTACK, 1.6),
    Job("`fleet set`, in 2,000 ships of 40 classes", 2_000, RENAME, most_seconds=2, classes=40),
    Job("`attack`, in 2,000 ships of 40 classes", 2_000, ATTACK, most_seconds=2, classes=40),
    Job("`fleet set`, in 2,000 ships of 2,000 classes", 2_000, RENAME, most_seconds=2),
    Job("`attack`, in 2,000 ships of 2,000 classes", 2_000, ATTACK, most_seconds=2),
    Job("Export 100 as PNG", 100, "export FLEET --to png -o OUT", 12.1, 100),
    Job("Export 100 for Tabletop Simulator", 100, "export FLEET --to tts -o OUT", 9.4, 7),
    Job(
        "Import a sheet of 1,000 classes",
        1_000,
        "import SHEET -o OUT",
        files=1_000,
        most_seconds=10,
    ),
)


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


def fleet(ships: int, classes: int | None = None) -> str:
    """A fleet file, the same on every run. By default no two of its ships share a design."""
    classes = classes or ships
    dice = random.Random(1)
    designs: dict[str, None] = {}
    while len(designs) < classes:
        designs[design(dice)] = None
    lines = ["format: 1", "game: full-thrust", "name: Benchmark", "designs:"]
    lines += [f"  - name: Class {n}\n    {text}" for n, text in enumerate(designs, start=1)]
    lines += [
        "ships:",
        *(f"  - {{design: Class {n % classes + 1}, name: Ship {n + 1}}}" for n in range(ships)),
    ]
    return "\n".join(lines) + "\n"


def start(command: Sequence[str], folder: Path) -> subprocess.Popen[bytes]:
    # An installed program has its bytecode compiled, so keep some whatever the shell says.
    own = {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "HULLBOX_HOME": str(folder / "home")}
    environment = os.environ | own
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with (folder / "log.txt").open("wb") as log:
        return subprocess.Popen(command, stdout=log, stderr=log, env=environment, cwd=folder)


def run(command: Sequence[str], folder: Path) -> Cost:
    began = time.perf_counter()
    process = start(command, folder)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{shlex.join(command)} failed:\n{(folder / 'log.txt').read_text()[-2000:]}")
    return Cost(usage.ru_utime + usage.ru_stime, wall)


def prepared(job: Job, hullbox: Path, folder: Path) -> list[str]:
    """The job's command, with its input written and its output cleared."""
    (folder / "FLEET.yaml").write_text(fleet(job.ships, job.classes), encoding="utf-8")
    shutil.rmtree(folder / "OUT", ignore_errors=True)
    words = job.words.replace("FLEET", "FLEET.yaml").replace("SHEET", "fleet-classes.csv")
    command = [str(hullbox), *shlex.split(words)]
    if "SHEET" in job.words:
        run([str(hullbox), "export", "FLEET.yaml", "--to", "csv", "-o", ".", "--overwrite"], folder)
    if job.is_repeat:
        run(command, folder)
        changed = fleet(job.ships).replace("name: Ship 1}", "name: Renamed}")
        (folder / "FLEET.yaml").write_text(changed, encoding="utf-8")
    return command


def run_job(job: Job, hullbox: Path, folder: Path) -> Cost:
    cost = run(prepared(job, hullbox, folder), folder)
    if len(list(folder.glob("OUT/[!.]*"))) != job.files:
        sys.exit(f"{job.title} did not write {job.files} files.")
    return cost


def megabytes(command: Sequence[str], folder: Path) -> float:
    """The most that all of a command's processes held together, with shared pages counted once."""
    process, most = start(command, folder), 0
    while process.poll() is None:
        with contextlib.suppress(OSError, TypeError):  # one ended as it was being read
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
            maps = (Path(f"/proc/{pid}/smaps_rollup") for pid in (process.pid, *children.split()))
            most = max(most, sum(int(re.search(r"Pss: +(\d+)", m.read_text())[1]) for m in maps))
        time.sleep(0.05)
    return most * 1024 / 1e6


def report(jobs: Sequence[Job], turns: int, hullbox: Path, folder: Path) -> Iterator[bool]:
    """Print each job's medians, and say of each whether it met its target."""
    floor = (str(hullbox.with_name("python")), "-c", FLOOR)
    print("| Job | By the clock | CPU time | Floor | In floors | Target, at most |")
    print("|---|--:|--:|--:|--:|--:|")
    for job in jobs:
        run(floor, folder)  # these two compile the bytecode, and are not counted
        run(prepared(replace(job, ships=min(job.ships, 20)), hullbox, folder), folder)
        pairs = [(run(floor, folder), run_job(job, hullbox, folder)) for _ in range(turns)]
        floors = median(cost.wall / base.wall for base, cost in pairs)
        seconds = median(cost.wall for _, cost in pairs)
        target = f"{job.most_seconds} s" if job.most_seconds < math.inf else job.most_floors
        print(
            f"| {job.title} | {seconds:.2f} s "
            f"| {median(cost.cpu for _, cost in pairs):.2f} s "
            f"| {median(base.wall for base, _ in pairs):.2f} s "
            f"| {floors:.2f} | {target} |",
            flush=True,
        )
        yield floors <= job.most_floors and seconds <= job.most_seconds
    if THOUSAND in jobs and sys.platform == "linux":
        held = megabytes(prepared(THOUSAND, hullbox, folder), folder)
        print(f"\n1,000 ships took {held:.0f} MB. The target is at most {MOST_MEGABYTES}.")
        yield held <= MOST_MEGABYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5, help="runs of each job (default: 5)")
    parser.add_argument("--only", default="", metavar="TEXT", help="jobs whose titles have this")
    parser.add_argument("--command", type=Path, help="another install's hullbox, to time instead")
    parser.add_argument("--fleet", type=int, metavar="N", help="only show the fleet of N ships")
    options = parser.parse_args()
    if options.turns < 1:
        parser.error("--turns should be 1 or more")
    if options.fleet is not None:
        print(fleet(options.fleet), end="")
        return 0
    hullbox = (options.command or Path(sys.executable).with_name("hullbox")).absolute()
    jobs = [job for job in JOBS if options.only.lower() in job.title.lower()]
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    with tempfile.TemporaryDirectory() as folder:
        met = list(report(jobs, options.turns, hullbox, Path(folder)))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
