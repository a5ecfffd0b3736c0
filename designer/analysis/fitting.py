"""What-ifs on a design: the smallest hull for it, what else would fit, and lucky roundings."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.files.tree import as_list, place_in
from designer.findings import Finding, errors_among
from designer.rules.appraisal import Appraisal, Charge
from designer.rules.ledger_lines import priced
from designer.rules.price_design import variant
from designer.rules.systems import Spec
from designer.text.words import format_value, join_words, plural

_NEARBY = 5  # sizes each way in which to look for a bargain
_MOST_SYSTEMS = 200  # on a design for which each addition is tried
_MOST_ROOMY = 60  # after so many illegal sizes with room, a bigger hull is not the cure
_GREAT_GROWTH = Fraction(5, 4)  # from which a player is told what drove it
_NAMED = 4  # lines of the ledger, in that account
_TOO_BIG = "bad-hull"  # the rule of a game that has a largest hull
_MOST_LEAPS = 100  # before asking whether even the largest hull would do


class Bargain(NamedTuple):
    """A size after which the next one up gives no more room, because something rounds up."""

    size: int
    spare: Number  # below 0 if the design is over its mass there
    cost: Number


def spare_mass(design: Appraisal) -> Number:
    """The mass that is left."""
    return (design.survey.limit or 0) - design.mass


def _broken(design: Appraisal) -> set[str]:
    return {error.rule for error in errors_among(design.findings)}


def smallest_size(design: Appraisal) -> int | str | None:
    """The least size that holds the design: a legal one if there is any, else one that has room."""
    if design.game.sizes is None:
        return None
    key, sizes = design.game.sizes
    roomy: dict[int | str, int] = {}  # each size with room, and how many rules it breaks
    needed, leaps = 0, 0
    if isinstance(getattr(design.design, key), int):  # only a fraction becomes another fraction
        sizes = [size for size in sizes if isinstance(size, int)]
    for size in sizes:
        if isinstance(size, int) and size < needed:
            continue
        trial = variant(design, key, size)
        if trial and _TOO_BIG in _broken(trial):
            break
        if trial and spare_mass(trial) >= 0:
            roomy[size] = len(_broken(trial))
            if not roomy[size] or len(roomy) > _MOST_ROOMY:
                break
        elif trial and trial.survey.limit == size:
            # The size is the budget itself, and a bigger hull never needs less than this one did.
            needed, leaps = math.ceil(trial.mass), leaps + 1
            if leaps == _MOST_LEAPS and not _has_room(variant(design, key, sizes[-1])):
                break
    return min(roomy, key=roomy.__getitem__, default=None)


def reasons(before: Appraisal, after: Appraisal, key: str) -> Iterator[Finding]:
    """Notes on a design that `key` was raised for: what grew with it, and what was left behind."""
    old, new = before.survey.limit, after.survey.limit
    if not old or not new or new < old * _GREAT_GROWTH:
        return
    place, unit = place_in(before.node, key), after.game.budget
    pairs = zip(before.ledger, after.ledger, strict=False)
    growing = sorted((b for a, b in pairs if b.mass > a.mass), key=lambda line: -line.mass)
    fixed = [line for line in after.ledger if line.mass and line not in growing]
    message = f"{unit} goes from {format_value(old)} to {format_value(new)}."
    if growing:
        share = round(100 * sum(line.mass for line in growing) / new)
        message += f" {share}% of that goes to what grows with the ship: {_largest(growing)}."
    if fixed:
        message += f" The rest has to hold {_largest(fixed)}."
    yield Finding("fit", message, place, "note")
    hulls = [design.survey.tracks.get("hull") for design in (before, after)]
    if hulls[0] and hulls[1] and hulls[0].boxes == hulls[1].boxes:
        message = (
            f"the hull still has {plural(hulls[0].boxes, 'box')}, which is less for a ship of "
            "this size. To keep its strength, raise hull and fit again."
        )
        yield Finding("fit", message, place_in(before.node, "hull"), "note")


def _largest(lines: Sequence[Charge]) -> str:
    ranked = sorted(lines, key=lambda line: -line.mass)
    named = [f"{format_value(line.mass)} for {line.title}" for line in ranked[:_NAMED]]
    if rest := sum(line.mass for line in ranked[_NAMED:]):
        named.append(f"{format_value(rest)} more")
    return join_words(named, "and")


def _has_room(design: Appraisal | None) -> bool:
    return design is not None and spare_mass(design) >= 0


def would_fit(design: Appraisal) -> list[str]:
    """The largest size of each system that could be added without breaking a rule."""
    if spare_mass(design) <= 0 or len(design.systems) > _MOST_SYSTEMS:
        return []
    aboard, fits = as_list(design.node.get("systems")), {}
    for kind in design.rules.systems:
        for entry in design.book.systems.examples(kind):
            trial = variant(design, "systems", [*aboard, entry])
            if trial and spare_mass(trial) >= 0 and _broken(trial) <= _broken(design):
                fits[kind] = entry.split()[0]
    return list(fits.values())


def find_bargains(design: Appraisal) -> list[Bargain]:
    """The nearby sizes at which rounding falls in the design's favour."""
    if design.game.sizes is None:
        return []
    key = design.game.sizes[0]
    if not isinstance(own := getattr(design.design, key), int):
        return []
    trials = {size: variant(design, key, size) for size in range(own - _NEARBY, own + _NEARBY + 2)}
    found = [
        Bargain(size, spare_mass(trial), trial.cost)
        for size, trial in trials.items()
        if trial and (larger := trials.get(size + 1)) and spare_mass(larger) <= spare_mass(trial)
    ]
    every_size = len(found) == len(trials) - 1
    return [] if every_size else found


def price_on(design: Appraisal, section: str, spec: Spec) -> tuple[Number, Number]:
    """The mass and cost of one more system: by its formulas, or else by trying it on the design."""
    rule = spec.rule
    formulas = f"{rule.mass.text} {rule.cost.text}"
    is_plain = not rule.cost.is_zero and not any(
        name in formulas for name in design.rules.worked_out
    )
    if section == "systems" and not is_plain:
        trial = variant(design, section, [*as_list(design.node.get(section)), str(spec)])
        if trial:
            return exact(trial.mass - design.mass), exact(
                trial.computed_cost - design.computed_cost
            )
    charge = priced("", rule, {**design.scope, **spec.scope})
    return charge.mass, charge.cost
