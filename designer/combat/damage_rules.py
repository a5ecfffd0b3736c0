"""What a game says of damage: what a blow does to a ship's record."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic

from typing_extensions import TypeVar

from designer.combat.attack import A, Attack, D, R, RolledVolley, Volley, WeaponGroup
from designer.combat.chain import DamageChain, record_chain
from designer.combat.events import Common, EventCode, Events
from designer.combat.odds import points_of, total_odds
from designer.combat.options import DamageOptions
from designer.combat.results import Tally
from designer.combat.stages import Blow, Stage
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.fleet.damage import Account
from designer.fleet.ship import Ship

P = TypeVar("P", bound=DamageOptions, default=DamageOptions)

Groups = Sequence[WeaponGroup[Any, Any, Any]]
Volleys = Sequence[Volley[Any, Any, Any]]
RolledVolleys = Sequence[RolledVolley[Any, Any, Any]]


class DamageRules(ABC, Generic[D, R, A, P]):
    """A game's damage. `take` is the rule, and by default the odds are found by playing it."""

    options_model: type[DamageOptions]  # what a player can say about points of damage
    taken: EventCode = Common.DAMAGE_TAKEN  # reports all that an attack did to one ship
    too_large_note = "There are too many ways to be destroyed to count."

    @abstractmethod
    def take(self, wounds: Wounds[D, R], blows: Sequence[Blow], dice: Dice) -> None:
        """Apply some blows to a ship."""

    def deal(self, wounds: Wounds[D, R], options: P, dice: Dice) -> None:
        """Apply points of damage that a player has entered."""
        self.take(wounds, [Blow(options.points)], dice)

    def resolve(self, attack: Attack[D, R, A], rolled: RolledVolleys, dice: Dice) -> None:
        """Apply all that came of an attack's dice."""
        attack.target.report(self.taken, "", points_in(rolled))
        self.take(attack.target, blows_in(rolled), dice)

    def follow_marks(self, wounds: Wounds[D, R], track: str, boxes: range, dice: Dice) -> None:
        """Apply whatever follows once a player has marked these boxes by hand."""

    def make_checks(self, wounds: Wounds[D, R], deferred: Mapping[str, int], dice: Dice) -> None:
        """Make the checks that were noted in `Wounds.deferred`, now that all fire is over."""

    def tally(self, rolled: RolledVolleys, dice: Dice, events: Events) -> Tally:
        """Return what an attack's dice did to a stand-in target."""
        name = rolled[0].group.aim.target.name
        tally = Tally([name], events)
        tally.damage[name] = points_in(rolled)
        return tally

    # Odds

    def vital_accounts(self, ship: Ship[D, R]) -> Collection[Account] | None:
        """Return the parts of a ship's record that bear on its life, or None if all may."""
        return None

    def chain(self, ship: Ship[D, R]) -> DamageChain[Any, Any]:
        """Return the chain of the states that a ship's damage can reach."""

        def take_one(wounds: Wounds[Any, Any], blow: Blow, dice: Dice) -> None:
            self.take(wounds, [blow], dice)

        return record_chain(ship, take_one, self.vital_accounts(ship))

    def survival(self, ship: Ship[D, R], side: str, until: int | None = None) -> list[Fraction]:
        """Return the chance of being alive after 0, 1, 2... points of damage to one side."""
        return self.chain(ship).survival(Blow(1, side), until)

    def kill_chance(self, volleys: Volleys) -> Fraction | None:
        """Return the chance that these destroy their target, or None if it cannot be known."""
        target = volleys[0].group.target
        if target is None:
            return None
        return self.chain(target).kill_chance(volley.stages for volley in volleys)


class PointByPointDamage(DamageRules[D, R, A, P]):
    """Damage in which each point is taken by itself. Then only the sum of the points matters."""

    def deadly_points(self, stage: Stage) -> int:
        """Return how many of a blow's points could help to destroy a ship."""
        return points_of(stage)

    def kill_chance(self, volleys: Volleys) -> Fraction | None:
        group = volleys[0].group
        if group.target is None:
            return None
        damage = total_odds(stages_in(volleys), self.deadly_points)
        alive = self.survival(group.target, group.side, until=max(damage.weights))
        chances = damage.chances()
        chance_of_life = Fraction(0)
        for points, chance in enumerate(alive):
            chance_of_life += chances.get(points, 0) * chance
        return 1 - chance_of_life


def stages_in(volleys: Volleys) -> list[Stage]:
    """Return the stages of all these volleys."""
    stages: list[Stage] = []
    for volley in volleys:
        stages += volley.stages
    return stages


def blows_in(rolled: RolledVolleys) -> list[Blow]:
    """Return the blows of all these volleys."""
    blows: list[Blow] = []
    for volley in rolled:
        blows += volley.blows
    return blows


def points_in(rolled: RolledVolleys) -> int:
    """Return the damage of all these volleys."""
    return sum(volley.points for volley in rolled)
