"""The checks of a fleet as a whole: its limit, its currency, and what its rules require."""

from collections.abc import Iterator

from designer.files import fixes
from designer.files.tree import place_in, place_of
from designer.findings import Finding
from designer.fleet.conditions import excesses
from designer.fleet.fleet import Fleet, fleet_scope, ship_scope
from designer.rules.checks import unmet_requirements
from designer.rules.event import ANY_CLASS, Most
from designer.text.spelling import slug
from designer.text.suggestions import nearest
from designer.text.words import format_value, join_words, quoted

_TYPO_LIKENESS = 0.9  # high enough that "Light Cruiser" is no typo for "Heavy Cruiser"


def fleet_findings(fleet: Fleet) -> Iterator[Finding]:
    """Yield a finding for each rule that the fleet breaks, apart from its designs' own."""
    yield from _check_limit(fleet)
    rules, place = fleet.book.rules, place_in(fleet.node, "name")
    for design in dict.fromkeys(ship.appraisal for ship in fleet.ships_not_in_reserve):
        if fleet.paid_in and fleet.paid_in not in design.survey.figures:
            message = (
                f"{design.design.name} has no {fleet.currency} under its rules. Use another class."
            )
            yield Finding("no-price", message, place)
    if rules.require_of_fleet or rules.most:
        scope = fleet_scope(fleet.limit, map(ship_scope, fleet.fielded_ships))
        yield from unmet_requirements(rules.require_of_fleet, scope, place)
        for most in rules.most:
            for excess in excesses(most, scope, fleet.currency):
                yield Finding(excess.rule, excess.message, place, subject=most.subject)
            yield from _check_class_spelling(most, fleet)


def _check_class_spelling(most: Most, fleet: Fleet) -> Iterator[Finding]:
    """Warn of a cap on a misspelt class, which would count no ship and so pass any fleet."""
    kinds = {str(ship.design.name) for ship in fleet.ships}
    kinds |= {str(ship.design.type) for ship in fleet.ships}
    if slug(most.class_) in ("", ANY_CLASS, *map(slug, kinds)):
        return
    near = nearest(str(most.class_), sorted(kinds), likeness=_TYPO_LIKENESS)
    if near:
        message = f'no ship here is a {quoted(most.class_)}. Did you mean "{near}"?'
        yield Finding("unknown-class", message, place_of(most.class_), "warning")


def _check_limit(fleet: Fleet) -> Iterator[Finding]:
    place = place_in(fleet.node, "limit" if "limit" in fleet.node else "name")
    limits = fleet.book.rules.limits
    if limits and fleet.limit not in limits:
        stated = "no limit" if fleet.limit is None else f"a limit of {format_value(fleet.limit)}"
        message = (
            f"{fleet.name} has {stated}, "
            f"and the event's are {join_words(map(format_value, limits), 'and')}. "
            "Give it one of those."
        )
        best_limit = min((limit for limit in limits if limit >= fleet.cost), default=max(limits))
        fix = fixes.set_to(place_in(fleet.node, "limit"), format_value(best_limit).replace(",", ""))
        yield Finding("bad-limit", message, place, fix=fix)
    elif fleet.limit is not None and fleet.cost > fleet.limit:
        cost = (
            format_value(fleet.cost) if fleet.complete else f"at least {format_value(fleet.cost)}"
        )
        message = (
            f"{fleet.name} costs {cost}, {format_value(fleet.cost - fleet.limit)} over its "
            f"limit of {format_value(fleet.limit)}. Remove a ship, or choose a cheaper one."
        )
        yield Finding("over-limit", message, place)
