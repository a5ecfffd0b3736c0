"""Blasts and beams that also strike the ships near their target."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from designer.combat.attack import Volley
from designer.combat.odds import mean_damage, total_odds
from designer.combat.stages import Effect, Stage
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.weapons.profiles import Profile
from designer.games.full_thrust.weapons.shots import shot_at, shots_of
from designer.games.full_thrust.weapons.stages import stages_of_blast
from designer.games.full_thrust.weapons.targets import FiredVolley, Group, PlannedVolley


def blast_volleys(rolled: Sequence[FiredVolley]) -> list[PlannedVolley]:
    """Return a volley for each ship that each blast reaches."""
    volleys: list[PlannedVolley] = []
    for volley in rolled:
        for effect in volley.effects:
            if effect.kind is SideEffect.BLAST:
                volleys += _spread(volley.group, effect.detail, effect.amount)
    return volleys


def nearby_mean(volleys: Sequence[PlannedVolley]) -> Fraction:
    """Return the mean damage of the blasts, to all the ships that are near."""
    mean = Fraction(0)
    for group, stages in volleys:
        shot = shots_of(group)[0]
        if not shot.profile.fire.spreads:
            continue
        for strength in range(1, shot.strength(group.firing.strength) + 1):
            blasts = total_odds(stages, measure=partial(_is_blast_of, strength)).mean
            for volley in _spread(group, shot.profile, strength):
                mean += blasts * mean_damage(volley.stages)
    return mean


def _is_blast_of(strength: int, stage: Stage) -> bool:
    return isinstance(stage, Effect) and (stage.kind, stage.amount) == (SideEffect.BLAST, strength)


def _spread(source: Group, profile: Profile, strength: int) -> Iterator[PlannedVolley]:
    """Yield one blast's volleys. A ship whose distance is not given is beside the target."""
    spreads = profile.fire.spreads
    assert spreads
    distances = source.aim.target.apart
    for index, ship in enumerate(source.aim.near):
        group = source._replace(aim=source.aim._replace(target=ship), keys=())
        shot = shot_at(ship, profile, band=0, group=group)
        apart = distances[index] if index < len(distances) else 0
        reaching = shot.value(spreads, strength=strength, apart=apart)
        if reaching > 0 and ship.is_alive:
            opening = WeaponEvent.BLAST_SPREADS(target=ship.name)
            yield Volley(group, [opening, *stages_of_blast(shot, reaching)])
        else:
            yield Volley(group, [WeaponEvent.BLAST_FALLS_SHORT(target=ship.name)])
