"""The enemy that a design or a fleet is measured against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from designer.analysis.gunnery import weapons_of
from designer.files import shipped
from designer.fleet.ship import Ship, ship_of_design
from designer.reading.inputs import read
from designer.rules.appraisal import Appraisal
from designer.trials.sides import Entrant, Side, side_of, sides_of
from designer.workspace.workspace import Workspace

_MOST_SHIPS = 8  # of both sides in one battle, so that a search can afford many battles
_SHIPS_AGAINST_SAMPLES = 3
_MOST_SAMPLE_CLASSES = 6
_FARTHEST_IN_PRICE = 2.2  # times the design's, or that part of it


@dataclass(frozen=True)
class Opponent:
    """An enemy, and how many ships of a design meet it.

    If `share` is not 1, each battle is against about that much of it, drawn anew.
    """

    side: Side
    own_ships: int
    share: float = 1

    def side_for(self, design: Appraisal) -> Side:
        """Return the ships of a design that meet it."""
        ship = replace(ship_of_design(design), paid_in=self.side.ships[0].paid_in)
        return side_of(str(design.design.name), [ship] * self.own_ships, against=self.side)


def opponent_for(design: Appraisal, enemy: Entrant | None, workspace: Workspace) -> Opponent:
    """Return this enemy; or if there is none, a spread of the samples."""
    if enemy is None:
        return _samples_for(design, workspace)
    own, other = sides_of(design, enemy)
    share = _MOST_SHIPS / (len(own.ships) + len(other.ships))
    if share >= 1:
        return Opponent(other, len(own.ships))
    return _at_equal_points(own.ships[0], max(1, round(share * len(own.ships))), other)


def _at_equal_points(ship: Ship, count: int, enemy: Side) -> Opponent:
    return Opponent(enemy, count, share=round(float(count * ship.price / enemy.points), 3))


def _samples_for(design: Appraisal, workspace: Workspace) -> Opponent:
    """Where the samples have no class of about its price, a design meets its own kind."""
    own, mirror = sides_of(design, design)
    ship = own.ships[0]
    classes = _most_varied([each for each in _sample_ships(design, workspace) if _near(each, ship)])
    if len(classes) < _SHIPS_AGAINST_SAMPLES:
        classes.append(mirror.ships[0])
    name = "a spread of the samples" if len(classes) > 1 else "its own class"
    return _at_equal_points(ship, _SHIPS_AGAINST_SAMPLES, side_of(name, classes, against=own))


def _sample_ships(design: Appraisal, workspace: Workspace) -> Iterator[Ship]:
    """Yield each sample class that is priced by the same edition, and fights on the same table."""
    movement = design.rules.movement
    for path in shipped.samples(design.game.name).values():
        for sample in read([path], workspace.scratch_copy()).designs:
            theirs = sample.rules.movement
            is_alike = sample.book.shipped_as("edition") == design.book.shipped_as("edition")
            is_alike &= (theirs.table, theirs.turns) == (movement.table, movement.turns)
            if is_alike and sample.legal:
                yield ship_of_design(sample)


def _near(sample: Ship, ship: Ship) -> bool:
    return 1 / _FARTHEST_IN_PRICE <= sample.price / ship.price <= _FARTHEST_IN_PRICE


def _most_varied(ships: Sequence[Ship]) -> list[Ship]:
    """Choose armed classes, each for the kinds of system that none before it has."""
    left = [ship for ship in ships if weapons_of(ship)]
    chosen: list[Ship] = []
    seen: set[str] = set()
    while left and len(chosen) < _MOST_SAMPLE_CLASSES:
        best = max(left, key=lambda ship: len(_kinds_aboard(ship) - seen))
        left.remove(best)
        chosen.append(best)
        seen |= _kinds_aboard(best)
    return chosen


def _kinds_aboard(ship: Ship) -> set[str]:
    return {spec.kind for spec in ship.specs.values()}
