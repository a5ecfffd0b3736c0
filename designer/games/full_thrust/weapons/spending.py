"""What an attack costs the ships in it: ammunition, one-shot systems, biomass and craft."""

from collections import Counter
from collections.abc import Iterable, Sequence

from designer.arithmetic import ceil_div
from designer.combat.stages import Effect
from designer.games.full_thrust.events import DamageEvent, ShipWounds, SideEffect, WeaponEvent
from designer.games.full_thrust.model import BRIDGE, rule_of
from designer.games.full_thrust.weapons.armament import armament
from designer.games.full_thrust.weapons.profiles import profiles
from designer.games.full_thrust.weapons.shots import shots_of
from designer.games.full_thrust.weapons.targets import FiredVolley, Group, ShipAttack
from designer.games.full_thrust.weapons.weapon_groups import craft_aimed_at, usable_rounds


def spend_on_ship(attack: ShipAttack, rolled: Sequence[FiredVolley]) -> None:
    """Record what an attack on a ship has cost its firer, and its target's point defence."""
    defended = set()
    for volley in rolled:
        if volley.group.keys:
            _spend_group(attack, volley)
        defended |= {each.detail for each in volley.effects if each.kind is SideEffect.DEFENDED}
    for defender in rolled[0].group.aim.defenders:
        if defender.key and defender.key in defended:
            attack.target.use_up(defender.key)
            attack.target.used[defender.key] = 1
            spend_biomass(attack.target, defender.rule.biomass)
            lose_craft(attack.target, [defender.key], _defenders_lost(rolled, defender.key))
    _remind_of_bridge(attack)


def _defenders_lost(rolled: Sequence[FiredVolley], key: str) -> int:
    loss = Effect(SideEffect.DEFENDER_LOST, detail=key)
    return sum(volley.effects.count(loss) for volley in rolled)


def burnt_out(volley: FiredVolley) -> list[int]:
    """Return the indexes in its group of the weapons that a volley has wrecked."""
    ones = Counter(each.detail for each in volley.effects if each.kind is SideEffect.ONE_ROLLED)
    return [weapon for weapon, count in ones.items() if count > 1]


def spend_on_craft(attack: ShipAttack, groups: Sequence[Group], losses: int) -> None:
    """Record what an attack on a group has cost its firer, which lost so many craft in it."""
    weapons = armament(attack.firer.before)
    flown = []
    for group in groups:
        for key in group.keys:
            use_weapon(attack, key)
            if weapons[key].craft_boxes:
                flown.append(key)
        defence = rule_of(group.weapon).defence
        if defence:
            spend_biomass(attack.firer, defence.biomass * group.count)
    lose_craft(attack.firer, flown, losses)
    enemy = craft_aimed_at(attack)
    if flown and enemy and enemy.key not in attack.target_fired_earlier:
        attack.target.used[enemy.key] = 1
    _remind_of_bridge(attack)


def _spend_group(attack: ShipAttack, volley: FiredVolley) -> None:
    group, firer = volley.group, attack.firer
    ways = profiles(group.weapon)
    fire = ways[0].fire if len(ways) == 1 else shots_of(group)[0].profile.fire
    shots_fired = group.count
    if fire.biomass:  # a weapon for which there was no power has not fired
        shot = shots_of(group)[0]
        strength = shot.strength(group.firing.strength)
        shots_fired = shot.all_dice(group.count, strength, group.firing.power)
    for key in group.keys[:shots_fired]:
        use_weapon(attack, key)
        firer.used[key] = 0 if volley.total(SideEffect.HELD_OFF) else max(fire.endurance, 1)
    for effect in volley.effects:
        if effect.kind is SideEffect.CRAFT_LOST and effect.detail:
            lose_places(firer, group.keys[0], effect.detail)
        elif effect.kind is SideEffect.CRAFT_LOST:
            lose_craft(firer, group.keys, effect.amount)
    for weapon in burnt_out(volley):
        firer.lose(group.keys[weapon], WeaponEvent.BURNT_OUT)
        firer.ruined.append(group.keys[weapon])
    if fire.buys_dice and attack.weapons[group.keys[0]].power is None:
        firer.events.add_once(WeaponEvent.ALL_POWER_USED())
    spend_biomass(firer, fire.biomass * shots_fired)


def use_weapon(attack: ShipAttack, key: str) -> None:
    """Use up a one-shot weapon, or a round of a weapon that needs ammunition."""
    attack.firer.use_up(key)
    weapon = armament(attack.firer.before)[key]
    if weapon.magazine is not None:
        for store, box, _ in usable_rounds(attack, weapon)[:1]:
            attack.firer.spend(store, [box])


def _remind_of_bridge(attack: ShipAttack) -> None:
    ship = attack.firer.before
    if ship.lost(BRIDGE):
        attack.firer.events.add_once(WeaponEvent.NO_BRIDGE(firer=ship.title))


def lose_craft(wounds: ShipWounds, keys: Sequence[str], count: int) -> None:
    """Share losses among some groups as evenly as can be. Each loses its last craft first."""
    for index, key in enumerate(keys):
        group = armament(wounds.before)[key]
        boxes = group.craft_left(wounds.ship)
        lost = min(len(boxes), ceil_div(count, len(keys) - index))
        count -= lost
        if lost:
            left = len(boxes) - lost
            wounds.spend(
                group.spec.kind, boxes[left:], WeaponEvent.CRAFT_LOST, group=key, left=left
            )


def lose_places(wounds: ShipWounds, key: str, places: Iterable[int]) -> None:
    """Lose the craft that are in these places of a group."""
    group = armament(wounds.before)[key]
    boxes = [group.craft_boxes[place] for place in places]
    left = len(group.craft_left(wounds.ship)) - len(boxes)
    wounds.spend(group.spec.kind, boxes, WeaponEvent.CRAFT_LOST, group=key, left=left)


def spend_biomass(wounds: ShipWounds, boxes: int) -> None:
    """Use up boxes from the far end of a living ship's hull."""
    if not boxes or "biomass" not in wounds.before.stores:
        return
    first = wounds.damage.spent.get("biomass", 0) + 1
    wounds.spend("biomass", range(first, first + min(boxes, wounds.left("hull"))))
    if not wounds.left("hull"):
        wounds.destroy(DamageEvent.BIOMASS_GONE())
