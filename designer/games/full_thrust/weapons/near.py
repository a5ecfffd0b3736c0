"""The ships near a target, which arc dice, blasts and leaps can reach."""

from collections.abc import Iterator
from itertools import chain, repeat

from designer.combat.leaps import Neighbour
from designer.games.full_thrust.weapons.targets import Group, ScreenedTarget
from designer.rules.house_rules import blank_figures


def ships_near(group: Group) -> Iterator[tuple[ScreenedTarget, int]]:
    """Return each near ship with its distance. One whose distance is not given is beside it."""
    return zip(group.aim.near, chain(group.aim.target.apart, repeat(0)), strict=False)


def aimed_at(group: Group, ship: ScreenedTarget) -> Group:
    """Return a group whose fire has gone on to another ship, at no more cost to its weapons."""
    return group._replace(aim=group.aim._replace(target=ship), keys=())


def neighbours(group: Group) -> list[Neighbour]:
    """Return the living ships that a hit can leap to."""
    blank = blank_figures(group.rules)
    return [
        Neighbour(ship.name, {**blank, **ship.figures}, aimed_at(group, ship), apart)
        for ship, apart in ships_near(group)
        if ship.is_alive and not group.aim.craft
    ]
