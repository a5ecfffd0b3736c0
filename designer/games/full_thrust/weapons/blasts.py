"""Blasts and beams that also strike the ships near their target."""

from collections.abc import Iterator

from designer.combat.attack import Volley
from designer.combat.passing_on import PassingOn
from designer.combat.stages import Effect
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.weapons.near import aimed_at, ships_near
from designer.games.full_thrust.weapons.profiles import Profile
from designer.games.full_thrust.weapons.shots import shot_at
from designer.games.full_thrust.weapons.stages import stages_of_blast
from designer.games.full_thrust.weapons.targets import Group, PlannedVolley


def _spread(source: Group, blast: Effect) -> Iterator[PlannedVolley]:
    """Yield one blast's volleys."""
    profile: Profile = blast.detail
    spreads = profile.fire.spreads
    assert spreads
    for ship, apart in ships_near(source):
        group = aimed_at(source, ship)
        shot = shot_at(ship, profile, band=0, group=group)
        reaching = shot.value(spreads, strength=blast.amount, apart=apart)
        if reaching > 0 and ship.is_alive:
            opening = WeaponEvent.BLAST_SPREADS(target=ship.name)
            yield Volley(group, [opening, *stages_of_blast(shot, reaching)])
        else:
            yield Volley(group, [WeaponEvent.BLAST_FALLS_SHORT(target=ship.name)])


BLASTS = PassingOn(SideEffect.BLAST, _spread)
