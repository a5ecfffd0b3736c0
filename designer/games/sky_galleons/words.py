"""A Sky Galleons gun, as words are made for it. The card's table has its other figures."""

from collections.abc import Iterator
from typing import Any

from designer.games.sky_galleons.model import rule_of
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.translation import tr


class GunWords(WeaponWords):
    """A gun with no damage harms only crew, one for each hit."""

    keys = ("damage", "penetration", "range", "rof", "reload")

    def ways(self, spec: Spec, book: Rulebook[Any]) -> Iterator[Way]:
        gun = rule_of(spec)
        if gun.range:
            hit = str(gun.damage) if gun.damage else tr("1, to crew alone")
            yield Way(gun, spec.scope, gun.damage or 1, hit)
