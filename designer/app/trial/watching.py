"""The battle that is being watched, and its turn.

Until the player touches it, it is the trial's typical battle so far. Each of its controls puts the
battle itself in the address, as a pin, so that later results cannot change it.
"""

import re
from typing import NamedTuple

from designer.app.core.context import RequestContext
from designer.app.core.running_trials import RunningTrial
from designer.trials.captains import CAPTAINS
from designer.trials.trial import Plan
from designer.views.trial_maps import BattleMap, TurnMap

_TITLES = {"typical": "A typical battle", "win": "A win", "loss": "A loss"}
_PIN = re.compile(r"(?P<key>\w+)-(?P<number>\d{1,9})-(?P<first>\d)-(?P<second>\d)", re.ASCII)


class Example(NamedTuple):
    """A kind of battle to watch. It has no `pin` if there has been none of that kind."""

    kind: str
    title: str
    pin: str


class Watched(NamedTuple):
    """One turn of one battle, and the other battles on offer."""

    kind: str
    pin: str
    battle: BattleMap
    turn: TurnMap
    is_playing: bool
    examples: list[Example]


def watched_in(context: RequestContext, trial: RunningTrial) -> Watched | None:
    """Return what the address asks to watch, or None if no battle has been fought."""
    if not trial.examples:
        return None
    kind = context.query.get("watch", "")
    pinned = _plan_of(context.query.get("battle", ""), trial)
    if kind not in (_TITLES if pinned else trial.examples):
        kind = "typical"
    plan = pinned or trial.examples[kind]
    battle = trial.map_of(plan)
    turn = battle.busiest
    number = context.query.get("turn", "")
    if pinned:
        turn = next((each for each in battle.turns if str(each.number) == number), turn)
    is_playing = bool(pinned) and "playing" in context.query and turn is not battle.turns[-1]
    pins = {name: _pin_of(each, trial) for name, each in trial.examples.items()}
    examples = [Example(name, title, pins.get(name, "")) for name, title in _TITLES.items()]
    return Watched(kind, _pin_of(plan, trial), battle, turn, is_playing, examples)


def _pin_of(plan: Plan, trial: RunningTrial) -> str:
    first, second = map(CAPTAINS.index, plan.captains)
    return f"{trial.key}-{plan.number}-{first}-{second}"


def _plan_of(pin: str, trial: RunningTrial) -> Plan | None:
    """Return None for another trial's pin: after an edit, that win might be a loss."""
    match = _PIN.fullmatch(pin)
    if not match or match["key"] != trial.key:
        return None
    first, second = int(match["first"]), int(match["second"])
    if max(first, second) >= len(CAPTAINS):
        return None
    return Plan(int(match["number"]), (CAPTAINS[first], CAPTAINS[second]))
