"""The stages of an attack on a ship: point defence, attack dice, re-rolls, and damage dice.

Dice are rolled in that order, but a salvo meets point defence only once it has locked on.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from designer.combat.events import UPKEEP, Common, Event
from designer.combat.house_fire import house_hit
from designer.combat.repeats import repeated
from designer.combat.stages import Blow, Effect, Outcome, Roll, Stage, Step, Total, in_step
from designer.games.full_thrust.damage.armour import Impact, Strike
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.model import rule_of
from designer.games.full_thrust.weapons.craft import full_strength, pick_losses, places_left
from designer.games.full_thrust.weapons.point_defence import Guard, defence_stages
from designer.games.full_thrust.weapons.shots import Shot
from designer.games.full_thrust.weapons.targets import Group
from designer.text.words import format_value

# The parts of a step's order. First come every group's point defence and morale, and then each
# strike in turn, with its own phases.
_APPROACH, _STRIKES = range(2)
_DEFENCE, _LOSSES, _MORALE = range(3)
_TO_HIT, _ATTACK, _MISFIRE, _SALVO_DEFENCE, _DAMAGE, _REMINDERS = range(6)


class _Slot(NamedTuple):
    """Where one strike comes in its volley. All its dice are rolled before the next strike's."""

    marker: int = 0
    way: int = 0

    def order(self, *phase: int) -> tuple[int, ...]:
        return _STRIKES, self.marker, self.way, *phase


def stages_at_ship(
    group: Group, shots: Sequence[Shot], guards: Sequence[Sequence[Guard]] = ()
) -> list[Stage]:
    """Return a group's stages. `guards` has the point defence that meets each of its markers."""
    lead = shots[0]
    strength = lead.strength(group.firing.strength)
    dice = [shot.all_dice(group.count, strength, group.firing.power) for shot in shots]
    if not group.aim.target.is_alive:
        return [WeaponEvent.TARGET_IS_WRECK(target=lead.target, count=sum(dice))]
    if not any(dice):
        return [_why_no_dice(lead)]
    stages = announce_craft(group)
    if lead.profile.fire.threat or _depends_on_strength(lead):
        for marker in range(group.count):
            own_guards = guards[marker] if guards else ()
            stages += [Effect(SideEffect.DEFENDED, detail=guard.key) for guard in own_guards]
            stages += _marker_stages(group, shots, marker, own_guards)
    elif lead.profile.fire.burns_out:
        for weapon in range(group.count):
            stages += [_risky_roll(lead, weapon, strength)] * strength
        stages += _reminders(lead, _Slot())
    else:
        for way, shot in enumerate(shots):
            stages += _strike(shot.at_strength(strength), _Slot(way=way), dice[way])
        stages += _blast(lead, strength) * group.count
    return stages


def announce_craft(group: Group) -> list[Stage]:
    """Return an event for each group of a ship's craft, since their dice do not tell them apart."""
    if group.firer is None or rule_of(group.weapon).craft.is_zero:
        return []
    ship, target = group.firer.title, group.aim.target.name
    if group.aim.craft:
        target = f"the {group.aim.craft.noun.lower()} of {target}"
    return [WeaponEvent.GROUP_ATTACKS(ship, group=key, target=target) for key in group.keys]


def stages_of_blast(shot: Shot, strength: int) -> Sequence[Stage]:
    """Return the stages of a blast that has spread to the shot's target, with this strength."""
    return _attack_dice(shot.at_strength(strength), _Slot(), shot.dice(strength))


def _blast(shot: Shot, strength: int) -> list[Stage]:
    if not (shot.profile.fire.spreads and strength):
        return []
    return [Effect(SideEffect.BLAST, strength, detail=shot.profile)]


def _risky_roll(shot: Shot, weapon: int, dice: int) -> Roll:
    """Return an attack die of a weapon that can burn out, which rolls so many dice in all."""
    usual = _attack_roll(shot, _Slot())
    one = Effect(SideEffect.ONE_ROLLED, detail=weapon)
    step = Step(_Slot().order(_MISFIRE), "a misfire", WeaponEvent.MISFIRE_ROLLED())
    second_roll = Roll(step, lambda face: Outcome(then=[one] if face == 1 else []))

    def outcome(face: int) -> Outcome:
        result = usual.outcome(face)
        if face != 1:
            return result
        risk = [one, second_roll] if dice == 1 else [one]
        return result._replace(then=[*result.then, *risk])

    return Roll(usual.step, outcome, most_repeats=usual.most_repeats)


def stages_of_arc_dice(shot: Shot, count: int) -> Sequence[Stage]:
    """Return the stages of dice that have leapt to the shot's target."""
    return _attack_dice(shot, _Slot(), count)


def _why_no_dice(shot: Shot) -> Event:
    code = WeaponEvent.CANNOT_ATTACK
    if shot.band is None:
        code = WeaponEvent.OUT_OF_RANGE
    elif shot.profile.fire.power:
        code = WeaponEvent.TOO_LITTLE_POWER
    return code(name=shot.profile.weapon.name, target=shot.target)


def _depends_on_strength(shot: Shot) -> bool:
    """Return whether what one die does depends on how much of its group or marker arrived."""
    fire = shot.profile.fire
    return fire.blast or bool(fire.score and "strength" in fire.score.names)


def _marker_stages(
    group: Group, shots: Sequence[Shot], marker: int, guards: Sequence[Guard]
) -> list[Stage]:
    """Return the stages of one group of craft, one missile or one salvo."""
    lead = shots[0]
    strength = lead.strength(group.firing.strength)
    # Markers roll their attack dice together, unless those dice could differ.
    slot_marker = marker if _depends_on_strength(lead) or len(shots) > 1 else 0
    # A salvo is on its way before anything can fire at the craft that launch it.
    stages: list[Stage] = []
    at_salvo = [guard for guard in guards if guard.threat == "salvo"]
    others = {}
    for way, shot in enumerate(shots):
        slot = _Slot(slot_marker, way)
        dice = shot.all_dice(1, strength, group.firing.power)
        if shot.profile.fire.threat != "salvo":
            others[slot] = shot
        elif dice:
            stages += _salvo(shot.at_strength(strength), slot, dice, marker, at_salvo)
    if any(shot.dice(strength) for shot in others.values()):
        at_others = [guard for guard in guards if guard.threat != "salvo"]
        stages.append(_approach(group, others, marker, at_others))
    return stages


def _approach(
    group: Group, shots: Mapping[_Slot, Shot], marker: int, guards: Sequence[Guard]
) -> Total:
    """Return point defence, and then the strikes of whatever it leaves."""
    lead = next(iter(shots.values()))
    strength = lead.strength(group.firing.strength)

    def strikes(left: int, lost: frozenset[int] = frozenset()) -> list[Stage]:
        stages = _blast(lead, left)
        for slot, shot in shots.items():
            dice = shot._replace(lost=shot.lost | lost).all_dice(1, left, group.firing.power)
            stages += _strike(shot.at_strength(left), slot, dice)
        return stages

    def after_losses(lost: frozenset[int]) -> list[Stage]:
        left = strength - len(lost)
        losses = Effect(SideEffect.CRAFT_LOST, len(lost), detail=lost)
        if _tests_morale(group, left):
            return [losses, Total([_morale_roll(marker, left)], lambda keen: strikes(keen, lost))]
        return [losses, *strikes(left, lost)]

    def after_defence(kills: int) -> Sequence[Stage]:
        if not lead.profile.is_craft:
            return strikes(max(0, strength - kills))
        places = places_left(group.weapon, strength, lead.lost)
        return pick_losses(group.weapon, places, kills, (_APPROACH, marker, _LOSSES), after_losses)

    return Total(defence_stages(guards, order=(_APPROACH, marker, _DEFENCE)), after_defence)


def _tests_morale(group: Group, left: int) -> bool:
    craft = group.weapon
    has_losses = 0 < left < full_strength(craft)
    return group.aim.target.morale and has_losses and not rule_of(craft).uncrewed(craft.scope)


def _morale_roll(marker: int, left: int) -> Roll:
    """Return a roll that counts the craft that go on to attack: all that are left, or none."""

    def outcome(face: int) -> Outcome:
        if face <= left:
            return Outcome(then=[WeaponEvent.MORALE_HELD(dice=(face,), left=left), Blow(left)])
        event = WeaponEvent.MORALE_FAILED(dice=(face,), left=left)
        return Outcome(then=[event, Effect(SideEffect.HELD_OFF)])

    return Roll(Step((_APPROACH, marker, _MORALE), "the group's morale"), outcome)


def _salvo(shot: Shot, slot: _Slot, dice: int, marker: int, guards: Sequence[Guard]) -> list[Stage]:
    """Return the stages of a salvo, whose attack dice say how many of its missiles lock on."""

    def after_lock_on(locked: int) -> list[Stage]:
        defence = defence_stages(guards, order=slot.order(_SALVO_DEFENCE, marker))
        return [Total(defence, lambda kills: _hits(shot, slot, max(0, locked - kills), depth=0))]

    return [Total(_attack_dice(shot, slot, dice), after_lock_on), *_reminders(shot, slot)]


@lru_cache(maxsize=4096)
def _strike(shot: Shot, slot: _Slot, dice: int) -> tuple[Stage, ...]:
    if not dice:
        return ()
    return *_attack_dice(shot, slot, dice), *_reminders(shot, slot)


def _reminders(shot: Shot, slot: _Slot) -> list[Stage]:
    fire = shot.profile.fire
    events = []
    if fire.endurance:
        events.append(WeaponEvent.ENDURANCE_USED(name=UPKEEP, endurance=fire.endurance))
    if fire.locks_on:
        events.append(WeaponEvent.MARKER_MUST_END(reach=format_value(shot.lock_on)))
    if fire.left:
        events.append(Common.LEFT_TO_PLAYERS(text=fire.left))
    return [in_step(Step(slot.order(_REMINDERS), ""), *events)] if events else []


def _attack_dice(shot: Shot, slot: _Slot, count: int) -> Sequence[Stage]:
    """Return so many attack dice. Some weapons roll to hit first, and each hit has beam dice."""
    if not shot.is_at_craft:
        shot.require_figures()
    then_dice = shot.profile.fire.then_dice
    if not then_dice:
        if shot.always_hits and not shot.profile.scores_as_beam:
            return _scored(shot, slot, score=1, depth=0) * count
        return [_attack_roll(shot, slot)] * count

    def beam_dice(hits: int) -> list[Stage]:
        return [_attack_roll(shot, slot)] * (hits * shot.value(then_dice))

    if shot.always_hits:
        return beam_dice(count)
    return [Total([_roll_to_hit(shot, slot)] * count, then=beam_dice)]


def _roll_to_hit(shot: Shot, slot: _Slot) -> Roll:
    def outcome(face: int) -> Outcome:
        hits = int(shot.modified(face) >= shot.needed)
        return Outcome(hits, then=[Blow(hits)])

    title = shot.profile.weapon.title
    event = WeaponEvent.ROLLED_TO_HIT(weapon=title, needed=shot.needed)
    return Roll(Step(slot.order(_TO_HIT), f"the roll to hit by {title}", event), outcome)


@lru_cache(maxsize=4096)
def _attack_roll(shot: Shot, slot: _Slot) -> Roll:
    """Return an attack die. A beam's re-roll has rules of its own, and any other is as before."""
    die = partial(_attack_die, shot, slot)
    return repeated(die(0), shot.faces_rolled_again, reroll=die if shot.rerolls else None)


def _attack_die(shot: Shot, slot: _Slot, depth: int) -> Roll:
    """Return one roll of an attack die, after `depth` 6s."""

    def outcome(face: int) -> Outcome:
        score = shot.score(face, is_reroll=depth > 0)
        then = _scored(shot, slot, score, depth)
        if depth == 0:
            then += _side_effects(shot, face)
            if score and shot.meets_reflex and shot.profile.is_craft:
                then.append(Effect(SideEffect.FIGHTER_SCORED))
        return Outcome(score, then)

    title = shot.profile.weapon.title
    order = slot.order(_ATTACK, depth)
    if depth == 0:
        event = WeaponEvent.FIRED(weapon=title, target=shot.target)
        step = Step(order, f"the attack on {shot.target} by {title}", event)
    elif depth < shot.armour_layers:
        step = Step(order, "the re-roll of a 6", WeaponEvent.REROLLED_INTO_ARMOUR())
    else:
        step = Step(order, "the re-roll of a 6", WeaponEvent.REROLLED())
    return Roll(step, outcome)


def _side_effects(shot: Shot, face: int) -> list[Stage]:
    """Return what an attack die does besides scoring."""
    fire = shot.profile.fire
    effects: list[Stage] = []
    if face == 6 and fire.six == "arc":
        effects.append(Effect(SideEffect.ARC_DIE, detail=shot.profile))
    knocks_out_on = shot.value(fire.knocks_out)
    if knocks_out_on:
        effects.append(Effect(SideEffect.NEEDLE, int(shot.modified(face) >= knocks_out_on)))
    surge = shot.value(fire.surge, face=face) if fire.surge else 0
    if surge:
        effects.append(Effect(SideEffect.SURGE, surge))
    return effects


def _scored(shot: Shot, slot: _Slot, score: int, depth: int) -> list[Stage]:
    """Return what an attack die's score leads to. A salvo's is only counted, for now."""
    if shot.profile.fire.threat == "salvo":
        return [Blow(score)]
    return _hits(shot, slot, score, depth)


def _hits(shot: Shot, slot: _Slot, count: int, depth: int) -> list[Stage]:
    """Return what so many hits do."""
    fire = shot.profile.fire
    if not count:
        return []
    if shot.is_at_craft and fire.on_craft == "hits":
        return [Blow(count)]
    stages = _blow(shot, slot, count, depth) if fire.lump else _one_hit(shot, slot, depth) * count
    if fire.tests:
        return [*stages, *[Effect(SideEffect.TEST, detail=shot)] * count]
    return list(stages)


@lru_cache(maxsize=4096)
def _one_hit(shot: Shot, slot: _Slot, depth: int) -> tuple[Stage, ...]:
    dice = shot.damage_dice
    if not dice:
        is_fixed = isinstance(shot.profile.fire.hit, int)
        return _blow(shot, slot, shot.damage(), depth) if is_fixed else ()

    def outcome(face: int) -> Outcome:
        points = shot.damage(face)
        return Outcome(points, _blow(shot, slot, points, depth) if dice == 1 else [Blow(points)])

    roll = Roll(Step(slot.order(_DAMAGE, depth), "damage", WeaponEvent.DAMAGE_ROLLED()), outcome)
    if dice == 1:
        return (roll,)
    return (Total([roll] * dice, lambda points: _blow(shot, slot, points, depth)),)


def _blow(shot: Shot, slot: _Slot, points: int, depth: int) -> tuple[Stage, ...]:
    def strike(damage: int) -> list[Stage]:
        return [Blow(damage, kind=Strike(Impact.of(damage, shot.armour_rule, depth), slot))]

    return tuple(house_hit(points, strike, shot.profile.fire, shot.scope()))
