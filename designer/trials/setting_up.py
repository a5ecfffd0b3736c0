"""Sets two sides out on a table, for a meeting from its short edges."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from designer.battle.state import Battle, ShipState, free_key
from designer.combat.moves import Motion, nearest_hex
from designer.combat.table_rules import TableRules
from designer.fleet.ship import Ship
from designer.trials.pieces import Piece
from designer.trials.profiles import Profile, vital_boxes

Roster = Sequence[tuple[Ship, Profile]]

_DEPTH = 1 / 12  # of the table's length, within which ships start
_SPACING = 1 / 16  # of its width, between ships in line abreast
_MOST_FRONTAGE = 0.7  # of its width


class Deployment(NamedTuple):
    """How one side starts."""

    is_left: bool
    centre: float  # as a share of the table's width
    pace: float


def table_size(rules: TableRules[Any, Any], profiles: Sequence[Profile]) -> complex:
    """Return the table that the rules name; or else one on which ships start just out of reach."""
    named = profiles[0].ship.rules.movement.table
    if named:
        return complex(*named)
    reach = max((weapon.reach for each in profiles for weapon in each.weapons), default=0)
    speed = max(rules.starting_speed(each.ship, pace=1) for each in profiles)
    length = max(12, round(1.15 * (reach + 4 * speed)))
    return complex(length, round(0.75 * length))


def deployments(chance: random.Random, is_swapped: bool) -> list[Deployment]:
    """Return how each side starts. With the same dice, swapping gives each the other's start."""
    both = [Deployment(left, chance.uniform(0.3, 0.7), chance.random()) for left in (True, False)]
    return both[::-1] if is_swapped else both


def deploy(
    rules: TableRules[Any, Any],
    size: complex,
    rosters: Sequence[Roster],
    starts: Sequence[Deployment],
    chance: random.Random,
) -> tuple[Battle, dict[str, Piece]]:
    """Return the battle, and a piece for each of its ships."""
    states = {}
    pieces = {}
    for side, (roster, start) in enumerate(zip(rosters, starts, strict=True)):
        positions = _line_abreast(len(roster), size, start, chance)
        heading = complex(1 if start.is_left else -1)
        by_price = sorted(roster, key=lambda each: -each[1].price)
        for (ship, profile), position in zip(by_price, positions, strict=True):
            key = free_key(side, ship.name, taken=set())
            speed = rules.starting_speed(ship, start.pace)
            motion = Motion(nearest_hex(position) if rules.has_hexes else position, heading, speed)
            left, boxes = vital_boxes(ship)
            states[key] = ShipState(ship, side, start=ship.damage)
            pieces[key] = Piece(
                key=key,
                side=side,
                profile=profile,
                ship=ship,
                motion=motion,
                armament=profile.armament(ship),
                armed_as=ship,
                health=profile.toughness * left / boxes if boxes else profile.toughness,
            )
            pieces[key].harm_taken = profile.price * (1 - pieces[key].health / profile.toughness)
    return Battle(states), pieces


def _line_abreast(
    count: int, size: complex, start: Deployment, chance: random.Random
) -> list[complex]:
    """Return a place for each ship, from the middle of the line outwards."""
    frontage = min(_SPACING * (count - 1), _MOST_FRONTAGE)
    room = frontage / 2 + 2 * _SPACING
    centre = min(max(start.centre, room), 1 - room)
    spacing = frontage / max(count - 1, 1)
    places = []
    for index in range(count):
        across = centre + spacing * ((index + 1) // 2) * (1 if index % 2 else -1)
        along = _DEPTH * chance.uniform(0.6, 1)
        places.append(complex(size.real * along, size.imag * across))
    return places if start.is_left else [size - place for place in places]
