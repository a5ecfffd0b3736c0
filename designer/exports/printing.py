"""A reading as one PDF, ready for the table."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from designer.findings import Argument, Finding, unreadable
from designer.layout.fonts import Fonts
from designer.layout.paper import Page
from designer.pack.forces import Force, forces
from designer.pack.options import PrintOptions
from designer.pack.pages import Printer
from designer.reading.inputs import Reading

_NAMES_IN_TITLE = 8


class Printed(NamedTuple):
    """A PDF, and the warnings that came of making it."""

    data: bytes
    warnings: list[Finding]


class Preview(NamedTuple):
    """Pages that are laid out and not yet drawn, with the fonts that they were measured in."""

    pages: list[Page]
    fonts: Fonts
    warnings: list[Finding]


def print_pack(
    reading: Reading, options: PrintOptions, advance: Callable[[], None] = lambda: None
) -> Printed:
    """The print pack. `advance` is called after each ship."""
    from designer.render.pdf import pdf  # slow, and the app loads this module as it starts

    printer, groups, pages = _laid_out(reading, options, advance)
    title = ", ".join(force.name for force in groups[:_NAMES_IN_TITLE]) or "Duplex test page"
    data = pdf(pages, title, printer.maker.look.fonts, printer.flip(groups))
    return Printed(data, printer.maker.warnings)


def preview_pack(reading: Reading, options: PrintOptions) -> Preview:
    """The pages that the print pack would have."""
    printer, _, pages = _laid_out(reading, options, lambda: None)
    return Preview(list(pages), printer.maker.look.fonts, printer.maker.warnings)


def _laid_out(
    reading: Reading, options: PrintOptions, advance: Callable[[], None]
) -> tuple[Printer, list[Force], Iterator[Page]]:
    if options.force:
        reading.require_drawable()
    else:
        reading.require_legal()
    printer, groups = Printer(options, reading.workspace, advance), forces(reading.inputs)
    pages = printer.pages(groups)
    if (first := next(pages, None)) is None:
        message = (
            "there is nothing to print: no ship or part of the pack was chosen. "
            "Name a design or a fleet, or more parts."
        )
        raise unreadable("nothing-to-print", message, argument=Argument("only"))
    return printer, groups, chain([first], pages)
