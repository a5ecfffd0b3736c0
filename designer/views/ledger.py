"""A design's ledger, row by row, with its totals."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.rules.appraisal import Appraisal, Charge


class LedgerRow(NamedTuple):
    """`origin` names the rules files that set the price."""

    item: str
    mass: Number | None
    cost: Number
    origin: str = ""
    working: str = ""
    is_total: bool = False


def ledger(design: Appraisal, loadout: Sequence[Charge]) -> list[LedgerRow]:
    """The design's lines and total, and then those of a loadout."""
    weighed = design.survey.limit is not None
    rows = [
        LedgerRow(
            line.title,
            line.mass if weighed else None,
            line.cost,
            _origin(line, design),
            line.working,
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
            LedgerRow(f"Loadout: {c.title}", None, c.cost, _origin(c, design)) for c in loadout
        ]
        loaded = exact(design.cost + sum(line.cost for line in loadout))
        rows.append(LedgerRow("Loaded", None, loaded, is_total=True))
    return rows


def _origin(line: Charge, design: Appraisal) -> str:
    """A shipped file goes by its name alone."""
    shipped = {layer.node.place.file for layer in design.book.layers if layer.shipped}
    return ", ".join(Path(file).name if file in shipped else file for file in line.files)
