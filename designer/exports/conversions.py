"""Converts other tools' files and players' posts to Hullbox's own files."""

import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import itemgetter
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


class Conversion(NamedTuple):
    """The new files from some inputs. `faults` are those of the inputs that could not be read."""

    files: list[ConvertedFile]
    warnings: list[Finding]
    faults: list[Finding]


def convert(inputs: Iterable[Input], relink: portable.Relink | None = None) -> Conversion:
    """Convert every input that can be read."""
    conversion = Conversion([], [], [])
    for source in inputs:
        unreadable = [finding for finding in source.findings if finding.unreadable]
        if unreadable:
            conversion.faults.extend(source.findings if source.columns else unreadable)
        else:
            conversion.files.extend(_convert_input(source, relink))
            conversion.warnings.extend(_warnings_of(source))
    return conversion


def _convert_input(source: Input, relink: portable.Relink | None = None) -> Iterator[ConvertedFile]:
    """Yield a file for each fleet and each design, with the reader's remarks as comments."""
    files = [(portable.fleet_data(fleet, relink), fleet.designs) for fleet in source.fleets]
    files += [(portable.design_file_data(design, relink), (design,)) for design in source.designs]
    remarks_by_file = _share_remarks(source, len(files))
    for (data, designs), remarks in zip(files, remarks_by_file, strict=True):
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


def _warnings_of(source: Input) -> list[Finding]:
    """Return the warnings of a conversion. A broken rule does not stop it, so is a warning."""
    remarks = set(source.remarks)
    findings = [each for each in source.findings if each.severity != "note" or each in remarks]
    return as_warnings(dict.fromkeys(findings))


def _share_remarks(source: Input, files: int) -> list[list[Finding]]:
    """Return the remarks for each new file: those on its own row, or its own lines of a post."""
    shares: list[list[Finding]] = [[] for _ in range(files)]
    if source.columns:
        by_name = {str(design.design.name): shares[n] for n, design in enumerate(source.designs)}
        for remark in source.remarks:
            by_name.get(remark.design or "", []).append(remark)
        return shares
    starts = sorted((design.node.place[:2], n) for n, design in enumerate(source.designs))
    are_apart = len({start for start, _ in starts}) == files
    for remark in source.remarks:
        above = bisect_right(starts, remark.place[:2], key=itemgetter(0)) - 1
        shares[starts[max(above, 0)][1] if are_apart else 0].append(remark)
    return shares


def _comment(remark: Finding) -> str:
    lead = "Guessed: " if remark.rule == "guessed" else ""
    text = "".join(letter if letter.isprintable() else " " for letter in remark.message)
    return "".join(f"# {line}\n" for line in textwrap.wrap(lead + text, _COMMENT_WIDTH))
