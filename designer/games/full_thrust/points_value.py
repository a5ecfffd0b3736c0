"""The Combat Points Value, and what a flawed design takes off the price of its craft."""

from collections.abc import Iterable, Sequence

from designer.arithmetic import Number, exact
from designer.games.full_thrust.model import Appraised, rule_of
from designer.rules.appraisal import Charge
from designer.rules.systems import Fitted
from designer.text.words import format_value


def cpv_points(systems: Iterable[Fitted], prices: dict[str, Charge]) -> Number:
    """Return what some systems add to the CPV, given the price of each by its key."""
    return sum(
        rule_of(spec).cpv.number({**prices[key].scopes[1], "cost": prices[key].cost})
        for key, spec, _ in systems
    )


def loaded_cpv(design: Appraised, loadout: Sequence[Fitted], prices: dict[str, Charge]) -> Number:
    """Return the CPV with a loadout. A stated CPV rises by as much as the computed one."""
    pattern, inputs = design.rules.patterns.cpv, design.scope["cpv_inputs"]
    points = inputs["points"] + cpv_points(loadout, prices)
    empty = pattern.number({**design.scope, **inputs})
    loaded = pattern.number({**design.scope, **inputs, "points": points})
    return exact(design.survey.figures["cpv"] + loaded - empty)


def flaw_discount(design: Appraised, lines: Iterable[Charge]) -> list[Charge]:
    """Return the extra discount that a flawed design gets on its loadout's ledger lines."""
    carried = sum(line.cost for line in lines)
    if not (design.design.flawed and carried):
        return []
    rule, already_taken = design.rules.structure.flawed, design.ledger[-1].cost
    total = design.computed_cost - already_taken + carried
    extra = exact(rule.cost.number({**design.scope, "total": total}) - already_taken)
    note = (
        f"the discount on {format_value(total)}, "
        f"less the {format_value(-already_taken)} already taken"
    )
    return [Charge(str(rule.name), cost=extra, note=note, sources=(rule.cost,), is_adjustment=True)]
