"""A game file's weapons, its turns, and its combat gathered together."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, gcd
from typing import Any, TypeVar

from designer import limits
from designer.files.spelling import Number, exact, plural, quoted, shown, suggestion
from designer.findings import bad_argument
from designer.fleet.damage import Damage
from designer.fleet.ship import Ship
from designer.games.authored.construction import facing, scope_of
from designer.games.authored.harm import Harm, Kind, Record, decline
from designer.games.authored.model import Fire, GameRules, Vessel, fire_of, title_of, vessel
from designer.games.authored.notation import dice_in
from designer.games.combat import Combat
from designer.games.shooting import Aiming, Blow, Shooting, Shot, figures_of
from designer.games.upkeep import Dial, Upkeep, waiting
from designer.games.wounds import UPKEEP, Wounds
from designer.rules.dice import Dice
from designer.rules.formula import Formula, Scope
from designer.rules.systems import Spec

T = TypeVar("T")
Usual = Callable[[], Vessel]  # the ship that stands in for any that a player has not named

_MOST_BANDS, _MOST_TIMES = 40, 20


def bands(fire: Fire, scope: Scope) -> list[Number]:
    """Where each of a weapon's range bands ends."""
    if fire.ranges:
        ends = [each.number(scope) for each in fire.ranges]
        if ends != sorted(set(ends)) or ends[0] <= 0:
            raise fire.ranges[0].fault("each range should be longer than the last, and above 0")
        return ends
    longest = fire.range.number(scope) if fire.range else None
    if not fire.band:
        if longest and longest < 0 and fire.range:
            raise fire.range.fault("a range should not be under 0")
        shares = (Fraction(band + 1, fire.listed) for band in range(fire.listed))
        return [exact(longest * share) for share in shares] if longest else []
    if (length := fire.band.number(scope)) <= 0:
        raise fire.band.fault("a band should be longer than 0")
    count = fire.listed if longest is None else ceil(longest / length)
    if count > _MOST_BANDS:
        raise fire.band.fault(f"it makes over {_MOST_BANDS} bands")
    return [min(length * band, longest or length * band) for band in range(1, count + 1)]


def in_band(values: Sequence[T], band: int) -> T:
    """A list's value for a band. Its last serves for all that follow."""
    return values[min(band, len(values) - 1)]


def _shot(usual: Usual, aiming: Aiming) -> Shot | None:
    fire = fire_of(aiming.weapon)
    assert fire
    target = figures_of(aiming.firer or usual())
    for name in (name for name in aiming.target if name not in target and not aiming.firer):
        message = f"a target has no {quoted(name)}. {suggestion(name, target)}"
        raise bad_argument("target", message)
    target = facing(aiming.rules, {"ship": target | dict(aiming.target)}, aiming.side)["ship"]
    own = dict.fromkeys(("range", "distance"), aiming.range) | {"target": target}
    scope = {**scope_of(aiming.firer or usual()), **own, **aiming.weapon.scope}
    scope["facing"] = aiming.side
    ends = bands(fire, scope)
    if (band := next((n for n, end in enumerate(ends) if aiming.range <= end), None)) is None:
        return None
    scope["band"], hit = band, in_band(fire.hit, band)
    return Shot(
        dice=max(in_band(fire.dice, band).whole(scope), 0),
        needed=in_band(fire.to_hit, band).whole(scope),
        damage=hit if isinstance(hit, str) else lambda roll: _points(hit, scope, roll),
        die=fire.die,
        under=fire.under,
        save=max(fire.save.whole(scope), 0),
        kind=Kind(bool(fire.pierces(scope)), fire.marks),
        rerolls=bool(fire.rerolls(scope)),
        times=fire.times.whole(scope, 0, _MOST_TIMES),
    )


def _points(hit: Formula, scope: Scope, roll: int) -> int | tuple[int, ...]:
    """A hit's damage; or that for each face of the formula's die, if the die matters."""
    faces = [{die: n + 1} for die in dice_in(hit) for n in range(int(die[1:]))] or [{}]
    points = [max(hit.whole({**scope, **f, "roll": roll}, high=limits.BOXES), 0) for f in faces]
    return tuple(points) if len(set(points)) > 1 else points[0]


def _reach(usual: Usual, spec: Spec, ship: Ship | None) -> Number:
    fire = fire_of(spec)
    return max(bands(fire, {**scope_of(ship or usual()), **spec.scope}), default=0) if fire else 0


def reach_in_words(usual: Usual, spec: Spec) -> str:
    """`6/12`."""
    fire = fire_of(spec)
    return "/".join(map(shown, bands(fire, {**scope_of(usual()), **spec.scope}))) if fire else ""


def _strike(wounds: Wounds, blow: Blow, dice: Dice) -> None:
    Harm(vessel(wounds.before)).strike(Record(wounds, dice), blow)


def _follow(wounds: Wounds, track: str, boxes: range, dice: Dice) -> None:
    Harm(vessel(wounds.before)).follow(Record(wounds, dice), track, boxes)


def _shots_left(ship: Ship, key: str) -> list[int]:
    spent = ship.damage.marks("spent", f"{key}-shot")
    return [n for n in range(1, ship.stores.get(f"{key}-shot", 0) + 1) if n not in spent]


def _hindrance(ship: Ship, key: str) -> str:
    return (
        "has no shots left" if f"{key}-shot" in ship.stores and not _shots_left(ship, key) else ""
    )


def _reloads(ship: Vessel) -> dict[str, int]:
    fires = ((key, spec, fire_of(spec)) for key, spec, _ in ship.appraisal.systems)
    scope = ship.appraisal.scope
    return {key: f.reload.whole({**scope, **spec.scope}, 0, 99) for key, spec, f in fires if f}


def _fired(wounds: Wounds, key: str) -> None:
    if left := _shots_left(wounds.ship, key):
        wounds.spend(f"{key}-shot", left[:1], f"{key} has {plural(len(left) - 1, 'shot')} left")
    if turns := _reloads(vessel(wounds.before))[key]:
        wounds.events.leave(f"{key} takes {plural(turns, 'turn')} to reload.", UPKEEP)


def _end_turn(wounds: Wounds, parties: Mapping[str, int], dice: Dice) -> None:
    """Each lasting effect may end, or else does its harm. Then tracks recover."""
    if parties:
        raise bad_argument("control", "this game has no damage control parties. Leave this out.")
    ship = vessel(wounds.before)
    rules, harm, board = ship.rules, Harm(ship), Record(wounds, dice)
    for name, effect in rules.effects.items():
        title = title_of(name, effect.name).lower()
        for box in sorted(ship.damage.marks("out", name), reverse=True):
            if board.is_destroyed:
                return
            roll = dice.roll(f"an end to the {title}") if effect.ends_on else 0
            if effect.ends_on and roll >= effect.ends_on:
                wounds.mend("out", name, box, f"rolled {roll}: the {title} is over")
                continue
            if roll or effect.each_turn:
                lead = f"rolled {roll}: the {title} goes on" if roll else f"the {title} goes on"
                board.note(effect.each_turn.text if effect.each_turn else "", lead)
            if effect.each_turn:
                harm.suffer(board, effect.each_turn)
    for name, track in () if board.is_destroyed else rules.tracks.items():
        for account in rules.accounts_of(name):
            scope = facing(rules, scope_of(wounds.ship), account.removeprefix(name).lstrip("-"))
            marked = sorted(wounds.damage.marks("track", account), reverse=True)
            for box in marked[: max(track.recovers.whole(scope), 0)]:
                wounds.mend("track", account, box, f"{account} recovers a box")


def _after_battle(ship: Vessel) -> Damage:
    rules = ship.rules
    mended = {
        each for name, t in rules.tracks.items() if t.mends for each in rules.accounts_of(name)
    }
    mended |= {name for name, effect in rules.effects.items() if effect.mends}
    return ship.damage.keeping([e for e in ship.damage.all_marks() if e.name not in mended])


def _dials(ship: Vessel) -> Iterator[Dial]:
    scope = scope_of(ship)
    for name, dial in ship.rules.dials.items():
        most = max(dial.most.whole(scope), 0)
        start = min(max(dial.start.whole(scope), 0), most)
        yield Dial(name, title_of(name, dial.name), most, start, gain=dial.gain.whole(scope))
    yield from (waiting(key, turns) for key, turns in _reloads(ship).items() if turns)


def _range_step(rules: GameRules) -> int:
    """The longest step that meets the end of every band, as far as those are plain numbers."""
    fires = [system.fire for system in rules.systems.values() if system.fire]
    lengths = [each for fire in fires for each in (fire.band, fire.range, *fire.ranges) if each]
    if any(fire.listed > 1 and not (fire.band or fire.ranges) for fire in fires):
        return 1
    return gcd(*(int(each.text) if each.text.isdecimal() else 1 for each in lengths)) or 1


def combat(rules: GameRules, usual: Usual) -> Combat[Any, Any, Any, Any]:
    """The game's procedures for fighting."""
    shooting = Shooting(
        shot=lambda aiming: _shot(usual, aiming),
        reach=lambda spec, ship: _reach(usual, spec, ship),
        strike=_strike,
        sides=tuple(rules.sides),
        decline=lambda ship: decline(vessel(ship)),
        hindrance=_hindrance,
        fired=_fired,
    )
    upkeep: Upkeep[Any, GameRules] = Upkeep(
        dials=_dials,
        vitals=lambda ship: [a for name in ship.rules.vitals for a in ship.rules.accounts_of(name)],
    )
    return replace(
        shooting.combat(),
        follow=_follow,
        end_turn=_end_turn,
        after_battle=_after_battle,
        upkeep=upkeep,
        range_step=_range_step(rules),
    )
