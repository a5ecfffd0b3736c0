"""A Full Thrust weapon, as words are made for it. The card's tables have its dice and scores."""

from collections.abc import Iterator

from designer.combat.attack import WeaponGroup
from designer.games.full_thrust.model import GameRules
from designer.games.full_thrust.weapons.model import DECOYS
from designer.games.full_thrust.weapons.profiles import Profile, profiles
from designer.games.full_thrust.weapons.quantities import (
    damage_words,
    most_damage,
    quantities,
    usual_damages,
)
from designer.games.full_thrust.weapons.shots import Shot, shot_at
from designer.games.full_thrust.weapons.targets import ScreenedTarget, Situation
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.factors import spoken
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.translation import tr, tr_count, tr_join

_ARMOUR = {
    "half": "Armour takes half of each hit.",
    "one": "Armour takes 1 of each hit.",
    "none": "Armour does not count.",
}
_SIXES = {
    "reroll": "A 6 rolls again, past screens and armour.",
    "arc": "A 6 also sends a die to an enemy near the target.",
}
_CONTROLS = {
    "own": "It shares a fire control only with its own kind.",
    "none": "It needs no fire control.",
}
_DECOYS = {"stealth": "stealth", "holofield": "a holofield", "cloak": "a cloak"}


class FullThrustWords(WeaponWords):
    """Each of a system's ways of firing is described at a ship that has no defences."""

    keys = ("fire",)

    def ways(self, spec: Spec, book: Rulebook[GameRules]) -> Iterator[Way]:
        for profile in profiles(spec):
            shot = _plain_shot(profile, book)
            yield Way(
                profile.fire,
                shot.scope(),
                most_damage(shot),
                hit=damage_words(shot),
                can_do_nothing=not all(usual_damages(shot)),
                quantities=list(quantities(shot)),
                notes=[*_defence_notes(profile), *_firing_notes(profile), *_limit_notes(profile)],
                mode=profile.fire.mode,
            )


def _plain_shot(way: Profile, book: Rulebook[GameRules]) -> Shot:
    """Return a shot in the first band, at a ship that has no defences."""
    target = ScreenedTarget.model_construct(velocity=0, mass=0)
    shot = shot_at(target, way, 0, WeaponGroup(way.weapon, 1, 0, book, Situation(target)))
    return shot.at_strength(shot.strength(None))


def _defence_notes(way: Profile) -> Iterator[str]:
    """Yield what a target's defences can do about it, where that is not as for a beam."""
    fire = way.fire
    if fire.armour in _ARMOUR:
        yield tr(_ARMOUR[fire.armour])
    if not fire.screens:
        yield (
            tr("Only advanced screens count.")
            if fire.advanced_screens
            else tr("Screens do not count.")
        )
    idle = [tr(_DECOYS[decoy]) for decoy in DECOYS if decoy not in fire.fooled_by]
    if idle:
        yield tr("It is not fooled by {decoys}.", decoys=tr_join(idle))
    if fire.threat:
        noun = spoken(fire.threat)
        yield tr(
            "Point defence meets it as {threat}.",
            threat=tr(noun if noun.endswith("s") else f"a {noun}"),
        )
    if fire.locks_on:
        yield tr("Its marker must end within {n} of the target.", n=fire.locks_on)


def _firing_notes(way: Profile) -> Iterator[str]:
    fire = way.fire
    if not fire.listed:  # so no table gives these
        rows = (f"{span}: {tr(cell)}" for span, cell in zip(way.spans, way.cells, strict=True))
        yield f"{tr(way.heading)}, {tr('by range')} — {'; '.join(rows)}."
    if fire.nearest:
        yield tr("It cannot hit within {n}.", n=fire.nearest)
    if fire.six in _SIXES:
        yield tr(_SIXES[fire.six])
    if fire.burns_out:
        yield tr("Two 1s wreck it.")
    if fire.backfire:
        yield tr("Its own hull takes {dice}.", dice=f"{fire.backfire}D6")
    if fire.left:
        yield tr(fire.left)


def _limit_notes(way: Profile) -> Iterator[str]:
    fire = way.fire
    if fire.control in _CONTROLS and not way.is_craft:
        yield tr(_CONTROLS[fire.control])
    if fire.needs:
        yield tr("Its fire control must be {kind}.", kind=tr(spoken(fire.needs)))
    if fire.biomass:
        yield tr("Each shot uses {n} biomass.", n=fire.biomass)
    if fire.alone:
        yield tr("The ship can fire nothing else in that turn.")
    if fire.once:
        yield tr("A group can make this attack only once.")
    if fire.reload:
        yield tr("It takes {turns} to reload.", turns=tr_count(fire.reload, "turn"))
