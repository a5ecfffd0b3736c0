"""Matches ships between two readings of a fleet.

A fleet's file holds no hidden keys, so that it stays fit to edit by hand. A ship is known by its
name, its id and its class together. Sisters get their ids, and perhaps their names, from their
order in the file, so those that differ are also known by a fingerprint of their entries.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

from designer.files.tree import Map, plain
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship

_FINGERPRINT_LETTERS = 12


class ShipIdentity(NamedTuple):
    """What a ship is known by."""

    name: str
    id: str
    design: str
    fingerprint: str = ""  # only if it could be taken for a sister that differs from it

    @classmethod
    def of(cls, ship: Listed) -> "ShipIdentity":
        """Return a ship's identity. It has no fingerprint, which depends on its sisters."""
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
    matches, doubts = _take_sisters(missing, roster, fleet)
    matches |= _take_matches(missing, roster, _label)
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
    for key, candidates in likely.items():
        if len(candidates) == 1 and claims[candidates[0]] == 1:
            matches[key] = candidates[0]
        elif candidates or unclaimed:
            doubts[key] = candidates or unclaimed
    return Matches(matches, doubts)


def sisters_fingerprints(fleet: Fleet) -> dict[int, str]:
    """Return a fingerprint, by roster index, for each ship that reordering could mix up.

    Those are ships of one class with no id of their own, whose entries give the same name or none,
    and differ in something else.
    """
    families: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    for index, ship in enumerate(fleet.roster):
        entry = _entry(fleet, index)
        if not entry.get("id"):
            family = ShipIdentity.of(ship).design, str(entry.get("name") or "")
            families[family][index] = _fingerprint(entry)
    fingerprints: dict[int, str] = {}
    for sisters in families.values():
        if len(set(sisters.values())) > 1:
            fingerprints |= sisters
    return fingerprints


def _take_sisters(
    missing: dict[str, ShipIdentity], roster: dict[int, ShipIdentity], fleet: Fleet
) -> Matches:
    """Pair the ships that have fingerprints, and remove from both dicts all that this settles."""
    sisters = {key: ship for key, ship in missing.items() if ship.fingerprint}
    if not sisters:
        return Matches({}, {})
    # A ship that needs no fingerprint, such as one that a player has pointed out, comes first.
    others = {key: ship for key, ship in missing.items() if key not in sisters}
    found = _take_matches(others, roster, _label)
    doubts: dict[str, list[int]] = {}
    unlike_sisters = set(sisters_fingerprints(fleet))
    for design in dict.fromkeys(ship.design for ship in sisters.values()):
        sought = {key: ship for key, ship in sisters.items() if ship.design == design}
        of_class = _match_by_fingerprint(sought, roster, fleet, design, unlike_sisters)
        found |= of_class.found
        doubts |= of_class.doubts
    for key in (*found, *doubts):
        del missing[key]
    for index in chain(found.values(), *doubts.values()):
        roster.pop(index, None)
    return Matches(found, doubts)


def _match_by_fingerprint(
    sought: Mapping[str, ShipIdentity],
    roster: Mapping[int, ShipIdentity],
    fleet: Fleet,
    design: str,
    unlike_sisters: set[int],
) -> Matches:
    """Match the sisters of one class, wherever in the list each now is.

    `unlike_sisters` has the index of each ship of the fleet that now needs a fingerprint.
    """
    missing = dict(sought)
    free = {
        index: ship._replace(fingerprint=_fingerprint(_entry(fleet, index)))
        for index, ship in roster.items()
        if ship.design == design and not _states_its_id(fleet, index)
    }
    in_place = _take_matches(missing, free, lambda ship: ship)
    moved = _take_matches(missing, free, lambda ship: ship.fingerprint)
    edited = free.keys() & unlike_sisters
    if moved and missing and edited:
        # What looks like a move may be an edit that has left one sister as another used to be.
        candidates = sorted([*moved.values(), *edited])
        return Matches(in_place, dict.fromkeys([*moved, *missing], candidates))
    return Matches(in_place | moved, {})


def _label(ship: ShipIdentity) -> tuple[str, str, str]:
    return ship.name, ship.id, ship.design


def _fingerprint(entry: Mapping[str, object]) -> str:
    """Return a short hash of what an entry says of each of its ships, apart from their class."""
    own = {key: plain(value) for key, value in entry.items() if key not in ("design", "count")}
    text = json.dumps(own, sort_keys=True)
    return sha256(text.encode()).hexdigest()[:_FINGERPRINT_LETTERS]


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
    return bool(_entry(fleet, index).get("id"))


def _entry(fleet: Fleet, index: int) -> Mapping[str, object]:
    """Return the keys of a ship's entry. One that is just the name of a design has none."""
    entry = fleet.entry_of(fleet.roster[index])
    return entry if isinstance(entry, Map) else {}
