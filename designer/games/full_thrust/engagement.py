"""One Full Thrust ship's attack on another, and what it does to both their records."""

from collections.abc import Sequence
from itertools import cycle

from designer.arithmetic import ceil_div
from designer.files.spelling import at_least, plural, quoted, suggestion
from designer.findings import bad_argument
from designer.fleet.names import own_name
from designer.games.combat import (
    Forecast,
)
from designer.games.full_thrust import forecasts, thresholds
from designer.games.full_thrust.aiming import (
    Encounter,
    group_aimed_at,
    guards_of,
    loads_for,
    salvoes_of,
    specs_of,
)
from designer.games.full_thrust.gunnery import Barrage
from designer.games.full_thrust.mending import spend_biomass
from designer.games.full_thrust.model import GameRules, ShipDesign, rule_of
from designer.games.full_thrust.stowage import groups_left, rounds_left
from designer.games.full_thrust.targets import (
    Salvo,
    layers_of,
)
from designer.games.full_thrust.volleys import volleys
from designer.games.wounds import UPKEEP, Wounds
from designer.rules.dice import Dice

_Wounds = Wounds[ShipDesign, GameRules]


def prospect(engagement: Encounter) -> Forecast:
    """The exact odds of the attack."""
    return forecasts.forecast([attack for _, attack in salvoes_of(engagement)])


def engage(engagement: Encounter, dice: Dice) -> None:
    """Roll every weapon, spend what they use, and then take each ship through its damage."""
    firer, target, attacks = engagement.firer, engagement.target, salvoes_of(engagement)
    group = group_aimed_at(engagement)
    aimed = [] if group else _systems_aimed_at(engagement)
    barrage = Barrage.of([attack for _, attack in attacks], dice, engagement.events)
    _spend(engagement, attacks, barrage)
    if group:
        _lose_craft(target, [group], barrage.outcome.damage[target.before.title])
        return
    _put_out(engagement, barrage, aimed)
    for wounds in (target, *engagement.near):
        _take(wounds, barrage, dice)
    for needed in barrage.surges if not target.damage.destroyed else ():
        target.tell(f"a surge: its systems fail on {at_least(needed)}")
        thresholds.check_systems(target, needed, dice)
    if barrage.reflected:
        firer.tell(
            f"{firer.before.title} takes {barrage.reflected} back", "hit", amount=barrage.reflected
        )
        thresholds.damage(
            firer, thresholds.PiercingHits.model_construct(points=barrage.reflected), dice
        )


def _spend(
    engagement: Encounter, attacks: Sequence[tuple[list[str], Salvo]], barrage: Barrage
) -> None:
    firer, target, shot_down = engagement.firer, engagement.target, iter(barrage.shot_down)
    at_ship, groups = barrage.aim.target.fighters is None, groups_left(engagement.firer.before)
    for keys, attack in attacks:
        way = volleys(attack)[0] if at_ship else None
        shots = way.all_dice([way.strength] * len(keys)) if way and way.fire.biomass else len(keys)
        for key in keys[:shots]:
            firer.use_up(key)
            firer.used += [key] * (way.fire.endurance - 1 if way else 0)  # beyond the usual one
            for store, box, _ in loads_for(engagement, rounds_left(firer.ship), key)[:1]:
                firer.spend(store, [box])
            if key in groups and at_ship:
                _lose_craft(firer, [key], next(shot_down, 0))
        if (
            way
            and way.fire.power
            and not way.fire.to_hit
            and engagement.fired[keys[0]].power is None
        ):
            engagement.events.leave(
                "Its stingers were given all its power. For less, give power=N.", UPKEEP
            )
        rule = way.fire if way else rule_of(attack.weapon).defence
        spend_biomass(firer, rule.biomass * shots if rule else 0)
    if not at_ship:
        flown = [key for keys, _ in attacks for key in keys if key in groups]
        _lose_craft(firer, flown, barrage.outcome.damage[barrage.firer])
        target.used += filter(None, [group_aimed_at(engagement)] if flown else [])
    for post, key in enumerate(guards_of(engagement)):
        if post in barrage.defended and (rule := rule_of(specs_of(target.before)[key]).defence):
            target.use_up(key)
            target.used.append(key)
            spend_biomass(target, rule.biomass)
    if firer.before.lost("bridge"):
        engagement.events.leave(
            f"{firer.before.title} may not fire while its bridge is out of control."
        )


def _lose_craft(wounds: _Wounds, keys: Sequence[str], count: int) -> None:
    """Share losses among some groups as evenly as can be. Each loses its last craft first."""
    specs = specs_of(wounds.before)
    for index, key in enumerate(keys):
        boxes = groups_left(wounds.ship)[key]
        lost = min(len(boxes), ceil_div(count, len(keys) - index))
        count -= lost
        if lost:
            text = f"{key} of {wounds.before.title} loses {lost}, {len(boxes) - lost} left"
            wounds.spend(specs[key].kind, boxes[-lost:], text)


def _systems_aimed_at(engagement: Encounter) -> list[str]:
    ship = engagement.target.before
    known = [name for name, _ in thresholds.working(ship) if name not in ship.rules.core_systems]
    names = [own_name(typed, known, ship.appraisal) for typed in engagement.at]
    for name in names:
        if name not in known:
            raise bad_argument(
                "at", f"{ship.title} has no {quoted(name)} to aim at. {suggestion(name, known)}"
            )
    return names


def _put_out(engagement: Encounter, barrage: Barrage, aimed: Sequence[str]) -> None:
    """Needle beams put out what they were aimed at, and EMP hits test what they can reach."""
    target, ship = engagement.target, engagement.target.before
    failed = [name for name, out in zip(cycle(aimed), barrage.needles) if out]
    failed = list(dict.fromkeys(failed))
    if failed:
        engagement.events.leave("What a needle puts out cannot be mended during the battle.")
    if any(barrage.needles) and not aimed:
        engagement.events.leave("The system that was aimed at is knocked out. Record it.")
    if barrage.tests:
        kinds, reaches = (
            {key: spec.kind for key, spec in specs_of(ship).items()},
            barrage.tests[0].fire.reaches,
        )
        open_to_it = [
            name for name, _ in thresholds.working(ship) if kinds.get(name, name) in reaches
        ]
        hull, had = target.tracks["hull"], ship.damage.on("hull")
        lost = barrage.aim.target.health.hull - barrage.health[ship.title].hull
        chosen = [name for name in aimed if name in open_to_it]
        failed += barrage.roll_tests(
            chosen or open_to_it, hull.rows_lost(had + lost) - hull.rows_lost(had)
        )
    for name in failed:
        if any(name == each for each, _ in thresholds.working(target.ship)):
            thresholds.knock_out(target, name)


def _take(wounds: _Wounds, barrage: Barrage, dice: Dice) -> None:
    title = wounds.before.title
    ship = next(each for each in (barrage.aim.target, *barrage.aim.near) if each.name == title)
    before, now, points = ship.health, barrage.health[title], barrage.outcome.damage[title]
    if points or ship is barrage.aim.target:
        wounds.tell(f"{title} takes {plural(points, 'point')}", "hit", amount=points)
    for boxes, had, has in zip(layers_of(wounds.before), before.layers, now.layers, strict=False):
        wounds.mark("armour", had - has, among=boxes)
    thresholds.hole(wounds, before.hull - now.hull, dice)
