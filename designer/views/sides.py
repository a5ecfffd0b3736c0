"""The totals of some fleets, or of their sides, and the gaps between them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.fleet.fleet import Fleet
from designer.text.spelling import slug
from designer.text.translation import tr
from designer.text.words import format_value


class Total(NamedTuple):
    """The total of a fleet or a side. `behind` is the gap to the largest, if all are priced."""

    name: str
    ships: int
    cost: Number | None
    behind: Number | None
    share: Fraction | None  # that gap, as a percentage of the largest

    @property
    def gap(self) -> str:
        """`120 (7.5%)`, or nothing for the largest."""
        return f"{format_value(self.behind)} ({float(self.share or 0):.1f}%)" if self.behind else ""


def totals(groups: Sequence[tuple[str, Sequence[Fleet]]]) -> list[Total]:
    """Return a total for each named group of fleets."""
    costs = [_cost(fleets) for _, fleets in groups]
    largest = None if None in costs else max(filter(None, costs), default=0)
    rows = []
    for (name, fleets), cost in zip(groups, costs, strict=True):
        behind = None if largest is None or cost is None else exact(largest - cost)
        share = None if behind is None else Fraction(100 * behind, largest or 1)
        rows.append(Total(name, sum(fleet.size for fleet in fleets), cost, behind, share))
    return rows


def _cost(fleets: Sequence[Fleet]) -> Number | None:
    is_priced = all(fleet.complete for fleet in fleets)
    return exact(sum(fleet.cost for fleet in fleets)) if is_priced else None


def side_totals(fleets: Sequence[Fleet]) -> list[Total]:
    """Return the total of each side, or nothing if no fleet has a side."""
    groups: dict[str, tuple[str, list[Fleet]]] = {}
    for fleet in fleets:
        _, members = groups.setdefault(slug(fleet.side), (fleet.side or tr("(no side)"), []))
        members.append(fleet)
    return totals(list(groups.values())) if any(groups) else []
