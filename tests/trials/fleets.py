"""Sides for trials, from a few words or from the samples."""

from functools import cache

import yaml

from designer.files.shipped import FLEETS
from designer.reading.inputs import read
from designer.trials.sides import sides_of
from designer.trials.trial import Plan, Trial
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

SMALL = "{mass: 40, hull: 12, thrust: 4, systems: [6x beam-2 FP F FS, 3x beam-1, fire-control]}"
BIG = "{mass: 160, hull: 48, thrust: 4, systems: [26x beam-2 FP F FS, 8x beam-1, 4x fire-control]}"


def fleet_data(design, count=1, name="Red", **keys):
    designs = [{"name": f"{name} class", **yaml.safe_load(design)}]
    ships = [{"design": f"{name} class", "count": count}]
    return {"game": "full-thrust", "name": name, "designs": designs, "ships": ships, **keys}


def fleet(design, count=1, name="Red", **keys):
    text = yaml.safe_dump(fleet_data(design, count, name, **keys))
    workspace = Workspace(store=MemoryStore({"f.yaml": text.encode()}))
    return read(["f.yaml"], workspace).fleets[0]


@cache
def sample(name):
    return read([FLEETS / f"{name}.yaml"], Workspace()).fleets[0]


def trial_of(first, second, seed=1):
    return Trial(sides_of(first, second), seed)


def chance(trial, battles, **plan):
    """The first side's share of so many battles, with no choice of doctrines."""
    return sum(trial.fight(Plan(number, **plan)).result for number in range(battles)) / battles
