"""A reading as PDFs, ready for the table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from designer.arithmetic import ceil_div
from designer.exports.sources import Sources
from designer.files.file_names import FileNames
from designer.files.output import Output
from designer.findings import (
    Argument,
    Finding,
    HullboxError,
    Place,
    as_warnings,
    bad_argument,
    errors_among,
    input_error,
)
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.layout.fonts import Fonts
from designer.layout.paper import Page
from designer.pack.card_maker import CardMaker
from designer.pack.forces import Force, by_player, forces
from designer.pack.options import PARTS, PrintOptions
from designer.pack.pages import Printer
from designer.reading.inputs import Reading
from designer.text.spelling import slug
from designer.text.words import plural
from designer.views.entrants import entrants

_NAMES_IN_TITLE = 8
_ORGANISERS = ("umpire", "scores")  # the parts that are no one player's
_SKIPPED = "left-out"
_WEIGHT = 2  # the work of printing a ship, in SVG cards


class NoLegalEntryError(HullboxError):
    """Only legal entries were asked for, and there is none."""


class Printed(NamedTuple):
    """A PDF, the warnings that came of making it, and what there is to say of its files."""

    data: bytes
    warnings: list[Finding]
    findings: list[Finding]


class Packs(NamedTuple):
    """The same for several PDFs."""

    files: list[Output]
    warnings: list[Finding]
    findings: list[Finding]


class Preview(NamedTuple):
    """Pages that are laid out and not yet drawn, with the fonts that they were measured in."""

    pages: list[Page]
    fonts: Fonts
    warnings: list[Finding]


class PdfOrder(NamedTuple):
    """One of several PDFs that are to be made."""

    name: str
    forces: Sequence[Force]
    options: PrintOptions


def print_pack(
    reading: Reading, options: PrintOptions, crew: JobRunner = SINGLE_PROCESS
) -> Printed:
    """Make the print pack. One PDF is made in one process, so the crew only shows progress."""
    groups, findings = _to_print(reading, options)
    printer = Printer(options, reading.workspace, crew=crew, compress=True)
    data = _drawn(printer, groups, _pages(printer, groups))
    return Printed(data, printer.maker.warnings, findings)


def print_packs(reading: Reading, options: PrintOptions, crew: JobRunner = SINGLE_PROCESS) -> Packs:
    """A PDF for each player, or each fleet that has none; and one for the organiser, if named."""
    groups, findings = _to_print(reading, options)
    whole = Printer(options, reading.workspace)
    orders = []

    def order(name: str, own: Sequence[Force], parts: Sequence[str]) -> None:
        only = () if options.book or options.bleed else parts
        orders.append(PdfOrder(name, own, replace(options, only=only)))

    players_parts = [part for part in whole.parts or PARTS if part not in _ORGANISERS]
    if players_parts:
        for own in by_player(groups):
            order(own[0].player or own[0].name, own, players_parts)
    organisers_parts = [part for part in whole.parts if part in _ORGANISERS]
    if organisers_parts:
        order("organiser", groups, organisers_parts)

    made = make_pdfs(_players_pdf, orders, whole.maker, crew)
    names = FileNames()
    sources = Sources(reading)
    files = []
    for (name, own_forces, _), data in zip(orders, made, strict=True):
        if data:
            files.append(Output(f"{names.claim(name)}.pdf", data, sources.of_forces(*own_forces)))
    if not files:
        raise _nothing_to_print()
    return Packs(files, whole.maker.warnings, findings)


def _players_pdf(maker: CardMaker, order: PdfOrder) -> bytes:
    """Return one PDF of a split print, or no bytes if it would have no pages."""
    printer = Printer(order.options, maker.workspace, maker=maker, compress=True)
    pages = printer.pages(order.forces)
    first = next(pages, None)
    if first is None:
        return b""
    return _drawn(printer, order.forces, chain([first], pages))


def make_pdfs(
    job: Callable[[CardMaker, PdfOrder], bytes],
    orders: Sequence[PdfOrder],
    maker: CardMaker,
    crew: JobRunner,
) -> list[bytes]:
    """Run a job for each order. If any is refused, raise HullboxError with all of the refusals."""
    if not orders:
        return []
    ships = [sum(len(force.afloat) for force in order.forces) for order in orders]
    weight = max(ceil_div(_WEIGHT * sum(ships), len(orders)), 1)
    results = maker.map(partial(_attempt, job), orders, crew, weight)
    made = []
    refusals: list[Finding] = []
    for count, (data, findings) in zip(ships, results, strict=True):
        crew.advance(count)
        made.append(data)
        refusals += findings
    if refusals:
        raise HullboxError(dict.fromkeys(refusals))
    return made


def _attempt(
    job: Callable[[CardMaker, PdfOrder], bytes], maker: CardMaker, order: PdfOrder
) -> tuple[bytes, Sequence[Finding]]:
    try:
        return job(maker, order), ()
    except HullboxError as error:
        return b"", error.findings


def is_for_organiser_only(options: PrintOptions) -> bool:
    """Whether the parts that are asked for make no player's pack."""
    parts = [slug(part) for parts in options.only for part in parts.split(",")]
    return bool(parts) and all(part in _ORGANISERS for part in parts)


def preview_pack(reading: Reading, options: PrintOptions) -> Preview:
    """The pages that the print pack would have."""
    groups, findings = _to_print(reading, options)
    printer = Printer(options, reading.workspace)
    pages, skipped = list(_pages(printer, groups)), [f for f in findings if f.rule == _SKIPPED]
    return Preview(pages, printer.maker.look.fonts, [*skipped, *printer.maker.warnings])


def _to_print(reading: Reading, options: PrintOptions) -> tuple[list[Force], list[Finding]]:
    """The forces, and what to say of the files. Raises HullboxError if a fault stops it all."""
    if not options.legal_only:
        if options.force:
            reading.require_drawable()
        else:
            reading.require_legal()
        return forces(reading.inputs), list(reading.findings)
    if options.force:
        raise bad_argument("force", "that prints what is not legal, and the other leaves it out.")
    entries = [(each, entry) for each in entrants(reading) for entry in each.entries]
    barred = {entry.path: (each, entry) for each, entry in entries if not each.is_legal}
    kept = [h for h in reading.inputs if h.path not in barred and not errors_among(h.findings)]
    skipped = []
    for held in (held for held in reading.inputs if not any(held is each for each in kept)):
        names = [str(design.design.name) for design in held.designs] or [held.path.name]
        faults = errors_among(held.findings)
        if held.path in barred:
            entrant, entry = barred[held.path]
            name = entry.name if entry.fleet else f"the file {entry.name}"
            names = [f"{name} ({entrant.name})" if entrant.is_named else name]
            faults = errors_among(entry.findings) or errors_among(entrant.faults)
        message = f"{names[0]} is left out, for {plural(len(faults), 'fault')}: {faults[0].message}"
        skipped.append(Finding(_SKIPPED, message, Place(str(held.path)), "warning"))
    if not (groups := forces(kept)):
        raise NoLegalEntryError([*skipped, Finding("nothing-to-print", "no entry is legal.")])
    told = (f for f in reading.findings if f.rule in ("duplicate-id", "not-read"))
    return groups, [*skipped, *as_warnings(told)]


def _drawn(printer: Printer, groups: Sequence[Force], pages: Iterator[Page]) -> bytes:
    # reportlab is slow to import, and the app loads this module as it starts.
    from designer.render.pdf import pdf

    title = ", ".join(force.name for force in groups[:_NAMES_IN_TITLE]) or "Duplex test page"
    return pdf(pages, title, printer.maker.look.fonts, printer.flip(groups))


def _pages(printer: Printer, groups: Sequence[Force]) -> Iterator[Page]:
    pages = printer.pages(groups)
    if (first := next(pages, None)) is None:
        raise _nothing_to_print()
    return chain([first], pages)


def _nothing_to_print() -> HullboxError:
    message = (
        "there is nothing to print: no ship or part of the pack was chosen. "
        "Name a design or a fleet, or more parts."
    )
    return input_error("nothing-to-print", message, argument=Argument("only"))
