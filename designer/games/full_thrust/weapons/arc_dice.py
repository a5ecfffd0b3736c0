"""Arc dice, which leap from the target and are dealt round the enemies that are near it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import cycle, islice
from typing import TypeVar

from designer.combat.attack import Volley
from designer.combat.odds import mean_damage, total_odds
from designer.combat.stages import Effect, Stage
from designer.dice.distribution import Odds
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.weapons.near import aimed_at
from designer.games.full_thrust.weapons.profiles import Profile
from designer.games.full_thrust.weapons.shots import band_of, shot_at, shots_of
from designer.games.full_thrust.weapons.stages import stages_of_arc_dice
from designer.games.full_thrust.weapons.targets import (
    FiredVolley,
    Group,
    PlannedVolley,
    ScreenedTarget,
)

T = TypeVar("T")


def arc_volleys(rolled: Sequence[FiredVolley]) -> list[PlannedVolley]:
    """Return a volley for each ship that gets arc dice, from each weapon that sends it some."""
    sources: list[tuple[int, Profile]] = []  # for each die, its volley and its way of firing
    for index, volley in enumerate(rolled):
        sources += [(index, effect.detail) for effect in volley.effects if _is_arc_die(effect)]
    if not sources:
        return []
    near = _enemies_near(rolled[0].group)
    if not near:
        has_friends = bool(rolled[0].group.aim.friends)
        code = WeaponEvent.ARC_DICE_SPARE_FRIENDS if has_friends else WeaponEvent.ARC_DICE_LOST
        return [Volley(rolled[0].group, [code(count=len(sources))])]
    dealt = list(zip(_deal(near, first=0, count=len(sources)), sources, strict=True))
    volleys = []
    for ship in near:
        share = Counter(source for taker, source in dealt if taker is ship)
        opening: list[Stage] = [
            WeaponEvent.ARC_DICE_LEAP(target=ship.name, count=share.total()),
            Effect(SideEffect.ARC_DICE_RECEIVED, share.total()),
        ]
        for (index, profile), count in share.items():
            group, stages = _volley_at(ship, rolled[index].group, profile, count)
            volleys.append(Volley(group, [*opening, *stages]))
            opening = []
    return volleys


def nearby_mean(volleys: Sequence[PlannedVolley]) -> Fraction:
    """Return the mean damage of the arc dice, to all the ships that are near."""
    near = _enemies_near(volleys[0].group)
    mean = Fraction(0)
    next_ship = Odds({0: 1})  # where the deal has got to
    for group, stages in volleys:
        profile = shots_of(group)[0].profile
        if not near or profile.fire.six != "arc":
            continue
        mean_of_a_die = [mean_damage(_volley_at(ship, group, profile, 1).stages) for ship in near]
        arc_dice = total_odds(stages, measure=_is_arc_die)
        for first, chance_of_first in next_ship.chances().items():
            for count, chance in arc_dice.chances().items():
                mean += chance_of_first * chance * sum(_deal(mean_of_a_die, first, count))
        next_ship = (next_ship + arc_dice).apply(lambda dealt: dealt % len(near))
    return mean


def _is_arc_die(stage: Stage) -> bool:
    return isinstance(stage, Effect) and stage.kind is SideEffect.ARC_DIE


def _enemies_near(group: Group) -> list[ScreenedTarget]:
    aim = group.aim
    return [ship for ship in aim.near if ship.is_alive and ship.name not in aim.friends]


def _deal(ships: Sequence[T], first: int, count: int) -> list[T]:
    """Return which of the ships gets each of so many dice."""
    return list(islice(cycle(ships), first, first + count))


def _volley_at(ship: ScreenedTarget, source: Group, profile: Profile, count: int) -> PlannedVolley:
    group = aimed_at(source, ship)
    shot = shot_at(ship, profile, band_of(profile, group.range, ship, group.rules), group)
    return Volley(group, stages_of_arc_dice(shot, count))
