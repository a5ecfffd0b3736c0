"""A game file's weapons: their range bands, their shots and their ammunition."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from designer import limits
from designer.arithmetic import Number, exact
from designer.combat.events import UPKEEP, Common, EventCode
from designer.combat.wounds import Wounds
from designer.findings import bad_argument
from designer.fleet.ship import Ship
from designer.games.authored import damage
from designer.games.authored.arming import arming_turns
from designer.games.authored.chains import ESTIMATED, damage_chain
from designer.games.authored.construction import facing_scope, scope_of
from designer.games.authored.model import Fire, GameRules, Vessel, fire_of, in_band
from designer.games.authored.notation import dice_in
from designer.games.shooting import Aiming, Shooting, Shot, figures_of
from designer.rules.formula import Formula, Scope
from designer.rules.house_rules import blank_figures
from designer.rules.systems import Spec
from designer.text.suggestions import suggestion
from designer.text.words import format_value, quoted

StandIn = Callable[[], Vessel]  # gives the ship that stands in for any that a player has not named

_MOST_BANDS = 40
_MOST_TIMES = 20


class _Event(EventCode):
    SHOT_SPENT = "spent", "{weapon} has {left:shot} left"
    DISARMED = "yours", "left to you: {weapon} takes {turns:turn} to arm again"


def shooting_of(rules: GameRules, stand_in: StandIn) -> Shooting:
    """Return a game file's weapons and damage."""
    return Shooting(
        shot=partial(_shot, stand_in),
        reach=partial(_reach, stand_in),
        strike=damage.strike,
        sides=tuple(rules.sides),
        decline=damage_chain,
        hindrance=lack_of_shots,
        fired=_spend_shot,
        follow_marks=damage.follow_marks,
        range_step=_range_step(rules),
        has_range_zero=rules.has_range_zero,
        modes=_modes,
        caveat=ESTIMATED if rules.reads_across else "",
    )


def bands(fire: Fire, scope: Scope) -> list[Number]:
    """Return where each of a weapon's range bands ends."""
    if fire.ranges:
        ends = [each.number(scope) for each in fire.ranges]
        if ends != sorted(set(ends)) or ends[0] < 0 or not ends[-1]:
            raise fire.ranges[0].fault(
                "each range should be longer than the last, and above 0, but for a first of 0"
            )
        return ends
    longest = fire.range.number(scope) if fire.range else None
    if fire.band:
        return _bands_of_one_length(fire.band, scope, longest, fire.listed)
    if not (fire.range and longest):
        return []
    if longest < 0:
        raise fire.range.fault("a range should not be under 0")
    return [exact(longest * Fraction(band, fire.listed)) for band in range(1, fire.listed + 1)]


def _bands_of_one_length(
    band: Formula, scope: Scope, longest: Number | None, usual_count: int
) -> list[Number]:
    length = band.number(scope)
    if length <= 0:
        raise band.fault("a band should be longer than 0")
    count = usual_count if longest is None else math.ceil(longest / length)
    if count > _MOST_BANDS:
        raise band.fault(f"it makes over {_MOST_BANDS} bands")
    ends = [length * number for number in range(1, count + 1)]
    return [min(end, longest) for end in ends] if longest else ends


def _modes(spec: Spec) -> list[str]:
    fire = fire_of(spec)
    return list(fire.modes) if fire else []


def reach_in_words(stand_in: StandIn, spec: Spec) -> str:
    """Return the ends of a system's bands for a catalogue, such as `6/12`."""
    return "/".join(map(format_value, _bands_on(stand_in(), spec)))


def reload_turns(ship: Ship, key: str) -> int:
    """Return how many turns a system takes to reload."""
    spec = ship.specs[key]
    fire = fire_of(spec)
    return fire.reload.whole({**ship.appraisal.scope, **spec.scope}, 0, 99) if fire else 0


def _bands_on(ship: Ship, spec: Spec) -> list[Number]:
    fire = fire_of(spec)
    return bands(fire, {**scope_of(ship), **spec.scope}) if fire else []


def _reach(stand_in: StandIn, spec: Spec, ship: Ship | None) -> Number:
    return max(_bands_on(ship or stand_in(), spec), default=0)


def _shot(stand_in: StandIn, aiming: Aiming) -> Shot | None:
    fire = fire_of(aiming.weapon)
    assert fire
    scope = _scope(aiming.firer or stand_in(), aiming)
    ends = bands(fire, scope)
    band = sum(end < aiming.range for end in ends)
    fire = fire.in_mode(aiming.mode)
    if band == len(ends) or not fire.fires_in(band):
        return None
    scope["band"] = band
    hit = in_band(fire.damages, band)
    return Shot(
        dice=max(in_band(fire.dice, band).whole(scope), 0),
        needed=in_band(fire.to_hit, band).whole(scope),
        damage=hit if isinstance(hit, str) else partial(_damage, hit, scope),
        die=fire.die,
        under=fire.under,
        save=fire.save.whole(scope),
        kind=damage.DamageKind(bool(fire.pierces(scope)), fire.marks),
        rerolls=bool(fire.rerolls(scope)),
        times=fire.times.whole(scope, 0, _MOST_TIMES),
        reads_table=bool(fire.by_die),
    )


def _scope(firer: Ship, aiming: Aiming) -> dict[str, object]:
    """Return what a weapon's formulas can use. Where a target is unknown, it is like the firer."""
    own = blank_figures(aiming.rules) | figures_of(firer)  # a stand-in knows no house rules
    for name in aiming.given:
        if name not in own:
            raise bad_argument("target", f"a target has no {quoted(name)}. {suggestion(name, own)}")
    target = own | dict(aiming.target)
    return {
        **scope_of(firer),
        "firer": own,
        "range": aiming.range,
        "distance": aiming.range,
        "target": facing_scope(aiming.rules, {"ship": target}, aiming.side)["ship"],
        **aiming.weapon.scope,
        "facing": aiming.side,
    }


def _damage(hit: Formula, scope: Scope, roll: int) -> int | tuple[int, ...]:
    """Return a hit's damage; or that for each face of the formula's die, if the die matters."""
    faces = []
    for die in dice_in(hit):
        faces += [{die: face} for face in range(1, int(die.removeprefix("d")) + 1)]
    points = []
    for face in faces or [{}]:
        points.append(max(hit.whole({**scope, **face, "roll": roll}, high=limits.BOXES), 0))
    return tuple(points) if len(set(points)) > 1 else points[0]


def shot_store(key: str) -> str:
    """Return the store that holds a weapon's shots, if it has only so many."""
    return f"{key}-shot"


def _shots_left(ship: Ship, key: str) -> list[int]:
    spent = ship.damage.marks("spent", shot_store(key))
    shots = range(1, ship.stores.get(shot_store(key), 0) + 1)
    return [shot for shot in shots if shot not in spent]


def lack_of_shots(ship: Ship, key: str) -> str:
    """Return why a weapon cannot fire, if it has used all its shots."""
    is_empty = shot_store(key) in ship.stores and not _shots_left(ship, key)
    return "has no shots left" if is_empty else ""


def _spend_shot(wounds: Wounds, key: str) -> None:
    wounds.spend(shot_store(key), _shots_left(wounds.ship, key)[:1], _Event.SHOT_SPENT, weapon=key)
    turns = reload_turns(wounds.before, key)
    if turns:
        wounds.events.add_once(Common.RELOADING(name=UPKEEP, weapon=key, turns=turns))
    turns = arming_turns(wounds.before, key)
    if turns:
        wounds.events.add_once(_Event.DISARMED(name=UPKEEP, weapon=key, turns=turns))


def _range_step(rules: GameRules) -> int:
    """Return the longest step that meets the end of every band, where those are plain numbers."""
    lengths = []
    for fire in rules.fires:
        if fire.listed > 1 and not (fire.band or fire.ranges):
            return 1
        for formula in filter(None, (fire.band, fire.range, *fire.ranges)):
            lengths.append(int(formula.text) if formula.text.isdecimal() else 1)
    return math.gcd(*lengths) or 1
