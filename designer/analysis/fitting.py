"""Tries changes to a design: its smallest hull, what else would fit, and lucky roundings."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.files.tree import as_list, place_in
from designer.findings import Finding, errors_among
from designer.rules.appraisal import Appraisal, Charge
from designer.rules.ledger_lines import price_line
from designer.rules.price_design import variant
from designer.rules.systems import Spec
from designer.text.words import format_value, join_words, plural

_NEARBY = 5  # sizes each way in which to look for a bargain
_MOST_SYSTEMS = 200  # on a design for which each addition is tried
_MAX_ILLEGAL_SIZES = 60  # after so many illegal sizes with room, a bigger hull is not the cure
_GREAT_GROWTH = Fraction(5, 4)  # a design that grows this much gets a note on why
_LINES_NAMED = 4  # of the ledger, in that note
_TOO_BIG = "bad-hull"  # the rule of a game that has a largest hull
_MOST_LEAPS = 100  # before asking whether even the largest hull would do


class Bargain(NamedTuple):
    """A size after which the next one up gives no more room, because something rounds up."""

    size: int
    spare: Number  # below 0 if the design is over its mass there
    cost: Number


def spare_mass(design: Appraisal) -> Number:
    """Return the mass that is left, which is negative if the design is over its limit."""
    return (design.survey.limit or 0) - design.mass


def _broken_rules(design: Appraisal) -> set[str]:
    return {error.rule for error in errors_among(design.findings)}


def smallest_size(design: Appraisal) -> int | str | None:
    """Return the smallest legal size, or else the one with room that breaks fewest rules."""
    if design.game.sizes is None:
        return None
    key, sizes = design.game.sizes
    with_room: dict[int | str, int] = {}  # each size with room, and how many rules it breaks
    needed, leaps = 0, 0
    if isinstance(getattr(design.design, key), int):  # only a fraction becomes another fraction
        sizes = [size for size in sizes if isinstance(size, int)]
    for size in sizes:
        if isinstance(size, int) and size < needed:
            continue
        trial = variant(design, key, size)
        if trial and _TOO_BIG in _broken_rules(trial):
            break
        if trial and spare_mass(trial) >= 0:
            with_room[size] = len(_broken_rules(trial))
            if not with_room[size] or len(with_room) > _MAX_ILLEGAL_SIZES:
                break
        elif trial and trial.survey.limit == size:
            # The size is the budget itself, and a bigger hull never needs less than this one did.
            needed, leaps = math.ceil(trial.mass), leaps + 1
            if leaps == _MOST_LEAPS and not _has_room(variant(design, key, sizes[-1])):
                break
    return min(with_room, key=with_room.__getitem__, default=None)


def growth_notes(before: Appraisal, after: Appraisal, key: str) -> Iterator[Finding]:
    """Yield notes on a design whose `key` was raised: what grew with it, and what did not."""
    old, new = before.survey.limit, after.survey.limit
    if not old or not new or new < old * _GREAT_GROWTH:
        return
    place, unit = place_in(before.node, key), after.game.budget
    pairs = zip(before.ledger, after.ledger, strict=False)
    growing = [line for old_line, line in pairs if line.mass > old_line.mass]
    fixed = [line for line in after.ledger if line.mass and line not in growing]
    message = f"{unit} goes from {format_value(old)} to {format_value(new)}."
    if growing:
        share = round(100 * sum(line.mass for line in growing) / new)
        message += (
            f" {share}% of that goes to what grows with the ship: {_describe_largest(growing)}."
        )
    if fixed:
        message += f" The rest has to hold {_describe_largest(fixed)}."
    yield Finding("fit", message, place, "note")
    old_hull, new_hull = before.survey.tracks.get("hull"), after.survey.tracks.get("hull")
    if old_hull and new_hull and old_hull.boxes == new_hull.boxes:
        message = (
            f"the hull still has {plural(old_hull.boxes, 'box')}, which is less for a ship of "
            "this size. To keep its strength, raise hull and fit again."
        )
        yield Finding("fit", message, place_in(before.node, "hull"), "note")


def _describe_largest(lines: Sequence[Charge]) -> str:
    ranked = sorted(lines, key=lambda line: -line.mass)
    named = [f"{format_value(line.mass)} for {line.title}" for line in ranked[:_LINES_NAMED]]
    rest = sum(line.mass for line in ranked[_LINES_NAMED:])
    if rest:
        named.append(f"{format_value(rest)} more")
    return join_words(named, "and")


def _has_room(design: Appraisal | None) -> bool:
    return design is not None and spare_mass(design) >= 0


def systems_that_fit(design: Appraisal) -> list[str]:
    """Return the largest size of each system that could be added without breaking a rule."""
    if spare_mass(design) <= 0 or len(design.systems) > _MOST_SYSTEMS:
        return []
    systems, fits = as_list(design.node.get("systems")), {}
    for kind in design.rules.systems:
        for entry in design.book.systems.examples(kind):
            trial = variant(design, "systems", [*systems, entry])
            if trial and spare_mass(trial) >= 0 and _broken_rules(trial) <= _broken_rules(design):
                fits[kind] = entry.split()[0]
    return list(fits.values())


def find_bargains(design: Appraisal) -> list[Bargain]:
    """Return the nearby sizes at which rounding falls in the design's favour."""
    if design.game.sizes is None:
        return []
    key = design.game.sizes[0]
    current = getattr(design.design, key)
    if not isinstance(current, int):
        return []
    sizes = range(current - _NEARBY, current + _NEARBY + 1)
    trials = [variant(design, key, size) for size in (*sizes, sizes.stop)]
    bargains = [
        Bargain(size, spare_mass(trial), trial.cost)
        for size, (trial, larger) in zip(sizes, pairwise(trials), strict=True)
        if trial and larger and spare_mass(larger) <= spare_mass(trial)
    ]
    # If no size gives more room, then rounding is not the cause.
    return [] if len(bargains) == len(sizes) else bargains


def price_on(design: Appraisal, section: str, spec: Spec) -> tuple[Number, Number]:
    """Return one more system's mass and cost: by its formulas, or by trying it on the design."""
    rule = spec.rule
    formulas = f"{rule.mass.text} {rule.cost.text}"
    is_plain = not rule.cost.is_zero and not any(
        name in formulas for name in design.rules.worked_out
    )
    if section == "systems" and not is_plain:
        trial = variant(design, section, [*as_list(design.node.get(section)), str(spec)])
        if trial:
            mass, cost = trial.mass - design.mass, trial.computed_cost - design.computed_cost
            return exact(mass), exact(cost)
    charge = price_line("", rule, {**design.scope, **spec.scope})
    return charge.mass, charge.cost
