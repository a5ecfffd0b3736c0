"""The formulas of a game file's weapon in each range band, with what they stand for in words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from designer.arithmetic import Number
from designer.dice.expression import DiceExpression
from designer.games.authored.construction import scope_of
from designer.games.authored.factors import factors_of
from designer.games.authored.model import Fire, GameRules, Vessel, in_band
from designer.games.authored.notation import dice_in
from designer.games.authored.weapons import bands
from designer.games.shooting import figures_of
from designer.rules.chart import Row
from designer.rules.dependence import Dependence, Quantity, Results
from designer.rules.factors import Factor, number_factor
from designer.rules.formula import Formula, Scope
from designer.rules.house_rules import SHIPS, blank_figures
from designer.rules.systems import Spec
from designer.text.rolls import die_words, span_words
from designer.text.translation import (
    tr,
)
from designer.text.words import at_least, format_value

_MOST_DAMAGES_BY_ROLL = 3


def always() -> str:
    """Return what a table says of a weapon that needs no roll to hit."""
    return tr("always")


def below() -> str:
    """Return what a table says of a figure that is left to its footnote."""
    return tr("below")


class Banded:
    """A weapon aboard a ship. Each of its formulas is tried in each of its range bands."""

    def __init__(
        self, spec: Spec, fire: Fire, ship: Vessel, rules: GameRules, mode: str = ""
    ) -> None:
        self.spec, self.fire, self.rules = spec, fire.in_mode(mode), rules
        ships = dict.fromkeys(SHIPS, blank_figures(rules) | figures_of(ship))
        self.scope = {**scope_of(ship), **ships, **spec.scope, "facing": ""}
        self.ends = bands(fire, self.scope)
        self.rolls = sorted(DiceExpression.parse(self.fire.die).odds().weights)
        every = range(len(self.ends))
        self.dice = [self._dice(band) for band in every]
        self.to_hit = [self._to_hit(band) for band in every]
        self.saves = [self._save(band) for band in every]
        self.hits = [self._hit(band) for band in every]  # plain dice are text
        self.times = [self._times(band) for band in every]

    @property
    def formulas(self) -> list[list[Dependence]]:
        """For each of its formulas, what was found in each band."""
        hits = [hit for hit in self.hits if isinstance(hit, Dependence)]
        return [self.dice, self.to_hit, hits, self.times, self.saves]

    def _dice(self, band: int) -> Dependence:
        formula = in_band(self.fire.dice, band)
        return self._found(formula, band, tr("Dice"), _number, change=tr("to its dice"), least=0)

    def _to_hit(self, band: int) -> Dependence:
        fire = self.fire
        formula = in_band(fire.to_hit, band)
        keys: dict[str, Any] = {"change": tr("to hit"), "is_reversed": not fire.under}
        found = self._found(formula, band, tr("To hit"), partial(_needed, fire), **keys)
        # "To hit: the target's evasion" is plainer than a change for each point of it.
        if len(found.changes) == 1 and found.equals(*found.changes):
            return Dependence(found.quantity._replace(change=""))
        return found

    def _save(self, band: int) -> Dependence:
        """A save of 0 is none, so a change to it could not simply be added."""
        return self._found(self.fire.save, band, tr("The target’s save"), _save)

    def _times(self, band: int) -> Dependence:
        title, change = tr("How often damage is rolled"), tr("to how often damage is rolled")
        return self._found(self.fire.times, band, title, _number, change=change, least=0)

    def _hit(self, band: int) -> Dependence | str:
        hit = in_band(self.fire.damages, band)
        if isinstance(hit, str):
            return hit
        keys: dict[str, Any] = {"change": tr("to damage"), "least": 0}
        rolls = self._rolls_that_hit(band) if "roll" in hit.names else []
        for die in dice_in(hit):
            faces = range(1, int(die.removeprefix("d")) + 1)
            keys["cases"] = [{die: face} for face in faces]
            keys["more"] = [number_factor(("roll",), rolls, tr("the roll to hit"))] if rolls else []
            return self._found(hit, band, tr("Damage"), partial(_by_die, die), **keys)
        if not rolls:
            return self._found(hit, band, tr("Damage"), _number, **keys)
        keys["cases"] = [{"roll": roll} for roll in rolls]
        return self._found(hit, band, tr("Damage"), partial(_by_roll, rolls), **keys)

    def _rolls_that_hit(self, band: int) -> list[int]:
        to_hit = self.to_hit[band]
        if varies(to_hit):
            return self.rolls
        (needed,) = to_hit.usual
        under = self.fire.under
        return [n for n in self.rolls if (n <= needed if under else n >= needed)] or self.rolls

    def _found(
        self,
        formula: Formula,
        band: int,
        title: str,
        show: Callable[[Results], str],
        more: Sequence[Factor] = (),
        cases: Sequence[Scope] = ({},),
        **keys: Any,
    ) -> Dependence:
        ends: tuple[Number, Number] = self.ends[band - 1] if band else 0, self.ends[band]
        factors = [*factors_of(formula, self.spec, self.scope, self.rules, ends), *more]
        cases = [{"band": band, **case} for case in cases]
        keys |= {"cases": cases, "where": span_words(*ends)}
        return Dependence(Quantity(formula, self.scope, factors, title, show, **keys))


def varies(found: Dependence | str) -> bool:
    """Return whether a figure depends on anything that is not known until a shot."""
    return isinstance(found, Dependence) and bool(found.changes or found.tangled)


def usual_words(found: Dependence | str) -> str:
    """Return a figure's usual value."""
    if isinstance(found, str):
        return found
    words = found.quantity.show(found.usual)
    if words == always() and found.changes:  # a change needs a number to be made to
        return f"{format_value(found.usual[0])}+".replace("-", "−")
    return words


def figure_cell(found: Dependence | str, fire: Fire) -> str:
    """Return a figure for a table. One that has no usual value is left to the footnote."""
    is_tangled = isinstance(found, Dependence) and found.tangled
    return below() if is_tangled or (fire.says and varies(found)) else usual_words(found)


def by_bands(values: Sequence[str]) -> str:
    """Join a value for each band with slashes, or return one if they are all the same."""
    return "/".join(values if len(set(values)) > 1 else values[:1]) or "–"


def _number(results: Results) -> str:
    return format_value(results[0])


def _needed(fire: Fire, results: Results) -> str:
    (roll,) = results
    if fire.under:
        return tr("{n} or less", n=format_value(roll))
    if roll <= 1:
        return always()
    return "6" if (fire.die, roll) == ("d6", 6) else f"{format_value(roll)}+"


def _save(results: Results) -> str:
    """A d6 cannot reach a save of 7, so that is as good as none."""
    return at_least(int(results[0])) if 0 < results[0] <= 6 else ""


def _by_die(die: str, results: Results) -> str:
    return die_words(dict(enumerate(results, start=1)), die)


def _by_roll(rolls: Sequence[int], results: Results) -> str:
    """Return the damage for each roll that hits, as `2, 3 on 6`."""
    points = dict(zip(rolls, results, strict=True))
    first, *others = dict.fromkeys(results)
    if len(others) >= _MOST_DAMAGES_BY_ROLL or not first:
        return die_words(points, tr("roll"), alone=tr("the roll"))
    parts = [format_value(first)]
    for value in others:
        faces = tuple(roll for roll in rolls if points[roll] == value)
        spans = tr(Row(faces, system="", title="").faces)
        parts.append(tr("{n} on {rolls}", n=format_value(value), rolls=spans))
    return ", ".join(parts)
