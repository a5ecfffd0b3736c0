"""What a game says of the table: how its ships move, and how their weapons get to a target.

Only trials use it, since a battle that players fight has no positions.
"""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, Literal, NamedTuple

from designer.combat.attack import D, R, WeaponStatus
from designer.combat.moves import Handling, Motion, hex_distance, plain_handling
from designer.combat.options import DEFAULT_FIRING, Aim, Firing
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.fleet.damage import Damage
from designer.fleet.ship import Ship
from designer.rules.formula import Formula, Scope
from designer.rules.systems import Spec

SHARED = "shared"  # the `control` of guns that need none of their own

_SPEED_FIGURES = ("speed", "move", "thrust")
# Sides that have other names are taken to be listed clockwise from the bow.
_SIDE_BEARINGS = {
    **dict.fromkeys(("front", "fore", "forward", "bow"), 0),
    **dict.fromkeys(("starboard", "right"), 90),
    **dict.fromkeys(("aft", "rear", "stern", "back"), 180),
    **dict.fromkeys(("port", "left"), 270),
}
_USUAL_SPEED = 6
_USUAL_TURNING = 90
_FASTEST = 200


class Role(NamedTuple):
    """How a weapon is used on the table.

    A `gun` fires once ships have moved. A `marker` is placed before they do, and strikes the
    nearest enemy. A group of `craft` flies by itself.
    """

    kind: Literal["gun", "marker", "craft"] = "gun"
    firing: Firing = DEFAULT_FIRING
    reach: int = 0  # if it is not among the ship's `mounted` weapons
    control: str | None = None  # guns with the same name here share a fire control at one target
    is_limited: bool = False  # it runs out
    blast_radius: int = 0  # how far from its target it strikes other ships
    spares_friends: bool = False
    lock_on: int = 0  # how near a marker must end to its target
    first_move: int = 0  # of craft, before ships move
    second_move: int = 0  # and after. It costs endurance, if they have any
    hunts_craft: bool = False  # it is better used against craft than against ships
    attacks_once: bool = False


class TableRules(Generic[D, R]):
    """A game's table. The defaults are a plain model, which a rules file's `movement` can tune."""

    phases = 1  # in a turn. Ships move and fire in each
    has_hexes = False
    has_fatal_edge = False  # a ship that leaves the table is lost, and cannot come back
    has_upkeep = False  # `upkeep` does something
    turn_name = "turn"
    idle_keys: Sequence[str] = ()  # of a design, which cost points and do nothing in a battle

    def assumptions(self, ships: Sequence[Ship[D, R]]) -> list[str]:
        """Return how a trial of these ships departs from their game, as sentences for a player."""
        return ["Ships move by a plain model of speed and turning, with no wind or terrain."]

    @property
    def has_plain_movement(self) -> bool:
        """Whether its ships move by the formulas of a rules file."""
        return type(self).handling is TableRules.handling

    # Moving

    def starting_speed(self, ship: Ship[D, R], pace: float) -> int:
        """Return a speed to start at. `pace` is from 0 for a slow start to 1 for a brisk one."""
        return round(self._top_speed(ship) * (1 + pace) / 2)

    def handling(
        self, ship: Ship[D, R], dials: Mapping[str, int], motion: Motion, phase: int
    ) -> Handling:
        """Return how a ship can move in a phase. `dials` has those that have been moved."""
        movement = ship.rules.movement
        top_speed = self._top_speed(ship)
        acceleration = self._figure(movement.acceleration, ship, usual=top_speed)
        turning = self._figure(movement.turning, ship, usual=_USUAL_TURNING, most=180)
        return plain_handling(motion.speed, top_speed, acceleration, turning)

    def formula_scope(self, ship: Ship[D, R]) -> Scope:
        """Return what the formulas of `movement` can use."""
        return {**ship.appraisal.scope, **ship.status.figures}

    def _top_speed(self, ship: Ship[D, R]) -> int:
        figures = ship.status.figures
        known = [figures.get(name) for name in _SPEED_FIGURES]
        speeds = [math.ceil(each) for each in known if isinstance(each, int | Fraction)]
        usual = min(max(speeds[0], 0), _FASTEST) if speeds else _USUAL_SPEED
        return self._figure(ship.rules.movement.speed, ship, usual)

    def _figure(
        self, formula: Formula | None, ship: Ship[D, R], usual: int, most: int = _FASTEST
    ) -> int:
        return usual if formula is None else formula.whole(self.formula_scope(ship), 0, most)

    def upkeep(self, wounds: Wounds[D, R], phase: int, dice: Dice) -> Mapping[str, int]:
        """Do what a crew does as a phase begins, and return the dials that it turns."""
        return {}

    def repair_plan(self, ship: Ship[D, R], broken: Sequence[str]) -> Mapping[str, int]:
        """Return how many parties to put on each of these systems."""
        return {}

    # Measuring

    def distance(self, offset: complex) -> int:
        """Return a range as the game measures it. A part of a unit counts as a whole one."""
        return max(1, hex_distance(offset) if self.has_hexes else math.ceil(abs(offset)))

    def arc_at(self, ship: Ship[D, R], degrees: float) -> str:
        """Return a ship's arc that has this bearing."""
        names = ship.compass.names
        if ship.compass.splits_bow:
            return names[math.floor(degrees * len(names) / 360) % len(names)]
        return sector_at(names, degrees)

    def side_at(self, ship: Ship[D, R], degrees: float) -> str:
        """Return the side of a ship that is struck from this bearing, if its game has sides."""
        sides = ship.game.combat_rules.weapons.sides
        if not sides or any(side not in _SIDE_BEARINGS for side in sides):
            return sector_at(sides, degrees)
        gaps = {side: abs((degrees - _SIDE_BEARINGS[side] + 180) % 360 - 180) for side in sides}
        return str(min(gaps, key=gaps.__getitem__))

    # Weapons

    def roles(self, ship: Ship[D, R], statuses: Sequence[WeaponStatus]) -> dict[str, Role]:
        """Return the role of each weapon that a trial can use, by its key."""
        one_shots = ship.appraisal.survey.one_shots
        usual = [status.key for status in statuses if status.by_default]
        return {key: Role(is_limited=key in one_shots) for key in usual}

    def is_ready(self, ship: Ship[D, R], weapon: str) -> bool:
        """Return whether a weapon is of any further use, unless it is mended."""
        return not (ship.lost(weapon) or ship.used_up(weapon))

    def firing(self, ship: Ship[D, R], weapon: str, role: Role, thrust: int = 0) -> Firing:
        """Return how a weapon is to fire, now that its ship has used so much thrust."""
        return role.firing

    def controls(self, ship: Ship[D, R]) -> int:
        """Return a ship's working fire controls, which only a role with a `control` needs."""
        return 0

    def why_no_price(self, ship: Ship[D, R], spec: Spec) -> str:
        """Return why trials of this ship would misjudge a system and what to do instead, or "".

        The words follow the system's name.
        """
        return ""

    def is_played(self, ship: Ship[D, R], spec: Spec) -> bool:
        """Return whether a system that has no role still has some effect in a trial."""
        return False

    # Only a game that has craft, markers or point defence needs the rest.

    def craft_left(self, ship: Ship[D, R], group: str) -> int:
        """Return how many craft a group has."""
        return 0

    def lock_on(self, ship: Ship[D, R], weapon: str, role: Role, target: Ship[D, R]) -> float:
        """Return how near a marker must end to this target."""
        return role.lock_on

    def reach(self, ship: Ship[D, R], weapon: str, usual: int) -> int:
        """Return how far a launcher can place a marker, with the ammunition that it has left."""
        return usual

    def after_miss(self, ship: Ship[D, R], weapon: str, distance: int) -> Damage:
        """Return a ship's record once a marker that it placed so far away has found no target."""
        return ship.damage

    def cover(self, ship: Ship[D, R]) -> int:
        """Return how far away a friend may be for this ship's point defence to cover it."""
        return 0

    def aim(self, cover: Sequence[Spec], apart: Sequence[int]) -> Aim | None:
        """Return an aim that has a friend's point defence, and the distance to each ship near."""
        return None


def sector_at(names: Sequence[Any], degrees: float) -> str:
    """Return which of some equal sectors has a bearing. The first is centred on the bow."""
    if not names:
        return ""
    return str(names[round(degrees * len(names) / 360) % len(names)])
