"""The two sides of a trial: which ships each has."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from designer import limits
from designer.arithmetic import Number, exact
from designer.combat.rules import combat_of
from designer.findings import Argument, Place, input_error
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship, ship_of_design
from designer.reading.inputs import Reading
from designer.rules.appraisal import Appraisal
from designer.text.words import plural

Entrant = Fleet | Appraisal

_MOST_OF_THE_DEARER = 6  # ships, when two designs meet
_NEARLY_EQUAL = 0.04  # the gap in points, as a share, that is too small to matter


@dataclass(frozen=True)
class Side:
    """Ships that fight together. No two ships in a trial have one name."""

    name: str
    ships: Sequence[Ship]
    colour: str | None = None

    @property
    def points(self) -> Number:
        """What its ships cost, even those that their fleet has free."""
        return exact(sum(ship.price for ship in self.ships))

    def scaled(self, factor: float, chance: random.Random) -> list[Ship]:
        """Return about so many times its ships. On average, each class keeps its share."""
        chosen = []
        owed = chance.random()
        for ship in sorted(self.ships, key=lambda ship: (ship.price, chance.random())):
            owed += factor
            for copy in range(int(owed)):
                chosen.append(replace(ship, name=f"{ship.name} {copy + 1}'") if copy else ship)
            owed %= 1
        return chosen or [min(self.ships, key=lambda ship: ship.price)]


def entrant_in(reading: Reading, file: str) -> Entrant:
    """Return the one fleet that was read, or else the one design."""
    fleets = reading.fleets
    designs = [design for each in reading.inputs for design in each.designs]
    found: Sequence[Entrant] = fleets or designs
    if len(found) != 1:
        has = plural(len(found), "fleet" if fleets else "design") if found else "no ship"
        message = f"a side is one fleet or one design, and this has {has}. Name a file of one."
        raise input_error("bad-trial", message, Place(file))
    return found[0]


def require_within_limits(sides: Sequence[Side], battles: int) -> None:
    """Raise HullboxError unless so many battles could be finished."""
    ships = sum(len(side.ships) for side in sides)
    most = limits.TRIAL_WORK // ships
    if not 1 <= battles <= most:
        message = f"a trial of {ships} ships may have from 1 to {most:,} battles."
        raise input_error(
            "too-large" if battles > most else "bad-option", message, argument=Argument("battles")
        )


def sides_of(first: Entrant, second: Entrant) -> tuple[Side, Side]:
    """Return the sides. A design stands for as many ships as the other side's points buy."""
    _require_one_game(first, second)
    if isinstance(first, Fleet):
        rosters = [_fielded(first), _roster(second, first, _fielded(first))]
    elif isinstance(second, Fleet):
        rosters = [_roster(first, second, _fielded(second)), _fielded(second)]
    else:
        rosters = _matched(ship_of_design(first), ship_of_design(second))
    own = side_of(_name(first), rosters[0], colour=_colour(first))
    return own, side_of(_name(second), rosters[1], against=own, colour=_colour(second))


def enemy_of(ships: Sequence[Ship], fleet: Fleet, enemy: Entrant) -> Side:
    """Return the side that would meet a fleet, if it had these ships."""
    _require_one_game(fleet, enemy)
    return side_of(_name(enemy), _roster(enemy, fleet, ships), colour=_colour(enemy))


def side_of(
    name: str, ships: Sequence[Ship], against: Side | None = None, colour: str | None = None
) -> Side:
    """Return a side. Neither it nor any of its ships has a name or id of the other's."""
    (name,) = _distinct([name], taken={against.name} if against else set())
    _require_ship_count(name, len(ships))
    named = _named(ships, enemies=against.ships if against else ())
    side = Side(name, named, colour or str(ships[0].rules.colour))
    _require_comparable([against, side] if against else [side])
    return side


def _require_one_game(first: Entrant, second: Entrant) -> None:
    if first.game.name != second.game.name:
        problem = f"{_name(first)} is for {first.game.title}, and {_name(second)} is for"
        raise input_error("wrong-game", f"{problem} {second.game.title}. Choose two of one game.")
    combat_of(first.game)
    fleets = [each for each in (first, second) if isinstance(each, Fleet)]
    if len({fleet.currency for fleet in fleets}) > 1:
        problem = f"{fleets[0].name} is priced in {fleets[0].currency}, and {fleets[1].name} in"
        raise input_error("bad-trial", f"{problem} {fleets[1].currency}. Give both one currency.")


def _require_comparable(sides: Sequence[Side]) -> None:
    for side in sides:
        if side.points <= 0:
            message = (
                f"{side.name} costs nothing, and a trial is scored in points. Give it a price."
            )
            raise input_error("bad-trial", message)
    movements = [ship.rules.movement for side in sides for ship in side.ships]
    game = sides[0].ships[0].game
    has_formulas = any(each.speed or each.acceleration or each.turning for each in movements)
    if has_formulas and not combat_of(game).table.has_plain_movement:
        problem = f"{game.title} has its own movement, so a rules file can change only its table."
        raise input_error("bad-trial", f"{problem} Remove speed, acceleration and turning.")
    if len({(movement.table, movement.turns) for movement in movements}) > 1:
        problem = "these ships' rules files give different tables, or numbers of turns."
        raise input_error(
            "bad-trial", f"{problem} Lay one file over both sides.", argument=Argument("rules")
        )


def _name(entrant: Entrant) -> str:
    return entrant.name if isinstance(entrant, Fleet) else str(entrant.design.name)


def _colour(entrant: Entrant) -> str | None:
    return entrant.colour if isinstance(entrant, Fleet) else None


def _fielded(fleet: Fleet) -> list[Ship]:
    if not fleet.complete:
        message = f"not all of {fleet.name} could be read. Mend its errors first."
        raise input_error("bad-trial", message, fleet.node.place)
    if not fleet.fielded_ships and any(ship.reserve for ship in fleet.ships):
        raise input_error("bad-trial", fleet.why_none_is_fielded, fleet.node.place)
    return fleet.fielded_ships


def _roster(entrant: Entrant, other: Fleet, other_ships: Sequence[Ship]) -> list[Ship]:
    if isinstance(entrant, Fleet):
        return _fielded(entrant)
    ship = other.recruit(entrant)
    points = sum(each.price for each in other_ships)
    count = max(1, int(points // ship.price)) if ship.price else 1
    _require_ship_count(_name(entrant), count)
    return [ship] * count


def _matched(first: Ship, second: Ship) -> list[list[Ship]]:
    """Return the fewest ships of two designs that cost nearly the same."""
    cheaper, dearer = sorted((float(first.price), float(second.price)))
    if not cheaper:
        return [[first], [second]]

    def gap(count: int) -> float:
        points = count * dearer
        return max(abs(round(points / cheaper) * cheaper - points) / points, _NEARLY_EQUAL)

    most = min(_MOST_OF_THE_DEARER, max(1, int(limits.TRIAL_SHIPS * cheaper / dearer)))
    points = dearer * min(range(1, most + 1), key=gap)
    counts = [round(points / ship.price) for ship in (first, second)]
    _require_ship_count(first.title if counts[0] > counts[1] else second.title, max(counts))
    return [[first] * counts[0], [second] * counts[1]]


def _require_ship_count(name: str, ships: int) -> None:
    if not ships:
        raise input_error("bad-trial", f"{name} has no ship to fight with. Add some first.")
    if ships > limits.TRIAL_SHIPS:
        problem = f"{name} would have {ships:,} ships, and a side may have {limits.TRIAL_SHIPS}."
        raise input_error("too-large", f"{problem} Try a part of each fleet.")


def _named(ships: Sequence[Ship], enemies: Sequence[Ship]) -> list[Ship]:
    wanted = [ship.name or f"{ship.title} {n}" for n, ship in enumerate(ships, start=1)]
    names = _distinct(wanted, taken={enemy.name for enemy in enemies})
    ids = _ids(ships, taken={enemy.id for enemy in enemies})
    return [
        replace(ship, name=name, id=ship_id)
        for ship, name, ship_id in zip(ships, names, ids, strict=True)
    ]


def _ids(ships: Sequence[Ship], taken: set[str]) -> list[str]:
    """Return the ships' own ids. If any is missing or taken, number them under a free letter."""
    own = [ship.id for ship in ships]
    if all(own) and taken.isdisjoint(own):
        return own
    letters = ascii_uppercase[1:] if taken else ascii_uppercase  # A is the first side's
    numbered = ([f"{letter}{n}" for n in range(1, len(ships) + 1)] for letter in letters)
    return next(filter(taken.isdisjoint, numbered), own)


def _distinct(names: Iterable[str], taken: set[str]) -> Iterator[str]:
    for name in names:
        free, copy = name, 1
        while free in taken:
            copy += 1
            free = f"{name} ({copy})"
        taken.add(free)
        yield free
