"""A system's rule in words: its author's, or else words that are made from its house rules."""

from collections.abc import Iterator

from designer.combat.attack import WeaponGroup
from designer.games.full_thrust.model import GameRules
from designer.games.full_thrust.weapons.profiles import Profile, profiles
from designer.games.full_thrust.weapons.shots import Shot, shot_at
from designer.games.full_thrust.weapons.targets import ScreenedTarget, Situation
from designer.games.house_words import (
    figure_words,
    gives_words,
    has_own_text,
    house_fire_words,
)
from designer.rules.house_rules import SHIPS, blank_ships
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec

_FACES = range(1, 7)
_ARMOUR = {
    "first": "",
    "half": ", half on armour",
    "one": ", of which armour takes 1",
    "none": ", past armour",
}
# Each formula that can read a ship's figures, with what it is added to.
_CHANGED_BY_FIGURES = {
    "modifier": "to each die",
    "score": "to each die’s hits",
    "hit_dice": "to each hit’s dice of damage",
    "damage": "to each hit’s damage",
}


def made_words(spec: Spec, book: Rulebook[GameRules]) -> str:
    """Return words for a system that has house rules and no text of its own, or else nothing."""
    ways = profiles(spec)
    sentences = list(gives_words(spec, book))
    has_house_fire = any(map(_has_house_rule, ways))
    if not (sentences or has_house_fire) or has_own_text(spec, book):
        return ""
    if not has_house_fire:  # any text that it has from another system still holds
        return " ".join([spec.rule.text, *sentences]).strip()
    for way in ways:
        words = " ".join(_fire_words(_plain_shot(way, book)))
        sentences.append(f"{way.fire.mode}: {words}" if way.fire.mode else words)
    return " ".join(sentences)


def _has_house_rule(way: Profile) -> bool:
    return way.fire.is_house_rule or not way.names.isdisjoint(SHIPS)


def _plain_shot(way: Profile, book: Rulebook[GameRules]) -> Shot:
    """Return a shot in the first band, at a ship that has no defences."""
    target = ScreenedTarget.model_construct(velocity=0, mass=0)
    return shot_at(target, way, 0, WeaponGroup(way.weapon, 1, 0, book, Situation(target)))


def _fire_words(shot: Shot) -> Iterator[str]:
    fire = shot.profile.fire
    yield f"Each hit does {_damage_words(shot)}{_ARMOUR[fire.armour]}."
    if not fire.screens:
        yield "Screens do not count."
    scopes = [shot.scope() | {"face": face, "roll": shot.rolled_points(face)} for face in _FACES]
    for key, what in _CHANGED_BY_FIGURES.items():
        formula = getattr(fire, key)
        if formula:
            yield from figure_words(what, formula, scopes)
    yield from house_fire_words(fire, shot.scope() | blank_ships(shot.book.rules))


def _damage_words(shot: Shot) -> str:
    by_face = [shot.damage(face) for face in _FACES]
    dice = shot.damage_dice
    if not dice:
        return f"{by_face[0]} damage"
    if by_face == list(_FACES):
        return f"{dice}D6 damage"
    return f"{'/'.join(map(str, by_face))} damage by the roll of each of {dice}D6"
