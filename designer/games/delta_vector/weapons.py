"""What a Delta Vector ship can fire, as its chart now stands."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from designer.arithmetic import ceil_div
from designer.combat.attack import Attack, RolledVolley, Volley, WeaponGroup, WeaponStatus
from designer.combat.events import Event, EventCode, Events
from designer.combat.foreign_defences import foreign_defence
from designer.combat.house_fire import house_scope, neighbours
from designer.combat.leaps import leaping
from designer.combat.stages import Stage
from designer.combat.weapon_rules import MountedWeapon, WeaponRules
from designer.dice.roller import Dice
from designer.findings import bad_argument
from designer.games.delta_vector import guns
from designer.games.delta_vector.armament import armament, working_figures
from designer.games.delta_vector.guns import Group, VectorAim
from designer.games.delta_vector.model import GameRules, ShipDesign, Vessel, rule_of
from designer.rules.systems import Spec

VectorAttack = Attack[ShipDesign, GameRules, VectorAim]
_Volley = Volley[GameRules, Spec, VectorAim]
_Rolled = RolledVolley[GameRules, Spec, VectorAim]

_SHOT = "{weapon}: rolled {roll} on {die} against {to_beat}: "


class _Event(EventCode):
    OUT_OF_RANGE = "told", "{target} is out of range"
    FIRED = "rolled", _SHOT + "{amount:chart roll}"
    MISSED = "rolled", _SHOT + "0 hits: 0 chart rolls"
    HIT = (
        "rolled",
        _SHOT + "{hits:hit}, rolling {damage:dice} against {defence}: {amount:chart roll}",
    )


class VectorWeapons(WeaponRules[ShipDesign, GameRules, VectorAim, Spec, VectorAim]):
    """Weapons fire all round. Where a row allows half its fire, half of its weapons may fire."""

    aim_model = VectorAim
    options = ("near",)
    leaps = leaping(partial(neighbours, figures_of=working_figures))
    target_dials = ("speed",)
    flags = ("swarm", "pushed")
    range_step = 6
    assumes = (
        "Damage is chart rolls, "
        "on a still target with the evasion and defence of the rules' yardstick."
    )

    def statuses(self, attack: VectorAttack) -> list[WeaponStatus]:
        ship = attack.firer.before
        held = _held_by_half_fire(attack)
        statuses = []
        for weapon in armament(ship):
            blocked_by = ""
            if not weapon.share_of_fire(ship):
                blocked_by = "is knocked out"
            elif attack.range > weapon.reach:
                blocked_by = "is out of range"
            elif weapon.key in held:
                blocked_by = "is held, as its row has half fire"
            statuses.append(WeaponStatus(weapon.key, blocked_by))
        return statuses

    def groups(self, attack: VectorAttack) -> list[Group]:
        ship, target = attack.firer.before, attack.target.before
        if attack.aim.swarm and ship.rules.sizes[ship.design.size] > ship.rules.swarm_up_to:
            message = f"a {ship.design.size} is too large to join a swarm. Leave it out."
            raise bad_argument("swarm", message)
        specs = ship.specs
        figures = target.status.figures

        def kind_of(key: str) -> Hashable:
            spec = specs[key]
            options = spec.chosen if rule_of(spec).is_house_rule else ()  # its formulas read them
            return spec.name, spec.options["weight"], options

        groups = []
        for keys in attack.like_weapons(kind_of):
            spec = specs[keys[0]]
            aim = attack.aim_with(
                evasion=figures["evasion"],
                shields=figures["shields"],
                defence=getattr(target.design.defence, str(rule_of(spec).family)),
            )
            if "resolution" not in attack.aim.model_fields_set:
                aim = aim.model_copy(update={"resolution": ship.design.resolution})
            groups.append(attack.group(spec, keys, aim))
        return groups

    def stages(self, group: Group) -> list[Stage]:
        scope_of = partial(house_scope, figures_of=working_figures)
        return guns.stages_of(group, scope_of, foreign_defence(group, working_figures))

    def mounted(self, ship: Vessel) -> Iterator[MountedWeapon]:
        aim = VectorAim.model_construct(resolution=ship.design.resolution)
        book = ship.appraisal.book
        for weapon in armament(ship):
            share = weapon.share_of_fire(ship)
            if share:
                group = WeaponGroup(
                    ship.specs[weapon.key], count=1, range=0, book=book, aim=aim, firer=ship
                )
                yield MountedWeapon(group, arcs=(), reach=weapon.reach, share=share)

    def volleys(self, groups: Sequence[Group]) -> list[_Volley]:
        """Each shot is a volley, since all its dice are rolled before the next shot's."""
        volleys = []
        for group in groups:
            shots = self.stages(group) or [_Event.OUT_OF_RANGE(target=group.aim.target.name)]
            volleys += [Volley(group, [shot]) for shot in shots]
        return volleys

    def roll(self, volley: _Volley, dice: Dice, events: Events) -> _Rolled:
        first_die, first_event = len(dice.used), len(events)
        rolled = super().roll(volley, dice, events)
        # What a house rule made of the hits is told after the rolls that led to them.
        events[first_event:first_event] = _roll_events(rolled, iter(dice.used[first_die:]))
        return rolled


def _roll_events(rolled: _Rolled, faces: Iterator[int]) -> list[Event]:
    """Return an event for a shot's attack roll, and one for each repeat of it."""
    rolls: list[dict[Hashable, list[int]]] = []
    for effect in rolled.effects:
        if effect.kind == guns.HIT_ROLL:
            rolls.append(defaultdict(list))
        rolls[-1][effect.kind].append(effect.amount)
    return [_roll_event(rolled.group, results, faces) for results in rolls]


def _roll_event(group: Group, results: Mapping[Hashable, list[int]], faces: Iterator[int]) -> Event:
    """Return the event of one attack roll, which takes its own dice from `faces`."""
    shot = guns.shot_of(group)
    damage = results[guns.DAMAGE_ROLL]
    code = _Event.FIRED
    if shot.damage:
        code = _Event.HIT if damage else _Event.MISSED
    return code(
        amount=sum(results[guns.SCORED]),
        dice=tuple(islice(faces, shot.dice_rolled(hits=len(damage)))),
        weapon=group.weapon.title,
        roll=results[guns.HIT_ROLL][0],
        die=shot.hit.text,
        to_beat=results[guns.DEFENCE_ROLL][0],
        hits=len(damage),
        damage=damage,
        defence=shot.defence,
    )


def half_fire_rows(attack: VectorAttack) -> list[list[str]]:
    """Return the keys of the weapons in range, for each row that allows half its fire."""
    ship = attack.firer.before
    rows = defaultdict(list)
    for weapon in armament(ship):
        if attack.range <= weapon.reach and 0 < weapon.share_of_fire(ship) < 1:
            rows[weapon.battery].append(weapon.key)
    return list(rows.values())


def _held_by_half_fire(attack: VectorAttack) -> set[str]:
    """Return the weapons past their row's half, counting those that fired earlier in the turn."""
    held = set()
    for row in half_fire_rows(attack):
        unfired = [key for key in row if key not in attack.fired_earlier]
        allowed = max(0, ceil_div(len(row), 2) - (len(row) - len(unfired)))
        if attack.weapons:
            wanted = [key for key in unfired if key in attack.weapons]
        else:  # every other one, so that a row of mixed weapons fires half of each kind
            wanted = unfired[::2] + unfired[1::2]
        held.update(wanted[allowed:])
    return held
