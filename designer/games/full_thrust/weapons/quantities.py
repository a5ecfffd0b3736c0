"""The formulas of a Full Thrust weapon's `fire`, each with what it stands for in words."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from designer.games.full_thrust.weapons.shots import Shot
from designer.games.ways_of_firing import D6_ROLLS
from designer.rules.dependence import Dependence, Quantity, Results
from designer.rules.factors import (
    Factor,
    at_range,
    count_factor,
    flag_factor,
    number_factor,
    open_factor,
    own_factors,
)
from designer.rules.formula import Formula, Scope
from designer.text.rolls import die_words, rolls_in_words
from designer.text.translation import tr, tr_each
from designer.text.words import at_least, format_value, signed

_Show = Callable[[Results], str]

_FACES = [{"face": face} for face in D6_ROLLS]
_TESTS = [{"hits": hits} for hits in (1, 2, 3)]
_NUMBERS = {
    "armour": "the target’s armour",
    "sensors": "the firer’s sensors",
    "velocity": "the target’s velocity",
    "target_mass": "the target’s mass",
    "apart": "its distance from the target",
}
_SCREENS = {
    "screens": ("level of screens", "levels of screens"),
    "advanced": ("level of advanced screens", "levels of advanced screens"),
}
_FLAGS = {"holofield": "the target has a holofield", "field": "the target has any field up"}


def quantities(shot: Shot) -> Iterator[Quantity]:
    """Yield each formula that says what a shot's dice do."""
    fire = shot.profile.fire
    if not fire.modifier.is_zero:
        statement = partial(_sentence, "{result} to each die.")
        title, change = tr_each("Added to each die", "to each die")
        yield _quantity(shot, fire.modifier, title, _signed, change=change, statement=statement)
    if fire.score:
        yield _score(shot, fire.score)
    if _rolls_for_damage(shot) and not fire.blast:
        yield _hit_dice(shot)
    if fire.damage:
        yield _damage(shot, fire.damage)
    yield from _side_effects(shot)


def damage_words(shot: Shot) -> str:
    """Return what a hit does, such as `4` or `2D6`."""
    fire = shot.profile.fire
    if fire.lump:
        return tr("its die’s score")
    damages = usual_damages(shot)
    if not _rolls_for_damage(shot):
        return format_value(damages[0] or tr("no damage"))
    each = _each_die(shot, damages)
    if fire.blast:
        return tr("{damage} for each die that point defence leaves it", damage=each)
    dice = format_value(Dependence(_hit_dice(shot)).usual[0])
    if each in ("D6", "D3"):
        return dice + each
    return each if dice == "1" else f"{each}, {tr('rolled {n} times and added', n=dice)}"


def usual_damages(shot: Shot) -> Results:
    """Return what each face of a damage die comes to, before any figure changes it."""
    formula = shot.profile.fire.damage
    if formula:
        return Dependence(_damage(shot, formula)).usual
    return tuple(map(shot.rolled_points, D6_ROLLS))


def most_damage(shot: Shot) -> int:
    """Return the most that one hit can do to any target."""
    fire = shot.profile.fire
    if fire.lump:
        scores = [Dependence(_score(shot, fire.score)).most] if fire.score else fire.scores
        return math.ceil(max(scores or shot.book.rules.beam_scores[0]))
    each = max(map(shot.rolled_points, D6_ROLLS))
    if fire.damage:
        each = math.ceil(Dependence(_damage(shot, fire.damage)).most)
    if fire.blast:
        return each * max(shot.profile.dice)
    return each * math.ceil(Dependence(_hit_dice(shot)).most) if _rolls_for_damage(shot) else each


def _rolls_for_damage(shot: Shot) -> bool:
    fire = shot.profile.fire
    return fire.blast or not isinstance(fire.hit, int)


def _score(shot: Shot, formula: Formula) -> Quantity:
    title, change = tr_each("The hits for a roll of 1 to 6", "to each die’s hits")
    return _quantity(shot, formula, title, _listed, change=change, cases=_FACES, least=0)


def _hit_dice(shot: Shot) -> Quantity:
    formula, change = shot.profile.fire.hit_dice, tr("to each hit’s dice of damage")
    return _quantity(
        shot, formula, tr("Each hit’s dice of damage"), _listed, change=change, least=0
    )


def _damage(shot: Shot, formula: Formula) -> Quantity:
    if _rolls_for_damage(shot):
        title, change = tr_each("Each die of damage", "to each die of damage")
    else:
        title, change = tr_each("Each hit’s damage", "to each hit’s damage")
    cases = [{"roll": shot.rolled_points(face)} for face in D6_ROLLS]
    show = partial(_each_die, shot)
    return _quantity(shot, formula, title, show, change=change, cases=cases, least=0)


def _side_effects(shot: Shot) -> Iterator[Quantity]:
    fire = shot.profile.fire
    effects: list[tuple[Formula | None, str, _Show, Sequence[Scope]]] = [
        (fire.knocks_out, "The roll that puts out the system aimed at", _needed, [{}]),
        (fire.tests, "A system that is tested by 1/2/3 hits fails on", _needed, _TESTS),
        (fire.surge, "Every system is tested, and fails on", _surges, _FACES),
        (fire.spreads, "The dice that also strike each near ship", _listed, [{}]),
    ]
    for formula, phrase, show, cases in effects:
        if formula and not formula.is_zero:
            title = tr(phrase)
            statement = partial(_labelled, title)
            yield _quantity(shot, formula, title, show, cases=cases, least=0, statement=statement)


def _sentence(phrase: str, result: str) -> str:
    return tr(phrase, result=result)


def _labelled(title: str, result: str) -> str:
    return f"{title}: {result}."


def _quantity(shot: Shot, formula: Formula, title: str, show: _Show, **keys: Any) -> Quantity:
    factors = [*own_factors(formula, shot.book.rules), *_factors(shot, formula)]
    return Quantity(formula, shot.scope(), factors, title, show, **keys)


def _factors(shot: Shot, formula: Formula) -> Iterator[Factor]:
    """Yield the game's own figures that a formula reads."""
    fire = shot.profile.fire
    for name in sorted(formula.names):
        if name in _NUMBERS:
            yield open_factor((name,), formula, tr(_NUMBERS[name]))
        elif name in _FLAGS:
            yield flag_factor((name,), tr(_FLAGS[name]))
        elif name == "advanced" or (name == "screens" and (fire.screens or fire.advanced_screens)):
            levels = range(shot.book.rules.most_screens + 1)
            yield count_factor((name,), levels, *tr_each(*_SCREENS[name]))
        elif name == "strength":
            strengths = range(1, max(shot.arrived, *shot.profile.dice, 1) + 1)
            yield number_factor((name,), strengths, tr("the strength that arrives"))
        elif name == "band":
            yield _band_factor(shot)


def _band_factor(shot: Shot) -> Factor:
    spans = shot.profile.spans

    def set_band(scope: Scope, span: str) -> Scope:
        return {**scope, "band": spans.index(span)}

    return Factor(("band",), spans, tr("range"), at_range, setter=set_band)


def _each_die(shot: Shot, points: Results) -> str:
    """Return what one die of damage comes to, given that for each face of a D6."""
    if shot.profile.fire.hit == "d3":
        return die_words(dict(enumerate(points[::2], start=1)), "D3")
    return die_words(dict(enumerate(points, start=1)), "D6")


def _signed(results: Results) -> str:
    return signed(results[0]) if results[0] else ""


def _listed(results: Results) -> str:
    return "/".join(map(format_value, results)) if any(results) else ""


def _needed(results: Results) -> str:
    return (
        "/".join(at_least(int(roll)) if roll else "–" for roll in results) if any(results) else ""
    )


def _surges(results: Results) -> str:
    parts = []
    for needed in filter(None, dict.fromkeys(results)):
        faces = [face for face, each in zip(D6_ROLLS, results, strict=True) if each == needed]
        rolls = rolls_in_words(faces, D6_ROLLS)
        parts.append(tr("{n} after a roll of {rolls}", n=at_least(int(needed)), rolls=rolls))
    return ", ".join(parts)
