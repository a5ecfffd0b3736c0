"""What a Starmada ship can fire: its batteries' mounts, and its flights of fighters."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from designer.combat.attack import Attack, RolledVolley, Volley, WeaponGroup, WeaponStatus
from designer.combat.events import EventCode
from designer.combat.options import read_word
from designer.combat.stages import Stage
from designer.combat.weapon_rules import MountedWeapon, WeaponRules
from designer.findings import bad_argument, input_error
from designer.fleet.part_names import resolve_name
from designer.games.starmada import stages
from designer.games.starmada.batteries import Gun, ship_guns, unmounted_gun
from designer.games.starmada.construction import falling_track_labels
from designer.games.starmada.model import (
    FACINGS,
    SECTORS,
    Facings,
    GameRules,
    ShipDesign,
    System,
    Vessel,
    Weapon,
    rule_of,
)
from designer.games.starmada.stages import Group, RatedAim
from designer.rules.house_rules import HouseFire
from designer.rules.model import Option, SystemRule
from designer.rules.systems import Spec, name_and_number
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted

StarmadaAttack = Attack[ShipDesign, GameRules, RatedAim]

_FIGURES = ("range", "rof", "acc", "imp", "dmg")
_DEAD_AHEAD = "G"  # the arc whose middle is the bow


class _Event(EventCode):
    FIGHTERS_SHOT_DOWN = "spent", "anti-fighter batteries shoot down {amount:fighter}"


class _CataloguedWeapon(SystemRule):
    """A weapon that can be fired with no ship. Its figures are its options."""

    weapon: Weapon


def arcs_at(sector: int) -> str:
    """Return the two arcs that overlap in one twelfth of the circle, such as `AG`."""
    return "".join(arc for arc, sectors in SECTORS.items() if sector in sectors)


class StarmadaWeapons(WeaponRules[ShipDesign, GameRules, RatedAim, Gun, RatedAim]):
    """Every mount fires by default. A flight attacks only if it is named."""

    aim_model = RatedAim
    options = ("arc", "side", "at", "strength", "traits", "near")
    sides = tuple(Facings.model_fields)
    arc_layout = tuple(map(arcs_at, range(0, 360, 30))), 15
    sectors = SECTORS
    range_step = 3
    assumes = "Targets have no shields, and every weapon fires."

    def statuses(self, attack: StarmadaAttack) -> list[WeaponStatus]:
        if attack.aim.target.fighters is not None and not attack.at:
            message = "a flight's strength is on its ship's record. Name the flight."
            raise bad_argument("at", message)
        ship = attack.firer.before
        statuses = []
        for gun in ship_guns(ship):
            can_reach = stages.can_reach(gun, attack.range, ship.rules)
            for key, bank in gun.mounts:
                statuses.append(WeaponStatus(key, _blocked_by(attack, key, bank.arcs, can_reach)))
        for key, fighters in flights(ship).items():
            blocked_by = ""
            if not fighters:
                blocked_by = "has no fighters left"
            elif attack.range > (ship.rules.fighter.range or 0):
                blocked_by = "is not beside the target"
            status = WeaponStatus(key, blocked_by, by_default=False, fires_in_own_phase=True)
            statuses.append(status)
        return statuses

    def groups(self, attack: StarmadaAttack) -> list[Group]:
        ship = attack.firer.before
        aim = _aim(attack)
        guns = ship_guns(ship)
        battery_of: dict[str, int] = {}
        for index, gun in enumerate(guns):
            battery_of |= {key: index for key, _ in gun.mounts}
        groups = []
        for keys in attack.like_weapons(lambda key: battery_of.get(key, key)):
            strength = attack.weapons[keys[0]].strength
            if keys[0] in battery_of:
                gun = guns[battery_of[keys[0]]]
                count = sum(bank.barrels for key, bank in gun.mounts if key in keys)
                if strength is not None:
                    raise bad_argument("with", "only a flight has a strength. Leave it out.")
            else:
                gun = unmounted_gun(ship.rules.fighter, ship.rules)
                left = len(flights(ship)[keys[0]])
                count = left if strength is None else min(strength, left)
            if attack.weapons[keys[0]].traits:
                raise bad_argument("with", "a ship's weapons have their own traits. Leave it out.")
            groups.append(attack.group(gun, keys, aim, count))
        return groups

    def stages(self, group: Group) -> list[Stage]:
        return stages.stages_of(group)

    def mounted(self, ship: Vessel) -> Iterator[MountedWeapon]:
        aim = self.default_aim
        for gun in ship_guns(ship):
            for key, bank in gun.mounts:
                if not ship.lost(key) and not ship.used_up(key):
                    book = ship.appraisal.book
                    group = WeaponGroup(
                        gun, count=bank.barrels, range=0, book=book, aim=aim, firer=ship
                    )
                    yield MountedWeapon(group, list(bank.arcs), reach=gun.range)

    def spend_volley(
        self, attack: StarmadaAttack, rolled: RolledVolley[GameRules, Gun, RatedAim]
    ) -> None:
        defences = working_systems(attack.target.before)
        meets_flak = not attack.at and any(rule.downs_fighters for _, rule in defences)
        own_flights = flights(attack.firer.before)
        for key in rolled.group.keys:
            attack.firer.use_up(key)
            if key in own_flights and meets_flak:
                lost = own_flights[key][: rolled.effects.count(stages.NATURAL_ONE)]
                attack.firer.spend(name_and_number(key)[0], lost, _Event.FIGHTERS_SHOT_DOWN)

    def craft_left(self, aim: RatedAim) -> int | None:
        return aim.target.fighters

    def caveats(self, fired: Sequence[Volley[GameRules, Gun, RatedAim]], /) -> list[str]:
        first = fired[0].group
        notes = []
        traits = []
        for volley in fired:
            gun = volley.group.weapon
            notes += [event.fields["text"] for event in stages.reminders(gun, first.rules)]
            traits += stages.traits_in(gun, first.rules)
        if any(trait.repeats for trait in traits):
            notes.append(f"The distribution follows a repeating die for {stages.MOST_HITS} hits.")
        notes = list(dict.fromkeys(notes))
        if first.firer and first.target:
            notes += unplayed_systems(first.firer) + unplayed_systems(first.target)
        return notes

    def left_out(self, ship: Vessel) -> Iterator[str]:
        """Traits that are not played, and whatever else adds to the offensive rating."""
        for gun in ship_guns(ship):
            yield from (f"the {name} trait" for name in gun.traits if ship.rules.traits[name].left)
        for _, spec, _ in ship.appraisal.systems:
            rule = rule_of(spec)
            if rule.orat.number({**ship.appraisal.scope, **spec.scope}):
                yield "fighters" if rule.kind == "flight" else spec.noun.lower()

    def house_fires(self, ship: Vessel, weapon: str) -> Sequence[HouseFire]:
        """A weapon has them from its traits."""
        for gun in ship_guns(ship):
            if weapon in dict(gun.mounts):
                return stages.house_traits(gun, ship.rules)
        return ()

    def aim_points(self, attack: StarmadaAttack) -> list[str]:
        return _flights_left(attack.target.before)

    def read_arc(self, typed: str, ship: Vessel) -> str:
        if not _sectors_named(typed.upper()):
            problem = f"the arc cannot be {quoted(typed)}."
            raise bad_argument("arc", f"{problem} Name one of A to L, or two that overlap, as AG.")
        return typed.upper()

    def read_side(self, typed: str, ship: Vessel) -> str:
        return read_word("side", typed, {side: side for side in self.sides} | FACINGS)

    def read_aim_points(self, typed: Sequence[str], ship: Vessel) -> list[str]:
        known = _flights_left(ship)
        key = resolve_name(typed[0], known, ship.appraisal)
        if key not in known or len(typed) > 1:
            advice = suggestion(key, sorted(known))
            raise bad_argument("at", f"aim at one flight that has fighters. {advice}")
        return [key]

    def stand_in(self, group: WeaponGroup[GameRules, Spec, RatedAim]) -> Group:
        figures = dict(group.weapon.options)
        if not all(isinstance(figures[key], int) and 1 <= figures[key] <= 99 for key in _FIGURES):
            message = "range, rof, acc, imp and dmg are whole numbers from 1 to 99."
            raise input_error("bad-system", message)
        weapon = group.weapon.rule_as(_CataloguedWeapon).weapon
        extra_traits = filter(None, map(slug, group.firing.traits.split("+")))
        figures["traits"] = (*weapon.traits, *extra_traits)
        if group.firing.strength is not None:
            figures["rof"] = group.firing.strength * group.rules.fighter.rof
        gun = unmounted_gun(weapon.model_copy(update=figures), group.rules)
        return WeaponGroup(gun, group.count, group.range, group.book, group.aim)


def weapon_kinds(rules: GameRules) -> Mapping[str, SystemRule]:
    """Return the weapons of the rules, `fighters`, and `weapon`, whose figures are given."""
    flight = rules.fighter.model_copy(update={"rof": rules.fighter.rof * rules.flight})
    catalogue = {}
    for name, weapon in {"weapon": Weapon(), "fighters": flight, **rules.weapons}.items():
        options = {key: Option(getattr(weapon, key)) for key in _FIGURES}
        catalogue[slug(name)] = _CataloguedWeapon.model_construct(
            name=weapon.name, options=options, weapon=weapon
        )
    return catalogue


def flights(ship: Vessel) -> dict[str, list[int]]:
    """Return the boxes of the fighters that are left in each flight, by the flight's key."""
    size = ship.rules.flight
    left = {}
    for key, spec, _ in ship.appraisal.systems:
        if rule_of(spec).kind == "flight":
            last = name_and_number(key)[1] * size
            spent = ship.damage.marks("spent", spec.name)
            left[key] = [box for box in range(last - size + 1, last + 1) if box not in spent]
    return left


def _flights_left(ship: Vessel) -> list[str]:
    return [key for key, fighters in flights(ship).items() if fighters]


def working_systems(ship: Vessel) -> list[tuple[str, System]]:
    """Return the name and the rule of each system that is not out."""
    systems = ship.appraisal.systems
    return [(spec.noun, rule_of(spec)) for key, spec, _ in systems if not ship.lost(key)]


def unplayed_systems(ship: Vessel) -> list[str]:
    """Return a note for each of a ship's systems whose rule is left to the players."""
    systems = working_systems(ship)
    return [f"{ship.title} has {name}. {rule.left}" for name, rule in systems if rule.left]


def _blocked_by(attack: StarmadaAttack, key: str, arcs: str, can_reach: bool) -> str:
    ship = attack.firer.before
    if ship.lost(key):
        return "is out"
    if ship.used_up(key):
        return "is used up"
    if not _bears(arcs, attack.arc):
        return "does not bear"
    if not can_reach:
        return "cannot fire at this range"
    return ""


@lru_cache(maxsize=1024)
def _bears(bank_arcs: str, target_arc: str) -> bool:
    """Return whether a bank covers the target's arc. With none, the target is dead ahead."""
    covered: set[int] = set()
    for arc in bank_arcs:
        covered.update(SECTORS.get(arc, ()))
    if not target_arc:  # it lies on the edge of two sectors, and either will do
        return not covered.isdisjoint(SECTORS[_DEAD_AHEAD])
    return _sectors_named(target_arc) <= covered


def _sectors_named(arcs: str) -> set[int]:
    """Return the sectors that lie in all of these arcs."""
    return set.intersection(*(set(SECTORS.get(arc, ())) for arc in arcs))


def _aim(attack: StarmadaAttack) -> RatedAim:
    target = attack.target.before
    if attack.at:
        return attack.aim_with(fighters=len(flights(target)[attack.at[0]]))
    modifier = sum(rule.to_be_hit for _, rule in working_systems(target))
    return attack.aim_with(shields=_shield_rating(target, attack.side), modifier=modifier)


def _shield_rating(ship: Vessel, side: str) -> int:
    """Return the rating in force on one side. Unequal sides each fall from their own rating."""
    ratings = dict(ship.design.shields)
    boxes = ship.appraisal.survey.tracks["shields"].boxes
    if len(set(ratings.values())) == 1 or not boxes:
        return int(ship.status.figures["shields"])
    by_boxes_lost = (
        *falling_track_labels(ratings[side], boxes, ship.rules, ship.appraisal.scope),
        0,
    )
    return by_boxes_lost[ship.damage.on("shields")]
