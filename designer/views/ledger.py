"""A design's ledger, row by row, with its totals."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.rules.appraisal import Appraisal, Charge


class LedgerRow(NamedTuple):
    """One row of a ledger. `origin` names the rules files that set the price."""

    item: str
    mass: Number | None
    cost: Number
    origin: str = ""
    working: str = ""
    is_total: bool = False


def ledger(design: Appraisal, loadout: Sequence[Charge]) -> list[LedgerRow]:
    """Return the design's lines and total, and then those of a loadout."""
    weighed = design.survey.limit is not None
    rows = [
        LedgerRow(
            item=line.title,
            mass=line.mass if weighed else None,
            cost=line.cost,
            origin=_origin(line, design),
            working=line.working,
        )
        for line in design.ledger
    ]
    total = LedgerRow(
        "Total", design.mass if weighed else None, design.computed_cost, is_total=True
    )
    if not design.complete:
        total = total._replace(item="Total, incomplete", working="without what could not be read")
    rows.append(total)
    if design.design.list_price is not None:
        rows.append(
            LedgerRow("List price", None, design.cost, working="what a fleet pays", is_total=True)
        )
    if loadout:
        rows += [
            LedgerRow(f"Loadout: {line.title}", None, line.cost, _origin(line, design))
            for line in loadout
        ]
        loaded = exact(design.cost + sum(line.cost for line in loadout))
        rows.append(LedgerRow("Loaded", None, loaded, is_total=True))
    return rows


def _origin(line: Charge, design: Appraisal) -> str:
    """List the files that set a line's price. Shipped ones are named without their folder."""
    shipped = design.book.shipped_files
    return ", ".join(Path(file).name if file in shipped else file for file in line.files)
