"""A Talon weapon, as words are made for it. The card's table has its rolls at each range."""

from collections.abc import Iterator
from typing import Any

from designer.games.talon.model import rule_of
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.rolls import span_words
from designer.text.translation import tr


class TalonWords(WeaponWords):
    """A hit does one figure of damage, or one that goes by its die and range."""

    keys = ("fire", "damage", "seeks")

    def ways(self, spec: Spec, book: Rulebook[Any]) -> Iterator[Way]:
        rule = rule_of(spec)
        damages = {points for at in rule.fire for points in rule.damage_by_face(at)} - {0}
        if not damages:
            return
        hit = span_words(min(damages), max(damages))
        if len(damages) > 1:
            hit += " " + tr("by its roll and range")
        notes = [tr("It is launched, and rolls no dice.")] if rule.seeks else []
        if rule.one_use:
            notes.append(tr("It can be used once in a battle."))
        yield Way(rule, spec.scope, max(damages), hit, notes=notes)
