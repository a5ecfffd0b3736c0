"""The output of `show`."""

from designer.cli.text import designs, fleets
from designer.cli.text.screen import BLANK, TextLine
from designer.reading.inputs import Reading


def show(reading: Reading) -> list[TextLine]:
    """Return each design in full, each fleet's roster, and several fleets side by side."""
    lines: list[TextLine] = []
    for source in reading.inputs:
        for design in source.designs:
            lines += [*designs.full_report(design), BLANK]
        for fleet in source.fleets:
            lines += [*fleets.roster(fleet), BLANK]
    if len(reading.fleets) > 1:
        lines += [*fleets.comparison(reading.fleets), BLANK]
    return lines[:-1]
