"""Which ship is which, between two readings of a fleet.

A fleet's file holds no hidden keys, so that it stays fit to edit by hand. A ship is known by its
name, its id and its class together.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from designer.files.tree import Map
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship


class ShipIdentity(NamedTuple):
    """What a ship is known by."""

    name: str
    id: str
    design: str

    @classmethod
    def of(cls, ship: Listed) -> "ShipIdentity":
        """That of a ship on a roster."""
        design = ship.design.name if isinstance(ship, Ship) else ship.design
        return cls(ship.name, ship.id, str(design))

    def __str__(self) -> str:
        return f"{self.id} {self.name}".strip()


class Matches(NamedTuple):
    """The place on a roster of each ship that was sought; or if in doubt, where it may be."""

    found: dict[str, int]
    doubts: dict[str, list[int]]


def pair_after_edit(before: Sequence[Listed], after: Sequence[Listed]) -> dict[int, int]:
    """Each ship's new place on the roster by its old, after an edit that Hullbox has made.

    Such an edit either leaves every ship in its place, or leaves every ship its name and id.
    """
    old, new = ([(ship.name, ship.id) for ship in roster] for roster in (before, after))
    if len(old) == len(new) and Counter(old) != Counter(new):
        return {index: index for index in range(len(old))}
    indexes: dict[tuple[str, str], list[int]] = {}
    for index, label in enumerate(new):
        indexes.setdefault(label, []).append(index)
    return {index: indexes[label].pop(0) for index, label in enumerate(old) if indexes.get(label)}


def find_again(sought: Mapping[str, ShipIdentity], fleet: Fleet) -> Matches:
    """Find ships in a fleet that may have been edited by hand since they were last seen."""
    roster, missing = dict(enumerate(map(ShipIdentity.of, fleet.roster))), dict(sought)
    found = _take_matches(missing, roster, lambda each: each)
    # One with its name and id and another class was refitted, unless it has merely changed places
    # with a namesake, whose id it then has.
    namesakes = {(each.name, each.design) for each in roster.values()}
    moved = {
        key: missing.pop(key)
        for key, each in list(missing.items())
        if (each.name, each.design) in namesakes
    }
    found |= _take_matches(missing, roster, lambda each: (each.name, each.id))
    missing |= moved

    likely = {key: _candidates(each, missing, roster, fleet) for key, each in missing.items()}
    claims = Counter(index for candidates in likely.values() for index in candidates)
    unclaimed = [index for index in roster if index not in claims]
    doubts = {}
    for key, candidates in likely.items():
        if len(candidates) == 1 and claims[candidates[0]] == 1:
            found[key] = candidates[0]
        elif candidates or unclaimed:
            doubts[key] = candidates or unclaimed
    return Matches(found, doubts)


def _take_matches(
    missing: dict[str, ShipIdentity],
    roster: dict[int, ShipIdentity],
    sign: Callable[[ShipIdentity], Hashable],
) -> dict[str, int]:
    """Pair off those that have the same sign, in order, and take them out of both."""
    indexes: dict[Hashable, list[int]] = {}
    for index, identity in roster.items():
        indexes.setdefault(sign(identity), []).append(index)
    found = {}
    for key, identity in list(missing.items()):
        if indexes.get(sign(identity)):
            found[key] = indexes[sign(identity)].pop(0)
            del missing[key], roster[found[key]]
    return found


def _candidates(
    ship: ShipIdentity,
    missing: Mapping[str, ShipIdentity],
    roster: Mapping[int, ShipIdentity],
    fleet: Fleet,
) -> list[int]:
    """Those that have its name, and those of its class that have its id."""
    missing_names = {each.name for each in missing.values()}
    sisters = {index: each for index, each in roster.items() if each.design == ship.design}
    found = [index for index, each in sisters.items() if each.name == ship.name]
    for index, each in sisters.items():
        # An id that is not written out comes from a place in the list, and so moves with others.
        is_only_shifted = each.name in missing_names and not _states_its_id(fleet, index)
        if each.id == ship.id and index not in found and not is_only_shifted:
            found.append(index)
    return found or [index for index, each in roster.items() if each.name == ship.name]


def _states_its_id(fleet: Fleet, index: int) -> bool:
    entry = fleet.entry_of(fleet.roster[index])
    return isinstance(entry, Map) and bool(entry.get("id"))
