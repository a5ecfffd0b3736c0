"""The bar at the top of the designer, which shows what a design spends its mass or cost on."""

from collections import defaultdict
from typing import Any

from designer.arithmetic import Number, exact
from designer.rules.appraisal import Appraisal
from designer.rules.keys import keys_of
from designer.text.spelling import slug


def budget_bar(design: Appraisal) -> dict[str, Any]:
    """Return the template's variables: shares of the mass, or of the cost if there is no mass."""
    by_mass = design.survey.limit is not None
    used = design.mass if by_mass else design.cost
    limit = design.survey.limit if by_mass else design.design.budget
    return {
        "by_mass": by_mass,
        "unit": design.game.budget if by_mass else design.game.currency,
        "used": used,
        "limit": limit,
        "spare": None if limit is None else exact(limit - used),
        "shares": _shares(design, by_mass),
    }


def _shares(design: Appraisal, by_mass: bool) -> list[tuple[str, Number]]:
    """Return the amount that is spent on each key, and on each heading of systems."""
    titles = {key.name: key.title for key in keys_of(design.game.design)}
    shares: dict[str, Number] = defaultdict(int)
    for charge in design.ledger:
        if charge.key:
            name = slug(str(charge.key[0])).replace("-", "_")
            shares[titles.get(name, "Other")] += charge.mass if by_mass else charge.cost
    for system in design.systems:
        price = design.system_prices.get(system.key)
        if price:
            shares[design.game.heading(system.spec.rule)] += price.mass if by_mass else price.cost
    return [(title, exact(amount)) for title, amount in shares.items() if amount > 0]
