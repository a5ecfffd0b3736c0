"""The ledger lines of systems and of parts of the structure."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from designer.arithmetic import exact
from designer.rules.appraisal import Charge
from designer.rules.arcs import Compass
from designer.rules.formula import Scope
from designer.rules.model import Price
from designer.rules.systems import Fitted, Spec


def price_line(title: str, price: Price, scope: Scope) -> Charge:
    """Return the ledger line for one thing. Its cost may depend on its mass."""
    mass = price.mass.number(scope)
    with_mass = {**scope, "mass": mass}
    cost = price.cost.number(with_mass)
    return Charge(title, mass, cost, formulas=(price.mass, price.cost), scopes=(scope, with_mass))


@lru_cache(maxsize=1024)
def describe_spec(spec: Spec, compass: Compass) -> str:
    """Return a system's title with its arcs and options, such as `Beam 2 (AP FP F)`."""
    arcs = "all arcs" if len(spec.arcs) == len(compass.names) > 0 else " ".join(spec.arcs)
    details = ", ".join(filter(None, (arcs, *spec.chosen))).replace("=", " ")
    return f"{spec.title} ({details})" if details else spec.title


def price_all(
    systems: Iterable[Fitted], scope: Scope, compass: Compass, extra: Mapping[str, Scope]
) -> tuple[list[Charge], dict[str, Charge]]:
    """Return ledger lines with identical systems grouped, and each system's price by its key."""
    groups: dict[object, tuple[Charge, int]] = {}
    prices = {}
    for key, spec, _ in systems:
        extra_scope = extra.get(key, {})
        group = (spec.kind, *spec.scope.values(), *extra_scope.values())
        if group in groups:
            line, count = groups[group]
        else:
            title = describe_spec(spec, compass)
            line, count = price_line(title, spec.rule, {**scope, **spec.scope, **extra_scope}), 0
        groups[group] = line, count + 1
        prices[key] = line
    return [_multiply(line, count) for line, count in groups.values()], prices


def _multiply(line: Charge, count: int) -> Charge:
    if count == 1:
        return line
    return line._replace(mass=exact(line.mass * count), cost=exact(line.cost * count), count=count)
