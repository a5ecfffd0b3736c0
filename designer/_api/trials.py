"""The public way to fight a trial. No file is changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from designer._api import keywords
from designer._api.attacks import read_dice
from designer._api.paths import Paths, as_paths
from designer.reading.inputs import read
from designer.trials import trial as engine
from designer.trials.results import result_of
from designer.trials.schedule import USUAL_BATTLES, Schedule
from designer.trials.sides import Entrant, entrant_in, require_within_limits, sides_of
from designer.views.trials import trial_data, verdict
from designer.workspace.workspace import StrPath, Workspace


@dataclass(frozen=True)
class Trial:
    """`chance` is the first side's wins and half the draws. `data` is the command's JSON."""

    verdict: str
    chance: float
    interval: tuple[float, float]
    even: float | None
    data: Mapping[str, Any]


def trial(
    first: StrPath,
    second: StrPath,
    *,
    battles: int = USUAL_BATTLES,
    seed: int | None = None,
    even: bool = False,
    rules: Paths = (),
) -> Trial:
    """Fight two fleets or designs many times. `even` also finds the points for an even fight."""
    workspace = Workspace(rules=as_paths(rules))
    sides = sides_of(entrant_at(first, workspace), entrant_at(second, workspace))
    require_within_limits(sides, keywords.read("battles", battles))
    schedule = Schedule(engine.Trial(sides, read_dice(None, seed).seed))
    schedule.run(battles, keywords.read("even", even))
    result = result_of(schedule, battles)
    assert result
    chance, low, high = result.chance
    data = trial_data(result)
    return Trial(verdict(result), chance, (low, high), data.get("even"), data)


def entrant_at(path: StrPath, workspace: Workspace) -> Entrant:
    """Return the one fleet, or else the one design, that a file has."""
    reading = read(as_paths([path]), workspace)
    reading.require_readable()
    return entrant_in(reading, str(path))
