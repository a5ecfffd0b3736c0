"""The sides that a trial has until the player chooses others."""

import math
from contextlib import suppress

from designer.app.core.context import RequestContext
from designer.app.core.entrants import path_of, read_entrant, samples_for, workspace_for
from designer.app.core.file_index import FileInfo
from designer.arithmetic import Number
from designer.findings import HullboxError
from designer.fleet.fleet import Fleet
from designer.text.parsing import parse_number
from designer.trials.sides import Entrant, sides_of

_MOST_PRICED = 4  # fleets, and as many designs. To price every one would take seconds
_NEAR = 0.15  # a mismatch that still makes a fair trial


def usual_first(context: RequestContext) -> str:
    """Return one of the player's fleets, or else a sample."""
    fleets = [*context.index.files_outside_events("fleet"), *samples_for(context, "fleet")]
    return fleets[0].file


def sensible_enemy(context: RequestContext, name: str) -> str:
    """Return an enemy of about this side's points: a fleet if one is near, or else a design."""
    workspace = workspace_for(context, [name])
    try:
        entrant = read_entrant(context, name, workspace)
    except HullboxError:  # the screen says what is wrong
        return name
    fleets = _likely_fleets(context, name, entrant)
    designs = list(samples_for(context, "design", entrant.game.name))
    mismatches: dict[str, float] = {}
    for enemy in (*fleets[:_MOST_PRICED], *designs[:_MOST_PRICED]):
        mismatches[enemy.file] = math.inf
        with suppress(HullboxError):  # the two cannot fight
            first, second = sides_of(entrant, read_entrant(context, enemy.file, workspace))
            mismatches[enemy.file] = _mismatch(first.points, second.points)
        if mismatches[enemy.file] <= _NEAR:
            break
    return min(mismatches, key=mismatches.__getitem__, default=name)


def _likely_fleets(context: RequestContext, name: str, entrant: Entrant) -> list[FileInfo]:
    """Rank the fleets by their limits. Of two that are as near, the player's comes first."""
    if isinstance(entrant, Fleet):
        own_navies = {entrant.name}
    else:
        own_navies = {info.name for info in context.index.fleets_using(path_of(context, name))}

    def rank(info: FileInfo) -> tuple[bool, float]:
        mismatch = _NEAR  # for all that is known, if it has no limit
        if isinstance(entrant, Fleet):
            with suppress(ValueError):
                mismatch = round(_mismatch(entrant.cost, parse_number(info.limit)), 1)
        return info.name in own_navies, mismatch

    game = entrant.game.name
    own = context.index.files_outside_events("fleet", game)
    others = [info for info in (*own, *samples_for(context, "fleet", game)) if info.file != name]
    return sorted(others, key=rank)


def _mismatch(points: Number, other_points: Number) -> float:
    """Return how much the smaller falls short of the larger, as a share of it."""
    smaller, larger = sorted((float(points), float(other_points)))
    return (larger - smaller) / max(larger, 1)
