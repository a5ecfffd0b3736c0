"""A Delta Vector weapon, as words are made for it. They hold however fire is resolved."""

from collections.abc import Iterator
from itertools import chain

from designer.dice.expression import DiceExpression
from designer.games.delta_vector.guns import Gun, gun
from designer.games.delta_vector.model import GameRules, rule_of
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.translation import tr


class VectorWords(WeaponWords):
    """The card's table has a weapon's dice and range, so the words give the rest."""

    keys = ("family", "hit", "damage", "range", "radius", "step")
    usual_hit = "its usual chart rolls"

    def ways(self, spec: Spec, book: Rulebook[GameRules]) -> Iterator[Way]:
        rule, rules = rule_of(spec), book.rules
        weapon = gun(spec, rules)
        if not weapon:
            return
        rolls = sorted(set(chain(*map(_results, (weapon.hit, *rules.steps)))))
        most = max(*_results(weapon.damage), rolls[-1] + weapon.weight.margin)
        notes = list(_family_notes(weapon, rules))
        if rule.extra_damage or rule.leaps:
            notes.insert(0, tr("Under margin or step dice, the whole roll is one hit."))
        yield Way(rule, spec.scope, most, can_do_nothing=True, rolls=rolls, notes=notes)


def _results(dice: DiceExpression) -> list[int]:
    return list(dice.odds().weights)


def _family_notes(weapon: Gun, rules: GameRules) -> Iterator[str]:
    family = rules.families[weapon.family]
    radius = ", " + tr("with a radius of {n}", n=weapon.radius) if weapon.radius else ""
    yield tr(f"A {weapon.family} weapon") + f"{radius}."
    if family.fades:
        yield tr("It is weaker beyond half range.")
