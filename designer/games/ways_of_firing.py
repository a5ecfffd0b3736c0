"""What a game says of a weapon, so that words can be made for a home-made one."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from designer.rules.appraisal import Appraisal
from designer.rules.dependence import Quantity
from designer.rules.formula import Scope
from designer.rules.house_rules import HOUSE_KEYS, HouseFire
from designer.rules.layers import Layer
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.translation import tr

D6_ROLLS = range(1, 7)


class Way(NamedTuple):
    """One way that a weapon fires."""

    rule: HouseFire
    scope: Scope  # for that rule's formulas, apart from the two ships
    most_damage: int  # of one hit, before any extra damage
    hit: str = ""  # what one does, such as "4" or "1D6", if that is to be said
    can_do_nothing: bool = False  # a hit's damage can come to 0
    rolls: Sequence[int] = D6_ROLLS  # that its attack die can give
    quantities: Sequence[Quantity] = ()  # its other formulas
    notes: Sequence[str] = ()  # sentences for the rest of its rule
    mode: str = ""


class WeaponWords:
    """A game's weapons, as words are made for them. By default there are none."""

    keys: Collection[str] = ()  # of a system, that say how it fires. New ones outdate its text
    usual_hit = "its usual damage"

    @property
    def all_keys(self) -> list[str]:
        """Those keys, and the keys of house rules."""
        return [*self.keys, *HOUSE_KEYS]

    def ways(self, spec: Spec, book: Rulebook[Any]) -> Iterable[Way]:
        """Return each way that a system fires."""
        return ()

    def text(self, spec: Spec) -> str:
        """Return a system's own text, ready to print."""
        return tr(spec.rule.text)

    def other_weapons(self, book: Rulebook[Any]) -> Iterable[tuple[str, Way]]:
        """Return, by name, whatever has house rules and is no system."""
        return ()

    def price_notes(self, spec: Spec, book: Rulebook[Any]) -> Iterable[str]:
        """Return a sentence for each way that a system affects a price, beyond mass and cost."""
        return ()

    def notes_on_ship_figures(self, spec: Spec, book: Rulebook[Any]) -> Iterable[str]:
        """Return a sentence for each of a weapon's figures that depends on the ship it is on."""
        return ()

    def other_house_rules(self, design: Appraisal[Any, Any]) -> Iterable[tuple[str, Layer, str]]:
        """Return the name, source and words of whatever else a design's house rules offer."""
        return ()
