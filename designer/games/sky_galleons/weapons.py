"""A flyer's guns: a die for each shot, and what gets through armour."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from designer.combat.attack import (
    Attack,
    RolledVolley,
    Volley,
    WeaponGroup,
    WeaponStatus,
    cannot_fire_error,
)
from designer.combat.events import UPKEEP, Common, EventCode
from designer.combat.house_fire import with_house_fire
from designer.combat.options import FiguredTarget, Firing, LeapingAim
from designer.combat.stages import MISS, Blow, Outcome, Roll, Stage, Step
from designer.combat.weapon_rules import MountedWeapon, WeaponRules, read_compass_arc
from designer.files.model import About, Count
from designer.findings import bad_argument, input_error
from designer.games.sky_galleons.construction import POSTS
from designer.games.sky_galleons.model import GameRules, ShipDesign, Vessel, rule_of
from designer.rules.house_rules import house_fires_of
from designer.rules.systems import Spec
from designer.text.words import plural


class _Event(EventCode):
    FIRED = "rolled", "{weapon}: rolled {dice:dice}, needing {needed}: {amount:hit}"
    OUT_OF_RANGE = "told", "the target is out of range"
    HARMS_ONLY_CREW = "told", "this gun harms only crew"
    CUT_BY_ARMOUR = "told", "armour {armour} cuts each hit to {damage}"
    SHOTS_SPENT = "spent", "{weapon} has {left:shot} left this turn"


class ArmouredTarget(FiguredTarget):
    """A flyer, known by its armour."""

    armour: Annotated[Count, About("Its armour value")] = 0


class ArmourAim(LeapingAim):
    """An attack on a flyer."""

    target: Annotated[ArmouredTarget, About("The ship that is fired at")] = Field(
        default_factory=ArmouredTarget.model_construct
    )


FlyerAttack = Attack[ShipDesign, GameRules, ArmourAim]
_Group = WeaponGroup[GameRules, Spec, ArmourAim]


class GalleonWeapons(WeaponRules[ShipDesign, GameRules, ArmourAim, Spec, ArmourAim]):
    """A gun may fire some of its turn's shots now, and the rest later."""

    aim_model = ArmourAim
    options = ("arc", "side", "shots", "near")
    sides = ("fore", "starboard", "aft", "port")
    assumes = (
        "Every gun is loaded, armour stops nothing, and critical hits do nothing, "
        "since their table is not known."
    )

    def statuses(self, attack: FlyerAttack) -> list[WeaponStatus]:
        statuses = []
        for key, spec, gunners in _guns(attack.firer.before):
            blocked_by = _blocked_by(attack, key, spec, gunners)
            amount_key = "shots" if rule_of(spec).rof > 1 else ""
            statuses.append(WeaponStatus(key, blocked_by, amount_key=amount_key))
        return statuses

    def groups(self, attack: FlyerAttack) -> list[_Group]:
        ship = attack.firer.before
        aim = attack.aim_with(armour=attack.target.before.design.armour)
        shots_left = {key: len(_shots_left(ship, key)) for key in attack.weapons}
        groups = []
        for keys in attack.like_weapons(lambda key: (ship.specs[key].name, shots_left[key])):
            group = attack.group(ship.specs[keys[0]], keys, aim)
            left = shots_left[keys[0]]
            if group.firing.shots is None:
                group = group._replace(firing=Firing.model_construct(shots=left))
            elif group.firing.shots > left:
                message = f"{keys[0]} has {plural(left, 'shot')} left this turn. Fire fewer."
                raise bad_argument("with", message)
            groups.append(group)
        return groups

    def stages(self, group: _Group) -> list[Stage]:
        shots = _shots_of_each(group)
        if group.range > rule_of(group.weapon).range[-1]:
            return [_Event.OUT_OF_RANGE()]
        title = group.weapon.title
        needed = group.rules.to_hit[0 if _is_close(group) else 1]
        hit = Outcome(score=1, then=_hit(group))
        step = Step((1,), f"the attack by {title}", _Event.FIRED(weapon=title, needed=needed))
        die = Roll(step, lambda face: hit if face >= needed else MISS)
        dice: list[Stage] = [die] * (shots * group.count)
        return with_house_fire(dice, group, house_fires_of(group.weapon.rule))

    def mounted(self, ship: Vessel) -> Iterator[MountedWeapon]:
        aim = self.default_aim
        for key, spec, gunners in _guns(ship):
            if not _unusable_because(ship, key, gunners):
                group = WeaponGroup(
                    spec, count=1, range=0, book=ship.appraisal.book, aim=aim, firer=ship
                )
                yield MountedWeapon(group, spec.arcs, reach=rule_of(spec).range[-1])

    def spend_volley(
        self, attack: FlyerAttack, rolled: RolledVolley[GameRules, Spec, ArmourAim]
    ) -> None:
        group = rolled.group
        gun = rule_of(group.weapon)
        for key in group.keys:
            left = _shots_left(attack.firer.ship, key)
            # A whole turn's fire at once leaves no count to keep.
            if attack.weapons[key].shots or len(left) < gun.rof:
                fired = left[: group.firing.shots]
                remaining = len(left) - len(fired)
                store = shot_store(key)
                attack.firer.spend(store, fired, _Event.SHOTS_SPENT, weapon=key, left=remaining)
        if gun.reload:
            reminder = Common.RELOADING(name=UPKEEP, weapon=group.weapon.name, turns=gun.reload)
            attack.firer.events.add_once(reminder)

    def caveats(self, volleys: Sequence[Volley[GameRules, Spec, ArmourAim]]) -> list[str]:
        notes = (_armour_caveat(volley.group) for volley in volleys)
        return list(dict.fromkeys(filter(None, notes)))

    def left_out(self, ship: Vessel) -> Iterator[str]:
        """Rams, bombs and the like, which have no range."""
        for key, spec, _ in ship.appraisal.systems:
            if not rule_of(spec).range and not ship.lost(key):
                yield spec.noun.lower()

    def default_side(self, ship: Vessel) -> str:
        return self.default_arc(ship)

    def read_side(self, typed: str, ship: Vessel) -> str:
        """A side is one of the target's arcs, since only the guns in that arc can be hit."""
        return read_compass_arc("side", typed, ship)


def shot_store(weapon: str) -> str:
    """Return the store in which a gun's shots of this turn are recorded."""
    return f"{weapon}-shot"


def _shots_left(ship: Vessel, key: str) -> list[int]:
    spent = ship.damage.marks("spent", shot_store(key))
    rate = rule_of(ship.specs[key]).rof
    return [shot for shot in range(1, rate + 1) if shot not in spent]


def _guns(ship: Vessel) -> Iterator[tuple[str, Spec, range]]:
    """Yield each gun with the boxes of its gunners, which go in the design's order."""
    next_gunner = 1
    for key, spec, _ in ship.appraisal.systems:
        gunners = range(next_gunner, next_gunner + rule_of(spec).crew)
        next_gunner = gunners.stop
        if rule_of(spec).range:
            yield key, spec, gunners


def manned_guns(ship: Vessel) -> list[str]:
    """Return the keys of the guns that work, and that have someone to fire them."""
    return [key for key, _, gunners in _guns(ship) if not _unusable_because(ship, key, gunners)]


def _unusable_because(ship: Vessel, key: str, gunners: range) -> str:
    if ship.lost(key):
        return "is out"
    if gunners and ship.struck("gunners").issuperset(gunners):
        return "has no gunners left"
    return ""


def _blocked_by(attack: FlyerAttack, key: str, spec: Spec, gunners: range) -> str:
    ship = attack.firer.before
    unusable = _unusable_because(ship, key, gunners)
    if unusable:
        return unusable
    if attack.arc not in spec.arcs:
        return f"does not bear in arc {attack.arc}"
    if attack.range > rule_of(spec).range[-1]:
        return "is out of range"
    if not _shots_left(ship, key):
        return "has no shots left this turn"
    return ""


def _shots_of_each(group: _Group) -> int:
    gun = rule_of(group.weapon)
    if not gun.range:
        raise cannot_fire_error(group.weapon)
    shots = gun.rof if group.firing.shots is None else group.firing.shots
    if not 1 <= shots <= gun.rof:
        message = f"{group.weapon.name} has {plural(gun.rof, 'shot')} a turn. Fire 1 to {gun.rof}."
        raise input_error("bad-system", message)
    return shots


def _is_close(group: _Group) -> bool:
    ranges = rule_of(group.weapon).range
    return len(ranges) == 2 and group.range <= ranges[0]


def _penetration(group: _Group) -> int | None:
    """Return the gun's penetration at this range, or None if the rules do not give it."""
    by_range = rule_of(group.weapon).penetration.split("/")
    text = by_range[0 if _is_close(group) else -1].strip()
    return int(text) if text.isdecimal() else None


def _armour_caveat(group: _Group) -> str:
    if rule_of(group.weapon).damage and group.aim.target.armour and _penetration(group) is None:
        name = group.weapon.name
        return f"The penetration of {name} is not known, so armour is not allowed for."
    return ""


def _hit(group: _Group) -> list[Stage]:
    """Return what one hit leads to. If it harms only crew, its `kind` is the posts at risk."""
    damage = rule_of(group.weapon).damage
    armour = group.aim.target.armour
    penetration = _penetration(group)
    if not damage:
        posts = group.rules.exposed if armour else POSTS
        return [Blow(1, kind=tuple(posts)), _Event.HARMS_ONLY_CREW()]
    if not armour:
        return [Blow(damage, group.side)]
    if penetration is None:
        return [Blow(damage, group.side), Common.LEFT_TO_PLAYERS(text=_armour_caveat(group))]
    figures = {"damage": damage, "armour": armour, "penetration": penetration}
    through = group.rules.through_armour.whole(figures, 0)
    if through < damage:
        return [Blow(through, group.side), _Event.CUT_BY_ARMOUR(armour=armour, damage=through)]
    return [Blow(through, group.side)]
