"""Other tools' files and players' posts as Hullbox's own, with an account of each design."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from designer.arithmetic import Number
from designer.files import writing
from designer.findings import Finding, as_warnings
from designer.reading.inputs import Input
from designer.rules.appraisal import Appraisal
from designer.text.words import format_value
from designer.views import portable

_COMMENT_WIDTH = 96


class Converted(NamedTuple):
    """One new file: a fleet or a design. Each design comes with the price that was posted."""

    name: str
    data: bytes
    designs: list[tuple[Appraisal, Number | None]]
    is_fleet: bool


def convert_inputs(held: Input, relink: portable.Relink | None = None) -> Iterator[Converted]:
    """A file for each fleet and each design. The remarks on it become its comments."""
    made = [(portable.fleet_data(fleet, relink), fleet.designs) for fleet in held.fleets]
    made += [(portable.standalone(design, relink), (design,)) for design in held.designs]
    starts = sorted(design.node.place.line for design in held.designs)
    for position, (data, designs) in enumerate(made):
        remarks = held.remarks if position == 0 else ()
        if len(set(starts)) == len(made):  # each design of a post keeps its own
            remarks = [f for f in held.remarks if _owner(f, starts) == designs[0].node.place.line]
        text = "".join(map(_comment, remarks)) + writing.block(data)
        posted = [(design, held.posted.get(design)) for design in designs]
        yield Converted(str(data["name"]), text.encode(), posted, "ships" in data)


def compare_prices(design: Appraisal, posted: Number | None) -> tuple[Number, str]:
    """Hullbox's price to set beside a posted one, and how they differ if they do."""
    carried = design.loaded_cost - design.cost
    prices = design.computed_cost + carried, design.computed_cost
    price = posted if posted is not None and posted in prices else prices[0]
    if posted is None or posted == price:
        return price, ""
    verdict = (
        f"the posted price is {format_value(abs(posted - price))} "
        f"{'more' if posted > price else 'less'}"
    )
    return price, f"{verdict}, and is kept" if design.design.list_price == posted else verdict


def warnings_of(held: Input) -> list[Finding]:
    """What to tell of a conversion. A broken rule does not stop it."""
    return as_warnings(dict.fromkeys(f for f in held.findings if f.severity != "note"))


def _owner(remark: Finding, starts: list[int]) -> int:
    return max((start for start in starts if start <= remark.place.line), default=starts[0])


def _comment(remark: Finding) -> str:
    lead = "Guessed: " if remark.rule == "guessed" else ""
    text = "".join(letter if letter.isprintable() else " " for letter in remark.message)
    return "".join(f"# {line}\n" for line in textwrap.wrap(lead + text, _COMMENT_WIDTH))
