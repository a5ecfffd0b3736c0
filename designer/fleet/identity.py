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


class Identity(NamedTuple):
    """What a ship is known by."""

    name: str
    id: str
    design: str

    @classmethod
    def of(cls, ship: Listed) -> "Identity":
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
        return {place: place for place in range(len(old))}
    places: dict[tuple[str, str], list[int]] = {}
    for place, label in enumerate(new):
        places.setdefault(label, []).append(place)
    return {place: places[label].pop(0) for place, label in enumerate(old) if places.get(label)}


def find_again(sought: Mapping[str, Identity], fleet: Fleet) -> Matches:
    """Find ships in a fleet that may have been edited by hand since they were last seen."""
    roster = dict(enumerate(map(Identity.of, fleet.roster)))
    missing, found = dict(sought), dict[str, int]()
    sure_signs: list[Callable[[Identity], Hashable]] = [
        lambda each: each,
        lambda each: (each.name, each.id),
    ]
    for sign in sure_signs:
        places: dict[Hashable, list[int]] = {}
        for place, identity in roster.items():
            places.setdefault(sign(identity), []).append(place)
        for key, identity in list(missing.items()):
            is_exact = sign is sure_signs[0]
            if places.get(sign(identity)) and (is_exact or not _has_twin(identity, roster)):
                found[key] = places[sign(identity)].pop(0)
                del missing[key], roster[found[key]]
    likely = {key: _candidates(each, missing, roster, fleet) for key, each in missing.items()}
    claims = Counter(place for places_ in likely.values() for place in places_)
    unclaimed = [place for place in roster if place not in claims]
    doubts = {}
    for key, candidates in likely.items():
        if len(candidates) == 1 and claims[candidates[0]] == 1:
            found[key] = candidates[0]
        elif candidates or unclaimed:
            doubts[key] = candidates or unclaimed
    return Matches(found, doubts)


def _has_twin(ship: Identity, roster: Mapping[int, Identity]) -> bool:
    """Whether one of its name and class is there, in which case it has moved and not been refit."""
    return any((each.name, each.design) == (ship.name, ship.design) for each in roster.values())


def _candidates(
    ship: Identity, missing: Mapping[str, Identity], roster: Mapping[int, Identity], fleet: Fleet
) -> list[int]:
    """Those that have its name, and those of its class that have its id."""
    missing_names = {each.name for each in missing.values()}
    sisters = {place: each for place, each in roster.items() if each.design == ship.design}
    found = [place for place, each in sisters.items() if each.name == ship.name]
    for place, each in sisters.items():
        # An id that is not written out comes from a place in the list, and so moves with others.
        is_only_shifted = each.name in missing_names and not _states_its_id(fleet, place)
        if each.id == ship.id and place not in found and not is_only_shifted:
            found.append(place)
    return found or [place for place, each in roster.items() if each.name == ship.name]


def _states_its_id(fleet: Fleet, place: int) -> bool:
    entries = fleet.node.get("ships")
    entry = entries[fleet.roster[place].entry] if isinstance(entries, list) else entries
    return isinstance(entry, Map) and bool(entry.get("id"))
