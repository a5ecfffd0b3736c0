"""A trial: two sides, ready to fight any of its battles.

A `Plan` names one battle, which always comes out the same. So battles can be fought in any order
and on any core, and one can be fought again to be watched. `schedule.py` says which are wanted.
"""

import random
from typing import Literal, NamedTuple

from designer.combat.rules import combat_of
from designer.findings import input_error
from designer.trials import fighting, setting_up
from designer.trials.captains import USUAL, Captain
from designer.trials.fighting import Outcome
from designer.trials.profiles import profile_key, profiles_of
from designer.trials.replay import Recorder, Replay
from designer.trials.sides import Side

Purpose = Literal["chance", "doctrine", "balance", "search"]


class Plan(NamedTuple):
    """One battle. Each `purpose` has dice of its own, so no search is measured on its own luck."""

    number: int
    captains: tuple[Captain, Captain] = (USUAL, USUAL)
    purpose: Purpose = "chance"
    factor: float = 1  # that the second side's ships are multiplied by
    is_reversed: bool = False  # the second side plays as the first, in `captains` and the outcome


class Trial:
    """Making one works out the odds that its captains go by."""

    def __init__(self, sides: tuple[Side, Side], seed: int) -> None:
        self.sides = sides
        self.seed = seed
        self.game = sides[0].ships[0].game
        self.rules = combat_of(self.game).table
        self.profiles = profiles_of([side.ships for side in sides])
        every = [profile for own in self.profiles for profile in own.values()]
        self.size = setting_up.table_size(self.rules, every)
        self.movement = sides[0].ships[0].rules.movement
        for index in fighting.SIDES:
            self._require_a_weapon(index)

    def _require_a_weapon(self, index: int) -> None:
        side, enemy = self.sides[index], self.sides[1 - index]
        armaments = [self.profiles[index][profile_key(ship)].armament(ship) for ship in side.ships]
        if not sum(armament.peak + armament.craft_value for armament in armaments):
            problem = f"{side.name} has no weapon that could harm {enemy.name} in a trial."
            advice = "Give it one that fires at ships, with any fire control that it needs."
            raise input_error("cannot-fight", f"{problem} {advice}")

    def fight(self, plan: Plan, recorder: Recorder | None = None) -> Outcome:
        """Fight one battle."""
        seed = f"{self.seed} {plan.purpose}"
        ships = [side.ships for side in self.sides]
        if plan.factor != 1:
            ships[1] = self.sides[1].scaled(plan.factor, random.Random(f"{seed} {plan.number}"))
        rosters = []
        for own, profiles in zip(ships, self.profiles, strict=True):
            rosters.append([(ship, profiles[profile_key(ship)]) for ship in own])
        if plan.is_reversed:
            rosters.reverse()
        recorder = recorder or Recorder()
        return fighting.fight(rosters, plan.captains, self.size, seed, plan.number, recorder)

    def replay(self, plan: Plan) -> tuple[Outcome, Replay]:
        """Fight a battle again, and keep all that happens."""
        replay = Replay()
        return self.fight(plan, replay), replay
