"""Checks a fleet against the caps in an event's `most`."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.rules.event import ANY_CLASS, Most
from designer.rules.formula import Scope
from designer.text.spelling import slug
from designer.text.words import format_value


class Excess(NamedTuple):
    """A cap that a fleet exceeds."""

    rule: str
    message: str


def excesses(most: Most, fleet: Scope, currency: str) -> Iterator[Excess]:
    """Yield each way in which a fleet exceeds one cap, given the fleet's formula scope."""
    groups: dict[str, list[Number]] = {}
    for ship in filter(most.covers, fleet["ships"]):
        subject = f"{ship['name']} ships" if slug(most.class_) == ANY_CLASS else most.subject
        groups.setdefault(subject, []).append(ship["cost"])
    for subject, costs in groups.items():
        if most.ships is not None and len(costs) > most.ships:
            yield Excess(
                "too-many-ships",
                f"the fleet has {len(costs)} {subject}, and the event allows {most.ships}. "
                f"Remove {len(costs) - most.ships}.",
            )
        if not most.points:
            continue
        allowed = most.points.of(fleet["limit"])
        if sum(costs) > allowed:
            share = f", which is {most.points} of the limit" if most.points.is_percentage else ""
            over = format_value(exact(sum(costs) - allowed))
            yield Excess(
                "too-many-points",
                f"{subject} take {format_value(sum(costs))} {currency}, and the event allows "
                f"{format_value(allowed)}{share}. Spend {over} less on them.",
            )
