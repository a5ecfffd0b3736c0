"""The keys that mean the same in any game's house rules: `gives`, `again`, `leaps`, and so on."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from designer.files.model import About, Count, Keyword, Model, Parsed
from designer.files.tree import text_at
from designer.rules.formula import Formula, FormulaField, Uses
from designer.rules.model import Rules, SystemRule
from designer.rules.systems import Spec
from designer.text.spelling import key_name, slug

TARGET = "target"
FIRER = "firer"
SHIPS = (TARGET, FIRER)  # whose figures a weapon's formulas can read, as in `target.rods`
USUAL_LEAP = "damage - 1"

Gives = Annotated[
    dict[Keyword, FormulaField],
    Uses(),
    About("What each working part adds to the ship's figures in a fight, which may be your own"),
]


def _rounded_down(source: object) -> Formula:
    """Damage is whole, so a formula that could give a fraction is rounded down."""
    formula = Formula(source)
    can_give_a_fraction = re.search(r"(?<!/)/(?!/)|\d\.\d", formula.text)
    return (
        Formula(text_at(f"floor({formula.text})", formula.place))
        if can_give_a_fraction
        else formula
    )


_Damage = Annotated[Formula, Parsed(_rounded_down, "formula")]


class Leaps(Model):
    """How a hit goes on to each near ship in turn, with no roll."""

    within: Annotated[Count, About("How near the target those ships must be")]
    damage: Annotated[
        _Damage,
        Uses("damage", *SHIPS),
        About("What it does to the next ship, given the damage to the ship before"),
    ] = Formula(USUAL_LEAP)


class HouseFire(Model):
    """The keys by which a house rule changes how a weapon fires."""

    again: Annotated[
        FormulaField | None,
        Uses("face", *SHIPS),
        About("When an attack die counts and is rolled again, such as face >= 5"),
    ] = None
    extra_damage: Annotated[
        _Damage | None,
        Uses(*SHIPS),
        About("Added to each hit's damage, such as -target.rods"),
    ] = None
    leaps: Annotated[
        Leaps | None, Uses(), About("How each hit goes on to the ships near the target")
    ] = None

    @property
    def idle_keys(self) -> tuple[str, ...]:
        """The keys that would do nothing, given the others. A form leaves them out."""
        return ()

    @property
    def is_house_rule(self) -> bool:
        """Whether it has any of these keys."""
        return bool(self.again or self.extra_damage or self.leaps)


HOUSE_KEYS = ("gives", *map(slug, HouseFire.model_fields))


def fires_of(rule: object) -> list[HouseFire]:
    """Return whatever holds a weapon's house rules: itself, or each way in its `fire`."""
    fire = getattr(rule, "fire", ())
    holders = (rule, *fire) if isinstance(fire, tuple) else (rule, fire)
    return [each for each in holders if isinstance(each, HouseFire)]


def house_fires_of(rule: SystemRule) -> list[HouseFire]:
    """Return those of a system's ways of firing that have house rules."""
    return [each for each in fires_of(rule) if each.is_house_rule]


def gifts_of(rule: SystemRule) -> dict[str, Formula]:
    """Return what a system adds to its ship's figures, by the name that a formula uses."""
    return {key_name(name): formula for name, formula in getattr(rule, "gives", {}).items()}


def figures_given(systems: Iterable[tuple[Spec, int]]) -> Counter[str]:
    """Return the sum of what some systems give, each with the number of its parts that work."""
    totals: Counter[str] = Counter()
    for spec, parts in systems:
        for name, formula in gifts_of(spec.rule).items():
            totals[name] += parts * formula.whole(spec.scope)
    return totals


def own_figure_names(rules: Rules) -> list[str]:
    """Return the figures that systems give, other than those that the game itself reads."""
    return list(rules.own_figures)


def blank_figures(rules: Rules) -> dict[str, int]:
    """Return the authors' own figures, for a ship that has no system which gives one."""
    return dict.fromkeys(rules.own_figures, 0)


def blank_ships(rules: Rules) -> dict[str, dict[str, int]]:
    """Return the scope in which neither ship of an attack has any such figure."""
    return dict.fromkeys(SHIPS, blank_figures(rules))
