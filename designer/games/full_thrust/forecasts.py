"""The exact odds of Full Thrust attacks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from itertools import cycle, islice
from typing import NamedTuple

from designer import limits
from designer.files.spelling import Number
from designer.findings import unreadable
from designer.games.combat import Attack, Firepower, Forecast
from designer.games.full_thrust.armour import Blows, Health
from designer.games.full_thrust.defence import REROLLS, Guard, hunters, kill_odds, shared_out
from designer.games.full_thrust.model import Vessel, rule_of
from designer.games.full_thrust.mounts import turrets
from designer.games.full_thrust.stowage import craft_in
from designer.games.full_thrust.targets import ArcingAim, Salvo, ScreenedTarget
from designer.games.full_thrust.volleys import TARGET_FACTS, Volley, reach, volleys
from designer.games.full_thrust.weapon_rules import CRAFT
from designer.games.full_thrust.weapons import profiles
from designer.rules.dice import NOTHING, Odds, Spread, certain
from designer.rules.systems import Spec

_FACES = range(1, 7)
_WORDS_IN_A_STEP = 8  # what one step of a loop costs, beside its arithmetic


class _Dose(NamedTuple):
    """An uncertain number of a volley's dice; or of its hits, once point defence has had them."""

    way: Volley
    number: Odds
    are_hits: bool = False


def _nothing(layers: int) -> Spread[Blows]:
    return certain(Blows().against(layers))


def _hit_points(way: Volley) -> Odds:
    if isinstance(way.fire.hit, int):
        return NOTHING + way.damage()
    return Odds.die().then(way.damage).times(way.hit_dice)


def _hits(way: Volley, score: int, depth: int, layers: int) -> Spread[Blows]:
    """What one die's score comes to."""
    if way.fire.lump:
        return certain(way.blows(score, depth).against(layers))
    one = _hit_points(way).map(lambda points: way.blows(points, depth).against(layers))
    return reduce(lambda so_far, _: so_far.joined(one, Blows.plus), range(score), _nothing(layers))


def _unit(dose: _Dose, layers: int) -> Spread[Blows]:
    """What one die does, with its chain of 6s; or one hit."""
    way = dose.way
    if dose.are_hits or (way.always_hits and not way.is_beam):
        return _hits(way, 1, 0, layers)
    chain = _nothing(layers)
    for depth in reversed(range(REROLLS + 1 if way.rerolls else 1)):
        faces = [_hits(way, way.score(face, depth), depth, layers) for face in _FACES]
        faces[-1] = faces[-1].joined(chain, Blows.plus)
        chain = Spread(dict.fromkeys(range(6), 1)).branch(faces.__getitem__)
    return chain


def _unit_mean(dose: _Dose) -> Fraction:
    """A re-roll is worth r = (its faces' total + r) / 6, so the endless chain has an exact mean."""
    way, hits = dose.way, Fraction(1)
    if not (dose.are_hits or (way.always_hits and not way.is_beam)):
        again = Fraction(sum(way.score(face, 1) for face in _FACES), 5) if way.rerolls else 0
        hits = (sum(map(way.score, _FACES)) + again) / Fraction(6)
    return hits if way.fire.lump else hits * _hit_points(way).mean


def _doses(
    ways: Sequence[Volley], strengths: Sequence[int], guards: Sequence[Guard]
) -> list[_Dose]:
    doses = []
    for way in (replace(way, arrived=min(strengths)) for way in ways):
        count = way.all_dice(strengths)
        if way.fire.then_dice:
            each = way.value(way.fire.then_dice)
            hits = (way.always_hits or way.modified(face) >= way.needed for face in _FACES)
            doses.append(_Dose(way, Odds.of(each * hit for hit in hits).times(count)))
        elif way.fire.threat == "salvo":
            locked = Odds.of(1 if way.always_hits else way.score(face) for face in _FACES).times(
                count
            )
            left = locked.joined(kill_odds(guards), lambda hits, kills: max(0, hits - kills))
            doses.append(_Dose(way, Odds(left.weights), are_hits=True))
        else:
            doses.append(_Dose(way, NOTHING + count))
    return doses


class _Wave(NamedTuple):
    """One group or marker, or all guns of a kind, with its doses at each possible strength."""

    strengths: Odds
    doses: dict[int, list[_Dose]]


def _waves(attack: Salvo, shares: Sequence[Sequence[Guard]]) -> list[_Wave]:
    ways = volleys(attack)
    lead = ways[0]
    if lead.is_reflected:
        message = "exact odds through a reflex field are not worked out. Ask without it."
        raise unreadable("bad-target", message)
    if not lead.fire.threat:
        return [_Wave(NOTHING, {0: _doses(ways, [lead.strength] * attack.count, ())})]
    waves = []
    for guards in shares:
        kills = NOTHING if lead.fire.threat == "salvo" else kill_odds(guards)
        strengths = kills.then(lambda killed: max(0, lead.strength - killed))
        if attack.aim.target.morale and lead.fire.threat in CRAFT:
            strengths = strengths.then(partial(_after_morale, lead.whole_strength))
        waves.append(_Wave(strengths, {n: _doses(ways, [n], guards) for n in strengths.weights}))
    return waves


def _after_morale(whole: int, left: int) -> Odds:
    return Odds.of(left if left == whole or roll <= left else 0 for roll in _FACES)


def _unit_damage(dose: _Dose) -> Odds:
    return Odds(_unit(dose, 0).map(lambda blows: blows.total).weights)


def _total(waves: Sequence[_Wave]) -> Odds:
    """The damage of them all. Like dice are pooled, since many of one kind are quick to add."""
    pools, uncertain = Counter[frozenset[tuple[int, int]]](), []
    for wave in waves:
        doses = [dose for each in wave.doses.values() for dose in each]
        if len(wave.doses) > 1 or any(len(dose.number.weights) > 1 for dose in doses):
            uncertain.append(_damage_of(wave))
            continue
        for dose in doses:
            pools[frozenset(_unit_damage(dose).weights.items())] += max(dose.number.weights)
    pooled = (Odds(dict(unit)).times(count) for unit, count in pools.items())
    return sum((*pooled, *uncertain), NOTHING)


def _damage_of(wave: _Wave) -> Odds:
    def at_strength(strength: int) -> Odds:
        each = (dose.number.then(_unit_damage(dose).times) for dose in wave.doses[strength])
        return sum(each, NOTHING)

    return wave.strengths.then(at_strength)


def _mean(wave: _Wave) -> Fraction:
    chances = wave.strengths.chances().items()
    means = (p * d.number.mean * _unit_mean(d) for n, p in chances for d in wave.doses[n])
    return sum(means, Fraction(0))


def _kill_chance(attacks: Sequence[Sequence[_Wave]], health: Health) -> Fraction | None:
    """Follows every state that the armour and hull can be in, a die at a time.

    It is None if there are too many to follow.
    """
    states, layers, work = certain(health), len(health.layers), _Work()
    try:
        for waves in attacks:
            states = states.map(Health.aimed_at)
            for wave in waves:
                states = wave.strengths.branch(partial(_after_wave, states, wave, layers, work))
    except _TooMuchWorkError:
        return None
    return states.chance(lambda state: state.hull <= 0)


class _TooMuchWorkError(Exception):
    pass


class _Work:
    """Counts arithmetic and not seconds, so that every machine gives the same answer."""

    def __init__(self) -> None:
        self._left = limits.KILL_WORK

    def spend(self, states: Spread[Health], unit: Spread[Blows]) -> None:
        words = _WORDS_IN_A_STEP + states.total.bit_length() // 64
        self._left -= len(states.weights) * len(unit.weights) * words
        if self._left < 0:
            raise _TooMuchWorkError


def _after_wave(
    states: Spread[Health], wave: _Wave, layers: int, work: _Work, strength: int
) -> Spread[Health]:
    most = max(sum(state.layers) + state.hull for state in states.weights)
    for dose in wave.doses[strength]:
        unit = _unit(dose, layers).map(lambda blows: blows._replace(direct=min(blows.direct, most)))
        after = {0: states}  # so many dice, for each number that there may be
        for dice in range(1, max(dose.number.weights) + 1):
            work.spend(states, unit)
            states = _struck(states, unit)
            if dice in dose.number.weights:
                after[dice] = states
        states = dose.number.branch(after.__getitem__)
    return states


def _struck(states: Spread[Health], unit: Spread[Blows]) -> Spread[Health]:
    """What armour does is worked out once for all states that share it. All wrecks are one."""
    hulls: dict[Health, dict[int, int]] = defaultdict(dict)
    for state, weight in states.weights.items():
        hulls[state._replace(hull=0)][state.hull] = weight
    after: dict[Health, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for armour, before in hulls.items():
        for change, share in unit.map(armour.after).weights.items():
            now, lost = after[change._replace(hull=0)], -change.hull
            for hull, weight in before.items():
                if hull > lost:
                    now[hull - lost] += weight * share
    alive = {
        Health(armour.layers, hull, armour.outer): weight
        for armour, now in after.items()
        for hull, weight in now.items()
    }
    wrecks = states.total * unit.total - sum(alive.values())
    return Spread(alive | {Health((), 0): wrecks} if wrecks else alive)


def _nearby_mean(attacks: Sequence[Salvo]) -> Fraction:
    """The mean damage of the arc dice, which are dealt round the ships that are near."""
    near = [ship for ship in attacks[0].aim.near if ship.afloat]
    mean, dealt = Fraction(0), NOTHING  # how far round the ships the deal has gone
    for attack in attacks:
        way = volleys(attack)[0]
        if near and way.fire.six == "arc":
            worth = [_unit_mean(_Dose(Volley(attack, way.profile, ship), NOTHING)) for ship in near]
            sixes = Odds({0: 5, 1: 1}).times(way.all_dice([way.strength] * attack.count))
            for first, p in dealt.chances().items():
                for count, q in sixes.chances().items():
                    mean += p * q * sum(islice(cycle(worth), first, first + count))
            dealt = (dealt + sixes).then(lambda count: count % len(near))
    return mean


def forecast(attacks: Sequence[Salvo]) -> Forecast:
    """The exact distribution of some attacks' damage to their target, and the chance of a kill."""
    aim = attacks[0].aim
    target = aim.target
    if target.fighters is not None:
        kills = kill_odds([guard for attack in attacks for guard in hunters(attack)])
        odds = Forecast.of(kills.then(partial(min, target.fighters)))
        return odds._replace(destroyed=odds.damage.chance(target.fighters.__eq__))
    by_attack = list(map(_waves, attacks, shared_out(attacks)))
    waves = [wave for each in by_attack for wave in each if target.afloat]
    note = ""
    if any(dose.way.rerolls for wave in waves for doses in wave.doses.values() for dose in doses):
        note = (
            f"The distribution follows a chain of 6s for {REROLLS} re-rolls; "
            "the mean follows it without end."
        )
    destroyed = _kill_chance(by_attack, target.health) if target.hull else None
    if target.hull and destroyed is None:
        note = f"{note} This attack is too large for its chance of a kill to be worked out.".strip()
    return Forecast(
        damage=_total(waves),
        mean=sum(map(_mean, waves), Fraction(0)),
        nearby_mean=(_nearby_mean(attacks) if target.afloat else Fraction(0)) if aim.near else None,
        note=note,
        destroyed=destroyed,
    )


def _is_counted(weapon: Spec) -> bool:
    """Whether it fires by default, and its damage depends on nothing but the range."""
    ways = [way.fire for way in profiles(weapon) if way.fire.by_default]
    names = (formula.names for way in ways for formula in (way.damage, way.hit_dice) if formula)
    needs_more = any(not TARGET_FACTS.keys().isdisjoint(each) for each in names)
    return bool(ways) and not needs_more


def _unscreened_mean(ship: Vessel, weapon: Spec, distance: Number) -> Fraction:
    aim = ArcingAim.model_construct(target=ScreenedTarget.model_construct())
    return sum(map(_mean, _waves(Attack(weapon, 1, distance, ship.rules, aim), [()])), Fraction(0))


def firepower(ship: Vessel) -> list[Firepower]:
    """Each working weapon. One in a turret has the turret's arcs, and none fires dead astern."""
    systems = ship.appraisal.systems
    mounts = turrets(systems)
    found = []
    for key, spec, _ in systems:
        if _is_counted(spec) and not (ship.lost(key) or ship.used_up(key)):
            turret = mounts.get(key)
            arcs = (turret.spec if turret else spec).arcs or ship.compass.names
            mean = partial(_unscreened_mean, ship, spec)
            found.append(Firepower([arc for arc in arcs if arc != "A"], mean, reach(spec)))
    return found


def left_out(ship: Vessel) -> Iterator[str]:
    """Craft, and weapons that fire only when they are told to or that need more of a target."""
    for key, spec, _ in (*ship.appraisal.systems, *ship.loadout):
        rule = rule_of(spec)
        is_weapon = rule.fire or rule.one_shot or (spec.arcs and rule.role != "turret")
        is_guard = rule.defence and rule.defence.by_default
        if craft_in(spec, ship.appraisal) or (
            is_weapon and not (is_guard or _is_counted(spec) or ship.lost(key))
        ):
            yield spec.noun.lower()
