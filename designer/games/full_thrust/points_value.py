"""The Combat Points Value, and what a flawed design takes off the price of its craft."""

from collections.abc import Iterable, Sequence

from designer.arithmetic import Number, exact
from designer.games.full_thrust.model import Appraised, rule_of
from designer.rules.appraisal import Charge
from designer.rules.systems import Fitted
from designer.text.words import format_value


def cpv_points(systems: Iterable[Fitted], prices: dict[str, Charge]) -> Number:
    """What some systems add to the CPV, given the price of each by its key."""
    return sum(
        rule_of(spec).cpv.number({**prices[key].scopes[1], "cost": prices[key].cost})
        for key, spec, _ in systems
    )


def loaded_cpv(design: Appraised, loadout: Sequence[Fitted], prices: dict[str, Charge]) -> Number:
    """The CPV with a loadout. A stated one gains what the computed one does."""
    pattern, inputs = design.rules.patterns.cpv, design.scope["cpv_inputs"]
    points = inputs["points"] + cpv_points(loadout, prices)
    empty = pattern.number({**design.scope, **inputs})
    loaded = pattern.number({**design.scope, **inputs, "points": points})
    return exact(design.survey.figures["cpv"] + loaded - empty)


def flaw_discount(design: Appraised, lines: Iterable[Charge]) -> list[Charge]:
    """The discount is on the loaded ship, so this is the part for a loadout's lines."""
    carried = sum(line.cost for line in lines)
    if not (design.design.flawed and carried):
        return []
    rule, had = design.rules.structure.flawed, design.ledger[-1].cost
    total = design.computed_cost - had + carried
    more = exact(rule.cost.number({**design.scope, "total": total}) - had)
    note = f"the discount on {format_value(total)}, less the {format_value(-had)} already taken"
    return [Charge(str(rule.name), cost=more, note=note, sources=(rule.cost,), is_adjustment=True)]
