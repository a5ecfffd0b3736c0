"""The totals of some fleets, or of their sides, and the gaps between them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.fleet.fleet import Fleet
from designer.text.spelling import slug
from designer.text.words import format_value


class Total(NamedTuple):
    """`behind` is the gap to the largest, which is known only if every price is."""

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
    """A total for each named group of fleets."""
    costs = [
        exact(sum(fleet.cost for fleet in fleets)) if all(f.complete for f in fleets) else None
        for _, fleets in groups
    ]
    most = None if None in costs else max(filter(None, costs), default=0)
    found = []
    for (name, fleets), cost in zip(groups, costs, strict=True):
        behind = None if most is None or cost is None else exact(most - cost)
        share = None if behind is None else Fraction(100 * behind, most or 1)
        found.append(Total(name, sum(len(fleet.roster) for fleet in fleets), cost, behind, share))
    return found


def sides(fleets: Sequence[Fleet]) -> list[Total]:
    """The total of each side, if any fleet has one."""
    groups: dict[str, tuple[str, list[Fleet]]] = {}
    for fleet in fleets:
        groups.setdefault(slug(fleet.side), (fleet.side or "(no side)", []))[1].append(fleet)
    return totals(list(groups.values())) if any(groups) else []
