"""A ship's weapons, craft and ammunition, worked out once into plain values."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from designer.arithmetic import Number
from designer.fleet.ship import Ship
from designer.games.full_thrust.loadout import Round, group_boxes, rounds_aboard
from designer.games.full_thrust.model import Appraised, GameRules, Vessel, rule_of
from designer.games.full_thrust.mounts import magazines, turrets
from designer.games.full_thrust.weapons.model import Defence
from designer.games.full_thrust.weapons.profiles import Profile, profiles, usual_reach
from designer.rules.model import ZERO
from designer.rules.systems import Fitted, Spec

_ONLY_AT_GUNBOATS = Defence.model_construct(against=ZERO, kills=ZERO)


class Weapon(NamedTuple):
    """A system or a group of craft that attacks, defends, or holds ammunition."""

    key: str
    spec: Spec
    arcs: Sequence[str]  # its turret's, if it is in one
    profiles: Sequence[Profile]
    defence: Defence | None
    by_default: bool  # it has a way of firing that an attack uses without being told to
    reach: Number  # of the ways that it fires by default
    modes: Sequence[str]  # that a player can choose among
    likeness: Hashable  # weapons that share it roll their dice together
    craft_boxes: range  # if it is a group
    endurance: int  # the attacks that a group can make, or 0 for any number
    magazine: str | None  # the key of what holds its ammunition, if it needs any
    rounds: Sequence[Round]  # in that, spent or not

    @property
    def launches(self) -> bool:
        """Whether point defence can meet any of its attacks."""
        return any(way.fire.threat for way in self.profiles)

    @property
    def endurance_dial(self) -> str:
        """The key of the dial that keeps a group's endurance."""
        return f"{self.key} endurance"

    def craft_left(self, ship: Vessel) -> list[int]:
        """Return the boxes of the craft that a group has left."""
        lost = ship.damage.marks("spent", self.spec.kind)
        return [box for box in self.craft_boxes if box not in lost]

    def places_lost(self, ship: Vessel) -> frozenset[int]:
        """Return the places in a group, from 0, of the craft that it has lost."""
        lost = ship.damage.marks("spent", self.spec.kind)
        return frozenset(place for place, box in enumerate(self.craft_boxes) if box in lost)

    def rounds_left(self, ship: Vessel) -> list[Round]:
        """Return the rounds that it can still reach."""
        if not (self.magazine and self.rounds) or ship.lost(self.magazine):
            return []
        spent = ship.damage.marks("spent", self.rounds[0].store)
        return [each for each in self.rounds if each.box not in spent]

    def unusable_because(self, ship: Vessel) -> str:
        """Return why it can neither attack nor defend, or nothing if it can."""
        if ship.lost(self.key):
            return "is out"
        if not ship.damage.spent:
            return ""
        if ship.used_up(self.key):
            return "is used up"
        if self.craft_boxes and not self.craft_left(ship):
            return "has no craft left"
        return ""


def armament(ship: Vessel) -> Mapping[str, Weapon]:
    """Return a ship's weapons and groups of craft by their keys, in the design's order."""
    return _armament(ship.appraisal, ship.loadout)


@lru_cache(maxsize=512)
def _armament(design: Appraised, loadout: tuple[Fitted, ...]) -> dict[str, Weapon]:
    ship: Vessel = Ship(design, loadout)
    turret_of = turrets(design.systems)
    boxes = group_boxes(ship)
    rounds = rounds_aboard(ship)
    magazine_of = {key: key for key in rounds}
    for key, magazine in magazines(design.systems).items():
        magazine_of[key] = magazine.key if magazine else ""
    weapons = {}
    for key, spec in ship.specs.items():
        ways = profiles(spec)
        if not (ways or rule_of(spec).defence or key in boxes or key in magazine_of):
            continue
        turret = turret_of.get(key)
        modes = dict.fromkeys(way.mode for way in ways if way.mode)
        weapons[key] = Weapon(
            key=key,
            spec=spec,
            arcs=(turret.spec if turret else spec).arcs or ship.compass.names,
            profiles=ways,
            defence=defence_of(spec, design.rules),
            by_default=any(way.fire.by_default for way in ways),
            reach=usual_reach(spec),
            modes=list(modes) if len(ways) > 1 else (),
            likeness=key if key in boxes else _likeness(spec),
            craft_boxes=boxes.get(key, range(0)),
            endurance=rule_of(spec).endurance.whole({**design.scope, **spec.scope}, 0, 30),
            magazine=magazine_of.get(key),
            rounds=rounds.get(magazine_of.get(key, ""), ()),
        )
    return weapons


def defence_of(spec: Spec, rules: GameRules) -> Defence | None:
    """Return how a weapon defends. A gun with no such rule may still be turned on gunboats."""
    if not rule_of(spec).defence and gun_against_gunboats(spec, rules):
        return _ONLY_AT_GUNBOATS
    return rule_of(spec).defence


def gun_against_gunboats(spec: Spec, rules: GameRules) -> bool:
    """Return whether a weapon meets attacking gunboats with the dice that it has for ships."""
    usual = [way.fire for way in profiles(spec) if way.fire.by_default]
    return rules.guns_hit_gunboats and any(fire.is_aimed_gun for fire in usual)


def _likeness(spec: Spec) -> Hashable:
    return spec.name, *((id(way.fire), way.band) for way in profiles(spec))


def craft_groups_left(ship: Vessel) -> dict[str, list[int]]:
    """Return the boxes of the craft that each of a ship's groups has left, by the group's key."""
    weapons = armament(ship).values()
    return {each.key: each.craft_left(ship) for each in weapons if each.craft_boxes}


def rounds_left(ship: Vessel) -> dict[str, list[Round]]:
    """Return the rounds that each system which holds or needs ammunition can still reach."""
    weapons = armament(ship).values()
    return {each.key: each.rounds_left(ship) for each in weapons if each.magazine is not None}
