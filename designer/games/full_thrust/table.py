"""Full Thrust on the table, as a trial asks for it."""

from collections.abc import Mapping, Sequence

from designer.combat.attack import Attack, WeaponStatus
from designer.combat.moves import Handling, Motion
from designer.combat.options import DEFAULT_FIRING, Firing
from designer.combat.table_rules import SHARED, Role, TableRules
from designer.combat.wounds import Wounds
from designer.fleet.damage import Damage
from designer.fleet.system_totals import system_totals
from designer.games.full_thrust import movement, repairs
from designer.games.full_thrust.loadout import Round
from designer.games.full_thrust.model import BRIDGE, GameRules, ShipDesign, Vessel, rule_of
from designer.games.full_thrust.mounts import mass_of
from designer.games.full_thrust.weapons.armament import Weapon, armament
from designer.games.full_thrust.weapons.model import VOLLEY_NAMES
from designer.games.full_thrust.weapons.profiles import Profile, profiles
from designer.games.full_thrust.weapons.shots import lock_on
from designer.games.full_thrust.weapons.spending import use_weapon
from designer.games.full_thrust.weapons.targets import ArcingAim, ScreenedTarget, figures_of
from designer.rules.systems import Spec

_BETA = 30  # degrees by which that orientation turns a ship's arcs
_SLOW_START, _BRISK_START = 4, 8  # velocities
_NOT_MISSED = ("ftl", "life-support")  # since their loss is not played
_SUPPORTING_ROLES = ("bay", "rack", "magazine", "generator", "turret")


class FullThrustTable(TableRules[ShipDesign, GameRules]):
    """Ships move by written orders. Markers and craft move before them, and strike before guns."""

    has_fatal_edge = True
    idle_keys = ("ftl", "streamlining")

    def assumptions(self, ships: Sequence[Vessel]) -> list[str]:
        weapons = [weapon for ship in ships for weapon in armament(ship).values()]
        sentences = ["Movement is cinematic. A ship that leaves the table is lost."]
        if len({ship.appraisal.book.shipped_as("edition") for ship in ships}) > 1:
            sentences.append(
                "The ships are of different editions. Each keeps its own rules, which may favour "
                "one side, and no fire is simultaneous."
            )
        if any(weapon.craft_boxes for weapon in weapons):
            sentences.append(
                "Every group of craft launches in the first turn, and none lands to re-arm. "
                "Ships fire at them only in defence."
            )
        if any(_is_set_beforehand(weapon) for weapon in weapons):
            sentences.append("A weapon that is set before a battle has its middle setting.")
        if any("power" in ship.status.figures for ship in ships):
            share = ships[0].rules.on_table.power_for_thrust
            sentences.append(
                f"A living ship spends up to {share}% of its power on thrust, powers its screens, "
                "and fires the rest at one target. It regrows nothing."
            )
        return sentences

    def starting_speed(self, ship: Vessel, pace: float) -> int:
        wanted = _SLOW_START + round(pace * (_BRISK_START - _SLOW_START))
        return min(wanted, 3 * movement.thrust_of(ship))

    def handling(
        self, ship: Vessel, dials: Mapping[str, int], motion: Motion, phase: int
    ) -> Handling:
        thrust = 0 if ship.lost(BRIDGE) else movement.thrust_of(ship)
        return movement.handling(ship.appraisal, thrust, motion.speed, has_turned=bool(motion.wait))

    def repair_plan(self, ship: Vessel, broken: Sequence[str]) -> Mapping[str, int]:
        """Core systems and drives come first, then fire controls and screens, then the dearest."""

        def urgency(name: str) -> tuple[bool, bool, float]:
            if name not in ship.specs:
                return name not in _NOT_MISSED, False, 0
            price = ship.appraisal.system_prices[name].cost
            return False, bool(rule_of(ship.specs[name]).gives), float(price)

        parties = 0 if "power" in ship.status.figures else repairs.parties_aboard(ship)
        plan = {}
        for name in sorted(broken, key=urgency, reverse=True):
            if parties:
                plan[name] = min(parties, ship.rules.repairs.most_parties)
                parties -= plan[name]
        return plan

    def arc_at(self, ship: Vessel, degrees: float) -> str:
        is_turned = ship.design.orientation == "beta"
        return super().arc_at(ship, degrees - _BETA if is_turned else degrees)

    def roles(self, ship: Vessel, statuses: Sequence[WeaponStatus]) -> dict[str, Role]:
        roles = {}
        for key, weapon in armament(ship).items():
            way = _usual_way(weapon)
            if weapon.craft_boxes:
                roles[key] = _craft_role(weapon, way, ship.rules)
            elif way:
                roles[key] = _weapon_role(weapon, way, ship)
        return roles

    def is_ready(self, ship: Vessel, weapon: str) -> bool:
        own = armament(ship)[weapon]
        is_empty = own.magazine is not None and not own.rounds_left(ship)
        return not (own.unusable_because(ship) or is_empty)

    def firing(self, ship: Vessel, weapon: str, role: Role, thrust: int = 0) -> Firing:
        buys_dice = any(way.fire.buys_dice for way in armament(ship)[weapon].profiles)
        if not (buys_dice and "power" in ship.status.figures):
            return role.firing
        return role.firing.model_copy(update={"power": _power_to_attack(ship, thrust)})

    def controls(self, ship: Vessel) -> int:
        controls = system_totals(ship)["controls"]
        # The engine gives each attack its power afresh, so a living ship makes only one.
        return min(controls, 1) if "power" in ship.status.figures else controls

    def is_played(self, ship: Vessel, spec: Spec) -> bool:
        rule = rule_of(spec)
        is_party = spec.kind == repairs.HIRED_PARTY
        return bool(rule.defence or rule.covers or is_party or rule.role in _SUPPORTING_ROLES)

    def why_no_price(self, ship: Vessel, spec: Spec) -> str:
        ways = [way.fire for way in profiles(spec)]
        draws_power = rule_of(spec).draws or any(way.power for way in ways)
        if draws_power and "power" not in ship.status.figures:
            return (
                "draws on a living ship's power, and the hulls that prices are found on have none. "
                "Put it on a living design, and try that design in a trial."
            )
        usual_ways = [way for way in ways if way.by_default] or ways
        if any(way.tests or not way.knocks_out.is_zero for way in usual_ways):
            return (
                "puts systems out, and a trial's captains aim at none, so any price would be too "
                "low. Judge it in battles that players fight."
            )
        return ""

    def craft_left(self, ship: Vessel, group: str) -> int:
        return len(armament(ship)[group].craft_left(ship))

    def lock_on(self, ship: Vessel, weapon: str, role: Role, target: Vessel) -> float:
        way = _usual_way(armament(ship)[weapon])
        if not (way and way.fire.locks_on):
            return role.lock_on
        figures = ScreenedTarget.model_construct(**figures_of(Wounds(target)))
        return float(lock_on(way, figures, ship.rules))

    def reach(self, ship: Vessel, weapon: str, usual: int) -> int:
        own = armament(ship)[weapon]
        reaches = _reaches(own, own.rounds_left(ship))
        return min(max(reaches, default=usual), ship.rules.on_table.marker_reach)

    def after_miss(self, ship: Vessel, weapon: str, distance: int) -> Damage:
        wounds = Wounds(ship)
        attack = Attack(firer=wounds, target=wounds, range=distance, aim=self.aim((), ()))
        use_weapon(attack, weapon)
        return wounds.damage

    def cover(self, ship: Vessel) -> int:
        systems = ship.appraisal.systems
        return max((rule_of(s.spec).covers for s in systems if not ship.lost(s.key)), default=0)

    def aim(self, cover: Sequence[Spec], apart: Sequence[int]) -> ArcingAim:
        target = ScreenedTarget.model_construct(guns=tuple(map(str, cover)), apart=tuple(apart))
        return ArcingAim.model_construct(target=target)


def _is_set_beforehand(weapon: Weapon) -> bool:
    usual = [way for way in weapon.profiles if way.fire.by_default]
    return len(usual) > 1 and all(way.mode for way in usual)


def _usual_way(weapon: Weapon) -> Profile | None:
    """Return how a weapon fires in a trial, or None if only a player could judge when to use it."""
    ways = [way for way in weapon.profiles if way.fire.by_default or way.fire.reload]
    if weapon.craft_boxes:
        ways = list(weapon.profiles[:1])
    elif not ways:  # such as a pod, which costs its ship only power and biomass
        ways = [way for way in weapon.profiles if way.fire.biomass][:1]
    middle_setting = len(ways) // 2
    return ways[middle_setting] if ways else None


def _weapon_role(weapon: Weapon, way: Profile, ship: Vessel) -> Role:
    fire = way.fire
    table = ship.rules.on_table
    names_its_way = way.mode and (_is_set_beforehand(weapon) or not fire.by_default)
    role = Role(
        firing=Firing.model_construct(mode=way.mode) if names_its_way else DEFAULT_FIRING,
        reach=int(way.reach),
        is_limited=rule_of(weapon.spec).one_shot or weapon.magazine is not None,
    )
    if fire.six == "arc":
        role = role._replace(blast_radius=table.near, spares_friends=True)
    if not fire.threat:
        control = {"none": None, "shared": SHARED, "own": weapon.spec.kind}[fire.control]
        return role._replace(control=control)
    if len(fire.to_hit) > 1:  # it rolls to hit by range, and so places no marker
        return role
    # A ship steers for the range of its shortest round, so that it gets to use them all.
    reach = min(min(_reaches(weapon, weapon.rounds), default=role.reach), table.marker_reach)
    spreads = table.near if fire.spreads else 0
    return role._replace(
        kind="marker", reach=reach, control=SHARED, lock_on=table.near, blast_radius=spreads
    )


def _reaches(launcher: Weapon, rounds: Sequence[Round]) -> list[int]:
    """Return how far each of these rounds flies."""
    by_kind = {way.mode: way.reach for way in launcher.profiles}
    return [int(by_kind.get(each.kind, launcher.reach)) for each in rounds]


def _craft_role(group: Weapon, way: Profile | None, rules: GameRules) -> Role:
    rule = rule_of(group.spec)
    scope = dict.fromkeys(VOLLEY_NAMES, 0) | group.spec.scope
    is_poor = way is None or way.fire.modifier.whole(scope, -6) < 0
    return Role(
        kind="craft",
        reach=int(way.reach) if way else rules.on_table.near,
        first_move=rule.moves.whole(scope),
        second_move=rule.second_move,
        hunts_craft=is_poor,
        attacks_once=bool(way and way.fire.once),
    )


def _power_to_attack(ship: Vessel, thrust: int) -> int:
    """Return what a living ship has left once it has paid for its thrust and its screens."""
    power = ship.status.figures["power"] - movement.power_for(ship, thrust)
    scope = ship.appraisal.scope
    for key, spec, _ in ship.appraisal.systems:
        draws = rule_of(spec).draws
        if draws and not ship.lost(key):
            power -= draws.whole({**scope, **spec.scope, "mass": mass_of(spec, scope)})
    return max(0, int(power))
