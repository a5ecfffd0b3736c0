"""Matches ships between two readings of a fleet.

A fleet's file holds no hidden keys, so that it stays fit to edit by hand. A ship is known by its
name, its id and its class together.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import chain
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
        """Return the identity of a ship on a roster."""
        design = ship.design.name if isinstance(ship, Ship) else ship.design
        return cls(ship.name, ship.id, str(design))

    def __str__(self) -> str:
        return f"{self.id} {self.name}".strip()


class Matches(NamedTuple):
    """The roster index of each ship that was found, and the candidates for each one in doubt."""

    found: dict[str, int]
    doubts: dict[str, list[int]]


def pair_after_edit(before: Sequence[Listed], after: Sequence[Listed]) -> dict[int, int]:
    """Map each ship's old roster index to its new one, after an edit that Hullbox has made.

    Such an edit either leaves every ship in its place, or leaves every ship its name and id.
    """
    old = [(ship.name, ship.id) for ship in before]
    new = [(ship.name, ship.id) for ship in after]
    if len(old) == len(new) and Counter(old) != Counter(new):
        return {index: index for index in range(len(old))}
    indexes: dict[tuple[str, str], list[int]] = {}
    for index, label in enumerate(new):
        indexes.setdefault(label, []).append(index)
    return {index: indexes[label].pop(0) for index, label in enumerate(old) if indexes.get(label)}


def find_again(sought: Mapping[str, ShipIdentity], fleet: Fleet) -> Matches:
    """Find ships in a fleet that may have been edited by hand since they were last seen."""
    roster, missing = dict(enumerate(map(ShipIdentity.of, fleet.roster))), dict(sought)
    matches = _take_matches(missing, roster, lambda ship: ship)
    # One with its name and id and another class was refitted, unless it has merely changed places
    # with a namesake, whose id it then has.
    namesakes = {(ship.name, ship.design) for ship in roster.values()}
    moved = {key: ship for key, ship in missing.items() if (ship.name, ship.design) in namesakes}
    missing = {key: ship for key, ship in missing.items() if key not in moved}
    matches |= _take_matches(missing, roster, lambda ship: (ship.name, ship.id))
    missing |= moved

    likely = {key: _candidates(ship, missing, roster, fleet) for key, ship in missing.items()}
    claims = Counter(chain.from_iterable(likely.values()))
    unclaimed = [index for index in roster if index not in claims]
    doubts = {}
    for key, candidates in likely.items():
        if len(candidates) == 1 and claims[candidates[0]] == 1:
            matches[key] = candidates[0]
        elif candidates or unclaimed:
            doubts[key] = candidates or unclaimed
    return Matches(matches, doubts)


def _take_matches(
    missing: dict[str, ShipIdentity],
    roster: dict[int, ShipIdentity],
    match_key: Callable[[ShipIdentity], Hashable],
) -> dict[str, int]:
    """Pair ships that have the same `match_key`, in order, and remove them from both dicts."""
    indexes: dict[Hashable, list[int]] = {}
    for index, identity in roster.items():
        indexes.setdefault(match_key(identity), []).append(index)
    matches = {}
    for key, identity in list(missing.items()):
        if indexes.get(match_key(identity)):
            matches[key] = indexes[match_key(identity)].pop(0)
            del missing[key], roster[matches[key]]
    return matches


def _candidates(
    ship: ShipIdentity,
    missing: Mapping[str, ShipIdentity],
    roster: Mapping[int, ShipIdentity],
    fleet: Fleet,
) -> list[int]:
    """Return the roster indexes of ships with its name, and of those of its class with its id."""
    missing_names = {other.name for other in missing.values()}
    same_class = {index: other for index, other in roster.items() if other.design == ship.design}
    indexes = [index for index, other in same_class.items() if other.name == ship.name]
    for index, other in same_class.items():
        # An id that is not written out comes from a place in the list, and so moves with others.
        is_only_shifted = other.name in missing_names and not _states_its_id(fleet, index)
        if other.id == ship.id and index not in indexes and not is_only_shifted:
            indexes.append(index)
    return indexes or [index for index, other in roster.items() if other.name == ship.name]


def _states_its_id(fleet: Fleet, index: int) -> bool:
    entry = fleet.entry_of(fleet.roster[index])
    return isinstance(entry, Map) and bool(entry.get("id"))
