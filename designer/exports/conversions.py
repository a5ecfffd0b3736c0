"""Converts other tools' files and players' posts to Hullbox's own files."""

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


class ConvertedFile(NamedTuple):
    """One new file: a fleet or a design. Each design comes with the price that was posted."""

    name: str
    data: bytes
    designs: list[tuple[Appraisal, Number | None]]
    is_fleet: bool


def convert_inputs(source: Input, relink: portable.Relink | None = None) -> Iterator[ConvertedFile]:
    """Yield a file for each fleet and each design, with the reader's remarks as comments."""
    files = [(portable.fleet_data(fleet, relink), fleet.designs) for fleet in source.fleets]
    files += [(portable.design_file_data(design, relink), (design,)) for design in source.designs]
    starts = sorted(design.node.place.line for design in source.designs)
    for position, (data, designs) in enumerate(files):
        remarks = source.remarks if position == 0 else ()
        if len(set(starts)) == len(files):  # each design of a post gets its own remarks
            line = designs[0].node.place.line
            remarks = [note for note in source.remarks if _design_line_of(note, starts) == line]
        text = "".join(map(_comment, remarks)) + writing.block(data)
        posted = [(design, source.posted.get(design)) for design in designs]
        yield ConvertedFile(str(data["name"]), text.encode(), posted, is_fleet="ships" in data)


def compare_prices(design: Appraisal, posted: Number | None) -> tuple[Number, str]:
    """Return Hullbox's price to compare with a posted one, and any difference in words."""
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


def conversion_warnings(source: Input) -> list[Finding]:
    """Return the warnings of a conversion. A broken rule does not stop it, so is a warning."""
    return as_warnings(
        dict.fromkeys(finding for finding in source.findings if finding.severity != "note")
    )


def _design_line_of(remark: Finding, starts: list[int]) -> int:
    """Return the first line of the design that a remark is about, given those of them all."""
    return max((start for start in starts if start <= remark.place.line), default=starts[0])


def _comment(remark: Finding) -> str:
    lead = "Guessed: " if remark.rule == "guessed" else ""
    text = "".join(letter if letter.isprintable() else " " for letter in remark.message)
    return "".join(f"# {line}\n" for line in textwrap.wrap(lead + text, _COMMENT_WIDTH))
